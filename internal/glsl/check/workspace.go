package check

import "github.com/glaze/glaze/internal/slab"

// workspace is the memory that nothing in the checked unit refers to, and that the next unit can therefore use again.
type workspace struct {
	symbols     slab.Of[symbol]
	nameEntries slab.Of[nameEntry]
	layoutArgs  slab.Of[layoutArg]
}

var spareWorkspaces slab.Pool[workspace, *workspace]

func (s *workspace) Reset() { slab.Reset(&s.symbols, &s.nameEntries, &s.layoutArgs) }
