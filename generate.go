package glaze

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/codegen"
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/opt"
	"github.com/glaze/glaze/internal/spvmod"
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
		DiscardTerminates: o.DiscardTerminates,
		HLSLFunctionality: o.HLSLFunctionality,
	}, list)
	if module == nil || ctx.Err() != nil {
		return nil
	}
	words, err := finish(ctx, module, stage, o.Optimization)
	module.Release()
	if fault, ok := errors.AsType[*spvmod.Error](err); ok {
		// Only the instructions of the first unit have spans.
		list.ErrorIn(stage.Units[0].Map, fault.Span, faultCodes[fault.Cause], "%s", fault.Message)
	}
	return words
}

var faultCodes = [...]diag.Code{
	spvmod.TooLarge: diag.LimitExceeded, spvmod.TooNew: diag.Unavailable, spvmod.Illegal: diag.Unresolved,
}

// finish takes a module from the code generator to its words.
func finish(ctx context.Context, module *spvmod.Module, stage *ir.Program, level Optimization) ([]uint32, error) {
	needsLegalizing := slices.ContainsFunc(stage.Units, func(u *ir.Unit) bool { return u.NeedsLegalizing })
	if needsLegalizing && level != NoOptimization {
		if err := opt.Legalize(ctx, module); err != nil {
			return nil, err
		}
	}
	if level == OptimizeSpeed || level == OptimizeSize {
		if err := opt.Optimize(ctx, module, opt.Options{Size: level == OptimizeSize}); err != nil {
			return nil, err
		}
	}
	return module.Words()
}

func (o *SPIRVOptions) mapPath(path string) string {
	for _, prefix := range slices.Backward(o.PathPrefixes) {
		if rest, ok := strings.CutPrefix(path, prefix.Old); ok {
			return prefix.New + rest
		}
	}
	return path
}
