package link

import (
	"cmp"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/sorting"
)

// Each variable or member that has a location or an offset claims a range in some space of numbers. Claims in the same
// space that meet are reported at the later declaration.

// A space is a range of numbers that variables are placed in.
type space struct {
	kind    spaceKind
	storage ir.Storage
	number  int // the index of a fragment output, the binding of a counter or a transform feedback buffer
}

type spaceKind uint8

const (
	locationSpace spaceKind = iota
	counterSpace
	feedbackSpace
)

// A claim is the part of a space that one variable or member takes.
type claim struct {
	item
	space      space
	start, end int
	// components has a bit for each component that is taken, in the first of every two locations and in the second.
	components [2]uint8
	order      int
}

const allComponents = 0b1111

// claims collects claims in order of declaration.
type claims struct {
	list    []claim
	layouts layout.Cache
}

func (c *claims) add(x item, in space, start, size int) *claim {
	c.list = append(c.list, claim{x, in, start, start + size, [2]uint8{allComponents, allComponents}, len(c.list)})
	return &c.list[len(c.list)-1]
}

// checkOverlaps applies GLSL 4.60, sections 4.4.1, 4.4.2, 4.4.3 and 4.4.6.
func (l *linker) checkOverlaps(symbols []*symbol, d feature.Dialect) {
	c := claims{list: l.claims[:0]}
	for _, s := range symbols {
		switch {
		case s.Storage == ir.Input && d.Stage == feature.Vertex && !d.ES() && d.Target.Client != feature.Vulkan:
			// Desktop OpenGL lets vertex inputs share a location.
		case s.Storage == ir.Input || s.Storage == ir.Output:
			c.addLocations(s)
			c.addFeedback(s)
		case s.Type.Innermost().Kind() == ir.KindAtomicCounter && s.Offset.IsSet():
			in := space{kind: counterSpace, number: s.Binding.Value()}
			c.add(s.item(), in, s.Offset.Value(), layout.CounterSize*max(s.Type.Components(), 1))
		case s.Location.IsSet() && (s.Storage == ir.Uniform || s.Storage == ir.TileImage):
			c.add(s.item(), space{storage: s.Storage}, s.Location.Value(), c.layouts.UniformLocations(s.Type))
		case s.Location.IsSet() && s.Storage != ir.Custom:
			c.add(s.item(), space{storage: outgoing(s.Storage)}, s.Location.Value(), 1)
		}
	}
	l.sweep(c.list)
	l.claims = c.list
}

// addLocations claims the locations of a stage input or output.
func (c *claims) addLocations(s *symbol) {
	in := space{storage: s.Storage, number: s.Index.Value()}
	t := layout.InterfaceType(s.Type, &s.Qualifiers)
	if !t.IsStruct() || !t.IsBlock() {
		if s.Location.IsSet() {
			c.addLeaf(s.item(), t, in, s.Location.Value())
		}
		return
	}
	next := s.Location
	for member := range s.leaves {
		if next = cmp.Or(member.Location, next); next.IsSet() && !member.Has(ir.Predeclared) {
			next = ir.Some(c.addLeaf(member, layout.InterfaceType(*member.typ, member.Qualifiers), in, next.Value()))
		}
	}
}

// addLeaf claims the locations from start on for a value of type t, and returns the location after them.
func (c *claims) addLeaf(x item, t ir.Type, in space, start int) int {
	added := c.add(x, in, start, c.layouts.Locations(t, false))
	if t.Innermost().IsBasic() {
		taken := (uint(1)<<layout.Components(t) - 1) << min(x.Component.Value(), 3)
		added.components = [2]uint8{uint8(taken & allComponents), uint8(taken & allComponents)}
		if layout.Components(t) > 4 {
			added.components[1] = uint8(taken >> 4 & allComponents)
		}
	}
	return added.end
}

// addFeedback claims the bytes of a transform feedback buffer that an output is captured in. Each element of an array
// of blocks goes to a buffer of its own (GLSL 4.60, section 4.4.2.1).
func (c *claims) addFeedback(s *symbol) {
	for leaf := range s.leaves {
		if !leaf.XfbOffset.IsSet() {
			continue
		}
		for element := range s.feedbackElements() {
			in := space{kind: feedbackSpace, number: cmp.Or(leaf.XfbBuffer, s.XfbBuffer).Value() + element}
			c.add(leaf, in, leaf.XfbOffset.Value(), c.layouts.FeedbackSize(*leaf.typ))
		}
	}
}

