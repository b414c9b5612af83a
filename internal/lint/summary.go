package lint

// A function is walked once, whatever its callers. What it is given, in globals and in parameters, starts as unwritten.
// A read of that is no mistake yet: it goes into the summary, and each call makes it again in the caller's terms.

import (
	"slices"

	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// maxNeeds bounds the cost of a call.
const maxNeeds = 64

// summary is what the callers of a function need to know of it.
type summary struct {
	followed   []*variable // its globals and parameters
	needs      []finding   // its reads of what it has not written itself
	leaves     []written   // parallel to followed
	result     *content    // nil unless it may return a partly written struct or array
	wholeAlso  bool        // it may return one that is all written
	returns    bool
	hasEffects bool // on anything but its result
}

func (w *walker) function(f *ir.Function) {
	w.current, w.summary, w.dead = f, w.summaryMemory.New(), false
	w.closeScope(w.globals)
	clear(w.state)
	for _, global := range w.followed {
		global.causes, global.exits = nil, nil
	}
	w.spare, w.findings, w.flags, w.copies = w.spare[:0], w.findings[:0], w.flags[:0], w.copies[:0]
	for _, p := range f.Params {
		if p.Storage != ir.ParamIn || isAggregate(p.Type) {
			w.follow(p)
		}
		if p.Storage == ir.ParamIn && p.Use.Written {
			w.watchCopy(p)
		}
	}
	w.returned = w.newJoin()
	if f == w.unit.Entry {
		for _, s := range w.unit.Init {
			w.stmt(s, nil)
		}
	}
	w.stmt(f.Body, nil)
	if !w.dead && f.Body.Span.IsValid() {
		w.checkEnd(f)
		w.leave(f.Body.Span.Last(), nil)
	}
	w.summary.returns = w.returned.reached
	w.summary.followed = w.variableLists.Copy(w.followed[:len(w.returned.state)]...)
	w.summary.leaves = w.writtenLists.Copy(w.returned.state...)
	w.summaries[f] = w.summary
	w.settleFindings()
	w.checkOutputs()
	w.checkLostWrites()
}

// comesFromCaller reports whether v may have been written before the current function was called.
func (w *walker) comesFromCaller(v *variable) bool {
	if v.Storage.IsGlobal() {
		return w.current != w.unit.Entry
	}
	return v.Storage.IsParam() && v.Storage != ir.ParamOut
}

func (w *walker) settleFindings() {
	for _, f := range w.findings {
		switch {
		case !w.comesFromCaller(f.v):
			w.reportFinding(f)
		case f.never && len(w.summary.needs) < maxNeeds:
			w.summary.needs = w.findingLists.Append(w.summary.needs, f)
		}
	}
}

// leave returns from the function, with a value unless that is nil.
func (w *walker) leave(span source.Span, value *ir.Expr) {
	switch {
	case value == nil:
	case isAggregate(value.Type):
		w.returnAggregate(span, value)
	default:
		w.value(value)
	}
	if !w.dead {
		w.noteGaps(span, value)
	}
	w.flowTo(&w.returned)
	w.dead = true
}

// returnAggregate adds to the summary's result. A scalar that some other return statement gives counts as written,
// since a function that gives up early mostly says so in the rest of its result.
func (w *walker) returnAggregate(span source.Span, value *ir.Expr) {
	c, isPartial := w.take(value)
	s := w.summary
	switch {
	case !isPartial:
		s.result, s.wholeAlso = nil, true
	case s.wholeAlso:
	case s.result != nil:
		s.result.surely, s.result.possibly = s.result.surely.or(c.surely), s.result.possibly.or(c.possibly)
	default:
		if value.Op == ir.OpVar {
			c.origin = &origin{w.current, span, value.Var.Name, value.Type}
		}
		s.result = &c
	}
}

// call walks a call, and returns the summary of the function. That is nil if another unit defines it.
func (w *walker) call(e *ir.Expr) *summary {
	callee := w.summaries[e.Func]
	var room [4]place
	places := room[:0]
	for i, arg := range e.Args {
		parameter := e.Func.Params[i]
		if parameter.Storage == ir.ParamIn && !isAggregate(arg.Type) {
			w.expr(arg)
			continue
		}
		var p place
		w.locate(&p, arg, ir.MaxComponents)
		if parameter.Storage != ir.ParamOut {
			w.readParameter(p.root)
			w.meetNeeds(callee, parameter, &p, arg.Span)
		}
		if parameter.Storage != ir.ParamIn {
			places = append(places, p)
		}
	}
	for _, parameter := range e.Func.Params {
		if parameter.Storage != ir.ParamIn {
			w.copyBack(callee, parameter, &places[0])
			places = places[1:]
		}
	}
	if callee == nil {
		w.writeGlobals()
		w.summary.hasEffects = true
		return nil
	}
	w.callOnGlobals(callee, e.Span)
	w.summary.hasEffects = w.summary.hasEffects || callee.hasEffects
	w.dead = w.dead || !callee.returns
	return callee
}

// meetNeeds makes the reads that a function makes of a parameter, on its argument.
func (w *walker) meetNeeds(callee *summary, parameter *ir.Variable, arg *place, span source.Span) {
	if callee == nil || arg.v == nil {
		return
	}
	for i := range callee.needs {
		if need := &callee.needs[i]; need.v.Variable == parameter {
			p := *arg
			if p.vague = p.vague || need.vague || p.start < 0; p.start >= 0 && !need.v.coarse {
				p.set = need.missing.up(p.start)
			}
			w.meetNeed(need, &p, span)
		}
	}
}

func (w *walker) meetNeed(need *finding, p *place, span source.Span) {
	// A read under a condition of the callee may be skipped for just this argument.
	if state := w.state[p.v.index]; need.guards > 0 && !state.possibly.or(state.surely).isEmpty() {
		return
	}
	if need.branched && !w.explains {
		return
	}
	if f := w.read(p, span); f != nil {
		f.guards += need.guards
		f.branched, f.skippable = f.branched || need.branched, need.branched
		if f.inner = need.inner; !f.inner.IsValid() {
			f.inner = need.span
		}
	}
}

// copyBack writes an argument. An out parameter counts as written, since its own function is told if it is not.
func (w *walker) copyBack(callee *summary, parameter *ir.Variable, arg *place) {
	i := -1
	if callee != nil && parameter.Storage != ir.ParamOut && arg.v != nil && arg.start >= 0 {
		i = slices.IndexFunc(callee.followed, func(v *variable) bool { return v.Variable == parameter })
	}
	if i < 0 {
		w.write(arg)
		return
	}
	// What is written on only some paths counts too, as the result or another part mostly tells which were taken.
	changed := *arg
	changed.set = callee.leaves[i].possibly.up(arg.start)
	changed.vague = callee.followed[i].scattered
	w.write(&changed)
}

func (w *walker) callOnGlobals(callee *summary, span source.Span) {
	for i := range callee.needs {
		if need := &callee.needs[i]; need.v.Storage.IsGlobal() {
			w.meetNeed(need, &place{v: need.v, set: need.missing, vague: need.vague}, span)
		}
	}
	for i := range w.globals {
		state, left := &w.state[i], &callee.leaves[i]
		state.surely, state.possibly = state.surely.or(left.surely), state.possibly.or(left.possibly)
	}
}

// noteStore records a store to a variable, or through a pointer if that is nil.
func (w *walker) noteStore(v *ir.Variable) {
	if v == nil || v.Storage != ir.Local && v.Storage != ir.ParamIn || v.Type.Contains(ir.HasOpaque) {
		w.summary.hasEffects = true
	}
}
