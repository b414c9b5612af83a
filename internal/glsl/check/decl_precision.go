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

// precisionDefaults are the default precisions of a scope. It is a value, which inner scopes copy.
type precisionDefaults struct {
	float, integer ir.Precision
	floatDeclared  bool
	opaque         []opaquePrecision // never changed in place
}

// opaquePrecision is the default of one opaque type. A texture shares it with the sampler of the same shape.
type opaquePrecision struct {
	key       opaqueKey
	precision ir.Precision
}

type opaqueKey struct {
	texel ir.Scalar
	dim   ir.Dim
	flags ir.ImageFlags
}

func opaqueKeyOf(t ir.Type) opaqueKey { return opaqueKey{t.Scalar, t.Image.Dim, t.Image.Flags} }

// initialPrecisions returns the predeclared defaults (ESSL 4.7.4).
func (c *checker) initialPrecisions() precisionDefaults {
	switch {
	case !c.honorsPrecision:
		return precisionDefaults{}
	case c.dialect.ES() && c.dialect.Stage == feature.Fragment:
		return precisionDefaults{integer: ir.Medium}
	}
	return precisionDefaults{float: ir.High, integer: ir.High}
}

// hasPrecision reports whether values of type t, or its elements, have a precision.
func hasPrecision(t ir.Type) bool {
	switch t = t.Innermost(); t.Kind {
	case ir.KindScalar, ir.KindVector, ir.KindMatrix, ir.KindCooperative:
		return t.Scalar == ir.Float || t.Scalar == ir.Int || t.Scalar == ir.Uint
	case ir.KindImage, ir.KindSampledImage, ir.KindSampler, ir.KindAtomicCounter:
		return true
	}
	return false
}

// defaultPrecision returns the precision that a type has here without a qualifier, which may be none.
func (c *checker) defaultPrecision(t ir.Type) ir.Precision {
	switch t = t.Innermost(); {
	case !hasPrecision(t) || !c.honorsPrecision:
		return ir.NoPrecision
	case t.IsOpaque():
		return c.defaultOpaquePrecision(t)
	case t.Scalar == ir.Float:
		return c.precisions.float
	}
	return c.precisions.integer
}

func (c *checker) defaultOpaquePrecision(t ir.Type) ir.Precision {
	key := opaqueKeyOf(t)
	for _, entry := range c.precisions.opaque {
		if entry.key == key && t.Kind != ir.KindAtomicCounter {
			return entry.precision
		}
	}
	plain := key.texel == ir.Float && key.flags == 0 && (key.dim == ir.Dim2D || key.dim == ir.DimCube)
	switch {
	case !c.dialect.ES() || t.Kind == ir.KindAtomicCounter || t.Kind == ir.KindSampler:
		return ir.High
	case plain || t.Image.Has(ir.External|ir.YUV):
		return ir.Low
	}
	return ir.NoPrecision
}

func (c *checker) setDefaultPrecision(t ir.Type, precision ir.Precision) {
	switch t = t.Innermost(); {
	case !c.honorsPrecision:
	case t.IsOpaque():
		key := opaqueKeyOf(t)
		others := slices.DeleteFunc(slices.Clone(c.precisions.opaque), func(e opaquePrecision) bool { return e.key == key })
		c.precisions.opaque = append(others, opaquePrecision{key, precision})
	case t.Scalar == ir.Float:
		c.precisions.float, c.precisions.floatDeclared = precision, true
	default:
		c.precisions.integer = precision
	}
}

func (c *checker) precisionDecl(decl *syntax.PrecisionDecl) {
	t, precision := c.typeOf(decl.Type), meaningOf(&decl.Precision).precision
	switch {
	case !t.IsValid():
	case !t.Is(ir.Float) && !t.Is(ir.Int) && !t.IsOpaque():
		c.errorf(decl.Type.Span(), diag.BadQualifier,
			"a default precision can only be set for float, int or an opaque type, not for %s", t)
	case t.Kind == ir.KindAtomicCounter:
		c.checkCounterPrecision(&decl.Precision)
	case hasPrecision(t):
		c.setDefaultPrecision(t, precision)
	}
}

func (c *checker) checkCounterPrecision(word *syntax.Qualifier) {
	if word.Keyword != builtin.KeywordHighp && c.honorsPrecision {
		c.errorf(word.Span(), diag.BadQualifier, "an atomic counter can only be highp")
	}
}

// resolvePrecision settles the precision of a declaration whose type is t, and is written at span.
func (c *checker) resolvePrecision(q *qualifiers, t ir.Type, span source.Span) {
	if q.classes&precisionClass != 0 {
		c.checkPrecisionQualifier(q, t.Innermost())
		return
	}
	q.Precision = c.defaultPrecision(t)
	if q.Precision == ir.NoPrecision && c.dialect.ES() && hasPrecision(t) {
		subject := t.Innermost()
		if !subject.IsOpaque() {
			subject = subject.Scalar.Type()
		}
		c.strictf(span, diag.MissingPrecision, "%s has no default precision, so it needs a qualifier", subject).
			Notef(source.Span{}, "to set a default, write 'precision mediump %s;'", subject)
		q.Precision = ir.Medium
		if !subject.IsOpaque() {
			c.setDefaultPrecision(t, ir.Medium) // floats are everywhere, and one missing statement is one mistake
		}
	}
}

func (c *checker) checkPrecisionQualifier(q *qualifiers, t ir.Type) {
	word := q.word(precisionClass)
	switch {
	case t.IsStruct() || t.IsVoid() || t.Scalar == ir.Bool || t.Scalar == ir.Double && c.honorsPrecision:
		c.strictf(word.Span(), diag.BadQualifier, "%s cannot have a precision qualifier", t)
	case t.Kind == ir.KindAtomicCounter:
		c.checkCounterPrecision(word)
	case q.Precision.Relaxed() && !t.IsOpaque():
		c.warnOfDefaults(word)
	}
	if !hasPrecision(t) || !c.honorsPrecision {
		q.Precision = ir.NoPrecision
	}
}

// warnOfDefaults tells the author of a desktop fragment shader that is written in the manner of ESSL, once, that
// whatever lacks a qualifier is highp.
func (c *checker) warnOfDefaults(word *syntax.Qualifier) {
	d := c.dialect
	if c.forVulkan() && !d.ES() && d.Stage == feature.Fragment && !c.precisions.floatDeclared && !c.warnedOfDefaults {
		c.warnedOfDefaults = true
		c.warnf(word.Span(), diag.MissingPrecision, "all default precisions are highp").
			Notef(source.Span{}, "to choose one, or to silence this warning, write 'precision highp float;' or the like")
	}
}
