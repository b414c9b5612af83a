package main

import (
	"errors"
	"maps"
	"slices"
	"strings"
)

// model is all that the .def files declare.
type model struct {
	gates      *gateTable
	types      *typeTable
	extensions map[string]*extension
	features   map[string]string // descriptions by name
	limits     []limit
	symbols    map[string]*symbol
	layouts    map[string]*layout // by name in lower case
	sets       map[string][]setMember
	extended   map[string]intrinsic // instructions of extended sets other than GLSL.std.450
}

type extension struct {
	description string
	implies     []string
}

type limit struct {
	name  string
	value int
}

// A symbol is all the meanings of one name.
type symbol struct {
	keyword   *keyword
	reserved  gate
	variables []*variable
	overloads []*overload
}

// A scope is what the enclosing blocks say about a statement.
type scope struct {
	gate      gate
	extension *extension
}

// A declarer handles one kind of statement.
type declarer func(m *model, c *cursor, s scope)

// passes lists the kinds of statement by their first word. What one pass declares, later ones can use from any file.
// A statement that starts with any other word declares functions.
var passes = []map[string]declarer{
	{
		"scalar": (*model).declareScalar, "opaque": (*model).declareOpaque, "struct": (*model).declareRecords,
		"limit": (*model).declareLimit, "instruction": (*model).declareInstruction,
	},
	{
		"implies": (*model).declareImplied, "feature": (*model).declareFeature, "enables": (*model).declareEnabled,
		"keyword": keywordsOfClass("Grammar"), "qualifier": keywordsOfClass("Qualifier"),
		"family": keywordsOfClass("Family"), "type": (*model).declareTypeNames, "reserved": (*model).declareReserved,
		"layout": (*model).declareLayouts,
	},
	{"set": (*model).declareSet, "member": (*model).declareMember},
	{"in": variablesIn("Input"), "out": variablesIn("Output"), "uniform": variablesIn("Uniform")},
	{"const": (*model).declareValue, "computed": (*model).declareValue},
}

// A leaf is a statement other than a block, in its scope.
type leaf struct {
	*statement
	scope scope
}

func newModel(statements []*statement) (*model, error) {
	m := &model{
		gates: newGateTable(), types: newTypeTable(), extensions: map[string]*extension{},
		features: map[string]string{}, symbols: map[string]*symbol{}, layouts: map[string]*layout{},
		sets: map[string][]setMember{}, extended: map[string]intrinsic{},
	}
	m.collectNames(statements)
	for i, name := range sortedKeys(m.extensions) {
		m.gates.reserve(name, gateNode{op: "opExtension", a: i})
	}
	for _, name := range sortedKeys(m.features) {
		m.gates.reserve(name, gateNode{op: "opFeature", a: int(never)})
	}
	leaves, err := m.flatten(statements, scope{gate: always})
	if err != nil {
		return nil, err
	}
	var mistakes []error
	for _, pass := range passes {
		leaves = slices.DeleteFunc(leaves, func(l leaf) bool {
			declare := pass[l.tokens[0]]
			if declare != nil {
				mistakes = append(mistakes, m.declare(declare, l, l.tokens[1:]))
			}
			return declare != nil
		})
	}
	for _, l := range leaves {
		mistakes = append(mistakes, m.declare((*model).declareFunction, l, l.tokens))
	}
	return m, errors.Join(mistakes...)
}

func (m *model) declare(declare declarer, l leaf, tokens []string) error {
	c := &cursor{tokens: tokens}
	declare(m, c, l.scope)
	if err := c.finish(); err != nil {
		return l.errorf("%v", err)
	}
	return nil
}

func (s *statement) isExtension() bool { return len(s.tokens) == 3 && s.tokens[0] == "extension" }

func (m *model) collectNames(statements []*statement) {
	for _, s := range statements {
		switch {
		case s.isExtension():
			m.extensions[s.tokens[1]] = &extension{description: strings.Trim(s.tokens[2], `"`)}
		case len(s.tokens) >= 2 && s.tokens[0] == "feature":
			m.features[s.tokens[1]] = ""
		}
		m.collectNames(s.block)
	}
}

// flatten turns conditions and blocks into the gates of the statements that they cover.
func (m *model) flatten(statements []*statement, outer scope) ([]leaf, error) {
	var leaves []leaf
	for _, s := range statements {
		condition := always
		if s.condition != nil {
			c := &cursor{tokens: s.condition}
			condition = m.gates.parse(c)
			if err := c.finish(); err != nil {
				return nil, s.errorf("%v", err)
			}
		}
		inner := scope{m.gates.and(outer.gate, condition), outer.extension}
		switch {
		case s.isExtension():
			inner = scope{m.gates.named[s.tokens[1]], m.extensions[s.tokens[1]]}
			m.gates.nodes[inner.gate].b = int(condition)
		case len(s.tokens) > 0 && s.block != nil:
			return nil, s.errorf(`a block opens with extension NAME "description", or with when`)
		case len(s.tokens) > 0:
			leaves = append(leaves, leaf{s, inner})
		}
		block, err := m.flatten(s.block, inner)
		if err != nil {
			return nil, err
		}
		leaves = append(leaves, block...)
	}
	return leaves, nil
}

// declareImplied handles "implies EXTENSION...".
func (m *model) declareImplied(c *cursor, s scope) {
	for c.more() {
		name := c.next()
		if s.extension == nil || m.extensions[name] == nil {
			c.failf("%s must be an extension, named inside another", name)
			return
		}
		s.extension.implies = append(s.extension.implies, name)
	}
}

// implied returns the transitive closure of what an extension implies.
func (m *model) implied(name string) []string {
	closure := []string{name}
	for i := 0; i < len(closure); i++ {
		for _, other := range m.extensions[closure[i]].implies {
			if !slices.Contains(closure, other) {
				closure = append(closure, other)
			}
		}
	}
	return closure[1:]
}

// declareFeature handles `feature NAME "description"`.
func (m *model) declareFeature(c *cursor, s scope) {
	name, description := c.next(), c.next()
	if m.features[name] != "" || !strings.HasPrefix(description, `"`) {
		c.failf("feature %s must be declared once, with a description in quotes", name)
		return
	}
	m.features[name] = strings.Trim(description, `"`)
	m.widenFeature(c, name, s.gate)
}

// declareEnabled handles "enables FEATURE...".
func (m *model) declareEnabled(c *cursor, s scope) {
	for c.more() {
		name := c.next()
		if _, found := m.features[name]; !found {
			c.failf("%s is not a feature", name)
			return
		}
		m.widenFeature(c, name, s.gate)
	}
}

func (m *model) widenFeature(c *cursor, name string, g gate) {
	feature := m.gates.named[name]
	if m.gates.dependsOn(g, feature) {
		c.failf("%s depends on itself", name)
		return
	}
	wider := m.gates.or(gate(m.gates.nodes[feature].a), g)
	m.gates.nodes[feature].a = int(wider)
}

// declareLimit handles "limit NAME = DEFAULT".
func (m *model) declareLimit(c *cursor, _ scope) {
	name := c.next()
	c.expect("=")
	m.limits = append(m.limits, limit{name, number(c, c.next())})
}

func (m *model) symbol(name string) *symbol {
	if m.symbols[name] == nil {
		m.symbols[name] = &symbol{reserved: never}
	}
	return m.symbols[name]
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
