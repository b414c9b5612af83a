package check

import (
	"cmp"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
)

func (c *checker) functionDecl(d *syntax.FuncDecl) {
	f := c.signatureOf(d)
	subroutine := findQualifier(d.Qualifiers, builtin.KeywordSubroutine)
	if subroutine != nil && len(subroutine.Args) == 0 {
		c.subroutineType(d, f)
		return
	}
	if !c.atGlobalScope() && f.instruction == nil && !c.allows(d.Span(), feature.LocalPrototypes) {
		c.toleratedf(d.Name.Span(), diag.BadFunction, "a function must be declared at global scope")
	}
	if d.Name.IsValid() {
		f = c.declareFunction(d, f)
	}
	if subroutine != nil {
		c.subroutineFunction(d, subroutine, f)
	}
	c.functionAttributes(f.Function, d.Attributes)
	if d.Body != nil {
		c.functionBody(d, f)
	}
}

func findQualifier(list []syntax.Qualifier, keyword builtin.Keyword) *syntax.Qualifier {
	for i := range list {
		if list[i].Keyword == keyword {
			return &list[i]
		}
	}
	return nil
}

// signatureOf checks the result and parameters of one declaration.
func (c *checker) signatureOf(d *syntax.FuncDecl) *signature {
	f := &signature{Function: &ir.Function{Name: d.Name.Text, Span: d.Name.Span(), Unit: c.unit}}
	f.variadic, f.damaged = d.Variadic, d.Damaged
	f.Result, f.Qualifiers = c.result(d)
	for i := range declaredParams(d) {
		p := &d.Params[i]
		v := c.parameter(p)
		if p.Default != nil {
			c.errorf(p.Default.Span(), diag.BadFunction, "a parameter cannot have a default value")
		}
		f.Params, f.damaged = append(f.Params, v), f.damaged || !v.Type.IsValid()
	}
	c.spirvFunction(d, f)
	return f
}

// declaredParams returns the parameters, of which f(void) has none.
func declaredParams(d *syntax.FuncDecl) []syntax.Param {
	if len(d.Params) == 1 {
		p := &d.Params[0]
		isVoid := p.Type.Kind == syntax.KeywordType && p.Type.Basic == builtin.Void && len(p.Type.Dims) == 0
		if isVoid && !p.Name.IsValid() && len(p.Qualifiers) == 0 {
			return nil
		}
	}
	return d.Params
}

// declareFunction enters a declaration, and returns the overload that it declares, which may be an earlier one.
func (c *checker) declareFunction(d *syntax.FuncDecl, f *signature) *signature {
	if !c.checkFunctionName(d, f) {
		c.names[d.Name.Name].excused = true
		return f
	}
	entry := &c.names[d.Name.Name]
	if entry.overloads == nil {
		entry.overloads = new(overloadSet)
	}
	if c.lookupHere(d.Name) == nil && !c.allows(d.Span(), feature.SeparateFunctionNames) {
		c.enter(d.Name, symbol{kind: functionSymbol})
	}
	if earlier := exactOverload(entry.overloads, f.Params, variableType); earlier != nil && !f.damaged {
		return c.redeclareFunction(d, earlier, f)
	}
	c.checkSubroutineOverload(d, entry.overloads)
	entry.overloads.add(f)
	f.prototyped = d.Body == nil
	if f.instruction == nil {
		c.unit.Functions = append(c.unit.Functions, f.Function)
	}
	return f
}

// checkFunctionName reports whether a function may have its name.
func (c *checker) checkFunctionName(d *syntax.FuncDecl, f *signature) bool {
	span, name := d.Name.Span(), c.builtinName(d.Name)
	if earlier := c.lookupHere(d.Name); earlier != nil && earlier.kind != functionSymbol && !earlier.isBad() &&
		(earlier.kind == typeSymbol || !c.allows(span, feature.SeparateFunctionNames)) {
		c.redefinition(d.Name, earlier)
		return false
	}
	c.checkName(d.Name)
	if c.isEntryPoint(f.Name) && !f.damaged {
		c.checkEntryPoint(d, f)
	}
	if !c.dialect.ES() || f.instruction != nil || !name.IsFunction(c.features, span.Start) {
		return true
	}
	if c.dialect.Version >= 300 {
		c.errorf(span, diag.Redefinition, "the built-in function '%s' cannot be redefined or overloaded in ESSL", f.Name)
		return true
	}
	types := make([]ir.Type, len(f.Params))
	for i, p := range f.Params {
		types[i] = p.Type
	}
	if c.hasBuiltinSignature(span, name, types) {
		c.errorf(span, diag.Redefinition, "the built-in function '%s' cannot be redefined in ESSL", f.Name)
	}
	return true
}

