// Package slab hands out many small values from a few large allocations.
//
// Nothing is freed on its own: a chunk lives for as long as any value in it is referred to, or until a Reset.
package slab

// Of allocates values of type T. The zero value is ready to use. It is not safe for concurrent use.
type Of[T any] struct {
	chunk []T
	store store
}

// New returns a pointer to a zero T.
func (s *Of[T]) New() *T {
	if s.store.used == len(s.chunk) {
		s.store.grow(&s.chunk, 1)
	}
	s.store.used++
	return &s.chunk[s.store.used-1]
}

// Put returns a pointer to a copy of value.
func (s *Of[T]) Put(value T) *T {
	p := s.New()
	*p = value
	return p
}

// Make returns n zero values, or nil if n is 0. The slice has no spare capacity, so appending to it is safe.
func (s *Of[T]) Make(n int) []T {
	if start, end := s.store.used, s.store.used+n; n > 0 && end <= len(s.chunk) {
		s.store.used = end
		return s.chunk[start:end:end]
	}
	return s.makeMore(n)
}

func (s *Of[T]) makeMore(n int) []T {
	if n == 0 {
		return nil
	}
	s.store.grow(&s.chunk, n)
	s.store.used = n
	return s.chunk[:n:n]
}

// Copy returns a copy of values, as Make would allocate it.
func (s *Of[T]) Copy(values ...T) []T {
	list := s.Make(len(values))
	for i := range list { // which is faster than copy for the few that there usually are
		list[i] = values[i]
	}
	return list
}

// Append is like the built-in function, but a list that is full moves to memory of s.
func (s *Of[T]) Append(list []T, value T) []T {
	if len(list) == cap(list) {
		const least = 4
		list = append(s.Make(max(least, 2*len(list)))[:0], list...)
	}
	return append(list, value)
}

// Reset takes back every value that has been handed out, none of which may be used again. Later values reuse the
// memory.
func (s *Of[T]) Reset() {
	if s.store.used > 0 {
		s.reset()
	}
}

func (s *Of[T]) reset() {
	clear(s.chunk[:s.store.used])
	if s.store.used = 0; s.store.full != nil || len(s.chunk) > mostKept || Poison != nil {
		s.store.reset(&s.chunk)
	}
}
