package spvmod

import (
	"github.com/glaze/glaze/internal/spv"
)

// internTable is a hash set of instructions, with open addressing. A Go map would need a key to be built for every
// look-up, and code generation looks up a type or a constant for nearly every instruction.
type internTable struct {
	slots []internSlot
	used  int
}

type internSlot struct {
	inst   *Inst
	hash   uint32
	stride uint32 // arrays that differ only in their ArrayStride are different types
}

// common has the interned instructions that are asked for most, once they have been.
type common struct {
	standardSet *Inst
	integers    [2]*Inst     // of 32 bits, unsigned and signed
	small       [2][16]*Inst // constants of those
}

// Hash returns a hash of an instruction's parts, for finding equal instructions within one module.
func Hash(op spv.Op, typ *Inst, args []Operand) uint32 {
	const multiplier = 0x9e3779b97f4a7c15
	hash := uint64(op)
	if typ != nil {
		hash |= uint64(typ.index) << 16
	}
	for _, arg := range args {
		word := arg.Word
		if arg.ID != nil {
			word = arg.ID.index
		}
		hash = hash*multiplier + uint64(word)
	}
	return uint32((hash ^ hash>>29) * multiplier >> 32)
}

// find returns the slot of an equal instruction, or else an empty one that the caller must fill.
func (t *internTable) find(op spv.Op, typ *Inst, args []Operand, stride uint32) *internSlot {
	if 2*t.used >= len(t.slots) {
		t.grow()
	}
	hash, mask := Hash(op, typ, args)+stride, uint32(len(t.slots)-1)
	for i := hash & mask; ; i = (i + 1) & mask {
		slot := &t.slots[i]
		in := slot.inst
		if in == nil {
			slot.hash, slot.stride = hash, stride
			t.used++
			return slot
		}
		if slot.hash == hash && slot.stride == stride && in.Op == op && in.Type == typ && sameOperands(in.Args, args) {
			return slot
		}
	}
}

func sameOperands(a, b []Operand) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if a[i].ID != b[i].ID || a[i].Word != b[i].Word {
			return false
		}
	}
	return true
}

func (t *internTable) Reset() {
	if len(t.slots) > 32*max(t.used, firstSlots) {
		t.slots = nil // a large module has been and gone
	}
	clear(t.slots)
	t.used = 0
}

const firstSlots = 128

func (t *internTable) grow() {
	old := t.slots
	t.slots = make([]internSlot, max(firstSlots, 4*len(old)))
	mask := uint32(len(t.slots) - 1)
	for _, slot := range old {
		if slot.inst == nil {
			continue
		}
		i := slot.hash & mask
		for t.slots[i].inst != nil {
			i = (i + 1) & mask
		}
		t.slots[i] = slot
	}
}

// adopt enters in, unless an equal instruction is there already, and returns the one that is there afterwards.
func (t *internTable) adopt(in *Inst, stride uint32) *Inst {
	slot := t.find(in.Op, in.Type, in.Args, stride)
	if slot.inst == nil {
		slot.inst = in
	}
	return slot.inst
}

// Intern returns the module's one instruction outside functions with the given parts: a type (whose typ is nil), a
// constant, a specialisation constant operation or a piece of debug information. It is shared, so its operands must
// not be changed.
func (m *Module) Intern(op spv.Op, typ *Inst, args ...Operand) *Inst {
	return m.internStrided(op, typ, args, 0)
}

func (m *Module) internStrided(op spv.Op, typ *Inst, args []Operand, stride uint32) *Inst {
	slot := m.memory.interned.find(op, typ, args, stride)
	if slot.inst == nil {
		slot.inst = m.Distinct(op, typ, args...)
		if stride != 0 {
			m.Decorate(slot.inst, spv.DecorationArrayStride, stride)
		}
	}
	return slot.inst
}

// Distinct is like Intern, but always makes a new instruction, which may then be named and decorated.
func (m *Module) Distinct(op spv.Op, typ *Inst, args ...Operand) *Inst {
	in := m.NewInst(op, typ, args...)
	in.hasResult = true
	return in
}

// Global makes a new instruction outside functions and adds it to Globals, so that it is written even if unused.
func (m *Module) Global(op spv.Op, typ *Inst, args ...Operand) *Inst {
	in := m.NewInst(op, typ, args...)
	m.Globals = m.memory.lists.Append(m.Globals, in)
	return in
}

// GlobalVariable adds a variable to Globals. The initialiser may be nil.
func (m *Module) GlobalVariable(class spv.StorageClass, pointee, initialiser *Inst) *Inst {
	v := m.Global(spv.OpVariable, m.PointerType(class, pointee), Literal(class))
	if initialiser != nil {
		v.Args = append(v.Args, ID(initialiser))
	}
	return v
}

// String returns the OpString for text.
func (m *Module) String(text string) *Inst { return m.internText(spv.OpString, text) }

// Import returns the OpExtInstImport of an extended instruction set.
func (m *Module) Import(set string) *Inst {
	if set != spv.GLSLSet {
		return m.internText(spv.OpExtInstImport, set)
	}
	known := &m.memory.common.standardSet
	if *known == nil {
		*known = m.internText(spv.OpExtInstImport, set)
	}
	return *known
}

func (m *Module) internText(op spv.Op, text string) *Inst {
	var buffer [16]Operand
	return m.Intern(op, nil, AppendText(buffer[:0], text)...)
}

// DebugInfo returns an interned NonSemantic.Shader.DebugInfo.100 instruction. One that nothing refers to, such as a
// DebugGlobalVariable, must be appended to Globals.
func (m *Module) DebugInfo(number spv.DebugInfo, ids ...*Inst) *Inst {
	var buffer [16]Operand
	args := append(buffer[:0], ID(m.Import(spv.DebugInfoSet)), Literal(number))
	return m.Intern(spv.OpExtInst, m.VoidType(), appendIDs(args, ids)...)
}

func appendIDs(args []Operand, ids []*Inst) []Operand {
	for _, in := range ids {
		args = append(args, ID(in))
	}
	return args
}
