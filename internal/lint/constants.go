package lint

import (
	"cmp"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/source"
)

// checkRemarks reports what the builder noted of constant arithmetic, unless it is in code that cannot run.
func (l *linter) checkRemarks(unreached []source.Span) {
	remarks := slices.Clone(l.unit.Remarks())
	sorting.Stable(remarks, func(a, b ir.Remark) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	sorting.Stable(unreached, func(a, b source.Span) int { return cmp.Compare(a.Start, b.Start) })
	var unreachedEnd uint32
	for _, r := range remarks {
		for ; len(unreached) > 0 && unreached[0].Start <= r.Span.Start; unreached = unreached[1:] {
			unreachedEnd = max(unreachedEnd, unreached[0].End)
		}
		if r.Span.Start >= unreachedEnd {
			l.checkRemark(r)
		}
	}
}

func (l *linter) checkRemark(r ir.Remark) {
	switch r.Kind {
	case ir.ZeroDivisor:
		l.warnf(r.Span, diag.DivisionByZero, "integer division by zero has no defined result").
			Notef(r.Y.Span, "this is zero")
	case ir.WideShift:
		l.warnf(r.Span, diag.ShiftOutOfRange, "a %d-bit integer is shifted by %d", r.Scalar.Bits(), slices.Max(r.Y.Value).Int()).
			Notef(r.Y.Span, "the count must be from 0 to %d", r.Scalar.Bits()-1)
	case ir.FloatedQuotient:
		const advice = "write this as a floating-point number to keep the fraction"
		switch {
		case !r.Y.IsConstant():
			l.warnf(r.Span, diag.IntegerDivision,
				"1 divided by an integer is nearly always 0 before it becomes a floating-point number").Notef(r.X.Span, advice)
		case l.isLiteral(r.X) && l.isLiteral(r.Y), l.isLiteral(r.X) && r.X.Int()/r.Y.Int() == 0:
			// Half of a named size, such as the radius of a kernel, is often meant to be whole.
			l.warnf(r.Span, diag.IntegerDivision, "%d / %d is the integer %d before it becomes a floating-point number",
				r.X.Int(), r.Y.Int(), r.X.Int()/r.Y.Int()).Notef(r.X.Span, advice)
		}
	}
}

// isLiteral reports whether a constant is written out as a number, perhaps with a sign, in the same text as the token
// next to it. One that is all of a macro's body has a name, in effect.
func (l *linter) isLiteral(e *ir.Expr) bool {
	if !e.Span.InStream() || e.Span.Len() > 2 || e.Span.Start == 0 {
		return false
	}
	tokens, text := l.unit.Map.Tokens, l.unit.Map.Text(e.Span.Last())
	own := tokens[e.Span.Start].Expansion
	before, after := tokens[e.Span.Start-1], tokens[min(int(e.Span.End), len(tokens)-1)]
	return text != "" && text[0] >= '0' && text[0] <= '9' && (own == 0 || own == before.Expansion || own == after.Expansion)
}