// feedbackElements returns how many buffers an output is captured in, up to a number that no device has.
func (s *symbol) feedbackElements() int {
	const beyondAnyLimit = 64
	count := 1
	for t := layout.InterfaceType(s.Type, &s.Qualifiers); t.IsArray() && t.IsBlock(); t = t.Elem() {
		count = min(count*min(max(t.Len(), 1), beyondAnyLimit), beyondAnyLimit)
	}
	return count
}

// sweep goes through the claims in order of position, and compares each with those that reach as far as its start.
// Of two that collide it drops the later one, so there are never more of those than a location has components.
func (l *linker) sweep(list []claim) {
	if areApart(list) {
		return
	}
	sorting.Stable(list, func(a, b claim) int {
		return cmp.Or(cmp.Compare(a.space.kind, b.space.kind), cmp.Compare(a.space.storage, b.space.storage),
			cmp.Compare(a.space.number, b.space.number), cmp.Compare(a.start, b.start), cmp.Compare(a.order, b.order))
	})
	var open []*claim
	for i := range list {
		next, dropped := &list[i], false
		open = slices.DeleteFunc(open, func(other *claim) bool {
			switch {
			case other.space != next.space || other.end <= next.start:
				return true
			case dropped:
			case other.order > next.order:
				return l.collide(other, next)
			default:
				dropped = l.collide(next, other)
			}
			return false
		})
		if !dropped {
			open = append(open, next)
		}
	}
}

// areApart reports whether there are few claims and no two meet, which is quicker to see than to sort them.
func areApart(list []claim) bool {
	const few = 24
	for i := 0; i < len(list) && len(list) <= few; i++ {
		for k := range list[:i] {
			if a, b := &list[i], &list[k]; a.space == b.space && (a.start == b.start || a.start < b.end && b.start < a.end) {
				return false
			}
		}
	}
	return len(list) <= few
}

func (c *claim) componentsAt(location int) uint8 { return c.components[(location-c.start)%2] }

// meets reports whether the ranges of two claims intersect.
func (c *claim) meets(other claim) bool { return c.start < other.end && other.start < c.end }

// sharedComponent returns the first place at which two claims take the same component, if there is one.
func (c *claim) sharedComponent(other *claim) (at int, shared bool) {
	start := max(c.start, other.start)
	for at := start; at < min(c.end, other.end, start+len(c.components)); at++ {
		if c.componentsAt(at)&other.componentsAt(at) != 0 {
			return at, true
		}
	}
	return start, false
}

// collide reports whether two claims whose ranges intersect are in error, and if so says why at the later one.
func (l *linker) collide(later, earlier *claim) bool {
	at, shared := later.sharedComponent(earlier)
	const sampling = ir.Flat | ir.NoPerspective | ir.Centroid | ir.Sample | ir.Patch
	var format string
	switch a, b := later.typ.Innermost().Scalar(), earlier.typ.Innermost().Scalar(); {
	case later.space.kind == counterSpace:
		format = "atomic counter '%s' overlaps '%s' at offset %d"
	case later.space.kind == feedbackSpace:
		format = "'%s' overlaps '%s' at transform feedback offset %d"
	case shared:
		format = "'%s' overlaps '%s' at location %d"
	case a.IsFloat() != b.IsFloat() || a.Bits() != b.Bits():
		format = "'%s' and '%s' share location %d, so their components must be of the same kind and width"
	case later.Flags&sampling != earlier.Flags&sampling:
		format = "'%s' and '%s' share location %d, so they must be interpolated in the same way"
	default:
		return false
	}
	l.conflict(later.at, earlier.at, diag.Overlap, format, later.name, earlier.name, at)
	return true
}

// outgoing returns the storage whose locations incoming ray data shares, and any other storage as it is.
func outgoing(storage ir.Storage) ir.Storage {
	switch storage {
	case ir.IncomingRayPayload:
		return ir.RayPayload
	case ir.IncomingCallableData:
		return ir.CallableData
	}
	return storage
}
