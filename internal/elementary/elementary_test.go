package elementary

import (
	"math"
	"math/rand/v2"
	"testing"
)

func samples() []float64 {
	list := []float64{0, 1, -1, 0.5, 2, -3, 10, 1e-20, 700, math.Inf(1), math.Inf(-1), math.NaN()}
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		list = append(list, math.Ldexp(random.Float64()*2-1, random.IntN(16)-8))
	}
	return list
}

func near(got, want float64) bool {
	return got == want || math.IsNaN(got) && math.IsNaN(want) ||
		!math.IsInf(want, 0) && math.Abs(got-want) <= 1e-12*math.Abs(want)+1e-300
}

func TestAgainstPackageMath(t *testing.T) {
	for name, pair := range map[string][2]func(float64) float64{
		"Sin": {Sin, math.Sin}, "Cos": {Cos, math.Cos}, "Tan": {Tan, math.Tan},
		"Asin": {Asin, math.Asin}, "Acos": {Acos, math.Acos}, "Atan": {Atan, math.Atan},
		"Sinh": {Sinh, math.Sinh}, "Cosh": {Cosh, math.Cosh}, "Tanh": {Tanh, math.Tanh},
		"Asinh": {Asinh, math.Asinh}, "Acosh": {Acosh, math.Acosh}, "Atanh": {Atanh, math.Atanh},
		"Exp": {Exp, math.Exp}, "Exp2": {Exp2, math.Exp2}, "Log": {Log, math.Log}, "Log2": {Log2, math.Log2},
	} {
		for _, x := range samples() {
			if got, want := pair[0](x), pair[1](x); !near(got, want) {
				t.Errorf("%s(%v) = %v, want %v", name, x, got, want)
			}
		}
	}
	for _, x := range samples() {
		for _, y := range samples() {
			if got, want := Pow(x, y), math.Pow(x, y); !near(got, want) && !math.IsInf(x, -1) {
				t.Errorf("Pow(%v, %v) = %v, want %v", x, y, got, want)
			}
			if got, want := Atan2(x, y), math.Atan2(x, y); !near(got, want) {
				t.Errorf("Atan2(%v, %v) = %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestExactCases(t *testing.T) {
	for i, pair := range [][2]float64{
		{Pow(3, 4), 81}, {Pow(2, -3), 0.125}, {Pow(16, 0.5), 4}, {Log2(1024), 10}, {Exp2(-5), 0x1p-5},
		{Log(1), 0}, {Exp(0), 1}, {Cos(0), 1}, {Sin(0), 0}, {Acos(1), 0},
	} {
		if pair[0] != pair[1] {
			t.Errorf("case %d = %v, want exactly %v", i, pair[0], pair[1])
		}
	}
}
