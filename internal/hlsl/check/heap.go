package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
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
	typ        *Type
	ofSamplers bool           // it is a view of SamplerDescriptorHeap
	variables  []*ir.Variable // the array, and that of the counters if there are any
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
	ofSamplers := entry.typ.object.Object == &samplerEntry
	if ofSamplers != t.isObject(builtin.Sampler) {
		l.c.warnf(l.span, diag.TypeMismatch, "Direct3D does not keep a %s in %s", t, entry.typ)
	}
	return l.result(t, l.c.resourceValue(l.span, t, l.c.heapView(l.span, t, ofSamplers).variables, entry.expr))
}

func (c *checker) heapView(span source.Span, t *Type, ofSamplers bool) heapView {
	for _, view := range c.heaps {
		if view.typ == t && view.ofSamplers == ofSamplers {
			return view
		}
	}
	name := resourceHeap.Name
	if ofSamplers {
		name = samplerHeap.Name
	}
	d := declaration{span: span, typ: c.arrayType(t, ir.Length{Kind: ir.RunTimeSize}), bindings: new(syntax.Bindings)}
	first := len(c.unit.Globals)
	c.uniform(&d, nil)
	view := heapView{t, ofSamplers, slices.Clone(c.unit.Globals[first:])}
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
		if view.ofSamplers {
			heaps[1] = append(heaps[1], view.variables[0])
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
