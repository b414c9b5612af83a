package check

import (
	"slices"

	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

var (
	resourceHeap  = builtin.Object{Name: "ResourceDescriptorHeap", Kind: builtin.Heap}
	samplerHeap   = builtin.Object{Name: "SamplerDescriptorHeap", Kind: builtin.Heap}
	resourceEntry = builtin.Object{Name: "ResourceDescriptorHeap[]", Kind: builtin.HeapEntry}
	samplerEntry  = builtin.Object{Name: "SamplerDescriptorHeap[]", Kind: builtin.HeapEntry}
)

// heapView is a heap as an array of resources of one type. All the views of a heap have the same binding.
type heapView struct {
	typ       *Type
	variables []*ir.Variable // the array, and that of the counters if there are any
}

func (c *checker) heapValue(name libraryName) operand {
	row := &resourceHeap
	if name.text == samplerHeap.Name {
		row = &samplerHeap
	}
	return value(c.objectType(objectKey{Object: row}), c.b.Int(name.span, ir.Uint, 0))
}

func heapEntry(heap *object) *builtin.Object {
	if heap.Object == &samplerHeap {
		return &samplerEntry
	}
	return &resourceEntry
}

// fromHeap converts an entry of a heap, whose value is its index, to a resource.
func (l *lowering) fromHeap(entry operand, t *Type) operand {
	return l.result(t, l.c.resourceValue(l.span, t, l.c.heapView(l.span, t).variables, entry.expr))
}

func (c *checker) heapView(span source.Span, t *Type) heapView {
	if i := slices.IndexFunc(c.heaps, func(view heapView) bool { return view.typ == t }); i >= 0 {
		return c.heaps[i]
	}
	name := resourceHeap.Name
	if t.isObject(builtin.Sampler) {
		name = samplerHeap.Name
	}
	d := declaration{span: span, typ: c.arrayType(t, ir.Length{Kind: ir.RunTimeSize}), bindings: new(syntax.Bindings)}
	first := len(c.unit.Globals)
	c.uniform(&d, nil)
	view := heapView{t, slices.Clone(c.unit.Globals[first:])}
	for _, v := range view.variables {
		// The names differ so that the linker keeps the views apart.
		v.Name, v.Register, v.Use.Read = name+"<"+t.String()+">"+v.Name, 0, true
	}
	c.heaps = append(c.heaps, view)
	return view
}

// bindHeaps gives the heap of resources, that of samplers and that of counters, if each is used, the bindings of set 0
// that are free after all the declared resources have one.
func (c *checker) bindHeaps() {
	if c.heaps == nil {
		return
	}
	var heaps [3][]*ir.Variable
	for _, view := range c.heaps {
		if view.typ.isObject(builtin.Sampler) {
			heaps[1] = append(heaps[1], view.variables...)
		} else {
			heaps[0] = append(heaps[0], view.variables[0])
		}
		if view.typ.object.hasCounter {
			heaps[2] = append(heaps[2], view.variables[1])
		}
	}
	taken, unbound := make(map[int]bool), 0
	for _, v := range c.unit.Globals {
		switch {
		case v.Register == 0 || v.Set.Value() != 0:
		case v.Binding.IsSet():
			taken[v.Binding.Value()] = true
		case v.Use.Mentioned():
			unbound++
		}
	}
	binding := 0
	for _, heap := range slices.DeleteFunc(heaps[:], func(heap []*ir.Variable) bool { return heap == nil }) {
		for ; taken[binding] || unbound > 0; binding++ {
			if !taken[binding] {
				unbound--
			}
		}
		for _, v := range heap {
			v.Set, v.Binding = ir.Some(0), ir.Some(binding)
		}
		binding++
	}
}
