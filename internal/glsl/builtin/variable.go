package builtin

import (
	"iter"

	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// Variable is one declaration of a built-in variable, a constant or a member.
type Variable struct {
	Flags ir.Flags
	Type  Type // of the element, if it is an array
	Block Type // the block without an instance name that it is a member of, or Void
	Gate  feature.Gate

	body, needs, name, builtIn, length uint16

	Extent    Extent
	Storage   ir.Storage // ir.Const for anything that has a Value
	Precision ir.Precision
}

// Extent says whether a variable is an array, and how it gets its length.
type Extent uint8

// The extents.
const (
	Single    Extent = iota
	Fixed            // the same everywhere
	AtLimit          // the value of a limit
	UpToLimit        // implicit, and at most the value of a limit
	Unsized          // implicit
)

// Variables returns the declarations of n in all versions, stages and extensions. The caller must not modify them.
func (n Name) Variables() []Variable { return variables[names[n].variables:names[n+1].variables] }

// Variable returns the declaration of n that is visible at a position, or nil.
func (n Name) Variable(t *feature.Timeline, position uint32) *Variable {
	declarations := n.Variables()
	for i := range declarations {
		if t.Allows(declarations[i].Gate, position) {
			return &declarations[i]
		}
	}
	return nil
}

// VariableGates returns the gate of each declaration of n.
func (n Name) VariableGates() (gates []feature.Gate) {
	for _, v := range n.Variables() {
		gates = append(gates, v.Gate)
	}
	return gates
}

// AllVariables yields every declaration of every variable.
func AllVariables() iter.Seq[*Variable] {
	return func(yield func(*Variable) bool) {
		for i := 0; i < len(variables) && yield(&variables[i]); i++ {
		}
	}
}

// SharesStorage reports whether two declarations stand for one variable of a module: as members of one nameless block
// do, and names that a version and an extension give to one input, such as gl_DrawID and gl_DrawIDARB.
func (v *Variable) SharesStorage(other *Variable) bool {
	if v.Storage != other.Storage || v.Block != other.Block {
		return false
	}
	return v.Block != Void || v.name == other.name || v.builtIn != 0 && v.builtIn == other.builtIn && v.Type == other.Type
}

// Name returns the variable's name.
func (v *Variable) Name() string { return spellings[v.name] }

// Value returns the expression that a constant or a computed variable stands for.
func (v *Variable) Value() *Term { return &terms[v.body] }

// Needs returns the capability that a use of v requires beyond what the grammar implies, or zero.
func (v *Variable) Needs() spv.Capability { return spv.Capability(v.needs) }

// BuiltIn returns the variable's spv.BuiltIn, if it has one.
func (v *Variable) BuiltIn() ir.Optional {
	if v.builtIn == 0 {
		return ir.Optional{}
	}
	return ir.Some(v.builtIn - 1)
}

// Length returns the length of an array, or the greatest that it may have. It is zero if there is no such bound.
func (v *Variable) Length(limits *feature.Limits) int {
	if v.Extent == AtLimit || v.Extent == UpToLimit {
		return limits.Get(feature.Limit(v.length))
	}
	return int(v.length)
}
