package slab

import "reflect"

// Chunks start small, because touching fresh memory costs more than compiling a small shader does.
const (
	firstChunk   = 8
	largestChunk = 1024
	mostKept     = 1 << 16 // values, in all the chunks that Reset keeps
)

// store keeps the chunks of a slab. It works by reflection, on a pointer to the slab's current chunk, because a copy of
// this code for each of a hundred types would cost every process more to page in than it saves any.
type store struct {
	used  int   // values of the current chunk
	taken *link // the current chunk, and then those that came before it
	spare *link
}

type link struct {
	chunk reflect.Value
	next  *link
}

// grow moves on to the next spare chunk, or replaces that if it is too small.
func (s *store) grow(pointer any, atLeast int) {
	current, l := reflect.ValueOf(pointer).Elem(), s.spare
	if l != nil {
		s.spare = l.next
	}
	if l == nil || l.chunk.Len() < atLeast {
		size := max(firstChunk, min(2*current.Len(), largestChunk), atLeast)
		l = &link{chunk: reflect.MakeSlice(current.Type(), size, size)}
	}
	current.Set(l.chunk)
	s.used, s.taken, l.next = 0, l, s.taken
}

// reset zeroes what has been used, and makes every chunk spare but the current one.
func (s *store) reset(pointer any) {
	current := reflect.ValueOf(pointer).Elem()
	if Poison != nil {
		for l := s.taken; l != nil; l = l.next {
			Poison(l.chunk)
		}
		s.forget(current)
		return
	}
	size := current.Len()
	current.SetLen(s.used)
	current.Clear()
	current.SetLen(size)
	end := &s.taken.next
	for ; *end != nil; end = &(*end).next {
		size += (*end).chunk.Len()
		(*end).chunk.Clear()
	}
	*end = s.spare
	s.used, s.spare, s.taken.next = 0, s.taken.next, nil
	if size > mostKept {
		s.forget(current)
	}
}

func (s *store) forget(current reflect.Value) {
	current.SetZero()
	*s = store{}
}
