package codegen

import (
	"cmp"
	"slices"

	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvmod"
)

// usesImage reports whether e samples, reads, writes or queries the image that is its first argument.
func usesImage(e *ir.Expr) bool {
	if len(e.Args) == 0 || e.Args[0].Op == ir.OpType {
		return false
	}
	if kind := e.Args[0].Type.Kind(); kind != ir.KindImage && kind != ir.KindSampledImage {
		return false
	}
	op := e.Intrinsic.Op
	entry := op.Entry()
	return entry != nil && entry.Class() == spv.ClassImage && !isVerbatim(op) ||
		op == spv.OpFragmentFetchAMD || op == spv.OpFragmentMaskFetchAMD || op == spv.OpImageGatherQCOM ||
		slices.ContainsFunc(e.Args, func(arg *ir.Expr) bool { return arg.Op == ir.OpImageOperand })
}

// isVerbatim reports whether an instruction of the image class is generated just as the front end writes it.
func isVerbatim(op spv.Op) bool {
	switch op {
	case spv.OpSampledImage, spv.OpImageSampleFootprintNV, spv.OpImageSampleWeightedQCOM, spv.OpImageBoxFilterQCOM,
		spv.OpImageBlockMatchSSDQCOM, spv.OpImageBlockMatchSADQCOM, spv.OpImageBlockMatchWindowSSDQCOM,
		spv.OpImageBlockMatchWindowSADQCOM, spv.OpImageBlockMatchGatherSSDQCOM, spv.OpImageBlockMatchGatherSADQCOM,
		spv.OpColorAttachmentReadEXT:
		return true
	}
	return false
}

// needsSampler reports whether an instruction takes a sampled image and not a plain one.
func needsSampler(op spv.Op) bool {
	switch op {
	case spv.OpImageFetch, spv.OpImageSparseFetch, spv.OpImageQuerySize, spv.OpImageQuerySizeLod,
		spv.OpImageQueryLevels, spv.OpImageQuerySamples, spv.OpFragmentFetchAMD, spv.OpFragmentMaskFetchAMD:
		return false
	}
	return true
}

// imageOperand is one of the optional operands of an image instruction.
type imageOperand struct {
	bit    spv.ImageOperands
	values [2]id
}

type imageOperands []imageOperand

func (list imageOperands) mask() (mask spv.ImageOperands) {
	for _, operand := range list {
		mask |= operand.bit
	}
	return mask
}

func (list imageOperands) appendTo(operands []spvmod.Operand) []spvmod.Operand {
	if len(list) == 0 {
		return operands
	}
	sorting.Stable(list, func(a, b imageOperand) int { return cmp.Compare(a.bit, b.bit) })
	operands = append(operands, spvmod.Literal(list.mask()))
	for _, operand := range list {
		for _, value := range operand.values {
			if value != nil {
				operands = append(operands, spvmod.ID(value))
			}
		}
	}
	return operands
}

func (g *generator) imageInstruction(e *ir.Expr) id {
	var (
		fixedBuffer    [10]spvmod.Operand
		optionalBuffer [4]imageOperand
		op             = e.Intrinsic.Op
		image, flags   = g.imageValue(e.Args[0])
		fixed          = append(fixedBuffer[:0], spvmod.Operand{})
		optional       = imageOperands(optionalBuffer[:0])
	)
	for i := 1; i < len(e.Args); i++ {
		if arg := e.Args[i]; arg.Op == ir.OpImageOperand {
			optional = append(optional, g.imageOperand(arg))
		} else {
			fixed = g.appendOperands(fixed, e.Args[i:i+1])
		}
	}
	g.begin(e)
	if image.Op == spv.OpSampledImage && image.Block() != g.Block {
		// It may be used only in its own block, and an operand such as a ? b : c has started another.
		image = g.Clone(image)
		if e.Args[0].Marks&ir.MarkNonUniform != 0 {
			g.marks.NonUniform = append(g.marks.NonUniform, image)
		}
		g.Block.Append(image)
	}
	if image.Type.Op == spv.OpTypeSampledImage && !needsSampler(op) {
		image = g.Emit(spv.OpImage, image.Type.Arg(0), image)
	} else if op == spv.OpImage && image.Type.Op == spv.OpTypeImage {
		return image
	}
	fixed[0] = spvmod.ID(image)
	if sampling, ok := spv.SamplingOf(op); ok {
		sampling.ExplicitLod, optional = g.chooseLevel(optional)
		op = sampling.Op()
	}
	if op == spv.OpImageRead || op == spv.OpImageSparseRead || op == spv.OpImageWrite || op == spv.OpImageGatherQCOM {
		optional = g.appendTexelOperands(optional, e, flags)
	}

	if !returnsFourComponents(op) || e.Type.Rows() == 4 {
		return g.opWith(op, g.resultType(e), optional.appendTo(fixed)...)
	}
	texel := ir.Vector(e.Type.Scalar(), 4)
	return g.truncate(g.opWith(op, g.typeOf(texel), optional.appendTo(fixed)...), texel, int(e.Type.Rows()))
}

