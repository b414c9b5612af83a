package slab

import "reflect"

// Chunks start small, because touching fresh memory costs more than compiling a small shader does. They soon settle on
// a size that all slabs share, since the runtime gives each size pages of its own. It adds a word to each chunk.
const (
	firstChunk  = 4         // values
	smallChunk  = 2<<10 - 8 // bytes
	largeChunk  = 16<<10 - 8
	smallChunks = 24      // how many come before the large ones
	mostKept    = 1 << 16 // values, in all the chunks that Reset keeps
)

// store keeps the chunks of a slab. It works by reflection, on a pointer to the slab's current chunk, because a copy of
// this code for each of a hundred types would cost every process more to page in than it saves any.
type store struct {
	used    int // values of the current chunk
	made    int // chunks
	current *link
	full    *link // the chunks that came before it, the latest first
	spare   *link
}

type link struct {
	chunk reflect.Value
	next  *link
}

// grow moves on to the next spare chunk, or replaces that if it is too small.
func (s *store) grow(pointer any, atLeast int) {
	chunk, next := reflect.ValueOf(pointer).Elem(), s.spare
	if next != nil {
		s.spare = next.next
	}
	if next == nil || next.chunk.Len() < atLeast {
		each := int(chunk.Type().Elem().Size())
		size := max(firstChunk, min(2*chunk.Len(), smallChunk/each), atLeast)
		if s.made++; s.made > smallChunks {
			size = max(size, largeChunk/each)
		}
		next = &link{chunk: reflect.MakeSlice(chunk.Type(), size, size)}
	}
	if s.used > 0 {
		s.current.next, s.full = s.full, s.current
	}
	chunk.Set(next.chunk)
	s.used, s.current = 0, next
}

// reset zeroes the full chunks and makes them spare, unless they are too large to keep.
func (s *store) reset(pointer any) {
	size, end := s.current.chunk.Len(), &s.full
	for ; *end != nil; end = &(*end).next {
		size += (*end).chunk.Len()
		(*end).chunk.Clear()
	}
	if Poison != nil {
		s.current.next = s.full
		for l := s.current; l != nil; l = l.next {
			Poison(l.chunk)
		}
	}
	*end = s.spare
	s.full, s.spare = nil, s.full
	if size > mostKept || Poison != nil {
		reflect.ValueOf(pointer).Elem().SetZero()
		*s = store{}
	}
}
