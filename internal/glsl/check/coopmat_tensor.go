package check

import (
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

const maxTensorLayoutDimensions = 5

func (g *generic) tensorLayout() ir.Type {
	g.takes(1, 2, "dimensions, clamp mode")
	dimensions := g.fixed(0, 1, maxTensorLayoutDimensions)
	clampMode := g.number(1, 0, int64(spv.TensorClampModeRepeatMirrored), 0)
	return ir.Opaque(g.open(spv.OpTypeTensorLayoutNV, dimensions, clampMode))
}

func (g *generic) tensorView() ir.Type {
	g.takes(1, 2+maxTensorLayoutDimensions, "dimensions, has dimensions, permutation...")
	dimensions, sized := g.fixed(0, 1, maxTensorLayoutDimensions), g.c.b.Bool(g.span, false)
	if len(g.args) > 1 {
		if sized = g.args[1]; sized.Op == ir.OpType || !sized.Type.Is(ir.Bool) || sized.Mode == ir.RunTime {
			g.fail(sized.Span, "parameter 2 of %s must be a constant bool", g.keyword)
		}
	}
	operands := []*ir.Expr{dimensions, sized}
	for i := range dimensions.Int() {
		operands = append(operands, g.number(2+int(i), 0, dimensions.Int()-1, i))
	}
	g.takes(1, len(operands), "dimensions, has dimensions, one index for each dimension")
	return ir.Opaque(g.open(spv.OpTypeTensorViewNV, operands...))
}

// takesFunctions reports whether the arguments of the named built-in may be the names of functions.
func takesFunctions(name string) bool {
	return strings.HasPrefix(name, "coopMat") && strings.HasSuffix(name, "NV")
}

// operandOrFunction checks an argument that may be the name of a function of the user's.
func (c *checker) operandOrFunction(e syntax.Expr) *ir.Expr {
	name, ok := e.(*syntax.NameExpr)
	if !ok || c.lookup(name.Ident) == nil || c.lookup(name.Ident).kind != functionSymbol {
		return c.operand(e)
	}
	overloads := c.names[name.Name].overloads
	switch {
	case overloads.damaged:
		return c.b.Bad(e.Span())
	case len(overloads.list) > 1:
		return c.badf(e.Span(), diag.AmbiguousCall, "'%s' is overloaded, so it cannot be passed by name", name.Text)
	}
	x := c.b.Node(e.Span(), ir.OpFunction, ir.Void())
	x.Func = overloads.list[0].Function
	c.recordCall(x)
	return x
}