func returnsFourComponents(op spv.Op) bool {
	switch op {
	case spv.OpImageSampleImplicitLod, spv.OpImageSampleExplicitLod, spv.OpImageSampleProjImplicitLod,
		spv.OpImageSampleProjExplicitLod, spv.OpImageFetch, spv.OpImageRead:
		return true
	}
	return false
}

// imageValue returns an image, and the qualifiers of the variable that it comes from.
func (g *generator) imageValue(e *ir.Expr) (id, ir.Flags) {
	image := g.value(e)
	var flags ir.Flags
	for e.Op == ir.OpVar && e.Var.Storage == ir.Bound {
		e = e.Var.Init
	}
	if root := e.Root(); root != nil && e.IsPlace() {
		flags |= g.variable(root).flags
	}
	return image, flags
}

func (g *generator) imageOperand(e *ir.Expr) imageOperand {
	operand := imageOperand{bit: spv.ImageOperands(e.Index)}
	for i, arg := range e.Args {
		operand.values[i] = g.value(arg)
	}
	switch operand.bit {
	case spv.ImageOperandsOffset, spv.ImageOperandsConstOffset:
		operand.bit = choose(isConstant(operand.values[0]), spv.ImageOperandsConstOffset, spv.ImageOperandsOffset)
	case spv.ImageOperandsOffsets, spv.ImageOperandsConstOffsets:
		operand.bit = choose(isConstant(operand.values[0]), spv.ImageOperandsConstOffsets, spv.ImageOperandsOffsets)
	}
	return operand
}

// chooseLevel reports whether a sampling instruction has an explicit level, going by its operands and the stage.
func (g *generator) chooseLevel(optional imageOperands) (explicit bool, _ imageOperands) {
	switch {
	case optional.mask()&(spv.ImageOperandsLod|spv.ImageOperandsGrad) != 0:
		return true, optional
	case g.hasDerivatives():
		return false, optional
	}
	// The base level is sampled, so a bias or a lower bound gives the level itself.
	level := g.Float(0)
	for _, operand := range optional {
		if operand.bit == spv.ImageOperandsBias {
			level = operand.values[0]
		}
	}
	for _, operand := range optional {
		if operand.bit == spv.ImageOperandsMinLod {
			level = g.GLSL(spv.GLSLFMax, level.Type, level, operand.values[0])
		}
	}
	optional = slices.DeleteFunc(optional, func(o imageOperand) bool {
		return o.bit == spv.ImageOperandsBias || o.bit == spv.ImageOperandsMinLod
	})
	return true, append(optional, imageOperand{spv.ImageOperandsLod, [2]id{level}})
}

// appendTexelOperands appends what the memory model and the texel type have to say about a read or a write.
func (g *generator) appendTexelOperands(optional imageOperands, e *ir.Expr, flags ir.Flags) imageOperands {
	model := g.coherenceOf(flags, spv.StorageClassImage)
	if model.scope != nil {
		bit := choose(e.Type.IsVoid(), spv.ImageOperandsMakeTexelAvailable, spv.ImageOperandsMakeTexelVisible)
		optional = append(optional, imageOperand{bit, [2]id{model.scope}})
	}
	var bits spv.ImageOperands
	if model.nonPrivate {
		bits |= spv.ImageOperandsNonPrivateTexel
	}
	if model.volatile {
		bits |= spv.ImageOperandsVolatileTexel
	}
	if flags&ir.Nontemporal != 0 && g.Version >= spv.Version16 {
		bits |= spv.ImageOperandsNontemporal
	}
	if texel := e.Args[0].Type.Scalar(); texel.IsInteger() && g.Version >= spv.Version14 {
		bits |= choose(texel.IsSigned(), spv.ImageOperandsSignExtend, spv.ImageOperandsZeroExtend)
	}
	if bits != 0 {
		optional = append(optional, imageOperand{bit: bits})
	}
	return optional
}

// sampledImage combines an image and a sampler. The result's type follows the image, whatever the source calls it.
func (g *generator) sampledImage(e *ir.Expr) id {
	image := g.value(e.Args[0])
	if len(e.Args) < 2 || image.Type.Op == spv.OpTypeSampledImage {
		return image
	}
	sampler, typ := g.value(e.Args[1]), g.sampledImageType(image.Type)
	if typ == image.Type {
		return image
	}
	g.at(e.Span)
	return g.Emit(spv.OpSampledImage, typ, image, sampler)
}
