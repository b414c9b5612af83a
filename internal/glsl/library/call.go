package library

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/typing"
	"github.com/glaze/glaze/internal/glsl/value"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/source"
)

// A built-in has up to hundreds of overloads, so they are first sifted by the shapes of the arguments, which needs no
// types to be built. An exact and visible one wins at once, and the rest are ranked. Only after a failure are the
// hidden ones tried, to name the version or extension that would help.

// Call is CallListed, extended to the long vectors that the tables cannot list.
func (l *Library) Call(span source.Span, name builtin.Name, args []*ir.Expr) *ir.Expr {
	if i := slices.IndexFunc(args, func(x *ir.Expr) bool { return typing.IsVectorLike(x.Type) }); i >= 0 {
		if result := l.longVectorCall(span, name, args, args[i].Type); result != nil {
			return result
		}
	}
	result := l.CallListed(span, name, args)
	if result.IsConstant() && !l.Allows(span, feature.ConstantCalls) {
		return l.B.Node(span, ir.OpSequence, result.Type, result)
	}
	return result
}

// CallListed checks and lowers a call of a built-in function. The arguments are valid, and not yet marked as read.
func (l *Library) CallListed(span source.Span, name builtin.Name, args []*ir.Expr) *ir.Expr {
	overload, ambiguous := l.resolve(span, name, args, true)
	switch {
	case ambiguous:
		return l.Badf(span, diag.AmbiguousCall, "%s(%s) matches several overloads equally well", name, value.TypeList(args))
	case overload == nil:
		l.reportNoBuiltin(span, name, args)
		return l.B.Bad(span)
	}
	l.RequireFor(span, overload.Gate, name.String()) // for the warning
	return l.callOverload(span, name, overload, l.Type(span, overload.Result), args)
}

// Match returns the parameter types of the overload that a call would use.
func (l *Library) Match(span source.Span, name builtin.Name, args []*ir.Expr) (params []ir.Type, ok bool) {
	overload, _ := l.resolve(span, name, args, true)
	if overload == nil {
		return nil, false
	}
	for _, p := range overload.Params() {
		params = append(params, l.Type(span, p.Type))
	}
	return params, true
}

// HasSignature reports whether a visible overload has exactly these parameter types.
func (l *Library) HasSignature(span source.Span, name builtin.Name, params []ir.Type) bool {
	same := func(p builtin.Param, t ir.Type) bool { return l.Type(span, p.Type).Equal(t) }
	return slices.ContainsFunc(name.Overloads(), func(o builtin.Overload) bool {
		return slices.EqualFunc(o.Params(), params, same) && l.Allows(span, o.Gate)
	})
}

// resolve chooses an overload among those that are visible, or among those that are not.
func (l *Library) resolve(
	span source.Span, name builtin.Name, args []*ir.Expr, visible bool,
) (overload *builtin.Overload, ambiguous bool) {
	var buffer [16]*builtin.Overload
	candidates, overloads, hiddenMatch := buffer[:0], name.Overloads(), false
	for i := range overloads {
		o := &overloads[i]
		switch fit := l.builtinFit(span, o, args); {
		case fit == builtin.Misfit:
		case l.Allows(span, o.Gate) != visible:
			hiddenMatch = hiddenMatch || fit == builtin.Exact && visible
		case fit == builtin.Exact:
			return o, false
		case l.convertsToBuiltin(span, o, args) && !slices.ContainsFunc(candidates, o.SameSignature):
			candidates = append(candidates, o)
		}
	}
	// A type of explicit width is not widened for want of the extension that has its own overload.
	if len(candidates) == 0 || hiddenMatch && slices.ContainsFunc(args, hasExplicitWidth) {
		return nil, false
	}
	best, unique := typing.BestOverload(len(candidates), func(candidate, arg int) typing.Rank {
		return l.builtinRank(span, candidates[candidate], arg, args[arg])
	}, len(args))
	return candidates[best], !unique
}

func hasExplicitWidth(x *ir.Expr) bool { return x.Type.IsBasic() && x.Type.Scalar().Bits() != 32 }

