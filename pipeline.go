package glaze

import (
	"context"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/source"
)

const extensionUsed = "ExtensionUsed"

func checkGLSL(ctx context.Context, stream *preprocess.Stream, o *Options, limits *feature.Limits, list *diag.List) *ir.Unit {
	list.Errorf(source.Span{}, diag.Unsupported, "the GLSL checker is not wired in")
	return nil
}

func checkHLSL(ctx context.Context, stream *preprocess.Stream, o *Options, list *diag.List) *ir.Unit {
	list.Errorf(source.Span{}, diag.Unsupported, "the HLSL checker is not wired in")
	return nil
}

func linkUnits(ctx context.Context, units []*ir.Unit, o *Options, list *diag.List) []*ir.Program {
	list.Errorf(source.Span{}, diag.Unsupported, "the linker is not wired in")
	return nil
}

func generate(ctx context.Context, stage *ir.Program, o *SPIRVOptions, list *diag.List) []uint32 {
	list.Errorf(source.Span{}, diag.Unsupported, "the code generator is not wired in")
	return nil
}
