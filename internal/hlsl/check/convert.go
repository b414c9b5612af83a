package check

import (
	"math"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// conversionKind says whether a conversion is written as a cast.
type conversionKind uint8

const (
	implicit conversionKind = iota
	explicit
)

// reshaping is what an implicit conversion does to the shape of a number, from the least change to the greatest.
type reshaping uint8

const (
	sameShape  reshaping = iota
	sameLayout           // as from float1 to float, or from float3 to float1x3
	spreading            // one component fills the result, or the components are laid out anew
	truncation
	noReshaping
)

// reshapingOf says how one scalar, vector, matrix or enumeration takes the shape of another.
func reshapingOf(from, to *Type) reshaping {
	sameSize := from.rows == to.rows && from.columns == to.columns
	switch {
	case sameSize && (from.kind == to.kind || from.kind == kindEnum && to.kind == kindScalar):
		return sameShape
	case from.ir.SameShape(to.ir):
		return sameLayout
	case from.leaves == 1:
		return spreading
	case from.rows >= to.rows && from.columns >= to.columns && (from.kind == to.kind || to.leaves == 1):
		return truncation
	case from.kind == to.kind:
		return noReshaping
	case from.leaves == to.leaves:
		return spreading
	case from.ir.IsVector() && to.ir.IsVector() && from.leaves > to.leaves:
		return truncation
	}
	return noReshaping
}

// converts reports whether a value of one type can become one of another.
func (c *checker) converts(from, to *Type, kind conversionKind) bool {
	switch {
	case from == to:
		return true
	case from.kind == kindObject || to.kind == kindObject:
		return c.objectConverts(from, to, kind)
	case from.kind == kindStruct && to.kind == kindStruct && from.record.derivesFrom(to.record):
		return true
	case from.scalar != noScalar && to.scalar != noScalar:
		if kind == implicit && (to.kind == kindEnum || from.kind == kindEnum && from.enum.scoped) {
			return false
		}
		return reshapingOf(from, to) != noReshaping ||
			kind == explicit && (from.kind != to.kind && from.leaves > to.leaves || widensMatrix(from, to))
	case kind == explicit:
		from, to = c.castTypes(from, to)
		return flattens(from) && flattens(to) && (from.isSingle() || from.leaves >= to.leaves)
	}
	return from.kind == kindArray && to.kind == kindArray && !from.isUnsized() && from.length().Equal(to.length()) &&
		from.elem.leaves == to.elem.leaves && c.converts(from.elem, to.elem, implicit)
}

// widensMatrix reports whether a cast adds rows or columns. DXC refuses that, but glslang's shaders do it as in GLSL.
func widensMatrix(from, to *Type) bool {
	return from.ir.IsMatrix() && to.ir.IsMatrix() && (from.rows < to.rows || from.columns < to.columns)
}

// flattens reports whether a type can be taken as a list of leaves.
func flattens(t *Type) bool { return t.scalar != noScalar || t.isAggregate() && !t.isUnsized() }

// isData reports whether a type is made only of numbers, and so may be loaded and compared as a whole.
func isData(t *Type) bool {
	return flattens(t) && !t.ir.Contains(ir.HasOpaque|ir.HasPointer|ir.HasUnsizedArray)
}

// convert converts x implicitly.
func (c *checker) convert(x operand, to *Type) operand {
	switch {
	case x.typ == to:
		return x
	case x.invalid() || !to.isValid():
		return c.bad(x.span())
	case !c.converts(x.typ, to, implicit):
		d := c.errorf(x.span(), diag.TypeMismatch, "cannot convert %s to %s", x.typ, to)
		if c.converts(x.typ, to, explicit) {
			d.Notef(noPlace, "a cast, (%s), would allow it", to)
		}
		return c.bad(x.span())
	case x.typ.isNumeric() && to.isNumeric() && x.typ.leaves > to.leaves:
		c.warnf(x.span(), diag.Truncation, "implicit truncation of %s to %s", x.typ, to)
	}
	return c.transform(x.span(), x, to)
}

// cast converts x explicitly.
func (c *checker) cast(span source.Span, x operand, to *Type) operand {
	switch {
	case x.typ.isDamaged() || to.isDamaged() || !c.completeType(span, to).isValid():
		return c.bad(span)
	case to.kind == kindVoid:
		return value(to, c.b.Node(span, ir.OpSequence, to.ir, c.settle(x).expr))
	case !c.converts(x.typ, to, explicit):
		d := c.errorf(span, diag.TypeMismatch, "cannot cast %s to %s", x.typ, to)
		if flattens(x.typ) && flattens(to) && x.typ.leaves < to.leaves {
			d.Notef(noPlace, "%d components are needed, and it has %d", to.leaves, x.typ.leaves)
		}
		return c.bad(span)
	}
	return c.transform(span, x, to)
}

// transform makes a conversion that is allowed.
func (c *checker) transform(span source.Span, x operand, to *Type) operand {
	switch from := x.typ; {
	case from == to:
		return x
	case from.kind == kindObject || to.kind == kindObject:
		return c.convertObject(x, to)
	case from.kind == kindStruct && to.kind == kindStruct && from.record.derivesFrom(to.record):
		return c.asBase(span, x, to.record)
	case from.scalar == noScalar || to.scalar == noScalar:
		source, result := c.castTypes(from, to)
		if x = c.flatCast(span, value(source, x.expr), result); x.invalid() {
			return x
		}
		return value(to, x.expr)
	case from.leaves == 1:
		x = c.convertScalar(x, to.scalar)
		if to.leaves == 1 {
			return x.part(to, x.expr)
		}
		return c.operation(span, ir.OpConstruct, to, x.expr)
	}
	x = c.reshape(span, x, c.withScalar(to, x.typ.scalar))
	x = c.convertScalar(x, to.scalar)
	return x.part(to, x.expr)
}

// reshape keeps the first components of a vector or matrix, or the top left corner of a matrix.
func (c *checker) reshape(span source.Span, x operand, to *Type) operand {
	from := x.typ
	switch {
	case from.ir.SameShape(to.ir):
		return x.part(to, x.expr)
	case from.ir.IsVector() && !to.ir.IsMatrix():
		return x.part(to, c.b.Slice(span, x.expr, 0, to.leaves))
	case widensMatrix(from, to):
		c.warnf(span, diag.BadConstructor, "%s is smaller than %s; the rest is taken from the identity", from, to)
		return c.operation(span, ir.OpEmbed, to, x.expr)
	case from.kind != kindMatrix || to.kind != kindMatrix:
		return c.operation(span, ir.OpConstruct, to, x.expr)
	}
	lets := c.b.Lets()
	matrix := lets.Value(x.expr)
	rows := make([]*ir.Expr, to.rows)
	for i := range rows {
		rows[i] = c.b.Slice(span, c.b.Part(span, matrix, i), 0, to.columns)
	}
	return value(to, lets.In(c.operation(span, ir.OpConstruct, to, rows...).expr))
}

// convertScalar gives a number or an enumeration another component type.
func (c *checker) convertScalar(x operand, s scalar) operand {
	to := c.withScalar(x.typ, s)
	switch {
	case x.typ.scalar == s:
		return x.part(to, x.expr)
	case x.typ.scalar.isLiteral():
		return value(to, c.retype(x.expr, s.ir()))
	}
	return value(to, c.b.Convert(x.expr, s.ir()))
}

// retype converts a literal, or a choice between literals, so that nothing of 64 bits is left for run time.
func (c *checker) retype(e *ir.Expr, s ir.Scalar) *ir.Expr {
	if e.Op != ir.OpSelect && e.Op != ir.OpConditional {
		return c.b.Convert(e, s)
	}
	return c.b.Operation(e.Span, e.Op, e.Type.WithScalar(s), e.Args[0], c.retype(e.Args[1], s), c.retype(e.Args[2], s))
}

// concrete gives a literal the type that it has by itself, and an enumeration the type of its values.
func (c *checker) concrete(x operand) operand {
	if x.typ.scalar == noScalar {
		return x
	}
	s := x.typ.scalar.concrete()
	if x.typ.scalar == literalInt && x.expr.IsConstant() && x.expr.Int() > math.MaxInt32 {
		s = scalarUint
	}
	return c.convertScalar(x, s)
}

// settle makes a literal concrete if it is not constant, which is as far as a choice between literals stays open.
func (c *checker) settle(x operand) operand {
	if x.typ.scalar.isLiteral() && !x.expr.IsConstant() {
		return c.concrete(x)
	}
	return x
}

// commonShape returns the type whose shape two numbers take when they are combined, or nil if there is none.
// Its component is that of either.
func (c *checker) commonShape(a, b *Type) *Type {
	switch {
	case a.leaves == 1 && (b.leaves > 1 || a.kind == kindScalar || a.kind == kindEnum):
		return c.withScalar(b, b.scalar)
	case b.leaves == 1:
		return a
	case a.kind == b.kind:
		if a.kind == kindVector {
			return c.vectorType(a.scalar, min(a.columns, b.columns))
		}
		if a.rows <= b.rows && a.columns <= b.columns {
			return a
		}
	}
	if reshapingOf(a, b) != noReshaping && (a.leaves > b.leaves || a.kind == kindMatrix) {
		return b
	}
	if reshapingOf(b, a) != noReshaping {
		return a
	}
	return nil
}

// indexValue converts an index to an integer scalar.
func (c *checker) indexValue(x operand) operand {
	switch {
	case x.invalid():
		return x
	case !x.typ.isSingle():
		return c.failf(x.span(), diag.TypeMismatch, "an index must be a scalar, not %s", x.typ)
	case !x.typ.scalar.isInteger():
		return c.transform(x.span(), x, c.scalarType(scalarUint))
	}
	x = c.concrete(x)
	return value(c.scalarType(x.typ.scalar), x.expr)
}
