package check

import (
	"cmp"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
)

// offsetCheck reports the members of buffers that are where Vulkan does not allow them, or needs a feature for them.
type offsetCheck struct {
	*checker
	seen map[laidOut]bool
}

type laidOut struct {
	record *ir.Struct
	rules  layout.Rules
}

// checkOffsets checks the buffers that are used. The others are left out of the module.
func (c *checker) checkOffsets() {
	if c.diags.HasErrors() {
		return
	}
	check := offsetCheck{checker: c}
	for _, v := range c.unit.Globals {
		if v.Type.IsBlock() && v.Use.Mentioned() {
			block := v.Type.Innermost().Struct()
			check.members(block, layout.BlockRules(block), v.Name == "")
		}
	}
}

// members checks a struct. tracksUse says that its members are globals, which know whether they are read.
func (c *offsetCheck) members(s *ir.Struct, rules layout.Rules, tracksUse bool) {
	places := c.layouts.Members(s, rules)
	var few [16]int
	order := few[:0]
	for i := range places {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(places[i].Offset, places[j].Offset) })
	for k, i := range order {
		member := &s.Members[i]
		if c.alignment(member, places[i]); k > 0 {
			c.neighbours(&s.Members[order[k-1]], member, places[order[k-1]], places[i], tracksUse)
		}
		if !s.Block && member.Type.Contains(ir.HasUnsizedArray) {
			c.warnf(member.Span, diag.BadArrayLength,
				"Vulkan does not allow an array without a length in an element of a buffer")
		}
		switch inner := member.Type.Innermost(); {
		case inner.IsStruct():
			c.nested(inner.Struct(), places[i].Rules)
		case inner.Kind == ir.KindPointer:
			c.nested(inner.Elem().Struct(), layout.BlockRules(inner.Elem().Struct()))
		}
	}
}

func (c *offsetCheck) nested(s *ir.Struct, rules layout.Rules) {
	if key := (laidOut{s, rules}); !c.seen[key] {
		if c.seen == nil {
			c.seen = make(map[laidOut]bool)
		}
		c.seen[key] = true
		c.members(s, rules, false)
	}
}

// needsScalarLayout ends a warning about an offset that not all devices allow.
const needsScalarLayout = ", which Vulkan allows only with the feature scalarBlockLayout"

func (c *offsetCheck) alignment(member *ir.Member, place layout.Member) {
	if !member.Offset.IsSet() {
		return
	}
	if least := int64(layout.FeedbackAlign(member.Type)); place.Offset%least != 0 {
		c.errorf(member.Span, diag.BadLayout,
			"the offset of '%s' must be a multiple of %d, not %d", member.Name, least, place.Offset)
	} else if place.Rules.Packing != ir.ScalarPacking && !place.IsAligned(member.Type) {
		c.warnf(member.Span, diag.BadLayout, "'%s' is at offset %d"+needsScalarLayout, member.Name, place.Offset)
	}
}

// neighbours checks a member against the one before it in memory.
func (c *offsetCheck) neighbours(first, second *ir.Member, before, place layout.Member, tracksUse bool) {
	inner := first.Type.Innermost()
	switch {
	case place.Offset < before.End():
		severity := diag.Error
		if tracksUse && !first.Use.Read && !second.Use.Read {
			severity = diag.Warning // glslang allows it, and nothing can go wrong
		}
		c.report(severity, second.Span, diag.Overlap, "'%s' at offset %d overlaps '%s', which Vulkan does not allow",
			second.Name, place.Offset, first.Name)
	case first.Type.Kind <= ir.KindVector || place.Rules.Packing != ir.RelaxedStd140:
	case place.Offset < layout.RoundUp(before.End(), registerBytes):
		c.warnf(second.Span, diag.BadLayout,
			"'%s' is packed into the last register of '%s'"+needsScalarLayout, second.Name, first.Name)
	case inner.IsMatrix() && !before.Rules.RowMajor && !second.Offset.IsSet() && second.Type.Kind <= ir.KindVector &&
		int64(inner.Elem().Components()*inner.Scalar.Bytes())+place.Size <= registerBytes:
		c.warnf(second.Span, diag.BadLayout,
			"'%s' is at offset %d: Vulkan cannot pack it into the last row of '%s', as Direct3D does",
			second.Name, place.Offset, first.Name)
	}
}
