package spvmod

import (
	"strings"

	"github.com/glaze/glaze/internal/spv"
)

// VoidType returns OpTypeVoid.
func (m *Module) VoidType() *Inst { return m.Intern(spv.OpTypeVoid, nil) }

// BoolType returns OpTypeBool.
func (m *Module) BoolType() *Inst { return m.Intern(spv.OpTypeBool, nil) }

// IntType returns an integer type.
func (m *Module) IntType(width int, signed bool) *Inst {
	return m.Intern(spv.OpTypeInt, nil, Literal(width), flag(signed))
}

// FloatType returns an IEEE 754 type.
func (m *Module) FloatType(width int) *Inst { return m.Intern(spv.OpTypeFloat, nil, Literal(width)) }

// EncodedFloatType returns a floating-point type with another encoding, such as bfloat16.
func (m *Module) EncodedFloatType(width int, encoding spv.FPEncoding) *Inst {
	return m.Intern(spv.OpTypeFloat, nil, Literal(width), Literal(encoding))
}

// VectorType returns a vector type.
func (m *Module) VectorType(component *Inst, count int) *Inst {
	return m.Intern(spv.OpTypeVector, nil, ID(component), Literal(count))
}

// MatrixType returns a matrix type.
func (m *Module) MatrixType(column *Inst, count int) *Inst {
	return m.Intern(spv.OpTypeMatrix, nil, ID(column), Literal(count))
}

// ArrayType returns an array type, or a run-time array type if length is nil. A stride of 0 means no ArrayStride.
func (m *Module) ArrayType(element, length *Inst, stride uint32) *Inst {
	if length == nil {
		return m.internStrided(spv.OpTypeRuntimeArray, nil, []Operand{ID(element)}, stride)
	}
	return m.internStrided(spv.OpTypeArray, nil, []Operand{ID(element), ID(length)}, stride)
}

// StructType returns a new struct type.
func (m *Module) StructType(members ...*Inst) *Inst {
	in := m.allocate(spv.OpTypeStruct, nil, len(members))
	appendIDs(in.Args[:0], members)
	return in
}

// PointerType returns a pointer type.
func (m *Module) PointerType(class spv.StorageClass, pointee *Inst) *Inst {
	return m.Intern(spv.OpTypePointer, nil, Literal(class), ID(pointee))
}

// ForwardPointerType returns a new PhysicalStorageBuffer pointer type to a struct that does not exist yet, and whose
// members may therefore use it. SetPointee must complete it.
func (m *Module) ForwardPointerType() *Inst {
	in := m.NewInst(spv.OpTypePointer, nil, Literal(spv.StorageClassPhysicalStorageBuffer), Operand{})
	in.forward = true
	return in
}

// SetPointee completes a type made by ForwardPointerType. PointerType returns the same type from then on.
func (m *Module) SetPointee(pointer, structure *Inst) {
	pointer.Args[1].ID = structure
	m.memory.interned.adopt(pointer, 0)
}

// FunctionType returns a function type.
func (m *Module) FunctionType(result *Inst, parameters ...*Inst) *Inst {
	var buffer [8]Operand
	return m.Intern(spv.OpTypeFunction, nil, appendIDs(append(buffer[:0], ID(result)), parameters)...)
}

// Image is the operands of an OpTypeImage.
type Image struct {
	SampledType  *Inst
	Dim          spv.Dim
	Depth        uint32 // 0 for no, 1 for yes, 2 for unknown
	Arrayed      bool
	Multisampled bool
	Storage      bool // read and written without a sampler, as subpass inputs are too
	Format       spv.ImageFormat
}

// ImageType returns an image type.
func (m *Module) ImageType(image Image) *Inst {
	return m.Intern(spv.OpTypeImage, nil, ID(image.SampledType), Literal(image.Dim), Literal(image.Depth),
		flag(image.Arrayed), flag(image.Multisampled), Literal(1+flag(image.Storage).Word), Literal(image.Format))
}

