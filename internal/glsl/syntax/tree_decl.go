package syntax

import "github.com/glaze/glaze/internal/glsl/builtin"

// Decl is a declaration, at global scope or in a function. Every declaration is also a statement.
type Decl interface {
	Stmt
	decl()
}

type declNode struct{ stmtNode }

func (declNode) decl() {}

// BadDecl is a declaration that could not be parsed.
type BadDecl struct{ declNode }

// EmptyDecl is a lone semicolon at global scope.
type EmptyDecl struct{ declNode }

// VarDecl declares any number of variables or members: `const float a = 1.0, b[2];`. It has no declarators in
// `struct S { ... };` and in `int;`.
type VarDecl struct {
	declNode
	Qualifiers  []Qualifier
	Type        *TypeSpec
	Declarators []Declarator
}

// Declarator is one name of a declaration, with what follows it.
type Declarator struct {
	Name Ident
	Dims []Dim // outermost first
	Init Expr  // may be nil or an *InitList; always nil for a member
}

// BlockDecl is an interface block: `uniform Name { ... } instance[2];`.
type BlockDecl struct {
	declNode
	Qualifiers []Qualifier
	Name       Ident
	Members    []*VarDecl
	Instance   Ident // may be absent
	Dims       []Dim
	Damaged    bool // a syntax error may have cost it some members
}

// QualifierDecl has qualifiers and no type. Without names it sets defaults or a property of the stage:
// `layout(local_size_x = 8) in;`, `spirv_execution_mode(...);`. With them it qualifies earlier variables,
// `invariant a, b;`, or declares a buffer reference ahead of its block, `layout(buffer_reference) buffer Node;`.
type QualifierDecl struct {
	declNode
	Qualifiers []Qualifier
	Names      []Ident
}

// PrecisionDecl sets a default precision: `precision highp float;`.
type PrecisionDecl struct {
	declNode
	Precision Qualifier
	Type      *TypeSpec
}

// FuncDecl is a function's prototype or definition.
type FuncDecl struct {
	declNode
	Attributes []Attribute // from before the declaration and after the parameters
	Qualifiers []Qualifier
	Result     *TypeSpec
	Name       Ident
	Params     []Param // f(void) has one parameter, of type void and with no name
	Variadic   bool    // the parameters end in ...
	Damaged    bool    // a syntax error may have cost it some parameters
	Body       *Block  // nil for a prototype
}

// Param is a parameter of a function.
type Param struct {
	extent
	Qualifiers []Qualifier
	Type       *TypeSpec
	Name       Ident // may be absent
	Dims       []Dim
	Default    Expr // GLSL has no default arguments; this is kept so that the checker can say so
}

// Qualifier is one qualifier keyword, with its arguments if it is layout, subroutine or one of the spirv_ family.
type Qualifier struct {
	extent
	Keyword builtin.Keyword
	Args    []Arg
	Damaged bool // a syntax error has cost it its arguments
}

// Arg is an argument of a qualifier or a type.
//
//	layout(std140, binding = 1)              Name, or Name and Value
//	subroutine(T, U)                         Name
//	spirv_decorate(capabilities = [1], 11)   Name and Value, which may be a *List; or Value
//	spirv_type(id = 32, spirv_id 4, float)   also Value with ByID, or Type
//	coopmat<float, gl_ScopeSubgroup, M, N>   Type, or Value
type Arg struct {
	extent
	Name  Ident
	Value Expr
	Type  *TypeSpec
	ByID  bool
}

// TypeKind tells the forms of a type specifier apart.
type TypeKind uint8

// The forms of a type specifier.
const (
	BadType     TypeKind = iota // reported by the parser
	KeywordType                 // Basic
	GenericType                 // Keyword, which is a family such as coopmat or else spirv_type, and any Args
	NamedType                   // Name; it may be undeclared or not a type, which the checker reports
	StructType                  // Struct
)

// TypeSpec is a type as written, without qualifiers.
type TypeSpec struct {
	extent
	Kind    TypeKind
	Basic   builtin.Type
	Keyword builtin.Keyword
	Name    Ident // the first word, whatever the kind
	Args    []Arg
	Struct  *Struct
	Dims    []Dim // outermost first
}

// Struct is the definition of a structure.
type Struct struct {
	Name    Ident // may be absent
	Members []*VarDecl
	Damaged bool // a syntax error may have cost it some members
}

// Dim is one pair of array brackets.
type Dim struct {
	extent
	Length Expr // nil for []
}
