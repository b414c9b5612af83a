package check

import (
	"slices"

	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// meshOutputs checks the constant counts of an OpSetMeshOutputsEXT against the limits that the shader declares.
func (use *builtinUse) meshOutputs(_ ir.Type, args []*ir.Expr) *ir.Expr {
	for i, mode := range [...]spv.ExecutionMode{spv.ExecutionModeOutputVertices, spv.ExecutionModeOutputPrimitivesEXT} {
		count, declared := args[0].Args[i], use.c.unit.Mode(mode)
		if declared != nil && count.IsConstant() && count.Int() > declared.Operands[0].Int() {
			use.reject(count, "%d is more than %s, which is %d", count.Int(), declared.Setting, declared.Operands[0].Int())
		}
	}
	return args[0]
}

// withTaskPayload passes the task payload, if there is one, to an OpEmitMeshTasksEXT.
func (use *builtinUse) withTaskPayload(t ir.Type, args []*ir.Expr) *ir.Expr {
	emit := args[0]
	for _, v := range use.c.unit.Globals {
		if v.Storage == ir.TaskPayload {
			v.Use.Read = true
			payload := use.b.AddressOf(use.span, use.b.Var(use.span, v))
			return use.b.Intrinsic(use.span, emit.Intrinsic, t, append(slices.Clip(emit.Args), payload)...)
		}
	}
	return emit
}
