package check

import (
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// attribute lowers the functions that evaluate an input of a pixel shader somewhere else than at the pixel.
// The legaliser follows the argument back to the input.
func (l *lowering) attribute(function spv.GLSL) operand {
	c, x := l.c, l.args[0]
	if function == 0 {
		return l.attributeAtVertex(x)
	}
	if !x.typ.isNumeric() || x.typ.ir.Scalar != ir.Float {
		return l.mismatch(0, "a scalar, vector or matrix of floats")
	}
	var where []*ir.Expr
	switch function {
	case spv.GLSLInterpolateAtOffset:
		// The offset is a signed number of sixteenths of a pixel, in four bits.
		steps := l.with(ir.OpShiftRight, l.with(ir.OpShiftLeft, l.once(1, c.ints(2)), 28), 28)
		offset := l.binary(ir.OpMul, c.b.Convert(steps, ir.Float), l.constant(ir.Float.Type(), 1.0/16))
		where = append(where, l.hold(offset))
	case spv.GLSLInterpolateAtSample:
		where = append(where, l.arg(1, c.uints(1)))
	}
	return l.result(x.typ, l.byRows(x.expr, func(row *ir.Expr) *ir.Expr {
		return l.standard(function, row.Type, append([]*ir.Expr{c.b.AddressOf(l.span, row)}, where...)...)
	}))
}

// findUnreadInputs marks the inputs that the entry function does not mention, so that the module can do without them.
// Vulkan wants an attribute for each input of a vertex shader, and a feature for some built-in variables.
func (w *wrapper) findUnreadInputs(call stageCall) {
	for _, b := range call.params {
		if b.in != nil && b.vertices == 0 && b.out == nil {
			b.in.setUnread(true)
		} else if b.in != nil {
			delete(w.varyings, b.variable)
		}
	}
	var visit func(e *ir.Expr) bool
	visit = func(e *ir.Expr) bool {
		path := w.trace(e)
		if path.varying == nil {
			return true
		}
		path.setUnread(false)
		for ; len(e.Args) > 0; e = e.Args[0] {
			if e.Op == ir.OpIndex {
				e.Args[1].Walk(visit)
			}
		}
		return false
	}
	w.entry.ir.Body.WalkExprs(visit)
}

// setUnread marks a varying and its parts. An input that makes a shader run for each sample always counts as read.
func (v *varying) setUnread(unread bool) {
	v.unread = unread && v.variable != nil && !v.variable.Has(ir.Sample) && !v.variable.IsBuiltIn(spv.BuiltInSampleId)
	for _, part := range v.parts {
		part.setUnread(unread)
	}
}

// varyingPath says what part of a varying an expression is.
type varyingPath struct {
	*varying            // nil if it is none
	vertex   *ir.Expr   // the index into an output of a mesh shader
	rest     []*ir.Expr // the members, indexes and swizzles that are applied to the varying
}

// trace follows an expression from a parameter of the entry function to a varying.
func (w *wrapper) trace(e *ir.Expr) varyingPath {
	switch {
	case e.Op == ir.OpVar && e.Var.Storage == ir.Alias:
		return w.trace(e.Var.Init)
	case e.Op == ir.OpVar && e.Var.Storage.IsParam():
		return varyingPath{varying: w.varyings[e.Var]}
	case e.Op != ir.OpMember && e.Op != ir.OpIndex && e.Op != ir.OpSwizzle:
		return varyingPath{}
	}
	path := w.trace(e.Args[0])
	switch whole := path.varying != nil && path.variable == nil && path.rest == nil; {
	case path.varying == nil:
	case path.isMeshOutput && path.vertex == nil:
		path.vertex = e.Args[1]
	case whole && e.Op == ir.OpMember:
		path.varying = path.parts[e.Index]
	case whole && e.Args[1].IsConstant():
		path.varying = path.parts[e.Args[1].Int()]
	default:
		path.rest = append(path.rest, e)
	}
	return path
}

// follow applies the steps of a path to another value.
func (w *wrapper) follow(e *ir.Expr, steps []*ir.Expr) *ir.Expr {
	for _, step := range steps {
		args := append([]*ir.Expr{e}, step.Args[1:]...)
		e = w.c.b.Copy(step.Span, step)
		e.Args = args
	}
	return e
}
