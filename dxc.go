package glaze

import (
	"github.com/glaze/glaze/internal/hlsl/host"
	"github.com/glaze/glaze/internal/ir"
)

// DXCOptions holds the options that only DXC's conventions have. The zero value is DXC's defaults.
type DXCOptions struct {
	// ShaderModel is the minor version of shader model 6, which __SHADER_TARGET_MINOR tells the shader.
	ShaderModel int

	// Shifts are added to the numbers of registers. Where several apply, the last one wins.
	Shifts []RegisterShift
	// ShiftUnbound numbers a resource that has no register from the shift of its class on.
	ShiftUnbound bool
	// DefaultSpace is the space, and so the set, of the resources that name none.
	DefaultSpace int
	// Registers, if it is not empty, places every resource, each of which must have a register that it lists.
	Registers []RegisterBinding
	// These place the buffer of the uniforms that are in no other, and the descriptor heaps. Each that is nil takes
	// a free binding.
	Globals, ResourceHeap, SamplerHeap, CounterHeap *Binding

	// LocationsBySemantic gives out locations in the alphabetical order of semantics, and not in that of declaration.
	LocationsBySemantic bool
	// KeepInterface keeps the inputs that the entry function does not read.
	KeepInterface bool
	// RelativeVertexID and RelativeInstanceID count SV_VertexID and SV_InstanceID from the draw's first vertex and
	// instance, as Direct3D does.
	RelativeVertexID, RelativeInstanceID bool

	// RawRowMajor has Load and Store on byte-address buffers take matrices by rows, as DXC did before release 1.8.
	RawRowMajor bool
	// NVRayTracing uses SPV_NV_ray_tracing, which any version of SPIR-V can have, in place of SPV_KHR_ray_tracing.
	NVRayTracing bool
	// NVMeshes uses SPV_NV_mesh_shader even where the target could have SPV_EXT_mesh_shader.
	NVMeshes bool
	// StrictFloats makes all arithmetic precise, and has the device keep signed zeros, infinities and NaNs.
	StrictFloats bool
	// Denormals says what the device does with 32-bit floats that are too small to be normal.
	Denormals Denormals
	// MaximalReconvergence has invocations that part run together again as soon as they can.
	MaximalReconvergence bool
	// VulkanMemoryModel uses that model in place of GLSL's.
	VulkanMemoryModel bool
	// Universal asks for a module that SPIR-V allows, as the target universal1.5 does. Vulkan's own rules give warnings.
	Universal bool
}

// Denormals is a way to treat the floats that are too small to be normal.
type Denormals uint8

// The ways to treat them.
const (
	AnyDenormals Denormals = iota // as the device likes
	PreserveDenormals
	FlushDenormals // to zero
)

// Binding is a place in the descriptor sets.
type Binding struct{ Set, Binding int }

// RegisterShift moves the bindings of one class of register up by Base.
type RegisterShift struct {
	Class byte // 'b', 's', 't' or 'u'
	Space int  // or AllSpaces
	Base  int
}

// AllSpaces is the space of a [RegisterShift] that applies to every one.
const AllSpaces = -1

// RegisterBinding says where the resource that is declared with a register goes.
type RegisterBinding struct {
	Class         byte // 'b', 's', 't' or 'u'
	Number, Space int
	To            Binding
}

// conventions returns what the options say of the host.
func (o *HLSLOptions) conventions() host.Conventions {
	c := host.Conventions{RowMajor: o.RowMajor, Packings: hlslPackings[o.Packing]}
	d := o.DXC
	if d == nil {
		return c
	}
	if o.Packing == DefaultPacking {
		c.Packings = host.Packings{Constant: ir.DXCStd140, Texture: ir.DXCStd430, Storage: ir.DXCStd430}
	}
	c.AsDXC, c.Numbering = true, d.numbering()
	c.LocationsBySemantic, c.KeepInputs = d.LocationsBySemantic, d.KeepInterface
	c.RelativeVertexID, c.RelativeInstanceID = d.RelativeVertexID, d.RelativeInstanceID
	c.RawRowMajor, c.NVRayTracing, c.NVMeshes = d.RawRowMajor, d.NVRayTracing, d.NVMeshes
	c.Execution = host.Execution{
		StrictFloats: d.StrictFloats, MaximalReconvergence: d.MaximalReconvergence, VulkanMemoryModel: d.VulkanMemoryModel,
		PreserveDenormals: d.Denormals == PreserveDenormals, FlushDenormals: d.Denormals == FlushDenormals,
	}
	return c
}

var hlslPackings = [...]host.Packings{
	Direct3DPacking: {Constant: ir.Direct3DConstant, Texture: ir.Direct3DConstant, Storage: ir.NaturalPacking},
	OpenGLPacking:   {Constant: ir.Std140, Texture: ir.Std430, Storage: ir.Std430},
	ScalarPacking:   {Constant: ir.NaturalPacking, Texture: ir.NaturalPacking, Storage: ir.NaturalPacking},
}

func (d *DXCOptions) numbering() *host.Numbering {
	n := &host.Numbering{ShiftUnbound: d.ShiftUnbound, DefaultSpace: d.DefaultSpace, Globals: (*host.Binding)(d.Globals)}
	for i, heap := range [...]*Binding{d.ResourceHeap, d.SamplerHeap, d.CounterHeap} {
		n.Heaps[i] = (*host.Binding)(heap)
	}
	for _, s := range d.Shifts {
		n.Shifts = append(n.Shifts, host.Shift(s))
	}
	if len(d.Registers) > 0 {
		n.Registers = make(map[host.Register]host.Binding)
	}
	for _, r := range d.Registers {
		n.Registers[host.Register{Class: r.Class, Number: r.Number, Space: r.Space}] = host.Binding(r.To)
	}
	return n
}
