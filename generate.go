package glaze

import (
	"context"
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/codegen"
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

var debugLevels = [...]codegen.DebugLevel{
	DebugNames: codegen.DebugNames, DebugNone: codegen.DebugNone, DebugLines: codegen.DebugLines,
	DebugFull: codegen.DebugFull, DebugFullWithSource: codegen.DebugFullWithSource,
}

// generate returns the words of a stage's module, or nil if it has reported an error or ctx is done.
func generate(ctx context.Context, stage *ir.Program, o *SPIRVOptions, list *diag.List) []uint32 {
	module := codegen.Generate(ctx, stage, &codegen.Options{
		Debug:             debugLevels[o.Debug],
		MapPath:           o.mapPath,
		NaNClamp:          o.NaNClamp,
		InvertY:           o.InvertY,
		NoStorageFormat:   o.NoStorageFormat,
		DiscardTerminates: o.DiscardTerminates,
		HLSLFunctionality: o.HLSLFunctionality,
	}, list)
	if module == nil || ctx.Err() != nil {
		return nil
	}
	words, err := module.Words()
	if err != nil {
		list.Errorf(source.Span{}, diag.LimitExceeded, "%v", err)
	}
	return words
}

func (o *SPIRVOptions) mapPath(path string) string {
	for _, prefix := range slices.Backward(o.PathPrefixes) {
		if rest, ok := strings.CutPrefix(path, prefix.Old); ok {
			return prefix.New + rest
		}
	}
	return path
}
