package check

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/spv"
)

// setOutputDefaults handles the qualifiers of "layout(...) out;" that later outputs inherit.
func (c *checker) setOutputDefaults(q *qualifiers) {
	defaults := &c.outputDefaults
	defaults.Stream, defaults.XfbBuffer = cmp.Or(q.Stream, defaults.Stream), cmp.Or(q.XfbBuffer, defaults.XfbBuffer)
	c.declareFeedback(q, defaults.XfbBuffer.Value())
}

// declareFeedback notes the use of any transform feedback qualifier in q, and the stride that it gives to a buffer.
func (c *checker) declareFeedback(q *qualifiers, buffer int) {
	if !q.XfbBuffer.IsSet() && !q.XfbOffset.IsSet() && !q.XfbStride.IsSet() {
		return
	}
	c.setMode(ir.ExecutionMode{Mode: spv.ExecutionModeXfb, Span: q.word(layoutClass).Span()})
	arg := q.layout(builtin.LayoutXfbStride)
	if arg == nil {
		return
	}
	strides := c.unit.XfbStrides
	switch i := slices.IndexFunc(strides, func(s ir.XfbStride) bool { return s.Buffer == buffer }); {
	case i < 0:
		c.unit.XfbStrides = append(strides, ir.XfbStride{Buffer: buffer, Stride: arg.value, Span: arg.span})
	case strides[i].Stride != arg.value:
		c.conflict(arg.span, "stride of transform feedback buffer "+strconv.Itoa(buffer), strides[i].Span)
	}
}

// inheritOutputLayout returns the stream and the transform feedback buffer of an output variable or block.
func (c *checker) inheritOutputLayout(q *qualifiers) (stream, buffer ir.Optional) {
	return cmp.Or(q.Stream, c.outputDefaults.Stream), cmp.Or(q.XfbBuffer, c.outputDefaults.XfbBuffer)
}

// applyOutputLayout settles the stream of an output and its part in transform feedback (GLSL 4.4.2).
func (c *checker) applyOutputLayout(q *qualifiers, v *ir.Variable) {
	v.Stream, v.XfbBuffer = c.inheritOutputLayout(q)
	c.declareFeedback(q, v.XfbBuffer.Value())
	if v.Type.IsBlock() {
		c.captureBlock(q, v)
	} else {
		c.checkCaptured(q, v.Type)
	}
}

// checkMemberOutputLayout checks that a member agrees with its block about the stream and the buffer.
func (c *checker) checkMemberOutputLayout(q, block *qualifiers) {
	stream, buffer := c.inheritOutputLayout(block)
	for _, arg := range q.layouts {
		if arg.id == builtin.LayoutStream && arg.value != stream.Value() ||
			arg.id == builtin.LayoutXfbBuffer && arg.value != buffer.Value() {
			c.errorf(arg.span, diag.LayoutConflict, "a member must have the same '%s' as its block", arg.id)
		}
	}
	c.declareFeedback(q, buffer.Value())
	q.Stream, q.XfbBuffer = ir.Optional{}, ir.Optional{}
}

// checkCaptured checks that a value of type t can be captured at the xfb_offset in q, if there is one.
func (c *checker) checkCaptured(q *qualifiers, t ir.Type) {
	arg := q.layout(builtin.LayoutXfbOffset)
	switch {
	case arg == nil || !t.IsValid():
	case isUnsized(t) && c.dialect.Stage != feature.TessControl:
		c.errorf(arg.span, diag.BadLayout, "an array without a length cannot be captured")
	case arg.value%layout.FeedbackAlign(t) != 0:
		c.errorf(arg.span, diag.BadLayout, "the 'xfb_offset' of %s must be a multiple of %d", t, layout.FeedbackAlign(t))
	}
}

// captureBlock gives an offset to each member of a block that has an xfb_offset of its own.
func (c *checker) captureBlock(q *qualifiers, v *ir.Variable) {
	if !v.XfbOffset.IsSet() {
		return
	}
	block := v.Type.Innermost()
	c.checkCaptured(q, block)
	next, members := int64(v.XfbOffset.Value()), block.Struct().Members
	for i := range members {
		m := &members[i]
		if !m.XfbOffset.IsSet() {
			m.XfbOffset = ir.Some(min(layout.RoundUp(next, int64(layout.FeedbackAlign(m.Type))), math.MaxInt32))
		}
		next = int64(m.XfbOffset.Value()) + int64(c.layouts.FeedbackSize(m.Type))
	}
	v.XfbOffset = ir.Optional{}
}

// finishFeedback puts the outputs that name no buffer in buffer 0, if the unit uses transform feedback at all.
func (c *checker) finishFeedback() {
	if c.unit.Mode(spv.ExecutionModeXfb) == nil {
		return
	}
	for _, v := range c.unit.Globals {
		if v.Storage == ir.Output && !v.XfbBuffer.IsSet() && (!v.Has(ir.Predeclared) || v.Has(ir.Redeclared)) {
			v.XfbBuffer = ir.Some(0)
		}
	}
}
