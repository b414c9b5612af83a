package sorting

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestStableAgreesWithSlices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	byKey := func(a, b [2]int) int { return a[0] - b[0] }
	for length := range 100 {
		list := make([][2]int, length)
		for i := range list {
			list[i] = [2]int{random.IntN(8), i}
		}
		want := slices.SortedStableFunc(slices.Values(list), byKey)
		if Stable(list, byKey); !slices.Equal(list, want) {
			t.Errorf("got %v, want %v", list, want)
		}
	}
}
