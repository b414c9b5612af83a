package glaze

import (
	"context"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/source"
)

func checkHLSL(ctx context.Context, stream *preprocess.Stream, o *Options, list *diag.List) *ir.Unit {
	list.Errorf(source.Span{}, diag.Unsupported, "the HLSL checker is not wired in")
	return nil
}
