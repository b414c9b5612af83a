package check

import (
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/diag"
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
		return t.WithFormat(texelFormat(s, o.elem.leaves))
	}
	kind := ir.KindImage
	if o.Kind != builtin.Texture || c.options.SampledTextures && o.Dim < ir.DimBuffer {
		kind = ir.KindSampledImage
	}
	return ir.ImageType(kind, sampledScalar(s), o.Dim, o.Flags)
}

// texelFormat returns the format of a storage image that does not name one. None has three components.
func texelFormat(s ir.Scalar, components int) spv.ImageFormat {
	formats := [...][3]spv.ImageFormat{
		ir.Bool:    {spv.ImageFormatR32ui, spv.ImageFormatRg32ui, spv.ImageFormatRgba32ui},
		ir.Int16:   {spv.ImageFormatR16i, spv.ImageFormatRg16i, spv.ImageFormatRgba16i},
		ir.Uint16:  {spv.ImageFormatR16ui, spv.ImageFormatRg16ui, spv.ImageFormatRgba16ui},
		ir.Int:     {spv.ImageFormatR32i, spv.ImageFormatRg32i, spv.ImageFormatRgba32i},
		ir.Uint:    {spv.ImageFormatR32ui, spv.ImageFormatRg32ui, spv.ImageFormatRgba32ui},
		ir.Int64:   {spv.ImageFormatR64i},
		ir.Uint64:  {spv.ImageFormatR64ui},
		ir.Float16: {spv.ImageFormatR16f, spv.ImageFormatRg16f, spv.ImageFormatRgba16f},
		ir.Float:   {spv.ImageFormatR32f, spv.ImageFormatRg32f, spv.ImageFormatRgba32f},
		ir.Double:  {},
	}
	return formats[s][min(components, 3)-1]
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

// fetch returns the texel at a coordinate. slice is its level or sample, if the texture has those.
func (k *imageCall) fetch(coordinate, slice *ir.Expr) *ir.Expr {
	k.operands = slices.Insert(k.operands, 1, coordinate)
	if k.isMultisampled() {
		k.option(spv.ImageOperandsSample, slice)
	} else if k.hasLevels() {
		k.option(spv.ImageOperandsLod, slice)
	}
	op := spv.OpImageFetch
	if k.Access != builtin.ReadOnly || k.Dim == ir.DimSubpass {
		op = spv.OpImageRead
	}
	return k.toTexel(k.texture, k.finish(op, k.texelType()))
}

func (l *lowering) loadTexel(t texture) operand {
	k, required := l.imageCall(t), 1
	if t.isMultisampled() {
		required++
	}
	if !k.expect(required, required+k.offsets(1)+1) {
		return l.c.bad(l.span)
	}
	var coordinate, slice *ir.Expr
	if n := t.coordinates(); t.hasLevels() {
		location := k.take(l.c.ints(l.locationSize(n)))
		if coordinate, slice = l.c.b.Slice(l.span, location, 0, n), l.uint(0); location.Type.Len() > n {
			slice = l.part(location, n)
		}
	} else if coordinate = k.take(l.c.ints(n)); t.isMultisampled() {
		slice = k.take(l.c.ints(1))
	}
	if k.left() > 0 && k.offsets(1) > 0 {
		if offset := k.takeOffset(); offset.IsConstant() {
			k.option(spv.ImageOperandsOffset, offset)
		} else {
			coordinate = l.binary(ir.OpAdd, coordinate, l.padded(offset, t.coordinates()))
		}
	}
	return l.result(t.elem, k.fetch(coordinate, slice))
}

// locationSize returns the size of Load's first argument, which has a level after n coordinates.
// As in glslang, a vector without one stands for level 0.
func (l *lowering) locationSize(n int) int {
	if n > 1 && l.args[0].typ.leaves == n {
		return n
	}
	return n + 1
}

// padded returns a scalar or vector with zeros added, up to n components.
func (l *lowering) padded(x *ir.Expr, n int) *ir.Expr {
	if missing := n - int(x.Type.Rows); missing > 0 {
		return l.construct(ir.Vector(x.Type.Scalar, n), x, l.c.b.Zero(l.span, ir.Vector(x.Type.Scalar, missing)))
	}
	return x
}

func (l *lowering) subpassLoad(t texture) operand {
	l.only(builtin.Pixel)
	k := l.imageCall(t)
	var sample *ir.Expr
	if !t.isMultisampled() {
		k.expect(0, 0)
	} else if k.expect(1, 1) {
		sample = k.take(l.c.ints(1))
	}
	if l.failed {
		return l.c.bad(l.span)
	}
	return l.result(t.elem, k.fetch(l.c.b.Zero(l.span, ir.Vector(ir.Int, 2)), sample))
}

// indexTexture lowers texture[coordinate].
func (l *lowering) indexTexture(x operand) operand {
	return l.texel(texture{x.typ.object, x.expr}, l.coordinate(x.typ.object), l.c.b.Int(l.span, ir.Int, 0))
}

// indexSlice lowers the second index of texture.mips[level][coordinate] or texture.sample[sample][coordinate].
func (l *lowering) indexSlice(x operand) operand {
	if x.expr.Op != ir.OpConstruct {
		return l.failf(x.span(), diag.TypeMismatch, "a level or sample of a texture must be indexed at once")
	}
	o := x.typ.object.elem.object
	return l.texel(texture{o, x.expr.Args[0]}, l.coordinate(o), x.expr.Args[1])
}

// coordinate returns an index of a texture. Either sign will do, since a negative one is out of range both ways.
func (l *lowering) coordinate(o *object) *ir.Expr {
	if l.args[0].typ.scalar == scalarInt {
		return l.once(0, l.c.ints(o.coordinates()))
	}
	return l.once(0, l.c.uints(o.coordinates()))
}

// texel returns a texel, which can be assigned to if the texture is writable.
func (l *lowering) texel(t texture, coordinate, slice *ir.Expr) operand {
	read := l.imageCall(t)
	read.next = len(l.args)
	x := l.result(t.elem, read.fetch(coordinate, slice))
	if x.invalid() {
		return x
	}
	if x.access = t.access(); x.access != accessWritable {
		return x
	}
	c, span := l.c, l.span
	x.proxy = &proxy{read: x.expr, pin: func(lets *ir.Lets) target {
		l := c.newLowering(span, "[]", nil)
		t, coordinate, slice := texture{t.object, lets.Value(t.handle)}, lets.Value(coordinate), lets.Value(slice)
		read := l.imageCall(t)
		return target{read.fetch(coordinate, slice), func(e *ir.Expr) *ir.Expr { return l.write(t, coordinate, slice, e) }}
	}}
	return x
}

func (l *lowering) write(t texture, coordinate, sample, texel *ir.Expr) *ir.Expr {
	texel = l.c.cast(l.span, value(t.elem, texel), l.c.typeOf(t.texelType())).expr
	if texel.Type.Rows == 3 { // no format has three components
		texel = l.padded(texel, 4)
	}
	k := l.imageCall(t)
	k.add(coordinate)
	if k.add(texel); t.isMultisampled() {
		k.option(spv.ImageOperandsSample, sample)
	}
	return l.core(spv.OpImageWrite, ir.Void(), k.operands...)
}

// texelPlace returns the place of x for an atomic operation, or nil if x is not the whole of a texel.
func (l *lowering) texelPlace(x operand) *ir.Expr {
	read := x.expr
	if read.Op == ir.OpSwizzle && read.Args[0].Type.IsScalar() {
		read = read.Args[0]
	}
	if read.Op != ir.OpIntrinsic || read.Intrinsic.Op != spv.OpImageRead {
		return nil
	}
	image, sample := read.Args[0], l.uint(0)
	if len(read.Args) > 2 {
		sample = read.Args[2].Args[0]
	}
	if !image.IsPlace() {
		held := l.c.scratch(l.span, image.Type)
		l.assign(held, image)
		image = held
	}
	return l.c.b.Node(l.span, ir.OpTexel, read.Type, image, read.Args[1], sample)
}

// dimensions lowers GetDimensions, which has an out parameter for each size. A texture with mipmaps may be given
// a level before them, and then gives the number of levels after them.
func (l *lowering) dimensions(t texture) operand {
	sizes := t.coordinates()
	if t.Dim == ir.DimCube {
		sizes--
	}
	query, args, first, last := spv.OpImageQuerySize, []*ir.Expr{t.handle}, 0, spv.OpNop
	switch {
	case t.isMultisampled():
		last = spv.OpImageQuerySamples
		l.takes(sizes+1, sizes+1)
	case !t.hasLevels():
		l.takes(sizes, sizes)
	case len(l.args) == sizes:
		query, args = spv.OpImageQuerySizeLod, append(args, l.uint(0))
	case len(l.args) == sizes+2:
		query, args, first, last = spv.OpImageQuerySizeLod, append(args, l.arg(0, l.c.uints(1))), 1, spv.OpImageQueryLevels
	default:
		l.failf(l.span, diag.NoOverload, "'%s' of %s takes %d or %d arguments, not %d", l.name, t.Name, sizes, sizes+2, len(l.args))
	}
	if l.failed {
		return l.c.bad(l.span)
	}
	size := l.hold(l.core(query, ir.Vector(ir.Uint, sizes), args...))
	for i := range sizes {
		l.out(first+i, l.c.uints(1), l.part(size, i))
	}
	if last != spv.OpNop {
		l.out(first+sizes, l.c.uints(1), l.core(last, ir.Uint.Type(), t.handle))
	}
	return l.done()
}

// standardSamplePositions are those of Direct3D and Vulkan, in sixteenths of a pixel from its centre. The pattern of
// n samples starts at index n.
var standardSamplePositions = [32][2]int8{
	2: {4, 4}, {-4, -4},
	4: {-2, -6}, {6, -2}, {-6, 2}, {2, 6},
	8: {1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7},
	16: {1, 1}, {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5}, {5, 3}, {3, -5},
	{-2, 6}, {0, -7}, {-4, -6}, {-6, 4}, {-8, 0}, {7, -4}, {6, 7}, {-7, -8},
}

// samplePosition lowers GetSamplePosition. Vulkan cannot be asked, so it assumes the standard patterns.
func (l *lowering) samplePosition(t texture) operand {
	if !l.takes(1, 1) {
		return l.c.bad(l.span)
	}
	var positions []ir.Component
	for _, p := range &standardSamplePositions {
		positions = append(positions, ir.FloatComponent(ir.Float, float64(p[0])/16), ir.FloatComponent(ir.Float, float64(p[1])/16))
	}
	result := l.c.floats(2)
	table := l.c.b.Const(l.span, ir.Array(result.ir, ir.FixedLength(len(standardSamplePositions))), positions...)
	sample, count := l.arg(0, l.c.uints(1)), l.hold(l.core(spv.OpImageQuerySamples, ir.Uint.Type(), t.handle))
	standard := l.binary(ir.OpAnd,
		l.compare(ir.OpEqual, l.binary(ir.OpAnd, count, l.with(ir.OpSub, count, 1)), 0), l.compare(ir.OpLessEqual, count, 16))
	known := l.binary(ir.OpAnd, standard, l.c.b.Operation(l.span, ir.OpLess, standard.Type, sample, count))
	return l.result(result, l.c.b.Index(l.span, table, l.choose(known, l.binary(ir.OpAdd, count, sample), l.uint(0))))
}
