package main

import (
	"cmp"

	"github.com/glaze/glaze/internal/spv"
)

// A variable is a built-in variable, a constant or a member. It mirrors builtin.Variable.
type variable struct {
	name      string
	storage   string
	typ       *glslType
	precision string
	flags     []string
	extent    string // a builtin.Extent
	length    int    // the length or the limit, if extent needs one
	builtIn   int    // one more than the spv.BuiltIn, or zero
	block     *glslType
	gate      gate
	lowering
}

var variableFlags = map[string]string{
	"flat": "ir.Flat", "patch": "ir.Patch", "arrayed": "ir.ArrayedIO",
	"perprimitive": "ir.PerPrimitive", "perview": "ir.PerView",
}

// variablesIn handles "in", "out" and "uniform", each followed by "[QUALIFIERS] TYPE NAME...[LENGTH] [= BUILTIN]".
// A block without a name declares its members instead.
func variablesIn(storage string) declarer {
	return func(m *model, c *cursor, s scope) {
		names, v := m.parseVariable(c, s)
		v.storage = storage
		for _, name := range names {
			m.addVariable(name, v)
		}
		if names != nil || v.typ == nil {
			return
		}
		for _, member := range v.typ.members {
			exposed := *member
			exposed.storage, exposed.block, exposed.gate = storage, v.typ, m.gates.and(s.gate, member.gate)
			m.addVariable(member.name, exposed)
		}
	}
}

func (m *model) addVariable(name string, v variable) {
	v.name = name
	symbol := m.symbol(name)
	symbol.variables = append(symbol.variables, &v)
}

// declareMember handles "member RECORD", followed by the same as a variable.
func (m *model) declareMember(c *cursor, s scope) {
	record := m.types.byName[c.next()]
	if record == nil || record.kind != "Record" {
		c.failf("member must be followed by a name that struct declares")
		return
	}
	names, v := m.parseVariable(c, s)
	for _, name := range names {
		member := v
		member.name = name
		record.members = append(record.members, &member)
	}
}

// declareValue handles "const" and "computed", each followed by "[PRECISION] TYPE NAME... = BODY".
func (m *model) declareValue(c *cursor, s scope) {
	names, v := m.parseDeclarator(c, s)
	c.expect("=")
	parser := bodyParser{model: m, cursor: c}
	v.storage, v.lowering = "Const", parser.parse()
	for _, name := range names {
		m.addVariable(name, v)
	}
}

func (m *model) parseVariable(c *cursor, s scope) ([]string, variable) {
	names, v := m.parseDeclarator(c, s)
	if c.accept("=") {
		v.builtIn = int(enumerant(c, spv.KindBuiltIn, c.next())) + 1
	}
	v.needs = parseNeeds(c)
	return names, v
}

func (m *model) parseDeclarator(c *cursor, s scope) (names []string, v variable) {
	v.gate = s.gate
	for flag, ok := c.acceptAny(variableFlags); ok; flag, ok = c.acceptAny(variableFlags) {
		v.flags = append(v.flags, flag)
	}
	v.precision, _ = c.acceptAny(precisions)
	v.typ = m.parseType(c, nil)
	for c.more() && c.peek() != "=" && c.peek() != "[" {
		names = append(names, c.next())
	}
	if c.accept("[") {
		v.extent, v.length = m.parseExtent(c)
		c.expect("]")
	}
	v.extent = cmp.Or(v.extent, "Single")
	return names, v
}

// parseExtent reads what stands between brackets: nothing, a number, a limit, or "<=" and a limit.
func (m *model) parseExtent(c *cursor) (string, int) {
	if c.peek() == "]" {
		return "Unsized", 0
	}
	bounded, word := c.accept("<="), c.next()
	switch limit := m.limitIndex(word); {
	case limit < 0:
		return "Fixed", number(c, word)
	case bounded:
		return "UpToLimit", limit
	default:
		return "AtLimit", limit
	}
}
