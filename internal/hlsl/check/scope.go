package check

import (
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/library"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/hlsl/types"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/source"
)

// symbolKind is what a name stands for. The kinds are bits, so that a lookup can ask for several.
type symbolKind uint8

const (
	symbolValue symbolKind = 1 << iota
	symbolField
	symbolFunctions
	symbolIntrinsic
	symbolType
	symbolNamespace

	symbolInvalid symbolKind = 0 // an error has been reported
	anySymbol                = ^symbolInvalid
)

// symbol is the meaning of a name in a scope.
type symbol struct {
	kind   symbolKind
	access types.Access
	name   syntax.Ident
	hidden *symbol // the type or namespace of the same name in the same scope
	types.Qualified

	// A value has one of these two.
	variable *ir.Variable
	mention  func(source.Span) *ir.Expr
	owner    *body // of a local variable

	field     *types.Field
	overloads *overloadSet
	intrinsic library.Rows
	scope     *scope    // of a namespace
	template  *template // of a type or value that takes template arguments
}

func (s *symbol) describe() string {
	switch s.kind {
	case symbolType:
		return "a type"
	case symbolNamespace:
		return "a namespace"
	case symbolFunctions, symbolIntrinsic:
		return "a function"
	case symbolField:
		return "a field"
	}
	return "a variable"
}

type scopeKind uint8

const (
	blockScope scopeKind = iota
	namespaceScope
	memberScope // of a struct or an enumeration
	templateScope
)

// scope holds the names that are declared in one region of the unit.
type scope struct {
	kind    scopeKind
	parent  *scope
	symbols []*symbol
	first   [4]*symbol              // holds them while they are few
	index   map[preprocess.Name]int // into symbols, once they are many
	places  []int32                 // the global scope's index: by name, one more than the position
	used    []*scope                // the bases of a struct, or the namespaces named by using
	using   *usingIndex             // nil if it has no using directive
	users   []*usingIndex           // of the scopes that named it before it had one
	prefix  string                  // of the full names of what it declares, such as "a::b::"
	record  *types.Record
	origin  *origin   // of a struct that is an instance of a template, or that stands for one as an argument
	leaked  []*symbol // the variables of earlier for loops
	visited int       // the last search that looked here
}

// name returns the full name of s, such as "a::b". That of a block or of the global scope is "".
func (s *scope) name() string { return strings.TrimSuffix(s.prefix, "::") }

const longestLinearScope = 16

func (c *checker) newScope(kind scopeKind, parent *scope) *scope {
	s := c.scopes.New()
	s.kind, s.parent = kind, parent
	if kind == templateScope {
		s.prefix = parent.prefix
	}
	return s
}

// namedScope returns the scope of a namespace, struct or enumeration that the current scope declares.
func (c *checker) namedScope(kind scopeKind, name string) *scope {
	s := c.newScope(kind, c.scope)
	s.prefix = c.scope.prefix + name + "::"
	return s
}

func (c *checker) openScope() { c.scope = c.newScope(blockScope, c.scope) }

func (c *checker) closeScope() { c.scope = c.scope.parent }

// position returns where in s.symbols a name is, or -1.
func (s *scope) position(name preprocess.Name) int {
	if int(name) < len(s.places) {
		return int(s.places[name]) - 1
	}
	if s.index == nil {
		return slices.IndexFunc(s.symbols, func(sym *symbol) bool { return sym.name.ID == name })
	}
	if i, ok := s.index[name]; ok {
		return i
	}
	return -1
}

// own returns the symbol of a wanted kind that s itself declares, or nil.
func (s *scope) own(name preprocess.Name, want symbolKind) *symbol {
	if i := s.position(name); i >= 0 {
		for sym := s.symbols[i]; sym != nil; sym = sym.hidden {
			if sym.kind&want != 0 || sym.kind == symbolInvalid {
				return sym
			}
		}
	}
	return nil
}

func (c *checker) addSymbol(s *scope, sym *symbol) {
	if s.symbols == nil {
		s.symbols = s.first[:0]
	}
	s.symbols = c.symbolLists.Append(s.symbols, sym)
	switch {
	case int(sym.name.ID) < len(s.places):
		s.places[sym.name.ID] = int32(len(s.symbols))
	case s.index != nil:
		s.index[sym.name.ID] = len(s.symbols) - 1
	case len(s.symbols) > longestLinearScope:
		s.index = make(map[preprocess.Name]int, 4*longestLinearScope)
		for i, sym := range s.symbols {
			s.index[sym.name.ID] = i
		}
	}
}

// declare adds a symbol to the current scope.
func (c *checker) declare(sym symbol) *symbol { return c.declareIn(c.scope, c.symbols.Put(sym)) }

// declareIn adds a symbol to a scope. As in C++, a variable or function may share its name with a type.
// Anything may be called vk, which glslang does not reserve.
func (c *checker) declareIn(s *scope, sym *symbol) *symbol {
	if sym.name.ID == 0 {
		return sym
	}
	c.names[sym.name.ID].declared = true
	if c.notes != nil {
		c.noteSymbol(sym)
	}
	i := s.position(sym.name.ID)
	if i < 0 {
		if s.kind == namespaceScope && s.parent != nil {
			if c.homes == nil {
				c.homes = make(map[preprocess.Name][]*scope)
			}
			c.homes[sym.name.ID] = append(c.homes[sym.name.ID], s)
		}
		c.addSymbol(s, sym)
		return sym
	}
	switch earlier := s.symbols[i]; {
	case earlier.kind == symbolInvalid:
	case earlier.kind == symbolType && sym.kind&(symbolType|symbolNamespace) == 0,
		earlier.kind == symbolNamespace && earlier.scope == c.vulkan:
		sym.hidden = earlier
	default:
		c.redeclared(sym.name, earlier.name)
	}
	s.symbols[i] = sym
	return sym
}

