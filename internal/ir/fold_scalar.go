package ir

import (
	"cmp"
	"math"
)

// mask returns as many one bits as s is wide.
func (s Scalar) mask() uint64 { return math.MaxUint64 >> (64 - s.Bits()) }

// largest returns the greatest value of the integer type s.
func (s Scalar) largest() Component {
	if s.IsSigned() {
		return Component(s.mask() >> 1)
	}
	return Component(s.mask())
}

func compare(op Op, s Scalar, x, y Component) bool {
	switch {
	case s.IsFloat():
		return compareNumbers(op, x.Float(), y.Float())
	case s.IsSigned():
		return compareNumbers(op, x.Int(), y.Int())
	}
	return compareNumbers(op, x, y)
}

func compareNumbers[N cmp.Ordered](op Op, x, y N) bool {
	switch op {
	case OpEqual:
		return x == y
	case OpNotEqual:
		return x != y
	case OpLess:
		return x < y
	case OpLessEqual:
		return x <= y
	case OpGreater:
		return x > y
	}
	return x >= y
}

func arithmetic(op Op, s Scalar, x, y Component) Component {
	if s.IsFloat() {
		return FloatComponent(s, floatArithmetic(op, x.Float(), y.Float()))
	}
	count := uint64(y) % uint64(max(s.Bits(), 32))
	switch op {
	case OpAdd:
		x += y
	case OpSub:
		x -= y
	case OpMul:
		x *= y
	case OpDiv, OpMod, OpRem:
		x = divide(op, s, x, y)
	case OpShiftLeft:
		x <<= count
	case OpShiftRight:
		if s.IsSigned() {
			return Component(x.Int() >> count)
		}
		x >>= count
	case OpAnd:
		x &= y
	case OpOr:
		x |= y
	case OpXor:
		x ^= y
	}
	return IntComponent(s, x.Int())
}

// divide gives an integer quotient or remainder. GLSL leaves the remainder of negative operands undefined.
func divide(op Op, s Scalar, x, y Component) Component {
	switch {
	case y == 0 && op == OpDiv:
		return s.largest()
	case y == 0:
		return x
	case s.IsSigned() && op == OpDiv:
		return Component(x.Int() / y.Int())
	case s.IsSigned():
		return Component(x.Int() % y.Int())
	case op == OpDiv:
		return x / y
	}
	return x % y
}

// floatArithmetic works at 64 bits. That is so much wider than any other type that rounding once more is harmless.
func floatArithmetic(op Op, x, y float64) float64 {
	switch op {
	case OpAdd:
		return x + y
	case OpSub:
		return x - y
	case OpMul:
		return x * y
	case OpDiv:
		return x / y
	case OpMod:
		return x - float64(y*math.Floor(x/y))
	}
	return math.Mod(x, y)
}

func convert(c Component, from, to Scalar) Component {
	switch {
	case to == Bool:
		return BoolComponent(compare(OpNotEqual, from, c, 0))
	case from.IsFloat() && to.IsFloat():
		return FloatComponent(to, c.Float())
	case from.IsFloat():
		return truncate(c.Float(), to)
	case !to.IsFloat():
		return IntComponent(to, c.Int())
	case to == Float && from.IsSigned(): // straight to 32 bits, since a 64-bit integer would be rounded twice
		return FloatComponent(to, float64(float32(c.Int())))
	case to == Float:
		return FloatComponent(to, float64(float32(c)))
	case from.IsSigned():
		return FloatComponent(to, float64(c.Int()))
	}
	return FloatComponent(to, float64(c))
}

// truncate converts x to an integer. Go, like the shading languages, leaves that undefined if x is out of range.
func truncate(x float64, s Scalar) Component {
	switch {
	case s == Uint64 && x >= 1<<63 && x < 1<<64:
		return Component(x)
	case s == Int && !(math.Abs(x) < 1<<31):
		return IntComponent(s, math.MinInt32)
	case !(math.Abs(x) < 1<<63):
		return IntComponent(s, math.MinInt64)
	}
	return IntComponent(s, int64(x))
}
