package syntax

import "github.com/glaze/glaze/internal/glsl/builtin"

// Stmt is a statement.
type Stmt interface {
	Node
	stmt()
}

type stmtNode struct{ extent }

func (stmtNode) stmt() {}

// BadStmt is a statement that could not be parsed.
type BadStmt struct{ stmtNode }

// EmptyStmt is a lone semicolon.
type EmptyStmt struct{ stmtNode }

// ExprStmt is an expression evaluated for its effects.
type ExprStmt struct {
	stmtNode
	X Expr
}

// Block is statements in braces.
type Block struct {
	stmtNode
	List []Stmt
}

// If is a selection. An else-if chain nests in Else without limit, so it must be walked by a loop.
type If struct {
	stmtNode
	Attributes []Attribute
	Cond       Expr
	Then, Else Stmt // Else may be nil
}

// Switch is a switch statement. Its labels are among the statements of its body.
type Switch struct {
	stmtNode
	Attributes []Attribute
	Selector   Expr
	Body       *Block
}

// Case is a label.
type Case struct {
	stmtNode
	Value Expr // nil for default
}

// Loop is a for, while or do statement.
type Loop struct {
	stmtNode
	Attributes []Attribute
	Keyword    builtin.Keyword
	Init       Stmt     // nil if empty
	Cond       Expr     // nil if empty or if CondDecl is set
	CondDecl   *VarDecl // while (bool b = f())
	Step       Expr     // nil if empty
	Body       Stmt
}

// Jump is return, break, continue, discard, or a statement that an extension makes of one keyword.
type Jump struct {
	stmtNode
	Keyword builtin.Keyword
	Value   Expr // what is returned, or nil
}
