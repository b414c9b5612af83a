package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// requireStraightLine checks a call that every invocation must make exactly once.
func (use *builtinUse) requireStraightLine() {
	switch c := use.c; {
	case c.function == nil || c.function != c.unit.Entry:
		c.errorf(use.span, diag.BadStatement, "%s can be called only from the entry point in this stage", use.name)
	case c.controlDepth > 0:
		c.errorf(use.span, diag.BadStatement, "%s cannot be called inside flow control in this stage", use.name)
	case c.afterReturn:
		c.errorf(use.span, diag.BadStatement, "%s cannot be called after a return statement", use.name)
	}
}

// interlock checks the instruction that begins or ends a critical section.
func (use *builtinUse) interlock(_ ir.Type, args []*ir.Expr) *ir.Expr {
	use.requireStraightLine()
	state, ending := &use.c.builtins, args[0].Intrinsic.Op == spv.OpEndInvocationInterlockEXT
	switch {
	case !ending && state.interlocks > 0 || state.interlocks > 1:
		use.c.errorf(use.span, diag.BadStatement, "%s can be called only once", use.name)
	case ending && state.interlocks == 0:
		use.c.errorf(use.span, diag.BadStatement, "%s must come after beginInvocationInterlockARB", use.name)
	default:
		state.interlocks++
	}
	return args[0]
}

// defaultInterlock gives a critical section the ordering that GL_ARB_fragment_shader_interlock assumes.
func (c *checker) defaultInterlock() {
	if c.builtins.interlocks > 0 && c.setting(interlock) == nil {
		c.setMode(ir.ExecutionMode{Mode: spv.ExecutionModePixelInterlockOrderedEXT, Setting: interlock, Default: true})
	}
}

// derivative notes an instruction that takes derivatives, and makes it work on 32 bits, the only width that Vulkan has.
func (use *builtinUse) derivative(t ir.Type, args []*ir.Expr) *ir.Expr {
	x := args[0]
	if state := &use.c.builtins; !x.IsConstant() && !state.firstDerivative.IsValid() {
		state.firstDerivative = use.span
	}
	if t.Scalar == ir.Float || x.IsConstant() {
		return x
	}
	wide := use.b.Intrinsic(use.span, x.Intrinsic, t.WithScalar(ir.Float), use.b.Convert(x.Args[0], ir.Float))
	return use.b.Convert(wide, t.Scalar)
}

// checkDerivativeGroup checks that a stage without fragments says which invocations its derivatives are taken between.
// GL_NV_compute_shader_derivatives makes them zero otherwise, which SPIR-V cannot say.
func (c *checker) checkDerivativeGroup() {
	span := c.builtins.firstDerivative
	if span.IsValid() && c.dialect.Stage != feature.Fragment && c.setting(derivativeGroup) == nil &&
		(c.generatesSPIRV() || c.enabled(span, feature.GL_KHR_compute_shader_derivatives)) {
		c.errorf(span, diag.MissingLayout, "derivatives in a %s shader need a layout that groups its invocations, "+
			"such as 'layout(derivative_group_quadsKHR) in'", c.dialect.Stage)
	}
}

// interpolate takes an instruction whose first operand should be a pointer to an input. Components are selected from
// the result, since SPIR-V cannot point to a swizzle.
func (use *builtinUse) interpolate(t ir.Type, args []*ir.Expr) *ir.Expr {
	x := args[0]
	if x.IsConstant() || !use.checkInterpolant(x.Args[0]) {
		return use.c.b.Bad(use.span)
	}
	if t.Scalar == ir.Float16 {
		use.c.requireExtension("SPV_AMD_gpu_shader_half_float")
	}
	var lower func(place *ir.Expr) *ir.Expr
	lower = func(place *ir.Expr) *ir.Expr {
		switch {
		case !selectsComponents(place):
			operands := slices.Concat([]*ir.Expr{use.b.AddressOf(place.Span, place)}, x.Args[1:])
			return use.stamp(use.b.Intrinsic(use.span, x.Intrinsic, place.Type, operands...))
		case place.Op == ir.OpSwizzle:
			return use.b.Swizzle(use.span, lower(place.Args[0]), place.Swizzle)
		}
		return use.b.Index(use.span, lower(place.Args[0]), place.Args[1])
	}
	return lower(x.Args[0])
}

// flatInterpolant is the interpolation of a double, which is always flat.
func (use *builtinUse) flatInterpolant(t ir.Type, args []*ir.Expr) *ir.Expr {
	use.checkInterpolant(args[0])
	return use.b.Node(use.span, ir.OpSequence, t, args[0])
}

func selectsComponents(x *ir.Expr) bool {
	return x.Op == ir.OpSwizzle || x.Op == ir.OpIndex && x.Args[0].Type.IsVector()
}

func (use *builtinUse) checkInterpolant(x *ir.Expr) bool {
	if v := x.Root(); v == nil || v.Storage != ir.Input {
		return use.reject(x, "the first argument of %s must be an input variable, or a part of one", use.name)
	}
	if selectsComponents(x) {
		return use.c.require(x.Span, feature.InterpolantComponents)
	}
	for part := x; len(part.Args) > 0 && use.c.dialect.ES(); part = part.Args[0] {
		if part.Op == ir.OpMember && !part.Args[0].Type.IsBlock() {
			return use.reject(x, "the first argument of %s cannot be a member of a struct in ESSL", use.name)
		}
	}
	return true
}

// interpolateAtVertex is interpolate for an input that the shader interpolates itself.
func (use *builtinUse) interpolateAtVertex(t ir.Type, args []*ir.Expr) *ir.Expr {
	if x := args[0].Args[0]; pathOf(x).flags&ir.ExplicitInterpolation == 0 {
		use.reject(x, "the first argument of %s must be an input declared __explicitInterpAMD", use.name)
		return use.b.Bad(use.span)
	}
	return use.interpolate(t, args)
}

// zero evaluates its argument and gives a zero that is not a constant expression.
func (use *builtinUse) zero(t ir.Type, args []*ir.Expr) *ir.Expr {
	return use.b.Node(use.span, ir.OpSequence, t, args[0], use.b.Zero(use.span, t))
}

// requireExtension makes the module declare an extension of SPIR-V that the grammar does not imply.
func (c *checker) requireExtension(name string) {
	if list := &c.unit.Requires.Extensions; !slices.Contains(*list, name) {
		*list = append(*list, name)
	}
}