// builtinFit compares the shapes of the arguments with an overload's, which rules out most overloads cheaply.
func (l *Library) builtinFit(span source.Span, o *builtin.Overload, args []*ir.Expr) builtin.Fit {
	params := o.Params()
	if len(args) != len(params) && (o.Flags&builtin.Variadic == 0 || len(args) < len(params)) {
		return builtin.Misfit
	}
	fit := builtin.Exact
	for i := 0; i < len(params) && fit != builtin.Misfit; i++ {
		if t := params[i].Type; !t.IsRecord() {
			fit = min(fit, t.Fit(&args[i].Type))
		} else if !l.Type(span, t).Equal(args[i].Type) {
			return builtin.Misfit
		}
	}
	return fit
}

func (l *Library) convertsToBuiltin(span source.Span, o *builtin.Overload, args []*ir.Expr) bool {
	for i, arg := range args {
		if l.builtinRank(span, o, i, arg) == typing.NoConversion {
			return false
		}
	}
	return true
}

func (l *Library) builtinRank(span source.Span, o *builtin.Overload, i int, arg *ir.Expr) typing.Rank {
	if i >= len(o.Params()) || o.Params()[i].Type == builtin.Any {
		return typing.ExactRank
	}
	p := o.Params()[i]
	switch t := l.Type(span, p.Type); {
	case t.Equal(arg.Type):
		return typing.ExactRank
	case p.Flags&builtin.Ref != 0:
		return typing.NoConversion
	case p.Flags&builtin.Out != 0:
		return l.values.ConversionRank(span, t, arg.Type)
	default:
		return l.values.ConversionRank(span, arg.Type, t)
	}
}

func (l *Library) reportNoBuiltin(span source.Span, name builtin.Name, args []*ir.Expr) {
	call := name.String() + "(" + value.TypeList(args) + ")"
	if hidden, _ := l.resolve(span, name, args, false); hidden != nil {
		l.RequireFor(span, hidden.Gate, call)
		return
	}
	if !name.IsFunction(l.Features, span.Start) {
		l.RequireFor(span, name.Overloads()[0].Gate, name.String())
		return
	}
	report := l.Errorf(span, diag.NoOverload, "no overload matches %s", call)
	nearest := l.nearestBuiltins(span, name, args)
	if len(nearest) > 0 {
		l.explainMisfit(report, span, &nearest[0], args)
	}
	for _, o := range nearest {
		report.Notef(source.Span{}, "candidate: %s", o.Prototype(name))
	}
}

// explainMisfit names the first argument that the nearest overload cannot take.
func (l *Library) explainMisfit(d *diag.Diagnostic, span source.Span, o *builtin.Overload, args []*ir.Expr) {
	if len(o.Params()) != len(args) {
		return
	}
	for i, arg := range args {
		if l.builtinRank(span, o, i, arg) != typing.NoConversion {
			continue
		}
		want := l.Type(span, o.Params()[i].Type)
		if t := arg.Type; t.Kind() == ir.KindImage && !t.Image().Has(ir.StorageImage) && want.Kind() == ir.KindSampledImage {
			d.Notef(arg.Span, "argument %d is a texture without a sampler: join the two, as in %s(image, sampler)", i+1,
				ir.ImageType(ir.KindSampledImage, t.Scalar(), t.Image().Dim, t.Image().Flags))
		} else {
			d.Notef(arg.Span, "argument %d is %s, where the nearest overload takes %s", i+1, t, want)
			l.values.AdviseConversion(d, arg, want)
		}
		return
	}
}

// nearestBuiltins returns the few visible overloads that agree best with a call, its first arguments counting most.
func (l *Library) nearestBuiltins(span source.Span, name builtin.Name, args []*ir.Expr) []builtin.Overload {
	const mostCandidates = 4
	agreement := func(o builtin.Overload) (score int) {
		params := o.Params()
		for i := range min(len(params), len(args)) {
			score += int(params[i].Type.Fit(&args[i].Type)) * (1 + 4/(i+1))
		}
		return score - max(len(params)-len(args), len(args)-len(params))
	}
	visible := slices.DeleteFunc(slices.Clone(name.Overloads()), func(o builtin.Overload) bool {
		return !l.Allows(span, o.Gate)
	})
	sorting.Stable(visible, func(a, b builtin.Overload) int { return agreement(b) - agreement(a) })
	return visible[:min(len(visible), mostCandidates)]
}
