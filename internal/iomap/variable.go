package iomap

import (
	"cmp"
	"math"

	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/spv"
)

// Variable is a global that takes a location or a binding.
type Variable struct {
	Name     string
	Kind     Kind
	Count    int // array elements, or 0 if the length is open
	Used     bool
	Declared Slot

	global *ir.Variable
	slot   Slot // where it is so far
	base   int  // the shift of its binding
}

// Slot is where a variable goes.
type Slot struct {
	Set, Binding               int
	Location, Component, Index int
}

// Unassigned marks a field of a Slot that has no value.
const Unassigned = -1

// Kind is a class of variables that are numbered alike. The values are those of the public VariableKind.
type Kind uint8

// The kinds. Those from Sampler on take a binding.
const (
	Input Kind = iota + 1
	Output
	Uniform
	Sampler
	Texture
	CombinedSampler
	Image
	UniformBuffer
	StorageBuffer
	UAV
	AccelerationStructure
	Other
)

// gather returns the variables of a stage in the order in which they are numbered, which is glslang's: inputs,
// outputs, and then uniforms and resources, of which those with a binding come first, and next those with a set.
func gather(program *ir.Program, o *Options) []*Variable {
	storage := make([]Variable, 0, len(program.Globals))
	variables := make([]*Variable, 0, len(program.Globals))
	for _, global := range program.Globals {
		kind := kindOf(global, o.HLSLRegisters)
		if kind == 0 {
			continue
		}
		declared := slotOf(&global.Layout)
		storage = append(storage, Variable{
			Name: global.InterfaceName(), Kind: kind, Count: elementCount(global.Type), Used: global.Use.Live,
			Declared: declared, global: global, slot: declared,
		})
		variables = append(variables, &storage[len(storage)-1])
	}
	sorting.Stable(variables, func(a, b *Variable) int { return cmp.Compare(a.rank(), b.rank()) })
	return variables
}

func (v *Variable) rank() int {
	rank, place := 4*int(min(v.Kind, Uniform)), v.Declared.Binding
	if v.isInterface() {
		place = v.Declared.Location
	}
	if place == Unassigned {
		rank += 2
	}
	if v.Declared.Set == Unassigned {
		rank++
	}
	return rank
}

// isInterface reports whether v is a stage input or output.
func (v *Variable) isInterface() bool { return v.Kind == Input || v.Kind == Output }

// kindOf returns 0 for a global that takes no slot.
func kindOf(v *ir.Variable, byRegister bool) Kind {
	switch {
	case isBuiltIn(v) || v.Has(ir.PerTask):
		return 0
	case v.Storage == ir.Input:
		return Input
	case v.Storage == ir.Output:
		return Output
	case v.Storage != ir.Uniform && v.Storage != ir.Buffer:
		return 0
	case byRegister:
		return registerKind(v)
	}
	return resourceKind(v)
}

func resourceKind(v *ir.Variable) Kind {
	switch t := v.Type.Innermost(); {
	case v.Storage == ir.Buffer:
		return StorageBuffer
	case t.IsStruct(): // a struct outside any block too, as in glslang, so that later bindings equal its
		return UniformBuffer
	case t.Kind() == ir.KindSampler:
		return Sampler
	case t.Kind() == ir.KindSampledImage:
		return CombinedSampler
	case t.Kind() == ir.KindImage && t.Image().Has(ir.StorageImage) && t.Image().Dim != ir.DimSubpass:
		return Image
	case t.Kind() == ir.KindImage:
		return Texture
	case t.Kind() == ir.KindOpaque && t.Open().Op == spv.OpTypeAccelerationStructureKHR:
		return AccelerationStructure
	case t.IsOpaque():
		return Other
	}
	return Uniform
}

// registerKind sorts a resource by the class of HLSL register that it takes, or would take.
func registerKind(v *ir.Variable) Kind {
	switch kind := resourceKind(v); {
	case v.Register == 't', kind == StorageBuffer && v.Has(ir.ReadOnly):
		return Texture
	case kind == StorageBuffer, kind == Image:
		return UAV
	default:
		return kind
	}
}

func isBuiltIn(v *ir.Variable) bool {
	members := membersOf(v)
	return marksBuiltIn(&v.Qualifiers) || len(members) > 0 && marksBuiltIn(&members[0].Qualifiers)
}

// marksBuiltIn also knows the built-in variables that a shader declares for itself with spirv_decorate.
func marksBuiltIn(q *ir.Qualifiers) bool {
	return q.BuiltIn.IsSet() || q.Has(ir.Predeclared) || q.Decoration(spv.DecorationBuiltIn) != nil
}

func membersOf(v *ir.Variable) []ir.Member {
	if t := v.Type.Innermost(); t.IsStruct() {
		return t.Struct().Members
	}
	return nil
}

func elementCount(t ir.Type) int {
	count := int64(1)
	for ; t.IsArray(); t = t.Elem() {
		count = min(count*int64(t.Len()), layout.MaxCount)
	}
	return int(count)
}

func slotOf(l *ir.Layout) Slot {
	return Slot{
		l.Set.Or(Unassigned), l.Binding.Or(Unassigned),
		l.Location.Or(Unassigned), l.Component.Or(Unassigned), l.Index.Or(Unassigned),
	}
}

// store writes the slot to l. It reports false if a number does not fit.
func (s Slot) store(l *ir.Layout) bool {
	fields := [...]*ir.Optional{&l.Set, &l.Binding, &l.Location, &l.Component, &l.Index}
	for i, n := range [...]int{s.Set, s.Binding, s.Location, s.Component, s.Index} {
		if n < Unassigned || int64(n) >= math.MaxUint32 {
			return false
		}
		*fields[i] = (ir.Optional{})
		if n != Unassigned {
			*fields[i] = ir.Some(n)
		}
	}
	return true
}
