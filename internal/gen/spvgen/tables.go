package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// coreOpLimit bounds the opcodes that are found by indexing; those of extensions start far above it.
const coreOpLimit = 512

// table is the rows of one array, as Go expressions.
type table []string

// share returns the range of the table that holds rows, appending them if no range does.
func (t *table) share(rows []string) string {
	start := 0
	for start+len(rows) <= len(*t) && !slices.Equal((*t)[start:start+len(rows)], rows) {
		start++
	}
	if start+len(rows) > len(*t) {
		start = len(*t)
		*t = append(*t, rows...)
	}
	return fmt.Sprintf("tableRange{%d, %d}", start, start+len(rows))
}

func (t table) declare(name, element string, perLine int) string {
	var out strings.Builder
	fmt.Fprintf(&out, "var %s = [...]%s{\n", name, element)
	for line := range slices.Chunk(t, perLine) {
		out.WriteString(strings.Join(line, ", ") + ",\n")
	}
	return out.String() + "}\n\n"
}

type tableWriter struct {
	text                                                        strings.Builder
	kinds, entries, aliases, operands, capabilities, extensions table
	extensionNames                                              []string
}

// tables returns the declarations of the arrays that package spv reads.
func tables(kinds []kind) string {
	var w tableWriter
	for _, k := range kinds {
		w.kind(k)
	}
	var extensionNames table
	for _, name := range w.extensionNames {
		extensionNames = append(extensionNames, w.name(name))
	}
	coreOps := slices.Repeat(table{"0"}, coreOpLimit)
	for i, e := range kinds[0].Entries {
		if e.Value < coreOpLimit {
			coreOps[e.Value] = strconv.Itoa(i + 1)
		}
	}
	var text []string
	for line := range slices.Chunk([]byte(w.text.String()), 110) {
		text = append(text, strconv.Quote(string(line)))
	}
	return w.kinds.declare("kindTable", "kindRow", 1) +
		w.entries.declare("entryTable", "Entry", 1) +
		"// coreOpIndex holds one more than the index in entryTable of each low opcode.\n" +
		coreOps.declare("coreOpIndex", "uint16", 16) +
		w.aliases.declare("aliasTable", "aliasRow", 1) +
		w.operands.declare("operandTable", "Operand", 4) +
		w.capabilities.declare("capabilityTable", "Capability", 2) +
		w.extensions.declare("extensionTable", "Extension", 16) +
		extensionNames.declare("extensionNames", "textRange", 8) +
		"const nameText = " + strings.Join(text, " +\n") + "\n"
}

func (w *tableWriter) name(name string) string {
	offset := strings.Index(w.text.String(), name)
	if offset < 0 {
		offset = w.text.Len()
		w.text.WriteString(name)
	}
	return fmt.Sprintf("%#x", offset<<8|len(name))
}

func (w *tableWriter) kind(k kind) {
	category := map[string]string{
		"Id": "ID", "Literal": "Literal", "ValueEnum": "Value", "BitEnum": "Mask", "Composite": "Pair",
	}[k.Category]
	w.kinds = append(w.kinds, fmt.Sprintf("Kind%s: {%s, tableRange{%d, %d}, Category%s}",
		k.Name, w.name(k.Name), len(w.entries), len(w.entries)+len(k.Entries), category))
	for _, e := range k.Entries {
		w.entry(k, e)
		for _, alias := range e.Aliases {
			w.aliases = append(w.aliases, fmt.Sprintf("{%s, Kind%s, %d}", w.name(alias), k.Name, e.Value))
		}
	}
}

func (w *tableWriter) entry(k kind, e entry) {
	var operands, capabilities, extensions []string
	var hasType, hasResult bool
	for _, o := range e.Operands {
		switch o.Kind {
		case "IDResultType":
			hasType = true
		case "IDResult":
			hasResult = true
		default:
			quantifier := map[string]string{"": "One", "?": "Optional", "*": "Variadic"}[o.Quantifier]
			operands = append(operands, fmt.Sprintf("{Kind%s, %s}", o.Kind, quantifier))
		}
	}
	for _, name := range e.Capabilities {
		capabilities = append(capabilities, "Capability"+name)
	}
	for _, name := range e.Extensions {
		if !slices.Contains(w.extensionNames, name) {
			w.extensionNames = append(w.extensionNames, name)
		}
		extensions = append(extensions, strconv.Itoa(slices.Index(w.extensionNames, name)))
	}
	class := "0"
	if e.Class != "" {
		class = "Class" + e.Class
	}
	w.entries = append(w.entries, fmt.Sprintf("{uint32(%s%s), %s, %s, %s, %s, %s, %s, %t, %t}",
		k.prefix, e.Name, w.name(e.Name), w.operands.share(operands), w.capabilities.share(capabilities),
		w.extensions.share(extensions), minorVersion(e.Version), class, hasType, hasResult))
}

func minorVersion(version string) string {
	switch version {
	case "":
		return "0"
	case "None":
		return "0xff"
	}
	return strings.TrimPrefix(version, "1.")
}
