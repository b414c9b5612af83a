// Package braces finds where a brace is missing from a stream of tokens, for both parsers.
//
// A grammar notices a missing brace long after the place where it belongs, and misreads all that lies between.
// People find that place by the indentation, and so does this package. It looks only if the braces do not balance.
package braces

import (
	"cmp"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/source"
)

// missingBrace is a brace that the parser supplies.
type missingBrace struct {
	before  uint32 // the token that follows it
	kind    preprocess.Kind
	partner uint32 // the brace that it matches
}

// Repairs has the braces that a parser is to supply as it goes forward.
type Repairs struct {
	missing []missingBrace // those not yet reached
}

// Find returns the repairs that a stream needs.
func Find(stream *preprocess.Stream) Repairs { return Repairs{findMissingBraces(stream)} }

// Before returns the kind of the brace to supply before the token at pos, if there is one.
func (r *Repairs) Before(pos uint32) (preprocess.Kind, bool) {
	for _, brace := range r.missing {
		if brace.before >= pos {
			return brace.kind, brace.before == pos
		}
	}
	return preprocess.EOF, false
}

// Reach is Before for a parser that has come to pos, and so has no more use for the braces before that.
func (r *Repairs) Reach(pos uint32) (preprocess.Kind, bool) {
	for len(r.missing) > 0 && r.missing[0].before < pos {
		r.missing = r.missing[1:]
	}
	return r.Before(pos)
}

// Pending reports whether there are braces still to supply.
func (r *Repairs) Pending() bool { return len(r.missing) > 0 }

// Take moves past the brace that Reach gave, and reports that it is missing unless the parser is to keep quiet.
func (r *Repairs) Take(diags *diag.List, quiet bool) {
	brace := r.missing[0]
	r.missing = r.missing[1:]
	if !quiet {
		diags.Errorf(tokenSpan(brace.before-1), diag.Syntax, "syntax error: expected '%s' after this", brace.kind).
			Notef(tokenSpan(brace.partner), "to match this brace")
	}
}

// findMissingBraces returns the places where the indentation calls for a brace, in a unit whose braces do not
// balance.
func findMissingBraces(stream *preprocess.Stream) []missingBrace {
	surplus := 0
	for _, token := range stream.Tokens {
		surplus += int(braceSteps[token.Kind])
	}
	switch {
	case surplus > 0:
		return missingClosers(stream, surplus)
	case surplus < 0:
		return missingOpeners(stream, -surplus)
	}
	return nil
}

type openBrace struct {
	pos      uint32
	indent   int  // of the line on which its statement began
	indented bool // its contents are set off, so that their end can be seen
}

// braceStack follows the open braces of a stream.
type braceStack struct {
	stream *preprocess.Stream
	open   []openBrace
	indent int // of the last line that was not a continuation
	parens int
}

// step moves past the token at pos.
func (b *braceStack) step(pos uint32) {
	m, tokens := b.stream.Map, b.stream.Tokens
	if b.parens <= 0 && StartsLine(m, pos) {
		b.indent = Indentation(m, pos)
	}
	switch kind := tokens[pos].Kind; kind {
	case preprocess.LeftBrace:
		indented := !StartsLine(m, pos+1) || Indentation(m, pos+1) > b.indent || tokens[pos+1].Kind == preprocess.RightBrace
		b.open, b.parens = append(b.open, openBrace{pos, b.indent, indented}), 0
	case preprocess.RightBrace:
		b.open, b.parens = b.open[:max(len(b.open)-1, 0)], 0
	default:
		b.parens += ParenStep(kind)
	}
}

// missingClosers finds up to limit blocks whose contents end without a brace.
func missingClosers(stream *preprocess.Stream, limit int) []missingBrace {
	var found []missingBrace
	b := braceStack{stream: stream}
	for pos := range uint32(len(stream.Tokens)) {
		for len(b.open) > 0 && len(found) < limit && b.endsBefore(pos) {
			last := len(b.open) - 1
			found = append(found, missingBrace{pos, preprocess.RightBrace, b.open[last].pos})
			b.open = b.open[:last]
		}
		b.step(pos)
	}
	return found
}

