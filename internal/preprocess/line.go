package preprocess

import (
	"math"
	"strconv"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
)

// renumber carries out #line.
func (p *preprocessor) renumber(l *line) {
	p.expandLine(l)
	defer p.release(l.tokens)
	number, ok := p.readLineNumber(l)
	if !ok {
		return
	}
	r, operands := p.file, strconv.Itoa(number)
	switch t := l.peek(); t.kind {
	case EOF:
	case String:
		if !p.hasFileNames() {
			p.errorf(t, diag.BadDirective, "a file name in #line requires extension GL_GOOGLE_cpp_style_line_directive")
			return
		}
		r.name, r.numbered = fileName(p.text(l.next())), false
		operands += " " + p.text(t)
	default:
		sourceString, ok := p.readLineNumber(l)
		if !ok {
			return
		}
		r.name, r.numbered = strconv.Itoa(sourceString), true
		operands += " " + r.name
	}

	// The mark goes on the line of the directive, which is one before the line that it numbers.
	own := number - 1 + p.lineBias()
	if p.printer != nil {
		p.printer.directive(p.positionOf(l.start), lineDirective, operands)
		p.printer.name, p.printer.line = r.name, own
	}
	mark := r.at(l.segment.end, 0)
	if extra := l.peek(); extra.kind != EOF && extra.expansion == 0 {
		mark = extra
	}
	p.Map.AddLineMark(mark.pos, own, r.name)
	p.expectEnd(l)
}

// lineBias is 1 before GLSL 3.30, where "#line n" gives the next line the number n + 1.
func (p *preprocessor) lineBias() int {
	if !p.options.HLSL && !p.Dialect.ES() && p.Dialect.Version < 330 {
		return 1
	}
	return 0
}

func (p *preprocessor) readLineNumber(l *line) (int, bool) {
	start := l.peek()
	value, ok := p.evaluate(l)
	if ok && (value < 0 || value > math.MaxInt32) {
		p.errorf(start, diag.BadDirective, "a number in #line must be from 0 to %d, not %d", math.MaxInt32, value)
		return 0, false
	}
	return int(value), ok
}

// fileName returns the name that a string token holds. Tools write Windows paths both with and without escapes,
// so a backslash is an escape only before another or before a quote.
func fileName(text string) string {
	var name []byte
	for i := 1; i < len(text)-1; i++ {
		if text[i] == '\\' && (text[i+1] == '\\' || text[i+1] == '"') {
			i++
		}
		name = append(name, text[i])
	}
	return string(name)
}

// hasFileNames reports whether #line and __FILE__ deal in names, and not just in the numbers of source strings.
func (p *preprocessor) hasFileNames() bool {
	return p.hasInclude() || p.Features.Enabled(feature.GL_GOOGLE_cpp_style_line_directive, p.position())
}
