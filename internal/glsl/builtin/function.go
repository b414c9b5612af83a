package builtin

import (
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// Overload is one signature of a built-in function.
type Overload struct {
	Result Type
	Gate   feature.Gate

	body, needs, firstParam uint16
	paramCount              uint8

	Precision ir.Precision // of the result; without one, it comes from the arguments
	Flags     OverloadFlags
}

// OverloadFlags are the yes-or-no properties of an overload.
type OverloadFlags uint8

// The properties of an overload.
const (
	Variadic  OverloadFlags = 1 << iota // it takes any further arguments, which its hook checks
	Reordered                           // the body does not use each argument in turn
)

// Param is a parameter of a built-in function.
type Param struct {
	Type      Type
	name      uint16
	Flags     ParamFlags
	Precision ir.Precision
}

// ParamFlags say what a function asks of an argument.
type ParamFlags uint8

// The properties of a parameter.
const (
	Out      ParamFlags = 1 << iota // a place that is written, converting the value if need be
	Ref                             // a place of exactly the parameter's type, which is not copied
	Constant                        // a constant expression
	Control                         // its precision has no bearing on the result's
	Reads                           // the function reads the image, or the place
	Writes                          // the function writes the image, or the place
)

// Overloads returns the signatures of n in all versions, stages and extensions. The caller must not modify them.
func (n Name) Overloads() []Overload { return overloads[names[n].overloads:names[n+1].overloads] }

// HasFunctions reports whether n is a function in any version or extension.
func (n Name) HasFunctions() bool { return len(n.Overloads()) > 0 }

// IsFunction reports whether some overload of n is visible at a position.
func (n Name) IsFunction(t *feature.Timeline, position uint32) bool {
	for i := range n.Overloads() {
		if t.Allows(n.Overloads()[i].Gate, position) {
			return true
		}
	}
	return false
}

// Params returns the parameters. The caller must not modify them.
func (o *Overload) Params() []Param { return params[o.firstParam:][:o.paramCount] }

// SameSignature reports whether two overloads have the same parameter types.
func (o *Overload) SameSignature(other *Overload) bool {
	return slices.EqualFunc(o.Params(), other.Params(), func(a, b Param) bool { return a.Type == b.Type })
}

// Body returns what a call turns into.
func (o *Overload) Body() *Term { return &terms[o.body] }

// Needs returns the capability that a call requires beyond what the grammar implies, or zero.
func (o *Overload) Needs() spv.Capability { return spv.Capability(o.needs) }

// Prototype returns the overload as GLSL would declare it under the given name.
func (o *Overload) Prototype(name Name) string {
	var list []string
	for _, p := range o.Params() {
		text := p.Type.String() + " " + p.Name()
		if p.Flags&Out != 0 {
			text = "out " + text
		}
		list = append(list, text)
	}
	if o.Flags&Variadic != 0 {
		list = append(list, "...")
	}
	return o.Result.String() + " " + name.String() + "(" + strings.Join(list, ", ") + ")"
}

// Name returns the parameter's name.
func (p Param) Name() string { return spellings[p.name] }
