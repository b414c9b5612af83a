package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

func (c *checker) errorf(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return c.diags.Errorf(span, code, format, args...)
}

func (c *checker) warnf(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return c.diags.Warnf(span, code, format, args...)
}

// strictf reports an error that drivers commonly overlook, and that is a warning if the user asks for that.
func (c *checker) strictf(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	if c.options.RelaxedErrors {
		return c.warnf(span, code, format, args...)
	}
	return c.errorf(span, code, format, args...)
}

// toleratedf reports what the specification forbids but glslang compiles, so that desktop shaders written for SPIR-V
// have come to rely on it. For those it is a warning: see testdata/glsl/functions/tolerated.frag.
func (c *checker) toleratedf(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	if c.generatesSPIRV() && !c.dialect.ES() {
		return c.warnf(span, code, format, args...)
	}
	return c.strictf(span, code, format, args...)
}

// badf reports an error and returns the invalid expression that stands for it.
func (c *checker) badf(span source.Span, code diag.Code, format string, args ...any) *ir.Expr {
	c.errorf(span, code, format, args...)
	return c.b.Bad(span)
}

// allows reports whether a gate is open at span, and says nothing either way.
func (c *checker) allows(span source.Span, gate feature.Gate) bool {
	return c.features.Allows(gate, span.Start)
}

// enabled reports whether an extension is enabled at span.
func (c *checker) enabled(span source.Span, extension feature.Extension) bool {
	return c.features.Enabled(extension, span.Start)
}

// require reports whether a feature may be used at span. If not, the error lists what would enable it.
func (c *checker) require(span source.Span, gate feature.Gate) bool {
	return c.requireFor(span, gate, gate.String())
}

// requireFor is require for a gate that guards something with a name of its own.
func (c *checker) requireFor(span source.Span, gate feature.Gate, what string) bool {
	access, extension := c.features.Test(gate, span.Start)
	switch access {
	case feature.Closed:
		c.errorf(span, diag.Unavailable, "%s: %s", what, c.features.Explain(gate, span.Start))
	case feature.Warned:
		c.warnf(span, diag.ExtensionUsed, "%s: uses extension %s", what, extension)
	}
	return access != feature.Closed
}

// requireOrWarn is require for a feature that drivers commonly allow everywhere.
func (c *checker) requireOrWarn(span source.Span, gate feature.Gate) {
	if c.allows(span, gate) {
		c.require(span, gate)
	} else {
		c.strictf(span, diag.Unavailable, "%s: %s", gate, c.features.Explain(gate, span.Start))
	}
}

// tolerate is require for a feature that may be used without being enabled as toleratedf describes.
func (c *checker) tolerate(span source.Span, gate feature.Gate) {
	if !c.allows(span, gate) {
		c.toleratedf(span, diag.Unavailable, "%s: %s", gate, c.features.Explain(gate, span.Start))
	}
}

// generatesSPIRV reports whether the unit is for a client of SPIR-V, and not only being validated.
func (c *checker) generatesSPIRV() bool { return c.dialect.Target.Client != feature.NoClient }