func (c *checker) redeclared(name, earlier syntax.Ident) {
	c.low.Errorf(name.Span(), diag.Redefinition, "'%s' is already declared in this scope", name.Text).
		Notef(earlier.Span(), "the earlier declaration is here")
}

// declareValue declares a name whose every mention is a new expression.
func (c *checker) declareValue(
	name syntax.Ident, t *types.Type, access types.Access, mention func(source.Span) *ir.Expr,
) {
	c.declare(valueSymbol(name, t, access, mention))
}

func valueSymbol(name syntax.Ident, t *types.Type, access types.Access, mention func(source.Span) *ir.Expr) symbol {
	return symbol{kind: symbolValue, name: name, Qualified: types.Qualified{Type: t}, access: access, mention: mention}
}

// declareConstant declares a name for a constant.
func (c *checker) declareConstant(name syntax.Ident, x operand) *symbol {
	x.Access = types.Const
	return c.declare(c.operandSymbol(name, x))
}

// operandSymbol returns a symbol whose mentions are copies of x.
func (c *checker) operandSymbol(name syntax.Ident, x operand) symbol {
	mention := func(span source.Span) *ir.Expr { return c.b.Copy(span, x.Expr) }
	return valueSymbol(name, x.Type, x.Access, mention)
}

func (c *checker) declareType(name syntax.Ident, t types.Qualified) *symbol {
	return c.declare(symbol{kind: symbolType, name: name, Qualified: t})
}

// find returns the symbol of a wanted kind that s declares, inherits or uses, or nil.
func (c *checker) find(s *scope, name preprocess.Name, want symbolKind) *symbol {
	c.searches++
	return c.search(s, name, want)
}

func (c *checker) search(s *scope, name preprocess.Name, want symbolKind) *symbol {
	if s.visited == c.searches {
		return nil
	}
	s.visited = c.searches
	found := s.own(name, want)
	for _, used := range c.usedFor(s, name) {
		if found != nil && (found.kind != symbolFunctions || s.kind == memberScope) {
			break
		}
		found = mergeFunctions(found, c.search(used, name, want))
	}
	return found
}

// mergeFunctions returns the first symbol that is not nil, or one with the overloads of both.
func mergeFunctions(a, b *symbol) *symbol {
	switch {
	case a == nil:
		return b
	case b == nil || b.kind != symbolFunctions || a.overloads == b.overloads:
		return a
	}
	merged := *a
	merged.overloads = &overloadSet{
		functions: slices.Concat(a.overloads.functions, b.overloads.functions),
		templates: slices.Concat(a.overloads.templates, b.overloads.templates),
	}
	return &merged
}

// lookup returns the innermost symbol of a wanted kind, or nil.
func (c *checker) lookup(name preprocess.Name, want symbolKind) *symbol {
	if !c.names[name].declared {
		return nil
	}
	for s := c.scope; s != nil; s = s.parent {
		if sym := c.find(s, name, want); sym != nil {
			return sym
		}
	}
	return nil
}

// enter returns the scope for the definition of something that belongs to owner but is written outside it.
// The parameters of the templates around the definition stay visible.
func (c *checker) enter(owner, written *scope) *scope {
	if written.kind != templateScope {
		return owner
	}
	moved := c.scopes.Put(*written)
	moved.parent = c.enter(owner, written.parent)
	moved.prefix = owner.prefix
	return moved
}

// declaring returns the scope that a declaration in s adds its name to.
func (s *scope) declaring() *scope {
	for s.kind == templateScope {
		s = s.parent
	}
	return s
}

// lookupAt is like lookup for a name where it is written. The body of a template is checked late, but does not see what
// namespaces have declared since (C++ [temp.dep.candidate]).
func (c *checker) lookupAt(name syntax.Ident, want symbolKind) *symbol {
	if c.low.Instance == nil || !c.names[name.ID].declared {
		return c.lookup(name.ID, want)
	}
	for s := c.scope; s != nil; s = s.parent {
		sym := c.find(s, name.ID, want)
		if sym != nil && s.kind == namespaceScope {
			sym = sym.before(name.Pos)
		}
		if sym != nil {
			return sym
		}
	}
	return nil
}

// before returns as much of a symbol as was declared before a position, or nil.
func (s *symbol) before(pos uint32) *symbol {
	if s.kind != symbolFunctions {
		if s.name.Pos > pos {
			return nil
		}
		return s
	}
	lateFunction := func(f *function) bool { return f.declaredAt > pos }
	lateTemplate := func(t *template) bool { return t.name.Pos > pos }
	set := s.overloads
	if !slices.ContainsFunc(set.functions, lateFunction) && !slices.ContainsFunc(set.templates, lateTemplate) {
		return s
	}
	early := *s
	early.overloads = &overloadSet{
		functions: slices.DeleteFunc(slices.Clone(set.functions), lateFunction),
		templates: slices.DeleteFunc(slices.Clone(set.templates), lateTemplate),
	}
	if len(early.overloads.functions)+len(early.overloads.templates) == 0 {
		return nil
	}
	return &early
}
