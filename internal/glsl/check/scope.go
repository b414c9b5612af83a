package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/source"
)

// symbol is what a name stands for in some scope. Built-ins have no symbols, unless the shader redeclares them.
type symbol struct {
	kind       symbolKind
	variable   *ir.Variable // of a variable; for a member, the block that holds it
	member     int          // the index of a member
	typ        ir.Type      // of a type
	signature  *signature   // of a subroutine type or uniform; nil if that had an error
	dimensions int          // of a subroutine uniform

	// These are set by declare.
	span   source.Span
	name   preprocess.Name
	depth  int
	hidden *symbol // what the name means outside the scope
}

type symbolKind uint8

const (
	variableSymbol symbolKind = iota
	memberSymbol              // of a block that has no instance name
	typeSymbol
	blockSymbol // the name of a block, which is only reserved
	functionSymbol
	subroutineTypeSymbol
	subroutineSymbol // a subroutine uniform
)

func (k symbolKind) String() string {
	return [...]string{
		"a variable", "a variable", "a type", "the name of a block", "a function", "a subroutine type",
		"a subroutine uniform",
	}[k]
}

// isBad reports whether the symbol's declaration had an error that left it without a type.
func (s *symbol) isBad() bool {
	return s.kind == variableSymbol && !s.variable.Type.IsValid() || s.kind == typeSymbol && !s.typ.IsValid()
}

// scopes is all the scopes that are open. Each name leads straight to its innermost symbol.
type scopes struct {
	names    []nameEntry // by preprocess.Name
	declared []*symbol   // in order of declaration
	depth    int

	nameless       []uint32               // see syntax.File.Nameless
	missingMembers map[missingMember]bool // those that have been reported
}

type nameEntry struct {
	symbol    *symbol
	overloads *overloadSet // the functions of this name, in whatever scope
	builtin   builtin.Name
	lookedUp  bool
	mentioned bool // as a built-in variable or constant
	excused   bool // its being undeclared is accounted for by an error already reported
}

// scope is what closeScope needs to restore.
type scope struct {
	declared   int
	precisions precisionDefaults
}

func (c *checker) beginScopes(file *syntax.File) {
	c.names, c.nameless = c.nameEntries.Make(c.stream.Names.Len()), file.Nameless
	for _, name := range file.Skipped {
		c.names[name].excused = true
	}
}

func (c *checker) openScope() scope {
	c.depth++
	return scope{len(c.declared), c.precisions}
}

func (c *checker) closeScope(s scope) {
	for i := len(c.declared) - 1; i >= s.declared; i-- {
		c.names[c.declared[i].name].symbol = c.declared[i].hidden
	}
	c.declared, c.precisions = c.declared[:s.declared], s.precisions
	c.depth--
}

func (c *checker) atGlobalScope() bool { return c.depth == 0 }

// lookup returns the innermost symbol of a name, or nil.
func (c *checker) lookup(name syntax.Ident) *symbol { return c.names[name.Name].symbol }

// lookupHere returns the symbol that a name has in the current scope itself, or nil.
func (c *checker) lookupHere(name syntax.Ident) *symbol {
	if s := c.lookup(name); s != nil && s.depth == c.depth {
		return s
	}
	return nil
}

// declare enters a name in the current scope. It reports a redefinition, and then returns false.
func (c *checker) declare(name syntax.Ident, s symbol) bool {
	if name.Name == 0 {
		return false
	}
	earlier, functions := c.lookupHere(name), c.names[name.Name].overloads
	if earlier == nil && c.atGlobalScope() && functions != nil && s.kind == typeSymbol {
		earlier = &symbol{kind: functionSymbol, span: functions.list[0].Span} // GLSL 1.10 gives functions no symbols
	}
	if span := name.Span(); c.atGlobalScope() && s.kind != blockSymbol && !c.allows(span, feature.HiddenBuiltIns) &&
		c.builtinName(name).IsFunction(c.features, name.Pos) {
		c.errorf(span, diag.Redefinition, "'%s' is a built-in function, which a global cannot hide in ESSL", name.Text)
	}
	switch {
	case earlier == nil || earlier.isBad():
		c.enter(name, s)
		return true
	case !s.isBad():
		c.redefinition(name, earlier)
	}
	return false
}

// enter gives a name a symbol in the current scope, whether or not it has one already.
func (c *checker) enter(name syntax.Ident, s symbol) *symbol {
	entry := &c.names[name.Name]
	s.span, s.name, s.depth, s.hidden = name.Span(), name.Name, c.depth, entry.symbol
	entry.symbol = c.symbols.Put(s)
	c.declared = append(c.declared, entry.symbol)
	return entry.symbol
}

func (c *checker) redefinition(name syntax.Ident, earlier *symbol) {
	c.errorf(name.Span(), diag.Redefinition, "redefinition of '%s'", name.Text).
		Notef(earlier.span, "it was declared here as %s", earlier.kind)
}

// undeclared reports that a name means nothing, unless that has been said or follows from a syntax error.
// What is "identifier", "type" or "function".
func (c *checker) undeclared(name syntax.Ident, what string) {
	entry := &c.names[name.Name]
	if entry.excused {
		return
	}
	entry.excused = true
	if len(c.nameless) > 0 && c.nameless[0] <= name.Pos {
		c.nameless = c.nameless[1:]
		return
	}
	if keyword, ok := c.builtinName(name).Keyword(); ok {
		why := c.features.Explain(keyword.Gate, name.Pos)
		c.errorf(name.Span(), diag.Unavailable, "'%s': %s", name.Text, why)
		return
	}
	c.errorf(name.Span(), diag.Undeclared, "undeclared %s '%s'", what, name.Text).
		Suggest(name.Text, c.visibleNames(name.Span()))
}
