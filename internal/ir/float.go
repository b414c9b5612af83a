package ir

// round returns the number of the floating-point type s that is nearest to x.
func (s Scalar) round(x float64) float64 {
	if s == Double {
		return x
	}
	return float64(float32(x))
}
