package syntax

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/preprocess"
)

// The syntax of effect files describes pipeline state to a framework. It has no bearing on a shader, and is skipped.

// skipEffectDeclaration consumes a technique or a state object, if one comes next.
func (p *parser) skipEffectDeclaration() bool {
	switch p.text() {
	case "technique", "Technique", "technique10", "technique11", "fxgroup", "BlendState", "DepthStencilState",
		"RasterizerState", "VertexShader", "PixelShader", "GeometryShader", "HullShader", "DomainShader",
		"ComputeShader", "stateblock":
	default:
		return false
	}
	if p.wordAt(p.pos).meaning != 0 {
		return false
	}
	p.diags.Warnf(p.here(), diag.Ignored, "'%s' belongs to the effects framework, and is ignored", p.text())
	for p.kind != preprocess.EOF && !p.accept(preprocess.Semicolon) {
		switch p.kind {
		case preprocess.Less:
			p.skipAnnotations()
		case preprocess.LeftBrace:
			p.skipGroup(preprocess.LeftBrace, preprocess.RightBrace)
			return true
		default:
			p.next()
		}
	}
	return true
}

// skipAnnotations consumes declarations between angle brackets.
func (p *parser) skipAnnotations() { p.skipGroup(preprocess.Less, preprocess.Greater) }

// skipStateBlock consumes the "{ Filter = ...; }" or "= sampler_state { ... }" of a sampler, if one comes next.
func (p *parser) skipStateBlock() {
	switch {
	case p.kind == preprocess.Assign && p.stream.Text(p.tokenAt(p.pos+1)) == "sampler_state":
		p.seek(p.pos + 2)
	case p.kind != preprocess.LeftBrace:
		return
	case p.peek() != preprocess.RightBrace && p.peek() != preprocess.LeftBrace &&
		p.kindAt(p.pos+2) != preprocess.Assign && p.kindAt(p.pos+2) != preprocess.LeftBracket:
		return
	}
	p.diags.Warnf(p.here(), diag.Ignored, "sampler state in a shader is ignored; the application must set it")
	p.skipGroup(preprocess.LeftBrace, preprocess.RightBrace)
}
