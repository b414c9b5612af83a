package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// initializer checks the expression or list that gives a value to something of type t. If t is an array without a
// length, the result has one.
func (c *checker) initializer(e syntax.Expr, t *Type) operand {
	list, isList := e.(*syntax.List)
	if !isList {
		x := c.expr(e)
		if t.isUnsized() && x.typ.kind == kindArray {
			t = c.arrayType(t.elem, x.typ.length())
		}
		return c.convert(x, t)
	}
	items := c.listItems(make([]operand, 0, len(list.Items)), list)
	if !c.holdsResources(t) {
		for i, x := range items {
			items[i] = c.contents(x)
		}
	}
	leaves, ok := c.countLeaves(items)
	if !ok || t.isDamaged() {
		return c.bad(list.Span())
	}
	if t.isUnsized() {
		if leaves == 0 || t.elem.leaves == 0 || leaves%t.elem.leaves != 0 {
			return c.failf(list.Span(), diag.BadConstructor,
				"%d components do not make a whole number of %s", leaves, t.elem)
		}
		t = c.arrayType(t.elem, ir.FixedLength(leaves/t.elem.leaves))
	}
	switch {
	case t.ir.Contains(ir.HasSpecializedLength):
		return c.failf(list.Span(), diag.BadConstructor,
			"a list cannot initialise %s, whose length is not yet known", t)
	case leaves > t.leaves:
		return c.failf(list.Span(), diag.BadConstructor,
			"too many components: %s has %d, and the list %d", t, t.leaves, leaves)
	case leaves < t.leaves && leaves == len(items) && t.kind == kindArray && t.elem.kind == kindVector &&
		leaves == t.length().N:
		c.warnf(list.Span(), diag.BadConstructor, "%s has %d components and the list only %d; each fills an element",
			t, t.leaves, leaves)
		for i, x := range items {
			items[i] = c.convert(x, t.elem)
		}
	case leaves < t.leaves && leaves > 0:
		c.warnf(list.Span(), diag.BadConstructor, "%s has %d components and the list only %d; the rest are zero",
			t, t.leaves, leaves)
	}
	return c.flatten(list.Span(), t, items)
}

// listItems appends the operands of a list and of the lists in it.
func (c *checker) listItems(items []operand, list *syntax.List) []operand {
	for _, item := range list.Items {
		if inner, ok := item.(*syntax.List); ok {
			items = c.listItems(items, inner)
		} else {
			items = append(items, c.expr(item))
		}
	}
	return items
}

func (c *checker) countLeaves(items []operand) (leaves int, ok bool) {
	for _, x := range items {
		if x.typ.isDamaged() {
			return 0, false
		}
		if !flattens(x.typ) && x.typ.kind != kindObject {
			c.errorf(x.span(), diag.TypeMismatch, "a value of type %s has no components", x.typ)
			return 0, false
		}
		leaves = min(leaves+x.typ.leaves, ir.MaxComponents-1)
	}
	return leaves, true
}

// construct checks a type that is called like a function. With one argument, that is a cast.
func (c *checker) construct(span source.Span, t *Type, args []operand) operand {
	if len(args) == 1 && (args[0].typ.leaves != t.leaves || c.converts(args[0].typ, t, explicit)) {
		return c.cast(span, args[0], t)
	}
	leaves, ok := c.countLeaves(args)
	switch {
	case !ok || t.isDamaged() || !c.completeType(span, t).isValid():
		return c.bad(span)
	case t.byReference && len(args) == 0:
		return c.temporary(span, t)
	case !flattens(t):
		return c.failf(span, diag.BadConstructor, "%s has no constructor", t)
	case leaves != t.leaves && len(args) > 0:
		return c.failf(span, diag.BadConstructor,
			"%s has %d %s, but the arguments have %d",
			t, t.leaves, plural(t.leaves, "component"), leaves)
	}
	return c.flatten(span, t, args)
}
