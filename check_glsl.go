package glaze

import (
	"context"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/check"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/link"
	"github.com/glaze/glaze/internal/preprocess"
)

func checkGLSL(
	ctx context.Context, stream *preprocess.Stream, o *Options, limits *feature.Limits, list *diag.List,
) *ir.Unit {
	unit := check.Check(ctx, syntax.Parse(ctx, stream, list), &check.Options{
		EntryPoint:      o.SourceEntryPoint,
		Limits:          limits,
		AutoLocations:   o.Link.AutoLocations || o.Link.Resolver != nil,
		AutoBindings:    o.Link.AutoBindings || o.Link.Resolver != nil,
		HLSLOffsets:     o.HLSLOffsets,
		SampledTextures: o.SampledTextures,
		LargeBindings:   o.LargeBindings,
		RelaxedErrors:   o.GLSL.RelaxedErrors,
	}, list)
	link.CheckUnit(unit, limits, list)
	return unit
}
