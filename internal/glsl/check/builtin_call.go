package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// builtinCall checks and lowers a call of a built-in function. The arguments are valid, and not yet marked as read.
func (c *checker) builtinCall(span source.Span, name builtin.Name, args []*ir.Expr) *ir.Expr {
	overload, ambiguous := c.resolveBuiltin(span, name, args, true)
	switch {
	case ambiguous:
		return c.badf(span, diag.AmbiguousCall, "%s(%s) matches several overloads equally well", name, typeList(args))
	case overload == nil:
		c.reportNoBuiltin(span, name, args)
		return c.b.Bad(span)
	}
	c.requireFor(span, overload.Gate, name.String()) // for the warning
	return c.callOverload(span, name, overload, c.builtinType(span, overload.Result), args)
}

// builtinMatch returns the parameter types of the overload that a call would use.
func (c *checker) builtinMatch(span source.Span, name builtin.Name, args []*ir.Expr) (params []ir.Type, ok bool) {
	overload, _ := c.resolveBuiltin(span, name, args, true)
	if overload == nil {
		return nil, false
	}
	for _, p := range overload.Params() {
		params = append(params, c.builtinType(span, p.Type))
	}
	return params, true
}

// hasBuiltinSignature reports whether a visible overload has exactly these parameter types.
func (c *checker) hasBuiltinSignature(span source.Span, name builtin.Name, params []ir.Type) bool {
	same := func(p builtin.Param, t ir.Type) bool { return c.builtinType(span, p.Type).Equal(t) }
	return slices.ContainsFunc(name.Overloads(), func(o builtin.Overload) bool {
		return slices.EqualFunc(o.Params(), params, same) && c.allows(span, o.Gate)
	})
}

// resolveBuiltin chooses an overload among those that are visible, or among those that are not.
func (c *checker) resolveBuiltin(
	span source.Span, name builtin.Name, args []*ir.Expr, visible bool,
) (overload *builtin.Overload, ambiguous bool) {
	var buffer [16]*builtin.Overload
	candidates, overloads, hiddenMatch := buffer[:0], name.Overloads(), false
	for i := range overloads {
		o := &overloads[i]
		switch fit := c.builtinFit(span, o, args); {
		case fit == builtin.Misfit:
		case c.allows(span, o.Gate) != visible:
			hiddenMatch = hiddenMatch || fit == builtin.Exact && visible
		case fit == builtin.Exact:
			return o, false
		case c.convertsToBuiltin(span, o, args) && !slices.ContainsFunc(candidates, o.SameSignature):
			candidates = append(candidates, o)
		}
	}
	// A type of explicit width is not widened for want of the extension that has its own overload.
	if len(candidates) == 0 || hiddenMatch && slices.ContainsFunc(args, hasExplicitWidth) {
		return nil, false
	}
	best, unique := c.bestOverload(len(candidates), func(candidate, arg int) rank {
		return c.builtinRank(span, candidates[candidate], arg, args[arg])
	}, len(args))
	return candidates[best], !unique
}

func hasExplicitWidth(x *ir.Expr) bool { return x.Type.IsBasic() && x.Type.Scalar.Bits() != 32 }

// builtinFit compares the shapes of the arguments with an overload's, which rules out most overloads cheaply.
func (c *checker) builtinFit(span source.Span, o *builtin.Overload, args []*ir.Expr) builtin.Fit {
	params := o.Params()
	if len(args) != len(params) && (o.Flags&builtin.Variadic == 0 || len(args) < len(params)) {
		return builtin.Misfit
	}
	fit := builtin.Exact
	for i := 0; i < len(params) && fit != builtin.Misfit; i++ {
		if t := params[i].Type; !t.IsRecord() {
			fit = min(fit, t.Fit(&args[i].Type))
		} else if !c.builtinType(span, t).Equal(args[i].Type) {
			return builtin.Misfit
		}
	}
	return fit
}

func (c *checker) convertsToBuiltin(span source.Span, o *builtin.Overload, args []*ir.Expr) bool {
	for i, arg := range args {
		if c.builtinRank(span, o, i, arg) == noConversion {
			return false
		}
	}
	return true
}

func (c *checker) builtinRank(span source.Span, o *builtin.Overload, i int, arg *ir.Expr) rank {
	if i >= len(o.Params()) || o.Params()[i].Type == builtin.Any {
		return exactRank
	}
	p := o.Params()[i]
	switch t := c.builtinType(span, p.Type); {
	case t.Equal(arg.Type):
		return exactRank
	case p.Flags&builtin.Ref != 0:
		return noConversion
	case p.Flags&builtin.Out != 0:
		return c.conversionRank(span, t, arg.Type)
	default:
		return c.conversionRank(span, arg.Type, t)
	}
}

func (c *checker) reportNoBuiltin(span source.Span, name builtin.Name, args []*ir.Expr) {
	call := name.String() + "(" + typeList(args) + ")"
	if hidden, _ := c.resolveBuiltin(span, name, args, false); hidden != nil {
		c.requireFor(span, hidden.Gate, call)
		return
	}
	if !name.IsFunction(c.features, span.Start) {
		c.requireFor(span, name.Overloads()[0].Gate, name.String())
		return
	}
	report := c.errorf(span, diag.NoOverload, "no overload matches %s", call)
	for _, o := range c.nearestBuiltins(span, name, args) {
		report.Notef(source.Span{}, "candidate: %s", o.Prototype(name))
	}
}

// nearestBuiltins returns the few visible overloads that agree best with a call, its first arguments counting most.
func (c *checker) nearestBuiltins(span source.Span, name builtin.Name, args []*ir.Expr) []builtin.Overload {
	const mostCandidates = 4
	agreement := func(o builtin.Overload) (score int) {
		params := o.Params()
		for i := range min(len(params), len(args)) {
			score += int(params[i].Type.Fit(&args[i].Type)) * (1 + 4/(i+1))
		}
		return score - max(len(params)-len(args), len(args)-len(params))
	}
	visible := slices.DeleteFunc(slices.Clone(name.Overloads()), func(o builtin.Overload) bool {
		return !c.allows(span, o.Gate)
	})
	slices.SortStableFunc(visible, func(a, b builtin.Overload) int { return agreement(b) - agreement(a) })
	return visible[:min(len(visible), mostCandidates)]
}
