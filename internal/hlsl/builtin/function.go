package builtin

import "github.com/glaze/glaze/internal/spv"

// Function describes an intrinsic function, in all its overloads.
type Function struct {
	Name        string
	Family      Family
	Least, Most uint8 // arguments
	Operands    Operands
	Stages      Stages
	Number      uint32 // as the family says
}

// Family says how a function is checked and lowered.
type Family uint8

// The families. An opcode is that for floating-point or unsigned operands, where there are several.
const (
	Standard       Family = iota // the GLSL.std.450 function Number, on each component
	Derivative                   // the opcode Number, on each component
	Formula                      // a few instructions, on each component
	Splitting                    // has out parameters
	Logical                      // tests, chooses or marks a value
	Geometric                    // the GLSL.std.450 function Number, on whole vectors
	Algebra                      // products and matrices
	Bits                         // counts or moves bits
	Reinterpret                  // gives the same bits another type
	Packing                      // works on small numbers that are packed into words
	Atomic                       // the opcode Number
	MemoryBarrier                // on the memory whose semantics are Number
	ControlBarrier               // likewise, and waits for the group
	WaveReduce                   // the opcode Number
	WavePrefix                   // the opcode Number
	WaveRead                     // the opcode Number
	WaveVote                     // compares or counts lanes
	SystemValue                  // reads the built-in variable Number
	Pipeline                     // talks to other stages
	Attribute                    // reads an input of a pixel shader, by the GLSL.std.450 function Number if any
	Debugging                    // is for a debugger or validation layer
	LegacyTexture                // samples as in Direct3D 9
	Vulkan                       // in the vk namespace
)

// Operands says what the components of a function's arguments are converted to.
type Operands uint8

// The kinds of operand.
const (
	Any      Operands = iota
	Bools             // bool
	Integers          // an integer type
	Numbers           // anything but bool
	Floats            // a floating-point type
	Singles           // a floating-point type of at most 32 bits
)

// The memory that a barrier orders.
const (
	deviceMemory = uint32(spv.MemorySemanticsUniformMemory | spv.MemorySemanticsImageMemory)
	groupMemory  = uint32(spv.MemorySemanticsWorkgroupMemory)
	allMemory    = deviceMemory | groupMemory
)

// FindFunction returns the function with a name, which includes its namespace, or nil.
func FindFunction(name string) *Function { return find(functions[:], name) }

// Takes reports whether the function can be called with so many arguments.
func (f *Function) Takes(arguments int) bool {
	return int(f.Least) <= arguments && arguments <= int(f.Most)
}

func (f Function) key() string { return f.Name }
