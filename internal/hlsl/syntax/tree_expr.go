package syntax

import "github.com/glaze/glaze/internal/preprocess"

// Expr is an expression. As a template argument, a callee or the operand of sizeof, it may be a [*Type].
type Expr interface {
	Node
	expr()
}

// Number is a numeric or character literal.
type Number struct {
	extent
	Value preprocess.Literal
}

// Bool is true or false.
type Bool struct {
	extent
	Value bool
}

// String is a run of adjacent string literals.
type String struct {
	extent
	Value string
}

// This is the object on which a method was called.
type This struct{ extent }

// Unary is an operator before its operand, or ++ or -- after it.
type Unary struct {
	extent
	Op      preprocess.Kind
	Postfix bool
	X       Expr
}

// Binary is X Op Y, where Op may be a comma but not an assignment.
// A chain of them may be of any length down X, and must be walked by a loop.
type Binary struct {
	extent
	Op    preprocess.Kind
	OpPos uint32
	X, Y  Expr
}

// Assign is a plain or compound assignment.
type Assign struct {
	extent
	Op            preprocess.Kind
	Target, Value Expr
}

// Conditional is Cond ? Then : Else.
type Conditional struct {
	extent
	Cond, Then, Else Expr
}

// Cast is (Type) X.
type Cast struct {
	extent
	Type *Type
	X    Expr
}

// Call is a call of a function, method or object, or a constructor.
type Call struct {
	extent
	Callee Expr
	Args   []Expr
}

// Index is X[Index].
type Index struct {
	extent
	X, Index Expr
}

// Member is X.Name: a field, a swizzle or a method.
type Member struct {
	extent
	X    Expr
	Name *Name
}

// Sizeof is sizeof(X).
type Sizeof struct {
	extent
	X Expr
}

// List is an initialiser between braces.
type List struct {
	extent
	Items []Expr
}

func (*Bad) expr()         {}
func (*Name) expr()        {}
func (*Type) expr()        {}
func (*Number) expr()      {}
func (*Bool) expr()        {}
func (*String) expr()      {}
func (*This) expr()        {}
func (*Unary) expr()       {}
func (*Binary) expr()      {}
func (*Assign) expr()      {}
func (*Conditional) expr() {}
func (*Cast) expr()        {}
func (*Call) expr()        {}
func (*Index) expr()       {}
func (*Member) expr()      {}
func (*Sizeof) expr()      {}
func (*List) expr()        {}
