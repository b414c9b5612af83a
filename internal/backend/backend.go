// Package backend takes a linked stage to the words of its module: it generates code, legalises and optimises it, and
// holds the result to the client's rules. If it reports no error, the client accepts the module.
package backend

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/client"
	"github.com/glaze/glaze/internal/codegen"
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/flow"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/opt"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvmod"
)

// Options says how to make a module.
type Options struct {
	codegen.Options
	Passes opt.Options
	// Illegal leaves a module as it is generated even if it needs legalising, for a tool that does that itself.
	Illegal  bool
	Optimize bool
	// Universal makes warnings of the rules that only Vulkan has.
	Universal bool
	// Extensions, if it is not empty, lists the only ones that the module may use. "KHR" stands for all of Khronos's.
	Extensions []string
}

func (o *Options) permits(extension string) bool {
	return len(o.Extensions) == 0 || slices.ContainsFunc(o.Extensions, func(name string) bool {
		return name == extension || strings.EqualFold(name, "KHR") && strings.HasPrefix(extension, "SPV_KHR_")
	})
}

// Generate returns the words of the module of one stage, or of all the entry points of a library. They are of no use if
// it has reported an error or ctx is done.
func Generate(ctx context.Context, stages []*ir.Program, options *Options, list *diag.List) (words []uint32) {
	var parts []spvmod.Finished
	for _, stage := range stages {
		module := codegen.Generate(ctx, stage, &options.Options, list)
		if module == nil || ctx.Err() != nil {
			return nil
		}
		defer module.Release()
		module.Permits = options.permits
		err := transform(ctx, module, stage, options)
		if err == nil {
			parts = append(parts, module.Finish())
			words, err = parts[len(parts)-1].Words()
		}
		if err != nil {
			report(err, stage, list)
			return nil
		}
		checkClientRules(parts[len(parts)-1], stage, options, list)
		checkExtensions(parts[len(parts)-1], stage, options, list)
	}
	if len(parts) > 1 {
		list.DropRepeats()
		var err error
		words, err = merge(parts)
		report(err, stages[0], list)
	}
	return words
}

// merge returns the words of one module that has the entry points of all the parts.
func merge(parts []spvmod.Finished) ([]uint32, error) {
	for _, part := range parts {
		module := part.Module()
		if part.Has(spv.CapabilityVulkanMemoryModel) != parts[0].Has(spv.CapabilityVulkanMemoryModel) {
			return nil, &spvmod.Error{Message: "the entry points of a library must all use the same memory model"}
		}
		for _, in := range module.Globals {
			// That built-in would set the size of every entry point.
			if in.IsSpecConstant() && in.Has(spv.DecorationBuiltIn) {
				return nil, &spvmod.Error{Cause: spvmod.TooNew, Span: module.EntryPoints[0].Function.Def.Span,
					Message: "beside other entry points, a specialisation constant in [numthreads] needs SPIR-V 1.6"}
			}
		}
	}
	merged := spvmod.Merge(parts)
	defer merged.Release()
	return merged.Words()
}

// report reports what is wrong with the module of a stage. Any other error comes of cancellation.
func report(err error, stage *ir.Program, list *diag.List) {
	if fault, ok := errors.AsType[*spvmod.Error](err); ok {
		in, span := stage.Locate(fault.Span)
		list.ErrorIn(in, span, faultCodes[fault.Cause], "%s", fault.Message)
	}
}

// checkClientRules reports what the client of a stage would refuse in its module.
func checkClientRules(module spvmod.Finished, stage *ir.Program, o *Options, list *diag.List) {
	scalar := slices.ContainsFunc(stage.Units, func(u *ir.Unit) bool {
		return slices.Contains(u.Extensions, feature.GL_EXT_scalar_block_layout.String())
	})
	options := client.Options{
		Vulkan: stage.Dialect.Target.Client == feature.Vulkan, Universal: o.Universal, ScalarLayout: scalar, ForLinker: stage.ForLinker,
	}
	for _, finding := range client.Check(module, options) {
		in, span := stage.Locate(finding.Span)
		severity, code := diag.Warning, diag.ClientRule
		switch finding.Gravity {
		case client.Invalid:
			severity = diag.Error
		case client.NeedsFeature:
			code = diag.DeviceFeature
		}
		list.Report(severity, in, span, code, "%s", finding.Message)
	}
}

// checkExtensions reports, at the entry point, the extensions that a module needs and may not use.
func checkExtensions(module spvmod.Finished, stage *ir.Program, o *Options, list *diag.List) {
	for _, name := range module.Extensions() {
		if o.permits(name) {
			continue
		}
		var entry source.Span
		if entries := module.Module().EntryPoints; len(entries) > 0 {
			entry = entries[0].Function.Def.Span
		}
		in, span := stage.Locate(entry)
		list.ErrorIn(in, span, diag.Unavailable, "the module needs %s, which is not among the allowed extensions", name)
	}
}

var faultCodes = [...]diag.Code{
	spvmod.TooLarge: diag.LimitExceeded, spvmod.TooNew: diag.Unavailable, spvmod.Illegal: diag.Unresolved,
	spvmod.Malformed: diag.BadArgument,
}

// transform legalises and optimises a module from the code generator.
func transform(ctx context.Context, generated *codegen.Module, stage *ir.Program, o *Options) error {
	module := generated.Module
	if slices.ContainsFunc(stage.Units, func(u *ir.Unit) bool { return u.HasInlineSPIRV }) {
		if err := verifyInline(module); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(stage.Units, func(u *ir.Unit) bool { return u.AllPrecise }) {
		flow.ForbidAllContraction(module)
	}
	needsLegalizing := slices.ContainsFunc(stage.Units, func(u *ir.Unit) bool { return u.NeedsLegalizing })
	if needsLegalizing && !o.Illegal {
		if err := opt.Legalize(ctx, module, o.Passes); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(stage.Units, func(u *ir.Unit) bool { return u.HasWideAtomics }) {
		if err := widenAtomics(module); err != nil {
			return err
		}
	}
	// Only inlining and sharing show which samplers meet which textures.
	optimize := o.Optimize || slices.ContainsFunc(stage.Units, func(u *ir.Unit) bool { return u.Combined != nil })
	if optimize {
		if err := opt.Optimize(ctx, module, o.Passes); err != nil {
			return err
		}
	}
	for _, u := range stage.Units {
		combineSamplers(module, u.Combined)
	}
	if generated.HasNonUniform && (needsLegalizing || optimize) {
		flow.RespreadNonUniform(module)
	}
	return nil
}
