package check

import (
	"math"
	"strconv"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// genericType returns a type that has parameters, such as coopmat<...>, without its array dimensions.
func (c *checker) genericType(t *syntax.TypeSpec) ir.Type {
	if t.Keyword == builtin.KeywordSpirvType {
		return c.spirvType(t)
	}
	g := generic{c: c, span: t.Span(), keyword: t.Keyword}
	for i := range t.Args {
		if arg := &t.Args[i]; arg.Type != nil {
			g.args = append(g.args, c.b.TypeOperand(arg.Span(), c.typeOf(arg.Type)))
		} else {
			g.args = append(g.args, c.expr(arg.Value))
		}
		g.failed = g.failed || !g.args[i].IsValid()
	}
	return g.instantiate()
}

// generic is a use of a family of types. Its methods report the first thing wrong with the arguments, and go on with
// stand-ins.
type generic struct {
	c       *checker
	span    source.Span
	keyword builtin.Keyword
	args    []*ir.Expr // a type is an OpType
	failed  bool
}

func (g *generic) instantiate() (t ir.Type) {
	switch g.keyword {
	case builtin.KeywordCoopmat:
		t = g.cooperativeMatrix()
	case builtin.KeywordFcoopmatNV, builtin.KeywordIcoopmatNV, builtin.KeywordUcoopmatNV:
		t = g.cooperativeMatrixNV()
	case builtin.KeywordCoopvecNV:
		t = g.cooperativeVector()
	case builtin.KeywordVector:
		t = g.longVector()
	case builtin.KeywordTensorLayoutNV:
		t = g.tensorLayout()
	case builtin.KeywordTensorViewNV:
		t = g.tensorView()
	case builtin.KeywordTensorARM:
		t = g.tensor()
	}
	if g.failed {
		return ir.Type{}
	}
	return t
}

func (g *generic) fail(span source.Span, format string, args ...any) {
	if !g.failed {
		g.failed = true
		g.c.errorf(span, diag.BadArgument, format, args...)
	}
}

// takes checks that there are from least to most arguments, whose roles are listed for the message.
func (g *generic) takes(least, most int, roles string) {
	if len(g.args) < least || len(g.args) > most {
		g.fail(g.span, "the type must be written %s<%s>", g.keyword, roles)
	}
}

// component returns the first argument, a scalar type.
func (g *generic) component(allowBool bool) ir.Scalar {
	if g.failed {
		return ir.Float
	}
	x := g.args[0]
	t := plainScalar(x.Type)
	if x.Op != ir.OpType || !t.IsScalar() || t.Is(ir.Bool) && !allowBool {
		g.fail(x.Span, "the first parameter of %s must be a scalar number type", g.keyword)
		return ir.Float
	}
	return t.Scalar
}

// number returns argument i, or fallback if there are fewer. It is an integer from least to most, or a specialisation
// constant.
func (g *generic) number(i int, least, most, fallback int64) *ir.Expr {
	if g.failed || i >= len(g.args) {
		return g.c.b.Int(g.span, ir.Uint, fallback)
	}
	switch x := g.args[i]; {
	case x.Op == ir.OpType || !x.Type.IsIntegerScalar() || x.Type.Scalar.Bits() != 32 || x.Mode == ir.RunTime:
		g.fail(x.Span, "parameter %d of %s must be a constant 32-bit integer", i+1, g.keyword)
	case !x.IsConstant():
		return x
	case x.Int() < least || x.Int() > most:
		g.fail(x.Span, "parameter %d of %s must be from %d to %d, not %d", i+1, g.keyword, least, most, x.Int())
	default:
		return g.c.b.Convert(x, ir.Uint)
	}
	return g.c.b.Int(g.span, ir.Uint, fallback)
}

// size returns argument i, a positive number.
func (g *generic) size(i int) *ir.Expr { return g.number(i, 1, math.MaxInt32, 1) }

// fixed is number for an argument that cannot be a specialisation constant.
func (g *generic) fixed(i int, least, most int64) *ir.Expr {
	x := g.number(i, least, most, least)
	if !x.IsConstant() {
		g.fail(x.Span, "parameter %d of %s cannot be a specialization constant", i+1, g.keyword)
		return g.c.b.Int(g.span, ir.Uint, least)
	}
	return x
}

// open describes the type as the instruction op with the operands.
func (g *generic) open(op spv.Op, operands ...*ir.Expr) *ir.Open {
	names := make([]string, len(g.args))
	for i, x := range g.args {
		names[i] = parameterName(x)
	}
	return &ir.Open{Name: g.keyword.String() + "<" + strings.Join(names, ", ") + ">", Op: op, Operands: operands}
}

func parameterName(x *ir.Expr) string {
	switch {
	case x.Op == ir.OpType:
		return x.Type.String()
	case x.Op == ir.OpVar:
		return x.Var.Name
	case x.IsConstant() && x.Type.Is(ir.Bool):
		return strconv.FormatBool(x.Value[0].Bool())
	case x.IsConstant():
		return strconv.FormatInt(x.Int(), 10)
	}
	return "..."
}

// withComponent returns the cooperative type t with another component type.
func withComponent(t ir.Type, s ir.Scalar) ir.Type {
	open := *t.Open()
	open.Name = strings.Replace(open.Name, "<"+t.Scalar.String(), "<"+s.String(), 1)
	return ir.Cooperative(s, &open)
}

// isCopyable reports whether values of an opaque type can be assigned and returned.
func isCopyable(open *ir.Open) bool {
	return open.Op == spv.OpTypeTensorLayoutNV || open.Op == spv.OpTypeTensorViewNV ||
		strings.HasPrefix(open.Name, builtin.KeywordSpirvType.String())
}
