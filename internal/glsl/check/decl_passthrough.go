package check

import (
	"slices"

	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// isPassedThrough reports whether an input has the passthrough qualifier of GL_NV_geometry_shader_passthrough.
func isPassedThrough(v *ir.Variable) bool {
	return v.Extra != nil && slices.ContainsFunc(v.Extra.Decorations, func(d ir.Decoration) bool {
		return d.Kind == spv.DecorationPassthroughNV
	})
}

// finishPassthrough gives a passthrough geometry shader the output that it implies: the primitive that came in.
func (c *checker) finishPassthrough() {
	input := c.setting(inputPrimitive)
	if c.dialect.Stage != feature.Geometry || input == nil || !slices.ContainsFunc(c.unit.Globals, isPassedThrough) {
		return
	}
	span, output, vertices := input.Span, spv.ExecutionModeOutputTriangleStrip, 3
	switch input.Mode {
	case spv.ExecutionModeInputPoints:
		output, vertices = spv.ExecutionModeOutputPoints, 1
	case spv.ExecutionModeInputLines, spv.ExecutionModeInputLinesAdjacency:
		output, vertices = spv.ExecutionModeOutputLineStrip, 2
	}
	c.setMode(ir.ExecutionMode{Mode: output, Setting: outputPrimitive, Span: span})
	c.countLayout(layoutArg{builtin.LayoutMaxVertices, vertices, span}, spv.ExecutionModeOutputVertices, 0, vertices)
}
