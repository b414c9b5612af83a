// Package outline prints a checked unit as an indented tree, for people to read.
package outline

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// Of returns the tree of a unit. Each line starts with the line of the source that it comes from.
func Of(unit *ir.Unit) string {
	p := &printer{positions: unit.Map}
	p.line(source.Span{}, 0, "%s shader, version %d", unit.Dialect.Stage, unit.Dialect.Version)
	for _, mode := range unit.Modes {
		p.line(mode.Span, 0, "mode %s", mode.Mode)
		p.exprs(mode.Operands, 1)
	}
	for _, global := range unit.Globals {
		p.variable(global, 0)
	}
	for _, s := range unit.Init {
		p.stmt(s, 0)
	}
	for _, f := range unit.Functions {
		p.line(f.Span, 0, "function %s: %s", f.Name, f.Result)
		for _, param := range f.Params {
			p.variable(param, 1)
		}
		p.stmt(f.Body, 1)
	}
	return p.String()
}

type printer struct {
	strings.Builder
	positions *source.Map
}

func (p *printer) line(span source.Span, depth int, format string, args ...any) {
	const deepest = 60 // or the text of a long chain would grow as the square of its length
	number := ""
	if span.IsValid() {
		number = strconv.Itoa(p.positions.Position(span).Line)
	}
	fmt.Fprintf(p, "%5s  %*s%s\n", number, 2*min(depth, deepest), "", fmt.Sprintf(format, args...))
}

func (p *printer) variable(v *ir.Variable, depth int) {
	p.line(v.Span, depth, "%s %s: %s%s", v.Storage, v.DisplayName(), typeName(v.Type, v.Precision), slots(&v.Layout))
	if v.Type.IsBlock() {
		for _, m := range v.Type.Innermost().Struct().Members {
			p.line(m.Span, depth+1, "%s: %s%s", m.Name, typeName(m.Type, m.Precision), slots(&m.Layout))
		}
	}
	p.expr(v.Init, depth+1)
}

func typeName(t ir.Type, precision ir.Precision) string {
	return strings.TrimSpace(precision.String() + " " + t.String())
}

func slots(l *ir.Layout) (text string) {
	names := [...]string{"location", "component", "set", "binding", "offset", "constant_id"}
	for i, value := range [...]ir.Optional{l.Location, l.Component, l.Set, l.Binding, l.Offset, l.SpecID} {
		if value.IsSet() {
			text += fmt.Sprintf(", %s %d", names[i], value.Value())
		}
	}
	return text
}

var stmtNames = [...]string{
	ir.StmtBlock: "block", ir.StmtIf: "if", ir.StmtLoop: "loop", ir.StmtDo: "do", ir.StmtSwitch: "switch",
	ir.StmtCase: "case", ir.StmtBreak: "break", ir.StmtContinue: "continue", ir.StmtReturn: "return",
	ir.StmtDiscard: "discard",
}

func (p *printer) stmt(s *ir.Stmt, depth int) {
	for prefix := ""; s != nil; s, prefix = s.Else, "else " {
		switch {
		case s.Kind == ir.StmtExpr && prefix == "":
			p.expr(s.Expr, depth)
			continue
		case s.Kind == ir.StmtDeclare:
			p.variable(s.Var, depth)
		case s.Kind == ir.StmtCase && s.Expr == nil:
			p.line(s.Span, depth, "default")
		default:
			p.line(s.Span, depth, "%s", strings.TrimSpace(prefix+stmtNames[s.Kind]))
		}
		p.expr(s.Expr, depth+1)
		for _, inner := range s.List {
			p.stmt(inner, depth+1)
		}
		p.stmt(s.Body, depth+1)
		p.expr(s.Step, depth+1)
	}
}

func (p *printer) exprs(list []*ir.Expr, depth int) {
	for _, e := range list {
		p.expr(e, depth)
	}
}

// expr follows first arguments by a loop, since that is where long chains of operators nest.
func (p *printer) expr(e *ir.Expr, depth int) {
	var chain []*ir.Expr
	for ; e != nil; e = e.Args[0] {
		if text := describe(e); e.Type.IsValid() {
			p.line(e.Span, depth+len(chain), "%s: %s", text, typeName(e.Type, e.Precision))
		} else {
			p.line(e.Span, depth+len(chain), "%s", text)
		}
		if len(e.Args) == 0 {
			break
		}
		chain = append(chain, e)
	}
	for i := len(chain) - 1; i >= 0; i-- {
		p.exprs(chain[i].Args[1:], depth+i+1)
	}
}
