package glaze

import (
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/backend"
	"github.com/glaze/glaze/internal/codegen"
	"github.com/glaze/glaze/internal/iomap"
	"github.com/glaze/glaze/internal/link"
	"github.com/glaze/glaze/internal/opt"
)

// The options of each step, in the terms of the package that carries it out.

// mapOptions returns the options that concern slots.
func (o *LinkOptions) mapOptions() *iomap.Options {
	options := &iomap.Options{
		AutoBindings: o.AutoBindings, AutoLocations: o.AutoLocations, SeparateStages: o.SeparateStages,
		HLSLRegisters: o.HLSLRegisters, BindingsPerKind: o.BindingsPerKind,
		UniformBase: o.UniformBase, UniformLocations: o.UniformLocations,
	}
	for _, s := range o.Shifts {
		shift := iomap.Shift{Stages: stageSet(s.Stage), Kind: iomap.Kind(s.Kind), Base: s.Base, Sets: s.Sets}
		options.Shifts = append(options.Shifts, shift)
	}
	for _, r := range o.Registers {
		register := iomap.Register{Stages: stageSet(r.Stage), Name: r.Name, Set: r.Set, Binding: r.Binding}
		options.Registers = append(options.Registers, register)
	}
	for stage := Stage(0); stage <= Callable; stage++ {
		if set, ok := o.DefaultSets[stage]; ok {
			options.DefaultSets = append(options.DefaultSets, iomap.DefaultSet{Stages: stageSet(stage), Set: set})
		}
	}
	if o.Resolver != nil {
		options.Resolver = &resolverAdapter{o.Resolver, make(map[*iomap.Variable]*Variable)}
	}
	return options
}

// stageSet takes the zero Stage to mean every stage.
func stageSet(stage Stage) iomap.Stages {
	if stage == 0 {
		return iomap.AllStages
	}
	return 1 << stage.internal()
}

// internal returns the options of the linker. The entry point's name and the limits are those of the first shader.
func (o *LinkOptions) internal(first *Shader) *link.Options {
	return &link.Options{
		EntryName:           first.entryName,
		KeepUncalled:        o.KeepUncalled,
		Library:             o.Library,
		RemoveUnusedOutputs: o.RemoveUnusedOutputs,
		ValidateIO:          o.ValidateIO,
		SeparateStages:      o.SeparateStages,
		MatchBySlots:        o.MatchBySlots,
		ManyDistances:       first.asDXC,
		Limits:              first.limits,
	}
}

var debugLevels = [...]codegen.DebugLevel{
	DebugNames: codegen.DebugNames, DebugNone: codegen.DebugNone, DebugLines: codegen.DebugLines,
	DebugFull: codegen.DebugFull, DebugFullWithSource: codegen.DebugFullWithSource,
}

func (o *Options) backend(asDXC bool) *backend.Options {
	level := o.SPIRV.Optimization
	if asDXC && level == Legalize {
		level = OptimizeSpeed
	}
	return &backend.Options{
		Options: codegen.Options{
			Debug:             debugLevels[o.SPIRV.Debug],
			MapPath:           o.SPIRV.mapPath,
			NaNClamp:          o.SPIRV.NaNClamp,
			InvertY:           o.SPIRV.InvertY,
			DiscardTerminates: o.SPIRV.DiscardTerminates,
			HLSLFunctionality: o.SPIRV.HLSLFunctionality,
		},
		Passes:     opt.Options{Size: level == OptimizeSize, KeepBindings: o.SPIRV.KeepBindings || level == NoOptimization},
		Illegal:    level == NoOptimization && o.LenientClient && !asDXC,
		Extensions: o.SPIRV.Extensions,
		Universal:  o.isUniversal(),
		Optimize:   level == OptimizeSpeed || level == OptimizeSize,
	}
}

func (o *SPIRVOptions) mapPath(path string) string {
	for _, prefix := range slices.Backward(o.PathPrefixes) {
		if rest, ok := strings.CutPrefix(path, prefix.Old); ok {
			return prefix.New + rest
		}
	}
	return path
}

func (o *Options) isUniversal() bool { return o.HLSL.DXC != nil && o.HLSL.DXC.Universal }
