package glaze

import (
	"context"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// linkUnits links the units of shaders. The first one's entryName and limits are those of the program.
func linkUnits(ctx context.Context, units []*ir.Unit, first *Shader, o *LinkOptions, list *diag.List) []*ir.Program {
	list.Errorf(source.Span{}, diag.Unsupported, "the linker is not wired in")
	return nil
}
