package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// The types of fewer than 32 bits come in two strengths. GL_EXT_shader_16bit_storage and GL_EXT_shader_8bit_storage
// let a shader load, store and convert them; other extensions let it compute with them. The floating-point formats
// for machine learning, bfloat16_t and smaller, never have arithmetic.

const (
	int8Types     = ir.Contents(1<<ir.Int8 | 1<<ir.Uint8)
	int16Types    = ir.Contents(1<<ir.Int16 | 1<<ir.Uint16)
	float16Type   = ir.Contents(1 << ir.Float16)
	storageFloats = ir.Contents(1<<ir.ScalarCount - 1<<ir.BFloat16)
)

// missingArithmetic returns the feature that computing with t needs and that is not enabled, or feature.Always.
func (c *checker) missingArithmetic(span source.Span, t ir.Type) feature.Gate {
	switch {
	case !t.Contains(int8Types | int16Types | float16Type):
	case t.Contains(float16Type) && !c.allows(span, feature.Float16Arithmetic):
		return feature.Float16Arithmetic
	case t.Contains(int16Types) && !c.allows(span, feature.Int16Arithmetic):
		return feature.Int16Arithmetic
	case t.Contains(int8Types) && !c.allows(span, feature.Int8Arithmetic):
		return feature.Int8Arithmetic
	}
	return feature.Always
}

// requireArithmetic reports whether a value of type t may be used for more than loading, storing and converting.
func (c *checker) requireArithmetic(span source.Span, t ir.Type) bool {
	gate := c.missingArithmetic(span, t)
	return gate == feature.Always || c.require(span, gate)
}

// isStorageFloat reports whether s is a floating-point format that has no arithmetic.
func isStorageFloat(s ir.Scalar) bool { return s >= ir.BFloat16 }

// lacksArithmetic reports whether an operand of type s has no arithmetic, and is not converted to a type that has.
func lacksArithmetic(s, other ir.Scalar) bool {
	return isStorageFloat(s) && (isStorageFloat(other) || !widens(s, other))
}

// checkScalarConversion reports whether a constructor may give x another component type.
func (c *checker) checkScalarConversion(x *ir.Expr, to ir.Scalar) bool {
	span, from := x.Span, x.Type.Scalar
	switch {
	case from == to:
		return true
	case from == ir.Bool && isStorageFloat(to) || to == ir.Bool && isStorageFloat(from):
		c.errorf(span, diag.BadConstructor, "there is no conversion from %s to %s", from, to)
		return false
	case x.IsConstant():
		return true
	case to >= ir.FloatE3M2:
		c.errorf(span, diag.NotConstant, "only a constant can be converted to %s", to)
		return false
	case from.IsFloat() == to.IsFloat() && from.IsNumber() && to.IsNumber():
		return true // only the width changes, which the storage extensions allow
	}
	return c.requireArithmetic(span, from.Type()) && c.requireArithmetic(span, to.Type())
}
