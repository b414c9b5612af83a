package spvbin

import (
	"strings"

	"github.com/glaze/glaze/internal/spv"
)

// longestName bounds the names that are made from other names, which would otherwise grow with every level of type.
const longestName = 100

// namer gives ids the names that readers of SPIR-V assembly expect: %main, %v4float, %uint_1.
type namer struct {
	*Module
	names map[uint32]string
	taken map[string]uint32 // and how many numbered variants of the name have been tried
}

func friendlyNames(m *Module) map[uint32]string {
	n := namer{m, map[uint32]string{}, map[string]uint32{}}
	for i := range m.Insts {
		switch in := &m.Insts[i]; {
		case in.Op == spv.OpName:
			n.give(in.Word(0), in.Operands[1].Text())
		case in.Op == spv.OpDecorate && spv.Decoration(in.Word(1)) == spv.DecorationBuiltIn:
			n.give(in.Word(0), "gl_"+spv.BuiltIn(in.Word(2)).String())
		case in.Result != 0:
			if name := n.describe(in); len(name) <= longestName {
				n.give(in.Result, name)
			}
		}
	}
	return n.names
}

// give names id, unless it has a name or the new one is empty.
func (n *namer) give(id uint32, name string) {
	if _, named := n.names[id]; named || name == "" {
		return
	}
	name = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, name)
	if name[0] <= '9' {
		name = "_" + name // so as not to be taken for the number of an unnamed id
	}
	unique := name
	for _, clash := n.taken[unique]; clash; _, clash = n.taken[unique] {
		unique = name + "_" + decimal(n.taken[name])
		n.taken[name]++
	}
	n.taken[unique], n.names[id] = 0, unique
}

func (n *namer) name(id uint32) string {
	if name, ok := n.names[id]; ok {
		return name
	}
	return decimal(id)
}

// describe returns a name for a type or a constant, or nothing.
func (n *namer) describe(in *Inst) string {
	switch in.Op {
	case spv.OpTypeVoid:
		return "void"
	case spv.OpTypeBool:
		return "bool"
	case spv.OpTypeInt, spv.OpTypeFloat:
		return scalarName(in)
	case spv.OpTypeVector:
		return "v" + decimal(in.Word(1)) + n.name(in.Word(0))
	case spv.OpTypeMatrix:
		return "mat" + decimal(in.Word(1)) + n.name(in.Word(0))
	case spv.OpTypeArray:
		return "_arr_" + n.name(in.Word(0)) + "_" + n.name(in.Word(1))
	case spv.OpTypeRuntimeArray:
		return "_runtimearr_" + n.name(in.Word(0))
	case spv.OpTypePointer:
		return "_ptr_" + spv.StorageClass(in.Word(0)).String() + "_" + n.name(in.Word(1))
	case spv.OpTypeStruct:
		return "_struct_" + decimal(in.Result)
	case spv.OpConstantTrue:
		return "true"
	case spv.OpConstantFalse:
		return "false"
	case spv.OpConstant:
		return n.name(in.Type) + "_" + strings.ReplaceAll(number(n.Definition(in.Type), in.Operands[0].Words), "-", "n")
	}
	return ""
}

func scalarName(typ *Inst) string {
	width := typ.Word(0)
	if typ.Op == spv.OpTypeFloat && len(typ.Operands) > 1 {
		return strings.ToLower(spv.FPEncoding(typ.Word(1)).String())
	}
	if typ.Op == spv.OpTypeFloat {
		return map[uint32]string{16: "half", 32: "float", 64: "double"}[width]
	}
	name := map[uint32]string{8: "char", 16: "short", 32: "int", 64: "long"}[width]
	if typ.Word(1) == 0 {
		return "u" + name
	}
	return name
}
