package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
)

// An inout parameter is a copy, which is written back when the function returns. That will not do if it is the target
// of an atomic operation, or if the function can end the shader before it returns. Such a parameter stands for its
// argument instead, and so in turn must any parameter that is passed to it.

// referenceState is what the checker knows of such parameters.
type referenceState struct {
	atomicParams map[*ir.Variable]bool
	endings      map[*ir.Function]bool // that can end an any-hit shader
}

// calls yields each call in the unit, with the function that it is in, which is nil for the initialiser of a global.
func (c *checker) calls(yield func(caller *ir.Function, call *ir.Expr) bool) {
	more := true
	search := func(caller *ir.Function, code *ir.Stmt) {
		code.WalkExprs(func(e *ir.Expr) bool {
			more = more && (e.Op != ir.OpCall || yield(caller, e))
			return more
		})
	}
	for _, f := range c.unit.Functions {
		search(f, f.Body)
	}
	for _, s := range c.unit.Init {
		search(nil, s)
	}
}

// shareAtomically sees to it that an atomic operation on a place reaches memory that other invocations see.
// It reports whether the place can be such memory.
func (c *checker) shareAtomically(place *ir.Expr) bool {
	switch root := place.Root(); {
	case root == nil || place.Op == ir.OpTexel:
		return place.IsPlace()
	case root.Storage.IsParam() && root.Storage != ir.ParamIn:
		if c.atomicParams == nil {
			c.atomicParams = make(map[*ir.Variable]bool)
		}
		root.Storage, c.atomicParams[root] = ir.ParamRef, true
		return true
	default:
		return root.Storage > ir.Private
	}
}

// markEnding records that a function can end the shader.
func (c *checker) markEnding(f *ir.Function) {
	if f == nil {
		return
	}
	if c.endings == nil {
		c.endings = make(map[*ir.Function]bool)
	}
	c.endings[f] = true
	for _, p := range f.Params {
		if p.Storage == ir.ParamOut || p.Storage == ir.ParamInOut {
			p.Storage = ir.ParamRef
		}
	}
}

// spreadReferences carries both needs from functions to their callers.
func (c *checker) spreadReferences() {
	for known := 0; known < len(c.atomicParams)+len(c.endings) && !c.diags.HasErrors() && !c.stopped(); {
		known = len(c.atomicParams) + len(c.endings)
		for caller, call := range c.calls {
			if c.endings[call.Func] {
				c.markEnding(caller)
			}
			for i, p := range call.Func.Params {
				if c.atomicParams[p] && !c.shareAtomically(call.Args[i]) {
					c.errorf(call.Args[i].Span, diag.BadAccess,
						"'%s' changes '%s' atomically, so this must be groupshared or in a buffer",
						call.Func.Name, p.Name)
				}
			}
		}
	}
}
