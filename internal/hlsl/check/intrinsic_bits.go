package check

import (
	"math"
	"strings"

	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// bitFunction lowers the functions that count or move bits. Vulkan has them only for 32 bits, so other widths are
// widened or split.
func (l *lowering) bitFunction(t *Type) operand {
	x := l.arg(0, t)
	if l.name == "reversebits" {
		return l.result(t, l.reverseBits(x))
	}
	result := l.c.withScalar(t, scalarUint)
	if t.ir.Scalar.IsSigned() && l.name != "countbits" {
		result = l.c.withScalar(t, scalarInt)
	}
	if t.ir.Scalar.IsSigned() && l.name == "firstbithigh" {
		if t.ir.Scalar == ir.Int {
			return l.result(result, l.apply(spv.GLSLFindSMsb, x))
		}
		x = l.hold(l.binary(ir.OpXor, x, l.with(ir.OpShiftRight, x, t.ir.Scalar.Bits()-1)))
	}
	low, high := l.words(x)
	n := l.countBits(low)
	if high != nil {
		n = l.combineCounts(n, l.countBits(high), low, high)
	}
	return l.result(result, l.c.b.Convert(n, result.ir.Scalar))
}

// words returns the low 32 bits of each component of x, and the high ones if it has any.
func (l *lowering) words(x *ir.Expr) (low, high *ir.Expr) {
	x = l.c.b.Convert(x, x.Type.Scalar.Unsigned())
	if x.Type.Scalar == ir.Uint64 {
		high = l.hold(l.c.b.Convert(l.with(ir.OpShiftRight, x, 32), ir.Uint))
	}
	return l.hold(l.c.b.Convert(x, ir.Uint)), high
}

func (l *lowering) countBits(word *ir.Expr) *ir.Expr {
	switch l.name {
	case "firstbithigh":
		return l.apply(spv.GLSLFindUMsb, word)
	case "firstbitlow":
		return l.apply(spv.GLSLFindILsb, word)
	}
	return l.each(spv.OpBitCount, word.Type, word)
}

// combineCounts joins the results of countBits for the two words of a 64-bit integer.
func (l *lowering) combineCounts(inLow, inHigh, low, high *ir.Expr) *ir.Expr {
	// A position of -1, for no bit, is not changed by setting the bit for 32.
	switch l.name {
	case "firstbithigh":
		return l.choose(l.compare(ir.OpEqual, high, 0), inLow, l.with(ir.OpOr, inHigh, 32))
	case "firstbitlow":
		return l.choose(l.compare(ir.OpEqual, low, 0), l.with(ir.OpOr, inHigh, 32), inLow)
	}
	return l.binary(ir.OpAdd, inLow, inHigh)
}

func (l *lowering) reverseBits(x *ir.Expr) *ir.Expr {
	s := x.Type.Scalar
	reverse := func(word *ir.Expr) *ir.Expr { return l.each(spv.OpBitReverse, word.Type, word) }
	if s.Bits() == 32 {
		return reverse(x)
	}
	low, high := l.words(x)
	if high == nil {
		return l.c.b.Convert(l.with(ir.OpShiftRight, reverse(low), 32-s.Bits()), s)
	}
	return l.c.b.Convert(l.joinWords(reverse(high), reverse(low)), s)
}

// joinWords returns the 64-bit integers that have the given halves.
func (l *lowering) joinWords(low, high *ir.Expr) *ir.Expr {
	return l.binary(ir.OpOr, l.c.b.Convert(low, ir.Uint64), l.with(ir.OpShiftLeft, l.c.b.Convert(high, ir.Uint64), 32))
}

// reinterpret lowers asfloat and its like.
func (l *lowering) reinterpret() operand {
	var target scalar
	switch l.name {
	case "asdouble":
		return l.joinDoubles(l.c.withScalar(l.common(builtin.Any, 2), scalarUint))
	case "asuint":
		if target = scalarUint; len(l.args) > 1 && l.takes(3, 3) {
			return l.splitDoubles(l.c.withScalar(l.common(builtin.Any, 1), scalarDouble))
		}
	case "asint":
		target = scalarInt
	case "asfloat":
		target = scalarFloat
	case "asuint16":
		target = scalarUint16
	case "asint16":
		target = scalarInt16
	default:
		target = scalarFloat16
	}
	t := l.common(builtin.Numbers, 1)
	if bits := target.ir().Bits(); t.ir.Scalar.Bits() != bits {
		t = l.c.withScalar(t, resized(t.scalar, bits))
	}
	result := l.c.withScalar(t, target)
	return l.result(result, l.byRows(l.arg(0, t), func(row *ir.Expr) *ir.Expr {
		return l.bitcast(row.Type.WithScalar(target.ir()), row)
	}))
}

// resized returns the type of 16 or 32 bits that is most like s.
func resized(s scalar, bits int) scalar {
	like := [2]scalar{scalarUint16, scalarUint}
	switch {
	case s.isFloat():
		like = [2]scalar{scalarFloat16, scalarFloat}
	case s.ir().IsSigned():
		like = [2]scalar{scalarInt16, scalarInt}
	}
	return like[bits/32]
}

func (l *lowering) joinDoubles(words *Type) operand {
	low, high, t := l.arg(0, words), l.arg(1, words), l.c.withScalar(words, scalarDouble)
	return l.result(t, l.generate(t.ir, func(i int) *ir.Expr {
		return l.bitcast(ir.Double.Type(), l.construct(ir.Vector(ir.Uint, 2), l.component(low, i), l.component(high, i)))
	}))
}

func (l *lowering) splitDoubles(t *Type) operand {
	x, words := l.arg(0, t), l.c.withScalar(t, scalarUint)
	for half := range 2 {
		l.out(1+half, words, l.generate(words.ir, func(i int) *ir.Expr {
			return l.part(l.bitcast(ir.Vector(ir.Uint, 2), l.component(x, i)), half)
		}))
	}
	return l.done()
}

func (l *lowering) packing() operand {
	c := l.c
	switch l.name {
	case "f16tof32", "f32tof16":
		return l.convertHalves(l.common(builtin.Any, 1))
	case "D3DCOLORtoUBYTE4":
		const scale = 255.001953 // as documented: it makes up for the truncation
		color := c.b.Swizzle(l.span, l.once(0, c.floats(4)), ir.NewSwizzle(2, 1, 0, 3))
		return l.result(c.ints(4), c.b.Convert(l.binary(ir.OpMul, color, l.constant(ir.Float.Type(), scale)), ir.Int))
	case "msad4":
		return l.maskedDifferences()
	case "dot4add_i8packed", "dot4add_u8packed":
		t := c.uints(1)
		if l.name == "dot4add_i8packed" {
			t = c.ints(1)
		}
		x, y := l.unpackBytes(l.once(0, c.uints(1)), t.ir.Scalar), l.unpackBytes(l.once(1, c.uints(1)), t.ir.Scalar)
		return l.result(t, l.binary(ir.OpAdd, l.dot(x, y), l.once(2, t)))
	case "dot2add":
		halves := c.vectorType(c.namedScalar(syntax.Half), 2)
		product := l.dot(c.b.Convert(l.once(0, halves), ir.Float), c.b.Convert(l.once(1, halves), ir.Float))
		return l.result(c.floats(1), l.binary(ir.OpAdd, product, l.once(2, c.floats(1))))
	case "AddUint64":
		return l.addWithCarry()
	}
	if format, unpacks := strings.CutPrefix(l.name, "unpack_"); unpacks {
		s := scalarUint
		if format[0] == 's' {
			s = scalarInt
		}
		bytes := l.unpackBytes(l.once(0, c.uints(1)), s.ir())
		if strings.HasSuffix(format, "16") {
			s = resized(s, 16)
		}
		return l.result(c.vectorType(s, 4), c.b.Convert(bytes, s.ir()))
	}
	return l.packBytes()
}

func (l *lowering) convertHalves(shape *Type) operand {
	floats, words, pair := l.c.withScalar(shape, scalarFloat), l.c.withScalar(shape, scalarUint), ir.Vector(ir.Float, 2)
	if l.name == "f16tof32" {
		x := l.arg(0, words)
		return l.result(floats, l.generate(floats.ir, func(i int) *ir.Expr {
			return l.part(l.standard(spv.GLSLUnpackHalf2x16, pair, l.component(x, i)), 0)
		}))
	}
	x := l.arg(0, floats)
	return l.result(words, l.generate(words.ir, func(i int) *ir.Expr {
		both := l.construct(pair, l.component(x, i), l.constant(ir.Float.Type(), 0))
		return l.standard(spv.GLSLPackHalf2x16, ir.Uint.Type(), both)
	}))
}

// unpackBytes returns the four bytes of a uint, lowest first, each extended to an int or a uint.
func (l *lowering) unpackBytes(word *ir.Expr, s ir.Scalar) *ir.Expr {
	t := ir.Vector(s, 4)
	atTop := l.binary(ir.OpShiftLeft, l.construct(t, l.c.b.Convert(word, s)), l.c.b.Const(l.span, t, 24, 16, 8, 0))
	return l.with(ir.OpShiftRight, atTop, 24)
}

func (l *lowering) packBytes() operand {
	x := l.once(0, l.c.ints(4))
	switch l.name {
	case "pack_clamp_u8":
		x = l.apply(spv.GLSLSClamp, x, l.constant(x.Type, 0), l.constant(x.Type, math.MaxUint8))
	case "pack_clamp_s8":
		x = l.apply(spv.GLSLSClamp, x, l.constant(x.Type, math.MinInt8), l.constant(x.Type, math.MaxInt8))
	}
	bytes := l.with(ir.OpAnd, l.c.b.Convert(x, ir.Uint), math.MaxUint8)
	return l.result(l.c.uints(1), l.sum(l.binary(ir.OpShiftLeft, bytes, l.c.b.Const(l.span, bytes.Type, 0, 8, 16, 24))))
}

// maskedDifferences lowers msad4: it slides four bytes over eight, and sums the differences where the four are not 0.
func (l *lowering) maskedDifferences() operand {
	c := l.c
	reference := l.hold(c.b.Convert(l.unpackBytes(l.once(0, c.uints(1)), ir.Uint), ir.Int))
	searched, sums := l.arg(1, c.uints(2)), l.arg(2, c.uints(4))
	masked := l.hold(l.compare(ir.OpEqual, reference, 0))
	return l.result(c.uints(4), l.binary(ir.OpAdd, sums, l.generate(sums.Type, func(i int) *ir.Expr {
		window := l.part(searched, 0)
		if i > 0 {
			window = l.binary(ir.OpOr,
				l.with(ir.OpShiftRight, window, 8*i), l.with(ir.OpShiftLeft, l.part(searched, 1), 32-8*i))
		}
		difference := l.binary(ir.OpSub, reference, c.b.Convert(l.unpackBytes(window, ir.Uint), ir.Int))
		counted := l.choose(masked, l.constant(reference.Type, 0), l.apply(spv.GLSLSAbs, difference))
		return c.b.Convert(l.sum(counted), ir.Uint)
	})))
}

// addWithCarry lowers AddUint64, which takes each pair of components as one integer.
func (l *lowering) addWithCarry() operand {
	t := l.c.withScalar(l.commonVector(builtin.Integers, 2), scalarUint)
	if t.leaves%2 != 0 {
		return l.mismatch(0, "a uint2 or a uint4")
	}
	x := l.arg(0, t)
	total := l.hold(l.binary(ir.OpAdd, x, l.once(1, t)))
	return l.result(t, l.generate(t.ir, func(i int) *ir.Expr {
		if i%2 == 0 {
			return l.part(total, i)
		}
		carry := l.c.b.Operation(l.span, ir.OpLess, ir.Bool.Type(), l.part(total, i-1), l.part(x, i-1))
		return l.binary(ir.OpAdd, l.part(total, i), l.c.b.Convert(carry, ir.Uint))
	}))
}
