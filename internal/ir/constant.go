package ir

import (
	"math"
	"slices"
)

// Component is one scalar of a constant. A bool is 0 or 1, an integer is extended to 64 bits according to its sign,
// and a floating-point number is the float64 whose value it has.
type Component uint64

// MaxConstantComponents is the size of the largest constant. A larger value is built at run time.
const MaxConstantComponents = 1 << 20

// BoolComponent returns the component for a bool.
func BoolComponent(b bool) Component {
	if b {
		return 1
	}
	return 0
}

// IntComponent returns the component for n, wrapped to the width of the integer type s.
func IntComponent(s Scalar, n int64) Component {
	spare := 64 - s.Bits()
	if s.IsSigned() {
		return Component(n << spare >> spare)
	}
	return Component(uint64(n) << spare >> spare)
}

// FloatComponent returns the component for x, rounded to the floating-point type s.
func FloatComponent(s Scalar, x float64) Component { return Component(math.Float64bits(s.round(x))) }

// Bool returns the value of a bool.
func (c Component) Bool() bool { return c != 0 }

// Int returns the value of an integer.
func (c Component) Int() int64 { return int64(c) }

// Float returns the value of a floating-point number.
func (c Component) Float() float64 { return math.Float64frombits(uint64(c)) }

// SameConstant reports whether two constants, specialisation constants or operands of open types have the same value
// whatever the host does. Integers that differ only in type count as the same.
func SameConstant(x, y *Expr) bool {
	for x != y {
		if x.Op != y.Op || x.Var != y.Var || x.Index != y.Index || x.Swizzle != y.Swizzle || len(x.Args) != len(y.Args) {
			return false
		}
		if !slices.Equal(x.Value, y.Value) || !x.Type.Equal(y.Type) && (!x.Type.IsIntegerScalar() || x.Op != OpConst) {
			return false
		}
		if len(x.Args) == 0 {
			break
		}
		if !slices.EqualFunc(x.Args[1:], y.Args[1:], SameConstant) {
			return false
		}
		x, y = x.Args[0], y.Args[0]
	}
	return true
}
