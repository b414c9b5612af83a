// Package sorting sorts with one copy of the algorithm. Package slices makes another of 10 KiB for each type of
// element, which lies among the code that every compilation pages in.
package sorting

import "slices"

// Stable is [slices.SortStableFunc]. It allocates only if the list is out of order.
func Stable[T any](list []T, compare func(a, b T) int) {
	if slices.IsSortedFunc(list, compare) {
		return
	}
	before := slices.Clone(list)
	for to, from := range permutation(len(list), func(i, j int) int { return compare(before[i], before[j]) }) {
		list[to] = before[from]
	}
}

func permutation(length int, compare func(i, j int) int) []int {
	indexes := make([]int, length)
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortStableFunc(indexes, compare)
	return indexes
}
