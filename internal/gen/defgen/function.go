package main

import "slices"

type overload struct {
	result    *glslType
	precision string
	params    []parameter
	variadic  bool
	gate      gate
	lowering
}

type parameter struct {
	name      string
	typ       *glslType
	precision string
	flags     []string
	optional  bool
	gate      gate // of the overloads that have an optional parameter
}

var (
	precisions     = map[string]string{"lowp": "ir.Low", "mediump": "ir.Medium", "highp": "ir.High"}
	parameterFlags = map[string]string{
		"out": "Out", "ref": "Ref", "const": "Constant", "control": "Control", "reads": "Reads", "writes": "Writes",
	}
)

// declareFunction handles "RESULT NAME(PARAMETERS) for VARIABLES = BODY".
func (m *model) declareFunction(c *cursor, s scope) {
	equals := slices.Index(c.tokens, "=")
	if equals < 0 {
		c.failf("%s starts no statement, and a function needs = and a body", c.peek())
		return
	}
	signature, body, loops := c.tokens[:equals], c.tokens[equals+1:], &cursor{}
	if i := slices.Index(signature, "for"); i >= 0 {
		signature, loops.tokens = signature[:i], signature[i+1:]
	}
	instances := m.parseInstances(loops, s.gate)
	c.tokens, c.err = nil, loops.err
	for _, in := range instances {
		if c.err == nil {
			c.err = m.instantiate(&cursor{tokens: signature}, body, in)
		}
	}
}

// instantiate declares the overloads of one instance: one for each number of optional parameters.
func (m *model) instantiate(signature *cursor, body []string, in instance) error {
	names, full := m.parseSignature(signature, in.bound)
	if err := signature.finish(); err != nil {
		return err
	}
	if full.result == nil || slices.ContainsFunc(full.params, func(p parameter) bool { return p.typ == nil }) {
		return nil
	}
	isVoid := func(p parameter) int { return count(p.typ.kind == "Void") }
	slices.SortStableFunc(full.params, func(a, b parameter) int { return isVoid(a) - isVoid(b) })
	for n := len(full.params); ; n-- {
		if n > 0 && isVoid(full.params[n-1]) == 1 {
			continue
		}
		o := full
		o.params, o.gate = full.params[:n], in.gate
		for _, p := range o.params {
			o.gate = m.gates.and(o.gate, p.gate)
		}
		parser := bodyParser{model: m, cursor: &cursor{tokens: body}, instance: in, params: full.params, given: n}
		o.lowering = parser.parse()
		if err := parser.finish(); err != nil {
			return err
		}
		for _, name := range names {
			m.addOverload(m.symbol(name), o)
		}
		if n == 0 || !full.params[n-1].optional {
			return nil
		}
	}
}

func (m *model) parseSignature(c *cursor, bound bindings) (names []string, o overload) {
	o.precision, _ = c.acceptAny(precisions)
	o.result = m.parseType(c, bound)
	for c.more() && !c.accept("(") {
		names = append(names, c.next())
	}
	for c.more() && c.peek() != ")" {
		if len(o.params) > 0 {
			c.expect(",")
		}
		if o.variadic = c.accept("..."); o.variadic {
			break
		}
		o.params = append(o.params, m.parseParameter(c, bound))
	}
	c.expect(")")
	return names, o
}

func (m *model) parseParameter(c *cursor, bound bindings) (p parameter) {
	for flag, ok := c.acceptAny(parameterFlags); ok; flag, ok = c.acceptAny(parameterFlags) {
		p.flags = append(p.flags, flag)
	}
	p.precision, _ = c.acceptAny(precisions)
	p.typ = m.parseType(c, bound)
	p.name = c.next()
	if p.optional = c.accept("?"); p.optional && c.peek() != "," && c.peek() != ")" {
		p.gate = m.gates.parseTest(c)
	}
	return p
}

// addOverload drops an overload that adds nothing, as min(T, T.scalar) does for a scalar T.
func (m *model) addOverload(s *symbol, o overload) {
	for _, earlier := range s.overloads {
		sameType := func(a, b parameter) bool { return a.typ == b.typ }
		if earlier.gate == o.gate && slices.EqualFunc(earlier.params, o.params, sameType) {
			return
		}
	}
	s.overloads = append(s.overloads, &o)
}
