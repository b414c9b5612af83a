package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// Initialiser lists, constructors and casts of aggregates all ignore structure: the sources are taken as one list of
// leaves (scalars and objects), which fills the leaves of the result in order.

// maxFlattening bounds the parts that one such construct may take apart or make up beyond those that are written.
const maxFlattening = 1 << 18

// partCount returns the number of components, rows, elements or fields of a type.
func partCount(t *Type) int {
	switch t.kind {
	case kindArray:
		return t.length().N
	case kindStruct:
		return len(t.record.fields)
	}
	return t.ir.Len()
}

func (c *checker) partType(t *Type, i int) *Type {
	switch {
	case t.kind == kindArray:
		return t.elem
	case t.kind == kindStruct:
		return t.record.fields[i].typ
	case t.ir.IsMatrix():
		return c.vectorType(t.scalar, t.columns)
	}
	return c.scalarType(t.scalar)
}

// parts returns the components, rows, elements or fields of x, whose expression must be fit to use many times.
func (c *checker) parts(x operand) []operand {
	parts := make([]operand, partCount(x.typ))
	for i := range parts {
		if x.typ.kind == kindStruct {
			parts[i] = c.field(x.span(), x, x.typ.record.fields[i])
		} else {
			parts[i] = x.part(c.partType(x.typ, i), c.b.Part(x.span(), x.expr, i))
		}
	}
	return parts
}

// assemble makes a value from parts that have the right types.
func (c *checker) assemble(span source.Span, t *Type, parts []operand) operand {
	var few [16]*ir.Expr
	args := few[:0]
	for i, part := range parts {
		if t.kind == kindStruct && t.record.fields[i].isBitField {
			args = c.packBits(args, t.record.fields[i], part.expr)
		} else {
			args = append(args, part.expr)
		}
	}
	if len(args) == 0 {
		return value(t, c.b.Zero(span, t.ir))
	}
	return c.operation(span, ir.OpConstruct, t, args...)
}

// flattener hands out the leaves of some operands.
type flattener struct {
	*checker
	span   source.Span
	lets   ir.Lets
	rest   []operand // the next one last
	budget int
	failed bool
}

// flatten fills a value of type t from sources. Leaves that are left over are dropped, and missing ones are zero.
func (c *checker) flatten(span source.Span, t *Type, sources []operand) operand {
	f := flattener{checker: c, span: span, lets: c.b.Lets(), rest: sources, budget: maxFlattening + 4*len(sources)}
	if slices.ContainsFunc(sources, hasEffects) {
		for i, x := range sources {
			sources[i] = c.hold(&f.lets, x)
		}
	}
	slices.Reverse(f.rest)
	x := f.take(t)
	if f.failed {
		return c.bad(span)
	}
	return value(t, f.lets.In(x.expr))
}

func hasEffects(x operand) bool { return x.expr.Marks&ir.MarkEffects != 0 }

func (f *flattener) spend(parts int) bool {
	if f.budget -= parts; f.budget < 0 && !f.failed {
		f.errorf(f.span, diag.LimitExceeded, "converting this takes more than %d steps", maxFlattening)
		f.failed = true
	}
	return !f.failed
}

func (f *flattener) pop() operand {
	x := f.rest[len(f.rest)-1]
	f.rest = f.rest[:len(f.rest)-1]
	return x
}

// expose splits the next source until it is a leaf or has at most so many, and returns it; or nil if there is none.
func (f *flattener) expose(leaves int, t *Type) *operand {
	for len(f.rest) > 0 && !f.failed {
		next := &f.rest[len(f.rest)-1]
		fits := next.typ.leaves > 0 && next.typ.leaves <= leaves
		if next.typ == t || fits && (!next.typ.isAggregate() || t.isAggregate()) {
			return next
		}
		if x := f.pop(); f.spend(partCount(x.typ)) {
			parts := f.parts(f.stable(x))
			slices.Reverse(parts)
			f.rest = append(f.rest, parts...)
		}
	}
	return nil
}

