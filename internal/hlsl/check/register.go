package check

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
)

// slot is where the source asks for a resource to be bound.
type slot struct{ set, binding ir.Optional }

// after returns the slot that follows n resources.
func (s slot) after(n int) slot {
	if s.binding.IsSet() {
		s.binding = ir.Some(s.binding.Value() + n)
	}
	return s
}

// assignSlot gives a resource its slot and its class of register.
func (c *checker) assignSlot(v *ir.Variable, register byte, s slot) {
	if v.Storage != ir.PushConstant && v.Storage != ir.ShaderRecord {
		v.Register, v.Set, v.Binding = register, s.set, s.binding
	}
}

func (o *object) registerClass() byte {
	switch {
	case o.Kind == builtin.Sampler:
		return 's'
	case o.Kind == builtin.ConstantBuffer:
		return 'b'
	case o.Access == builtin.ReadOnly:
		return 't'
	}
	return 'u'
}

// slotOf returns the slot in a declaration. Attributes override registers.
func (c *checker) slotOf(d *declaration) (s slot) {
	for i := range d.bindings.Registers {
		r := &d.bindings.Registers[i]
		if !c.appliesToStage(r.Profile) {
			continue
		}
		switch registerClass(r.Slot) {
		case 'b', 't', 's', 'u':
			s.binding = ir.Some(c.registerNumber(r))
		case 'c', 0:
		default:
			c.warnf(r.Slot.Span(), diag.Ignored, "the register '%s' is of no known class, and is ignored", r.Slot.Text)
		}
		if r.Space.IsValid() {
			s.set = ir.Some(c.numberAfter(r.Space, len("space")))
		}
	}
	for i := range d.attributes {
		switch a := &d.attributes[i]; a.name {
		case "vk::binding":
			s = c.attributeSlot(a)
		case "layout::binding":
			s.binding = c.attributeNumber(a, 0)
		case "layout::set":
			s.set = c.attributeNumber(a, 0)
		}
	}
	return s
}

// appliesToStage reports whether a register counts, given a profile such as ps_5_0 or none.
func (c *checker) appliesToStage(profile syntax.Ident) bool {
	prefixes := []string{
		feature.Vertex: "vs", feature.TessControl: "hs", feature.TessEvaluation: "ds", feature.Geometry: "gs",
		feature.Task: "as", feature.Mesh: "ms", feature.Fragment: "ps", feature.Compute: "cs",
	}
	prefix, _, _ := strings.Cut(profile.Text, "_")
	stage := slices.Index(prefixes, prefix)
	return stage < 0 || feature.Stage(stage) == c.dialect.Stage
}

// attributeSlot returns the binding and the optional set that are the arguments of an attribute.
func (c *checker) attributeSlot(a *attribute) slot {
	s := slot{set: ir.Some(0), binding: c.attributeNumber(a, 0)}
	if len(a.args) > 1 {
		s.set = c.attributeNumber(a, 1)
	}
	return s
}

// registerClass returns the first letter of a register in lower case, or 0 if there is no register.
func registerClass(register syntax.Ident) byte {
	if !register.IsValid() {
		return 0
	}
	return strings.ToLower(register.Text[:1])[0]
}

// maxRegister keeps the offset of a constant register within 32 bits.
const maxRegister = 1<<27 - 1

func (c *checker) registerNumber(r *syntax.Register) int {
	n := c.numberAfter(r.Slot, 1)
	if r.Offset != nil {
		offset, _ := c.constantIn(c.expr(r.Offset), "the offset of a register", 0, maxRegister-n)
		n += offset
	}
	return n
}

// numberAfter returns the number that follows the first letters of a word, which is 0 if nothing does.
func (c *checker) numberAfter(word syntax.Ident, letters int) int {
	n, err := strconv.Atoi(cmp.Or(word.Text[letters:], "0"))
	if err != nil || n > maxRegister {
		c.errorf(word.Span(), diag.BadLayout,
			"'%s' must be followed by a number up to %d", word.Text[:letters], maxRegister)
		return 0
	}
	return n
}
