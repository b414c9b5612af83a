package check

import (
	"cmp"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
)

// The blocks of GL_EXT_structured_descriptor_heap lay descriptors and data out in a heap.

const heaps storageSet = 1<<ir.ResourceHeap | 1<<ir.SamplerHeap

// heapBlock checks a resourceheap or samplerheap block.
func (c *checker) heapBlock(q *qualifiers, decl *syntax.BlockDecl) {
	record := ir.NewStruct(decl.Name.Text, decl.Name.Span())
	record.Block, record.Packing = true, ir.ScalarPacking
	count := countMembers(decl.Members)
	members := make([]ir.Member, 0, count)
	for _, member := range decl.Members {
		memberQualifiers, t := c.heapMemberType(q, member)
		for _, d := range member.Declarators {
			m := ir.Member{Name: d.Name.Text, Span: d.Name.Span(), Type: c.arrayOf(t, d.Dims), Qualifiers: memberQualifiers}
			c.checkName(d.Name)
			c.checkHeapMember(q.storage, &m, len(members) == count-1)
			members = append(members, m)
		}
	}
	c.setMembers(record, members)
	if len(decl.Dims) > 0 {
		c.errorf(decl.Dims[0].Span(), diag.BadDeclaration, "a '%s' block cannot be an array", q.storage)
	}
	v := c.b.Variable(decl.Name.Span(), decl.Instance.Text, record.Type(), q.storage)
	v.EditExtra().HeapOffset = q.heapOffset
	c.declareBlockName(q, decl.Name)
	c.declareInstance(v, decl)
	c.unit.Globals = append(c.unit.Globals, v)
}

// heapMemberType checks what the members of one declaration in a heap block have in common.
func (c *checker) heapMemberType(block *qualifiers, decl *syntax.VarDecl) (ir.Qualifiers, ir.Type) {
	q := c.qualifiers(decl.Qualifiers)
	c.allowOnly(&q, layoutClass|storageClass|precisionClass|memoryClass, "a member of a heap block")
	size := q.layout(builtin.LayoutDescriptorSize)
	if size != nil && c.requirePowerOfTwo(*size) {
		q.EditExtra().DescriptorSize = ir.Some(size.value)
	}
	q.dropLayout(builtin.LayoutDescriptorSize)
	if decl.Type.Kind == syntax.StructType && resources.has(q.storage) {
		t := c.inlineBlock(&q, decl.Type)
		return ir.Qualifiers{Layout: ir.Layout{Offset: q.Offset}, Extra: q.Extra}, t
	}
	written := q.storage
	q.storage = block.storage
	c.applyLayouts(&q, onMember)
	t := c.qualifyType(&q, c.objectType(decl), decl.Type.Span(), onMember)
	if inner := t.Innermost(); written != ir.Local && (inner.Kind != ir.KindPointer || inner.Storage() != written) {
		c.misplaced(q.storageWord, "a member of type "+t.String())
	}
	q.Flags |= cmp.Or(q.Flags&majorness, block.Flags&majorness)
	return q.Qualifiers, t
}

// inlineBlock checks a block that is declared as a member of a heap block, and returns the type of the member.
func (c *checker) inlineBlock(q *qualifiers, spec *syntax.TypeSpec) ir.Type {
	if offset := q.layout(builtin.LayoutOffset); offset != nil {
		q.Offset = ir.Some(offset.value)
		q.dropLayout(builtin.LayoutOffset)
	}
	c.applyLayouts(q, onBlock)
	storage, record := q.storage, ir.NewStruct("", spec.Span())
	record.Block, record.Packing = true, cmp.Or(q.packing, c.blockDefaultsFor(q.storage).packing)
	if !c.setMembers(record, c.blockMembers(q, record, spec.Struct.Members)) {
		return ir.Type{}
	}
	c.checkOffsets(record)
	if q.hasLayout(builtin.LayoutBufferReference) {
		storage = ir.Physical
		c.completeReference(q, record)
	}
	return ir.Pointer(record.Type(), storage)
}

