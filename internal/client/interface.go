package client

import (
	"cmp"
	"iter"
	"slices"

	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvmod"
)

// part is a variable, or a member of a struct, with its own decorations.
type part struct {
	typ         *inst
	member      int // or spvmod.NoMember
	decorations []spvmod.Decoration
}

// literal returns the operand of a decoration, or 0 if it has none, and whether the part has the decoration.
func (p part) literal(kind spv.Decoration) (uint32, bool) {
	for _, d := range p.decorations {
		if d.Kind == kind && d.Member == p.member {
			if len(d.Args) == 0 {
				return 0, true
			}
			return d.Args[0].Word, true
		}
	}
	return 0, false
}

func (p part) has(kind spv.Decoration) bool {
	_, ok := p.literal(kind)
	return ok
}

func wholeOf(v *inst) part { return part{v.Type.Pointee(), spvmod.NoMember, v.Decorations()} }

// membersOf yields the members of a struct type.
func membersOf(structure *inst) iter.Seq[part] {
	return func(yield func(part) bool) {
		byMember := func(a, b spvmod.Decoration) int { return cmp.Compare(a.Member, b.Member) }
		rest := structure.Decorations()
		if !slices.IsSortedFunc(rest, byMember) {
			rest = slices.Clone(rest)
			sorting.Stable(rest, byMember)
		}
		for i, member := range structure.Args {
			n := 0
			for n < len(rest) && rest[n].Member <= i {
				n++
			}
			if !yield(part{member.ID, i, rest[:n]}) {
				return
			}
			rest = rest[n:]
		}
	}
}

// partsOf yields the members of a variable that is a block or an array of them, and else the variable.
func partsOf(v *inst) iter.Seq[part] {
	return func(yield func(part) bool) {
		if block := v.Type.Pointee().Innermost(); isBlock(block) {
			membersOf(block)(yield)
		} else {
			yield(wholeOf(v))
		}
	}
}

func isBuiltIn(v *inst) bool {
	for part := range partsOf(v) {
		if part.has(spv.DecorationBuiltIn) {
			return true
		}
	}
	return v.Has(spv.DecorationBuiltIn)
}

// singleRule returns the rule by which an entry point has only one variable of a storage class, if there is one.
func (c *checker) singleRule(class spv.StorageClass) (rule vuid, single bool) {
	switch class {
	case spv.StorageClassPushConstant:
		return standalone + "OpVariable-06673", !c.Has(spv.CapabilityPushConstantBanksNV)
	case spv.StorageClassIncomingRayPayloadKHR:
		return standalone + "IncomingRayPayloadKHR-04700", true
	case spv.StorageClassHitAttributeKHR:
		return standalone + "HitAttributeKHR-04702", true
	case spv.StorageClassIncomingCallableDataKHR:
		return standalone + "IncomingCallableDataKHR-04706", true
	case spv.StorageClassTaskPayloadWorkgroupEXT:
		return ofSPIRV, true
	}
	return "", false
}

// checkInterface checks the variables that the entry point lists.
func (c *checker) checkInterface(variables []*inst) {
	var (
		singles  []spv.StorageClass
		builtIns = make([]builtInUse, 0, 8)
		slots    = make([]slot, 0, 16)
	)
	for _, v := range variables {
		class := v.StorageClass()
		if rule, single := c.singleRule(class); single {
			if slices.Contains(singles, class) {
				c.report(v, rule, "%s is a second variable in %s storage, of which a shader can use one", nameOf(v), class)
			} else {
				singles = append(singles, class)
			}
		}
		if v.Op != spv.OpVariable || class != spv.StorageClassInput && class != spv.StorageClassOutput {
			continue
		}
		c.checkLimit(v, storageLimit(class))
		if isBuiltIn(v) {
			builtIns = c.checkBuiltIns(v, builtIns)
		} else if c.Vulkan {
			slots = c.appendSlots(slots, v)
		}
	}
	c.checkSlots(slots)
}

// slot is the first location of an input or output, and the first component there. The linker has compared the whole
// extents of those that the source places, so this is for the locations that come from elsewhere: from a resolver, from
// inline SPIR-V, and from gl_FragColor.
type slot struct {
	class                      spv.StorageClass
	index, location, component uint32
	variable                   *inst
}

func (c *checker) appendSlots(slots []slot, v *inst) []slot {
	add := func(p part) bool {
		s := slot{class: v.StorageClass(), variable: v}
		s.index, _ = p.literal(spv.DecorationIndex)
		s.component, _ = p.literal(spv.DecorationComponent)
		location, placed := p.literal(spv.DecorationLocation)
		if placed {
			s.location = location
			slots = append(slots, s)
		}
		return placed || p.has(spv.DecorationPerTaskNV) || p.has(spv.DecorationPassthroughNV)
	}
	if add(wholeOf(v)) {
		return slots
	}
	for part := range partsOf(v) {
		if !add(part) {
			c.report(v, standalone+"Location-04916", "%s needs a location; --auto-map-locations would supply it", nameOf(v))
		}
	}
	return slots
}

func (c *checker) checkSlots(slots []slot) {
	order := func(a, b slot) int {
		return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.index, b.index), cmp.Compare(a.location, b.location),
			cmp.Compare(a.component, b.component))
	}
	sorting.Stable(slots, order)
	for i := 1; i < len(slots); i++ {
		earlier, s, rule := slots[i-1], slots[i], standalone+"OpEntryPoint-08721"
		if s.class == spv.StorageClassOutput {
			rule = standalone + "OpEntryPoint-08722"
		}
		if order(earlier, s) == 0 {
			c.report(s.variable, rule, "%s and %s are both at location %d", nameOf(s.variable), nameOf(earlier.variable), s.location)
		}
	}
}
