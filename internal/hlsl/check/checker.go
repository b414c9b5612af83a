// Package check applies the rules of HLSL to a syntax tree and lowers it to IR.
//
// It has the rules that need names or syntax: scopes, overloads, templates, declarations, operators and statements.
// The rest is in packages that it calls, none of which knows of it: types, lower, resource, entry and library.
//
// A mistake is reported once and leaves an operand of the invalid type, about which nothing more is said. If there
// are no errors, the unit that comes out has an entry point without parameters, and needs nothing of HLSL to be
// understood.
package check

import (
	"cmp"
	"context"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/hlsl/entry"
	"github.com/glaze/glaze/internal/hlsl/host"
	"github.com/glaze/glaze/internal/hlsl/library"
	"github.com/glaze/glaze/internal/hlsl/lower"
	"github.com/glaze/glaze/internal/hlsl/resource"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/hlsl/types"
	"github.com/glaze/glaze/internal/index"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/reuse"
	"github.com/glaze/glaze/internal/source"
)

type operand = types.Operand

// Options says how to check a unit. The language version is that of the stream's dialect.
type Options struct {
	// EntryPoint is the name of the function that becomes the entry point.
	EntryPoint string
	// Enable16BitTypes gives half and the minimum-precision types 16 bits.
	Enable16BitTypes bool
	// DX9Compatible takes sampler2D and its like as combined image samplers, and accepts the semantics of Direct3D 9.
	DX9Compatible bool
	// DXPositionW gives a pixel shader w in SV_Position.w, and not 1/w.
	DXPositionW bool
	// FlattenUniformArrays turns each array of textures or samplers into one variable for each element.
	FlattenUniformArrays bool
	// NoStorageFormat leaves the format of a storage image Unknown unless an attribute gives it.
	NoStorageFormat bool
	// SampledTextures makes every texture a combined image sampler, and leaves the samplers unused.
	SampledTextures bool
	Host            host.Conventions
	// Reuse may be nil.
	Reuse *reuse.Plan
}

// Check checks a unit and returns its IR, which is of use only if no error has been reported.
func Check(ctx context.Context, file *syntax.File, options *Options, diags *diag.List) *ir.Unit {
	return checkStage(ctx, file, options, file.Stream.Dialect.Stage, diags)
}

func checkStage(ctx context.Context, file *syntax.File, options *Options, stage feature.Stage, diags *diag.List) *ir.Unit {
	c := newChecker(ctx, file, options, stage, diags)
	defer c.release()
	return c.checkUnit(file, options.EntryPoint)
}

// checkUnit checks a file. The name of the entry point is "" if there is to be none.
func (c *checker) checkUnit(file *syntax.File, entryPoint string) *ir.Unit {
	c.topLevel(file)
	c.defineInstances()
	if !c.stopped() {
		c.low.Unit.NeedsLegalizing = true
		c.library.SpreadReferences(c.ctx)
		c.library.ReportUndefinedTypes()
		if f := c.entryFunction(entryPoint); f != nil {
			c.wrapper.Wrap(&f.Signature, c.patchFunction(f))
		}
		c.resources.Finish()
	}
	c.low.Unit.Init = append(c.startup.Temporaries, c.low.Unit.Init...)
	return c.low.Unit
}

type checker struct {
	ctx    context.Context
	stream *preprocess.Stream
	notes  *index.Index // that of the stream
	file   *syntax.File
	reuse  *reuse.Plan

	low       *lower.Builder
	types     *types.Table
	b         *ir.Builder
	resources *resource.Set
	wrapper   *entry.Wrapper
	library   *library.Library

	scope   *scope
	body    *body
	global  *scope
	startup body // stands for the code that initialises globals
	nameTable
	templateState
	members  []*scope // of each struct and enumeration, by the number of its type
	packing  []packingChange
	defaults map[*ir.Variable]*ir.Expr // of specialisation constants
	methods  []*function               // those whose bodies wait for the end of their struct
	shaders  []*function               // those that are defined and have [shader]

	*workspace
	stmts []*ir.Stmt // the statements of all the blocks that are open
}

