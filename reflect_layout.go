package glaze

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/spv"
)

// describer builds the part of a Reflection that a pipeline layout is made from.
type describer struct {
	*Reflection
	layouts layout.Cache
	members int // described so far

	descriptors map[descriptorKey]int // indexes
	buffers     []*ir.Struct          // for Reflection.Buffers
	bufferNames map[string]bool
}

type descriptorKey struct {
	name         string
	set, binding int
}

func describe(programs []*ir.Program) *Reflection {
	d := describer{
		Reflection: &Reflection{ // empty lists are [] in JSON, not null
			Descriptors: []Descriptor{}, PushConstants: []PushConstants{}, SpecConstants: []SpecConstant{},
		},
		descriptors: make(map[descriptorKey]int), bufferNames: make(map[string]bool),
	}
	for _, program := range programs {
		d.addStage(program)
	}
	for i := 0; i < len(d.buffers); i++ { // describing one may find more
		d.Buffers = append(d.Buffers, d.blockType(d.buffers[i]))
	}
	slices.SortStableFunc(d.Descriptors, func(a, b Descriptor) int {
		return cmp.Or(cmp.Compare(a.Set, b.Set), cmp.Compare(a.Binding, b.Binding))
	})
	slices.SortStableFunc(d.SpecConstants, func(a, b SpecConstant) int { return cmp.Compare(a.ID, b.ID) })
	return d.Reflection
}

func (d *describer) addStage(program *ir.Program) {
	stage := StageReflection{
		Stage: publicStage(program.Dialect.Stage), EntryPoint: program.EntryName, Workgroup: describeWorkgroup(program),
		Inputs: []InterfaceVariable{}, Outputs: []InterfaceVariable{},
	}
	for _, v := range program.Globals {
		switch {
		case v.Storage == ir.SpecConst && v.SpecID.IsSet():
			d.addSpecConstant(v, stage.Stage)
		case v.BuiltIn.IsSet() || v.Has(ir.Predeclared) && !v.Location.IsSet(): // gl_FragColor is an ordinary output
		case v.Storage == ir.Input:
			stage.Inputs = d.appendInterface(stage.Inputs, v, program.Dialect)
		case v.Storage == ir.Output:
			stage.Outputs = d.appendInterface(stage.Outputs, v, program.Dialect)
		case v.Storage == ir.PushConstant:
			d.addPushConstants(v, stage.Stage)
		case v.Storage == ir.ShaderRecord:
			d.addBuffer(v.Type.Innermost().Struct())
		case v.Storage != ir.Uniform && v.Storage != ir.Buffer:
		case v.Type.IsBlock() || v.Type.Innermost().IsOpaque():
			d.addDescriptor(v, program.Dialect)
		default:
			d.addUniform(v)
		}
	}
	d.Stages = append(d.Stages, stage)
}

func describeWorkgroup(program *ir.Program) *Workgroup {
	if program.Workgroup[0] == nil {
		return nil
	}
	var w Workgroup
	for axis, size := range program.Workgroup {
		w.SpecIDs[axis] = Unassigned
		for size.Op == ir.OpVar || size.Op == ir.OpConvert || size.Op == ir.OpBitcast {
			if size.Op == ir.OpVar {
				w.SpecIDs[axis], size = size.Var.SpecID.Or(Unassigned), size.Var.Init
			} else {
				size = size.Args[0]
			}
		}
		if size.IsConstant() {
			w.Size[axis] = int(size.Int())
		}
	}
	return &w
}

