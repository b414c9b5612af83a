package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// variableDecl checks a declaration of any number of variables, global or local.
func (c *checker) variableDecl(decl *syntax.VarDecl) {
	q := c.qualifiers(decl.Qualifiers)
	if q.classes&subroutineClass != 0 {
		c.checkSubroutineLayouts(&q, builtin.LayoutLocation)
		c.subroutineUniforms(decl)
		return
	}
	if len(decl.Declarators) > 0 && c.redeclaresBuiltIn(decl.Declarators[0].Name) {
		c.redeclareBuiltIns(&q, decl)
		return
	}
	t := c.commonType(&q, decl)
	if len(decl.Declarators) == 0 {
		c.emptyDecl(&q, t, decl)
	}
	for i := range decl.Declarators {
		c.variable(&q, t, &decl.Declarators[i])
	}
}

// conditionVariable declares the variable of a loop's condition, and returns it with its initialiser.
func (c *checker) conditionVariable(decl *syntax.VarDecl) (*ir.Variable, *ir.Expr) {
	q, d := c.qualifiers(decl.Qualifiers), &decl.Declarators[0]
	v := c.newVariable(&q, c.commonType(&q, decl), d)
	if q.constant {
		v.Flags |= ir.Immutable
	}
	init := c.initializer(d.Init, v.Type, v.Precision)
	c.declareNew(d.Name, symbol{variable: v})
	return v, init
}

// commonType checks all that the variables of a declaration have in common, and returns the type that they start from.
func (c *checker) commonType(q *qualifiers, decl *syntax.VarDecl) ir.Type {
	stored := true
	if c.atGlobalScope() {
		stored = c.checkGlobalStorage(q)
	} else {
		c.checkLocalStorage(q)
	}
	if q.constant {
		c.forbid(q, ir.NonUniform, "a constant")
	}
	c.applyLayouts(q, onVariable)
	span := decl.Type.Span()
	t := c.qualifyType(q, c.objectType(decl), span, onVariable)
	if stored && t.IsValid() && len(decl.Declarators) > 0 {
		stored = c.checkStoredType(q, t, decl.Declarators[0].Name.Span())
	}
	// What follows from the storage would only repeat the error.
	q.damaged = q.damaged || !stored
	return t
}

// emptyDecl checks a declaration that has a type and no variable (GLSL 4.13).
func (c *checker) emptyDecl(q *qualifiers, t ir.Type, decl *syntax.VarDecl) {
	switch {
	case t.Kind == ir.KindAtomicCounter && q.storage == ir.Uniform:
		c.setCounterDefault(q)
	case isUnsized(t) && c.dialect.ES():
		c.requireSized(decl.Type.Span(), t, "a type in a declaration")
	case len(q.layouts) > 0:
		c.warnf(q.layouts[0].span, diag.BadLayout, "'%s' has no effect, as no variable is declared", q.layouts[0].id)
	}
}

func (c *checker) newVariable(q *qualifiers, t ir.Type, d *syntax.Declarator) *ir.Variable {
	storage := q.storage
	if storage == ir.Local && c.atGlobalScope() {
		storage = ir.Private
	}
	v := c.b.Variable(d.Name.Span(), d.Name.Text, c.arrayOf(t, d.Dims), storage)
	v.Qualifiers = q.Qualifiers
	return v
}

// variable declares one variable. Its scope starts after its initialiser.
func (c *checker) variable(q *qualifiers, t ir.Type, d *syntax.Declarator) {
	v := c.newVariable(q, t, d)
	init := c.variableInitializer(q, v, d.Init)
	if earlier := c.redeclareArray(v, d.Name); earlier != nil {
		c.initializeAgain(earlier, init)
		return
	}
	if q.constant {
		init = c.makeConstant(q, v, init)
	} else {
		c.rejectLayout(q, builtin.LayoutConstantId, describePlace(builtin.LayoutConstantId))
	}
	if v.Type.IsValid() && !q.damaged {
		c.checkInterface(q, v)
	}
	c.checkLengths(v)
	switch {
	case c.isFlattened(v):
		c.flattenUniform(v, d.Name)
	case c.isGathered(v):
		c.gatherUniform(v, d.Name, init)
	case c.declareNew(d.Name, symbol{variable: v}):
		c.define(v, init)
	}
}

// checkInterface applies the rules of a variable's or block's storage.
func (c *checker) checkInterface(q *qualifiers, v *ir.Variable) {
	switch v.Storage {
	case ir.Input, ir.Output:
		c.checkStageVariable(q, v)
	case ir.Uniform, ir.Buffer:
		c.checkResource(q, v)
	case ir.TileImage:
		c.checkTileImage(q, v)
	case ir.IncomingRayPayload, ir.IncomingCallableData, ir.HitAttribute, ir.TaskPayload:
		c.checkSingular(v)
	}
}

// variableInitializer checks an initialiser, which may be absent, and takes from it any lengths that v lacks.
func (c *checker) variableInitializer(q *qualifiers, v *ir.Variable, e syntax.Expr) *ir.Expr {
	if e == nil {
		return nil
	}
	init := c.initializer(e, v.Type, v.Precision)
	if v.Type.IsArray() && v.Type.Contains(ir.HasUnsizedArray) || isMismatch(init) {
		v.Type = init.Type
	}
	if !init.IsValid() || !v.Type.IsValid() || q.damaged || c.acceptsInitializer(v, init, e.Span()) {
		return init
	}
	return c.b.Bad(e.Span())
}

