package syntax

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/source"
)

// recovery is the state of the parser that has to do with errors.
type recovery struct {
	failed    bool
	abandoned bool   // nothing will resume the parser
	quietTo   uint32 // an error before this token would follow from the last one
	skipped   []preprocess.Name

	balanced     bool // excessBraces is known
	excessBraces int  // opening braces less closing ones in the whole unit, as repaired so far
}

// report gives an error unless one was given at the same token.
func (p *parser) report(span source.Span, format string, args ...any) {
	if !p.failed && p.pos >= p.quietTo {
		p.diags.Errorf(span, diag.Syntax, format, args...)
	}
	p.quietTo = p.pos + 1
}

// failf reports an error at the current token and gives up on the current statement or declaration.
func (p *parser) failf(format string, args ...any) {
	p.report(p.here(), format, args...)
	p.failed, p.kind = true, preprocess.EOF
}

func (p *parser) expected(what string) {
	switch {
	case p.failed:
	case p.kind == preprocess.EOF:
		p.failf("expected %s, but the file ends", what)
	default:
		p.failf("expected %s, not '%s'", what, p.stream.Text(p.tokenAt(p.pos)))
	}
}

func (p *parser) abandon() { p.failed, p.abandoned, p.kind = true, true, preprocess.EOF }

// supply reports punctuation as missing and carries on without it, if what follows shows that this is the mistake.
func (p *parser) supply(kind preprocess.Kind) bool {
	if p.failed || p.pos == 0 {
		return false
	}
	var plain bool
	switch kind {
	case preprocess.Semicolon:
		plain = p.kind == preprocess.RightBrace || p.kind == preprocess.EOF ||
			p.startsLine(p.pos) && (p.kind == preprocess.Identifier || p.kind == preprocess.LeftBracket)
	case preprocess.RightBrace:
		plain = p.kind == preprocess.EOF
	}
	if plain {
		p.missing(kind)
	}
	return plain
}

func (p *parser) missing(kind preprocess.Kind) {
	p.report(source.Span{Start: p.pos - 1, End: p.pos}, "expected '%s' after '%s'", kind, p.stream.Text(p.tokenAt(p.pos-1)))
}

func (p *parser) startsLine(pos uint32) bool {
	this := p.stream.Map.Position(source.Span{Start: pos, End: pos + 1})
	last := p.stream.Map.Position(source.Span{Start: pos - 1, End: pos})
	return this.Line != last.Line || this.File != last.File
}

// braceExcess returns how many more braces the unit opens than it closes.
func (p *parser) braceExcess() int {
	if !p.balanced {
		p.balanced = true
		for _, token := range p.stream.Tokens {
			p.excessBraces += braceStep(token.Kind)
		}
	}
	return p.excessBraces
}

func braceStep(kind preprocess.Kind) int {
	switch kind {
	case preprocess.LeftBrace:
		return 1
	case preprocess.RightBrace:
		return -1
	}
	return 0
}

// openBrace consumes the brace that starts a body, or reports it and goes on if the unit is short of one.
func (p *parser) openBrace() {
	if !p.failed && p.kind != preprocess.LeftBrace && p.braceExcess() < 0 {
		p.missing(preprocess.LeftBrace)
		p.excessBraces++
		return
	}
	p.expect(preprocess.LeftBrace)
}

// resume skips the rest of the failed statement or declaration that began at start, and returns a node for all of it.
func (p *parser) resume(start uint32, where place) Stmt {
	if p.abandoned || p.diags.Full() {
		p.abandon()
		return &Bad{p.from(start)}
	}
	end := p.endOfStatement(start)
	if where == inNamespace && p.braceExcess() < 0 {
		// A brace was lost earlier, so this is the rest of a body and not a declaration.
		end = p.endOfBody(start, end)
	}
	for _, token := range p.stream.Tokens[start:end] {
		if token.Kind == preprocess.Identifier {
			p.skipped = append(p.skipped, token.Name)
		}
	}
	p.failed, p.templated, p.inArgument = false, false, false
	p.seek(end)
	p.quietTo = end
	if p.kind == preprocess.EOF {
		p.quietTo++
	}
	return &Bad{p.from(start)}
}

// endOfStatement finds where the statement that began at start and failed at the current token is likely to end.
func (p *parser) endOfStatement(start uint32) uint32 {
	depth, isFor := 0, p.hasForHeader(start)
	for pos := start; ; pos++ {
		kind := p.kindAt(pos)
		depth += braceStep(kind)
		switch {
		case kind == preprocess.EOF:
			return pos
		case depth < 0:
			return max(pos, start+1)
		case pos < p.pos:
		case kind == preprocess.Semicolon && depth == 1 && p.braceExcess() > 0 && p.hasOpenList(start, pos):
			p.excessBraces--
			return pos + 1
		case depth > 0 || p.wordAt(pos+1).keyword == keyElse:
		case kind == preprocess.Semicolon && (!isFor || p.startsLine(pos+1)):
			return pos + 1
		case kind == preprocess.RightBrace && p.endsWithBrace(pos):
			return pos + 1
		}
	}
}

func (p *parser) hasForHeader(start uint32) bool {
	for pos := start; pos < p.pos; pos++ {
		if p.wordAt(pos).keyword == keyFor {
			return true
		}
	}
	return false
}

// hasOpenList reports whether the first brace between start and end opens an initialiser.
func (p *parser) hasOpenList(start, end uint32) bool {
	for pos := start + 1; pos < end; pos++ {
		if p.kindAt(pos) == preprocess.LeftBrace {
			return p.kindAt(pos-1) == preprocess.Assign
		}
	}
	return false
}

// endsWithBrace reports whether the closing brace at pos is likely to be the last token of its statement.
func (p *parser) endsWithBrace(pos uint32) bool {
	switch p.kindAt(pos + 1) {
	case preprocess.Semicolon, preprocess.Comma:
		return false
	}
	return p.startsLine(pos+1) || p.wordAt(pos+1).keyword != keyWhile && p.kindAt(pos+2) != preprocess.Semicolon
}

// endOfBody returns the position after the first closing brace from start on that nothing there opened.
func (p *parser) endOfBody(start, otherwise uint32) uint32 {
	p.excessBraces++
	for pos, depth := start, 0; p.kindAt(pos) != preprocess.EOF; pos++ {
		if depth += braceStep(p.kindAt(pos)); depth < 0 {
			return pos + 1
		}
	}
	p.excessBraces = 0
	return otherwise
}

// skipGroup consumes tokens from an opening bracket of some kind to the one that closes it.
func (p *parser) skipGroup(opening, closing preprocess.Kind) {
	p.expect(opening)
	for depth := 0; p.kind != preprocess.EOF && (p.kind != closing || depth > 0); p.next() {
		switch p.kind {
		case opening:
			depth++
		case closing:
			depth--
		}
	}
	p.expect(closing)
}
