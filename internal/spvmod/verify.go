package spvmod

import (
	"fmt"
	"slices"

	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/spv"
)

// Verify checks the structure of m and the types of its common instructions, and returns an [*Error] for the first
// fault. It asks for much less than spirv-val does: what the passes over a module rely on, and are apt to break.
func (m *Module) Verify() error {
	v := verifier{Module: m}
	for _, f := range m.Functions {
		v.position.Set(f.Def, 1)
	}
	v.pending = slices.Clone(m.Globals)
	v.preamble()
	v.globals()
	for _, f := range m.Functions {
		if v.err == nil {
			v.function(f)
		}
	}
	if v.err != nil {
		return v.err
	}
	return nil
}

type verifier struct {
	*Module
	pending  []*Inst     // instructions outside functions that are in use
	checked  Table[bool] // those of them that have been taken up
	position Table[int]  // of what is in the module's functions, counted from 1
	merged   Table[bool] // the labels of merge blocks
	err      *Error
}

// expect records a fault of in unless ok, and reports whether the module is sound so far.
func (v *verifier) expect(ok bool, in *Inst, fault string) bool {
	if !ok && v.err == nil {
		where := ""
		if f := in.Function(); f != nil && f.Def.Name() != "" {
			where = " in " + f.Def.Name()
		}
		v.err = &Error{Illegal, in.Span, fmt.Sprintf("invalid SPIR-V: %s%s: %s", in.Op, where, fault), in}
	}
	return v.err == nil
}

func (v *verifier) preamble() {
	for _, s := range v.Sources {
		if s.File != nil {
			v.expect(s.File.Op == spv.OpString, s.File, "only a string can name a source file")
		}
	}
	for _, e := range v.EntryPoints {
		def := e.Function.Def
		v.expect(v.position.Get(def) != 0 && len(e.Function.Blocks) > 0, def, "an entry point has no body")
		for _, variable := range e.Interface {
			v.expect(variable.IsVariable() && variable.block == nil, variable, "an interface takes only global variables")
			v.pending = append(v.pending, variable)
		}
		for _, mode := range e.Modes {
			v.globalOperands(def, mode.Args)
		}
	}
}

func (v *verifier) globalOperands(user *Inst, args []Operand) {
	for _, arg := range args {
		if arg.ID.Is(spv.OpFunction) && user.Op == spv.OpExtInst && user.block == nil {
			continue // a non-semantic instruction, which is written after the functions
		}
		if arg.ID != nil && v.expect(arg.ID.block == nil, user, "it refers to the inside of a function") {
			v.pending = append(v.pending, arg.ID)
		}
	}
}

// globals checks the pending instructions, and all that they refer to.
func (v *verifier) globals() {
	var found []*Inst
	for i := 0; i < len(v.pending) && v.err == nil; i++ {
		in := v.pending[i]
		if v.checked.Get(in) {
			continue
		}
		v.checked.Set(in, true)
		v.expect(mayBeGlobal(in), in, "it is used, but is in no block")
		v.globalOperands(in, in.Args)
		v.parts(in)
		found = append(found, in)
	}
	v.pending = v.pending[:0]
	for _, in := range found {
		if v.err == nil {
			v.types(in)
		}
	}
}

func mayBeGlobal(in *Inst) bool {
	switch e := in.Op.Entry(); {
	case e == nil || in.IsType() || in.IsVariable() || in.IsExtInst() || in.Op == spv.OpUndef:
		return true
	default:
		return slices.Contains([]spv.Class{
			spv.ClassConstantCreation, spv.ClassDebug, spv.ClassExtension, spv.ClassReserved, spv.ClassOther,
		}, e.Class()) && in.Op != spv.OpLine
	}
}

// parts checks what any instruction has: a type, enough operands, and decorations.
func (v *verifier) parts(in *Inst) {
	if in.Type != nil {
		v.expect(in.Type.IsType(), in, "its result type is not a type")
		v.globalOperands(in, []Operand{ID(in.Type)})
	}
	if e := in.Op.Entry(); e != nil {
		v.expect(e.HasType() == (in.Type != nil), in, "it has a result type when it should not, or the reverse")
		for i, operand := range e.Operands() {
			if operand.Quantifier != spv.One {
				break
			}
			category := operand.Kind.Category()
			v.expect(i < len(in.Args) && (category == spv.CategoryID) == (in.Arg(i) != nil), in,
				"an operand is missing or of the wrong kind")
			if operand.Kind == spv.KindLiteralString || category == spv.CategoryMask {
				break // what follows has no fixed place
			}
		}
	}
	for _, d := range in.Decorations() {
		v.expect(d.Member == NoMember || in.Op == spv.OpTypeStruct && d.Member < len(in.Args), in,
			"a member that it does not have is decorated")
		v.globalOperands(in, d.Args)
	}
}

