package check

import (
	"math"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// checkSingular checks a variable of a storage that can have only one in a shader.
func (c *checker) checkSingular(v *ir.Variable) {
	if earlier, repeated := remember(&c.singulars, v.Storage, v.Span); repeated {
		c.errorf(v.Span, diag.BadDeclaration, "a shader can have only one '%s' variable", v.Storage).
			Notef(earlier, "the first was declared here")
	}
}

// checkTileImage checks a variable of GL_EXT_shader_tile_image.
func (c *checker) checkTileImage(q *qualifiers, v *ir.Variable) {
	switch limit := c.limit(feature.MaxDrawBuffers); {
	case !v.Location.IsSet():
		c.missingLayout(q, v, builtin.LayoutLocation, "")
	case v.Location.Value()+v.Type.Components() > limit:
		c.errorf(v.Span, diag.BadLayout, "'%s' needs a location beyond gl_MaxDrawBuffers, which is %d", v.Name, limit)
	}
}

// applyTileAttachment handles the qualifier tile_attachmentQCOM of GL_QCOM_tile_shading.
func (c *checker) applyTileAttachment(q *qualifiers, v *ir.Variable) {
	if !q.hasLayout(builtin.LayoutTileAttachmentQCOM) {
		return
	}
	if t := v.Type.Innermost(); t.Kind != ir.KindImage && t.Kind != ir.KindSampledImage {
		c.rejectLayout(q, builtin.LayoutTileAttachmentQCOM, "on an image, a texture or a sampler")
		return
	}
	v.EditExtra().Class = spv.StorageClassTileAttachmentQCOM
}

// tileShadingRate handles shading_rate_xQCOM and its kin, which together make one execution mode.
func (c *checker) tileShadingRate(q *qualifiers) {
	rates, span := [3]uint32{1, 1, 1}, source.Span{}
	for _, arg := range q.layouts {
		if axis := int(arg.id) - int(builtin.LayoutShadingRateXQCOM); axis >= 0 && axis < len(rates) {
			if axis < 2 && c.requirePowerOfTwo(arg) || axis == 2 && c.checkRange(arg, 1, math.MaxInt32) {
				rates[axis], span = uint32(arg.value), arg.span
			}
		}
	}
	if span.IsValid() {
		operands := []*ir.Expr{c.b.Literal(span, rates[0]), c.b.Literal(span, rates[1]), c.b.Literal(span, rates[2])}
		c.setMode(ir.ExecutionMode{
			Mode: spv.ExecutionModeTileShadingRateQCOM, Operands: operands, Setting: "tile shading rate", Span: span,
		})
	}
}
