package main

import "strconv"

// featureTables writes the generated part of package feature.
func (m *model) featureTables() *goFile {
	f := newGoFile("feature")
	m.writeExtensions(f)

	features := sortedKeys(m.features)
	f.enumeration("The features.", "Gate", "firstFeatureGate + iota",
		each(features, func(name string) string { return name + " // " + m.features[name] }))
	f.table("featureDescriptions", "string", quoted(each(features, func(name string) string { return m.features[name] })))
	f.table("gates", "gateNode", each(m.gates.nodes, func(n gateNode) string { return row(n.op, n.a, n.b) }))

	f.enumeration("The limits.", "Limit", "iota", each(m.limits, func(l limit) string { return exported(l.name) }))
	f.printf("\n// LimitCount is the number of limits.\nconst LimitCount = %d\n", len(m.limits))
	f.table("limitNames", "string", each(m.limits, func(l limit) string { return strconv.Quote(l.name) }))
	f.table("defaultLimits", "int32", each(m.limits, func(l limit) string { return strconv.Itoa(l.value) }))
	return f
}

func (m *model) writeExtensions(f *goFile) {
	names := sortedKeys(m.extensions)
	f.enumeration("The extensions.", "Extension", "iota", names)
	f.printf("\n// ExtensionCount is the number of extensions.\nconst ExtensionCount = %d\n", len(names))
	f.table("extensionNames", "string", quoted(names))
	var rows, implied []string
	for _, name := range names {
		first := len(implied)
		implied = append(implied, m.implied(name)...)
		rows = append(rows, row(m.gates.nodes[m.gates.named[name]].b, first, len(implied)))
	}
	f.table("extensions", "extensionRow", rows)
	f.table("impliedExtensions", "Extension", implied)
}
