package ir

// Walk calls visit for e and for every node below it, parents first but otherwise in no particular order.
// It does not look below a node for which visit returns false.
//
// Long chains of operators nest in their first argument, which is why that one is followed by a loop.
func (e *Expr) Walk(visit func(*Expr) bool) {
	for e != nil && visit(e) && len(e.Args) > 0 {
		for _, arg := range e.Args[1:] {
			arg.Walk(visit)
		}
		e = e.Args[0]
	}
}

// Walk calls visit for s and for every statement within it, in source order.
func (s *Stmt) Walk(visit func(*Stmt)) {
	for ; s != nil; s = s.Else {
		visit(s)
		for _, inner := range s.List {
			inner.Walk(visit)
		}
		s.Body.Walk(visit)
	}
}

// WalkExprs walks every expression within s.
func (s *Stmt) WalkExprs(visit func(*Expr) bool) {
	s.Walk(func(s *Stmt) {
		s.Expr.Walk(visit)
		s.Step.Walk(visit)
	})
}
