package check

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// layoutArg is one argument of a layout qualifier, with a value that is not negative.
type layoutArg struct {
	id    builtin.Layout
	value int
	span  source.Span
}

// readLayouts checks the names and values of all the layout qualifiers in q.
func (c *checker) readLayouts(q *qualifiers) {
	if q.classes&layoutClass == 0 {
		return
	}
	count := 0
	for i := range q.written {
		count += len(q.written[i].Args)
	}
	q.layouts = c.layoutArgs.Make(min(count, builtin.LayoutCount))[:0]
	for i := range q.written {
		word := &q.written[i]
		if word.Keyword != builtin.KeywordLayout {
			continue
		}
		for j := range word.Args {
			arg, ok := c.readLayout(q, &word.Args[j])
			if !ok {
				q.damaged = true
				continue
			}
			// The last occurrence of a name overrides the others (GLSL 4.4), but at first only one input primitive was allowed.
			if q.hasLayout(arg.id) && settingOf(arg.id, q.storage) == inputPrimitive && c.dialect.Stage == feature.Geometry {
				c.requireFor(arg.span, feature.QualifierOrder, "repeating the input primitive")
			}
			q.dropLayout(arg.id)
			q.layouts = append(q.layouts, arg)
		}
	}
}

// readLayout checks one argument. If an earlier one has failed, this one is not reported as being unavailable, since a
// single missing extension is the likely cause of both.
func (c *checker) readLayout(q *qualifiers, arg *syntax.Arg) (layoutArg, bool) {
	name := arg.Name
	id, known := builtin.LookupLayout(name.Text)
	switch {
	case !name.IsValid(), known && q.damaged && !c.allows(name.Span(), id.Gate()):
	case !known || c.dialect.ES() && id.String() != name.Text && !c.generatesSPIRV():
		c.errorf(name.Span(), diag.BadLayout, "unknown layout qualifier '%s'", name.Text).
			Suggest(name.Text, c.layoutNames(name.Span()))
	case !c.requireFor(name.Span(), id.Gate(), id.String()):
	case arg.Value == nil && id.Value() == builtin.RequiredValue:
		c.errorf(name.Span(), diag.BadLayout, "'%s' needs a value, as in %[1]s = 1", id)
	case arg.Value == nil:
		return layoutArg{id: id, span: arg.Span()}, true
	case id.Value() == builtin.NoValue:
		c.errorf(arg.Span(), diag.BadLayout, "'%s' does not take a value", id)
	case id == builtin.LayoutHeapOffset:
		q.heapOffset = c.heapOffset(arg.Value)
		return layoutArg{id: id, span: arg.Span()}, q.heapOffset != nil
	default:
		value, ok := c.layoutValue(id, arg.Value)
		return layoutArg{id, value, arg.Span()}, ok
	}
	return layoutArg{}, false
}

func (c *checker) layoutNames(span source.Span) iter.Seq[string] {
	return func(yield func(string) bool) {
		for id := range builtin.Layout(builtin.LayoutCount) {
			if c.allows(span, id.Gate()) && !yield(id.String()) {
				return
			}
		}
	}
}

func (c *checker) layoutValue(id builtin.Layout, e syntax.Expr) (int, bool) {
	x, span := c.expr(e), e.Span()
	_, literal := e.(*syntax.NumberLit)
	switch {
	case !x.IsValid():
	case !x.Type.IsIntegerScalar():
		c.errorf(span, diag.BadLayout, "the value of '%s' must be an integer, not %s", id, x.Type)
	case x.Mode == ir.Specialization:
		c.errorf(span, diag.NotConstant, "the value of '%s' cannot be a specialization constant", id)
	case !x.IsConstant():
		c.errorf(span, diag.NotConstant, "the value of '%s' must be a constant", id)
	case x.Int() < 0 && x.Type.Scalar.IsSigned() && id != builtin.LayoutSecondaryViewOffset:
		c.errorf(span, diag.BadLayout, "the value of '%s' cannot be negative", id)
	case !literal && !c.require(span, feature.LayoutExpressions):
	case x.Int() > c.layoutLimit(id) || x.Int() < math.MinInt32:
		c.errorf(span, diag.BadLayout, "the value of '%s' is too large: the limit is %d", id, c.layoutLimit(id))
	default:
		return int(x.Int()), true
	}
	return 0, false
}

// layoutLimit returns the greatest value that a layout qualifier can have on any declaration.
func (c *checker) layoutLimit(id builtin.Layout) int64 {
	switch id {
	case builtin.LayoutComponent:
		return 3
	case builtin.LayoutIndex:
		const maxSubroutines = 256
		return maxSubroutines - 1
	case builtin.LayoutLocation:
		return 4094
	case builtin.LayoutXfbBuffer:
		return int64(c.limit(feature.MaxTransformFeedbackBuffers)) - 1
	case builtin.LayoutXfbStride:
		return 4 * int64(c.limit(feature.MaxTransformFeedbackInterleavedComponents))
	case builtin.LayoutSet:
		if !c.options.LargeBindings {
			return 62
		}
	case builtin.LayoutBinding:
		if !c.options.LargeBindings {
			return 65534
		}
	}
	return math.MaxInt32
}