// environment is where in the unit the checker is.
type environment struct {
	scope    *scope
	body     *body
	instance *lower.Instance // nil outside templates
	probe    *lower.Probe    // if it is not nil, errors only make it fail
}

func newChecker(ctx context.Context, file *syntax.File, options *Options, stage feature.Stage, diags *diag.List) *checker {
	stream := file.Stream
	c := &checker{
		ctx: ctx, stream: stream, notes: stream.Index, file: file, reuse: options.Reuse,
		workspace: spareWorkspaces.Get(),
	}
	unit := &ir.Unit{Dialect: stream.Dialect, Map: stream.Map}
	c.b = unit.NewBuilder()
	c.types = &c.table
	c.types.Options = types.Options{
		Enable16BitTypes: options.Enable16BitTypes, NoStorageFormat: options.NoStorageFormat,
		SampledTextures: options.SampledTextures, Counters: library.MayCount(stream.Names),
		Tolerant: stream.Dialect.Tolerant, Packings: options.Host.Packings, ExactFormats: options.Host.AsDXC,
		LooseStructs: options.Host.AsDXC && stream.Dialect.Version < 2021,
	}
	c.low = &lower.Builder{
		Types: c.types, IR: c.b, Unit: unit, Diags: diags, Dialect: dialectOf(file), Host: options.Host, Layouts: &c.layouts,
	}
	unit.Dialect.Stage, c.low.Dialect.Stage = stage, stage
	c.resources = resource.NewSet(c.low, options.FlattenUniformArrays)
	c.wrapper = entry.NewWrapper(c.low, c.resources, &c.wrapping, entry.Options{
		Name: options.EntryPoint, DX9Compatible: options.DX9Compatible, DXPositionW: options.DXPositionW,
	})
	c.library = library.New(c.low, c.resources, c.wrapper, options.DX9Compatible)
	c.global = c.newScope(namespaceScope, nil)
	c.global.places = c.placeLists.Make(stream.Names.Len())
	c.moveTo(environment{scope: c.global, body: &c.startup})
	c.initNames(file.Skipped)
	c.readPragmas()
	if c.notes != nil {
		c.notes.Builtins = c.builtins
	}
	return c
}

// dialectOf returns the dialect of a unit. If that names no version, it has the earliest in which the unit is valid.
func dialectOf(file *syntax.File) feature.Dialect {
	dialect := file.Stream.Dialect
	if dialect.Version == 0 && file.Uses2021 != nil {
		dialect.Version = 2021
	}
	dialect.Version = cmp.Or(dialect.Version, 2018)
	return dialect
}

func (c *checker) environment() environment {
	return environment{c.scope, c.body, c.low.Instance, c.low.Probe}
}

func (c *checker) moveTo(e environment) {
	c.scope, c.body = e.scope, e.body
	c.low.Routine, c.low.Instance, c.low.Probe = &e.body.Routine, e.instance, e.probe
}

// within runs check in another environment.
func (c *checker) within(e environment, check func()) {
	outer := c.environment()
	c.moveTo(e)
	check()
	c.moveTo(outer)
}

// stopped reports whether there is no point in checking more.
func (c *checker) stopped() bool { return c.low.Diags.Full() || c.ctx.Err() != nil }

func (c *checker) is2021() bool { return c.low.Dialect.Version >= 2021 }

// require2021 reports a feature that is new in HLSL 2021, if an earlier version was asked for.
func (c *checker) require2021(span source.Span, features string) {
	if !c.is2021() {
		c.low.Errorf(span, diag.Unavailable,
			"%s need HLSL 2021, but the version is %d", features, c.low.Dialect.Version)
	}
}

// allows2018 reports whether what HLSL 2021 has dropped is still allowed, as it is in glslang.
func (c *checker) allows2018() bool { return !c.is2021() || c.low.Dialect.Tolerant }
