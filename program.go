package glaze

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/glaze/glaze/internal/backend"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/iomap"
	"github.com/glaze/glaze/internal/ir"
)

// Program is one or more stages, each linked from one or more shaders. It never changes, and is safe for
// concurrent use.
type Program struct {
	stages   []*ir.Program // in pipeline order, or the entry points of a library
	shaders  []*Shader
	warnings []Diagnostic
}

// Stages returns the stages of the program in pipeline order. A library has just that of its first entry point,
// which stands for its one module; see [Program.EntryPoints].
func (p *Program) Stages() []Stage {
	stages := make([]Stage, len(p.stages))
	for i, stage := range p.stages {
		stages[i] = publicStage(stage.Dialect.Stage)
	}
	if p.isLibrary() {
		return stages[:1]
	}
	return stages
}

// Warnings returns the warnings of [Compiler.Link].
func (p *Program) Warnings() []Diagnostic { return slices.Clone(p.warnings) }

// Link joins the shaders of each stage, matches the stages with each other, and gives variables their locations and
// bindings. The shaders must have been checked for the same target.
func (c *Compiler) Link(ctx context.Context, shaders []*Shader, o *Options) (_ *Program, err error) {
	defer recoverInternal(&err)
	o = o.orDefault()
	if len(shaders) == 0 {
		return nil, errors.New("no shaders to link")
	}
	list := o.newList()
	program := &Program{shaders: slices.Clone(shaders)}
	if program.stages, err = linkStages(ctx, shaders, o.Link.internal(shaders[0]), list); err != nil {
		return nil, err
	}
	if !list.HasErrors() && ctx.Err() == nil {
		options := o.Link.mapOptions()
		options.Numbered = program.asDXC()
		iomap.Map(program.stages, options, list)
	}
	if program.warnings, err = StepLink.conclude(ctx, list, program.includes(0), o); err != nil {
		return nil, err
	}
	return program, nil
}

// SPIRV generates the module of one stage.
func (p *Program) SPIRV(ctx context.Context, stage Stage, o *Options) (_ *Result, err error) {
	defer recoverInternal(&err)
	o = o.orDefault()
	i := slices.Index(p.Stages(), stage)
	if i < 0 {
		return nil, fmt.Errorf("the program has no %s stage", stage)
	}
	if p.stages[i].Dialect.Target.Client == feature.NoClient {
		return nil, errors.New("shaders that were checked as ValidateOnly have no SPIR-V")
	}

	if o.SPIRV.Debug > DebugFullWithSource || o.SPIRV.Optimization > OptimizeSize {
		return nil, errors.New("unknown level of optimisation or of debug information")
	}

	options := o.backend(p.asDXC())
	stages := p.stages
	if !p.isLibrary() {
		stages = stages[i : i+1]
		// Of stages that pass a position on, only the last inverts it.
		options.InvertY = options.InvertY && (i+1 == len(p.stages) || p.stages[i+1].Dialect.Stage > feature.Geometry)
	}
	list := o.newList()
	list.LenientClient = o.LenientClient // the back end tells Vulkan's rules from SPIR-V's
	result := &Result{Stage: stage, EntryPoints: entryPoints(stages), Includes: p.includes(stage)}
	result.SPIRV = backend.Generate(ctx, stages, options, list)
	if result.Warnings, err = StepSPIRV.conclude(ctx, list, result.Includes, o); err != nil {
		return nil, err
	}
	return result, nil
}

func (p *Program) asDXC() bool { return p.shaders[0].asDXC }

// includes names, once each, the files that the shaders of a stage include. The zero Stage stands for all.
func (p *Program) includes(stage Stage) []string {
	var names []string
	for _, shader := range p.shaders {
		if stage != 0 && stage != shader.Stage() && !shader.isLibrary() {
			continue
		}
		earlier := names
		for _, name := range shader.stream.Included {
			if !slices.Contains(earlier, name) {
				names = append(names, name)
			}
		}
	}
	return names
}
