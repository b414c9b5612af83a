package opt

import (
	"math"
	"math/bits"

	"github.com/glaze/glaze/internal/spv"
)

// number is a scalar constant. Its bits are extended with zeros.
type number struct {
	typ  *inst
	bits uint64
}

func (n number) signed() int64 {
	spare := 64 - n.typ.Width()
	return int64(n.bits) << spare >> spare
}

func allOnes(typ *inst) uint64 {
	if typ.Op == spv.OpTypeBool {
		return 1
	}
	return math.MaxUint64 >> (64 - typ.Width())
}

// valueArgs returns the operands of an instruction that it computes with.
func valueArgs(in *inst) []operand {
	if in.IsExtInst() {
		return in.Args[2:]
	}
	return in.Args
}

// maxFoldedArgs is the most operands that any instruction which folds has.
const maxFoldedArgs = 3

// fold returns the value of an instruction that works component by component, if its operands are constants.
func (o *optimizer) fold(in *inst) *inst {
	args := valueArgs(in)
	if in.Type == nil || len(args) == 0 || len(args) > maxFoldedArgs || in.Type.Op == spv.OpTypeMatrix {
		return nil
	}
	for _, arg := range args {
		if arg.ID == nil || !arg.ID.IsConstant() || arg.ID.Type.Length() != 0 && arg.ID.Type.Length() != in.Type.Length() {
			return nil
		}
	}
	if !o.mayCompute(in.Type) {
		return nil
	}
	parts := make([]*inst, max(1, in.Type.Length()))
	for i := range parts {
		var x [maxFoldedArgs]number
		for j, arg := range args {
			value := arg.ID
			if value.Type.Op == spv.OpTypeVector {
				value = o.constantPart(value, uint32(i))
			}
			known, ok := value.Bits()
			if !ok {
				return nil
			}
			x[j] = number{value.Type, known}
		}
		result, ok := o.evaluate(in, x)
		if !ok {
			return nil
		}
		parts[i] = o.Constant(result.typ, result.bits)
	}
	if in.Type.Op == spv.OpTypeVector {
		return o.Composite(in.Type, parts...)
	}
	return parts[0]
}

// evaluate computes one component of in. It declines whatever the specification leaves undefined.
func (o *optimizer) evaluate(in *inst, x [maxFoldedArgs]number) (result number, ok bool) {
	result.typ = in.Type.Scalar()
	if result.typ.Width() == 0 && result.typ.Op != spv.OpTypeBool {
		return result, false
	}
	extended, isGLSL := in.GLSL()
	switch isFloat := x[0].typ.Op == spv.OpTypeFloat || result.typ.Op == spv.OpTypeFloat; {
	case in.Op == spv.OpSelect:
		result.bits, ok = x[2-x[0].bits].bits, true
	case in.Op == spv.OpBitcast:
		result.bits, ok = x[0].bits, x[0].typ.Width() == result.typ.Width()
	case isFloat && (o.exactFloat || in.Has(spv.DecorationFPRoundingMode)):
	case isFloat:
		result.bits, ok = evaluateFloat(in, result.typ, x)
	case isGLSL:
		result.bits, ok = evaluateIntegerGLSL(extended, x)
	case result.typ.Op == spv.OpTypeBool:
		result.bits, ok = compare(in.Op, x[0], x[1])
	default:
		result.bits, ok = evaluateInteger(in.Op, x[0], x[1])
	}
	result.bits &= allOnes(result.typ)
	return result, ok
}

func truth(holds bool) (uint64, bool) {
	if holds {
		return 1, true
	}
	return 0, true
}

func compare(op spv.Op, x, y number) (uint64, bool) {
	switch op {
	case spv.OpLogicalNot:
		return x.bits ^ 1, true
	case spv.OpLogicalAnd:
		return x.bits & y.bits, true
	case spv.OpLogicalOr:
		return x.bits | y.bits, true
	case spv.OpIEqual, spv.OpLogicalEqual:
		return truth(x.bits == y.bits)
	case spv.OpINotEqual, spv.OpLogicalNotEqual:
		return truth(x.bits != y.bits)
	case spv.OpULessThan:
		return truth(x.bits < y.bits)
	case spv.OpULessThanEqual:
		return truth(x.bits <= y.bits)
	case spv.OpUGreaterThan:
		return truth(x.bits > y.bits)
	case spv.OpUGreaterThanEqual:
		return truth(x.bits >= y.bits)
	case spv.OpSLessThan:
		return truth(x.signed() < y.signed())
	case spv.OpSLessThanEqual:
		return truth(x.signed() <= y.signed())
	case spv.OpSGreaterThan:
		return truth(x.signed() > y.signed())
	case spv.OpSGreaterThanEqual:
		return truth(x.signed() >= y.signed())
	}
	return 0, false
}

func evaluateInteger(op spv.Op, x, y number) (uint64, bool) {
	switch op {
	case spv.OpSNegate:
		return -x.bits, true
	case spv.OpNot:
		return ^x.bits, true
	case spv.OpUConvert:
		return x.bits, true
	case spv.OpSConvert:
		return uint64(x.signed()), true
	case spv.OpBitCount:
		return uint64(bits.OnesCount64(x.bits)), true
	case spv.OpIAdd:
		return x.bits + y.bits, true
	case spv.OpISub:
		return x.bits - y.bits, true
	case spv.OpIMul:
		return x.bits * y.bits, true
	case spv.OpBitwiseAnd:
		return x.bits & y.bits, true
	case spv.OpBitwiseOr:
		return x.bits | y.bits, true
	case spv.OpBitwiseXor:
		return x.bits ^ y.bits, true
	case spv.OpShiftLeftLogical:
		return x.bits << y.bits, y.bits < uint64(x.typ.Width())
	case spv.OpShiftRightLogical:
		return x.bits >> y.bits, y.bits < uint64(x.typ.Width())
	case spv.OpShiftRightArithmetic:
		return uint64(x.signed() >> y.bits), y.bits < uint64(x.typ.Width())
	}
	return divide(op, x, y)
}

func divide(op spv.Op, x, y number) (uint64, bool) {
	if y.bits == 0 {
		return 0, false
	}
	switch op {
	case spv.OpUDiv:
		return x.bits / y.bits, true
	case spv.OpUMod:
		return x.bits % y.bits, true
	case spv.OpSDiv:
		return uint64(x.signed() / y.signed()), true
	case spv.OpSRem:
		return uint64(x.signed() % y.signed()), true
	case spv.OpSMod:
		remainder := x.signed() % y.signed()
		if remainder != 0 && remainder < 0 != (y.signed() < 0) {
			remainder += y.signed()
		}
		return uint64(remainder), true
	}
	return 0, false
}

func evaluateIntegerGLSL(op spv.GLSL, x [maxFoldedArgs]number) (uint64, bool) {
	switch op {
	case spv.GLSLSAbs:
		return uint64(max(x[0].signed(), -x[0].signed())), true
	case spv.GLSLUMin:
		return min(x[0].bits, x[1].bits), true
	case spv.GLSLUMax:
		return max(x[0].bits, x[1].bits), true
	case spv.GLSLUClamp:
		return min(max(x[0].bits, x[1].bits), x[2].bits), x[1].bits <= x[2].bits
	case spv.GLSLSMin:
		return uint64(min(x[0].signed(), x[1].signed())), true
	case spv.GLSLSMax:
		return uint64(max(x[0].signed(), x[1].signed())), true
	case spv.GLSLSClamp:
		return uint64(min(max(x[0].signed(), x[1].signed()), x[2].signed())), x[1].signed() <= x[2].signed()
	}
	return 0, false
}
