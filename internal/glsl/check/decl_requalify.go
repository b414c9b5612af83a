package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// requalify checks a declaration that adds qualifiers to earlier variables, such as "invariant gl_Position;".
func (c *checker) requalify(q *qualifiers, names []syntax.Ident) {
	if q.hasLayout(builtin.LayoutConstantId) && len(q.layouts) == 1 && q.classes == layoutClass {
		for _, name := range names {
			c.specializeBuiltIn(q, name)
		}
		return
	}
	if word := q.word(^(invariantClass | preciseClass)); word != nil {
		if !q.damaged {
			c.errorf(word.Span(), diag.BadQualifier, "only 'invariant' and 'precise' can be added to '%s'; "+
				"a new variable needs a type", names[0].Text)
		}
		for _, name := range names {
			c.names[name.Name].excused = true
		}
		return
	}
	for _, name := range names {
		if old, ok := c.lookupDeclared(name); ok {
			c.addVariance(q, name.Span(), old)
		}
	}
}

// lookupDeclared returns the variable, of the shader's or built in, that has a name. It reports the lack of one.
func (c *checker) lookupDeclared(name syntax.Ident) (declared, bool) {
	switch s := c.lookup(name); {
	case s == nil:
		if v, member, ok := c.predeclared(name.Span(), name.Text); ok {
			return declaredPart(v, member), true
		}
		c.undeclared(name, "variable")
	case s.kind == variableSymbol:
		return declaredPart(s.variable, -1), !s.isBad()
	case s.kind == memberSymbol:
		return declaredPart(s.variable, s.member), true
	default:
		c.errorf(name.Span(), diag.WrongKind, "'%s' is %s, not a variable", name.Text, s.kind)
	}
	return declared{}, false
}

func (c *checker) addVariance(q *qualifiers, span source.Span, old declared) {
	switch invariant := q.Has(ir.Invariant); {
	case invariant && !c.atGlobalScope():
		c.errorf(span, diag.BadQualifier, "'invariant' can only be used at global scope")
	case invariant && (!c.canBeInvariant(old.holder.Storage) || c.dialect.ES() && old.IsBuiltIn(spv.BuiltInFrontFacing)):
		c.errorf(span, diag.BadQualifier, "'%s' cannot be invariant, as it is not an output", old.name)
	case old.use.Mentioned() && (invariant || old.holder.Storage == ir.Input || old.holder.Storage == ir.Output):
		c.errorf(span, diag.BadRedeclaration, "'%s' must be made '%s' before it is used", old.name, q.written[0].Keyword)
	default:
		old.Flags |= q.Flags
	}
}

// specializeBuiltIn handles "layout(constant_id = 31) gl_MaxClipDistances;" (GLSL 4.11).
func (c *checker) specializeBuiltIn(q *qualifiers, name syntax.Ident) {
	declaration := c.builtinName(name).Variable(c.features, name.Pos)
	if declaration == nil || declaration.Storage != ir.Const || !c.atGlobalScope() {
		c.errorf(name.Span(), diag.BadLayout, "'constant_id' can only be added to a built-in constant, at global scope")
		return
	}
	if c.names[name.Name].mentioned {
		c.warnf(name.Span(), diag.BadLayout, "the uses of '%s' before this point are not specialized", name.Text)
	}
	init := c.mentionBuiltin(name.Span(), c.builtinName(name), declaration)
	v := c.b.Variable(name.Span(), name.Text, init.Type, ir.Const)
	v.SpecID, v.Precision = ir.Some(q.layouts[0].value), init.Precision
	c.defineBuiltInConstant(q, name, v, init)
}

func (c *checker) defineBuiltInConstant(q *qualifiers, name syntax.Ident, v *ir.Variable, init *ir.Expr) {
	if c.makeConstant(q, v, init); v.Init != nil && c.declare(name, symbol{variable: v}) {
		c.unit.Globals = append(c.unit.Globals, v)
		if name.Text == opacityMicromapSwitch {
			c.setOpacityMicromap(c.b.Var(v.Span, v))
		}
	}
}

// opacityMicromapSwitch is the constant of GL_EXT_opacity_micromap_ray_query_mode, whose value a shader may choose.
const opacityMicromapSwitch = "gl_EnableOpacityMicromapEXT"

func (c *checker) declareOpacityMicromap(q *qualifiers, decl *syntax.VarDecl) {
	d := &decl.Declarators[0]
	v := c.newVariable(q, c.commonType(q, decl), d)
	if !v.Type.Is(ir.Bool) || len(decl.Declarators) > 1 || len(q.layouts) > 0 {
		c.errorf(v.Span, diag.BadRedeclaration,
			"'%s' must be redeclared by itself, as a const bool without a layout", v.Name)
		return
	}
	c.defineBuiltInConstant(q, d.Name, v, c.variableInitializer(q, v, d.Init))
}

// setOpacityMicromap sets the execution mode for the constant, unless a redeclaration has done so.
func (c *checker) setOpacityMicromap(value *ir.Expr) {
	if mode := spv.ExecutionModeOpacityMicromapIdKHR; c.unit.Mode(mode) == nil {
		c.setMode(ir.ExecutionMode{Mode: mode, Operands: []*ir.Expr{value}, Span: value.Span})
	}
}
