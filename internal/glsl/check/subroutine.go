package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// Subroutines (GLSL 6.1.2) have no form in SPIR-V, so they are only validated.

func (c *checker) checkSubroutineScope(span source.Span) bool {
	if !c.atGlobalScope() {
		c.errorf(span, diag.BadFunction, "'subroutine' is allowed only at global scope")
		return false
	}
	return c.require(span, feature.Subroutines)
}

// subroutineType declares `subroutine vec4 Shade(vec3);`.
func (c *checker) subroutineType(d *syntax.FuncDecl, f *signature) {
	c.checkSubroutineScope(d.Span())
	if d.Body != nil {
		c.errorf(d.Name.Span(), diag.BadFunction, "the subroutine type '%s' cannot have a body", f.Name)
	}
	f.isType = true
	c.declare(d.Name, symbol{kind: subroutineTypeSymbol, signature: f})
}

// subroutineFunction checks `subroutine(Shade) vec4 red(vec3 n) { ... }`.
func (c *checker) subroutineFunction(d *syntax.FuncDecl, q *syntax.Qualifier, f *signature) {
	f.subroutine = c.checkSubroutineScope(q.Span())
	if d.Body == nil {
		c.errorf(d.Name.Span(), diag.BadFunction, "the subroutine '%s' must be declared with its body", f.Name)
	}
	for _, arg := range q.Args {
		t := c.lookupSubroutineType(arg.Name)
		if t == nil || t.damaged || f.damaged {
			continue
		}
		sameParam := func(p, q *ir.Variable) bool { return p.Type.Equal(q.Type) && p.Storage == q.Storage }
		if !t.Result.Equal(f.Result) || !slices.EqualFunc(t.Params, f.Params, sameParam) {
			c.errorf(arg.Span(), diag.TypeMismatch, "'%s' does not match the subroutine type '%s'", f, t).
				Notef(t.Span, "the type is declared here")
		}
	}
}

// checkSubroutineOverload checks a function that is about to join others of the same name.
func (c *checker) checkSubroutineOverload(d *syntax.FuncDecl, others *overloadSet) {
	if len(others.list) > 0 && (others.list[0].subroutine || findQualifier(d.Qualifiers, builtin.KeywordSubroutine) != nil) {
		c.errorf(d.Name.Span(), diag.Redefinition, "the subroutine '%s' cannot be overloaded", d.Name.Text).
			Notef(others.list[0].Span, "the other function is here")
	}
}

func (c *checker) lookupSubroutineType(name syntax.Ident) *signature {
	switch s := c.lookup(name); {
	case s == nil && c.builtinName(name) == builtin.NoName:
		c.undeclared(name, "subroutine type")
	case s == nil || s.kind != subroutineTypeSymbol:
		c.errorf(name.Span(), diag.WrongKind, "'%s' is not a subroutine type", name.Text)
	default:
		return s.signature
	}
	return nil
}

// subroutineUniforms declares `subroutine uniform Shade shade;`.
func (c *checker) subroutineUniforms(d *syntax.VarDecl) {
	q := findQualifier(d.Qualifiers, builtin.KeywordSubroutine)
	if c.checkSubroutineScope(q.Span()) && (findQualifier(d.Qualifiers, builtin.KeywordUniform) == nil || len(q.Args) > 0) {
		c.errorf(q.Span(), diag.BadFunction, "a subroutine variable must be declared 'subroutine uniform'")
	}
	t := c.lookupSubroutineType(d.Type.Name)
	for _, declarator := range d.Declarators {
		dims := slices.Concat(declarator.Dims, d.Type.Dims)
		for _, dim := range dims {
			if dim.Length == nil {
				c.errorf(dim.Span(), diag.BadIndex, "an array of subroutine uniforms must have a size")
			} else {
				c.constantInt(dim.Length, "the size of an array")
			}
		}
		if declarator.Init != nil {
			c.errorf(declarator.Init.Span(), diag.BadAccess, "a subroutine uniform cannot have an initializer")
		}
		c.declare(declarator.Name, symbol{kind: subroutineSymbol, signature: t, dimensions: len(dims)})
	}
}

// subroutineCall checks a call through a subroutine uniform or an element of one, or reports that the callee is no
// such thing.
func (c *checker) subroutineCall(e *syntax.Call) *ir.Expr {
	span, callee, dimensions := e.Span(), e.Callee, 0
	for index, ok := callee.(*syntax.Index); ok; index, ok = callee.(*syntax.Index) {
		c.subscript(index.Index)
		callee, dimensions = index.X, dimensions+1
	}
	var s *symbol
	if name, ok := callee.(*syntax.NameExpr); ok {
		s = c.lookup(name.Ident)
	}
	if s == nil || s.kind != subroutineSymbol || s.dimensions != dimensions {
		if s != nil && s.kind == subroutineSymbol || c.operand(callee).IsValid() {
			c.errorf(operatorSpan(e.Callee), diag.WrongKind, "what comes before '(' is not a function")
		}
		return c.b.Bad(span)
	}
	args, valid := c.arguments(e.Args, (*checker).operand)
	defer c.release(args)
	if !valid || s.signature == nil {
		return c.b.Bad(span)
	}
	return c.overloadedCall(span, &overloadSet{list: []*signature{s.signature}}, builtin.NoName, args)
}
