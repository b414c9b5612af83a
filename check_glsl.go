package glaze

import (
	"context"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/source"
)

func checkGLSL(
	ctx context.Context, stream *preprocess.Stream, o *Options, limits *feature.Limits, list *diag.List,
) *ir.Unit {
	syntax.Parse(ctx, stream, list)
	list.Errorf(source.Span{}, diag.Unsupported, "the GLSL checker is not wired in")
	return nil
}
