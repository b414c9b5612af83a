package ir

import (
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// Stmt is a structured statement. A nil *Stmt is an empty statement.
type Stmt struct {
	Kind       StmtKind
	Span       source.Span
	Expr       *Expr
	Step       *Expr
	Var        *Variable
	Body, Else *Stmt
	List       []*Stmt
	Hints      *Hints // nil for most
}

// StmtKind says what a statement does, and which fields it uses.
type StmtKind uint8

// The kinds of statement.
const (
	StmtBlock   StmtKind = iota // List, in a scope of its own
	StmtExpr                    // Expr
	StmtDeclare                 // the local Var, and its initialiser Expr if any
	StmtIf                      // Expr, Body, Else
	StmtLoop                    // while Expr (if any) holds: Body, then Step (if any)
	StmtDo                      // Body, then again while Expr holds
	StmtSwitch                  // Expr, and a List that has its labels among the other statements
	StmtCase                    // a label: the constant Expr, or nil for default
	StmtBreak
	StmtContinue
	StmtReturn  // Expr, if any
	StmtDiscard // GLSL's discard, whose instruction depends on the target
)

// Hints are the attributes of a selection or a loop.
type Hints struct {
	Selection spv.SelectionControl
	Loop      spv.LoopControl
	Operands  []uint32 // of the Loop bits that take any, from the lowest bit up
}
