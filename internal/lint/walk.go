package lint

// The walker goes through a function once, in the order of execution. Its state says, for each variable that it follows,
// which scalars are written on every path to this point and which on some. Writing only adds to these, so the first turn
// of a loop is the worst, and no loop is walked twice. Code that no path reaches is skipped.

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/slab"
	"github.com/glaze/glaze/internal/source"
)

// walker is the analysis of definite assignment, and the checks that ride along with it.
type walker struct {
	*linter
	memory
	summaries map[*ir.Function]*summary
	follows   bool // some warning needs to know what has been written
	explains  bool // and why it might not have been
	hazards   hazard
	skipped   []source.Span // the statements that cannot run

	// The rest is about the current function.
	current  *ir.Function
	summary  *summary
	followed []*variable // the globals, then the parameters, then the locals in scope
	globals  int
	state    []written // parallel to followed
	dead     bool      // no path leads here
	spare    []written // a stack, which holds the states of the open constructs
	findings []finding

	returned        join
	broke, repeated *join // of the innermost statement that break leaves, and that continue repeats
	loops           []*loop
	guards          []guard
	guardCount      int
	flags           []*ir.Variable // the local bools and integers that have been assigned, in order
	initialised     []*ir.Stmt     // the declarations of scalars that start with a constant
	copies          []parameterCopy
	copyReads       int
	chain           []*ir.Expr
}

// written is the scalars of a variable that are written on every path, and on some.
type written struct{ surely, possibly parts }

// join gathers the paths that lead to one point.
type join struct {
	state   []written
	reached bool
}

// memory is what a walker allocates from.
type memory struct {
	summaryMemory slab.Of[summary]
	variables     slab.Of[variable]
	variableLists slab.Of[*variable]
	writtenLists  slab.Of[written]
	findingLists  slab.Of[finding]
	joins         slab.Of[join]
}

var spareWalkers slab.Pool[walker, *walker]

// Reset keeps the memory of a walker for another unit.
func (w *walker) Reset() {
	m := &w.memory
	m.summaryMemory.Reset()
	m.variables.Reset()
	m.variableLists.Reset()
	m.writtenLists.Reset()
	m.findingLists.Reset()
	m.joins.Reset()
	*w = walker{
		memory: *m, summaries: slab.Emptied(w.summaries), followed: w.followed[:0], state: w.state[:0], spare: w.spare[:0],
		findings: w.findings[:0], guards: w.guards[:0], initialised: w.initialised[:0], chain: w.chain[:0],
	}
}

func newWalker(l *linter) *walker {
	w := spareWalkers.Get()
	w.linter, w.explains = l, l.wants(diag.MaybeUnwritten)
	if w.summaries == nil {
		w.summaries = make(map[*ir.Function]*summary)
	}
	w.follows = w.explains || l.wants(diag.UnwrittenRead, diag.UnwrittenOutput)
	w.followGlobals()
	return w
}

// unreached returns the spans of the code that cannot run, if there is any remark that might be in it.
func (w *walker) unreached() []source.Span {
	if len(w.unit.Remarks()) == 0 {
		return nil
	}
	for _, f := range w.unit.Functions {
		if f.Body != nil && w.summaries[f] == nil {
			w.skipped = append(w.skipped, f.Body.Span)
		}
	}
	return w.skipped
}

// newJoin returns a join of the variables that are in scope. Its room lasts until the enclosing statement ends.
func (w *walker) newJoin() join {
	start := len(w.spare)
	w.spare = append(w.spare, w.state...)
	return join{state: w.spare[start:]}
}

// fork returns a join that holds only the current path.
func (w *walker) fork() join {
	j := w.newJoin()
	j.reached = !w.dead
	return j
}

// flowTo adds the current path to those of j.
func (w *walker) flowTo(j *join) {
	switch {
	case w.dead:
	case !j.reached:
		copy(j.state, w.state)
		j.reached = true
	default:
		for i := range j.state {
			to, from := &j.state[i], &w.state[i]
			to.surely, to.possibly = to.surely.and(from.surely), to.possibly.or(from.possibly)
		}
	}
}

// resume goes on from j, and forgets the current path.
func (w *walker) resume(j *join) {
	copy(w.state, j.state)
	w.dead = !j.reached
}

// meet goes on from both j and the current path.
func (w *walker) meet(j *join) {
	if j.reached {
		w.flowTo(j)
		w.resume(j)
	}
}

func (w *walker) closeScope(variables int) {
	w.followed, w.state = w.followed[:variables], w.state[:variables]
}

func (w *walker) skip(s *ir.Stmt) {
	if s != nil {
		w.skipped = append(w.skipped, s.Span)
	}
}

