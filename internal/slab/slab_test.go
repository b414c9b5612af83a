package slab

import "testing"

func TestValuesAreDistinctAndStable(t *testing.T) {
	var s Of[int]
	var singles []*int
	var lists [][]int
	for i := range 600 {
		singles = append(singles, s.Put(i))
		list := s.Make(i)
		for j := range list {
			list[j] = i
		}
		lists = append(lists, list)
	}
	for i, list := range lists {
		if *singles[i] != i || len(list) != i || cap(list) != i {
			t.Fatalf("round %d: value %d, length %d, capacity %d", i, *singles[i], len(list), cap(list))
		}
		for _, value := range list {
			if value != i {
				t.Fatalf("list %d was overwritten with %d", i, value)
			}
		}
	}
}
