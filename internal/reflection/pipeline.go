package reflection

import (
	"cmp"
	"slices"

	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/spv"
)

// Pipeline is what a host makes a pipeline and its layout from. What several stages declare alike is listed once.
type Pipeline struct {
	Stages        []Stage
	Descriptors   []Descriptor // in order of set and binding
	PushConstants []Shared
	SpecConstants []Shared // in order of id
	Uniforms      []Slot   // OpenGL's, outside any block
	Records       []*ir.Struct
}

// Stage is the interface of one stage.
type Stage struct {
	*ir.Program
	Inputs, Outputs []Slot
}

// Shared is a global as its first stage declares it, and the stages that use it.
type Shared struct {
	*ir.Variable
	Stages []feature.Stage
}

// Descriptor is a resource at its binding, which outside Vulkan may be none.
type Descriptor struct {
	Shared
	Set, Binding        int
	Type                ir.Descriptor
	Count               int
	ReadOnly, WriteOnly bool
	Sampler             string // names the sampler that a texture has been combined with
}

// Slot is something that takes locations: a variable, or a member of an input or output block.
type Slot struct {
	Name                string
	Type                ir.Type
	Qualifiers          *ir.Qualifiers
	Location, Locations int
	Used                bool
}

type pipelineBuilder struct {
	Pipeline
	layouts layout.Cache
	indexes map[sharedKey]int // in the list that the storage has
}

type sharedKey struct {
	storage      ir.Storage
	name         string
	set, binding int // or the id of a specialisation constant
}

// Describe returns the pipeline of a program, whose stages are in order.
func Describe(programs []*ir.Program) *Pipeline {
	b := &pipelineBuilder{indexes: make(map[sharedKey]int)}
	for _, program := range programs {
		b.addStage(program)
	}
	sorting.Stable(b.Descriptors, Descriptor.compare)
	sorting.Stable(b.SpecConstants, func(x, y Shared) int { return cmp.Compare(x.SpecID.Value(), y.SpecID.Value()) })
	if programs[0].Dialect.Target.Client == feature.Vulkan {
		b.combineSamplers()
	}
	return &b.Pipeline
}

func (d Descriptor) compare(other Descriptor) int {
	return cmp.Or(cmp.Compare(d.Set, other.Set), cmp.Compare(d.Binding, other.Binding))
}

// entry returns the element of a list that has the key, which it appends if there is none.
func entry[T any](b *pipelineBuilder, list *[]T, key sharedKey, first T) *T {
	i, known := b.indexes[key]
	if !known {
		i, *list = len(*list), append(*list, first)
		b.indexes[key] = i
	}
	return &(*list)[i]
}

func (s *Shared) addStageIf(used bool, stage feature.Stage) {
	if used && !slices.Contains(s.Stages, stage) { // a library may have several entry points of one stage
		s.Stages = append(s.Stages, stage)
	}
}

func (b *pipelineBuilder) addStage(program *ir.Program) {
	stage, d := Stage{Program: program}, program.Dialect
	for _, v := range program.Globals {
		key := sharedKey{storage: v.Storage, name: v.InterfaceName()}
		switch {
		case v.Storage == ir.SpecConst && v.SpecID.IsSet():
			key.binding = v.SpecID.Value()
			entry(b, &b.SpecConstants, key, Shared{Variable: v}).addStageIf(true, d.Stage)
		case v.BuiltIn.IsSet() || v.Decoration(spv.DecorationBuiltIn) != nil:
		case v.Has(ir.Predeclared) && !v.Location.IsSet(): // gl_FragColor has one, and is an ordinary output
		case v.Direction() == ir.Input:
			stage.Inputs = b.appendSlots(stage.Inputs, v, d.Stage == feature.Vertex && d.Target.Client != feature.Vulkan)
		case v.Direction() == ir.Output:
			stage.Outputs = b.appendSlots(stage.Outputs, v, false)
		case v.Storage == ir.PushConstant:
			key.name = v.Type.Innermost().Struct().Name
			entry(b, &b.PushConstants, key, Shared{Variable: v}).addStageIf(v.Use.Live, d.Stage)
		case v.Storage == ir.ShaderRecord:
			if !program.Units[0].InLibrary || v.Use.Live {
				b.Records = append(b.Records, v.Type.Innermost().Struct())
			}
		case v.Descriptor() != ir.NoDescriptor:
			described := descriptorOf(v, d.Target.Client)
			key.storage, key.set, key.binding = ir.Buffer, described.Set, described.Binding
			entry(b, &b.Descriptors, key, described).addStageIf(v.Use.Live, d.Stage)
		case v.Storage == ir.Uniform:
			first := Slot{v.Name, v.Type, new(ir.Qualifiers), v.Location.Or(none), b.layouts.UniformLocations(v.Type), false}
			uniform := entry(b, &b.Uniforms, key, first)
			uniform.Used = uniform.Used || v.Use.Live
		}
	}
	b.Stages = append(b.Stages, stage)
}

