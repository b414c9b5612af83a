package ir

// fold returns the value of e, whose arguments are all constant, if it can be computed at compile time.
func (b *Builder) fold(e *Expr) ([]Component, bool) {
	if e.Op == OpConditional && b.folded < MaxConstantComponents {
		if e.Args[0].Value[0].Bool() {
			return e.Args[1].Value, true
		}
		return e.Args[2].Value, true
	}
	return nil, false
}
