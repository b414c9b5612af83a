package codegen

import (
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/slab"
)

// scratch is the memory that no module refers to, and that the next one can therefore use again.
type scratch struct {
	steps   slab.Of[step]
	places  slab.Of[place]
	updates slab.Of[update]

	variables map[*ir.Variable]*place // for a local, its place in the latest instance of its function
	bound     map[*ir.Variable]id
}

var spareScratch slab.Pool[scratch, *scratch]

func (s *scratch) Reset() {
	slab.Reset(&s.steps, &s.places, &s.updates)
	s.variables, s.bound = emptied(s.variables), emptied(s.bound)
}

// emptied gives up a large map, since clearing it would cost every later shader as much as this one.
func emptied[V any](m map[*ir.Variable]V) map[*ir.Variable]V {
	const largestKept = 1024
	if len(m) > largestKept {
		return nil
	}
	clear(m)
	return m
}
