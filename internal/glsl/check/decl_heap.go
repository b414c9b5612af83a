package check

import (
	"cmp"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
)

// applyDescriptorHeap reports whether a resource has the qualifier of GL_EXT_descriptor_heap, and if so makes it a view
// of a heap.
func (c *checker) applyDescriptorHeap(q *qualifiers, v *ir.Variable) bool {
	heap := q.layout(builtin.LayoutDescriptorHeap)
	if heap == nil {
		c.rejectLayout(q, builtin.LayoutDescriptorStride, "together with 'descriptor_heap'")
		return q.damaged
	}
	switch t, slot := v.Type.Innermost(), cmp.Or(q.layout(builtin.LayoutBinding), q.layout(builtin.LayoutSet)); {
	case slot != nil:
		c.errorf(slot.span, diag.LayoutConflict, "'%s' cannot be combined with 'descriptor_heap'", slot.id)
	case !v.Type.IsArray():
		c.errorf(v.Span, diag.BadDeclaration, "'%s' must be an array, as it is a view of a heap", v.DisplayName())
	case !t.IsBlock() && !t.IsOpaque() || t.Kind == ir.KindSampledImage:
		c.errorf(heap.span, diag.BadLayout, "a descriptor heap cannot hold %s", t)
	default:
		c.checkImage(q, v)
		c.makeHeapView(q, v)
	}
	return true
}

func (c *checker) makeHeapView(q *qualifiers, v *ir.Variable) {
	t := v.Type.Innermost()
	if t.IsBlock() {
		v.Type = v.Type.WithInnermost(ir.Pointer(t, v.Storage))
	}
	if isUnsized(v.Type) {
		v.Type = ir.Array(v.Type.Elem(), ir.Length{Kind: ir.RunTimeSize})
	}
	if v.Storage = ir.ResourceHeap; t.Kind == ir.KindSampler {
		v.Storage = ir.SamplerHeap
	}
	if stride := q.layout(builtin.LayoutDescriptorStride); stride != nil && c.requirePowerOfTwo(*stride) {
		v.EditExtra().DescriptorSize = ir.Some(stride.value)
	}
}
