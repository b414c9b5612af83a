package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// redeclareBlock reports whether a block declares again one that is predeclared, which it then changes (GLSL 7.1).
func (c *checker) redeclareBlock(q *qualifiers, decl *syntax.BlockDecl) bool {
	name, span := decl.Name.Text, decl.Name.Span()
	if !strings.HasPrefix(name, "gl_") {
		return false
	}
	v := c.predeclaredBlock(span, name, q.storage)
	if v == nil {
		return false
	}
	c.requireOrWarn(span, feature.BlockRedeclarations)
	members := v.Type.Innermost().Struct().Members
	alone := slices.IndexFunc(members, func(m ir.Member) bool { return m.Has(ir.Redeclared) })
	switch {
	case v.Has(ir.Redeclared):
		c.errorf(span, diag.BadRedeclaration, "'%s' has already been redeclared", name).Notef(v.Span, "that was here")
	case alone >= 0:
		c.errorf(span, diag.BadRedeclaration, "'%s' cannot be redeclared, since its member '%s' has been by itself",
			name, members[alone].Name)
	case v.Use.Mentioned():
		c.errorf(span, diag.BadRedeclaration, "'%s' must be redeclared before it is used", name)
	case c.redeclareInstance(q, v, decl):
		v.Span, v.Flags = span, v.Flags|q.Flags|ir.Redeclared
		c.rejectLayout(q, builtin.LayoutLocation, "on a block of the shader's own")
		c.redeclareMembers(q, v, decl)
		v.Extra = cmp.Or(q.Extra, v.Extra)
		if v.XfbOffset = q.XfbOffset; v.Storage == ir.Output {
			c.applyOutputLayout(q, v)
		}
	}
	return true
}

// redeclareInstance checks the instance name and dimensions in the redeclaration of a built-in block.
func (c *checker) redeclareInstance(q *qualifiers, v *ir.Variable, decl *syntax.BlockDecl) bool {
	span := decl.Name.Span()
	t := c.arrayOf(v.Type.Innermost(), decl.Dims)
	switch {
	case q.hasLayout(builtin.LayoutPassthrough) && !decl.Instance.IsValid():
		v.Type, v.Flags = t, v.Flags&^ir.ArrayedIO // the shader cannot tell the vertices apart
		return true
	case decl.Instance.Text != v.Name && v.Name == "":
		c.errorf(decl.Instance.Span(), diag.BadRedeclaration, "'%s' has no instance name", decl.Name.Text)
	case decl.Instance.Text != v.Name:
		c.errorf(span, diag.BadRedeclaration, "'%s' must keep its instance name, '%s'", decl.Name.Text, v.Name)
	default:
		// The members are worth redeclaring even if the length is wrong.
		c.redeclareType(span, declaredPart(v, -1), t)
		c.checkArrayedLength(span, v)
		return true
	}
	return false
}

// redeclareMembers leaves a built-in block with only the members that its redeclaration lists, in that order.
func (c *checker) redeclareMembers(block *qualifiers, v *ir.Variable, decl *syntax.BlockDecl) {
	record := v.Type.Innermost().Struct()
	var listed []int
	for _, member := range decl.Members {
		q := c.memberQualifiers(block, member, onBuiltIn)
		t := c.objectType(member)
		for _, d := range member.Declarators {
			switch i := record.Find(d.Name.Text); {
			case i < 0:
				c.errorf(d.Name.Span(), diag.BadRedeclaration, "'%s' has no member '%s'", record.Name, d.Name.Text)
			case slices.Contains(listed, i):
				c.errorf(d.Name.Span(), diag.BadRedeclaration, "'%s' has already been redeclared", d.Name.Text)
			default:
				listed, record.Members[i].Span = append(listed, i), d.Name.Span()
				c.redeclareMember(&q, d.Name.Span(), declaredPart(v, i), c.arrayOf(t, d.Dims))
			}
		}
	}
	if decl.Damaged || len(listed) == 0 {
		return
	}
	kept := c.b.Members(len(listed))
	for _, i := range listed {
		kept = append(kept, record.Members[i])
	}
	record.SetMembers(kept)
	v.Type = v.Type.WithInnermost(record.Type())
}

func (c *checker) redeclareMember(q *qualifiers, span source.Span, old declared, t ir.Type) {
	if old.Has(ir.PerView) && c.dialect.Stage == feature.Mesh {
		t = c.sizeViews(span, old.Qualifiers, t, false)
		if t.IsArray() && old.typ.IsArray() && t.Innermost().Equal(old.typ.Innermost()) && t.Depth() == old.typ.Depth() {
			*old.typ = t
		}
	}
	if !c.requireBuiltinMember(span, old.holder.Type.Innermost().Struct(), old.name) || !c.redeclareType(span, old, t) {
		return
	}
	c.forbid(q, ir.Memory|ir.Patch, old.name)
	c.redeclareLayouts(q, span, old)
	c.checkCaptured(q, *old.typ)
	old.XfbOffset = q.XfbOffset
	c.addRedeclared(q, old)
}
