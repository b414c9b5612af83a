package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// The IR's cooperative types are cooperative matrices, cooperative vectors and long vectors. This file has the
// operators and constructors that they share. A long vector otherwise behaves as any vector does.

// isCooperative reports whether t is a cooperative matrix or a cooperative vector.
func isCooperative(t ir.Type) bool { return t.Kind == ir.KindCooperative && !isLongVector(t) }

func isCooperativeMatrix(t ir.Type) bool { return t.Kind == ir.KindCooperative && !isVectorLike(t) }

// isVectorLike reports whether t is a cooperative vector or a long vector.
func isVectorLike(t ir.Type) bool {
	return t.Kind == ir.KindCooperative && t.Open().Op == spv.OpTypeVectorIdEXT
}

// componentCount returns the length of a cooperative type, if that is known at compile time.
func componentCount(t ir.Type) (int, bool) {
	if n := t.Open().Operands[0]; isVectorLike(t) && n.IsConstant() {
		return int(n.Int()), true
	}
	return 0, false
}

// sameLength reports whether two types differ at most in their component type.
func sameLength(t, u ir.Type) bool {
	if t.Kind == ir.KindCooperative {
		return t.WithScalar(u.Scalar).Equal(u)
	}
	return t.SameShape(u)
}

// cooperativeLength is the method length().
func (c *checker) cooperativeLength(span source.Span, t ir.Type) *ir.Expr {
	op := spv.OpCooperativeMatrixLengthKHR
	switch t.Open().Op {
	case spv.OpTypeVectorIdEXT:
		return c.b.Convert(c.b.Copy(span, t.Open().Operands[0]), ir.Int)
	case spv.OpTypeCooperativeMatrixNV:
		op = spv.OpCooperativeMatrixLengthNV
	}
	length := c.b.Intrinsic(span, &ir.Intrinsic{Op: op, Flags: ir.NoFold}, ir.Uint.Type(), c.b.TypeOperand(span, t))
	length.Mode = ir.Specialization // it depends on the device
	return c.b.Convert(length, ir.Int)
}

// cooperativeBinary returns x op y, where one of them is a cooperative matrix or vector, or nil if there is no such
// operation.
func (c *checker) cooperativeBinary(span source.Span, op ir.Op, class operatorClass, x, y *ir.Expr) *ir.Expr {
	t := x.Type
	if t.IsScalar() {
		t = y.Type
	}
	var valid bool
	same := c.conversionRank(span, x.Type, y.Type) == exactRank
	switch {
	case op == ir.OpMul && (x.Type.IsScalar() || y.Type.IsScalar()):
		valid = c.scalarRank(span, x.Type.Scalar, t.Scalar) != noConversion &&
			c.scalarRank(span, y.Type.Scalar, t.Scalar) != noConversion
	case class == arithmeticOperator:
		valid = same && (op != ir.OpMul || t.Open().Op != spv.OpTypeCooperativeMatrixNV)
	case class == integerOperator && op != ir.OpMod || class == shiftOperator:
		valid = same && isVectorLike(t) && t.Scalar.IsInteger()
	}
	if !valid {
		return nil
	}
	return c.b.Node(span, op, t, c.convertScalar(x, t.Scalar), c.convertScalar(y, t.Scalar))
}

func (c *checker) constructCooperative(span source.Span, t ir.Type, args []*ir.Expr) *ir.Expr {
	switch x := args[0]; {
	case len(args) == 1 && x.Type.Equal(t) && isLongVector(t) == isLongVector(x.Type):
		return c.valueOf(span, x)
	case len(args) == 1 && x.Type.IsScalar():
		return c.b.Operation(span, ir.OpConstruct, t, c.convertScalar(x, t.Scalar))
	case isVectorLike(t):
		return c.constructLongVector(span, t, args)
	case len(args) == 1 && sameLength(t, x.Type):
		return c.b.Node(span, ir.OpConvert, t, x)
	case len(args) == 1 && changesUse(x.Type, t):
		if !c.require(span, feature.MatrixUseConversions) {
			return c.b.Bad(span)
		}
		return c.convertUse(span, t, x)
	}
	return c.badf(span, diag.BadConstructor, "%s cannot be constructed from (%s): it takes one scalar, or a matrix of "+
		"the same scope, size and use", t, typeList(args))
}
