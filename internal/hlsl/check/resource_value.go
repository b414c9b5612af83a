package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// The host binds each resource, or one-dimensional array of them, by itself. So the value of any other global that holds
// resources is an OpConstruct, which is taken apart again when a member or element is picked. Its Index says how.

// gatheredMark is the Index of an OpConstruct whose arguments are the parts. A positive one numbers a resourceArray.
const gatheredMark = -1

// gathered returns a value that is put together from globals.
func (c *checker) gathered(span source.Span, t *Type, parts ...*ir.Expr) *ir.Expr {
	e := c.b.Node(span, ir.OpConstruct, t.ir, parts...)
	e.Index = gatheredMark
	return e
}

// memberOf returns member i of a struct.
func (c *checker) memberOf(span source.Span, x *ir.Expr, i int) *ir.Expr {
	if x.Op == ir.OpConstruct && x.Index == gatheredMark {
		return c.b.Copy(span, x.Args[i])
	}
	return c.b.Member(span, x, i)
}

// elementOf returns an element of an array, a row of a matrix or a component of a vector.
// A constant index is within bounds.
func (c *checker) elementOf(span source.Span, x, index *ir.Expr) *ir.Expr {
	switch {
	case x.Op != ir.OpConstruct:
	case x.Index == gatheredMark && index.IsConstant():
		return c.b.Copy(span, x.Args[index.Int()])
	case x.Index > 0:
		c.resourceArrays[x.Index-1].indexed = true
		return c.resourceElement(span, c.resourceArrays[x.Index-1], index)
	}
	return c.b.Index(span, x, index)
}

// resourceArray is a mention of a global array of buffers, or of several dimensions, or of a row of one.
// Nearly all are indexed at once, so their elements are filled in only for those that turn out not to be.
type resourceArray struct {
	node      *ir.Expr
	typ       *Type
	variables []*ir.Variable
	row       *ir.Expr // the position among the arrays of this type, or nil for the whole
	indexed   bool
}

// resourceValue returns the value of a resource or an array of them, given their variable and that of their counters.
// index is its position among the values of its type that they hold, or nil if it is the only one.
func (c *checker) resourceValue(span source.Span, t *Type, variables []*ir.Variable, index *ir.Expr) *ir.Expr {
	isBuffer := t.innermost().object.block != nil
	if t.kind == kindArray && (isBuffer || index != nil || t.elem.kind == kindArray) {
		node := c.b.Node(span, ir.OpConstruct, t.ir)
		c.resourceArrays = append(c.resourceArrays, resourceArray{node: node, typ: t, variables: variables, row: index})
		node.Index = int32(len(c.resourceArrays))
		return node
	}
	lets := c.b.Lets()
	if len(variables) > 1 && index != nil && index.Marks&ir.MarkEffects != 0 {
		index = lets.Value(index)
	}
	handle := func(v *ir.Variable) *ir.Expr {
		e := c.b.Var(span, v)
		if index != nil {
			e = c.b.Index(span, e, index)
		}
		if isBuffer {
			e = c.b.AddressOf(span, e)
		}
		return e
	}
	if len(variables) == 1 {
		return handle(variables[0])
	}
	return lets.In(c.b.Node(span, ir.OpConstruct, t.ir, handle(variables[0]), handle(variables[1])))
}

func (c *checker) resourceElement(span source.Span, array resourceArray, index *ir.Expr) *ir.Expr {
	if array.row != nil {
		l := c.newLowering(span, "", nil)
		first := l.with(ir.OpMul, c.b.Convert(array.row, ir.Uint), array.typ.length().N)
		index = l.binary(ir.OpAdd, first, c.b.Convert(index, ir.Uint))
	}
	return c.resourceValue(span, array.typ.elem, array.variables, index)
}

func (c *checker) fillResourceArrays() {
	for i := 0; i < len(c.resourceArrays); i++ { // an array of arrays adds to the list
		array := c.resourceArrays[i]
		if array.indexed {
			continue
		}
		span, length := array.node.Span, array.typ.length()
		if c.flattened += length.N; length.Kind != ir.Fixed || c.flattened > maxFlattened {
			c.errorf(span, diag.Unsupported, "%s must be indexed where it is named", array.typ)
			return
		}
		for k := range length.N {
			array.node.Args = append(array.node.Args, c.resourceElement(span, array, c.b.Int(span, ir.Int, int64(k))))
		}
	}
}