// stable returns x in a form that may be read many times. A variable is left where it is, as it may be large.
func (f *flattener) stable(x operand) operand {
	base := x.expr
	for base.Op == ir.OpMember || base.Op == ir.OpIndex && base.Args[1].IsConstant() {
		base = base.Args[0]
	}
	if base.Op == ir.OpVar {
		return x
	}
	return f.hold(&f.lets, x)
}

func (f *flattener) take(t *Type) operand {
	if t.leaves == 0 {
		return value(t, f.b.Zero(f.span, t.ir))
	}
	next := f.expose(t.leaves, t)
	switch {
	case next == nil:
		return value(t, f.b.Zero(f.span, t.ir))
	case next.typ == t:
		return f.pop()
	case t.isAggregate():
		return f.takeParts(t)
	case t.leaves == 1:
		return f.leaf(f.pop(), t)
	}
	return f.takeComponents(t)
}

func (f *flattener) leaf(x operand, t *Type) operand {
	if x.typ.scalar != noScalar && t.scalar != noScalar {
		return f.transform(x.span(), x, t)
	}
	x = f.convert(x, t)
	f.failed = f.failed || x.invalid()
	return x
}

func (f *flattener) takeParts(t *Type) operand {
	if !f.spend(partCount(t)) {
		return f.bad(f.span)
	}
	parts := make([]operand, partCount(t))
	for i := range parts {
		parts[i] = f.take(f.partType(t, i))
	}
	if f.failed {
		return f.bad(f.span)
	}
	return f.assemble(f.span, t, parts)
}

// takeComponents makes a vector or matrix, for which the IR takes whole vectors and matrices in order.
func (f *flattener) takeComponents(t *Type) operand {
	var few [16]*ir.Expr
	args := few[:0]
	for need := t.leaves; need > 0 && !f.failed; {
		var x operand
		switch next := f.expose(need, t); {
		case next == nil:
			x = value(f.scalarType(t.scalar), f.b.Int(f.span, t.scalar.ir(), 0))
		case next.typ.scalar == noScalar:
			x = f.leaf(f.pop(), f.scalarType(t.scalar))
		default:
			x = f.convertScalar(f.pop(), t.scalar)
		}
		args, need = append(args, x.expr), need-x.typ.leaves
	}
	switch {
	case f.failed:
		return f.bad(f.span)
	case len(args) == 1 && args[0].Type.SameShape(t.ir):
		return value(t, args[0])
	}
	return f.operation(f.span, ir.OpConstruct, t, args...)
}

// flatCast converts to or from an array or struct.
func (c *checker) flatCast(span source.Span, x operand, to *Type) operand {
	if !x.typ.isSingle() {
		return c.flatten(span, to, []operand{x})
	}
	if x.expr.IsConstant() && x.expr.Value[0] == 0 {
		return c.zero(span, to)
	}
	f := flattener{checker: c, span: span, lets: c.b.Lets(), budget: maxFlattening}
	filled := f.fill(to, c.hold(&f.lets, x))
	if f.failed {
		return c.bad(span)
	}
	return value(to, f.lets.In(filled.expr))
}

// zero returns the zero of a type, as a constant if it is small enough to be worth one.
func (c *checker) zero(span source.Span, t *Type) operand {
	const largestFolded = 256
	unfoldable := ir.HasOpaque | ir.HasPointer | ir.HasSpecializedLength | ir.HasUnsizedArray
	if n := t.ir.Components(); n > 0 && n <= largestFolded && !t.ir.Contains(unfoldable) {
		var zeros [largestFolded]ir.Component
		return value(t, c.b.Const(span, t.ir, zeros[:n]...))
	}
	return value(t, c.b.Zero(span, t.ir))
}

// fill returns a value that has x in every leaf.
func (f *flattener) fill(t *Type, x operand) operand {
	if !t.isAggregate() {
		filled := f.cast(f.span, x, t)
		f.failed = f.failed || filled.invalid()
		return filled
	}
	if !f.spend(partCount(t)) {
		return f.bad(f.span)
	}
	parts := make([]operand, partCount(t))
	for i := range parts {
		if parts[i] = f.fill(f.partType(t, i), x); f.failed {
			return parts[i]
		}
	}
	return f.assemble(f.span, t, parts)
}