// endsBefore reports whether the innermost open block ought to have been closed before the token at pos.
func (b *braceStack) endsBefore(pos uint32) bool {
	m, token, block := b.stream.Map, b.stream.Tokens[pos], b.open[len(b.open)-1]
	switch {
	case token.Kind == preprocess.EOF:
		return true
	case token.Kind == preprocess.Semicolon && b.isList(block):
		return true
	case !StartsLine(m, pos):
		return false
	case token.Kind == preprocess.RightBrace:
		return Indentation(m, pos) < block.indent
	case !block.indented || !IsBoundary(b.stream.Tokens[pos-1].Kind):
		return false
	}
	text := b.stream.Names.Text(token.Name)
	return Indentation(m, pos) <= block.indent && text != "case" && text != "default"
}

// isList reports whether a brace opens an initialiser list.
func (b *braceStack) isList(block openBrace) bool {
	before := b.stream.Tokens[max(block.pos, 1)-1].Kind
	return before == preprocess.Assign || before == preprocess.Comma
}

// missingOpeners finds up to limit closing braces that have no partner at their indentation, and where it should be.
func missingOpeners(stream *preprocess.Stream, limit int) []missingBrace {
	const most = 8 // each search may go back over the whole unit
	var found []missingBrace
	b := braceStack{stream: stream}
	for pos := uint32(0); int(pos) < len(stream.Tokens) && len(found) < min(limit, most); pos++ {
		if stream.Tokens[pos].Kind != preprocess.RightBrace || b.closes(pos) {
			b.step(pos)
			continue
		}
		before := startOfBody(stream.Map, stream.Tokens, pos)
		if before == 0 {
			break
		}
		found = append(found, missingBrace{before, preprocess.LeftBrace, pos})
	}
	sorting.Stable(found, func(a, b missingBrace) int { return cmp.Compare(a.before, b.before) })
	return found
}

// closes reports whether the brace at pos is laid out as the end of the innermost open block.
func (b *braceStack) closes(pos uint32) bool {
	if len(b.open) == 0 {
		return false
	}
	m, block := b.stream.Map, b.open[len(b.open)-1]
	if StartsLine(m, pos) {
		return Indentation(m, pos) <= block.indent
	}
	return !StartsLine(m, block.pos+1)
}

// startOfBody returns the first token of the body that the brace at end closes, or 0 if there is none to be seen.
func startOfBody(m *source.Map, tokens []preprocess.Token, end uint32) uint32 {
	if !StartsLine(m, end) {
		return startOfOneLineBody(m, tokens, end)
	}
	start, indent := end, Indentation(m, end)
	for pos := end - 1; pos > 0 && pos < end; pos-- {
		if !StartsLine(m, pos) {
			continue
		}
		if Indentation(m, pos) <= indent {
			break
		}
		start = pos
	}
	// The header may itself go on over several lines.
	for start < end && start > 0 && tokens[start-1].Kind == preprocess.Comma {
		for start++; start < end && !StartsLine(m, start); {
			start++
		}
	}
	if start == 0 || IsBoundary(tokens[start-1].Kind) && start == end {
		return 0
	}
	return start
}

// startOfOneLineBody is startOfBody for a body that is on the line of its header. It can tell only an initialiser
// list; the parser finds the start of a list of members itself.
func startOfOneLineBody(m *source.Map, tokens []preprocess.Token, end uint32) uint32 {
	first := end
	for first > 0 && !StartsLine(m, first) {
		first--
	}
	for pos, open := first, 0; pos < end && tokens[end-1].Kind != preprocess.Semicolon; pos++ {
		if open += ParenStep(tokens[pos].Kind); open == 0 && tokens[pos].Kind == preprocess.Assign {
			return pos + 1
		}
	}
	return 0
}
