package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// expr checks an expression whose value is needed.
func (c *checker) expr(e syntax.Expr) *ir.Expr {
	x := c.operand(e)
	c.read(x)
	return x
}

// operand checks an expression that may be a place, and leaves it to the caller to call read or write.
func (c *checker) operand(e syntax.Expr) *ir.Expr {
	switch e := e.(type) {
	case *syntax.NameExpr:
		return c.name(e.Ident)
	case *syntax.NumberLit:
		return c.number(e.Span())
	case *syntax.BoolLit:
		return c.b.Bool(e.Span(), e.Value)
	case *syntax.StringLit:
		return c.stringLiteral(e.Span())
	case *syntax.Paren:
		return c.operand(e.X)
	case *syntax.Unary:
		return c.unary(e)
	case *syntax.Binary:
		return c.binaryChain(e)
	case *syntax.Assign:
		return c.assignment(e)
	case *syntax.Conditional:
		return c.conditional(e)
	case *syntax.Sequence:
		return c.sequence(e)
	case *syntax.Index:
		return c.index(e)
	case *syntax.Select:
		return c.selection(e)
	case *syntax.Call:
		return c.call(e)
	case *syntax.Construct:
		return c.constructor(e)
	case *syntax.Qualify:
		return c.qualifiedExpr(e)
	case *syntax.Cast:
		return c.cast(e)
	case *syntax.List:
		return c.badf(e.Span(), diag.Syntax, "a list in brackets is not allowed here")
	}
	return c.b.Bad(e.Span())
}

// arguments checks a list of expressions by check, and reports whether all are valid. The result is on a stack, and
// lasts until it is given to release.
func (c *checker) arguments(list []syntax.Expr, check func(*checker, syntax.Expr) *ir.Expr) ([]*ir.Expr, bool) {
	start, valid := len(c.operands), true
	for _, e := range list {
		x := check(c, e)
		c.operands, valid = append(c.operands, x), valid && x.IsValid()
	}
	return c.operands[start:len(c.operands):len(c.operands)], valid
}

func (c *checker) release(args []*ir.Expr) { c.operands = c.operands[:len(c.operands)-len(args)] }

func (c *checker) name(name syntax.Ident) *ir.Expr {
	span := name.Span()
	switch s := c.lookup(name); {
	case s == nil:
		if x, ok := c.builtinVariable(span, c.builtinName(name)); ok {
			c.names[name.Name].mentioned = true
			return x
		}
		if c.names[name.Name].overloads != nil || c.builtinName(name).HasFunctions() && !c.names[name.Name].excused {
			c.names[name.Name].excused = true
			return c.badf(span, diag.WrongKind, "'%s' is a function, not a value", name.Text)
		}
		c.undeclared(name, "identifier")
	case s.isBad():
	case s.kind == variableSymbol:
		return c.b.Var(span, s.variable)
	case s.kind == memberSymbol:
		return c.member(span, c.b.Var(span, s.variable), s.member)
	case !c.names[name.Name].excused:
		c.errorf(span, diag.WrongKind, "'%s' is %s, not a value", name.Text, s.kind).Notef(s.span, "it is declared here")
	}
	return c.b.Bad(span)
}

// valueOf returns x as the result of an operation that does nothing, which is no longer something to assign to.
func (c *checker) valueOf(span source.Span, x *ir.Expr) *ir.Expr {
	if !x.IsPlace() {
		return x
	}
	value := c.b.Node(span, ir.OpSequence, x.Type, x)
	value.Precision = x.Precision
	return value
}

// condition checks the expression that controls a selection or a loop.
func (c *checker) condition(e syntax.Expr) *ir.Expr {
	x := c.expr(e)
	if x.IsValid() && !x.Type.Is(ir.Bool) {
		return c.badf(e.Span(), diag.TypeMismatch, "a condition must be a bool, not %s", x.Type)
	}
	return x
}

