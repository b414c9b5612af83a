package codegen

import (
	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvmod"
)

// preciseRoots is what the source marks as precise.
type preciseRoots struct {
	values    []id        // stored in a precise place, or returned from a precise function
	variables []id        // declared precise
	types     map[id]bool // the structs that have a precise member somewhere within them
}

func (r *preciseRoots) addVariable(variable id) { r.variables = append(r.variables, variable) }

// forbidContraction decorates all the arithmetic that a precise value depends on.
//
// It follows operands backwards, and goes from a load to every store to the same variable. That marks more than it
// must when only one member of a variable matters, which is safe. As GLSL says, it does not look into calls.
func (g *generator) forbidContraction() {
	if len(g.precise.values) == 0 && len(g.precise.variables) == 0 {
		return
	}
	stored := spvmod.NewTable[[]id](g.Module)
	for _, f := range g.Functions {
		for in := range f.Insts() {
			if in.Op == spv.OpStore {
				values := stored.At(rootOf(in.Arg(0)))
				*values = append(*values, in.Arg(1))
			}
		}
	}

	seen := spvmod.NewTable[bool](g.Module)
	work := append(g.precise.values, g.precise.variables...)
	for len(work) > 0 {
		in := work[len(work)-1]
		work = work[:len(work)-1]
		if seen.Get(in) {
			continue
		}
		seen.Set(in, true)
		work = append(work, stored.Get(in)...)
		if in.Block() == nil || in.Op == spv.OpFunction {
			continue
		}
		if isContractible(in) {
			g.Decorate(in, spv.DecorationNoContraction)
		}
		for _, arg := range in.Args {
			if arg.ID != nil {
				work = append(work, arg.ID)
			}
		}
	}
}

// rootOf returns the variable or parameter that a pointer is derived from.
func rootOf(pointer id) id {
	for pointer.IsAccessChain() {
		pointer = pointer.Arg(0)
	}
	return pointer
}

func isContractible(in id) bool {
	switch in.Op {
	case spv.OpFNegate, spv.OpFAdd, spv.OpFSub, spv.OpFMul, spv.OpFDiv, spv.OpFRem, spv.OpFMod, spv.OpDot,
		spv.OpVectorTimesScalar, spv.OpMatrixTimesScalar, spv.OpVectorTimesMatrix, spv.OpMatrixTimesVector,
		spv.OpMatrixTimesMatrix, spv.OpOuterProduct:
		return true
	}
	instruction, ok := in.GLSL()
	return ok && instruction == spv.GLSLFma
}
