package check

import (
	"iter"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// InterfaceOptions are the options that bear on resources and on the entry point.
type InterfaceOptions struct {
	// EntryPoint is the name of the function that becomes the entry point.
	EntryPoint string
}

// library is the state of the checker that has to do with resources and the entry point.
type library struct{}

// object describes a type of kindObject.
type object struct{ name string }

func (o *object) String() string { return o.name }

// templateArgs returns the arguments of the type, with their defaults, so that templates can deduce them.
func (o *object) templateArgs() []templateArg { return nil }

// libraryName is a name that the unit does not declare.
type libraryName struct {
	namespace string // "" or "vk"
	text      string
	span      source.Span
	args      []templateArg
}

// libraryType returns the type with a name, or nil if there is none. Equal types must be the same pointer.
func (c *checker) libraryType(libraryName) *Type { return nil }

// libraryValue returns the constant or variable with a name, if there is one.
func (c *checker) libraryValue(libraryName) (operand, bool) { return operand{}, false }

// libraryNames yields the names of a namespace, for suggestions.
func libraryNames(string) iter.Seq[string] { return func(func(string) bool) {} }

// anyArity stands for any number of arguments.
const anyArity = -1

// hasIntrinsic reports whether the library has a function of that name that takes so many arguments.
func (c *checker) hasIntrinsic(_ libraryName, _ int) bool { return false }

// callIntrinsic checks a call of a function for which hasIntrinsic holds with anyArity. The arguments are valid.
func (c *checker) callIntrinsic(span source.Span, name libraryName, _ []operand) operand {
	return c.failf(span, diag.Unsupported, "'%s' is not supported", name.text)
}

// objectMethod checks a call of a method of x. The arguments are valid.
func (c *checker) objectMethod(span source.Span, x operand, _ *syntax.Name, _ []operand) operand {
	return c.failf(span, diag.Unsupported, "%s is not supported", x.typ)
}

// objectMember checks x.name, where it is not called.
func (c *checker) objectMember(span source.Span, x operand, _ *syntax.Name) operand {
	return c.failf(span, diag.Unsupported, "%s is not supported", x.typ)
}

// objectIndex checks x[index]. The index is valid, and not yet converted.
func (c *checker) objectIndex(span source.Span, x, _ operand) operand {
	return c.failf(span, diag.Unsupported, "%s is not supported", x.typ)
}

// objectConverts reports whether one type converts to another, where they differ and at least one is an object.
func (c *checker) objectConverts(_, _ *Type, _ conversionKind) bool { return false }

// convertObject makes a conversion that objectConverts allows.
func (c *checker) convertObject(x operand, _ *Type) operand { return x }

// declareUniform declares a global that is not static, groupshared or a constant, by calling declareValue.
func (c *checker) declareUniform(d *declaration) {
	c.errorf(d.span, diag.Unsupported, "uniforms are not supported")
}

// declareBuffer declares a cbuffer or tbuffer. It takes the members from bufferMembers.
func (c *checker) declareBuffer(b *syntax.Buffer) {
	c.errorf(b.Span(), diag.Unsupported, "buffers are not supported")
}

// isInterfaceAttribute reports whether an attribute means something on a resource, an entry point or its parameters.
func isInterfaceAttribute(string) bool { return false }

// finishInterface runs when all else has been checked. It completes the blocks and generates the entry point.
func (c *checker) finishInterface() {}

// memberOf returns member i of a struct.
func (c *checker) memberOf(span source.Span, x *ir.Expr, i int) *ir.Expr {
	return c.b.Member(span, x, i)
}

// elementOf returns an element of an array, a row of a matrix or a component of a vector.
func (c *checker) elementOf(span source.Span, x, index *ir.Expr) *ir.Expr {
	return c.b.Index(span, x, index)
}

// callInstruction checks a call of a function that stands for a SPIR-V instruction.
func (c *checker) callInstruction(span source.Span, f *function, _ []operand) operand {
	return c.failf(span, diag.Unsupported, "'%s' is not supported", f.name.Text)
}
