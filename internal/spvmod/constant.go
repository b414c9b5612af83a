package spvmod

import (
	"math"
	"slices"

	"github.com/glaze/glaze/internal/spv"
)

// Bool returns a Boolean constant.
func (m *Module) Bool(value bool) *Inst {
	if value {
		return m.Intern(spv.OpConstantTrue, m.BoolType())
	}
	return m.Intern(spv.OpConstantFalse, m.BoolType())
}

// Uint returns a 32-bit unsigned constant.
func (m *Module) Uint(value uint32) *Inst { return m.integer(0, value) }

// Int returns a 32-bit signed constant.
func (m *Module) Int(value int32) *Inst { return m.integer(1, uint32(value)) }

func (m *Module) integer(signedness int, value uint32) *Inst {
	c := &m.memory.common
	if c.integers[signedness] == nil {
		c.integers[signedness] = m.IntType(32, signedness == 1)
	}
	small := &c.small[signedness]
	if value >= uint32(len(small)) {
		return m.Intern(spv.OpConstant, c.integers[signedness], Literal(value))
	}
	if small[value] == nil {
		small[value] = m.Intern(spv.OpConstant, c.integers[signedness], Literal(value))
	}
	return small[value]
}

// Float returns a 32-bit floating-point constant.
func (m *Module) Float(value float32) *Inst {
	return m.Constant(m.FloatType(32), uint64(math.Float32bits(value)))
}

// Constant returns the constant of a scalar type that has the given bits. Bits beyond the type's width are ignored.
func (m *Module) Constant(typ *Inst, bits uint64) *Inst {
	if typ.Op == spv.OpTypeBool {
		return m.Bool(bits != 0)
	}
	if typ.Width() == 32 {
		return m.Intern(spv.OpConstant, typ, Literal(uint32(bits)))
	}
	var buffer [2]Operand
	return m.Intern(spv.OpConstant, typ, AppendNumber(buffer[:0], typ, bits)...)
}

// SpecConstant adds a specialisation constant of a scalar type to Globals, with the given bits as its default.
// The caller gives it its SpecId.
func (m *Module) SpecConstant(typ *Inst, bits uint64) *Inst {
	switch {
	case typ.Op != spv.OpTypeBool:
		var buffer [2]Operand
		return m.Global(spv.OpSpecConstant, typ, AppendNumber(buffer[:0], typ, bits)...)
	case bits != 0:
		return m.Global(spv.OpSpecConstantTrue, typ)
	}
	return m.Global(spv.OpSpecConstantFalse, typ)
}

// AppendNumber appends a literal of a numeric scalar type to args, as constants and the cases of a switch hold it.
func AppendNumber(args []Operand, typ *Inst, bits uint64) []Operand {
	width := typ.Width()
	if width > 32 {
		return append(args, Literal(uint32(bits)), Literal(uint32(bits>>32)))
	}
	spare := 32 - width
	if typ.Op == spv.OpTypeInt && typ.Word(1) != 0 {
		return append(args, Literal(uint32(int32(bits)<<spare>>spare)))
	}
	return append(args, Literal(uint32(bits)<<spare>>spare))
}

// Composite returns a composite constant, which is a specialisation constant if any of its parts is.
func (m *Module) Composite(typ *Inst, parts ...*Inst) *Inst {
	op := spv.OpConstantComposite
	for _, part := range parts {
		if part.IsSpecConstant() {
			op = spv.OpSpecConstantComposite
		}
	}
	var buffer [8]Operand
	return m.Intern(op, typ, appendIDs(slices.Grow(buffer[:0], len(parts)), parts)...)
}

// SpecConstantOp returns the specialisation constant that applies op to the operands.
func (m *Module) SpecConstantOp(op spv.Op, typ *Inst, args ...Operand) *Inst {
	var buffer [8]Operand
	return m.Intern(spv.OpSpecConstantOp, typ, append(append(buffer[:0], Literal(op)), args...)...)
}

// Null returns the OpConstantNull of a type.
func (m *Module) Null(typ *Inst) *Inst { return m.Intern(spv.OpConstantNull, typ) }

// Undef returns the OpUndef of a type.
func (m *Module) Undef(typ *Inst) *Inst { return m.Intern(spv.OpUndef, typ) }

// IsConstant reports whether in is a constant whose value is known now.
func (in *Inst) IsConstant() bool {
	switch in.Op {
	case spv.OpConstant, spv.OpConstantTrue, spv.OpConstantFalse, spv.OpConstantComposite, spv.OpConstantNull,
		spv.OpConstantCompositeReplicateEXT:
		return true
	}
	return false
}

// IsSpecConstant reports whether in is a constant whose value the host may change.
func (in *Inst) IsSpecConstant() bool {
	switch in.Op {
	case spv.OpSpecConstant, spv.OpSpecConstantTrue, spv.OpSpecConstantFalse, spv.OpSpecConstantComposite,
		spv.OpSpecConstantOp, spv.OpSpecConstantCompositeReplicateEXT:
		return true
	}
	return false
}

// Bits returns the bits of a scalar constant, extended with zeros, and whether in is one.
func (in *Inst) Bits() (uint64, bool) {
	switch in.Op {
	case spv.OpConstant:
		return Number(in.Args, in.Type), true
	case spv.OpConstantTrue:
		return 1, true
	case spv.OpConstantFalse:
		return 0, true
	case spv.OpConstantNull:
		return 0, in.Type.Width() != 0 || in.Type.Op == spv.OpTypeBool
	}
	return 0, false
}

// Integer is Bits for integer constants only.
func (in *Inst) Integer() (uint64, bool) {
	if !in.Type.Is(spv.OpTypeInt) {
		return 0, false
	}
	return in.Bits()
}

// Number returns the bits, extended with zeros, of the literal of a numeric scalar type at the start of args.
func Number(args []Operand, typ *Inst) uint64 {
	if typ.Width() > 32 {
		return uint64(args[0].Word) | uint64(args[1].Word)<<32
	}
	return uint64(args[0].Word) & (1<<typ.Width() - 1)
}
