package syntax

import "github.com/glaze/glaze/internal/slab"

// nodes holds the storage of the commonest parts of the tree.
type nodes struct {
	names       slab.Of[Name]
	numbers     slab.Of[Number]
	unaries     slab.Of[Unary]
	binaries    slab.Of[Binary]
	assigns     slab.Of[Assign]
	calls       slab.Of[Call]
	indexes     slab.Of[Index]
	members     slab.Of[Member]
	types       slab.Of[Type]
	varDecls    slab.Of[Variables]
	declarators slab.Of[Declarator]
	exprStmts   slab.Of[ExprStmt]
	blocks      slab.Of[Block]
	functions   slab.Of[Function]
	structs     slab.Of[Struct]
	returns     slab.Of[Return]
	ifs         slab.Of[If]
	wordTables  slab.Of[word]

	attributeLists slab.Of[Attribute]
	registerLists  slab.Of[Register]
	shadowLists    slab.Of[shadowed]

	exprLists       slab.Lists[Expr]
	stmtLists       slab.Lists[Stmt]
	declaratorLists slab.Lists[*Declarator]
	paramLists      slab.Lists[Param]
}

var spareNodes slab.Pool[nodes, *nodes]

func (n *nodes) Reset() {
	n.names.Reset()
	n.numbers.Reset()
	n.unaries.Reset()
	n.binaries.Reset()
	n.assigns.Reset()
	n.calls.Reset()
	n.indexes.Reset()
	n.members.Reset()
	n.types.Reset()
	n.varDecls.Reset()
	n.declarators.Reset()
	n.exprStmts.Reset()
	n.blocks.Reset()
	n.exprLists.Reset()
	n.stmtLists.Reset()
	n.declaratorLists.Reset()
	n.paramLists.Reset()
	n.wordTables.Reset()
	n.functions.Reset()
	n.structs.Reset()
	n.returns.Reset()
	n.ifs.Reset()
	n.attributeLists.Reset()
	n.registerLists.Reset()
	n.shadowLists.Reset()
}

// Release lets a later parse reuse the memory of the tree, which must not be used again.
func (f *File) Release() { spareNodes.Put(f.nodes) }
