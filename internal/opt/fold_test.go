package opt

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvmod"
)

func TestRoundingAgreesWithGo(t *testing.T) {
	single := spvmod.New(spv.Version10).FloatType(32)
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		// Few bits below the last place, so that ties are common.
		value := math.Ldexp(float64(random.Int64N(1<<27)-1<<26), random.IntN(220)-120)
		want := float32(value)
		bits, ok := floatBits(value, single)
		if back, _ := (number{single, bits}).float(); !ok || uint32(bits) != math.Float32bits(want) || back != float64(want) {
			t.Fatalf("%g gives %#x, %t", value, bits, ok)
		}
	}
}

func TestHalfRange(t *testing.T) {
	half := spvmod.New(spv.Version10).FloatType(16)
	const refused = math.MaxUint64
	for value, want := range map[float64]uint64{
		1: 0x3c00, -2047.9: 0xe800, 65519: 0x7bff, 65520: refused, 0x1p-14: 0x0400, 0x1p-15: refused,
	} {
		if bits, ok := floatBits(value, half); ok != (want != refused) || ok && bits != want {
			t.Errorf("%g gives %#x, %t", value, bits, ok)
		}
	}
}

func TestIntegerFolding(t *testing.T) {
	m := spvmod.New(spv.Version10)
	o, short := newOptimizer(t.Context(), m, Options{}), m.IntType(16, true)
	for _, test := range []struct {
		op         spv.Op
		x, y, want int16
	}{
		{spv.OpIMul, 300, 300, 24464}, {spv.OpSDiv, -7, 2, -3}, {spv.OpUDiv, -2, 2, 32767},
		{spv.OpSRem, -7, 3, -1}, {spv.OpSMod, -7, 3, 2}, {spv.OpSMod, 7, -3, -2},
		{spv.OpShiftRightArithmetic, -8, 1, -4}, {spv.OpShiftRightLogical, -8, 13, 7},
	} {
		got, ok := o.evaluate(m.NewInst(test.op, short), [maxFoldedArgs]number{
			{short, uint64(uint16(test.x))}, {short, uint64(uint16(test.y))},
		})
		if !ok || got.signed() != int64(test.want) {
			t.Errorf("%s %d %d gives %d, %t", test.op, test.x, test.y, got.signed(), ok)
		}
	}
}
