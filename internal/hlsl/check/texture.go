package check

import (
	"strings"

	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// texelScalar returns the component type of a texel, or noScalar if t cannot be one.
func texelScalar(t *Type) scalar {
	if t.leaves == 0 || t.leaves > 4 {
		return noScalar
	}
	if t.kind != kindStruct {
		return t.scalar
	}
	var s scalar
	for _, f := range t.record.fields {
		if s != noScalar && f.typ.scalar != s || !f.typ.isNumeric() {
			return noScalar
		}
		s = f.typ.scalar
	}
	return s
}

// sampledScalar returns the component type in which Vulkan reads and writes texels of s.
func sampledScalar(s ir.Scalar) ir.Scalar {
	switch {
	case s.IsFloat():
		return ir.Float
	case s.Bits() == 64:
		return s
	case s.IsSigned():
		return ir.Int
	}
	return ir.Uint
}

func (c *checker) imageType(o *object) ir.Type {
	s := texelScalar(o.elem).ir()
	if o.Access != builtin.ReadOnly {
		t := ir.ImageType(ir.KindImage, sampledScalar(s), o.Dim, o.Flags|ir.StorageImage)
		if c.options.NoStorageFormat {
			return t
		}
		return t.WithFormat(texelFormat(s, o.elem.leaves))
	}
	kind := ir.KindImage
	if o.Kind != builtin.Texture || c.options.SampledTextures && o.Dim < ir.DimBuffer {
		kind = ir.KindSampledImage
	}
	return ir.ImageType(kind, sampledScalar(s), o.Dim, o.Flags)
}

// texture is a texture whose method is being lowered.
type texture struct {
	*object
	handle *ir.Expr
}

func (l *lowering) texture(x operand) texture { return texture{x.typ.object, l.hold(x.expr)} }

// axes returns the number of coordinates within a layer.
func (o *object) axes() int { return ir.Image{Dim: o.Dim}.Axes() }

// coordinates returns the number of coordinates, with that of the layer.
func (o *object) coordinates() int {
	if o.Flags&ir.Arrayed != 0 {
		return o.axes() + 1
	}
	return o.axes()
}

func (o *object) isMultisampled() bool { return o.Flags&ir.Multisampled != 0 }

// hasLevels reports whether a texture has mipmaps, and so can be sampled.
func (o *object) hasLevels() bool {
	return o.Access == builtin.ReadOnly && o.Dim <= ir.DimCube && !o.isMultisampled()
}

// slicesName returns the member by which a level or a sample is picked, if there is one.
func (o *object) slicesName() string {
	switch {
	case o.isMultisampled() && o.Dim != ir.DimSubpass:
		return "sample"
	case o.hasLevels() && o.Dim != ir.DimCube:
		return "mips"
	}
	return ""
}

// texelType returns the type in which an instruction gives a texel.
func (t texture) texelType() ir.Type { return ir.Vector(t.handle.Type.Scalar, t.elem.leaves) }

// toTexel converts what an instruction gives to the type between the texture's angle brackets.
func (l *lowering) toTexel(t texture, e *ir.Expr) *ir.Expr {
	if e = l.c.b.Convert(e, texelScalar(t.elem).ir()); e.Type.Equal(t.elem.ir) {
		return e
	}
	return l.c.cast(l.span, value(l.c.vectorOrScalar(texelScalar(t.elem), t.elem.leaves), e), t.elem).expr
}

func (l *lowering) textureMethod(x operand) (operand, bool) {
	t := l.texture(x)
	switch name := l.name; {
	case t.Dim == ir.DimSubpass:
		if name == "SubpassLoad" {
			return l.subpassLoad(t), true
		}
	case name == "GetDimensions":
		return l.dimensions(t), true
	case name == "Load" && t.Dim != ir.DimCube:
		return l.loadTexel(t), true
	case name == "GetSamplePosition" && t.isMultisampled():
		return l.samplePosition(t), true
	case !t.hasLevels():
	case name == "CalculateLevelOfDetail":
		return l.levelOfDetail(t, 0), true
	case name == "CalculateLevelOfDetailUnclamped":
		return l.levelOfDetail(t, 1), true
	case strings.HasPrefix(name, "Gather") && t.Dim != ir.Dim1D && t.Dim != ir.Dim3D:
		return l.gather(t)
	case strings.HasPrefix(name, "Sample"):
		return l.sample(t)
	}
	return operand{}, false
}

// imageCall gathers the operands of an image instruction from the arguments of a method, from first to last.
type imageCall struct {
	*lowering
	texture
	next     int // argument
	operands []*ir.Expr
}

func (l *lowering) imageCall(t texture) imageCall {
	return imageCall{lowering: l, texture: t, operands: append(make([]*ir.Expr, 0, 6), t.handle)}
}

// left returns the number of arguments that have not been taken.
func (k *imageCall) left() int { return len(k.args) - k.next }

// expect checks that between least and most arguments are left.
func (k *imageCall) expect(least, most int) bool { return k.takes(k.next+least, k.next+most) }

func (k *imageCall) take(t *Type) *ir.Expr {
	k.next++
	return k.arg(k.next-1, t)
}

func (k *imageCall) add(e *ir.Expr) { k.operands = append(k.operands, e) }

func (k *imageCall) option(bit spv.ImageOperands, values ...*ir.Expr) {
	k.add(k.c.b.ImageOperand(bit, values...))
}

// offsets returns how many offsets a method may be given: none for a cube or a buffer, and otherwise n.
func (k *imageCall) offsets(n int) int {
	if k.Dim > ir.Dim3D || k.Access != builtin.ReadOnly {
		return 0
	}
	return n
}

func (k *imageCall) takeOffset() *ir.Expr { return k.take(k.c.ints(k.axes())) }

// finish returns the instruction's result. If an argument is left, it gets the status of the access, for which
// the sparse form of the instruction is used.
func (k *imageCall) finish(op spv.Op, t ir.Type) *ir.Expr {
	if k.left() == 0 {
		return k.core(op, t, k.operands...)
	}
	whole := ir.Vector(t.Scalar, 4)
	if op == spv.OpImageSampleDrefImplicitLod {
		whole = t
	}
	both := k.hold(k.core(sparseForm(op), pairOf(ir.Uint.Type(), whole), k.operands...))
	k.out(k.next, k.c.uints(1), k.part(both, 0))
	return k.c.b.Slice(k.span, k.part(both, 1), 0, int(t.Rows))
}

func sparseForm(op spv.Op) spv.Op {
	if op == spv.OpImageRead {
		return spv.OpImageSparseRead
	}
	return op + (spv.OpImageSparseSampleImplicitLod - spv.OpImageSampleImplicitLod)
}
