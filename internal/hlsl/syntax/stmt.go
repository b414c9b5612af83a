package syntax

import "github.com/glaze/glaze/internal/preprocess"

// block parses statements between braces.
func (p *parser) block() *Block {
	start, scope := p.pos, p.openScope()
	p.expect(preprocess.LeftBrace)
	stmts := p.declarations(inFunction, preprocess.RightBrace)
	p.closeScope(scope)
	return p.blocks.Put(Block{p.from(start), stmts})
}

// statement returns nil for an empty statement.
func (p *parser) statement() Stmt {
	start := p.pos
	attributes := p.attributes(nil)
	switch p.keyword() {
	case keyIf:
		return p.ifChain(start, attributes)
	case keyFor, keyWhile, keyDo:
		return p.loop(start, attributes)
	case keySwitch:
		return p.switchStatement(start, attributes)
	case keyCase, keyDefault:
		return p.label()
	case keyReturn, keyBreak, keyContinue, keyDiscard:
		return p.jump()
	case keyElse:
		p.failf("'else' without an 'if' before it")
		return nil
	}
	switch {
	case p.kind == preprocess.LeftBrace:
		return p.block()
	case p.accept(preprocess.Semicolon):
		return nil
	case p.atDeclaration():
		return p.declarationAfter(start, attributes, inFunction)
	}
	x := p.expression()
	p.expect(preprocess.Semicolon)
	return p.exprStmts.Put(ExprStmt{p.from(start), x})
}

// atDeclaration tells a declaration from an expression.
func (p *parser) atDeclaration() bool {
	switch p.keyword() {
	case keyStruct, keyClass, keyEnum, keyTypedef, keyTypename, keyUsing, keyTemplate, keyNamespace, keyCBuffer,
		keyTBuffer, keyStaticAssert:
		return true
	}
	if p.failed || p.isModifier(p.pos) || p.atDecltype(p.pos) {
		return !p.failed
	}
	// No expression has two words in a row.
	end, last := p.skipName(p.pos)
	return end > p.pos && p.kindAt(end) == preprocess.Identifier && last != isValue
}

// body parses the statement that another one controls, in a scope of its own.
func (p *parser) body() Stmt {
	depth, scope := p.descend(), p.openScope()
	stmt := p.statement()
	p.closeScope(scope)
	p.depth = depth
	return stmt
}

// condition parses an expression, or the declaration of one variable.
func (p *parser) condition() Condition {
	if !p.atDeclaration() {
		return Condition{X: p.expression()}
	}
	start := p.pos
	typ := p.typeSpecifier()
	declarator := p.declarator(p.name(anglesIfTemplate), inFunction)
	if declarator.Init == nil {
		p.expected("'='")
	}
	return Condition{Decl: &Variables{p.from(start), typ, []*Declarator{declarator}}}
}

func (p *parser) parenthesizedCondition() Condition {
	p.expect(preprocess.LeftParen)
	cond := p.condition()
	p.expect(preprocess.RightParen)
	return cond
}

func (p *parser) ifChain(start uint32, attributes []Attribute) Stmt {
	scope := p.openScope()
	first := p.ifs.Put(If{extent: extent{Start: start}, Attributes: attributes})
	for last := first; ; {
		p.next()
		last.Cond = p.parenthesizedCondition()
		last.Then = p.body()
		if !p.acceptKeyword(keyElse) {
			break
		}
		if p.wordAt(p.skipAttributes(p.pos)).keyword != keyIf {
			last.Else = p.body()
			break
		}
		link := &If{extent: extent{Start: p.pos}}
		link.Attributes = p.attributes(nil)
		last.Else, last = link, link
	}
	for link := first; link != nil; link, _ = link.Else.(*If) {
		link.End = p.pos
	}
	p.closeScope(scope)
	return first
}

func (p *parser) loop(start uint32, attributes []Attribute) Stmt {
	loop := &Loop{Attributes: attributes}
	scope, k := p.openScope(), p.keyword()
	p.next()
	switch k {
	case keyFor:
		p.forHeader(loop)
		loop.Body = p.body()
	case keyWhile:
		loop.Cond = p.parenthesizedCondition()
		loop.Body = p.body()
	default:
		loop.Body, loop.TestLast = p.body(), true
		if !p.acceptKeyword(keyWhile) {
			p.expected("'while'")
		}
		p.expect(preprocess.LeftParen)
		loop.Cond.X = p.enclosed(preprocess.RightParen)
		p.expect(preprocess.Semicolon)
	}
	p.closeScope(scope)
	loop.extent = p.from(start)
	return loop
}

func (p *parser) forHeader(loop *Loop) {
	p.expect(preprocess.LeftParen)
	start := p.pos
	switch {
	case p.accept(preprocess.Semicolon):
	case p.atDeclaration():
		loop.Init = p.variables(start, p.typeSpecifier(), nil, inFunction)
		if p.stream.Index != nil && !p.failed {
			p.counters = append(p.counters, loop.Init)
		}
	default:
		x := p.enclosed(preprocess.Semicolon)
		loop.Init = p.exprStmts.Put(ExprStmt{p.from(start), x})
	}
	if p.kind != preprocess.Semicolon {
		loop.Cond = p.condition()
	}
	p.expect(preprocess.Semicolon)
	if !p.accept(preprocess.RightParen) {
		loop.Step = p.enclosed(preprocess.RightParen)
	}
}

func (p *parser) switchStatement(start uint32, attributes []Attribute) Stmt {
	scope := p.openScope()
	p.next()
	selector := p.parenthesizedCondition()
	body := p.block()
	p.closeScope(scope)
	return &Switch{p.from(start), attributes, selector, body}
}

func (p *parser) label() Stmt {
	start := p.pos
	var value Expr
	if !p.acceptKeyword(keyDefault) {
		p.next()
		value = p.conditional()
	}
	p.expect(preprocess.Colon)
	return &Case{p.from(start), value}
}

func (p *parser) jump() Stmt {
	start, k := p.pos, p.keyword()
	p.next()
	var value Expr
	switch {
	case k != keyReturn || p.kind == preprocess.Semicolon:
	case p.kind == preprocess.LeftBrace:
		value = p.initializer()
	default:
		value = p.expression()
	}
	p.expect(preprocess.Semicolon)
	switch k {
	case keyBreak:
		return &Break{p.from(start)}
	case keyContinue:
		return &Continue{p.from(start)}
	case keyDiscard:
		return &Discard{p.from(start)}
	}
	return p.returns.Put(Return{p.from(start), value})
}
