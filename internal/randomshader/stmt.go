package randomshader

import (
	"fmt"
	"strings"
)

const maxNesting = 3

func (g *generator) statements(count, nesting int) {
	for range count {
		simple := []func(){g.declaration, g.declaration, g.assignment, g.assignment, g.update, g.call, g.jump}
		if nesting > 0 && g.IntN(3) == 0 {
			pick(g, g.ifStatement, g.loop, g.switchStatement)(nesting - 1)
		} else {
			pick(g, simple...)()
		}
	}
}

func (g *generator) declaration() { g.declare(g.anyType()) }

func (g *generator) declare(t *typ) string {
	v := variable{name: g.newName("v"), typ: t}
	g.line("%s %s = %s;", t, v.name, g.expr(t, maxDepth))
	g.scope = append(g.scope, v)
	return v.name
}

// target returns a place of type t that may be assigned to, declaring one if need be.
func (g *generator) target(t *typ) string {
	if place, ok := g.access(t, 1, true); ok {
		return place
	}
	return g.declare(t)
}

func (g *generator) assignment() {
	t := g.anyType()
	g.line("%s = %s;", g.target(t), g.expr(t, maxDepth))
}

func (g *generator) update() {
	t := basic(pick(g, integer, unsigned, float), pick(g, 1, g.size()))
	place := g.target(t)
	operand := g.expr(pick(g, t, basic(t.scalar, 1)), maxDepth-1)
	switch g.IntN(4) {
	case 0:
		g.line("%s;", pick(g, place+"++", place+"--", "++"+place))
	case 1:
		v := variable{name: g.newName("v"), typ: t}
		g.line("%s %s = %s;", t, v.name, pick(g, place+"++", "--"+place, place+" += "+operand))
		g.scope = append(g.scope, v)
	default:
		g.line("%s %s %s;", place, pick(g, "+=", "-=", "*="), operand)
	}
}

// call passes a new variable for all but one out parameter, since the order in which they are copied is undefined.
func (g *generator) call() {
	if len(g.functions) == 0 {
		g.assignment()
		return
	}
	f := pick(g, g.functions...)
	args, outputs := make([]string, len(f.params)), 0
	for i, p := range f.params {
		switch {
		case p.direction == "in":
			args[i] = g.expr(p.typ, maxDepth-1)
		case outputs == 0:
			args[i], outputs = g.target(p.typ), 1
		default:
			args[i] = g.declare(p.typ)
		}
	}
	v := variable{name: g.newName("v"), typ: f.result}
	g.line("%s %s = %s(%s);", v.typ, v.name, f.name, strings.Join(args, ", "))
	g.scope = append(g.scope, v)
}

func (g *generator) condition() string { return g.expr(basic(boolean, 1), maxDepth-1) }

func (g *generator) jump() {
	switch {
	case g.inLoop:
		g.line("if (%s) %s;", g.condition(), pick(g, "break", "continue"))
	case g.result != nil:
		g.line("if (%s) return %s;", g.condition(), g.expr(g.result, 1))
	default:
		g.assignment()
	}
}

func (g *generator) body(head string, nesting int) {
	g.block(head, func() { g.statements(1+g.IntN(3), nesting) })
}

func (g *generator) ifStatement(nesting int) {
	g.body("if ("+g.condition()+")", nesting)
	for range g.IntN(2) {
		g.body("else if ("+g.condition()+")", nesting)
	}
	if g.IntN(2) == 0 {
		g.body("else", nesting)
	}
}

func (g *generator) loop(nesting int) {
	i, limit := g.newName("i"), pick(g, fmt.Sprint(g.IntN(4)), "("+g.expr(basic(integer, 1), 0)+" & 3)")
	g.line("int %s = 0;", i)
	g.scope = append(g.scope, variable{i, basic(integer, 1), true})
	outer := g.inLoop
	g.inLoop = true
	switch g.IntN(3) {
	case 0:
		g.body(fmt.Sprintf("for (; %s < %s; %s++)", i, limit, i), nesting)
	case 1:
		g.body(fmt.Sprintf("while (%s++ < %s)", i, pick(g, "2", "3")), nesting)
	default:
		g.body("do", nesting)
		g.line("while (++%s < %s);", i, pick(g, "1", "3"))
	}
	g.inLoop = outer
}

func (g *generator) switchStatement(nesting int) {
	g.block("switch ("+g.expr(basic(integer, 1), maxDepth-1)+" & 3)", func() {
		labels := []string{"case 0:", "case 1:", "case 2:", "default:"}
		g.Shuffle(len(labels), func(i, j int) { labels[i], labels[j] = labels[j], labels[i] })
		for _, label := range labels[:1+g.IntN(len(labels))] {
			g.body(label, nesting)
			if g.IntN(3) != 0 {
				g.line("break;")
			}
		}
	})
}
