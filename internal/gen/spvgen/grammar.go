package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

type grammar struct {
	Instructions []entry
	Kinds        []kind `json:"operand_kinds"`
}

// kind is an operand kind, or an instruction set posing as one.
type kind struct {
	Name     string `json:"kind"`
	Category string
	Entries  []entry `json:"enumerants"`

	prefix string // of the constants' names
}

// entry is an instruction or an enumerant. The grammar names their fields differently; normalise merges them.
type entry struct {
	Name         string `json:"enumerant"`
	Opname       string
	Value        number
	Opcode       number
	Operands     []operand
	Parameters   []operand
	Aliases      []string
	Capabilities []string
	Extensions   []string
	Version      string
	Class        string
}

type operand struct{ Kind, Quantifier string }

// number is a JSON number, or a string that holds one in hexadecimal.
type number uint32

func (n *number) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseUint(strings.Trim(string(text), `"`), 0, 32)
	*n = number(value)
	return err
}

// debugKinds renames the kinds of the debug information set, several of which share a name with an instruction.
func debugKinds() map[string]kind {
	return map[string]kind{
		"DebugInfoFlags":                 {Name: "DebugFlags", prefix: "Debug"},
		"DebugBaseTypeAttributeEncoding": {Name: "DebugEncoding", prefix: "DebugEncoding"},
		"DebugCompositeType":             {Name: "DebugComposite", prefix: "DebugComposite"},
		"DebugTypeQualifier":             {Name: "DebugQualifier", prefix: "DebugQualifier"},
		"DebugOperation":                 {Name: "DebugOperator", prefix: "DebugOperator"},
	}
}

// loadKinds reads the core grammar and those of the extended instruction sets. Opcodes are the first kind.
func loadKinds(directory string) ([]kind, error) {
	var core, glsl, debug, ballot, gcn, trinary, explicit grammar
	for name, g := range map[string]*grammar{
		"spirv.core":           &core,
		"extinst.glsl.std.450": &glsl,
		"extinst.nonsemantic.shader.debuginfo.100":         &debug,
		"extinst.spv-amd-shader-ballot":                    &ballot,
		"extinst.spv-amd-gcn-shader":                       &gcn,
		"extinst.spv-amd-shader-trinary-minmax":            &trinary,
		"extinst.spv-amd-shader-explicit-vertex-parameter": &explicit,
	} {
		text, err := os.ReadFile(filepath.Join(directory, name+".grammar.json"))
		if err != nil {
			return nil, err
		}
		if err := json.Unmarshal(text, g); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}

	kinds := []kind{
		{Name: "Op", Category: "ValueEnum", Entries: core.Instructions},
		{Name: "GLSL", Category: "ValueEnum", Entries: glsl.Instructions, prefix: "GLSL"},
		{Name: "DebugInfo", Category: "ValueEnum", Entries: debug.Instructions},
		{Name: "AMDBallot", Category: "ValueEnum", Entries: ballot.Instructions},
		{Name: "AMDGCN", Category: "ValueEnum", Entries: gcn.Instructions},
		{Name: "AMDTrinary", Category: "ValueEnum", Entries: trinary.Instructions},
		{Name: "AMDExplicitVertex", Category: "ValueEnum", Entries: explicit.Instructions},
	}
	for _, k := range core.Kinds {
		k.Name = strings.ReplaceAll(k.Name, "Id", "ID")
		k.prefix = k.Name
		kinds = append(kinds, k)
	}
	for _, k := range debug.Kinds {
		if renamed, ok := debugKinds()[k.Name]; ok {
			renamed.Category, renamed.Entries = k.Category, k.Entries
			kinds = append(kinds, renamed)
		}
	}
	for _, k := range kinds {
		normalise(k.Entries)
	}
	return kinds, nil
}

func normalise(entries []entry) {
	for i := range entries {
		e := &entries[i]
		e.Name, e.Value = cmp.Or(e.Name, e.Opname), cmp.Or(e.Value, e.Opcode)
		e.Operands = append(e.Operands, e.Parameters...)
		for j := range e.Operands {
			e.Operands[j].Kind = strings.ReplaceAll(e.Operands[j].Kind, "Id", "ID")
		}
		e.Class = strings.NewReplacer("@exclude", "Other", "_and_", "", "-", "", "_", "").Replace(e.Class)
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.Value, b.Value) })
}