// layout returns the given argument of the layout qualifiers, or nil.
func (q *qualifiers) layout(id builtin.Layout) *layoutArg {
	for i := range q.layouts {
		if q.layouts[i].id == id {
			return &q.layouts[i]
		}
	}
	return nil
}

func (q *qualifiers) hasLayout(id builtin.Layout) bool { return q.layout(id) != nil }

func (q *qualifiers) dropLayout(id builtin.Layout) {
	q.layouts = slices.DeleteFunc(q.layouts, func(arg layoutArg) bool { return arg.id == id })
}

// applyLayouts reports the first layout qualifier that may not stand at a site, and gives effect to those that may,
// as far as that does not depend on a type.
func (c *checker) applyLayouts(q *qualifiers, at site) {
	kept, reported := q.layouts[:0], false
	for _, arg := range q.layouts {
		if c.isPlaced(arg.id, q.storage, at) {
			kept = append(kept, arg)
			continue
		}
		if !reported {
			c.errorf(arg.span, diag.BadLayout, "'%s' can only be used %s", arg.id, describePlace(arg.id))
		}
		q.damaged, reported = true, true
	}
	q.layouts = kept
	for _, arg := range kept {
		c.applyLayout(q, arg)
	}
}

func (c *checker) applyLayout(q *qualifiers, arg layoutArg) {
	if field := q.numberField(arg.id); field != nil {
		if c.checkLayoutNumber(arg) {
			*field = ir.Some(arg.value)
		}
		return
	}
	switch rule := &layoutRules[arg.id]; {
	case rule.format != spv.ImageFormatUnknown:
		q.format = rule.format
	case rule.packing != ir.NoPacking:
		// GL_EXT_vulkan_glsl_relaxed ignores the packings that SPIR-V cannot express.
		if !c.generatesSPIRV() || rule.packing != ir.SharedPacking && rule.packing != ir.Packed {
			q.packing = rule.packing
		}
	case rule.decoration != 0 && arg.id.Value() == builtin.NoValue:
		q.Decorate(rule.decoration)
	case rule.decoration != 0:
		q.Decorate(rule.decoration, c.b.Literal(arg.span, uint32(arg.value)))
	case arg.id == builtin.LayoutRowMajor:
		q.Flags = q.Flags&^majorness | ir.RowMajor
	case arg.id == builtin.LayoutColumnMajor:
		q.Flags = q.Flags&^majorness | ir.ColumnMajor
	}
}

const majorness = ir.RowMajor | ir.ColumnMajor

// numberField returns where the IR keeps the value of a layout qualifier, or nil if it does not.
func (q *qualifiers) numberField(id builtin.Layout) *ir.Optional {
	switch id {
	case builtin.LayoutLocation:
		return &q.Location
	case builtin.LayoutComponent:
		return &q.Component
	case builtin.LayoutIndex:
		return &q.Index
	case builtin.LayoutSet:
		return &q.Set
	case builtin.LayoutBinding:
		return &q.Binding
	case builtin.LayoutOffset:
		return &q.Offset
	case builtin.LayoutAlign:
		return &q.Align
	case builtin.LayoutXfbBuffer:
		return &q.XfbBuffer
	case builtin.LayoutXfbStride:
		return &q.XfbStride
	case builtin.LayoutXfbOffset:
		return &q.XfbOffset
	case builtin.LayoutStream:
		return &q.Stream
	case builtin.LayoutInputAttachmentIndex:
		return &q.InputAttachment
	case builtin.LayoutConstantId:
		return &q.SpecID
	}
	return nil
}

func (c *checker) checkLayoutNumber(arg layoutArg) bool {
	switch {
	case arg.id == builtin.LayoutAlign:
		return c.requirePowerOfTwo(arg)
	case arg.id == builtin.LayoutSet && arg.value != 0 && !c.forVulkan():
		c.errorf(arg.span, diag.Unavailable, "a set other than 0: requires a Vulkan target")
		return false
	}
	return true
}

func (c *checker) requirePowerOfTwo(arg layoutArg) bool {
	if bits.OnesCount(uint(arg.value)) != 1 {
		c.errorf(arg.span, diag.BadLayout, "the value of '%s' must be a power of 2, not %d", arg.id, arg.value)
		return false
	}
	return true
}

// rejectLayout reports a layout qualifier, if q has it, as suiting only some other declaration, and takes it out.
func (c *checker) rejectLayout(q *qualifiers, id builtin.Layout, place string) {
	arg := q.layout(id)
	if arg == nil {
		return
	}
	c.errorf(arg.span, diag.BadLayout, "'%s' can only be used %s", id, place)
	if field := q.numberField(id); field != nil {
		*field = ir.Optional{}
	}
	q.dropLayout(id)
	q.damaged = true
}

// requireLayoutFeature checks that a layout qualifier, if q has it, is available on this kind of declaration.
func (c *checker) requireLayoutFeature(q *qualifiers, id builtin.Layout, gate feature.Gate) bool {
	arg := q.layout(id)
	return arg == nil || c.require(arg.span, gate)
}

// missingLayout reports that a declaration needs a layout qualifier, unless an error may have cost it that one.
func (c *checker) missingLayout(q *qualifiers, v *ir.Variable, id builtin.Layout, reason string) {
	if !q.damaged {
		c.errorf(v.Span, diag.MissingLayout, "'%s' needs layout(%s = ...)%s", v.DisplayName(), id, reason)
	}
}
