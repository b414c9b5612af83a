package syntax

import "github.com/glaze/glaze/internal/preprocess"

// Expr is an expression.
type Expr interface {
	Node
	expr()
}

type exprNode struct{ extent }

func (exprNode) expr() {}

// BadExpr is an expression that could not be parsed.
type BadExpr struct{ exprNode }

// NameExpr is the use of a name.
type NameExpr struct{ Ident }

func (*NameExpr) expr() {}

// NumberLit is an integer or floating-point literal, which the checker converts and may find malformed.
type NumberLit struct{ exprNode }

// BoolLit is true or false.
type BoolLit struct {
	exprNode
	Value bool
}

// StringLit is a string literal.
type StringLit struct{ exprNode }

// Paren is an expression in parentheses.
type Paren struct {
	exprNode
	X Expr
}

// Unary is a prefix operator, or a postfix ++ or --.
type Unary struct {
	exprNode
	Op      preprocess.Kind
	Postfix bool
	X       Expr
}

// Binary is an infix operator other than an assignment or a comma. A chain such as a + b + c nests in X without
// limit, so it must be walked by a loop.
type Binary struct {
	exprNode
	Op   preprocess.Kind
	X, Y Expr
}

// Assign is = or a compound assignment.
type Assign struct {
	exprNode
	Op            preprocess.Kind
	Target, Value Expr
}

// Conditional is the ?: operator.
type Conditional struct {
	exprNode
	Cond, Then, Else Expr
}

// Sequence is two or more expressions joined by commas.
type Sequence struct {
	exprNode
	List []Expr
}

// Index is X[Index].
type Index struct {
	exprNode
	X, Index Expr
}

// Select is a member or a swizzle: X.Name.
type Select struct {
	exprNode
	X    Expr
	Name Ident
}

// Call calls a function (Callee is a *NameExpr), a method (a *Select) or an element of a subroutine array.
type Call struct {
	exprNode
	Callee Expr
	Args   []Expr
}

// Construct is a constructor: Type(Args).
type Construct struct {
	exprNode
	Type *TypeSpec
	Args []Expr
}

// Qualify is a qualifier used like a constructor: nonuniformEXT(i).
type Qualify struct {
	exprNode
	Qualifiers []Qualifier
	Args       []Expr
}

// Cast is (Type) X.
type Cast struct {
	exprNode
	Type *TypeSpec
	X    Expr
}

// InitList is an initialiser in braces. It is empty for a null initialiser.
type InitList struct {
	exprNode
	List []Expr
}

// List is a list in square brackets, the value of a SPIR-V requirement.
type List struct {
	exprNode
	List []Expr
}
