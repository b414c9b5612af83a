package opt

// Legalising runs the optimiser's passes under two policies. The first inlines only illegal calls and promotes only
// variables that hold handles, so that the rest of the shader stays as it was written. Only if that is not enough does
// the second inline everything, fold ordinary values, and unroll the loops that hold something illegal.

import (
	"context"
	"slices"

	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvmod"
)

// Legalize rewrites, in place, what front ends find it natural to generate but SPIR-V forbids:
//
//   - images, samplers and logical pointers that are kept in variables or composites, chosen between, or returned;
//   - arguments that point into the middle of an object, or into another storage class than the parameter says;
//   - texel offsets and gather components that become constants only after inlining or unrolling;
//   - interpolation of a copy of an input, and atomic operations on a copy of an image.
//
// It changes as little as will do, except that it drops unused resources, as users of HLSL expect. The error is that
// of ctx, or an [*spvmod.Error] for what could not be resolved.
func Legalize(ctx context.Context, m *spvmod.Module, options Options) error {
	o := newOptimizer(ctx, m, options)
	defer o.release()
	return o.legalize()
}

func (o *optimizer) legalize() error {
	o.forgetHandleGlobals()
	RemoveUnusedGlobals(o.Module, o.KeepBindings)
	if o.isLegal() {
		return nil
	}
	o.detachOrigins()
	o.run(policy{inline: o.mustInline})
	o.attachOrigins()
	if o.ctx.Err() != nil || o.isLegal() {
		return o.ctx.Err()
	}
	// Which resource is meant may depend on ordinary values, and on the counters of loops.
	o.run(policy{inline: func(*inst) bool { return true }, unroll: o.unrollingNeed, everything: true})
	o.attachOrigins()
	if err := o.ctx.Err(); err != nil {
		return err
	}
	for _, f := range o.Functions {
		if err := o.unresolved(f); err != nil {
			return err
		}
	}
	return nil
}

func (o *optimizer) isLegal() bool {
	return !slices.ContainsFunc(o.Functions, func(f *function) bool { return o.firstIllegal(f) != nil })
}

func (o *optimizer) mustInline(call *inst) bool {
	return o.fault(call) != noFault || o.summary(call.Arg(0).Function()).illegal
}

// unrollingNeed allows a loop any size if something in it is illegal.
func (o *optimizer) unrollingNeed(l *loop) int {
	for _, b := range l.blocks {
		for in := range b.Insts() {
			if o.fault(in) != noFault {
				return o.budget
			}
		}
	}
	return 0
}

// forgetHandleGlobals stops debug information from keeping alive the Private variables that hold handles.
func (o *optimizer) forgetHandleGlobals() {
	for _, in := range o.Globals {
		for i, arg := range in.Args {
			if isPrivate(arg.ID) && o.holdsHandle(arg.ID.Type.Pointee()) && isDebugInfo(in) {
				in.Args[i].ID = o.Intern(spv.OpExtInst, in.Type, in.Args[0], spvmod.Literal(spv.DebugInfoNone))
			}
		}
	}
}

// unresolved returns an error for what is still illegal in f, at the most telling place.
func (o *optimizer) unresolved(f *function) error {
	var culprit *inst
	for in := range f.Insts() {
		if fault := o.fault(in); fault != noFault && (culprit == nil || !culprit.Span.IsValid() ||
			fault > o.fault(culprit) && in.Span.IsValid()) {
			culprit = in
		}
	}
	if culprit == nil && o.hasIllegalSignature(f) {
		return &spvmod.Error{Span: f.Def.Span, Message: illegalCall.message()}
	}
	if culprit == nil {
		return nil
	}
	return &spvmod.Error{Span: culprit.Span, Message: o.fault(culprit).message()}
}
