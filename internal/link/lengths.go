package link

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

func isImplicit(t ir.Type) bool { return t.IsArray() && t.Length().Kind == ir.Implicit }

func (x item) setLength(length ir.Length) { *x.typ = ir.Array(x.typ.Elem(), length) }

// unifyLengths lets two declarations of an array share what they know of its length. It reports false if one has
// a length and the other is indexed beyond it.
func (l *linker) unifyLengths(a, b item) bool {
	if !a.typ.IsArray() || !b.typ.IsArray() {
		return true
	}
	if a.typ.Length().IsSized() {
		a, b = b, a
	}
	switch length := b.typ.Length(); {
	case a.typ.Length().IsSized():
	case !length.IsSized():
		indexed, dynamic := max(a.use.Indexed, b.use.Indexed), (a.Flags|b.Flags)&ir.DynamicallyIndexed
		a.use.Indexed, b.use.Indexed = indexed, indexed
		a.Flags, b.Flags = a.Flags|dynamic, b.Flags|dynamic
	case int(a.use.Indexed) > length.N:
		l.conflict(a.at, b.at, diag.DeclarationMismatch, "'%s' is indexed with %d, but its other declaration has %s",
			a.name, a.use.Indexed-1, count(length.N, "element"))
		return false
	default:
		a.setLength(length)
	}
	return true
}

// settleLengths gives a length to each array that has none (GLSL 4.60, section 4.1.9).
func (l *linker) settleLengths(s *stage) {
	for _, symbol := range s.symbols {
		if symbol.Has(ir.ArrayedIO) && symbol.Type.IsArray() {
			l.settleVertexCount(s, symbol)
		}
		if !symbol.Type.Contains(ir.HasUnsizedArray) {
			continue
		}
		if slices.ContainsFunc(symbol.members(), func(m ir.Member) bool { return hasImplicitLength(m.Type) }) {
			symbol.editMembers(func(members []ir.Member) []ir.Member {
				for i := range members {
					settleLength(symbol.memberItem(&members[i]), symbol.isUniform())
				}
				return members
			})
		}
		settleLength(symbol.item(), symbol.isUniform())
	}
}

func hasImplicitLength(t ir.Type) bool {
	for t.IsArray() && !isImplicit(t) {
		t = t.Elem()
	}
	return t.IsArray()
}

func settleLength(x item, uniform bool) {
	length := ir.FixedLength(max(int(x.use.Indexed), 1))
	if uniform && x.Has(ir.DynamicallyIndexed) {
		length = ir.Length{Kind: ir.RunTimeSize}
	}
	*x.typ = withImplicitLength(*x.typ, length)
}

// withImplicitLength returns t with a length for each dimension that lacks one. In a per-view built-in variable, that
// may be an inner one.
func withImplicitLength(t ir.Type, length ir.Length) ir.Type {
	switch {
	case !hasImplicitLength(t):
		return t
	case isImplicit(t):
		return ir.Array(withImplicitLength(t.Elem(), length), length)
	}
	return ir.Array(withImplicitLength(t.Elem(), length), t.Length())
}

// settleVertexCount sizes an input or output that has an element for each vertex or primitive, or checks its size.
func (l *linker) settleVertexCount(s *stage, symbol *symbol) {
	n := l.vertexCount(s, symbol)
	switch implicit := isImplicit(symbol.Type); {
	case n == 0:
	case implicit && int(symbol.Use.Indexed) > n:
		l.errorf(symbol.place(), diag.BadStageInterface, "'%s' is indexed with %d, but the stage's layout gives it %s",
			symbol.DisplayName(), symbol.Use.Indexed-1, count(n, "element"))
	case implicit:
		symbol.item().setLength(ir.FixedLength(n))
	case symbol.Type.Len() != n && len(s.Units) > 1: // within one unit, the checker has compared them
		l.errorf(symbol.place(), diag.BadStageInterface, "'%s' has %s, but the stage's layout calls for %d",
			symbol.DisplayName(), count(symbol.Type.Len(), "element"), n)
	}
}

// vertexCount returns the length that the layout of the stage gives to an arrayed input or output, or 0.
func (l *linker) vertexCount(s *stage, symbol *symbol) int {
	switch {
	case symbol.Storage == ir.Output && symbol.Has(ir.PerPrimitive):
		return s.modeValue(spv.ExecutionModeOutputPrimitivesEXT)
	case symbol.Storage == ir.Output:
		return s.modeValue(spv.ExecutionModeOutputVertices)
	case s.Dialect.Stage == feature.Fragment:
		return 3
	case s.Dialect.Stage != feature.Geometry:
		return l.options.Limits.Get(feature.MaxPatchVertices)
	}
	for i, mode := range inputPrimitives {
		if s.Mode(mode) != nil {
			return inputPrimitiveVertices[i]
		}
	}
	return 0
}
