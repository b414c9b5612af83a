package check

import (
	"github.com/glaze/glaze/internal/hlsl/entry"
	"github.com/glaze/glaze/internal/hlsl/types"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/slab"
)

// workspace is the memory that nothing in the checked unit refers to, and that the next unit can therefore use again.
type workspace struct {
	symbols      slab.Of[symbol]
	scopes       slab.Of[scope]
	decls        slab.Of[types.Declaration]
	fields       slab.Of[types.Field]
	operands     slab.Of[operand]
	nameInfos    slab.Of[nameInfo]
	functions    slab.Of[function]
	bodies       slab.Of[body]
	overloadSets slab.Of[overloadSet]
	proxies      slab.Of[types.Proxy]
	table        types.Table
	wrapping     entry.Memory
	layouts      layout.Cache

	attributeLists slab.Of[types.Attribute]
	fieldLists     slab.Of[*types.Field]
	parameterLists slab.Of[types.Parameter]
	stmtLists      slab.Of[*ir.Stmt]
	symbolLists    slab.Of[*symbol]
	exprLists      slab.Of[*ir.Expr]
	placeLists     slab.Of[int32]
}

var spareWorkspaces slab.Pool[workspace, *workspace]

func (s *workspace) Reset() {
	s.symbols.Reset()
	s.scopes.Reset()
	s.decls.Reset()
	s.fields.Reset()
	s.operands.Reset()
	s.nameInfos.Reset()
	s.functions.Reset()
	s.bodies.Reset()
	s.overloadSets.Reset()
	s.proxies.Reset()
	s.table.Reset()
	s.wrapping.Reset()
	s.layouts.Reset()
	s.attributeLists.Reset()
	s.fieldLists.Reset()
	s.parameterLists.Reset()
	s.stmtLists.Reset()
	s.symbolLists.Reset()
	s.exprLists.Reset()
	s.placeLists.Reset()
}

// release gives the workspace back, unless an index still describes what is in it.
func (c *checker) release() {
	if c.notes == nil {
		spareWorkspaces.Put(c.workspace)
	}
}