// Image returns the operands of an OpTypeImage.
func (in *Inst) Image() Image {
	return Image{
		SampledType: in.Arg(0), Dim: spv.Dim(in.Word(1)), Depth: in.Word(2), Arrayed: in.Word(3) != 0,
		Multisampled: in.Word(4) != 0, Storage: in.Word(5) == 2, Format: spv.ImageFormat(in.Word(6)),
	}
}

// SamplerType returns OpTypeSampler.
func (m *Module) SamplerType() *Inst { return m.Intern(spv.OpTypeSampler, nil) }

// SampledImageType returns the type of an image combined with a sampler.
func (m *Module) SampledImageType(image *Inst) *Inst {
	return m.Intern(spv.OpTypeSampledImage, nil, ID(image))
}

func flag(set bool) Operand {
	if set {
		return Literal(1)
	}
	return Literal(0)
}

// IsPointer reports whether in is a pointer type, typed or not. Like the other tests of types, it accepts nil.
func (in *Inst) IsPointer() bool {
	return in != nil && (in.Op == spv.OpTypePointer || in.Op == spv.OpTypeUntypedPointerKHR)
}

// IsArray reports whether in is an array type, sized or not.
func (in *Inst) IsArray() bool {
	return in != nil && (in.Op == spv.OpTypeArray || in.Op == spv.OpTypeRuntimeArray)
}

// Is reports whether in is not nil and has the given opcode.
func (in *Inst) Is(op spv.Op) bool { return in != nil && in.Op == op }

// StorageClass returns the storage class of a pointer type or of a variable.
func (in *Inst) StorageClass() spv.StorageClass { return spv.StorageClass(in.Word(0)) }

// Pointee returns the type that a pointer type points to, or nil if in is anything else.
func (in *Inst) Pointee() *Inst {
	if !in.Is(spv.OpTypePointer) {
		return nil
	}
	return in.Arg(1)
}

// Element returns the type of part i of a composite type, or nil if it has no such part.
func (in *Inst) Element(i uint32) *Inst {
	switch in.Op {
	case spv.OpTypeStruct:
		if int64(i) < int64(len(in.Args)) {
			return in.Arg(int(i))
		}
	case spv.OpTypeVector, spv.OpTypeMatrix, spv.OpTypeArray, spv.OpTypeRuntimeArray, spv.OpTypeVectorIdEXT,
		spv.OpTypeCooperativeMatrixKHR, spv.OpTypeCooperativeMatrixNV:
		return in.Arg(0)
	}
	return nil
}

// Length returns the number of parts of a composite type, or 0 if it is not a composite of known length.
func (in *Inst) Length() int {
	switch in.Op {
	case spv.OpTypeStruct:
		return len(in.Args)
	case spv.OpTypeVector, spv.OpTypeMatrix:
		return int(min(in.Word(1), maxLength))
	case spv.OpTypeArray:
		length, _ := in.Arg(1).Integer()
		return int(min(length, maxLength))
	}
	return 0
}

// maxLength keeps a length within an int on every platform.
const maxLength = 1<<31 - 1

// Scalar returns the component type of a vector or matrix type, or else in.
func (in *Inst) Scalar() *Inst {
	for in.Is(spv.OpTypeVector) || in.Is(spv.OpTypeMatrix) {
		in = in.Arg(0)
	}
	return in
}

// Width returns the number of bits of an integer or floating-point type, or else 0.
func (in *Inst) Width() int {
	if in.Is(spv.OpTypeInt) || in.Is(spv.OpTypeFloat) {
		return int(in.Word(0))
	}
	return 0
}

// Innermost returns the type that is left when every level of array is taken off in.
func (in *Inst) Innermost() *Inst {
	for in.IsArray() {
		in = in.Arg(0)
	}
	return in
}

// IsType reports whether in declares a type. An opcode that the grammar does not know may.
func (in *Inst) IsType() bool {
	if in == nil || in.Type != nil || !in.hasResult {
		return false
	}
	e := in.Op.Entry()
	return e == nil || strings.HasPrefix(e.Name(), "OpType")
}