func (c *checker) acceptsInitializer(v *ir.Variable, init *ir.Expr, span source.Span) bool {
	switch v.Storage {
	case ir.Local, ir.Private, ir.Custom:
		return true
	case ir.Uniform:
		if !c.require(span, feature.UniformInitializers) {
			return false
		}
		if init.IsConstant() {
			return true
		}
		c.errorf(span, diag.NotConstant, "the initializer of uniform '%s' must be constant", v.Name)
	case ir.Shared:
		if init.Op == ir.OpZero {
			return true
		}
		c.errorf(span, diag.BadDeclaration,
			"a shared variable can only be initialized with {}, by GL_EXT_null_initializer")
	default:
		c.errorf(span, diag.BadDeclaration, "'%s' variables cannot have initializers", v.Storage)
	}
	return false
}

// checkLengths reports an array length that is missing where nothing later can supply it.
func (c *checker) checkLengths(v *ir.Variable) {
	if v.Type = c.requireInnerSized(v.Span, v.Type); !isUnsized(v.Type) || v.Has(ir.ArrayedIO) {
		return
	}
	descriptors := resources.has(v.Storage) && c.generatesSPIRV()
	switch {
	case v.Type.Length().Kind == ir.RunTimeSize:
	case v.Type.Contains(ir.HasAtomicCounter):
		v.Type = c.requireSized(v.Span, v.Type, "an array of atomic counters")
	case descriptors && (!c.dialect.ES() || c.enabled(v.Span, feature.GL_EXT_nonuniform_qualifier)):
	case c.dialect.ES():
		c.requireSized(v.Span, v.Type, "in ESSL, an array without an initializer")
	case v.Type.IsBlock() && !c.enabled(v.Span, feature.GL_EXT_nonuniform_qualifier):
		c.toleratedf(v.Span, diag.BadArrayLength, "an array of blocks must have an explicit array length")
	case v.Storage == ir.Local:
		c.implicitLocals = append(c.implicitLocals, v)
	}
}

// define adds a variable to the unit, with its initialiser if that is not nil.
func (c *checker) define(v *ir.Variable, init *ir.Expr) {
	if init != nil && !init.IsValid() {
		init = nil
	}
	switch {
	case v.Storage == ir.Local:
		v.Use.Written = init != nil
		c.emit(c.b.Declare(v, init))
	case v.Storage == ir.Const && !c.atGlobalScope():
	default:
		c.unit.Globals = append(c.unit.Globals, v)
		if init != nil {
			c.initializeGlobal(v, init)
		}
	}
}

func (c *checker) initializeGlobal(v *ir.Variable, init *ir.Expr) {
	if init.IsConstant() || init.Op == ir.OpZero {
		v.Init = init
		return
	}
	if init.Mode == ir.RunTime {
		c.requireOrWarn(init.Span, feature.GlobalInitializers)
	}
	c.unit.Init = append(c.unit.Init, c.initialization(v, init))
}

func (c *checker) initialization(v *ir.Variable, init *ir.Expr) *ir.Stmt {
	v.Use.Written = true
	span := v.Span.To(init.Span)
	return c.b.Stmt(span, ir.StmtExpr, c.b.Assign(span, ir.OpAssign, c.b.Var(v.Span, v), init))
}

// initializeAgain applies the initialiser, if any, of the redeclaration of an array.
func (c *checker) initializeAgain(v *ir.Variable, init *ir.Expr) {
	switch {
	case init == nil || !init.Type.Equal(v.Type):
	case v.Storage == ir.Local:
		c.emit(c.initialization(v, init))
	default:
		c.initializeGlobal(v, init)
	}
}

// redeclareArray returns the array of the current scope, without a length so far, that v declares again and gives one
// (GLSL 4.1.9). It returns nil if v is a new variable.
func (c *checker) redeclareArray(v *ir.Variable, name syntax.Ident) *ir.Variable {
	s := c.lookupHere(name)
	if s == nil || s.kind != variableSymbol || !v.Type.IsArray() || !s.variable.Type.IsArray() || c.dialect.ES() {
		return nil
	}
	earlier := s.variable
	repeatsArrayed := earlier.Has(ir.ArrayedIO) && earlier.Type.Equal(v.Type)
	switch {
	case !isUnsized(earlier.Type) && !repeatsArrayed:
		return nil
	case !earlier.Type.Elem().Equal(v.Type.Elem()):
		c.errorf(v.Span, diag.BadRedeclaration, "'%s' is redeclared as an array of %s", v.Name, v.Type.Elem()).
			Notef(earlier.Span, "it was declared here as an array of %s", earlier.Type.Elem())
	case earlier.Storage != v.Storage:
		c.errorf(v.Span, diag.BadRedeclaration, "'%s' is redeclared with another storage qualifier", v.Name).
			Notef(earlier.Span, "it was declared here")
	default:
		c.resize(v.Span, v.Name, &earlier.Type, earlier.Use, v.Type.Length())
		c.checkArrayedLength(v.Span, earlier)
	}
	return earlier
}

// resize gives a length to an array that has been used as recorded.
func (c *checker) resize(span source.Span, name string, t *ir.Type, use ir.Use, length ir.Length) {
	if length.Kind == ir.Fixed && int(use.Indexed) > length.N {
		c.errorf(span, diag.BadArrayLength, "'%s' cannot have length %d, as element %d has already been used",
			name, length.N, use.Indexed-1)
	}
	*t = ir.Array(t.Elem(), length)
}