func (c *checker) isEntryPoint(name string) bool { return name == cmp.Or(c.options.EntryPoint, "main") }

func (c *checker) checkEntryPoint(d *syntax.FuncDecl, f *signature) {
	if len(f.Params) > 0 {
		c.errorf(d.Params[0].Span(), diag.BadFunction, "the entry point '%s' cannot have parameters", f.Name)
	}
	if f.Result.IsValid() && !f.Result.IsVoid() {
		c.errorf(d.Result.Span(), diag.BadFunction, "the entry point '%s' must return void", f.Name)
	}
}

// redeclareFunction merges a declaration with an earlier one that has the same parameter types.
func (c *checker) redeclareFunction(d *syntax.FuncDecl, earlier, f *signature) *signature {
	conflict := func(format string, args ...any) *signature {
		c.errorf(d.Name.Span(), diag.Redefinition, format, args...).Notef(earlier.Span, "the earlier declaration is here")
		return f
	}
	switch differs := firstDifferentParameter(earlier, f, c.dialect.ES()); {
	case earlier.defined && d.Body != nil:
		return conflict("redefinition of '%s'", f)
	case f.Result.IsValid() && earlier.Result.IsValid() && !f.Result.Equal(earlier.Result):
		return conflict("'%s' differs from an earlier function only in its return type", f)
	case c.dialect.ES() && f.Precision != earlier.Precision:
		return conflict("'%s' is declared again with another precision for its result", f.Name)
	case differs >= 0:
		return conflict("'%s' is declared again with other qualifiers on parameter %d", f.Name, differs+1)
	case (earlier.instruction == nil) != (f.instruction == nil):
		return conflict("'%s' is a SPIR-V instruction in one declaration and not in another", f.Name)
	case d.Body == nil && earlier.prototyped && !c.allows(d.Span(), feature.RepeatedPrototypes):
		return conflict("'%s' has more than one prototype", f.Name)
	}
	earlier.prototyped = earlier.prototyped || d.Body == nil
	if d.Body != nil {
		earlier.Span, earlier.Params, earlier.Result = f.Span, f.Params, f.Result
		earlier.Flags |= f.Flags
	}
	return earlier
}

// firstDifferentParameter returns the index of the first parameter whose qualifiers differ, or -1.
func firstDifferentParameter(a, b *signature, precisions bool) int {
	for i, p := range a.Params {
		q := b.Params[i]
		if p.Storage != q.Storage || (p.Flags^q.Flags)&(ir.Immutable|ir.Memory) != 0 ||
			precisions && p.Precision != q.Precision {
			return i
		}
	}
	return -1
}

func (c *checker) functionBody(d *syntax.FuncDecl, f *signature) {
	if f.instruction != nil {
		c.errorf(d.Name.Span(), diag.BadFunction, "'%s' is a SPIR-V instruction, so it cannot have a body", f.Name)
	}
	f.defined = true
	if c.isEntryPoint(f.Name) {
		c.unit.Entry = f.Function
	}
	defer c.closeScope(c.openScope())
	for i, v := range f.Params {
		c.declare(d.Params[i].Name, symbol{variable: v})
	}
	c.body = body{function: f.Function, emitted: c.emitted}
	if c.allows(d.Span(), feature.NestedBodyScope) {
		f.Body = c.scoped(d.Body)
	} else {
		f.Body = c.unscoped(d.Body)
	}
	mayReturn := c.afterReturn || c.sawBadSyntax || c.stopped || endsInMistake(f.Body)
	if !mayReturn && f.Result.IsValid() && !f.Result.IsVoid() {
		c.errorf(d.Name.Span(), diag.BadFunction, "'%s' has no return statement, but must return %s", f.Name, f.Result)
	}
	c.body = body{emitted: c.emitted}
}

// endsInMistake reports whether a body has an error in what may have been meant as its return statement.
func endsInMistake(body *ir.Stmt) bool {
	if len(body.List) == 0 {
		return false
	}
	s := body.List[len(body.List)-1]
	return s.Kind == ir.StmtExpr && !s.Expr.IsValid() || s.Kind == ir.StmtDeclare && !s.Var.Type.IsValid()
}
