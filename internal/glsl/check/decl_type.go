package check

import (
	"math"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// maxStructMembers is SPIR-V's limit on the members of a struct.
const maxStructMembers = 16383

// typeOf returns the type that a specifier names, and declares the structure that it defines, if any.
// Brackets without a length give an array of [ir.Implicit] length.
func (c *checker) typeOf(spec *syntax.TypeSpec) ir.Type {
	var t ir.Type
	switch spec.Kind {
	case syntax.KeywordType:
		t = c.basicType(spec)
	case syntax.GenericType:
		t = c.genericType(spec)
	case syntax.NamedType:
		t = c.namedType(spec.Name)
	case syntax.StructType:
		t = c.structType(spec)
	}
	if len(spec.Dims) > 0 && t.IsValid() && !c.require(spec.Dims[0].Span(), feature.ArrayTypes) {
		return ir.Type{}
	}
	return c.arrayOf(t, spec.Dims)
}

func (c *checker) basicType(spec *syntax.TypeSpec) ir.Type {
	t := c.builtinType(spec.Span(), spec.Basic)
	if t.Kind != ir.KindImage {
		return t
	}
	switch dim := t.Image.Dim; {
	case dim == ir.DimSubpass || dim == ir.DimTile:
		if c.dialect.Stage != feature.Fragment {
			c.errorf(spec.Span(), diag.Unavailable, "'%s': requires the fragment stage", spec.Name.Text)
			return ir.Type{}
		}
	case c.options.SampledTextures && !t.Image.Has(ir.StorageImage):
		t.Kind = ir.KindSampledImage
	}
	return t
}

func (c *checker) namedType(name syntax.Ident) ir.Type {
	switch s := c.lookup(name); {
	case s == nil:
		c.undeclared(name, "type")
	case s.kind == typeSymbol:
		return s.typ
	case !s.isBad():
		c.errorf(name.Span(), diag.WrongKind, "'%s' is not a type", name.Text).
			Notef(s.span, "it was declared here as %s", s.kind)
	}
	return ir.Type{}
}

// arrayOf returns the type that has the given dimensions, outermost first, around elem.
func (c *checker) arrayOf(elem ir.Type, dims []syntax.Dim) ir.Type {
	if len(dims) == 0 || !elem.IsValid() {
		return elem
	}
	span := dims[0].Span().To(dims[len(dims)-1].Span())
	switch {
	case elem.IsVoid():
		c.errorf(span, diag.BadDeclaration, "there are no arrays of void")
		return ir.Type{}
	case elem.Depth()+len(dims) > ir.MaxTypeDepth:
		c.errorf(span, diag.LimitExceeded, "types nest more than %d deep", ir.MaxTypeDepth)
		return ir.Type{}
	case len(dims) > 1 || elem.IsArray():
		c.require(span, feature.ArraysOfArrays)
	}
	for _, dim := range slices.Backward(dims) {
		length, ok := c.arrayLength(dim.Length)
		if !ok {
			return ir.Type{}
		}
		elem = ir.Array(elem, length)
	}
	return elem
}

// arrayLength checks what stands between the brackets of an array type, which may be nothing.
func (c *checker) arrayLength(e syntax.Expr) (ir.Length, bool) {
	if e == nil {
		return ir.Length{Kind: ir.Implicit}, true
	}
	switch x := c.expr(e); {
	case !x.IsValid():
	case !x.Type.IsIntegerScalar():
		c.errorf(e.Span(), diag.BadArrayLength, "an array length must be a constant integer, not %s", x.Type)
	case x.Mode == ir.RunTime:
		c.errorf(e.Span(), diag.BadArrayLength, "an array length must be a constant integer, known at compile time")
	case x.Mode == ir.Specialization:
		// The host picks the value, so the default need not be a valid length.
		return ir.Length{Kind: ir.Specialized, N: int(min(max(c.defaultValue(x), 1), math.MaxInt32)), Spec: x}, true
	case x.Int() == 0 || x.Int() < 0 && x.Type.Scalar.IsSigned():
		c.errorf(e.Span(), diag.BadArrayLength, "an array length must be positive, not %d", x.Int())
	case uint64(x.Int()) > math.MaxInt32:
		c.errorf(e.Span(), diag.BadArrayLength, "array length %d is too large", uint64(x.Int()))
	default:
		return ir.FixedLength(int(x.Int())), true
	}
	return ir.Length{}, false
}

// isUnsized reports whether t is an array whose outermost dimension has no length.
func isUnsized(t ir.Type) bool { return t.IsArray() && !t.Length().IsSized() }

// requireSized reports a type that lacks a length in any dimension, and returns the invalid type for it.
func (c *checker) requireSized(span source.Span, t ir.Type, what string) ir.Type {
	for array := t; array.IsArray(); array = array.Elem() {
		if isUnsized(array) {
			c.errorf(span, diag.BadArrayLength, "%s must have an explicit array length", what)
			return ir.Type{}
		}
	}
	return t
}

// requireInnerSized is requireSized for all dimensions but the outermost.
func (c *checker) requireInnerSized(span source.Span, t ir.Type) ir.Type {
	if t.IsArray() && !c.requireSized(span, t.Elem(), "each dimension but the outermost").IsValid() {
		return ir.Type{}
	}
	return t
}

// objectType is typeOf for a declaration of variables or members, which cannot be void.
func (c *checker) objectType(decl *syntax.VarDecl) ir.Type {
	t := c.typeOf(decl.Type)
	if t.IsVoid() && len(decl.Declarators) > 0 {
		name := decl.Declarators[0].Name
		c.errorf(name.Span(), diag.BadDeclaration, "'%s' cannot have type void", name.Text)
		return ir.Type{}
	}
	return t
}

func (c *checker) structType(spec *syntax.TypeSpec) ir.Type {
	name, span := spec.Struct.Name, spec.Name.Span()
	if name.IsValid() {
		span = name.Span()
	}
	members := c.b.Members(countMembers(spec.Struct.Members))
	for _, decl := range spec.Struct.Members {
		members = c.appendStructMembers(members, decl)
	}
	record := ir.NewStruct(name.Text, span)
	t := record.Type()
	if !c.setMembers(record, members) {
		t = ir.Type{}
	} else if spec.Struct.Damaged {
		c.markDamaged(record)
	}
	if name.IsValid() {
		c.declareNew(name, symbol{kind: typeSymbol, typ: t})
	}
	return t
}

func (c *checker) appendStructMembers(members []ir.Member, decl *syntax.VarDecl) []ir.Member {
	q := c.qualifiers(decl.Qualifiers)
	c.allowOnly(&q, precisionClass|preciseClass|decorationClass, "a member of a structure")
	if word := q.word(preciseClass); word != nil {
		c.toleratedf(word.Span(), diag.BadQualifier, "'precise' is not allowed on a member of a structure")
	}
	// Only the first versions of the desktop language allow one definition inside another.
	if decl.Type.Kind == syntax.StructType && (c.dialect.ES() || c.dialect.Version > 110) {
		c.errorf(decl.Type.Name.Span(), diag.BadDeclaration, "a structure cannot be defined inside another")
	}
	t := c.objectType(decl)
	c.resolvePrecision(&q, t, decl.Type.Span())
	if inner := t.Innermost(); inner.Kind == ir.KindImage && inner.Image.Dim == ir.DimTile {
		c.errorf(decl.Type.Span(), diag.BadDeclaration, "a structure cannot contain %s", inner)
	}
	for _, d := range decl.Declarators {
		member := ir.Member{Name: d.Name.Text, Span: d.Name.Span(), Qualifiers: q.Qualifiers}
		member.Type = c.requireSized(member.Span, c.arrayOf(t, d.Dims), "a member of a structure")
		c.checkName(d.Name)
		members = append(members, member)
	}
	return members
}

func (c *checker) markDamaged(record *ir.Struct) { remember(&c.damagedRecords, record, record.Span) }

// damaged reports whether a syntax error may have cost a structure or block some of its members.
func (c *checker) damaged(record *ir.Struct) bool { return c.damagedRecords[record].IsValid() }

func countMembers(decls []*syntax.VarDecl) (n int) {
	for _, decl := range decls {
		n += len(decl.Declarators)
	}
	return n
}

// setMembers completes a structure or block, and reports whether it is fit for use.
func (c *checker) setMembers(record *ir.Struct, members []ir.Member) bool {
	record.SetMembers(members)
	for i := range members {
		// Find gives one of the members that share a name, so each of the others is noticed.
		if other := record.Find(members[i].Name); other != i {
			c.errorf(members[max(i, other)].Span, diag.Redefinition, "duplicate member '%s'", members[i].Name).
				Notef(members[min(i, other)].Span, "it was declared here")
		}
	}
	switch {
	case len(members) > maxStructMembers:
		c.errorf(record.Span, diag.LimitExceeded, "more than %d members", maxStructMembers)
	case record.Type().Depth() > ir.MaxTypeDepth:
		c.errorf(record.Span, diag.LimitExceeded, "types nest more than %d deep", ir.MaxTypeDepth)
	default:
		return len(members) > 0
	}
	return false
}
