package ir

import "math"

// floatFormat describes a binary floating-point encoding that is narrower than a float32's.
type floatFormat struct {
	exponentBits, fractionBits int
	largest                    float64
	// Formats that lack infinities, or NaNs, use those codes for ordinary numbers.
	hasInfinity, hasNaN bool
}

var floatFormats = [ScalarCount]floatFormat{
	Float16:   {5, 10, 65504, true, true},
	BFloat16:  {8, 7, 0x1.fep127, true, true},
	FloatE5M2: {5, 2, 57344, true, true},
	FloatE4M3: {4, 3, 448, false, true},
	FloatE3M2: {3, 2, 28, false, false},
	FloatE2M3: {2, 3, 7.5, false, false},
	FloatE2M1: {2, 1, 6, false, false},
}

const (
	scaleBias      = 127 // of FloatUE8M0, which is an exponent alone
	fixedPointUnit = 64  // of FloatMXInt8, which is a signed byte with six bits of fraction
)

// round returns the number of the floating-point type s that is nearest to x, with ties to even.
// Every NaN becomes the same one, since processors differ in the NaNs that they make.
func (s Scalar) round(x float64) float64 {
	switch {
	case math.IsNaN(x):
		if s == FloatMXInt8 || floatFormats[s].largest != 0 && !floatFormats[s].hasNaN {
			return 0
		}
		return math.Float64frombits(0x7ff8 << 48)
	case s == Double:
		return x
	case s == Float:
		if math.Abs(x) >= 0x1.ffffffp127 { // Go leaves the conversion of such a number undefined
			return math.Copysign(math.Inf(1), x)
		}
		return float64(float32(x))
	case s == FloatUE8M0:
		fraction, exponent := math.Frexp(min(max(math.Abs(x), 0x1p-127), 0x1p127))
		return math.Ldexp(math.RoundToEven(2*fraction), exponent-1)
	case s == FloatMXInt8:
		return min(max(math.RoundToEven(x*fixedPointUnit), math.MinInt8), math.MaxInt8) / fixedPointUnit
	}
	return floatFormats[s].round(x)
}

func (f *floatFormat) bias() int { return 1<<(f.exponentBits-1) - 1 }

// exponent returns the power of two of x's leading bit, or that of the smallest normal number if it is greater.
func (f *floatFormat) exponent(x float64) int {
	_, exponent := math.Frexp(x)
	if x == 0 {
		return 1 - f.bias()
	}
	return max(exponent-1, 1-f.bias())
}

func (f *floatFormat) round(x float64) float64 {
	shift := f.fractionBits - f.exponent(x)
	rounded := math.Ldexp(math.RoundToEven(math.Ldexp(x, shift)), -shift)
	switch {
	case math.Abs(rounded) <= f.largest:
		return rounded
	case f.hasInfinity:
		return math.Copysign(math.Inf(1), x)
	}
	return math.Copysign(f.largest, x)
}

func (f *floatFormat) encode(x float64) uint64 {
	sign := math.Float64bits(x) >> 63 << (f.exponentBits + f.fractionBits)
	topExponent := uint64(1<<f.exponentBits-1) << f.fractionBits
	switch {
	case math.IsNaN(x) && f.hasInfinity:
		return topExponent | 1<<(f.fractionBits-1)
	case math.IsNaN(x):
		return topExponent | (1<<f.fractionBits - 1)
	case math.IsInf(x, 0):
		return sign | topExponent
	}
	// The leading bit of a normal number carries into the exponent field.
	exponent := f.exponent(x)
	significand := uint64(math.Ldexp(math.Abs(x), f.fractionBits-exponent))
	return sign | (uint64(exponent+f.bias()-1)<<f.fractionBits + significand)
}

func (f *floatFormat) decode(bits uint64) float64 {
	topExponent, topFraction := 1<<f.exponentBits-1, 1<<f.fractionBits-1
	exponent, fraction := int(bits>>f.fractionBits)&topExponent, int(bits)&topFraction
	var x float64
	switch {
	case exponent == topExponent && f.hasInfinity && fraction == 0:
		x = math.Inf(1)
	case exponent == topExponent && (f.hasInfinity || f.hasNaN && fraction == topFraction):
		return math.NaN()
	case exponent == 0:
		x = math.Ldexp(float64(fraction), 1-f.bias()-f.fractionBits)
	default:
		x = math.Ldexp(float64(fraction|1<<f.fractionBits), exponent-f.bias()-f.fractionBits)
	}
	if bits>>(f.exponentBits+f.fractionBits)&1 != 0 {
		return -x
	}
	return x
}

// Encode returns the bits of a component of type s, as a SPIR-V literal has them: a signed integer is extended by its
// sign, and anything else by zeros.
func (s Scalar) Encode(c Component) uint64 {
	x := c.Float()
	switch {
	case !s.IsFloat() || s == Double:
		return uint64(c)
	case s == Float:
		return uint64(math.Float32bits(float32(x)))
	case s == FloatUE8M0 && math.IsNaN(x):
		return math.MaxUint8
	case s == FloatUE8M0 && x == 0: // the nearest that the type comes to a zero
		return 0
	case s == FloatUE8M0:
		return uint64(math.Ilogb(x) + scaleBias)
	case s == FloatMXInt8:
		return uint64(uint8(int8(x * fixedPointUnit)))
	}
	return floatFormats[s].encode(x)
}

// Decode returns the component of type s that has the low bits of bits. It reports false for a NaN whose payload
// a component cannot keep.
func (s Scalar) Decode(bits uint64) (c Component, exact bool) {
	if !s.IsFloat() {
		return IntComponent(s, int64(bits)), true
	}
	bits &= s.mask()
	var x float64
	switch {
	case s == Double:
		x = math.Float64frombits(bits)
	case s == Float:
		x = float64(math.Float32frombits(uint32(bits)))
	case s == FloatUE8M0 && bits == math.MaxUint8:
		x = math.NaN()
	case s == FloatUE8M0:
		x = math.Ldexp(1, int(bits)-scaleBias)
	case s == FloatMXInt8:
		x = float64(int8(bits)) / fixedPointUnit
	default:
		x = floatFormats[s].decode(bits)
	}
	c = FloatComponent(s, x)
	return c, s.Encode(c) == bits
}