// constantInt checks an expression that must be an integer known at compile time. What names it in messages.
func (c *checker) constantInt(e syntax.Expr, what string) (int64, bool) {
	x := c.expr(e)
	switch {
	case !x.IsValid():
	case !x.Type.IsIntegerScalar():
		c.errorf(e.Span(), diag.TypeMismatch, "%s must be a constant integer, not %s", what, x.Type)
	case x.Mode == ir.Specialization:
		c.errorf(e.Span(), diag.NotConstant, "%s must be a constant integer, not a specialization constant", what)
	case !x.IsConstant():
		c.errorf(e.Span(), diag.NotConstant, "%s must be a constant integer", what)
	default:
		return x.Int(), true
	}
	return 0, false
}

// branch checks an operand that may not be evaluated.
func (c *checker) branch(e syntax.Expr) *ir.Expr {
	c.controlDepth++
	x := c.expr(e)
	c.controlDepth--
	return x
}

func (c *checker) conditional(e *syntax.Conditional) *ir.Expr {
	span := e.Span()
	cond, x, y := c.condition(e.Cond), c.branch(e.Then), c.branch(e.Else)
	if !cond.IsValid() || !x.IsValid() || !y.IsValid() {
		return c.b.Bad(span)
	}
	first, second := x.Type, y.Type
	if x, y = c.balance(span, x, y); x == nil || !x.Type.Equal(y.Type) {
		return c.badf(span, diag.TypeMismatch, "the choices of '?:' have different types, %s and %s", first, second)
	}
	if !x.Type.IsVoid() && !c.wholeValue(span, "?:", x.Type) || !c.requireArithmetic(span, x.Type) {
		return c.b.Bad(span)
	}
	return c.withPrecision(c.b.Operation(span, ir.OpConditional, x.Type, cond, x, y), x, y)
}

func (c *checker) sequence(e *syntax.Sequence) *ir.Expr {
	span := e.Span()
	args, valid := c.arguments(e.List, (*checker).expr)
	defer c.release(args)
	if !valid {
		return c.b.Bad(span)
	}
	constant := c.allows(span, feature.ConstantSequences)
	for _, x := range args {
		if x.Type.Contains(ir.HasOpaque) && !c.allows(span, feature.OpaqueValues) {
			return c.badf(x.Span, diag.BadOperand, "operator ',' cannot be applied to %s, which is opaque", x.Type)
		}
		if x.Type.Contains(ir.HasUnsizedArray) || x.Op == ir.OpString {
			return c.badf(x.Span, diag.BadOperand, "operator ',' cannot be applied to %s", x.Type)
		}
		constant = constant && x.IsConstant()
	}
	last := args[len(args)-1]
	if constant {
		return last
	}
	result := c.b.Node(span, ir.OpSequence, last.Type, args...)
	result.Precision = last.Precision
	return result
}

// wholeValue reports whether a value of type t can be copied or compared as a whole by an operator.
func (c *checker) wholeValue(span source.Span, operator string, t ir.Type) bool {
	switch {
	case t.IsBasic():
		return true
	case t.IsVoid() || t.Kind == ir.KindString:
		c.errorf(span, diag.BadOperand, "operator '%s' cannot be applied to %s", operator, t)
	case t.Contains(ir.HasOpaque) && !c.isOpaqueValue(span, t):
		c.errorf(span, diag.BadOperand, "operator '%s' cannot be applied to %s, which %s opaque", operator, t, isOrHolds(t))
	case t.Contains(ir.HasUnsizedArray):
		c.errorf(span, diag.BadOperand, "operator '%s' cannot be applied to %s, whose size is not declared", operator, t)
	case t.IsBlock():
		c.errorf(span, diag.BadOperand, "operator '%s' cannot be applied to a block as a whole", operator)
	case t.IsArray() && !c.require(span, feature.ArrayValues):
	case t.Contains(ir.HasArray) && !c.require(span, feature.StructsWithArrays):
	default:
		return t.Kind == ir.KindCooperative || c.requireArithmetic(span, t)
	}
	return false
}

func isOrHolds(t ir.Type) string {
	if t.IsOpaque() {
		return "is"
	}
	return "holds something"
}

// isOpaqueValue reports whether t, which is or holds an opaque type, may be copied all the same.
func (c *checker) isOpaqueValue(span source.Span, t ir.Type) bool {
	if inner := t.Innermost(); inner.Kind == ir.KindOpaque {
		return isCopyable(inner.Open())
	}
	return !t.Contains(ir.HasAtomicCounter) && c.allows(span, feature.OpaqueValues)
}
