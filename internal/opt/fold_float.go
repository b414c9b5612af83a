package opt

import (
	"math"

	"github.com/glaze/glaze/internal/spv"
)

// Only zeros and normal numbers are folded, because devices differ on the rest. Each operation is done in double
// precision and rounded once more, which for those that are folded gives the correctly rounded result.

// floatFormat is the layout of an IEEE 754 type.
type floatFormat struct{ width, fractionBits, bias int }

func formatOf(typ *inst) (floatFormat, bool) {
	if typ.Op == spv.OpTypeFloat && len(typ.Args) == 1 {
		switch typ.Width() {
		case 16:
			return floatFormat{16, 10, 15}, true
		case 32:
			return floatFormat{32, 23, 127}, true
		case 64:
			return floatFormat{64, 52, 1023}, true
		}
	}
	return floatFormat{}, false
}

// float returns the value of a zero or a normal number.
func (n number) float() (float64, bool) {
	f, ok := formatOf(n.typ)
	if !ok {
		return 0, false
	}
	exponent, fraction := int(n.bits>>f.fractionBits)&(2*f.bias+1), n.bits&(1<<f.fractionBits-1)
	sign := 1 - 2*float64(n.bits>>(f.width-1))
	if exponent == 0 {
		return math.Copysign(0, sign), fraction == 0
	}
	return sign * math.Ldexp(float64(fraction|1<<f.fractionBits), exponent-f.bias-f.fractionBits), exponent <= 2*f.bias
}

// floatBits rounds value to a type, if that gives a zero or a normal number.
func floatBits(value float64, typ *inst) (uint64, bool) {
	f, ok := formatOf(typ)
	if !ok || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, false
	}
	sign := math.Float64bits(value) >> 63 << (f.width - 1)
	if value == 0 {
		return sign, true
	}
	fraction, exponent := math.Frexp(math.Abs(value))
	biased := exponent - 1 + f.bias
	if biased < 1 || biased > 2*f.bias {
		return 0, false
	}
	// The leading bit of the significand adds one to the exponent, or two if rounding has carried.
	magnitude := uint64(biased-1)<<f.fractionBits + uint64(math.RoundToEven(math.Ldexp(fraction, f.fractionBits+1)))
	return sign | magnitude, int(magnitude>>f.fractionBits) <= 2*f.bias
}

func evaluateFloat(in, typ *inst, args [maxFoldedArgs]number) (uint64, bool) {
	const exact = 1 << 53 // no larger integer is sure to be a double
	switch x := args[0]; in.Op {
	case spv.OpConvertUToF:
		bits, ok := floatBits(float64(x.bits), typ)
		return bits, ok && x.bits <= exact
	case spv.OpConvertSToF:
		bits, ok := floatBits(float64(x.signed()), typ)
		return bits, ok && -exact <= x.signed() && x.signed() <= exact
	}
	var x [maxFoldedArgs]float64
	for i := range valueArgs(in) {
		var ok bool
		if x[i], ok = args[i].float(); !ok {
			return 0, false
		}
	}
	switch whole := math.Trunc(x[0]); {
	case in.Op == spv.OpConvertFToU:
		return uint64(whole), whole >= 0 && whole < math.Ldexp(1, typ.Width())
	case in.Op == spv.OpConvertFToS:
		return uint64(int64(whole)), math.Abs(whole) < math.Ldexp(1, typ.Width()-1)
	case typ.Op == spv.OpTypeBool:
		return compareFloats(in.Op, x[0], x[1])
	}
	return floatBits(floatArithmetic(in, x[0], x[1], x[2]), typ)
}

func compareFloats(op spv.Op, x, y float64) (uint64, bool) {
	switch op {
	case spv.OpFOrdEqual, spv.OpFUnordEqual:
		return truth(x == y)
	case spv.OpFOrdNotEqual, spv.OpFUnordNotEqual:
		return truth(x != y)
	case spv.OpFOrdLessThan, spv.OpFUnordLessThan:
		return truth(x < y)
	case spv.OpFOrdLessThanEqual, spv.OpFUnordLessThanEqual:
		return truth(x <= y)
	case spv.OpFOrdGreaterThan, spv.OpFUnordGreaterThan:
		return truth(x > y)
	case spv.OpFOrdGreaterThanEqual, spv.OpFUnordGreaterThanEqual:
		return truth(x >= y)
	case spv.OpIsNan, spv.OpIsInf:
		return truth(false)
	}
	return 0, false
}

// floatArithmetic returns NaN for an instruction that is not folded.
func floatArithmetic(in *inst, x, y, z float64) float64 {
	switch in.Op {
	case spv.OpFConvert:
		return x
	case spv.OpFNegate:
		return -x
	case spv.OpFAdd:
		return x + y
	case spv.OpFSub:
		return x - y
	case spv.OpFMul, spv.OpVectorTimesScalar:
		return x * y
	case spv.OpFDiv:
		return x / y
	}
	switch number, _ := in.GLSL(); number {
	case spv.GLSLFAbs:
		return math.Abs(x)
	case spv.GLSLFloor:
		return math.Floor(x)
	case spv.GLSLCeil:
		return math.Ceil(x)
	case spv.GLSLTrunc:
		return math.Trunc(x)
	case spv.GLSLSqrt:
		return math.Sqrt(x)
	case spv.GLSLFMin, spv.GLSLNMin:
		return min(x, y)
	case spv.GLSLFMax, spv.GLSLNMax:
		return max(x, y)
	case spv.GLSLFClamp, spv.GLSLNClamp:
		if y <= z {
			return min(max(x, y), z)
		}
	}
	return math.NaN()
}
