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

func (c *checker) constructor(e *syntax.Construct) *ir.Expr {
	t := c.typeOf(e.Type)
	args, valid := c.arguments(e.Args, (*checker).expr)
	defer c.release(args)
	if !valid || !t.IsValid() {
		return c.b.Bad(e.Span())
	}
	return c.construct(e.Span(), t, args)
}

func (c *checker) cast(e *syntax.Cast) *ir.Expr {
	span, t, x := e.Span(), c.typeOf(e.Type), c.expr(e.X)
	switch {
	case !t.IsValid() || !x.IsValid():
	case !c.allows(span, feature.Casts):
		c.errorf(span, diag.Unavailable, "%s: %s", feature.Casts, c.features.Explain(feature.Casts, span.Start)).
			Notef(source.Span{}, "write %s(...) instead", t)
	case t.IsArray() || t.IsStruct() || t.IsOpaque():
		c.errorf(span, diag.BadConstructor, "cannot cast to %s", t)
	case c.require(span, feature.Casts):
		return c.construct(span, t, []*ir.Expr{x})
	}
	return c.b.Bad(span)
}

// construct makes a value of type t. It may change the entries of args.
func (c *checker) construct(span source.Span, t ir.Type, args []*ir.Expr) *ir.Expr {
	switch {
	case len(args) == 0:
		return c.badf(span, diag.BadConstructor, "the constructor of %s needs arguments", t)
	case t.IsArray():
		if !c.require(span, feature.ArrayValues) {
			return c.b.Bad(span)
		}
		return c.aggregate(span, t, args)
	case t.IsStruct():
		return c.aggregate(span, t, args)
	case t.Kind == ir.KindCooperative:
		return c.constructCooperative(span, t, args)
	case t.Kind == ir.KindSampledImage && len(args) == 2:
		return c.combineSampler(span, t, args[0], args[1])
	case len(args) == 1 && (isHandle(t) || isHandle(args[0].Type)):
		return c.convertHandle(span, t, args[0])
	case t.IsBasic():
		return c.constructBasic(span, t, args)
	}
	return c.badf(span, diag.BadConstructor, "%s cannot be constructed from these arguments", t)
}

// aggregate makes an array or a struct from one argument for each of its parts.
func (c *checker) aggregate(span source.Span, t ir.Type, args []*ir.Expr) *ir.Expr {
	if t.IsArray() {
		t = withLengths(t, ir.Array(args[0].Type, ir.FixedLength(len(args))))
	}
	switch {
	case t.IsStruct() && c.damaged(t.Struct()):
		return c.b.Bad(span)
	case t.Contains(ir.HasOpaque) && !c.isOpaqueValue(span, t):
		return c.badf(span, diag.BadConstructor, "%s cannot be constructed, as it holds something opaque", t)
	case t.IsArray() && t.Length().Kind == ir.Specialized:
		return c.badf(span, diag.BadConstructor, "%s cannot be constructed, as its size is a specialization constant", t)
	case len(args) != t.Len():
		return c.badf(span, diag.BadConstructor, "%s needs %d %s, not %d", t, t.Len(), plural(t.Len(), "value"), len(args))
	case !c.requireArithmetic(span, t):
		return c.b.Bad(span)
	}
	what := "an element"
	for i, arg := range args {
		if t.IsStruct() {
			what = "a member"
			c.lendPrecision(arg, t.Struct().Members[i].Precision)
		}
		if args[i] = c.coerce(arg, t.Part(i), what); !args[i].IsValid() {
			return c.b.Bad(span)
		}
	}
	result := c.b.Operation(span, ir.OpConstruct, t, args...)
	if t.IsStruct() {
		return result
	}
	return c.withPrecision(result, args...)
}

func plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// withLengths returns t with each length that is not written taken from the same dimension of model.
func withLengths(t, model ir.Type) ir.Type {
	if !t.IsArray() || !model.IsArray() || !t.Contains(ir.HasUnsizedArray) {
		return t
	}
	length := t.Length()
	if length.Kind == ir.Implicit {
		length = model.Length()
	}
	return ir.Array(withLengths(t.Elem(), model.Elem()), length)
}

// constructBasic makes a scalar, vector or matrix (GLSL 5.4.1 and 5.4.2).
func (c *checker) constructBasic(span source.Span, t ir.Type, args []*ir.Expr) *ir.Expr {
	if slices.ContainsFunc(args, func(x *ir.Expr) bool { return isVectorLike(x.Type) }) {
		return c.constructFromVectors(span, t, args)
	}
	if !c.checkComponents(span, t, args) {
		return c.b.Bad(span)
	}
	precision := c.operationPrecision(args...)
	result := c.assemble(span, t, args)
	if takesPrecision(t) && result.Precision == ir.NoPrecision {
		result.Precision, result.OpPrecision = precision, precision
	}
	return result
}

func (c *checker) checkComponents(span source.Span, t ir.Type, args []*ir.Expr) bool {
	missing := t.Components()
	for _, arg := range args {
		switch {
		case !arg.IsValid():
		case !arg.Type.IsBasic():
			c.errorf(arg.Span, diag.BadConstructor, "%s cannot be constructed from %s", t, arg.Type)
		case missing <= 0:
			c.errorf(arg.Span, diag.BadConstructor, "too many arguments: %s is complete without this one", t)
		case t.IsMatrix() && arg.Type.IsMatrix() && len(args) > 1:
			c.errorf(arg.Span, diag.BadConstructor, "a matrix must be the only argument of the constructor of a matrix")
		case t.IsMatrix() && arg.Type.IsMatrix() && !c.require(span, feature.MatrixFromMatrix):
		case !c.checkScalarConversion(arg, t.Scalar):
		case !arg.Type.SameShape(t) && !t.IsScalar() && !c.requireArithmetic(span, t):
		default:
			missing -= arg.Type.Components()
			continue
		}
		return false
	}
	if only := args[0].Type; missing <= 0 || len(args) == 1 && (only.IsScalar() || only.IsMatrix() && t.IsMatrix()) {
		return true
	}
	c.errorf(span, diag.BadConstructor, "%s needs %d components, but the arguments have only %d",
		t, t.Components(), t.Components()-missing)
	return false
}

