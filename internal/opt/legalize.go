package opt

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
//   - interpolation of a copy of an input.
//
// A legal module is left as it is, and in any other as little is changed as will do. The error is that of ctx, or an
// [*spvmod.Error] for what could not be resolved.
func Legalize(ctx context.Context, m *spvmod.Module) error {
	return newOptimizer(ctx, m, Options{}).legalize()
}

func (o *optimizer) legalize() error {
	o.dropHandleGlobals()
	if o.isLegal() {
		return nil
	}
	o.interpolateValues()
	o.run(policy{inline: o.mustInline})
	o.interpolateInputs()
	if !o.isLegal() {
		// Which resource is meant may depend on ordinary values, and on the counters of loops.
		o.run(policy{inline: func(*inst) bool { return true }, unroll: o.unrollingNeed, everything: true})
		o.interpolateInputs()
	}
	if err := o.ctx.Err(); err != nil {
		return err
	}
	for _, f := range o.Functions {
		o.spreadNonUniform(f)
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

// dropHandleGlobals stops insisting on the Private variables that hold handles, and describing them.
func (o *optimizer) dropHandleGlobals() {
	illegal := func(in *inst) bool { return isPrivate(in) && o.holdsHandle(in.Type.Pointee()) }
	o.Globals = slices.DeleteFunc(o.Globals, illegal)
	for _, e := range o.EntryPoints {
		e.Interface = slices.DeleteFunc(e.Interface, illegal)
	}
	for _, in := range o.Globals {
		for i, arg := range in.Args {
			if illegal(arg.ID) && isDebugInfo(in) {
				in.Args[i].ID = o.Intern(spv.OpExtInst, in.Type, in.Args[0], spvmod.Literal(spv.DebugInfoNone))
			}
		}
	}
}

// interpolantOperand is the first operand of the InterpolateAt instructions, after the set and the number.
const interpolantOperand = 2

// interpolateValues has each interpolation of something other than an input take the value instead of a pointer, so
// that the passes can follow it to its source.
func (o *optimizer) interpolateValues() {
	for _, f := range o.Functions {
		for in := range f.Insts() {
			if isInterpolation(in) && o.fault(in) != noFault && in.Arg(interpolantOperand).Type.IsPointer() {
				in.Args[interpolantOperand].ID = o.before(in).Load(in.Arg(interpolantOperand))
			}
		}
	}
}

// interpolateInputs undoes interpolateValues, where the value has turned out to come from an input.
func (o *optimizer) interpolateInputs() {
	for _, f := range o.Functions {
		for in := range f.Insts() {
			if isInterpolation(in) && o.fault(in) != noFault {
				o.interpolateSource(in)
			}
		}
	}
}

// interpolateSource interpolates the input that a value is loaded from, and only then takes the part that is wanted.
func (o *optimizer) interpolateSource(in *inst) {
	value := in.Arg(interpolantOperand)
	source, indices := value, []*inst(nil)
	swizzled := value.Op == spv.OpVectorShuffle && value.Arg(0) == value.Arg(1)
	if swizzled {
		source = value.Arg(0)
	}
	if source.Op == spv.OpCompositeExtract {
		for _, index := range source.Args[1:] {
			indices = append(indices, o.Int(int32(index.Word)))
		}
		source = source.Arg(0)
	}
	if source.Op != spv.OpLoad || source.Arg(0).Type.StorageClass() != spv.StorageClassInput {
		return
	}
	b, pointer := o.before(in), source.Arg(0)
	if len(indices) > 0 {
		pointer = b.AccessChain(pointer, indices...)
	}
	in.Args[interpolantOperand].ID = pointer
	if swizzled {
		whole := b.EmitOperands(in.Op, pointer.Type.Pointee(), in.Args...)
		rewrite(in, value.Op, whole, whole)
		in.Args = append(in.Args, value.Args[2:]...)
	}
}

// spreadNonUniform carries the decoration from indices to the pointers and handles that they choose, which is where
// Vulkan looks for it. Until they were resolved, the two may have been in different functions.
func (o *optimizer) spreadNonUniform(f *function) {
	for in := range f.Insts() {
		if o.isHandle(in.Type) && slices.ContainsFunc(in.Args, func(arg operand) bool {
			return arg.ID != nil && arg.ID.Has(spv.DecorationNonUniform)
		}) && (!in.Type.IsPointer() || root(in).Block() == nil || in.Op == spv.OpImageTexelPointer) {
			o.Decorate(in, spv.DecorationNonUniform)
		}
	}
}

// unresolved returns an error for what is still illegal in f, at the most telling place.
func (o *optimizer) unresolved(f *function) error {
	var culprit *inst
	for in := range f.Insts() {
		if fault := o.fault(in); fault > variableOffset && (culprit == nil || !culprit.Span.IsValid() ||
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
