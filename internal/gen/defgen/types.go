package main

import (
	"regexp"
	"strconv"
)

// A glslType is a type that the .def files mention. Equal types are one *glslType.
type glslType struct {
	shape
	index   int
	name    string
	members []*variable // of a struct or block
}

// A shape is the structure of a type.
type shape struct {
	kind          string // Void, Any, Numeric, Array, Record, Opaque, or the noun of an image type
	scalar        *scalar
	rows, columns int // a scalar is 1 by 1 and a vector has one column
	dim           string
	arrayed       bool
	multisampled  bool
	shadow        bool
	identity      string // the opcode of an opaque type, or the name of a record
	element       *glslType
	length        int // of an array
}

// A scalar is a component type.
type scalar struct {
	name, prefix string
	constant     string // in package ir
}

type typeTable struct {
	all      []*glslType
	byShape  map[shape]*glslType
	byName   map[string]*glslType
	prefixes map[string]*scalar
}

func newTypeTable() *typeTable {
	t := &typeTable{byShape: map[shape]*glslType{}, byName: map[string]*glslType{}, prefixes: map[string]*scalar{}}
	t.intern("void", shape{kind: "Void"})
	t.intern("any", shape{kind: "Any"})
	return t
}

func (t *typeTable) intern(name string, s shape) *glslType {
	if t.byShape[s] == nil {
		t.byShape[s] = &glslType{shape: s, index: len(t.all), name: name}
		t.all = append(t.all, t.byShape[s])
	}
	t.byName[name] = t.byShape[s]
	return t.byShape[s]
}

// declareScalar handles `scalar NAME "PREFIX" = CONSTANT`. A constant that has been seen before makes a synonym.
func (m *model) declareScalar(c *cursor, _ scope) {
	name := c.next()
	prefix, err := strconv.Unquote(c.next())
	if err != nil {
		c.failf("expected the prefix of %s's vectors, in quotes", name)
	}
	c.expect("=")
	s := &scalar{name, prefix, c.next()}
	for _, earlier := range m.types.prefixes {
		if earlier.constant == s.constant {
			s = earlier
		}
	}
	m.types.prefixes[prefix] = s
	m.types.intern(name, shape{kind: "Numeric", scalar: s, rows: 1, columns: 1})
}

// declareOpaque handles "opaque NAME = OPCODE", which also makes NAME a keyword.
func (m *model) declareOpaque(c *cursor, s scope) {
	name := c.next()
	c.expect("=")
	t := m.types.intern(name, shape{kind: "Opaque", identity: c.next()})
	m.addKeyword(c, name, keyword{class: "TypeName", typ: t, gate: s.gate})
}

// declareRecords handles "struct NAME...", for structs and blocks alike.
func (m *model) declareRecords(c *cursor, _ scope) {
	for c.more() {
		name := c.next()
		m.types.intern(name, shape{kind: "Record", identity: name})
	}
}

var (
	vectorPattern = regexp.MustCompile(`^(\w*)vec([234])$`)
	matrixPattern = regexp.MustCompile(`^(\w*)mat([234])(?:x([234]))?$`)
	imagePattern  = regexp.MustCompile(`^(?:__)?(\w*?)(sampler|texture|image|subpassInput|attachment)` +
		`(1D|2DRect|2D|3D|Cube|Buffer|ExternalOES|External2DY2YEXT|EXT|)(MS)?(Array)?(Shadow)?$`)
)

// lookup returns the type that a name spells by GLSL's conventions, or nil.
func (t *typeTable) lookup(name string) *glslType {
	if known := t.byName[name]; known != nil {
		return known
	}
	var s shape
	if parts := vectorPattern.FindStringSubmatch(name); parts != nil {
		s = shape{kind: "Numeric", scalar: t.prefixes[parts[1]], rows: digit(parts[2]), columns: 1}
	} else if parts := matrixPattern.FindStringSubmatch(name); parts != nil {
		s = shape{kind: "Numeric", scalar: t.prefixes[parts[1]], rows: digit(name), columns: digit(parts[2])}
	} else if parts := imagePattern.FindStringSubmatch(name); parts != nil {
		s = shape{
			kind: exported(parts[2]), scalar: t.prefixes[parts[1]], dim: parts[3],
			multisampled: parts[4] != "", arrayed: parts[5] != "", shadow: parts[6] != "",
		}
	}
	if s.scalar == nil {
		return nil
	}
	return t.intern(name, s)
}

// digit returns the value of the digit that ends text.
func digit(text string) int { return int(text[len(text)-1] - '0') }
