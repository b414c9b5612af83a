// Package slab hands out many small values from a few large allocations.
//
// Nothing is freed on its own: a chunk lives for as long as any value in it is referred to.
package slab

// Chunks start small, because touching fresh memory costs more than compiling a small shader does.
const (
	firstChunk   = 8
	largestChunk = 1024
)

// Of allocates values of type T. The zero value is ready to use. It is not safe for concurrent use.
type Of[T any] struct {
	chunk []T
	used  int
}

// New returns a pointer to a zero T.
func (s *Of[T]) New() *T {
	if s.used == len(s.chunk) {
		s.grow(1)
	}
	s.used++
	return &s.chunk[s.used-1]
}

// Put returns a pointer to a copy of value.
func (s *Of[T]) Put(value T) *T {
	p := s.New()
	*p = value
	return p
}

// Make returns n zero values, or nil if n is 0. The slice has no spare capacity, so appending to it is safe.
func (s *Of[T]) Make(n int) []T {
	switch {
	case n == 0:
		return nil
	case n > len(s.chunk)-s.used && n > largestChunk/4:
		return make([]T, n)
	case n > len(s.chunk)-s.used:
		s.grow(n)
	}
	s.used += n
	return s.chunk[s.used-n : s.used : s.used]
}

// Copy returns a copy of values, as Make would allocate it.
func (s *Of[T]) Copy(values ...T) []T {
	list := s.Make(len(values))
	copy(list, values)
	return list
}

func (s *Of[T]) grow(atLeast int) {
	s.chunk = make([]T, max(firstChunk, min(2*len(s.chunk), largestChunk), atLeast))
	s.used = 0
}