// stmt walks a statement. The earlier ones of its block may set a loop's counter.
func (w *walker) stmt(s *ir.Stmt, earlier []*ir.Stmt) {
	if s == nil || w.dead {
		w.skip(s)
		return
	}
	spare := len(w.spare)
	switch s.Kind {
	case ir.StmtBlock:
		w.block(s.List)
	case ir.StmtExpr:
		w.effect(s.Expr)
	case ir.StmtDeclare:
		w.declare(s)
	case ir.StmtIf:
		w.ifChain(s)
	case ir.StmtLoop, ir.StmtDo:
		w.loop(s, earlier)
	case ir.StmtSwitch:
		w.switchStatement(s)
	case ir.StmtBreak:
		w.flowTo(w.broke)
		w.dead = true
	case ir.StmtContinue:
		w.flowTo(w.repeated)
		w.dead = true
	case ir.StmtReturn:
		w.leave(s.Span, s.Expr)
	case ir.StmtDiscard:
		w.summary.hasEffects, w.dead = true, true
	}
	w.spare = w.spare[:spare]
}

func (w *walker) block(list []*ir.Stmt) {
	variables, guards, initialised := len(w.followed), len(w.guards), len(w.initialised)
	for i, s := range list {
		if i > 0 && s != nil && list[i-1] != nil && s.Kind == ir.StmtBlock {
			w.checkLoopBefore(s, list[i-1])
		}
		w.stmt(s, list[:i])
	}
	w.closeScope(variables)
	w.guards, w.initialised = w.guards[:guards], w.initialised[:initialised]
}

// ifChain walks an if statement and, by a loop, the else-if statements that follow it.
func (w *walker) ifChain(s *ir.Stmt) {
	first, guards, flags := s, len(w.guards), len(w.flags)
	end, untaken := w.newJoin(), w.newJoin()
	var previous *ir.Expr
	leaves := false
	for ; s != nil && s.Kind == ir.StmtIf && !w.dead; s = s.Else {
		w.checkEmptyArms(s)
		w.test(s.Expr)
		known := s.Expr.IsConstant()
		if known && !s.Expr.Value[0].Bool() {
			w.skip(s.Body)
			continue
		}
		untaken.reached = false
		if !known && !areComplements(previous, s.Expr) {
			w.flowTo(&untaken)
		}
		w.stmt(s.Body, nil)
		leaves = leaves || w.dead
		w.flowTo(&end)
		w.resume(&untaken)
		previous = s.Expr
	}
	w.stmt(s, nil)
	leaves = leaves || w.dead
	w.meet(&end)
	w.explain(first, untaken.state, flags)
	if !leaves { // otherwise the conditions decide whether the rest of the block runs
		w.guards = w.guards[:guards]
	}
}

func (w *walker) switchStatement(s *ir.Stmt) {
	guards, flags, variables, outer := len(w.guards), len(w.flags), len(w.followed), w.broke
	w.test(s.Expr)
	start, end := w.fork(), w.newJoin()
	if !coversEveryValue(s) {
		w.flowTo(&end)
	}
	w.broke, w.dead = &end, true
	for i, inner := range s.List {
		switch {
		case inner == nil || inner.Kind != ir.StmtCase:
			w.stmt(inner, s.List[:i])
		case s.Expr.IsConstant() && inner.Expr != nil && inner.Expr.Int() != s.Expr.Int():
		case w.dead:
			w.resume(&start)
		default:
			for k := range start.state {
				w.state[k].surely = start.state[k].surely
			}
		}
	}
	w.closeScope(variables)
	w.meet(&end)
	w.explain(s, start.state, flags)
	w.broke, w.guards = outer, w.guards[:guards]
}

func (w *walker) loop(s *ir.Stmt, earlier []*ir.Stmt) {
	guards, flags, findings := len(w.guards), len(w.flags), len(w.findings)
	outerBroke, outerRepeated := w.broke, w.repeated
	start, end, next := w.fork(), w.joins.Put(w.newJoin()), w.joins.Put(w.newJoin())
	l := w.describeLoop(s, earlier)
	w.checkEndless(l)
	if s.Kind == ir.StmtLoop && s.Expr != nil {
		w.test(s.Expr)
		if !l.runs {
			w.flowTo(end)
		}
		w.dead = w.dead || s.Expr.IsConstant() && !l.endless
	}
	w.broke, w.repeated, w.loops = end, next, append(w.loops, l)
	w.stmt(s.Body, nil)
	w.meet(next)
	w.broke, w.repeated, w.loops = outerBroke, outerRepeated, w.loops[:len(w.loops)-1]
	if !w.dead {
		w.effect(s.Step)
		if s.Kind == ir.StmtDo {
			w.value(s.Expr)
		}
		w.repeat(end, findings)
		w.repeatParameterReads(l)
	}
	w.dead = w.dead || l.endless
	w.meet(end)
	w.explain(s, start.state, flags)
	w.guards = w.guards[:guards]
}

// value walks an expression, and forgets the temporaries that it binds.
func (w *walker) value(e *ir.Expr) {
	variables := len(w.followed)
	w.expr(e)
	w.closeScope(variables)
}

// effect walks an expression, which may be nil, whose value is not used.
func (w *walker) effect(e *ir.Expr) {
	if e == nil {
		return
	}
	w.checkEffect(e)
	if !w.storeToCopy(e) {
		w.value(e)
	}
}
