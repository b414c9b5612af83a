package main

import (
	"hash/fnv"
	"math/bits"
	"strconv"
	"strings"
)

// builtinTables writes the generated part of package builtin.
func (m *model) builtinTables() *goFile {
	f := newGoFile("builtin", "ir", "spv")
	m.writeLayouts(f)
	m.writeKeywords(f)
	library := newLibrary(m)
	m.writeNames(f, library)
	library.writeTypes(f)
	library.write(f)
	return f
}

func (m *model) writeLayouts(f *goFile) {
	keys := sortedKeys(m.layouts)
	layouts := each(keys, func(key string) *layout { return m.layouts[key] })
	f.enumeration("The layout qualifiers.", "Layout", "iota",
		each(layouts, func(l *layout) string { return "Layout" + exported(l.name) }))
	f.printf("\n// LayoutCount is the number of layout qualifiers.\nconst LayoutCount = %d\n", len(layouts))
	f.table("foldedLayoutNames", "string", quoted(keys))
	f.table("layoutNames", "string", each(layouts, func(l *layout) string { return strconv.Quote(l.name) }))
	f.table("layouts", "layoutRow", each(layouts, func(l *layout) string { return row(l.gate, l.value) }))
}

func (m *model) writeKeywords(f *goFile) {
	constants, names := []string{"NoKeyword"}, []string{"NoName"}
	for i, name := range sortedKeys(m.symbols) {
		if k := m.symbols[name].keyword; k != nil && k.typ == nil {
			constants, names = append(constants, keywordConstant(name)), append(names, strconv.Itoa(i+1))
		}
	}
	f.enumeration("The keywords.", "Keyword", "iota", constants)
	f.table("keywordNames", "Name", names)
}

func keywordConstant(name string) string { return "Keyword" + exported(name) }

func (m *model) writeNames(f *goFile, l *library) {
	names := sortedKeys(m.symbols)
	rows := []string{row(0, 0, 0, 0)}
	var words, variables, overloads []string
	text := 0
	for _, name := range names {
		rows = append(rows, row(text, len(words), len(variables), len(overloads)))
		text += len(name)
		s := m.symbols[name]
		if k := s.keyword; k != nil && k.typ != nil {
			words = append(words, row(k.class, 0, k.typ.index, k.gate))
		} else if k != nil {
			words = append(words, row(k.class, keywordConstant(name), 0, k.gate))
		}
		if s.reserved != never {
			words = append(words, row("Reserved", 0, 0, s.reserved))
		}
		variables = append(variables, each(s.variables, l.variableRow)...)
		overloads = append(overloads, each(s.overloads, l.overloadRow)...)
	}
	f.table("names", "nameRow", append(rows, row(text, len(words), len(variables), len(overloads))))
	f.table("nameSlots", "Name", each(hashSlots(names), strconv.Itoa))
	writeText(f, "nameText", strings.Join(names, ""))
	f.table("words", "Word", words)
	f.table("variables", "Variable", variables)
	f.table("overloads", "Overload", overloads)
}

// hashSlots lays out a table for linear probing, at most half full, of indexes in names counted from one.
func hashSlots(names []string) []int {
	slots := make([]int, 2<<bits.Len(uint(len(names))))
	for i, name := range names {
		hash := fnv.New32a()
		hash.Write([]byte(name))
		slot := int(hash.Sum32() % uint32(len(slots)))
		for slots[slot] != 0 {
			slot = (slot + 1) % len(slots)
		}
		slots[slot] = i + 1
	}
	return slots
}

func writeText(f *goFile, name, text string) {
	const width = 110
	f.printf("\nconst %s = \"\"", name)
	for ; text != ""; text = text[min(width, len(text)):] {
		f.printf(" +\n%q", text[:min(width, len(text))])
	}
	f.printf("\n")
}
