package preprocess

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/source"
)

// includes is what a unit knows of the files that it has included.
type includes struct {
	count int
	files map[string]*source.File // by name
	once  map[string][]string     // by text, the names of the files that have a #pragma once
}

// NotFound is the error of an includer that has tried some names in vain.
type NotFound struct{ Tried []string }

func (e *NotFound) Error() string {
	if len(e.Tried) == 0 {
		return "there is no directory to search"
	}
	return "looked for " + strings.Join(e.Tried, ", ")
}

func (*NotFound) Unwrap() error { return fs.ErrNotExist }

// include carries out #include.
func (p *preprocessor) include(l *line) {
	if !p.hasInclude() {
		p.errorf(l.start, diag.BadDirective,
			"#include requires extension GL_GOOGLE_include_directive or GL_ARB_shading_language_include")
		p.Incomplete = true
		return
	}
	request, path, ok := p.readHeaderName(l)
	if !ok {
		p.Incomplete = true
		return
	}
	p.includes.count++
	switch {
	case p.file.depth >= maxIncludeDepth:
		p.stop(path, "#include is nested more than %d deep; does '%s' include itself?", maxIncludeDepth, request.Path)
	case p.includes.count > maxIncludes:
		p.stop(path, "the shader has more than %d #include directives", maxIncludes)
	default:
		if file := p.find(request, path); file != nil && !p.wasIncludedOnce(file) {
			p.open(file, l.start)
			if p.printer != nil && p.options.ImplicitInclude {
				p.printer.moveTo(source.Position{Name: file.Name, Line: 1}) // even if no token comes from it
			}
		}
	}
}

func (p *preprocessor) hasInclude() bool {
	return p.options.HLSL || p.options.ImplicitInclude ||
		p.Features.Enabled(feature.GL_GOOGLE_include_directive, p.position()) ||
		p.Features.Enabled(feature.GL_ARB_shading_language_include, p.position())
}

// readHeaderName reads the operand of #include, and also returns a token that covers it.
func (p *preprocessor) readHeaderName(l *line) (request IncludeRequest, path token, ok bool) {
	if l.peek().kind == Identifier {
		p.expandLine(l)
		defer p.release(l.tokens)
	}
	path = l.next()
	switch path.kind {
	case String:
		request.Path = p.text(path)
		request.Path = request.Path[1 : len(request.Path)-1]
	case Less:
		n := 0
		for n < len(l.tokens) && l.tokens[n].kind != Greater {
			n++
		}
		request.Path, request.System, l.tokens = p.spell(l.tokens[:n]), true, l.tokens[n:]
		if _, ok := p.expect(l, Greater, "'>'"); !ok {
			return request, path, false
		}
	default:
		p.unexpected(l, path, `"file" or <file>`)
		return request, path, false
	}
	p.expectEnd(l)
	return request, path, true
}

// canInclude returns the value of __has_include(...), whose name t has just been read.
func (p *preprocessor) canInclude(t token, m *macro) token {
	arguments, _ := p.readArguments(t, m)
	operand := p.spell(arguments.tokens)
	quoted := len(operand) >= 2 && operand[0] == '"' && operand[len(operand)-1] == '"'
	system := strings.HasPrefix(operand, "<") && strings.HasSuffix(operand, ">")
	if !quoted && !system {
		p.errorf(t, diag.BadDirective, `__has_include takes "file" or <file>`)
	} else if _, _, err := p.read(IncludeRequest{Path: operand[1 : len(operand)-1], System: system}); err == nil {
		return p.respell(t, Number, "1")
	}
	return p.respell(t, Number, "0")
}

// ErrNoIncluder is the error of an #include if there is no [Includer].
var ErrNoIncluder = errors.New("no way to read files has been given")

// read asks the includer for a file, on behalf of the one that is being read.
func (p *preprocessor) read(request IncludeRequest) (name, text string, err error) {
	if p.options.Include == nil {
		return "", "", ErrNoIncluder
	}
	request.From = make([]string, 0, p.file.depth+1)
	for r := p.file; r != nil; r = r.includer {
		if r.source.Name != preambleName {
			request.From = append(request.From, r.source.Name)
		}
	}
	return p.options.Include(p.ctx, request)
}

// awaitFile lists the names under which a file that could not be read may yet appear.
func (p *preprocessor) awaitFile(request IncludeRequest, err error) {
	names := []string{request.Path}
	if missing, ok := errors.AsType[*NotFound](err); ok && len(missing.Tried) > 0 {
		names = missing.Tried
	}
	for _, name := range names {
		if name = path.Clean(name); !slices.Contains(p.Included, name) {
			p.Included = append(p.Included, name)
		}
	}
}

// find returns the file that an #include directive asks for, or reports why it cannot.
func (p *preprocessor) find(request IncludeRequest, path token) *source.File {
	name, text, err := p.read(request)
	if err != nil {
		if errors.Is(err, fs.ErrNotExist) {
			d := p.errorf(path, diag.BadInclude, "cannot find the included file '%s'", request.Path)
			if missing, ok := errors.AsType[*NotFound](err); ok {
				d.Notef(source.Span{}, "%v; -I adds a directory", missing)
			}
		} else {
			p.errorf(path, diag.BadInclude, "cannot read the included file '%s': %v", request.Path, err)
		}
		p.awaitFile(request, err)
		p.missText()
		if p.Index == nil {
			p.halt() // whatever came next would only complain of what the file declares
		}
		return nil
	}

	file, known := source.NewFile(name, text), p.includes.files[name]
	if known != nil && known.Text == file.Text {
		return known
	}
	if known == nil && !strings.HasPrefix(name, "<built-in>") { // on which no build can depend
		p.Included = append(p.Included, name)
	}
	if p.includes.files == nil {
		p.includes.files = make(map[string]*source.File)
	}
	p.includes.files[name] = file
	return file
}

// includeOnce carries out #pragma once.
func (p *preprocessor) includeOnce() {
	if p.includes.once == nil {
		p.includes.once = make(map[string][]string)
	}
	if file := p.file.source; !p.wasIncludedOnce(file) {
		p.includes.once[file.Text] = append(p.includes.once[file.Text], file.Name)
	}
}

// wasIncludedOnce reports whether a #pragma once has been met in file, under this name or another.
func (p *preprocessor) wasIncludedOnce(file *source.File) bool {
	return slices.ContainsFunc(p.includes.once[file.Text], func(name string) bool {
		return name == file.Name || p.options.Files != nil && p.options.Files.SameFile(name, file.Name)
	})
}

// preambleName is what diagnostics call the text that the options put before a unit.
const preambleName = "<preamble>"

// openPreamble makes the macros and the preamble of the options the next thing to be read.
func (p *preprocessor) openPreamble() {
	if len(p.options.Macros) == 0 && p.options.Preamble == "" {
		return
	}
	var text strings.Builder
	text.Grow(40*len(p.options.Macros) + len(p.options.Preamble))
	for _, m := range p.options.Macros {
		words := []string{"#define ", m.Name, " ", m.Value}
		if m.Undefine {
			words = []string{"#undef ", m.Name}
		}
		for _, word := range words {
			text.WriteString(strings.Map(joinLine, word))
		}
		text.WriteString(" \n") // the space keeps a final backslash from continuing the line
	}
	text.WriteString(p.options.Preamble)
	p.open(source.NewFile(preambleName, text.String()), token{})
}

func joinLine(c rune) rune {
	if c == '\n' || c == '\r' {
		return ' '
	}
	return c
}