func (v *verifier) function(f *Function) {
	v.parts(f.Def)
	v.globalOperands(f.Def, f.Def.Args)
	for _, parameter := range f.Parameters {
		v.parts(parameter)
		v.position.Set(parameter, 1)
	}
	count := 1
	for _, b := range f.Blocks {
		count++
		v.expect(v.position.Get(&b.Label) == 0 && b.Function == f, &b.Label, "a block is listed twice, or wrongly")
		v.position.Set(&b.Label, count)
		v.parts(&b.Label)
		v.block(b)
		for in := range b.Insts() {
			count++
			v.position.Set(in, count)
		}
	}
	for in := range f.Insts() {
		v.operands(f, in)
	}
	v.globals()
	if v.err == nil {
		v.types(f.Def)
	}
	for in := range f.Insts() {
		if v.err == nil {
			v.types(in)
		}
	}
	if v.err == nil && len(f.Blocks) > 0 {
		v.flow(f)
	}
}

// block checks that the instructions that have a place in a block are in it.
func (v *verifier) block(b *Block) {
	v.expect(b.last != nil && b.last.IsTerminator(), &b.Label, "a block has no terminator")
	leading := true
	for in := range b.Insts() {
		v.parts(in)
		switch {
		case in.Op == spv.OpPhi:
			v.expect(leading && b != b.Function.Blocks[0], in, "it is not at the start of a block after the first")
		case in.IsVariable():
			v.expect(leading && b == b.Function.Blocks[0], in, "it is not at the start of its function")
		case in.Op == spv.OpSelectionMerge:
			v.expect(in.next.Is(spv.OpBranchConditional) || in.next.Is(spv.OpSwitch), in, "no choice follows it")
		case in.Op == spv.OpLoopMerge:
			v.expect(in.next.Is(spv.OpBranchConditional) || in.next.Is(spv.OpBranch), in, "no branch follows it")
		default:
			v.expect(!in.IsTerminator() || in == b.last, in, "it is not at the end of its block")
			v.expect(!in.IsType() && !in.IsConstant() && !in.IsSpecConstant(), in, "it belongs outside functions")
			leading = leading && in.IsExtInst()
		}
	}
}

func (v *verifier) operands(f *Function, in *Inst) {
	for _, arg := range in.Args {
		switch operand := arg.ID; {
		case operand == nil:
		case operand.block == nil:
			v.pending = append(v.pending, operand)
		default:
			v.expect(v.position.Get(operand) != 0 && (operand.Op == spv.OpFunction || operand.Function() == f), in,
				"an operand is not in its function")
		}
	}
}

func (v *verifier) flow(f *Function) {
	flow := NewFlow(f)
	v.expect(len(flow.Predecessors(f.Blocks[0])) == 0, f.Def, "its first block is the target of a branch")
	for _, b := range flow.Order {
		if !flow.Reachable(b) {
			continue
		}
		v.expect(v.position.Get(&flow.Dominator(b).Label) <= v.position.Get(&b.Label), &b.Label,
			"a block comes before its dominator")
		if merge := b.Merge(); merge != nil {
			target := merge.Arg(0)
			v.expect(!v.merged.Get(target), merge, "its merge block is that of another header too")
			v.expect(target.block != b && (!flow.Reachable(target.block) || flow.Dominates(b, target.block)), merge,
				"it does not dominate its merge block")
			v.merged.Set(target, true)
		}
		for next := range b.Successors() {
			v.expect(flow.Position(next) > flow.Position(b) || next.Merge().Is(spv.OpLoopMerge) && flow.Dominates(next, b),
				b.last, "it goes back to a block that is not the header of its loop")
		}
		for in := range b.Insts() {
			v.dominance(flow, in)
		}
	}
}

func (v *verifier) dominance(flow *Flow, in *Inst) {
	const fault = "an operand's definition does not dominate it"
	isLocal := func(operand *Inst) bool {
		return operand != nil && operand.block != nil && operand.block != &operand.block.Function.header &&
			operand.Op != spv.OpLabel
	}
	if in.Op != spv.OpPhi {
		for _, arg := range in.Args {
			if operand := arg.ID; isLocal(operand) {
				v.expect(flow.Dominates(operand.block, in.block) && v.position.Get(operand) < v.position.Get(in), in, fault)
			}
		}
		return
	}
	var sources []*Block
	for pair := range slices.Chunk(in.Args, 2) {
		if value, from := pair[0].ID, pair[1].ID.block; flow.Reachable(from) {
			sources = append(sources, from)
			v.expect(!isLocal(value) || flow.Dominates(value.block, from), in, fault)
		}
	}
	sorting.Stable(sources, func(a, b *Block) int { return a.number - b.number })
	v.expect(slices.Equal(sources, flow.Predecessors(in.block)), in, "it does not list each predecessor once")
}
