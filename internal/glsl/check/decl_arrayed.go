package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// isArrayed reports whether an input or output has an outer dimension that counts vertices or primitives.
func (c *checker) isArrayed(v *ir.Variable) bool {
	switch input := v.Storage == ir.Input; c.dialect.Stage {
	case feature.TessControl:
		return !v.Has(ir.Patch)
	case feature.TessEvaluation:
		return input && !v.Has(ir.Patch)
	case feature.Geometry:
		return input
	case feature.Mesh:
		return !input && !v.Has(ir.PerTask)
	}
	return v.Has(ir.PerVertex)
}

// markArrayed marks and sizes an input or output of the user's if it is arrayed. It reports whether all is well.
func (c *checker) markArrayed(v *ir.Variable) bool {
	switch {
	case !c.isArrayed(v):
	case v.Type.IsArray():
		v.Flags |= ir.ArrayedIO
		c.checkArrayedLength(v.Span, v)
		c.sizeArrayed(v)
	case isPassedThrough(v):
	default:
		c.errorf(v.Span, diag.BadDeclaration,
			"'%s' must be an array, as it is %s", v.DisplayName(), c.describeIO(v.Storage))
		return false
	}
	return true
}

// isPassedThrough reports whether an input has the passthrough qualifier of GL_NV_geometry_shader_passthrough.
func isPassedThrough(v *ir.Variable) bool {
	return v.Extra != nil && slices.ContainsFunc(v.Extra.Decorations, func(d ir.Decoration) bool {
		return d.Kind == spv.DecorationPassthroughNV
	})
}

// arrayedLength returns the length that the stage demands of an arrayed input or output, or 0 if that is not known yet.
// It also says what demands it.
func (c *checker) arrayedLength(v *ir.Variable) (length int, origin string, span source.Span) {
	switch stage := c.dialect.Stage; {
	case stage == feature.Fragment:
		return 3, "the number of vertices of a triangle", source.Span{}
	case stage == feature.Geometry:
		if mode := c.setting(inputPrimitive); mode != nil {
			return primitiveVertices(mode.Mode), "the number of vertices of the input primitive", mode.Span
		}
	case v.Storage == ir.Input:
		return c.limit(feature.MaxPatchVertices), "gl_MaxPatchVertices", source.Span{}
	case v.IsBuiltIn(spv.BuiltInPrimitiveIndicesNV):
		if count, shape := c.unit.Mode(spv.ExecutionModeOutputPrimitivesEXT), c.setting(outputPrimitive); count != nil &&
			shape != nil {
			return modeValue(count) * primitiveVertices(shape.Mode), "the number of indices", count.Span
		}
	case v.Has(ir.PerPrimitive) || isPrimitiveIndices(v):
		if mode := c.unit.Mode(spv.ExecutionModeOutputPrimitivesEXT); mode != nil {
			return modeValue(mode), "the value of 'max_primitives'", mode.Span
		}
	default:
		if mode := c.unit.Mode(spv.ExecutionModeOutputVertices); mode != nil {
			return modeValue(mode), "the number of output vertices", mode.Span
		}
	}
	return 0, "", source.Span{}
}

func isPrimitiveIndices(v *ir.Variable) bool {
	return v.IsBuiltIn(spv.BuiltInPrimitiveIndicesNV) || v.IsBuiltIn(spv.BuiltInPrimitivePointIndicesEXT) ||
		v.IsBuiltIn(spv.BuiltInPrimitiveLineIndicesEXT) || v.IsBuiltIn(spv.BuiltInPrimitiveTriangleIndicesEXT)
}

func isSizedByStage(v *ir.Variable) bool {
	return v.Type.IsArray() && (v.Has(ir.ArrayedIO) || isPrimitiveIndices(v))
}

func primitiveVertices(primitive spv.ExecutionMode) int {
	switch primitive {
	case spv.ExecutionModeInputPoints, spv.ExecutionModeOutputPoints:
		return 1
	case spv.ExecutionModeInputLines, spv.ExecutionModeOutputLinesEXT:
		return 2
	case spv.ExecutionModeInputLinesAdjacency:
		return 4
	case spv.ExecutionModeInputTrianglesAdjacency:
		return 6
	}
	return 3
}

// sizeArrayed gives an arrayed input or output the length that the stage demands, if it has none and that is known.
// ESSL also fixes the length of the sample masks.
func (c *checker) sizeArrayed(v *ir.Variable) {
	if c.dialect.ES() && v.IsBuiltIn(spv.BuiltInSampleMask) {
		v.Type = ir.Array(v.Type.Elem(), ir.FixedLength(max((c.limit(feature.MaxSamples)+31)/32, 1)))
	}
	if isSizedByStage(v) && isUnsized(v.Type) {
		if length, _, span := c.arrayedLength(v); length > 0 {
			c.resize(span, v.DisplayName(), &v.Type, v.Use, ir.FixedLength(length))
		}
	}
}

// checkArrayedLength reports, at span, an arrayed input or output whose length contradicts the stage or another one.
func (c *checker) checkArrayedLength(span source.Span, v *ir.Variable) {
	if !isSizedByStage(v) || isUnsized(v.Type) {
		return
	}
	length, origin, originSpan := c.arrayedLength(v)
	if length == 0 && c.dialect.Stage != feature.Mesh {
		if c.firstSized == nil {
			c.firstSized = v
		}
		length, origin, originSpan = c.firstSized.Type.Len(), "the length of the other arrays", c.firstSized.Span
	}
	// A fragment shader may look at fewer vertices than a triangle has.
	n := v.Type.Len()
	if length == 0 || n == length || n < length && c.dialect.Stage == feature.Fragment {
		return
	}
	if _, reported := remember(&c.wrongLengths, v, span); !reported {
		d := c.errorf(span, diag.BadArrayLength, "'%s' has length %d, but %s is %d", v.DisplayName(), n, origin, length)
		if originSpan == span {
			d.Notef(v.Span, "it was declared here")
		} else if originSpan.IsValid() {
			d.Notef(originSpan, "that comes from here")
		}
	}
}

// sizeAllArrayed applies a layout qualifier that has just given the stage a number of vertices or primitives.
func (c *checker) sizeAllArrayed(span source.Span) {
	for _, v := range c.unit.Globals {
		c.checkArrayedLength(span, v)
		c.sizeArrayed(v)
	}
}

// sizeViews checks the dimension that counts views in a perviewNV output, which follows any arrayed one.
func (c *checker) sizeViews(span source.Span, q *ir.Qualifiers, t ir.Type, arrayed bool) ir.Type {
	if !q.Has(ir.PerView) || c.dialect.Stage != feature.Mesh || !t.IsValid() {
		return t
	}
	if arrayed {
		if views := c.sizeViews(span, q, t.Elem(), false); views.IsValid() {
			return ir.Array(views, t.Length())
		}
		return ir.Type{}
	}
	switch count := c.limit(feature.MaxMeshViewCountNV); {
	case !t.IsArray():
		c.errorf(span, diag.BadDeclaration, "a 'perviewNV' output needs an array dimension for its views")
	case !isUnsized(t) && t.Len() != count:
		c.errorf(span, diag.BadArrayLength, "the dimension for views must have length gl_MaxMeshViewCountNV, or none")
	default:
		return ir.Array(t.Elem(), ir.FixedLength(count))
	}
	return ir.Type{}
}
