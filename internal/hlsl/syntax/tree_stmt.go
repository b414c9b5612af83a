package syntax

// Stmt is a statement or a declaration. An empty statement is left out, or is nil where one is required.
type Stmt interface {
	Node
	stmt()
}

// Block is statements between braces.
type Block struct {
	extent
	Stmts []Stmt
}

// ExprStmt is an expression evaluated for its effects.
type ExprStmt struct {
	extent
	X Expr
}

// Condition is what an if, a loop or a switch tests: an expression, or the one variable that it declares.
type Condition struct {
	X    Expr
	Decl *Variables
}

// If is an if statement. A chain of them may be of any length down Else, and must be walked by a loop.
type If struct {
	extent
	Attributes []Attribute
	Cond       Condition
	Then, Else Stmt
}

// Loop is a for, while or do statement. Any of its parts may be absent.
type Loop struct {
	extent
	Attributes []Attribute
	Init       Stmt
	Cond       Condition
	Step       Expr
	Body       Stmt
	TestLast   bool // it is a do statement
}

// Switch is a switch statement. Its labels are among the statements of its body.
type Switch struct {
	extent
	Attributes []Attribute
	Selector   Condition
	Body       *Block
}

// Case is a case label, or the default label if Value is nil.
type Case struct {
	extent
	Value Expr
}

// Return is a return statement. Value may be nil.
type Return struct {
	extent
	Value Expr
}

// Break is a break statement.
type Break struct{ extent }

// Continue is a continue statement.
type Continue struct{ extent }

// Discard is a discard statement.
type Discard struct{ extent }

func (*Bad) stmt()      {}
func (*Block) stmt()    {}
func (*ExprStmt) stmt() {}
func (*If) stmt()       {}
func (*Loop) stmt()     {}
func (*Switch) stmt()   {}
func (*Case) stmt()     {}
func (*Return) stmt()   {}
func (*Break) stmt()    {}
func (*Continue) stmt() {}
func (*Discard) stmt()  {}
