package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// SPV_EXT_mesh_shader needs SPIR-V 1.4. For earlier targets, mesh and amplification shaders use SPV_NV_mesh_shader,
// as in DXC. There, counts and indices are plain outputs, and the payload is a block of them.

// usesMeshNV reports whether the target is too early for SPV_EXT_mesh_shader.
func (c *checker) usesMeshNV() bool { return c.targetsBefore(4) }

// countOutput returns the built-in output that holds a number of tasks or primitives.
func (c *checker) countOutput(span source.Span, b spv.BuiltIn) *ir.Expr {
	v := c.findBuiltIn(b, ir.Output)
	if v == nil {
		v = c.b.Variable(span, "@"+b.String(), ir.Uint.Type(), ir.Output)
		c.addBuiltIn(v, b).Use.Written = true
	}
	c.declareIfReached(v)
	return c.b.Var(span, v)
}

// declareIfReached adds an output to the stage only if the current function is part of it.
func (c *checker) declareIfReached(v *ir.Variable) {
	c.ifReached(func(*wrapper) {
		if !slices.Contains(c.unit.Globals, v) {
			c.unit.Globals = append(c.unit.Globals, v)
		}
	})
}

// taskBlock returns a variable for the payload, which is its only member.
func (c *checker) taskBlock(span source.Span, t *Type, storage ir.Storage) *ir.Variable {
	member := ir.Member{Name: dataName, Span: span, Type: t.ir, Qualifiers: ir.Qualifiers{Flags: ir.PerTask}}
	v := c.b.Variable(span, "@payload", newBlock("@Task", span, ir.Std430, member).Type(), storage)
	v.Flags, v.Use = ir.PerTask, ir.Use{Read: storage == ir.Input, Written: storage == ir.Output}
	return v
}

// dispatchMeshNV has the first invocation write the number of groups, which has only one dimension, and the payload.
func (l *lowering) dispatchMeshNV(x, y, z *ir.Expr) {
	c, t := l.c, l.payloadType(3)
	if l.failed {
		return
	}
	if !y.IsConstant() || !z.IsConstant() || y.Int() != 1 || z.Int() != 1 {
		c.warnf(l.span, diag.Unavailable, "before SPIR-V 1.4, the groups of '%s' are all numbered along x", l.name)
	}
	payload := c.taskBlock(l.span, t, ir.Output)
	c.ifReached(func(w *wrapper) {
		if w.dispatches++; w.dispatches > 1 {
			w.failf(payload.Span, diag.Unsupported, "an amplification shader must have only one call of 'DispatchMesh'")
		}
	})
	c.declareIfReached(payload)
	l.barrier(spv.MemorySemanticsWorkgroupMemory, true)
	first := c.newLowering(l.span, l.name, nil)
	first.assign(c.countOutput(l.span, spv.BuiltInTaskCountNV), l.binary(ir.OpMul, l.binary(ir.OpMul, x, y), z))
	first.assign(l.part(c.b.Var(l.span, payload), 0), l.once(3, t))
	invocation := c.builtinValue(l.span, spv.BuiltInLocalInvocationIndex).expr
	l.lets.Do(l.when(l.compare(ir.OpEqual, invocation, 0), first.done().expr))
}

// isFlatIndices reports whether a varying is the one array that has the corners of all the primitives.
func (v *varying) isFlatIndices() bool { return v.variable.IsBuiltIn(spv.BuiltInPrimitiveIndicesNV) }

// flatIndex returns the place of one corner of a primitive.
func (l *lowering) flatIndex(v *varying, primitive *ir.Expr, corner int) *ir.Expr {
	position := l.with(ir.OpAdd, l.with(ir.OpMul, primitive, v.typ.leaves), corner)
	return l.c.b.Index(l.span, l.c.b.Var(l.span, v.variable), position)
}
