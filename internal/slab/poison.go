package slab

import "reflect"

// Poison is nil except in tests, where it overwrites the elements of a slice with nonsense. Memory that is taken back
// is then poisoned at once and never used again, so that whatever still points into it goes wrong every time.
var Poison func(slice reflect.Value)

// Discard says that nothing may read the values of a list again, although its memory will be reused.
func Discard[T any](list []T) {
	if Poison != nil {
		Poison(reflect.ValueOf(list))
	}
}
