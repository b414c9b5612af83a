package glaze

import (
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/reflection"
	"github.com/glaze/glaze/internal/spv"
)

func (d *describer) blockType(block *ir.Struct) *Type {
	t := d.typeOf(block.Type(), layout.BlockRules(block))
	t.Size = int(d.layouts.BlockSize(block))
	return t
}

// addBuffer asks for a block to be described in Reflection.Buffers.
func (d *describer) addBuffer(block *ir.Struct) {
	if !d.bufferNames[block.Name] {
		d.bufferNames[block.Name] = true
		d.buffers = append(d.buffers, block)
	}
}

// typeOf describes t as the given rules lay it out. The zero rules are for a type that is not in a buffer.
func (d *describer) typeOf(t ir.Type, rules layout.Rules) *Type {
	var extent layout.Extent
	if rules.Packing != ir.NoPacking {
		extent = d.layouts.Of(t, rules)
	}
	described := &Type{Kind: TypeOpaque, Name: t.String(), Size: int(extent.Size)}
	switch t.Kind {
	case ir.KindScalar:
		described.setBasic(TypeScalar, t)
	case ir.KindVector:
		described.setBasic(TypeVector, t)
	case ir.KindCooperative:
		if t.Open().Op == spv.OpTypeVectorIdEXT { // a vector of any length
			described.setBasic(TypeVector, t)
			packed := d.layouts.Of(t, layout.Rules{Packing: ir.ScalarPacking})
			described.Rows, described.Columns = int(packed.Size/packed.Align), 1
		}
	case ir.KindMatrix:
		described.setBasic(TypeMatrix, t)
		described.RowMajor, described.MatrixStride = rules.RowMajor, int(extent.MatrixStride)
	case ir.KindArray:
		described.Kind, described.Length, described.Specialized = TypeArray, t.Len(), t.Length().Kind == ir.Specialized
		described.ArrayStride, described.Element = int(extent.ArrayStride), d.typeOf(t.Elem(), rules)
	case ir.KindStruct:
		described.Kind, described.Members = TypeStruct, d.membersOf(t.Struct(), rules)
	case ir.KindPointer:
		if described.Kind = TypeReference; t.Elem().IsStruct() {
			d.addBuffer(t.Elem().Struct())
		}
	}
	return described
}

func (t *Type) setBasic(kind TypeKind, basic ir.Type) {
	t.Kind, t.Scalar, t.Bits = kind, scalarKind(basic.Scalar), basic.Scalar.Bits()
	t.Rows, t.Columns = int(basic.Rows), int(basic.Columns)
	if basic.Scalar == ir.Bool {
		t.Bits = 32
	}
}

func (d *describer) membersOf(s *ir.Struct, rules layout.Rules) []Member {
	if d.members += len(s.Members); d.members > reflection.MaxRows {
		d.Truncated = true
		return nil
	}
	places := make([]layout.Member, len(s.Members))
	if rules.Packing != ir.NoPacking {
		places = d.layouts.Members(s, rules)
	}
	members := make([]Member, len(s.Members))
	for i, place := range places {
		member := &s.Members[i]
		members[i] = Member{Name: member.Name, Offset: int(place.Offset), Type: d.typeOf(member.Type, place.Rules)}
	}
	return members
}

func scalarKind(s ir.Scalar) ScalarKind {
	switch {
	case s == ir.Bool:
		return ScalarBool
	case s.IsFloat():
		return ScalarFloat
	case s.IsSigned():
		return ScalarInt
	}
	return ScalarUint
}
