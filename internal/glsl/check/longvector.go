package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// A long vector and a cooperative vector are one type in SPIR-V, and differ in the capability that allows it.
var (
	longVectorRequirements = ir.Requirements{
		Capabilities: []spv.Capability{spv.CapabilityLongVectorEXT}, Extensions: []string{"SPV_EXT_long_vector"},
	}
	cooperativeVectorRequirements = ir.Requirements{
		Capabilities: []spv.Capability{spv.CapabilityCooperativeVectorNV}, Extensions: []string{"SPV_NV_cooperative_vector"},
	}
)

// isLongVector reports whether t is a vector<T, N> that no other keyword names.
func isLongVector(t ir.Type) bool {
	return t.Kind == ir.KindCooperative && t.Open().Requires == &longVectorRequirements
}

func (g *generic) longVector() ir.Type {
	g.takes(2, 2, "type, length")
	s, n := g.component(true), g.size(1)
	if n.IsConstant() && n.Int() >= 2 && n.Int() <= 4 {
		return ir.Vector(s, int(n.Int()))
	}
	open := g.open(spv.OpTypeVectorIdEXT, n)
	open.Requires = &longVectorRequirements
	return ir.Cooperative(s, open)
}

func (g *generic) cooperativeVector() ir.Type {
	g.takes(2, 2, "type, length")
	s, open := g.component(false), g.open(spv.OpTypeVectorIdEXT, g.size(1))
	open.Requires = &cooperativeVectorRequirements
	g.c.unit.VulkanMemoryModel = true
	return ir.Cooperative(s, open)
}

// constructLongVector makes a long or cooperative vector from the components of its arguments.
func (c *checker) constructLongVector(span source.Span, t ir.Type, args []*ir.Expr) *ir.Expr {
	if x := args[0]; len(args) == 1 && sameLength(t, x.Type) {
		if x.Type.Scalar == t.Scalar {
			return c.b.Node(span, ir.OpSequence, t, x)
		}
		return c.b.Operation(span, ir.OpConvert, t, x)
	}
	length, known := componentCount(t)
	missing := length
	for i, arg := range args {
		count, counted := arg.Type.Components(), arg.Type.IsBasic()
		if isVectorLike(arg.Type) {
			count, counted = componentCount(arg.Type)
		}
		switch {
		case !counted:
			return c.badf(arg.Span, diag.BadConstructor, "%s cannot be constructed from %s", t, arg.Type)
		case known && missing <= 0:
			return c.badf(arg.Span, diag.BadConstructor, "too many arguments: %s is complete without this one", t)
		}
		args[i], missing = c.convertScalar(arg, t.Scalar), missing-count
	}
	if known && missing > 0 {
		return c.badf(span, diag.BadConstructor, "%s needs %d components, but the arguments have only %d",
			t, length, length-missing)
	}
	return c.b.Operation(span, ir.OpConstruct, t, args...)
}

// shorten returns up to n of the first components of a long or cooperative vector, as a scalar or an ordinary
// vector.
func (c *checker) shorten(x *ir.Expr, n int) *ir.Expr {
	if length, known := componentCount(x.Type); known {
		n = min(n, length)
	}
	lets := c.b.Lets()
	whole, parts := lets.Value(x), make([]*ir.Expr, min(n, 4))
	for i := range parts {
		parts[i] = c.b.Part(x.Span, whole, i)
	}
	if len(parts) == 1 {
		return lets.In(parts[0])
	}
	return lets.In(c.b.Operation(x.Span, ir.OpConstruct, ir.Vector(x.Type.Scalar, len(parts)), parts...))
}

// cooperativeVectorFunctions are the common functions that GL_NV_cooperative_vector extends.
var cooperativeVectorFunctions = [...]string{"fma", "exp", "log", "tanh", "atan", "min", "max", "clamp", "step"}

// longVectorCall checks a call of a component-wise built-in on vectors of the shape of model, by resolving it for
// vectors of four components. It returns nil if that finds no overload for them.
func (c *checker) longVectorCall(span source.Span, name builtin.Name, args []*ir.Expr, model ir.Type) *ir.Expr {
	const standInLength = 4
	if !isLongVector(model) && !slices.Contains(cooperativeVectorFunctions[:], name.String()) {
		return nil
	}
	standIns := slices.Clone(args)
	for i, arg := range args {
		switch {
		case sameLength(model, arg.Type):
			standIns[i] = c.b.Node(arg.Span, ir.OpZero, ir.Vector(arg.Type.Scalar, standInLength))
		case !arg.Type.IsScalar():
			return nil
		}
	}
	overload, ambiguous := c.resolveBuiltin(span, name, standIns, true)
	if overload == nil || ambiguous || !isGeneric(name, overload) {
		return nil
	}
	for i, p := range overload.Params() {
		if isVectorLike(args[i].Type) && p.Flags&(builtin.Out|builtin.Ref) == 0 {
			args[i] = c.convertScalar(args[i], p.Type.IR().Scalar)
		}
	}
	result := overload.Result.IR()
	if result.IsVector() {
		result = withComponent(model, result.Scalar)
	}
	return c.callOverload(span, name, overload, result, args)
}

// isGeneric reports whether an overload for vectors of four components has siblings for the other lengths.
func isGeneric(name builtin.Name, o *builtin.Overload) bool {
	shorter := func(p, q builtin.Param) bool {
		long, short := p.Type.IR(), q.Type.IR()
		return long.Scalar == short.Scalar && (long.IsVector() && short.Rows == 3 || long.IsScalar() && short.IsScalar())
	}
	return slices.ContainsFunc(name.Overloads(), func(other builtin.Overload) bool {
		return slices.EqualFunc(o.Params(), other.Params(), shorter)
	})
}
