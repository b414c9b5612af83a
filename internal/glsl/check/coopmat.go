package check

import (
	"math"
	"slices"

	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// The operands of a cooperative matrix type. The NV types have no use.
const (
	matrixScope = iota
	matrixRows
	matrixColumns
	matrixUse
)

func (g *generic) cooperativeMatrix() ir.Type {
	g.takes(5, 5, "type, scope, rows, columns, use")
	s := g.component(false)
	scope, use := g.number(1, 0, math.MaxInt32, 0), g.number(4, 0, int64(spv.CooperativeMatrixUseMatrixAccumulatorKHR), 0)
	g.c.unit.VulkanMemoryModel = true
	return ir.Cooperative(s, g.open(spv.OpTypeCooperativeMatrixKHR, scope, g.size(2), g.size(3), use))
}

func (g *generic) cooperativeMatrixNV() ir.Type {
	g.takes(4, 4, "bits, scope, rows, columns")
	choices := []ir.Scalar{ir.Float16, ir.Float, ir.Double}
	switch g.keyword {
	case builtin.KeywordIcoopmatNV:
		choices = []ir.Scalar{ir.Int8, ir.Int16, ir.Int}
	case builtin.KeywordUcoopmatNV:
		choices = []ir.Scalar{ir.Uint8, ir.Uint16, ir.Uint}
	}
	bits := g.fixed(0, 8, 64)
	i := slices.IndexFunc(choices, func(s ir.Scalar) bool { return int64(s.Bits()) == bits.Int() })
	if i < 0 {
		g.fail(bits.Span, "the components of %s have %d, %d or %d bits", g.keyword,
			choices[0].Bits(), choices[1].Bits(), choices[2].Bits())
		return ir.Type{}
	}
	scope := g.number(1, 0, math.MaxInt32, 0)
	return ir.Cooperative(choices[i], g.open(spv.OpTypeCooperativeMatrixNV, scope, g.size(2), g.size(3)))
}

func isMatrixKHR(t ir.Type) bool {
	return t.Kind == ir.KindCooperative && t.Open().Op == spv.OpTypeCooperativeMatrixKHR
}

// hasUse reports whether the KHR matrix t has the given use, or may have after specialisation.
func hasUse(t ir.Type, use spv.CooperativeMatrixUse) bool {
	x := t.Open().Operands[matrixUse]
	return !x.IsConstant() || x.Int() == int64(use)
}

// changesUse reports whether a constructor turns an accumulator into a factor of the same size.
func changesUse(from, to ir.Type) bool {
	return isMatrixKHR(from) && isMatrixKHR(to) && hasUse(from, spv.CooperativeMatrixUseMatrixAccumulatorKHR) &&
		slices.EqualFunc(from.Open().Operands[:matrixUse], to.Open().Operands[:matrixUse], ir.SameConstant)
}

var useConversionInstruction = ir.Intrinsic{Op: spv.OpCooperativeMatrixConvertNV, Requires: &ir.Requirements{
	Capabilities: []spv.Capability{spv.CapabilityCooperativeMatrixConversionsNV},
	Extensions:   []string{"SPV_NV_cooperative_matrix2"},
}}

// convertUse returns the accumulator x as a matrix of type t. A numeric conversion can change the use as well.
func (c *checker) convertUse(span source.Span, t ir.Type, x *ir.Expr) *ir.Expr {
	if x.Type.Scalar.IsInteger() && t.Scalar.IsInteger() {
		x = c.convertScalar(x, t.Scalar)
	}
	if x.Type.Scalar == t.Scalar {
		return c.b.Intrinsic(span, &useConversionInstruction, t, x)
	}
	return c.b.Intrinsic(span, &ir.Intrinsic{Op: floatConversion(x.Type.Scalar, t.Scalar), Flags: ir.NoFold}, t, x)
}

// floatConversion returns the instruction that converts between two number types, at least one of them floating-point.
func floatConversion(from, to ir.Scalar) spv.Op {
	switch {
	case from.IsSigned():
		return spv.OpConvertSToF
	case from.IsUnsigned():
		return spv.OpConvertUToF
	case to.IsSigned():
		return spv.OpConvertFToS
	case to.IsUnsigned():
		return spv.OpConvertFToU
	}
	return spv.OpFConvert
}
