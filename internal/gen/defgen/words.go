package main

import "strings"

type keyword struct {
	class string
	typ   *glslType // for class TypeName
	gate  gate
}

type layout struct {
	name  string
	value string // a builtin.LayoutValue
	gate  gate
}

// keywordsOfClass handles "keyword WORD...", "qualifier WORD..." and "family WORD...".
func keywordsOfClass(class string) declarer {
	return func(m *model, c *cursor, s scope) {
		for c.more() {
			m.addKeyword(c, c.next(), keyword{class: class, gate: s.gate})
		}
	}
}

// declareTypeNames handles "type WORD..." and "type WORD = TYPE".
func (m *model) declareTypeNames(c *cursor, s scope) {
	for c.more() {
		name := c.next()
		meaning := name
		if c.accept("=") {
			meaning = c.next()
		}
		t := m.types.lookup(meaning)
		if t == nil {
			c.failf("%s does not spell a type", meaning)
			return
		}
		m.types.byName[name] = t
		m.addKeyword(c, name, keyword{class: "TypeName", typ: t, gate: s.gate})
	}
}

func (m *model) addKeyword(c *cursor, name string, k keyword) {
	symbol := m.symbol(name)
	if earlier := symbol.keyword; earlier != nil {
		if earlier.class != k.class || earlier.typ != k.typ {
			c.failf("%s is another kind of keyword elsewhere", name)
		}
		k.gate = m.gates.or(earlier.gate, k.gate)
	}
	symbol.keyword = &k
}

// declareReserved handles "reserved WORD...".
func (m *model) declareReserved(c *cursor, s scope) {
	for c.more() {
		symbol := m.symbol(c.next())
		symbol.reserved = m.gates.or(symbol.reserved, s.gate)
	}
}

// declareLayouts handles "layout NAME...", where a name is followed by = if it takes a value and by =? if it may.
func (m *model) declareLayouts(c *cursor, s scope) {
	for c.more() {
		l := &layout{name: c.next(), value: "NoValue", gate: s.gate}
		if c.accept("=") {
			l.value = "RequiredValue"
			if c.accept("?") {
				l.value = "OptionalValue"
			}
		}
		key := strings.ToLower(l.name)
		if earlier := m.layouts[key]; earlier != nil {
			l.gate = m.gates.or(earlier.gate, l.gate)
			if earlier.value != l.value {
				l.value = "OptionalValue"
			}
		}
		m.layouts[key] = l
	}
}
