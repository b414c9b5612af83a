package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/syntax"
)

// enumeration describes a type of kindEnum.
type enumeration struct {
	name   string
	scope  *scope
	scoped bool // it is an enum class, whose values convert to nothing without a cast
}

func (e *enumeration) String() string {
	if e.name == "" {
		return "anonymous enum"
	}
	return e.name
}

func (c *checker) enumType(e *syntax.Enum) *Type {
	underlying := c.underlyingType(e.Underlying)
	enum := &enumeration{name: e.Name.Text, scope: c.namedScope(memberScope, e.Name.Text), scoped: e.Scoped}
	t := c.newType(*underlying)
	t.kind, t.enum = kindEnum, enum
	c.declareType(e.Name, qualifiedType{typ: t})

	outer := c.scope
	c.scope = enum.scope
	var next int64
	var symbols []*symbol
	for _, enumerator := range e.Enumerators {
		if enumerator.Value != nil {
			if n, ok := c.constantInt(c.expr(enumerator.Value), "the value of an enumerator"); ok {
				next = n
			}
		}
		// Until the closing brace an enumerator is an integer, so that later ones can be computed from it.
		x := value(underlying, c.b.Int(enumerator.Name.Span(), t.scalar.ir(), next))
		symbols = append(symbols, c.declareConstant(enumerator.Name, x))
		next++
	}
	c.scope = outer
	for _, sym := range symbols {
		if sym.typ = t; !e.Scoped && enum.scope.own(sym.name.ID, symbolValue) == sym {
			c.declare(*sym)
		}
	}
	return t
}

func (c *checker) underlyingType(written *syntax.Type) *Type {
	if written != nil {
		t := c.qualifiedType(written).typ
		if t.kind == kindScalar && t.scalar.isInteger() {
			return t
		}
		if t.isValid() {
			c.errorf(written.Span(), diag.BadDeclaration, "an enumeration must be based on an integer type, not %s", t)
		}
	}
	return c.scalarType(scalarInt)
}
