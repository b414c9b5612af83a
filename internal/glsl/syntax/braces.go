package syntax

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/source"
)

// A grammar notices a missing brace long after the place where it belongs, and misreads all that lies between.
// People find that place by the indentation, and so does this file.

// missingBrace is a brace that the parser supplies.
type missingBrace struct {
	before  uint32 // the token that follows it
	kind    preprocess.Kind
	partner uint32 // the brace that it matches
}

// findMissingBraces returns the places where the indentation calls for a brace, in a unit whose braces do not
// balance.
func findMissingBraces(stream *preprocess.Stream) []missingBrace {
	surplus := 0
	for _, token := range stream.Tokens {
		surplus += braceStep(token.Kind)
	}
	switch {
	case surplus > 0:
		return missingClosers(stream, surplus)
	case surplus < 0:
		return missingOpener(stream)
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
	if b.parens <= 0 && startsLine(m, pos) {
		b.indent = indentation(m, pos)
	}
	switch kind := tokens[pos].Kind; kind {
	case preprocess.LeftBrace:
		indented := !startsLine(m, pos+1) || indentation(m, pos+1) > b.indent || tokens[pos+1].Kind == preprocess.RightBrace
		b.open, b.parens = append(b.open, openBrace{pos, b.indent, indented}), 0
	case preprocess.RightBrace:
		b.open, b.parens = b.open[:max(len(b.open)-1, 0)], 0
	default:
		b.parens += parenStep(kind)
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
	case !startsLine(m, pos):
		return false
	case token.Kind == preprocess.RightBrace:
		return indentation(m, pos) < block.indent
	case !block.indented || !isBoundary(b.stream.Tokens[pos-1].Kind):
		return false
	}
	text := b.stream.Names.Text(token.Name)
	return indentation(m, pos) <= block.indent && text != "case" && text != "default"
}

// isList reports whether a brace opens an initialiser list.
func (b *braceStack) isList(block openBrace) bool {
	before := b.stream.Tokens[max(block.pos, 1)-1].Kind
	return before == preprocess.Assign || before == preprocess.Comma
}

// missingOpener finds the first closing brace that has no partner at its own indentation, and where that should be.
func missingOpener(stream *preprocess.Stream) []missingBrace {
	m := stream.Map
	b := braceStack{stream: stream}
	for pos, token := range stream.Tokens {
		pos := uint32(pos)
		if token.Kind == preprocess.RightBrace && !b.closes(pos) {
			if before := startOfBody(m, stream.Tokens, pos); before > 0 {
				return []missingBrace{{before, preprocess.LeftBrace, pos}}
			}
			return nil
		}
		b.step(pos)
	}
	return nil
}

// closes reports whether the brace at pos is laid out as the end of the innermost open block.
func (b *braceStack) closes(pos uint32) bool {
	if len(b.open) == 0 {
		return false
	}
	m, block := b.stream.Map, b.open[len(b.open)-1]
	if startsLine(m, pos) {
		return indentation(m, pos) <= block.indent
	}
	return !startsLine(m, block.pos+1)
}

// startOfBody returns the first token of the body that the brace at end closes, or 0 if there is none to be seen.
func startOfBody(m *source.Map, tokens []preprocess.Token, end uint32) uint32 {
	if !startsLine(m, end) {
		return startOfOneLineBody(m, tokens, end)
	}
	start, indent := end, indentation(m, end)
	for pos := end - 1; pos > 0 && pos < end; pos-- {
		if !startsLine(m, pos) {
			continue
		}
		if indentation(m, pos) <= indent {
			break
		}
		start = pos
	}
	// The header may itself go on over several lines.
	for start < end && start > 0 && tokens[start-1].Kind == preprocess.Comma {
		for start++; start < end && !startsLine(m, start); {
			start++
		}
	}
	if start == 0 || isBoundary(tokens[start-1].Kind) && start == end {
		return 0
	}
	return start
}

// startOfOneLineBody is startOfBody for a body that is on the line of its header. It can tell only an initialiser
// list; the parser finds the start of a list of members itself.
func startOfOneLineBody(m *source.Map, tokens []preprocess.Token, end uint32) uint32 {
	first := end
	for first > 0 && !startsLine(m, first) {
		first--
	}
	for pos, open := first, 0; pos < end && tokens[end-1].Kind != preprocess.Semicolon; pos++ {
		if open += parenStep(tokens[pos].Kind); open == 0 && tokens[pos].Kind == preprocess.Assign {
			return pos + 1
		}
	}
	return 0
}

// enterMissingBrace makes a supplied brace the current token, if one belongs before the token at p.pos.
func (p *parser) enterMissingBrace() bool {
	for len(p.missingBraces) > 0 && p.missingBraces[0].before < p.pos {
		p.missingBraces = p.missingBraces[1:]
	}
	p.atMissingBrace = len(p.missingBraces) > 0 && p.missingBraces[0].before == p.pos
	if p.atMissingBrace {
		p.setToken(p.missingBraces[0].kind)
	}
	return p.atMissingBrace
}

func (p *parser) leaveMissingBrace() {
	brace := p.missingBraces[0]
	p.missingBraces, p.atMissingBrace = p.missingBraces[1:], false
	if !p.muted {
		p.diags.Errorf(tokenSpan(brace.before-1), diag.Syntax, "syntax error: expected '%s' after this", brace.kind).
			Notef(tokenSpan(brace.partner), "to match this brace")
	}
	p.muted = true
	p.seek(p.pos)
}

// startsLine reports whether the token at pos is the first of its line.
func startsLine(m *source.Map, pos uint32) bool {
	if pos == 0 || int(pos) >= len(m.Tokens)-1 {
		return true
	}
	here, before := m.Position(tokenSpan(pos)), m.Position(tokenSpan(pos-1))
	return here.File != before.File || here.Offset-here.Column != before.Offset-before.Column
}

// indentation returns the width of the blanks that start the line of the token at pos.
func indentation(m *source.Map, pos uint32) int {
	const tabWidth = 4
	at, width := m.Position(tokenSpan(pos)), 0
	for _, c := range at.File.Text[at.Offset-at.Column+1 : at.Offset] {
		switch c {
		case ' ':
			width++
		case '\t':
			width += tabWidth - width%tabWidth
		default:
			return width
		}
	}
	return width
}