func (c *checker) checkHeapMember(heap ir.Storage, m *ir.Member, last bool) {
	if misfit := heapMisfit(heap, m.Type); misfit.IsValid() {
		c.errorf(m.Span, diag.BadDeclaration, "a '%s' block cannot hold %s", heap, misfit)
	}
	switch m.Type = c.requireInnerSized(m.Span, m.Type); {
	case !isUnsized(m.Type):
	case last:
		m.Type = ir.Array(m.Type.Elem(), ir.Length{Kind: ir.RunTimeSize})
	default:
		m.Type = c.requireSized(m.Span, m.Type, "any member but the last")
	}
}

// heapMisfit returns a part of t that cannot be in a heap, or the invalid type.
func heapMisfit(heap ir.Storage, t ir.Type) ir.Type {
	fits := true
	switch t = t.Innermost(); {
	case t.IsStruct() && t.Contains(ir.HasOpaque|ir.HasPointer):
		for _, m := range t.Struct().Members {
			if misfit := heapMisfit(heap, m.Type); misfit.IsValid() {
				return misfit
			}
		}
	case t.Kind == ir.KindSampler:
		fits = heap == ir.SamplerHeap
	case t.Kind == ir.KindImage, t.Kind == ir.KindOpaque && holdsHandle(t), isBufferType(t):
		fits = heap == ir.ResourceHeap
	default:
		fits = !t.IsOpaque() && t.Kind != ir.KindCooperative
	}
	if fits {
		return ir.Type{}
	}
	return t
}

// isBufferType reports whether t is the descriptor of a buffer.
func isBufferType(t ir.Type) bool { return t.Kind == ir.KindPointer && t.Storage() != ir.Physical }

// declareBufferType makes the name of a block that has the buffer_type qualifier the type of its descriptors.
func (c *checker) declareBufferType(q *qualifiers, record *ir.Struct, decl *syntax.BlockDecl) {
	switch other := cmp.Or(q.layout(builtin.LayoutBinding), q.layout(builtin.LayoutSet),
		q.layout(builtin.LayoutBufferReference), q.layout(builtin.LayoutPushConstant)); {
	case other != nil:
		c.errorf(other.span, diag.LayoutConflict, "'%s' cannot be combined with 'buffer_type'", other.id)
	case decl.Instance.IsValid():
		c.errorf(decl.Instance.Span(), diag.BadDeclaration, "a 'buffer_type' block declares a type, and has no instance")
	}
	if !q.hasLayout(builtin.LayoutBufferReference) {
		c.declareNew(decl.Name, symbol{kind: typeSymbol, typ: ir.Pointer(record.Type(), q.storage)})
	}
}

// heapOffset checks the value of heap_offset, which may be anything that no invocation can change.
func (c *checker) heapOffset(e syntax.Expr) *ir.Expr {
	x := c.expr(e)
	if !x.IsValid() {
		return nil
	}
	switch {
	case !x.Type.IsIntegerScalar():
		c.errorf(x.Span, diag.BadLayout, "the value of 'heap_offset' must be an integer, not %s", x.Type)
	case x.IsConstant() && x.Int() < 0:
		c.errorf(x.Span, diag.BadLayout, "the value of 'heap_offset' cannot be negative")
	case x.Mode == ir.RunTime && !isUnchanging(x):
		c.errorf(x.Span, diag.BadLayout, "the value of 'heap_offset' must be a constant or a read-only global variable")
	default:
		return c.b.Convert(x, ir.Uint)
	}
	return nil
}

// isUnchanging reports whether x is a variable, or a part of one, that no invocation can write.
func isUnchanging(x *ir.Expr) bool {
	const unwritable = uniforms | heaps | 1<<ir.PushConstant
	p := pathOf(x)
	return p.variable != nil && x.Marks&ir.MarkEffects == 0 &&
		(unwritable.has(p.variable.Storage) || p.flags&ir.ReadOnly != 0)
}
