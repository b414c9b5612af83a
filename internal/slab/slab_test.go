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

func TestResetReusesMemoryAndZeroesIt(t *testing.T) {
	var s Of[int]
	use := func() {
		s.Reset()
		for range 500 {
			if p, list := s.New(), s.Make(3); *p != 0 || list[2] != 0 {
				t.Fatal("a value is not zero")
			} else {
				*p, list[2] = 1, 1
			}
		}
	}
	use()
	if allocations := testing.AllocsPerRun(3, use); allocations != 0 {
		t.Errorf("a settled slab made %v allocations", allocations)
	}
}

func TestResetKeepsOnlySoMuch(t *testing.T) {
	var s Of[int]
	for _, count := range []int{mostKept / 2, 2 * mostKept} {
		for range count {
			s.New()
		}
		s.Reset()
		if kept := s.store.spare != nil; kept != (count < mostKept) {
			t.Errorf("after %d values, chunks kept = %v", count, kept)
		}
	}
}
