package glaze

import (
	"fmt"
	"strings"

	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/reflection"
)

// ReflectOptions says what [Reflection.Active] lists, and under which names.
type ReflectOptions struct {
	// StrictArraySuffix names every index on the way to a member of a block, and lets the first element of an array
	// that is a member of a buffer block stand for all.
	StrictArraySuffix bool
	// BasicArraySuffix adds [0] to the names of arrays of scalars, vectors, matrices and handles.
	BasicArraySuffix bool
	// IntermediateIO lists the inputs of the first stage and the outputs of the last, whichever those are, and not
	// only vertex inputs and fragment outputs.
	IntermediateIO bool
	// SeparateBuffers lists buffer blocks and their variables apart from the uniforms.
	SeparateBuffers bool
	// AllBlockVariables lists all the variables of an active block.
	AllBlockVariables bool
	// UnwrapIOBlocks lists the members of inputs and outputs that are blocks or structs.
	UnwrapIOBlocks bool
	// AllIOVariables lists the inputs and outputs that are not used too.
	AllIOVariables bool
	// SharedStd140UBO and SharedStd140SSBO list every uniform or buffer block whose layout is shared or std140.
	SharedStd140UBO  bool
	SharedStd140SSBO bool
}

// ActiveResources is what a program uses, as OpenGL's program interface queries would list it.
type ActiveResources struct {
	Uniforms, UniformBlocks       []ActiveResource
	BufferVariables, BufferBlocks []ActiveResource
	Inputs, Outputs               []ActiveResource
}

// ActiveResource is one variable or block. A number that does not apply is [Unassigned], and a stride 0.
type ActiveResource struct {
	Name   string
	Offset int    // in its block
	GLType uint32 // such as GL_FLOAT_VEC4; 0 if OpenGL has no such type, and 0xFFFFFFFF for a block
	// Size is in bytes for a block. For a variable it is the number of elements, up to the last that is used.
	Size    int
	Index   int // of its block, or of itself if it is one, in the list of blocks
	Binding int
	// Stages has bits 0 to 5 for vertex, tessellation control and evaluation, geometry, fragment and compute,
	// 6 to 11 for the ray tracing stages, and 12 and 13 for task and mesh.
	Stages              uint32
	Counter             int // the index of the block that holds the counter of a structured buffer
	Members             int // of a block
	ArrayStride         int
	TopLevelArrayStride int
}

func (r *Reflection) addActive(programs []*ir.Program, o *ReflectOptions) {
	tables := reflection.Reflect(programs, reflection.Options(*o))
	convert := func(table reflection.Table) []ActiveResource {
		var resources []ActiveResource
		for _, row := range table.Rows {
			resources = append(resources, ActiveResource(row))
		}
		return resources
	}
	r.Active = ActiveResources{
		Uniforms: convert(tables.Uniforms), UniformBlocks: convert(tables.UniformBlocks),
		BufferVariables: convert(tables.BufferVariables), BufferBlocks: convert(tables.BufferBlocks),
		Inputs: convert(tables.Inputs), Outputs: convert(tables.Outputs),
	}
	r.Truncated = r.Truncated || tables.Truncated
}

// String returns the active resources and the size of a compute workgroup, as -q prints them.
func (r *Reflection) String() string {
	var text strings.Builder
	for _, section := range []struct {
		title     string
		resources []ActiveResource
	}{
		{"Uniform", r.Active.Uniforms}, {"Uniform block", r.Active.UniformBlocks},
		{"Buffer variable", r.Active.BufferVariables}, {"Buffer block", r.Active.BufferBlocks},
		{"Pipeline input", r.Active.Inputs}, {"Pipeline output", r.Active.Outputs},
	} {
		text.WriteString(section.title + " reflection:\n")
		for _, resource := range section.resources {
			text.WriteString(resource.String() + "\n")
		}
		text.WriteString("\n")
	}
	for _, stage := range r.Stages {
		if stage.Stage != Compute || stage.Workgroup == nil || stage.Workgroup.Size[0] <= 1 {
			continue // as glslang does, whatever the other axes are
		}
		for axis, size := range stage.Workgroup.Size {
			if size > 1 {
				fmt.Fprintf(&text, "Local size %c: %d\n", 'X'+rune(axis), size)
			}
		}
		text.WriteString("\n")
	}
	if r.Truncated {
		text.WriteString("WARNING: there are too many resources to list them all\n")
	}
	return text.String()
}

// String returns the resource as -q prints it.
func (a ActiveResource) String() string {
	text := fmt.Sprintf("%s: offset %d, type %x, size %d, index %d, binding %d, stages %d",
		a.Name, a.Offset, a.GLType, a.Size, a.Index, a.Binding, a.Stages)
	for _, field := range []struct {
		name          string
		value, absent int
	}{
		{"counter", a.Counter, Unassigned}, {"numMembers", a.Members, Unassigned},
		{"arrayStride", a.ArrayStride, 0}, {"topLevelArrayStride", a.TopLevelArrayStride, 0},
	} {
		if field.value != field.absent {
			text += fmt.Sprintf(", %s %d", field.name, field.value)
		}
	}
	return text
}
