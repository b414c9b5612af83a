package client

// The rules of "Offset and Stride Assignment". The members of a block can never overlap. Without the scalarBlockLayout
// feature they must also have the alignments of the relaxed block layout, which HLSL's packing can miss, since it
// places the members of a struct without knowing where the struct will be.

import (
	"cmp"
	"fmt"

	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvmod"
)

// register is the 16 bytes that a vector may not straddle.
const register = 16

// extent is what the rules ask about a type.
type extent struct {
	size, align int64
	// starts has bit n set if, at n bytes into a register, the type would need scalar layout.
	starts uint16
	// padded is the same under the extended alignment of uniform buffers.
	padded uint16
}

const everyStart uint16 = 1<<register - 1

// notMultiples returns the starts that are not multiples of align, which is a power of two.
func notMultiples(align int64) uint16 {
	multiples := uint16(1)
	for step := max(align, 1); step < register; step *= 2 {
		multiples |= multiples << step
	}
	return ^multiples
}

func roundUp(n, align int64) int64 { return (n + align - 1) / max(align, 1) * align }

// at returns the bad starts of something that has a part with the given ones at some offset.
func at(starts uint16, offset int64) uint16 {
	n := offset % register
	return starts>>n | starts<<(register-n)
}

// checkLayout checks the block of a variable.
func (c *checker) checkLayout(v, block *inst, uniform bool) {
	if !c.Vulkan {
		return
	}
	e := c.structExtent(block)
	feature := "scalarBlockLayout"
	switch {
	case c.ScalarLayout:
		return
	case e.starts&1 != 0:
	case uniform && e.padded&1 != 0:
		feature = "uniformBufferStandardLayout"
	default:
		return
	}
	c.add(NeedsFeature, v, ofSPIRV, fmt.Sprintf("the layout of %s needs Vulkan's %s feature: a member is not aligned, "+
		"lies in the padding of another, or straddles 16 bytes", nameOf(v), feature))
}

// placed is a member at its offset.
type placed struct {
	part
	extent
	offset int64
}

func (c *checker) structExtent(structure *inst) extent {
	if known, ok := c.extents[structure]; ok {
		return known
	}
	members := make([]placed, 0, 16)
	for member := range membersOf(structure) {
		offset, _ := member.literal(spv.DecorationOffset)
		members = append(members, placed{member, c.extentOf(member.typ, member), int64(offset)})
	}
	sorting.Stable(members, func(a, b placed) int { return cmp.Compare(a.offset, b.offset) })
	whole := extent{align: 1}
	for i, m := range members {
		if m.offset < whole.size && m.has(spv.DecorationOffset) {
			c.report(structure, standalone+"None-10684", "in %s, '%s' at offset %d overlaps '%s', which ends at %d",
				nameOf(structure), structure.MemberName(m.member), m.offset, structure.MemberName(members[i-1].member), whole.size)
		}
		if i > 0 && members[i-1].typ.Op != spv.OpTypeVector && members[i-1].typ.Element(0) != nil {
			// What follows an array, a matrix or a struct must leave its padding alone.
			if m.offset < roundUp(whole.size, members[i-1].align) {
				whole.starts = everyStart
			}
			if m.offset < roundUp(whole.size, register) {
				whole.padded = everyStart
			}
		}
		whole.size, whole.align = m.offset+m.size, max(whole.align, m.align)
		whole.starts |= at(m.starts, m.offset)
		whole.padded |= at(m.padded, m.offset)
	}
	whole.starts |= notMultiples(whole.align)
	whole.padded |= notMultiples(register)
	if c.extents == nil {
		c.extents = make(map[*inst]extent)
	}
	c.extents[structure] = whole
	return whole
}

// extentOf returns the extent of a type that is, or is within the arrays of, a member.
func (c *checker) extentOf(typ *inst, member part) extent {
	switch typ.Op {
	case spv.OpTypeStruct:
		return c.structExtent(typ)
	case spv.OpTypeVector:
		return vectorExtent(int64(typ.Scalar().Width()/8), int64(typ.Length()))
	case spv.OpTypeMatrix:
		stride, _ := member.literal(spv.DecorationMatrixStride)
		vectors, components := int64(typ.Length()), int64(typ.Arg(0).Length())
		if member.has(spv.DecorationRowMajor) {
			vectors, components = components, vectors
		}
		e := repeat(vectorExtent(int64(typ.Scalar().Width()/8), components), int64(stride), vectors)
		if !member.has(spv.DecorationRowMajor) {
			e.size = vectors * int64(stride) // the whole of the last column counts
		}
		return e
	case spv.OpTypeArray, spv.OpTypeRuntimeArray:
		stride, _ := part{typ, spvmod.NoMember, typ.Decorations()}.literal(spv.DecorationArrayStride)
		return repeat(c.extentOf(typ.Arg(0), member), int64(stride), int64(typ.Length()))
	case spv.OpTypePointer:
		return vectorExtent(8, 1)
	}
	return vectorExtent(int64(typ.Width()/8), 1)
}

func vectorExtent(bytes, components int64) extent {
	e := extent{size: bytes * components, align: bytes * min(components+components%2, 4), starts: notMultiples(bytes)}
	if components == 1 {
		e.align = bytes
	}
	e.starts |= everyStart << max(register+1-e.size, 1) // where it would straddle
	return e
}

// repeat returns the extent of an array. A length of 0 is one that the host chooses.
func repeat(element extent, stride, length int64) extent {
	e := extent{align: element.align, starts: notMultiples(element.align), padded: notMultiples(register)}
	if length > 0 {
		e.size = (length-1)*stride + element.size
	}
	for i := int64(0); i < register && (i < length || length == 0); i++ {
		e.starts |= at(element.starts, i*stride)
		e.padded |= at(element.padded, i*stride)
	}
	if stride%max(element.align, 1) != 0 {
		e.starts = everyStart
	}
	if stride%register != 0 {
		e.padded = everyStart
	}
	return e
}