func (c *checker) assemble(span source.Span, t ir.Type, args []*ir.Expr) *ir.Expr {
	missing := t.Components()
	for i, arg := range args {
		if arg.Type.IsVector() && missing > 1 && arg.Type.Scalar.Bits() < 32 {
			arg = c.convertScalar(arg, t.Scalar) // a type that is only for storage cannot be swizzled
		}
		if !t.IsMatrix() || !arg.Type.IsMatrix() {
			arg = c.leadingComponents(arg, missing)
		}
		missing -= arg.Type.Components()
		args[i] = c.convertScalar(arg, t.Scalar)
	}
	switch only := args[0]; {
	case len(args) > 1:
	case only.Type.Equal(t):
		return c.valueOf(span, only)
	case t.IsMatrix() && !only.Type.IsVector():
		return c.b.Operation(span, ir.OpEmbed, t, only)
	}
	return c.b.Operation(span, ir.OpConstruct, t, args...)
}

// leadingComponents returns a scalar or vector with the components of x, up to the first n.
func (c *checker) leadingComponents(x *ir.Expr, n int) *ir.Expr {
	switch {
	case !x.Type.IsMatrix():
		return c.b.Slice(x.Span, x, 0, min(n, int(x.Type.Rows)))
	case n <= int(x.Type.Rows):
		return c.b.Slice(x.Span, c.b.Part(x.Span, x, 0), 0, n)
	}
	return c.withPrecision(c.b.Operation(x.Span, ir.OpConstruct, ir.Vector(x.Type.Scalar, n), x), x)
}

// qualifiedExpr checks a qualifier that is used like a constructor.
func (c *checker) qualifiedExpr(e *syntax.Qualify) *ir.Expr {
	span := e.Span()
	if len(e.Args) != 1 {
		return c.badf(span, diag.BadConstructor, "%s takes one argument", e.Qualifiers[0].Keyword)
	}
	x := c.expr(e.Args[0])
	for _, q := range e.Qualifiers {
		switch {
		case !x.IsValid():
		case q.Keyword != builtin.KeywordNonuniformEXT:
			return c.badf(q.Span(), diag.Unsupported, "%s is not supported on an expression", q.Keyword)
		case x.Mode == ir.RunTime:
			x = c.b.NonUniform(span, x)
		}
	}
	return x
}

// initializer checks what initialises a variable of type t and precision p. If t has lengths that are not written, the
// type of the result supplies them.
func (c *checker) initializer(e syntax.Expr, t ir.Type, p ir.Precision) *ir.Expr {
	var x *ir.Expr
	if list, ok := e.(*syntax.InitList); ok {
		x = c.initializerList(list, t)
	} else {
		x = c.expr(e)
		if t.Contains(ir.HasArray) && x.IsValid() && !c.wholeValue(e.Span(), "=", x.Type) {
			return c.b.Bad(e.Span())
		}
		x = c.coerce(x, withLengths(t, x.Type), "the initializer")
	}
	c.lendPrecision(x, p)
	return x
}

func (c *checker) initializerList(e *syntax.InitList, t ir.Type) *ir.Expr {
	span := e.Span()
	switch {
	case !t.IsValid():
		return c.b.Bad(span)
	case len(e.List) == 0:
		return c.nullInitializer(span, t)
	case !c.require(span, feature.InitializerLists):
		return c.b.Bad(span)
	}
	count, known := t.Len(), !t.IsArray() || t.Length().IsSized()
	if t.Kind == ir.KindCooperative {
		count, known = componentCount(t)
	}
	switch {
	case t.IsStruct() && c.damaged(t.Struct()):
		return c.b.Bad(span)
	case count == 0 && !t.IsArray():
		return c.badf(span, diag.BadConstructor, "%s cannot be initialized by a list", t)
	case known && count != len(e.List):
		return c.badf(span, diag.BadConstructor, "%s needs %d %s, not %d", t, count, plural(count, "value"), len(e.List))
	}
	args := make([]*ir.Expr, len(e.List))
	for i, part := range e.List {
		if args[i] = c.initializer(part, t.Part(i), ir.NoPrecision); isMismatch(args[i]) {
			return args[i]
		}
	}
	switch {
	case slices.ContainsFunc(args, isInvalid):
		return c.b.Bad(span)
	case t.IsArray() || t.IsStruct():
		return c.aggregate(span, t, args)
	}
	return c.withPrecision(c.b.Operation(span, ir.OpConstruct, t, args...), args...)
}

func (c *checker) nullInitializer(span source.Span, t ir.Type) *ir.Expr {
	switch {
	case !c.require(span, feature.NullInitializers):
		return c.b.Bad(span)
	case t.Contains(ir.HasOpaque):
		return c.badf(span, diag.BadConstructor, "%s cannot be null, as it %s opaque", t, isOrHolds(t))
	case t.Contains(ir.HasUnsizedArray):
		return c.badf(span, diag.BadConstructor, "%s cannot be null, as its size is not declared", t)
	}
	return c.b.Node(span, ir.OpZero, t)
}
