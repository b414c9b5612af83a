// Package source holds source files and turns spans of the expanded token stream into places in those files.
package source

// Span is the tokens from Start up to, but not including, End in a unit's expanded token stream.
// The zero Span is no place at all.
type Span struct{ Start, End uint32 }

// IsValid reports whether s covers any token.
func (s Span) IsValid() bool { return s.End > s.Start }

// First returns the span of the first token of s.
func (s Span) First() Span { return Span{s.Start, s.Start + 1} }

// To returns the span from the start of s to the end of last.
func (s Span) To(last Span) Span { return Span{s.Start, last.End} }
