// Package elementary has the transcendental functions that constant folding uses. Unlike those of package math, they
// give the same bits on every processor, so that a shader compiles to the same module everywhere.
//
// They are built only from operations that IEEE 754 defines exactly. Go may fuse a product with a sum unless the
// product is converted, so every such pair here is an explicit [math.FMA] or has an explicit conversion.
// Results are within a few units in the last place of a float64, and shaders use them at 32 bits at most.
package elementary

import "math"

// What the nearest float64 lacks of each constant.
const (
	halfPiRest = math.Pi/2 - 0x1.921fb54442d18p0
	ln2Rest    = math.Ln2 - 0x1.62e42fefa39efp-1
)

// Sin returns the sine of x.
func Sin(x float64) float64 { return sine(x, 0) }

// Cos returns the cosine of x.
func Cos(x float64) float64 { return sine(x, 1) }

// Tan returns the tangent of x.
func Tan(x float64) float64 { return Sin(x) / Cos(x) }

// sine returns the sine of x plus some quarter turns.
func sine(x float64, quarters int64) float64 {
	if !(math.Abs(x) < 1<<50) {
		if x = math.Mod(x, 2*math.Pi); math.IsNaN(x) {
			return x
		}
	}
	if k := math.RoundToEven(x * (2 / math.Pi)); k != 0 {
		x = math.FMA(-k, halfPiRest, math.FMA(-k, math.Pi/2, x))
		quarters += int64(k)
	}
	odd := int(quarters & 1)
	sum := 1.0
	for n := 21 - odd; n > 1; n -= 2 {
		sum = math.FMA(-x*x/float64(n*(n-1)), sum, 1)
	}
	if odd == 0 {
		sum *= x
	}
	if quarters&2 != 0 {
		return -sum
	}
	return sum
}

// Atan returns the arc tangent of x.
func Atan(x float64) float64 {
	if math.Abs(x) > 1 {
		return math.Copysign(math.Pi/2, x) - Atan(1/x)
	}
	x /= 1 + math.Sqrt(math.FMA(x, x, 1)) // halves the angle, so that the series converges quickly
	return float64(2 * oddSeries(x, -x*x))
}

// oddSeries returns x(1 + q/3 + q²/5 + ...), for a q of at most 0.18 in magnitude.
func oddSeries(x, q float64) float64 {
	sum := 0.0
	for n := 45.0; n > 0; n -= 2 {
		sum = math.FMA(sum, q, 1/n)
	}
	return float64(x * sum)
}

// Atan2 returns the angle of the point (x, y).
func Atan2(y, x float64) float64 {
	slope := y / x
	switch {
	case y == 0 && x == 0:
		slope = y
	case math.IsInf(y, 0) && math.IsInf(x, 0):
		slope = math.Copysign(1, y) / math.Copysign(1, x)
	}
	if math.Signbit(x) {
		return math.Copysign(math.Pi-math.Abs(Atan(slope)), y)
	}
	return Atan(slope)
}

// Asin returns the arc sine of x.
func Asin(x float64) float64 { return Atan2(x, math.Sqrt(math.FMA(-x, x, 1))) }

// Acos returns the arc cosine of x.
func Acos(x float64) float64 { return Atan2(math.Sqrt(math.FMA(-x, x, 1)), x) }

// Exp returns e to the power x.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	x = min(max(x, -800), 800)
	k := math.RoundToEven(x * math.Log2E)
	return math.Ldexp(1+smallExpm1(math.FMA(-k, ln2Rest, math.FMA(-k, math.Ln2, x))), int(k))
}

// Exp2 returns 2 to the power x.
func Exp2(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	x = min(max(x, -1200), 1200)
	k := math.RoundToEven(x)
	return math.Ldexp(1+smallExpm1((x-k)*math.Ln2), int(k))
}

// smallExpm1 returns Exp(x) - 1 for an x of at most 1 in magnitude.
func smallExpm1(x float64) float64 {
	sum := 1.0
	for n := 20.0; n > 1; n-- {
		sum = math.FMA(x/n, sum, 1)
	}
	return float64(x * sum)
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	exponent, rest := splitLog(x)
	return math.FMA(exponent, math.Ln2, rest)
}

// Log2 returns the binary logarithm of x.
func Log2(x float64) float64 {
	exponent, rest := splitLog(x)
	return math.FMA(rest, math.Log2E, exponent)
}

// splitLog returns the power of two that is nearest to x, and the natural logarithm of the factor that is left.
func splitLog(x float64) (exponent, rest float64) {
	switch {
	case x == 0:
		return 0, math.Inf(-1)
	case x < 0:
		return 0, math.NaN()
	case math.IsInf(x, 1):
		return 0, x
	}
	fraction, power := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, power = math.Ldexp(fraction, 1), power-1
	}
	s := (fraction - 1) / (fraction + 1)
	return float64(power), 2 * oddSeries(s, s*s)
}

// Pow returns x to the power y. A negative x needs a whole y, as in C.
func Pow(x, y float64) float64 {
	switch {
	case y == 0 || x == 1:
		return 1
	case math.Signbit(x) && y == math.Trunc(y):
		if math.Abs(math.Mod(y, 2)) == 1 {
			return -Pow(-x, y)
		}
		return Pow(-x, y)
	case y > 0 && y <= 64 && y == math.Trunc(y): // exact wherever the result can be
		product := 1.0
		for range int(y) {
			product *= x
		}
		return product
	}
	return Exp2(float64(y * Log2(x)))
}

// Sinh returns the hyperbolic sine of x.
func Sinh(x float64) float64 {
	if math.Abs(x) <= 1 {
		return (smallExpm1(x) - smallExpm1(-x)) / 2
	}
	return (Exp(x) - Exp(-x)) / 2
}

// Cosh returns the hyperbolic cosine of x.
func Cosh(x float64) float64 { return (Exp(x) + Exp(-x)) / 2 }

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	if math.Abs(x) > 40 {
		return math.Copysign(1, x)
	}
	return Sinh(x) / Cosh(x)
}

// Asinh returns the inverse hyperbolic sine of x.
func Asinh(x float64) float64 {
	root := math.Sqrt(math.FMA(x, x, 1))
	if math.Abs(x) < 1 {
		return Atanh(x / root)
	}
	return math.Copysign(Log(math.Abs(x)+root), x)
}

// Acosh returns the inverse hyperbolic cosine of x.
func Acosh(x float64) float64 { return Log(x + math.Sqrt(math.FMA(x, x, -1))) }

// Atanh returns the inverse hyperbolic tangent of x.
func Atanh(x float64) float64 {
	if math.Abs(x) < 0.4 {
		return oddSeries(x, x*x)
	}
	return Log((1+x)/(1-x)) / 2
}
