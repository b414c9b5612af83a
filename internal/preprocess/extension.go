package preprocess

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
)

// extension carries out #extension.
func (p *preprocessor) extension(l *line) {
	p.echo(l)
	name, behavior, ok := p.readExtension(l)
	if !ok || p.options.HLSL {
		return
	}
	if p.Dialect.ES() && p.position() > 0 {
		severity := diag.Warning // many shaders put a precision statement first
		if p.inBraces() {
			severity = p.pedantic()
		}
		p.report(severity, l.start, diag.BadDirective, "in ESSL, #extension must come before all declarations")
	}

	text := p.text(name)
	switch e, known := feature.LookupExtension(text); {
	case text == "all" && behavior >= feature.Enable:
		p.errorf(name, diag.BadDirective, "the behaviour of 'all' must be 'warn' or 'disable'")
	case text == "all":
		p.Features.SetAll(p.position(), behavior)
	case known:
		p.Features.Set(p.position(), e, behavior)
		if behavior != feature.Disable && !e.Available(p.Dialect) {
			if !p.Dialect.ES() && p.Dialect.Version >= 400 {
				// Real shaders require ESSL's extensions for what is core here, and glslang lets them.
				behavior = feature.Enable
			}
			p.unsupported(name, behavior).Notef(p.span(name), "%s: %s", text, p.Features.Explain(e.Gate(), p.position()))
		}
	default:
		p.unsupported(name, behavior).Suggest(text, extensionNames)
	}
}

func (p *preprocessor) readExtension(l *line) (name token, behavior feature.Behavior, ok bool) {
	if name, ok = p.expect(l, Identifier, "the name of an extension"); !ok {
		return name, behavior, false
	}
	if _, ok = p.expect(l, Colon, "':'"); !ok {
		return name, behavior, false
	}
	word := l.next()
	if behavior, ok = feature.LookupBehavior(p.text(word)); !ok {
		p.unexpected(l, word, "'require', 'enable', 'warn' or 'disable'")
		return name, behavior, false
	}
	p.expectEnd(l)
	return name, behavior, true
}

// unsupported reports an extension in the words that build scripts look for. When only preprocessing it is no error,
// since the output may be meant for another compiler.
func (p *preprocessor) unsupported(name token, behavior feature.Behavior) *diag.Diagnostic {
	severity := diag.Warning
	if behavior == feature.Require && p.printer == nil {
		severity = diag.Error
	}
	return p.report(severity, name, diag.UnknownExtension, "extension not supported: %s", p.text(name))
}

func extensionNames(yield func(string) bool) {
	for e := range feature.Extensions() {
		if !yield(e.String()) {
			return
		}
	}
}
