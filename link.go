package glaze

import (
	"context"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/link"
)

// linkUnits links the units of shaders. The first one's entryName and limits are those of the program.
func linkUnits(ctx context.Context, units []*ir.Unit, first *Shader, o *LinkOptions, list *diag.List) []*ir.Program {
	return link.Link(ctx, units, &link.Options{
		EntryName:           first.entryName,
		KeepUncalled:        o.KeepUncalled,
		Library:             o.Library,
		RemoveUnusedOutputs: o.RemoveUnusedOutputs,
		ValidateIO:          o.ValidateIO,
		Limits:              first.limits,
	}, list)
}
