package check

import (
	"strconv"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// lowering turns one use of an intrinsic, a method or an operator of an object into instructions.
//
// After an error it hands out values of the types that were asked for, so that its users can carry on as if all were
// well; [lowering.result] then gives the invalid operand.
type lowering struct {
	c      *checker
	span   source.Span
	name   string
	args   []operand
	lets   ir.Lets
	failed bool
}

func (c *checker) newLowering(span source.Span, name string, args []operand) lowering {
	return lowering{c: c, span: span, name: name, args: args, lets: c.b.Lets()}
}

// failf reports an error, unless there has been one.
func (l *lowering) failf(span source.Span, code diag.Code, format string, args ...any) operand {
	if !l.failed {
		l.c.errorf(span, code, format, args...)
	}
	l.failed = true
	return l.c.bad(l.span)
}

// mismatch reports that argument i is not what is wanted.
func (l *lowering) mismatch(i int, wanted string) operand {
	return l.failf(l.args[i].span(), diag.TypeMismatch,
		"argument %d of '%s' must be %s, not %s", i+1, l.name, wanted, l.args[i].typ)
}

// takes reports whether there are from least to most arguments, and an error if not.
func (l *lowering) takes(least, most int) bool {
	switch n := len(l.args); {
	case n >= least && n <= most:
		return true
	case least == most:
		l.failf(l.span, diag.NoOverload, "'%s' takes %d %s, not %d", l.name, least, plural(least, "argument"), n)
	default:
		l.failf(l.span, diag.NoOverload, "'%s' takes from %d to %d arguments, not %d", l.name, least, most, n)
	}
	return false
}

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// only reports an error if the entry point reaches this code in any stage but the given ones.
func (l *lowering) only(stages builtin.Stages) {
	if stage := l.c.dialect.Stage; !stages.Has(stage) {
		l.unavailable("cannot be used in a " + shaderKinds[stage] + " shader")
	}
}

// needsSPIRV is like only for a target of at least some minor version of SPIR-V.
func (l *lowering) needsSPIRV(minor int) {
	if l.c.targetsBefore(minor) {
		l.unavailable("needs SPIR-V 1." + strconv.Itoa(minor) + ": choose a later target environment")
	}
}

func (l *lowering) unavailable(why string) {
	span, name := l.span, l.name
	l.c.ifReached(func(w *wrapper) { w.c.errorf(span, diag.Unavailable, "'%s' %s", name, why) })
}

// once returns argument i as a t. The caller must use it once, and after the arguments before it.
func (l *lowering) once(i int, t *Type) *ir.Expr {
	if !l.failed {
		if x := l.c.convert(l.args[i], t); !x.invalid() {
			return x.expr
		}
	}
	l.failed = true
	return l.c.b.Zero(l.span, t.ir)
}

// arg evaluates argument i as a t.
func (l *lowering) arg(i int, t *Type) *ir.Expr { return l.hold(l.once(i, t)) }

// hold evaluates e, and returns what may be used any number of times.
func (l *lowering) hold(e *ir.Expr) *ir.Expr { return l.lets.Value(e) }

// out stores a value in argument i.
func (l *lowering) out(i int, t *Type, e *ir.Expr) {
	if !l.failed {
		store := l.c.store(l.args[i], value(t, e))
		l.failed = !store.IsValid()
		l.lets.Do(store)
	}
}

// result returns the operand that carries out the steps so far and then gives e.
func (l *lowering) result(t *Type, e *ir.Expr) operand {
	if l.failed {
		return l.c.bad(l.span)
	}
	if precision := t.scalar.precision(); precision.Relaxed() && e.Op != ir.OpVar {
		e.Precision, e.OpPrecision = precision, precision
	}
	if e = l.lets.In(e); e.Span != l.span {
		e = l.c.b.Copy(l.span, e)
	}
	return value(t, e)
}

// done returns the result of a call that has no value.
func (l *lowering) done() operand { return l.result(l.c.voidType(), l.c.nothing(l.span)) }

// nothing returns a void expression that does nothing.
func (c *checker) nothing(span source.Span) *ir.Expr {
	return c.b.Node(span, ir.OpSequence, ir.Void(), c.b.Bool(span, false))
}

func (l *lowering) instruction(in ir.Intrinsic, t ir.Type, args ...*ir.Expr) *ir.Expr {
	return l.c.b.Intrinsic(l.span, l.c.intrinsics.Put(in), t, args...)
}

// core returns a core instruction.
func (l *lowering) core(op spv.Op, t ir.Type, args ...*ir.Expr) *ir.Expr {
	return l.instruction(ir.Intrinsic{Op: op}, t, args...)
}

// effect returns a core instruction that changes something.
func (l *lowering) effect(op spv.Op, t ir.Type, args ...*ir.Expr) *ir.Expr {
	return l.instruction(ir.Intrinsic{Op: op, Flags: ir.Effects}, t, args...)
}

// do carries out a core instruction that has no result.
func (l *lowering) do(op spv.Op, args ...*ir.Expr) { l.lets.Do(l.core(op, ir.Void(), args...)) }

// each returns a core instruction that is applied to each component.
func (l *lowering) each(op spv.Op, t ir.Type, args ...*ir.Expr) *ir.Expr {
	return l.instruction(ir.Intrinsic{Op: op, Flags: ir.Componentwise}, t, args...)
}

// standard returns a function of GLSL.std.450 that takes its arguments whole.
func (l *lowering) standard(f spv.GLSL, t ir.Type, args ...*ir.Expr) *ir.Expr {
	return l.instruction(ir.Intrinsic{Op: spv.OpExtInst, Set: ir.StandardSet, Number: uint32(f)}, t, args...)
}

// apply returns a function of GLSL.std.450 that is applied to each component, and has the type of its first argument.
func (l *lowering) apply(f spv.GLSL, args ...*ir.Expr) *ir.Expr {
	in := ir.Intrinsic{Op: spv.OpExtInst, Set: ir.StandardSet, Number: uint32(f), Flags: ir.Componentwise}
	return l.instruction(in, args[0].Type, args...)
}

// binary returns an arithmetic or bitwise operation that has the type of x.
func (l *lowering) binary(op ir.Op, x, y *ir.Expr) *ir.Expr {
	return l.c.b.Operation(l.span, op, x.Type, x, y)
}

// with is like binary for a constant y.
func (l *lowering) with(op ir.Op, x *ir.Expr, y int) *ir.Expr {
	return l.binary(op, x, l.c.b.Int(l.span, x.Type.Scalar, int64(y)))
}

// compare compares each component of x with a constant.
func (l *lowering) compare(op ir.Op, x *ir.Expr, y float64) *ir.Expr {
	return l.c.b.Operation(l.span, op, x.Type.WithScalar(ir.Bool), x, l.constant(x.Type, y))
}

func (l *lowering) choose(condition, x, y *ir.Expr) *ir.Expr {
	return l.c.b.Operation(l.span, ir.OpSelect, x.Type, condition, x, y)
}

func (l *lowering) construct(t ir.Type, parts ...*ir.Expr) *ir.Expr {
	if len(parts) == 1 && parts[0].Type.Equal(t) {
		return parts[0]
	}
	return l.c.b.Operation(l.span, ir.OpConstruct, t, parts...)
}

func (l *lowering) bitcast(t ir.Type, x *ir.Expr) *ir.Expr {
	if x.Type.Equal(t) {
		return x
	}
	return l.c.b.Operation(l.span, ir.OpBitcast, t, x)
}

func (l *lowering) part(x *ir.Expr, i int) *ir.Expr {
	if x.Type.IsScalar() {
		return x
	}
	return l.c.b.Part(l.span, x, i)
}

// component returns component i of a scalar, vector or matrix, counting along HLSL's rows.
func (l *lowering) component(x *ir.Expr, i int) *ir.Expr {
	if width := int(x.Type.Rows); x.Type.IsMatrix() {
		return l.part(l.part(x, i/width), i%width)
	}
	return l.part(x, i)
}

// generate returns the t whose parts come from a function: its components if it is a scalar, vector or matrix.
func (l *lowering) generate(t ir.Type, part func(i int) *ir.Expr) *ir.Expr {
	n := t.Len()
	if t.IsBasic() {
		n = t.Components()
	}
	parts := make([]*ir.Expr, n)
	for i := range parts {
		parts[i] = part(i)
	}
	return l.construct(t, parts...)
}

// byRows applies f to a scalar or vector, or to each row of a matrix.
func (l *lowering) byRows(x *ir.Expr, f func(row *ir.Expr) *ir.Expr) *ir.Expr {
	if !x.Type.IsMatrix() {
		return f(x)
	}
	rows := make([]*ir.Expr, x.Type.Columns)
	for i := range rows {
		rows[i] = f(l.part(x, i))
	}
	return l.construct(x.Type.WithScalar(rows[0].Type.Scalar), rows...)
}

// constant returns the scalar, vector or matrix that has x in every component.
func (l *lowering) constant(t ir.Type, x float64) *ir.Expr {
	if t.Scalar.IsFloat() {
		return l.construct(t, l.c.b.Float(l.span, t.Scalar, x))
	}
	return l.construct(t, l.c.b.Int(l.span, t.Scalar, int64(x)))
}

func (l *lowering) uint(n int) *ir.Expr { return l.c.b.Int(l.span, ir.Uint, int64(n)) }

func (l *lowering) scope(s spv.Scope) *ir.Expr { return l.uint(int(s)) }

func (l *lowering) assign(place, e *ir.Expr) { l.lets.Do(l.c.b.Assign(l.span, ir.OpAssign, place, e)) }

// when returns the expression that evaluates e, for its effects, only if a condition holds.
func (l *lowering) when(condition, e *ir.Expr) *ir.Expr {
	yes := l.c.b.Node(l.span, ir.OpSequence, condition.Type, e, l.c.b.Bool(l.span, true))
	return l.c.b.Node(l.span, ir.OpLogicalAnd, condition.Type, condition, yes)
}
