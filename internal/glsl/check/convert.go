package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// rank is the kind of an implicit conversion, as overload resolution sees it.
type rank uint8

const (
	exactRank     rank = iota
	promotionRank      // a narrow integer to int, or a floating-point type to double
	wideningRank       // an integer to the 64-bit type of its sign, under GL_NV_gpu_shader5
	integerToFloatRank
	integerToDoubleRank
	otherRank
	noConversion
)

// betterThan is the partial order of GLSL 6.1 and GL_EXT_shader_explicit_arithmetic_types.
func (r rank) betterThan(other rank) bool {
	return r < other && (r <= wideningRank || r == integerToFloatRank && other == integerToDoubleRank)
}

// conversionRank says whether and how a value of one type converts implicitly to another.
func (c *checker) conversionRank(span source.Span, from, to ir.Type) rank {
	if from.IsBasic() {
		if !from.SameShape(to) {
			return noConversion
		}
		return c.scalarRank(span, from.Scalar, to.Scalar)
	}
	switch {
	case from.Equal(to) && isLongVector(from.Innermost()) == isLongVector(to.Innermost()):
		return exactRank
	case isLongVector(from) && isLongVector(to) && sameLength(from, to):
		return c.scalarRank(span, from.Scalar, to.Scalar)
	}
	return noConversion
}

func (c *checker) scalarRank(span source.Span, from, to ir.Scalar) rank {
	switch {
	case from == to:
		return exactRank
	case !widens(from, to) || !c.allows(span, conversionGate(from, to)):
		return noConversion
	case to.IsInteger() && c.enabled(span, feature.GL_NV_gpu_shader5):
		return nvIntegerRank(from, to)
	case to == ir.Int, to == ir.Double && from.IsFloat():
		return promotionRank
	case to == ir.Float && from.IsInteger():
		return integerToFloatRank
	case to == ir.Double:
		return integerToDoubleRank
	}
	return otherRank
}

// nvIntegerRank ranks a conversion between integers by the rules of GL_NV_gpu_shader5, which prefer to keep the sign.
func nvIntegerRank(from, to ir.Scalar) rank {
	switch {
	case from.IsSigned() != to.IsSigned():
		return otherRank
	case to.Bits() == 64:
		return wideningRank
	}
	return promotionRank
}

// widens reports whether any version or extension converts one scalar type implicitly to another.
func widens(from, to ir.Scalar) bool {
	switch {
	case from.IsInteger() && to.IsInteger():
		return from < to // they are in order of width, with each signed type before its unsigned one
	case from.IsInteger():
		return to.IsFloat() && !isStorageFloat(to) && from.Bits() <= to.Bits()
	case from == ir.FloatUE8M0:
		return false
	case from.IsFloat() && to == ir.BFloat16:
		return from.Bits() < 16
	}
	return from.IsFloat() && to.IsFloat() && !isStorageFloat(to) && from.Bits() < to.Bits()
}

// conversionGate returns what enables a conversion that widens.
func conversionGate(from, to ir.Scalar) feature.Gate {
	switch {
	case isStorageFloat(from):
		return feature.Always // the type has an extension of its own
	case from.Bits() < 32:
		return feature.SizedTypes
	case to == ir.Uint:
		return feature.UnsignedConversions
	}
	return feature.ImplicitConversions
}

// convert returns x implicitly converted to type t, or nil if there is no such conversion.
func (c *checker) convert(x *ir.Expr, t ir.Type) *ir.Expr {
	switch c.conversionRank(x.Span, x.Type, t) {
	case exactRank:
		return x
	case noConversion:
		return nil
	}
	return c.convertScalar(x, t.Scalar)
}

// convertScalar returns x with another component type.
func (c *checker) convertScalar(x *ir.Expr, s ir.Scalar) *ir.Expr {
	switch {
	case x.Type.Scalar == s:
		return x
	case x.Type.Kind == ir.KindCooperative:
		return c.b.Operation(x.Span, ir.OpConvert, withComponent(x.Type, s), x)
	}
	return c.withPrecision(c.b.Convert(x, s), x)
}

// coerce is convert for a value that must have type t. What names that value in the error.
func (c *checker) coerce(x *ir.Expr, t ir.Type, what string) *ir.Expr {
	if !x.IsValid() || !t.IsValid() {
		return c.b.Bad(x.Span)
	}
	if converted := c.convert(x, t); converted != nil {
		return converted
	}
	d := c.errorf(x.Span, diag.TypeMismatch, "cannot convert %s from %s to %s", what, x.Type, t)
	c.adviseConversion(d, x, t)
	return c.b.Node(x.Span, ir.OpBad, ir.Type{}, x)
}

// isMismatch reports whether x is a value that coerce refused. The mistake may then be in the type that was asked for.
func isMismatch(x *ir.Expr) bool { return x.Op == ir.OpBad && len(x.Args) > 0 }

// adviseConversion adds to d what would turn x into a t.
func (c *checker) adviseConversion(d *diag.Diagnostic, x *ir.Expr, t ir.Type) {
	switch {
	case x.Type.IsStruct() && t.IsStruct() && x.Type.Struct().Name == t.Struct().Name:
		d.Notef(x.Type.Struct().Span, "one type is declared here").Notef(t.Struct().Span, "and the other here")
	case !x.Type.IsBasic() || !x.Type.SameShape(t):
	case widens(x.Type.Scalar, t.Scalar):
		why := c.features.Explain(conversionGate(x.Type.Scalar, t.Scalar), x.Span.Start)
		d.Notef(source.Span{}, "write %s(...) to convert it; doing so implicitly: %s", t, why)
	default:
		d.Notef(source.Span{}, "write %s(...) to convert it", t)
	}
}

// balance gives the operands of a binary operator one component type. It returns nils if they are numbers that have
// none in common, and leaves alone what is not a number.
func (c *checker) balance(span source.Span, x, y *ir.Expr) (*ir.Expr, *ir.Expr) {
	s, t := x.Type.Scalar, y.Type.Scalar
	switch {
	case s == t || !hasComponents(x.Type) || !hasComponents(y.Type):
		return x, y
	case c.scalarRank(span, s, t) != noConversion:
		return c.convertScalar(x, t), y
	case c.scalarRank(span, t, s) != noConversion:
		return x, c.convertScalar(y, s)
	}
	return nil, nil
}

// hasComponents reports whether t is made of scalars that convert implicitly.
func hasComponents(t ir.Type) bool { return t.IsBasic() || isLongVector(t) }
