package check

import (
	"math"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// declaration is what the source says of one variable, field, parameter or function result.
type declaration struct {
	name syntax.Ident // absent for some parameters and bit fields
	span source.Span  // of the name, or else of the type
	typ  *Type
	// modifiers includes what comes from a typedef and, for a matrix, from #pragma pack_matrix.
	modifiers  syntax.Modifiers
	attributes attributes
	bindings   *syntax.Bindings // never nil
	init       syntax.Expr      // not yet checked
}

// specifiers is the part of a declaration that its declarators share.
type specifiers struct {
	qualifiedType
	attributes attributes
	span       source.Span
}

// qualifiedType is a type and the modifiers that were written with it.
type qualifiedType struct {
	typ       *Type
	modifiers syntax.Modifiers
}

func (c *checker) specifiers(t *syntax.Type) specifiers {
	return specifiers{c.qualifiedType(t), c.attributes(t.Attributes), t.Span()}
}

// declarator returns the declaration of one name. If the outermost length of an array is left out, it is
// ir.RunTimeSize.
func (c *checker) declarator(s *specifiers, d *syntax.Declarator) declaration {
	decl := c.openDeclarator(s, d)
	decl.typ = c.completeType(decl.span, decl.typ)
	return decl
}

// openDeclarator is like declarator, but allows a struct that is not complete yet.
func (c *checker) openDeclarator(s *specifiers, d *syntax.Declarator) declaration {
	decl := declaration{
		span: s.span, typ: c.withDims(s.typ, d.Dims), modifiers: s.modifiers, attributes: s.attributes,
		bindings: &d.Bindings, init: d.Init,
	}
	if d.Name != nil {
		decl.name, decl.span = d.Name.Ident, d.Name.Ident.Span()
	}
	if d.Layout != nil {
		decl.attributes = append(c.attributes(d.Layout), s.attributes...)
	}
	return decl
}

// valueQualifiers returns the precision and preciseness of a declaration.
func (c *checker) valueQualifiers(d *declaration) ir.Qualifiers {
	q := ir.Qualifiers{Precision: d.typ.innermost().scalar.precision()}
	if d.modifiers.Has(syntax.Precise) {
		q.Flags = ir.Precise
	}
	return q
}

// qualifiers is like valueQualifiers for what may be in a buffer, where it has majorness and an offset too.
func (c *checker) qualifiers(d *declaration) ir.Qualifiers {
	q := c.valueQualifiers(d)
	q.Flags |= majorness(qualifiedType{d.typ, d.modifiers})
	if a := d.attributes.find("vk::offset"); a != nil {
		q.Offset = c.attributeNumber(a, 0)
	}
	return q
}

// majorness returns the flag for a matrix or an array of them, and 0 for other types. A row of HLSL is a column of the
// IR, so each word means the other.
func majorness(t qualifiedType) ir.Flags {
	switch {
	case !t.typ.ir.Innermost().IsMatrix():
		return 0
	case t.modifiers.Has(syntax.RowMajor):
		return ir.ColumnMajor
	}
	return ir.RowMajor
}

// forbid reports the first of some modifiers that a declaration has. what is the kind of declaration.
func (c *checker) forbid(span source.Span, have, forbidden syntax.Modifiers, what string) {
	if found := have & forbidden; found != 0 {
		c.errorf(span, diag.BadQualifier, "'%s' cannot be used on %s", found, what)
	}
}

// attribute is an attribute whose arguments have been checked.
type attribute struct {
	name string // in lower case, with its namespace: "numthreads", "vk::binding", "layout::set"
	span source.Span
	args []operand
}

type attributes []attribute

// find returns the last attribute with a name, or nil.
func (list attributes) find(name string) *attribute {
	for i := len(list) - 1; i >= 0; i-- {
		if list[i].name == name {
			return &list[i]
		}
	}
	return nil
}

// attributes checks the arguments of some attributes, and drops the unknown ones with a warning.
func (c *checker) attributes(list []syntax.Attribute) attributes {
	var checked attributes
	for i := range list {
		a := &list[i]
		name := strings.ToLower(a.Name.Text)
		if a.Namespace != "" {
			name = a.Namespace + "::" + name
		}
		switch {
		case isLanguageAttribute(name), isInterfaceAttribute(name):
			checked = append(checked, attribute{name, a.Span(), c.exprs(a.Args)})
		case a.Namespace == "vk":
			c.errorf(a.Span(), diag.Unsupported, "attribute '%s' is not supported", name)
		default:
			c.warnf(a.Span(), diag.Ignored, "unknown attribute '%s' is ignored", name)
		}
	}
	return checked
}

func isLanguageAttribute(name string) bool {
	switch name {
	case "unroll", "loop", "fastopt", "allow_uav_condition", "branch", "flatten", "forcecase", "call", "noinline",
		"raypayload", "vk::offset", "vk::constant_id", "layout::constant_id":
		return true
	}
	return false
}

// attributeNumber returns argument i of an attribute, which must be a constant that is not negative.
func (c *checker) attributeNumber(a *attribute, i int) ir.Optional {
	if i >= len(a.args) {
		c.errorf(a.span, diag.BadAttribute, "attribute '%s' needs a number as argument %d", a.name, i+1)
	} else if n, ok := c.constantIn(a.args[i], "the argument of an attribute", 0, math.MaxInt32); ok {
		return ir.Some(n)
	}
	return ir.Optional{}
}

// attributeString returns argument i of an attribute, which must be a string.
func (c *checker) attributeString(a *attribute, i int) (text string, ok bool) {
	switch {
	case i < len(a.args) && a.args[i].typ.kind == kindString:
		return a.args[i].expr.Text(), true
	case i >= len(a.args) || !a.args[i].invalid():
		c.errorf(a.span, diag.BadAttribute, "attribute '%s' needs a string as argument %d", a.name, i+1)
	}
	return "", false
}