// appendSlots appends an input or output, or the members of one that is a block.
func (b *pipelineBuilder) appendSlots(list []Slot, v *ir.Variable, openGLVertexInput bool) []Slot {
	next := v.Location.Or(none)
	add := func(name string, t ir.Type, q *ir.Qualifiers) {
		slot := Slot{name, t, q, q.Location.Or(next), b.layouts.Locations(t, openGLVertexInput), v.Use.Live}
		list = append(list, slot)
		if slot.Location != none {
			next = slot.Location + slot.Locations
		}
	}
	t := layout.InterfaceType(v.Type, &v.Qualifiers)
	if !t.IsStruct() || !t.IsBlock() {
		add(v.Name, t, &v.Qualifiers)
		return list
	}
	for _, member := range t.Struct().Members {
		if !member.BuiltIn.IsSet() {
			add(t.Struct().Name+"."+member.Name, layout.InterfaceType(member.Type, &member.Qualifiers), &member.Qualifiers)
		}
	}
	return list
}

func descriptorOf(v *ir.Variable, client feature.Client) Descriptor {
	all := func(flag ir.Flags) bool {
		return v.Has(flag) || v.Type.IsBlock() &&
			!slices.ContainsFunc(v.Type.Innermost().Struct().Members, func(m ir.Member) bool { return !m.Has(flag) })
	}
	d := Descriptor{
		Shared: Shared{Variable: v}, Set: v.Set.Value(), Binding: v.Binding.Or(none), Type: v.Descriptor(), Count: 1,
		ReadOnly: all(ir.ReadOnly), WriteOnly: all(ir.WriteOnly),
	}
	if client == feature.Vulkan {
		d.Binding = v.Binding.Value()
	}
	for t := v.Type; t.IsArray(); t = t.Elem() {
		d.Count *= t.Len()
	}
	return d
}

// combineSamplers makes one combined image sampler of a texture and a sampler that are both used on one binding,
// since that is the only descriptor that serves both.
func (b *pipelineBuilder) combineSamplers() {
	rest := b.Descriptors
	b.Descriptors = nil
	for len(rest) > 0 {
		n := 1
		for n < len(rest) && rest[n].compare(rest[0]) == 0 {
			n++
		}
		b.Descriptors, rest = append(b.Descriptors, combined(rest[:n])...), rest[n:]
	}
}

// combined is combineSamplers for the descriptors of one binding.
func combined(list []Descriptor) []Descriptor {
	used := func(kind ir.Descriptor) func(Descriptor) bool {
		return func(d Descriptor) bool { return d.Type == kind && len(d.Stages) > 0 }
	}
	i := slices.IndexFunc(list, used(ir.SamplerDescriptor))
	if i < 0 || !slices.ContainsFunc(list, used(ir.SampledImageDescriptor)) {
		return list
	}
	sampler := list[i]
	for k := range list {
		if d := &list[k]; d.Type == ir.SampledImageDescriptor {
			d.Type, d.Sampler = ir.CombinedImageSampler, sampler.Name
			d.Stages = slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.Stages, sampler.Stages))))
		}
	}
	return slices.Delete(list, i, i+1)
}

// WorkgroupAxis returns the size of a workgroup along an axis, or its default, and the id of the specialisation
// constant that sets it, or none.
func (s Stage) WorkgroupAxis(axis int) (size, specID int) {
	e, specID := s.Workgroup[axis], none
	for e.Op == ir.OpVar || e.Op == ir.OpConvert || e.Op == ir.OpBitcast {
		if e.Op == ir.OpVar {
			specID, e = e.Var.SpecID.Or(none), e.Var.Init
		} else {
			e = e.Args[0]
		}
	}
	if e.IsConstant() {
		size = int(e.Int())
	}
	return size, specID
}

// PushRange returns the bytes that the members of a push constant block cover. Vulkan wants both ends to be multiples of 4.
func PushRange(layouts *layout.Cache, block *ir.Struct) (offset, size int64) {
	if members := layouts.Members(block, layout.BlockRules(block)); len(members) > 0 {
		offset = slices.MinFunc(members, func(a, b layout.Member) int { return cmp.Compare(a.Offset, b.Offset) }).Offset
	}
	offset -= offset % 4
	return offset, layout.RoundUp(layouts.BlockSize(block)-offset, 4)
}