// appendInterface appends an input or output, or the members of one that is a block.
func (d *describer) appendInterface(list []InterfaceVariable, v *ir.Variable, dialect feature.Dialect) []InterfaceVariable {
	openGLVertexInput := v.Storage == ir.Input && dialect.Stage == feature.Vertex && dialect.Target.Client != feature.Vulkan
	next := v.Location.Or(Unassigned)
	add := func(name string, t ir.Type, q *ir.Qualifiers) {
		variable := InterfaceVariable{
			Name: name, Semantic: q.Semantic(), Location: q.Location.Or(next), Component: q.Component.Value(),
			Index: q.Index.Value(), Locations: d.layouts.Locations(t, openGLVertexInput), Type: d.typeOf(t, layout.Rules{}),
			Used: v.Use.Live,
		}
		if list = append(list, variable); variable.Location != Unassigned {
			next = variable.Location + variable.Locations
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

func (d *describer) addUniform(v *ir.Variable) {
	i := slices.IndexFunc(d.Uniforms, func(u InterfaceVariable) bool { return u.Name == v.Name })
	if i >= 0 {
		d.Uniforms[i].Used = d.Uniforms[i].Used || v.Use.Live
		return
	}
	d.Uniforms = append(d.Uniforms, InterfaceVariable{
		Name: v.Name, Location: v.Location.Or(Unassigned), Locations: d.layouts.UniformLocations(v.Type),
		Type: d.typeOf(v.Type, layout.Rules{}), Used: v.Use.Live,
	})
}

func (d *describer) addSpecConstant(v *ir.Variable, stage Stage) {
	id := v.SpecID.Value()
	i := slices.IndexFunc(d.SpecConstants, func(c SpecConstant) bool { return c.ID == id && c.Name == v.Name })
	if i < 0 {
		i = len(d.SpecConstants)
		d.SpecConstants = append(d.SpecConstants, SpecConstant{
			Name: v.Name, ID: id, Type: d.typeOf(v.Type, layout.Rules{Packing: ir.ScalarPacking}),
			Default: formatScalar(v.Type.Scalar, v.Init.Value[0]),
		})
	}
	d.SpecConstants[i].Stages = append(d.SpecConstants[i].Stages, stage)
}

func formatScalar(s ir.Scalar, value ir.Component) string {
	switch {
	case s == ir.Bool:
		return strconv.FormatBool(value.Bool())
	case s.IsFloat():
		return strconv.FormatFloat(value.Float(), 'g', -1, max(s.Bits(), 32))
	case s.IsSigned():
		return strconv.FormatInt(value.Int(), 10)
	}
	return strconv.FormatUint(uint64(value), 10)
}

func (d *describer) addPushConstants(v *ir.Variable, stage Stage) {
	added := PushConstants{Name: v.DisplayName(), Stages: []Stage{}, Block: d.blockType(v.Type.Innermost().Struct())}
	if members := added.Block.Members; len(members) > 0 {
		added.Offset = slices.MinFunc(members, func(a, b Member) int { return cmp.Compare(a.Offset, b.Offset) }).Offset
	}
	// Vulkan wants both ends of a range to be multiples of 4.
	added.Offset -= added.Offset % 4
	added.Size = int(layout.RoundUp(int64(added.Block.Size-added.Offset), 4))
	i := slices.IndexFunc(d.PushConstants, func(p PushConstants) bool { return p.Block.Name == added.Block.Name })
	if i < 0 {
		i, d.PushConstants = len(d.PushConstants), append(d.PushConstants, added)
	}
	if v.Use.Live {
		d.PushConstants[i].Stages = append(d.PushConstants[i].Stages, stage)
	}
}

func (d *describer) addDescriptor(v *ir.Variable, dialect feature.Dialect) {
	element := v.Type.Innermost()
	key := descriptorKey{v.Name, v.Set.Value(), v.Binding.Or(Unassigned)}
	if dialect.Target.Client == feature.Vulkan {
		key.binding = v.Binding.Value()
	}
	if element.IsStruct() && (v.Register == 0 || v.Name == "") {
		key.name = element.Struct().Name // stages may give a block different instance names
	}
	i, known := d.descriptors[key]
	if !known {
		i = len(d.Descriptors)
		d.descriptors[key] = i
		d.Descriptors = append(d.Descriptors, d.descriptor(v, key))
	}
	if v.Use.Live {
		d.Descriptors[i].Stages = append(d.Descriptors[i].Stages, publicStage(dialect.Stage))
	}
}

func (d *describer) descriptor(v *ir.Variable, key descriptorKey) Descriptor {
	element := v.Type.Innermost()
	descriptor := Descriptor{
		Name: v.DisplayName(), Set: key.set, Binding: key.binding, Type: descriptorType(v), Count: 1, Stages: []Stage{},
		ReadOnly: v.Has(ir.ReadOnly), WriteOnly: v.Has(ir.WriteOnly),
	}
	for t := v.Type; t.IsArray(); t = t.Elem() {
		descriptor.Count *= t.Len()
	}
	switch element.Kind {
	case ir.KindStruct:
		members := element.Struct().Members
		all := func(flag ir.Flags) bool {
			return !slices.ContainsFunc(members, func(m ir.Member) bool { return !m.Has(flag) })
		}
		descriptor.Block = d.blockType(element.Struct())
		descriptor.ReadOnly = descriptor.ReadOnly || all(ir.ReadOnly)
		descriptor.WriteOnly = descriptor.WriteOnly || all(ir.WriteOnly)
	case ir.KindImage, ir.KindSampledImage:
		descriptor.Image = describeImage(element, v)
	}
	return descriptor
}

func descriptorType(v *ir.Variable) DescriptorType {
	switch t := v.Type.Innermost(); {
	case t.IsStruct() && v.Storage == ir.Buffer:
		return DescriptorStorageBuffer
	case t.IsStruct():
		return DescriptorUniformBuffer
	case t.Kind == ir.KindSampler:
		return DescriptorSampler
	case t.Kind == ir.KindAtomicCounter:
		return DescriptorAtomicCounter
	case t.Kind != ir.KindOpaque:
		return imageDescriptorType(t)
	case t.Open().Op == spv.OpTypeAccelerationStructureKHR:
		return DescriptorAccelerationStructure
	case t.Open().Op == spv.OpTypeTensorARM:
		return DescriptorTensor
	}
	return DescriptorOther
}

func imageDescriptorType(t ir.Type) DescriptorType {
	switch storage := t.Image.Has(ir.StorageImage); {
	case t.Image.Dim == ir.DimSubpass:
		return DescriptorInputAttachment
	case t.Image.Dim == ir.DimBuffer && storage:
		return DescriptorStorageTexelBuffer
	case t.Image.Dim == ir.DimBuffer:
		return DescriptorUniformTexelBuffer
	case storage:
		return DescriptorStorageImage
	case t.Kind == ir.KindSampledImage:
		return DescriptorCombinedImageSampler
	}
	return DescriptorSampledImage
}

var dimensionNames = [...]string{
	ir.Dim1D: "1D", ir.Dim2D: "2D", ir.Dim3D: "3D", ir.DimCube: "cube", ir.DimRect: "rect", ir.DimBuffer: "buffer",
	ir.DimSubpass: "subpass", ir.DimTile: "tile",
}

func describeImage(t ir.Type, v *ir.Variable) *Image {
	image := &Image{
		Dimension: dimensionNames[t.Image.Dim], Arrayed: t.Image.Has(ir.Arrayed),
		Multisampled: t.Image.Has(ir.Multisampled), Depth: t.Image.Has(ir.Shadow),
		Texel: scalarKind(t.Scalar), AttachmentIndex: v.InputAttachment.Value(),
	}
	if format := t.Image.Format(); format != spv.ImageFormatUnknown {
		image.Format = format.String()
	}
	return image
}
