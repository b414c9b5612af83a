package check

import (
	"math"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// emit adds a statement to the innermost open block.
func (c *checker) emit(s *ir.Stmt) { c.stmts = append(c.stmts, s) }

// gather returns a block of the statements emitted since there were mark of them.
func (c *checker) gather(span source.Span, mark int) *ir.Stmt {
	block := c.b.Block(span, c.stmts[mark:]...)
	c.stmts = c.stmts[:mark]
	return block
}

func (c *checker) statement(s syntax.Stmt) {
	switch s := s.(type) {
	case *syntax.ExprStmt:
		if x := c.effect(s.X); x != nil {
			c.emit(c.b.Stmt(s.Span(), ir.StmtExpr, x))
		}
	case *syntax.Block:
		c.emit(c.substatement(s))
	case *syntax.If:
		c.ifChain(s)
	case *syntax.Loop:
		c.loop(s)
	case *syntax.Switch:
		c.switchStatement(s)
	case *syntax.Case:
		c.errorf(s.Span(), diag.BadStatement, "a label must be inside a switch, and not in a branch or loop of it")
	case *syntax.Return:
		c.returnStatement(s)
	case *syntax.Break:
		if c.body.loops+c.body.switches == 0 {
			c.errorf(s.Span(), diag.BadStatement, "'break' must be inside a loop or a switch statement")
		}
		c.emit(c.b.Stmt(s.Span(), ir.StmtBreak, nil))
	case *syntax.Continue:
		if c.body.loops == 0 {
			c.errorf(s.Span(), diag.BadStatement, "'continue' must be inside a loop")
		}
		c.emit(c.b.Stmt(s.Span(), ir.StmtContinue, nil))
	case *syntax.Discard:
		use := c.newLowering(s.Span(), "discard", nil)
		use.only(builtin.Pixel)
		c.emit(c.b.Stmt(s.Span(), ir.StmtDiscard, nil))
	case *syntax.Bad:
		c.body.returns = true // for all we know
	case *syntax.Template:
		c.errorf(s.Span().First(), diag.BadTemplate, "a template cannot be declared inside a function")
		if name, _ := declaredName(s.Decl); name != nil {
			c.names[name.Ident.ID].excused = true
		}
	default:
		c.declaration(s)
	}
}

// effect checks an expression whose value is not used. It returns nil if there is nothing to evaluate.
// A mere mention is kept, as it counts as a use of the resource that is mentioned or read.
func (c *checker) effect(e syntax.Expr) *ir.Expr {
	x := c.settle(c.expr(e))
	mentions := x.expr.Mode == ir.RunTime && isData(x.typ) || x.typ.kind == kindObject && x.typ.object.isResource()
	if x.invalid() || !hasEffects(x) && !mentions {
		return nil
	}
	return x.expr
}

// substatement checks a statement in a scope of its own.
func (c *checker) substatement(s syntax.Stmt) *ir.Stmt {
	if s == nil {
		return nil
	}
	mark := len(c.stmts)
	c.openScope()
	if block, ok := s.(*syntax.Block); ok {
		c.statements(block.Stmts)
	} else {
		c.statement(s)
	}
	c.closeScope()
	return c.gather(s.Span(), mark)
}

// pollInterval is the number of statements of a list between looks at the context.
const pollInterval = 1 << 10

func (c *checker) statements(list []syntax.Stmt) {
	for i, s := range list {
		if (i+1)%pollInterval == 0 && c.stopped() {
			return
		}
		c.statement(s)
	}
}

// tested returns the value that a condition tests. If it declares a variable, the value initialises that.
func (c *checker) tested(cond syntax.Condition) operand {
	if cond.Decl == nil {
		return c.expr(cond.X)
	}
	s := c.specifiers(cond.Decl.Type)
	d := c.declarator(&s, cond.Decl.Declarators[0])
	init := c.initializer(d.init, d.typ)
	v := c.declareLocal(&d)
	if init.invalid() {
		return init
	}
	c.body.temporaries = append(c.body.temporaries, c.b.Declare(v, nil))
	return value(d.typ, c.b.Assign(cond.Decl.Span(), ir.OpAssign, c.b.Var(d.span, v), init.expr))
}

func (c *checker) ifChain(s *syntax.If) {
	outer, unreachable := c.scope, c.body.unreachable
	var first *ir.Stmt
	for slot := &first; ; {
		if s.Cond.Decl != nil {
			c.openScope()
		}
		link := c.b.Stmt(s.Span(), ir.StmtIf, c.condition(c.tested(s.Cond)).expr)
		link.Hints = c.selectionHints(s.Attributes)
		passed, known := c.body.unreachable, link.Expr.IsConstant()
		c.body.unreachable = passed || known && link.Expr.Int() == 0
		link.Body = c.substatement(s.Then)
		c.body.unreachable = passed || known && link.Expr.Int() != 0
		*slot, slot = link, &link.Else
		next, chained := s.Else.(*syntax.If)
		if !chained {
			link.Else = c.substatement(s.Else)
			break
		}
		s = next
	}
	c.scope, c.body.unreachable = outer, unreachable
	c.emit(first)
}

func (c *checker) loop(s *syntax.Loop) {
	mark := len(c.stmts)
	loop := c.b.Stmt(s.Span(), ir.StmtLoop, nil)
	if s.TestLast {
		loop.Kind = ir.StmtDo
	}
	loop.Hints = c.loopHints(s.Attributes)
	c.openScope()
	if s.Init != nil {
		c.statement(s.Init)
	}
	if s.Cond != (syntax.Condition{}) {
		loop.Expr = c.condition(c.tested(s.Cond)).expr
	}
	if s.Step != nil {
		loop.Step = c.effect(s.Step)
	}
	c.body.loops++
	loop.Body = c.substatement(s.Body)
	c.body.loops--
	header := c.scope
	c.closeScope()
	if !c.is2021() {
		c.scope.leaked = append(c.scope.leaked, header.symbols...)
	}
	c.emit(loop)
	if s.Init != nil {
		c.emit(c.gather(s.Span(), mark))
	}
}

func (c *checker) selectionHints(list []syntax.Attribute) *ir.Hints {
	switch attributes := c.placed(c.attributes(list), onSelection); {
	case attributes.find("flatten") != nil:
		return &ir.Hints{Selection: spv.SelectionControlFlatten}
	case attributes.find("branch") != nil:
		return &ir.Hints{Selection: spv.SelectionControlDontFlatten}
	}
	return nil
}

func (c *checker) loopHints(list []syntax.Attribute) *ir.Hints {
	attributes := c.placed(c.attributes(list), onLoop)
	unroll := attributes.find("unroll")
	keep := attributes.find("loop") != nil || attributes.find("fastopt") != nil
	switch {
	case unroll != nil && keep:
		c.toleratef(unroll.span, diag.BadAttribute, "[unroll] contradicts [loop] and [fastopt]")
	case unroll != nil:
		if len(unroll.args) > 0 {
			c.constantIn(unroll.args[0], "the count of [unroll]", 0, math.MaxInt32)
		}
		return &ir.Hints{Loop: spv.LoopControlUnroll}
	case keep:
		return &ir.Hints{Loop: spv.LoopControlDontUnroll}
	}
	return nil
}

func (c *checker) returnStatement(s *syntax.Return) {
	f := c.body.function
	c.body.returns = true
	var x operand
	switch result := f.result.typ; {
	case s.Value == nil && result.kind > kindVoid:
		c.errorf(s.Span(), diag.BadStatement, "'%s' must return a value of type %s", f.name.Text, result)
	case s.Value == nil:
	case result.kind != kindVoid:
		x = c.initializer(s.Value, result)
	default:
		// A call of a void function may be returned, which templates rely on.
		if y := c.expr(s.Value); y.typ.kind > kindVoid {
			c.errorf(y.span(), diag.BadStatement, "'%s' is void, so it cannot return a value", f.name.Text)
		} else if hasEffects(y) {
			c.emit(c.b.Stmt(s.Span(), ir.StmtExpr, y.expr))
		}
	}
	c.emit(c.b.Stmt(s.Span(), ir.StmtReturn, x.expr))
}

func (c *checker) switchStatement(s *syntax.Switch) {
	c.openScope()
	selector := c.selector(c.tested(s.Selector))
	stmt := c.b.Stmt(s.Span(), ir.StmtSwitch, selector.expr)
	stmt.Hints = c.selectionHints(s.Attributes)
	mark := len(c.stmts)
	labels := switchLabels{selector: selector.typ, cases: make(map[int64]source.Span)}
	c.body.switches++
	c.cases(&labels, s.Body)
	c.body.switches--
	c.closeScope()
	stmt.List = c.fromFirstLabel(c.gather(s.Span(), mark).List)
	c.emit(stmt)
}

// cases checks the body of a switch. Plain braces in it may hold labels too, and then bound only the scope of names.
func (c *checker) cases(labels *switchLabels, body *syntax.Block) {
	for _, s := range body.Stmts {
		label, _ := s.(*syntax.Case)
		switch block, _ := s.(*syntax.Block); {
		case label != nil:
			c.label(labels, label)
		case block != nil && slices.ContainsFunc(block.Stmts, holdsLabel):
			c.openScope()
			c.cases(labels, block)
			c.closeScope()
		default:
			c.statement(s)
		}
	}
}

func holdsLabel(s syntax.Stmt) bool {
	if block, ok := s.(*syntax.Block); ok {
		return slices.ContainsFunc(block.Stmts, holdsLabel)
	}
	_, isLabel := s.(*syntax.Case)
	return isLabel
}

// fromFirstLabel drops the statements of a switch that cannot be reached, but keeps the variables that they declare.
func (c *checker) fromFirstLabel(list []*ir.Stmt) []*ir.Stmt {
	first := slices.IndexFunc(list, func(s *ir.Stmt) bool { return s.Kind == ir.StmtCase })
	if first < 0 {
		return nil
	}
	for _, s := range list[:first] {
		if s.Kind == ir.StmtDeclare {
			c.emit(c.b.Declare(s.Var, nil))
		}
	}
	return list[first:]
}

func (c *checker) selector(x operand) operand {
	switch {
	case x.invalid(), x.typ.kind == kindEnum:
		return x
	case !x.typ.isSingle():
		return c.failf(x.span(), diag.TypeMismatch, "a switch needs an integer, not %s", x.typ)
	case !x.typ.scalar.isInteger():
		return c.convert(x, c.scalarType(scalarInt))
	}
	return c.indexValue(x)
}

// switchLabels is the labels of one switch statement so far.
type switchLabels struct {
	selector  *Type
	cases     map[int64]source.Span
	defaultAt source.Span
}

func (c *checker) label(labels *switchLabels, s *syntax.Case) {
	stmt := c.b.Stmt(s.Span(), ir.StmtCase, nil)
	c.emit(stmt)
	if s.Value == nil {
		if labels.defaultAt.IsValid() {
			c.errorf(s.Span(), diag.BadStatement,
				"the switch already has a default label").Notef(labels.defaultAt, "it is here")
		}
		labels.defaultAt = s.Span()
		return
	}
	x := c.expr(s.Value)
	if _, ok := c.constantInt(x, "a case label"); !ok || !labels.selector.isValid() {
		return
	}
	stmt.Expr = c.transform(x.span(), x, labels.selector).expr
	n := stmt.Expr.Int()
	if earlier, taken := labels.cases[n]; taken {
		c.errorf(x.span(), diag.BadStatement, "the switch already has a case for %d", n).Notef(earlier, "it is here")
	}
	labels.cases[n] = x.span()
}
