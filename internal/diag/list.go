package diag

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/source"
)

// The limits on what is kept, so that no input can flood a terminal or exhaust memory.
const (
	maxPerSeverity = 1000
	maxNotes       = 20
	maxChain       = 8
	maxMessage     = 600
	maxToken       = 80
)

// List collects diagnostics. The zero value is ready to use. It is not safe for concurrent use.
type List struct {
	// LenientClient makes warnings of the errors that only the client would raise: [ClientRule] and [BindingClash].
	LenientClient bool
	// Switches turn warnings on and off, in order. A pragma outranks them.
	Switches []Switch

	items    []*Diagnostic
	counts   [2]int // by severity, with those that were dropped
	attempts int
	current  *source.Map
	phase    int
}

// SetMap says which unit the spans of later diagnostics belong to. The preprocessor calls it for each new unit.
func (l *List) SetMap(m *source.Map) {
	if m != l.current {
		l.current = m
		l.phase++
	}
}

// Map returns the map of the current unit.
func (l *List) Map() *source.Map { return l.current }

// Errorf reports an error at a span of the current unit, or at no place if the span is zero.
// The result is for adding notes. It is nil if the error was dropped, which the methods of Diagnostic allow.
func (l *List) Errorf(span source.Span, code Code, format string, args ...any) *Diagnostic {
	return l.Report(Error, l.current, span, code, format, args...)
}

// Warnf is like Errorf for a warning.
func (l *List) Warnf(span source.Span, code Code, format string, args ...any) *Diagnostic {
	return l.Report(Warning, l.current, span, code, format, args...)
}

// ErrorIn is like Errorf for a span of the unit that m describes.
func (l *List) ErrorIn(m *source.Map, span source.Span, code Code, format string, args ...any) *Diagnostic {
	return l.Report(Error, m, span, code, format, args...)
}

// Report adds a diagnostic of any severity at a span of the unit that m describes. m may be nil if there is no place.
func (l *List) Report(
	severity Severity, m *source.Map, span source.Span, code Code, format string, args ...any,
) *Diagnostic {
	l.attempts++
	if l.LenientClient && (code == ClientRule || code == BindingClash) {
		severity = Warning
	}
	if severity == Warning && !l.IsOn(code, m, span) {
		return nil
	}
	l.counts[severity]++
	if l.counts[severity] > maxPerSeverity {
		return nil
	}
	d := &Diagnostic{Severity: severity, Code: code, Message: clip(fmt.Sprintf(format, args...), maxMessage), in: m}
	d.ordinal = l.counts[severity]
	placed := m != nil && span.IsValid()
	if placed {
		d.place(span)
	}
	if placed && m == l.current {
		d.phase, d.order = l.phase, m.Order(span)
	} else {
		// It cannot be compared with its neighbours, so it stays between them.
		d.phase = l.phase + 1
		l.phase += 2
	}
	l.items = append(l.items, d)
	return d
}

// DropRepeats keeps only the first of the diagnostics that say the same of the same place, as those of a source that is
// checked several times do.
func (l *List) DropRepeats() {
	type key struct {
		at      source.Range
		message string
	}
	seen := make(map[key]bool)
	l.items = slices.DeleteFunc(l.items, func(d *Diagnostic) bool {
		k := key{d.Range, d.Message}
		repeat := seen[k]
		seen[k] = true
		if repeat {
			l.counts[d.Severity]--
		}
		return repeat
	})
}

// Fork returns a list that starts as l is now.
func (l *List) Fork() *List {
	fork := *l
	fork.items = slices.Clone(l.items)
	return &fork
}

// Attempts returns how many diagnostics have been reported, with the warnings that are switched off.
func (l *List) Attempts() int { return l.attempts }

// ErrorCount returns the number of errors reported so far.
func (l *List) ErrorCount() int { return l.counts[Error] }

// HasErrors reports whether any error has been reported.
func (l *List) HasErrors() bool { return l.counts[Error] > 0 }

// Full reports whether further errors are being dropped, so that there is no point in looking for more.
func (l *List) Full() bool { return l.counts[Error] > maxPerSeverity }

// Diagnostics returns what has been reported, unit by unit and in the order of the source within each.
func (l *List) Diagnostics() []Diagnostic {
	sorting.Stable(l.items, func(a, b *Diagnostic) int {
		return cmp.Or(cmp.Compare(a.phase, b.phase), cmp.Compare(a.order, b.order))
	})
	var all []Diagnostic
	for _, d := range l.items {
		all = append(all, Diagnostic{
			Severity: d.Severity, Code: d.Code, Message: d.Message, Range: d.Range, Token: d.Token,
			Notes: slices.Concat(d.Notes, d.context), Fix: d.Fix,
		})
	}
	for severity, count := range l.counts {
		if count > maxPerSeverity {
			message := fmt.Sprintf("too many %ss; only the first %d are shown", Severity(severity), maxPerSeverity)
			all = append(all, Diagnostic{Severity: Severity(severity), Code: LimitExceeded, Message: message})
		}
	}
	return all
}
