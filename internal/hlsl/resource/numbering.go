package resource

// DXC's numbering gives every resource a binding, whether it is used or not, so that shaders which share declarations
// agree. Those with [[vk::binding]] or a register come first. The rest take the lowest free bindings of their set, in
// order of declaration; then the counters of RWStructuredBuffers, in order of use; and last the heaps. The parts of a
// struct or of a flattened array have consecutive bindings. Where a unit has such a struct, any other array keeps as many
// free as it has elements.

import (
	"cmp"
	"math"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/host"
	"github.com/glaze/glaze/internal/hlsl/types"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/sorting"
)

// claim is one declaration's need for a run of bindings.
type claim struct {
	register host.Register // its number is negative if the source gives none
	fixed    *host.Binding // what an attribute or an option asks for, which is not shifted
	parts    []claimedPart
	count    int
	elements int          // of an array that is bound as one
	buffer   *ir.Variable // of a counter, which goes in the same set
	onUse    bool         // it is a counter that exists only if the shader counts
}

type claimedPart struct {
	variable *ir.Variable
	offset   int
}

// add gives a variable the next n bindings of the run. The claim may be nil.
func (c *claim) add(v *ir.Variable, n int) {
	if c != nil && v.Register != 0 {
		c.register.Class = cmp.Or(c.register.Class, v.Register)
		c.parts, c.count = append(c.parts, claimedPart{v, c.count}), c.count+n
	}
}

// newClaim returns a claim that asks for nothing in particular, or nil if the IO mapper numbers resources.
func (rs *Set) newClaim() *claim {
	n := rs.low.Host.Numbering
	if n == nil {
		return nil
	}
	return &claim{register: host.Register{Number: -1, Space: n.DefaultSpace}}
}

// claimOf is like newClaim, with what a declaration asks for.
func (rs *Set) claimOf(d *types.Declaration) *claim {
	c := rs.newClaim()
	if c == nil {
		return nil
	}
	if a := d.Attributes.Find("vk::binding"); a != nil {
		c.fixed = &host.Binding{Set: c.register.Space, Binding: rs.low.AttributeNumber(a, 0).Value()}
		if len(a.Args) > 1 {
			c.fixed.Set = rs.low.AttributeNumber(a, 1).Value()
		}
	}
	class, slot := rs.registerSlot(d)
	if class == 's' && d.Attributes.Find("vk::combinedimagesampler") != nil {
		class = 't' // so that it stays with its texture
	}
	c.register = host.Register{Class: class, Number: slot.Binding.Or(-1), Space: slot.Set.Or(c.register.Space)}
	return c
}

// enter puts a claim in line, if it is not nil and has any parts.
func (rs *Set) enter(c *claim) {
	if c != nil && c.parts != nil {
		rs.claims = append(rs.claims, c)
	}
}

// numberer gives out the bindings of one unit.
type numberer struct {
	*Set
	*host.Numbering
	taken map[int]layout.Ranges // by set
}

func (rs *Set) number(numbering *host.Numbering) {
	n := numberer{rs, numbering, make(map[int]layout.Ranges)}
	uses := rs.orderOfUse()
	var waiting, counters, spare []*claim
	for _, c := range rs.claims {
		if rs.hasStructs {
			c.count = max(c.count, c.elements)
		}
		switch {
		case c.onUse && uses[c.parts[0].variable] == 0:
			spare = append(spare, c)
		case n.placeAsAsked(c):
		case c.onUse:
			counters = append(counters, c)
		default:
			waiting = append(waiting, c)
		}
	}
	heaps := rs.heapVariables()
	for i, heap := range heaps {
		if at := n.Heaps[i]; at != nil {
			n.placeHeap(heap, *at)
		}
	}
	sorting.Stable(counters, func(a, b *claim) int { return uses[a.parts[0].variable] - uses[b.parts[0].variable] })
	for _, c := range append(waiting, counters...) {
		n.placeFreely(c)
	}
	for i, heap := range heaps {
		used := slices.ContainsFunc(heap, func(v *ir.Variable) bool { return uses[v] > 0 })
		switch {
		case n.Heaps[i] != nil || !used:
		case n.Registers != nil:
			rs.low.Errorf(heap[0].Span, diag.BadSlot, "the options place each register, so they must place this heap too")
		default:
			n.placeHeap(heap, host.Binding{Set: n.DefaultSpace, Binding: n.taken[n.DefaultSpace].FirstFree(0, 1)})
		}
	}
	for _, c := range spare { // they are in no module, but for one that keeps what is not used
		if n.Registers == nil && !n.placeAsAsked(c) {
			n.placeFreely(c)
		}
	}
}

// placeAsAsked reports whether the source or the options settle where a claim goes.
func (n numberer) placeAsAsked(c *claim) bool {
	r, v := c.register, c.parts[0].variable
	switch at, listed := n.Registers[r]; {
	case listed:
		n.place(c, at)
	case c.fixed != nil && c.buffer != nil:
		// The buffer may still be waiting, but its set is known.
		n.place(c, host.Binding{Set: c.buffer.Set.Or(r.Space), Binding: c.fixed.Binding})
	case n.Registers != nil && r.Number >= 0:
		n.low.Errorf(v.Span, diag.BadSlot, "the options place each register, but not %c%d of space %d, which '%s' has",
			r.Class, r.Number, r.Space, v.InterfaceName())
	case c.fixed != nil:
		n.place(c, *c.fixed)
	case n.Registers != nil:
		n.low.Errorf(v.Span, diag.BadSlot,
			"the options place each register, so '%s' needs a register or a binding of its own", v.InterfaceName())
	case r.Number >= 0:
		n.place(c, host.Binding{Set: r.Space, Binding: r.Number + n.Base(r.Class, r.Space)})
	default:
		return false
	}
	return true
}

func (n numberer) placeFreely(c *claim) {
	set, from := c.register.Space, 0
	if c.buffer != nil {
		set = c.buffer.Set.Value()
	} else if n.ShiftUnbound {
		from = n.Base(c.register.Class, set)
	}
	n.place(c, host.Binding{Set: set, Binding: n.taken[set].FirstFree(from, c.count)})
}

// placeHeap puts all the views of a heap at one binding.
func (n numberer) placeHeap(views []*ir.Variable, at host.Binding) {
	for _, v := range views {
		n.place(&claim{parts: []claimedPart{{variable: v}}, count: 1}, at)
	}
}

func (n numberer) place(c *claim, at host.Binding) {
	if v := c.parts[0].variable; min(at.Set, at.Binding) < 0 || at.Binding > math.MaxInt32-c.count {
		n.low.Errorf(v.Span, diag.BadSlot, "the binding of '%s' is out of range", v.InterfaceName())
		return
	}
	for _, part := range c.parts {
		part.variable.Set, part.variable.Binding = ir.Some(at.Set), ir.Some(at.Binding+part.offset)
	}
	taken := n.taken[at.Set]
	taken.Take(at.Binding, c.count)
	n.taken[at.Set] = taken
}

// orderOfUse numbers from 1 the buffers and the heaps that the entry point reaches, taking functions breadth first.
// It returns nil if no binding depends on that.
func (rs *Set) orderOfUse() map[*ir.Variable]int {
	if rs.heaps == nil && !rs.types.Options.Counters {
		return nil
	}
	uses, queued := make(map[*ir.Variable]int), make(map[*ir.Function]bool)
	queue := rs.low.Unit.Functions
	if entry := rs.low.Unit.Entry; entry != nil {
		queue = []*ir.Function{entry}
	}
	queue = slices.Clip(queue)
	visit := func(e *ir.Expr) bool {
		switch {
		case e.Op == ir.OpCall && !queued[e.Func]:
			queued[e.Func], queue = true, append(queue, e.Func)
		case e.Op == ir.OpVar && (e.Var.Storage == ir.Buffer || e.Var.Storage == ir.Uniform) && uses[e.Var] == 0:
			uses[e.Var] = len(uses) + 1
		}
		return true
	}
	for _, s := range rs.low.Unit.Init {
		s.WalkExprs(visit)
	}
	for i := 0; i < len(queue); i++ {
		if body := queue[i].Body; body != nil {
			body.WalkExprs(visit)
		}
	}
	return uses
}
