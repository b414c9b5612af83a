package check

import (
	"iter"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// builtinState holds the unit's own copies of the built-ins that it has mentioned.
type builtinState struct {
	variables []builtinCopy
	structs   []builtinStruct

	firstDerivative source.Span
	workgroupRead   source.Span // the latest mention of gl_WorkGroupSize
	interlocks      int         // how many of the two calls around the critical section have been seen
}

// A builtinCopy is the copy of a variable, or of the nameless block that holds it.
type builtinCopy struct {
	of       *builtin.Variable
	variable *ir.Variable
}

type builtinStruct struct {
	of     builtin.Type
	record *ir.Struct
}

// builtinVariable returns a mention of a built-in variable or constant. It reports false if the name is not one in any
// version, stage or extension.
func (c *checker) builtinVariable(span source.Span, name builtin.Name) (*ir.Expr, bool) {
	if len(name.Variables()) == 0 {
		return nil, false
	}
	declaration := name.Variable(c.features, span.Start)
	if declaration == nil {
		c.errorf(span, diag.Unavailable, "%s: %s", name, c.features.ExplainAny(name.VariableGates(), span.Start))
		return c.b.Bad(span), true
	}
	c.requireFor(span, declaration.Gate, name.String()) // for the warning
	return c.mentionBuiltin(span, name, declaration), true
}

func (c *checker) mentionBuiltin(span source.Span, name builtin.Name, declaration *builtin.Variable) *ir.Expr {
	c.requireCapability(declaration.Needs())
	if declaration.Storage == ir.Const {
		use := c.newBuiltinUse(span, name, c.builtinType(span, declaration.Type))
		use.precision = c.builtinPrecision(declaration.Precision)
		return use.finish(use.term(declaration.Value()))
	}
	v := c.copyBuiltin(span, declaration)
	if declaration.Block == builtin.Void {
		return c.b.Var(span, v)
	}
	member := v.Type.Struct().Find(name.String())
	if member < 0 {
		c.errorf(span, diag.Undeclared, "%s is not a member of %s as this shader declares it", name, declaration.Block).
			Notef(v.Span, "declared here")
		return c.b.Bad(span)
	}
	return c.b.Member(span, c.b.Var(span, v), member)
}

// mention reads a built-in variable on behalf of another built-in, which may be visible where the variable is not.
func (use *builtinUse) mention(name builtin.Name) *ir.Expr {
	declaration := name.Variable(use.c.features, use.span.Start)
	if declaration == nil {
		declaration = &name.Variables()[0]
	}
	x := use.c.mentionBuiltin(use.span, name, declaration)
	use.c.read(x)
	// Copying it keeps the other built-in from being taken for a place.
	return use.b.Node(use.span, ir.OpSequence, x.Type, x)
}

// predeclared returns the unit's copy of a built-in variable with member -1, or that of the nameless block that holds
// it with its index there. It reports false if there is no such variable here.
func (c *checker) predeclared(span source.Span, name string) (v *ir.Variable, member int, ok bool) {
	declaration := builtin.Lookup(name).Variable(c.features, span.Start)
	if declaration == nil || declaration.Storage == ir.Const {
		return nil, -1, false
	}
	v = c.copyBuiltin(span, declaration)
	if declaration.Block == builtin.Void {
		return v, -1, true
	}
	member = v.Type.Struct().Find(name)
	return v, member, member >= 0
}

// predeclaredBlock returns the unit's copy of a built-in block, or nil if there is no such block here.
func (c *checker) predeclaredBlock(span source.Span, blockName string, storage ir.Storage) *ir.Variable {
	for declaration := range builtin.AllVariables() {
		block := declaration.Block
		if block == builtin.Void {
			block = declaration.Type
		}
		if declaration.Storage == storage && block.IsRecord() && block.String() == blockName &&
			c.allows(span, declaration.Gate) {
			return c.copyBuiltin(span, declaration)
		}
	}
	return nil
}

// copyBuiltin returns the unit's copy of a variable, adding it to the globals when it is first needed.
func (c *checker) copyBuiltin(span source.Span, declaration *builtin.Variable) *ir.Variable {
	for _, earlier := range c.builtins.variables {
		if earlier.of.SharesStorage(declaration) {
			return earlier.variable
		}
	}
	var v *ir.Variable
	if declaration.Block == builtin.Void {
		v = c.b.Variable(span, declaration.Name(), c.declaredType(span, declaration), declaration.Storage)
		v.Qualifiers = c.builtinQualifiers(declaration)
		if v.Storage == ir.Output && !v.BuiltIn.IsSet() && !v.Type.IsBlock() && c.generatesSPIRV() {
			c.substituteOutput(v)
		}
	} else {
		v = c.b.Variable(span, "", c.builtinRecord(span, declaration.Block, true).Type(), declaration.Storage)
		v.Flags = ir.Predeclared
	}
	c.builtins.variables = append(c.builtins.variables, builtinCopy{declaration, v})
	c.unit.Globals = append(c.unit.Globals, v)
	if v.Type.IsArray() {
		c.sizeArrayed(v)
	}
	return v
}

// substituteOutput makes do for an output that is not built into SPIR-V.
func (c *checker) substituteOutput(v *ir.Variable) {
	switch c.dialect.Stage {
	case feature.Fragment: // gl_FragColor and gl_FragData
		v.Location = ir.Some(0)
	case feature.TessControl: // gl_BoundingBox, which is only a hint
		v.Storage, v.Flags = ir.Private, 0
	}
}

func (c *checker) builtinQualifiers(declaration *builtin.Variable) ir.Qualifiers {
	q := ir.Qualifiers{Flags: declaration.Flags | ir.Predeclared, BuiltIn: declaration.BuiltIn()}
	if takesPrecision(declaration.Type.IR()) {
		if q.Precision = c.builtinPrecision(declaration.Precision); q.Precision == ir.NoPrecision {
			q.Precision = c.builtinPrecision(ir.High)
		}
	}
	return q
}

func (c *checker) declaredType(span source.Span, declaration *builtin.Variable) ir.Type {
	t := c.builtinType(span, declaration.Type)
	if declaration.Type.IsRecord() && declaration.Storage != ir.Uniform {
		t = c.builtinRecord(span, declaration.Type, true).Type()
	}
	switch declaration.Extent {
	case builtin.Single:
		return t
	case builtin.Fixed, builtin.AtLimit:
		return ir.Array(t, ir.FixedLength(max(declaration.Length(c.options.Limits), 1)))
	}
	return ir.Array(t, ir.Length{Kind: ir.Implicit})
}

// builtinType returns the IR's form of a type. A struct is declared once in each unit.
func (c *checker) builtinType(span source.Span, t builtin.Type) ir.Type {
	if !t.IsRecord() {
		return t.IR()
	}
	for _, s := range c.builtins.structs {
		if s.of == t && !s.record.Block {
			return s.record.Type()
		}
	}
	return c.builtinRecord(span, t, false).Type()
}

// builtinRecord declares a struct or a block. It includes the members of extensions that are enabled only further on.
func (c *checker) builtinRecord(span source.Span, t builtin.Type, block bool) *ir.Struct {
	var members []ir.Member
	for i := range t.Members() {
		if m := &t.Members()[i]; c.allows(span, m.Gate) || c.features.Allows(m.Gate, feature.End) {
			members = append(members,
				ir.Member{Name: m.Name(), Span: span, Type: c.declaredType(span, m), Qualifiers: c.builtinQualifiers(m)})
		}
	}
	record := ir.NewStruct(t.String(), span)
	record.Block = block
	record.SetMembers(members)
	c.builtins.structs = append(c.builtins.structs, builtinStruct{t, record})
	return record
}

// requireBuiltinMember reports whether a member may be selected at span from a block, which need not be built in.
func (c *checker) requireBuiltinMember(span source.Span, record *ir.Struct, name string) bool {
	i := slices.IndexFunc(c.builtins.structs, func(s builtinStruct) bool { return s.record.Name == record.Name })
	if i < 0 {
		return true
	}
	for _, m := range c.builtins.structs[i].of.Members() {
		if m.Name() == name {
			c.requireCapability(m.Needs())
			return c.requireFor(span, m.Gate, name)
		}
	}
	return true
}

// checkBuiltinLength reports whether a variable or member of the given name may have so many elements.
func (c *checker) checkBuiltinLength(span source.Span, name string, length int) bool {
	for _, v := range builtin.Lookup(name).Variables() {
		limit, bounded := v.Length(c.options.Limits), v.Extent == builtin.UpToLimit
		if v.BuiltIn() == ir.Some(spv.BuiltInSampleMask) && c.dialect.ES() { // it has one bit for each sample
			limit, bounded = (c.limit(feature.MaxSamples)+31)/32, true
		}
		if bounded && length > limit {
			c.errorf(span, diag.BadIndex, "%s has at most %d elements, but this needs %d", name, limit, length)
			return false
		}
	}
	return true
}

// builtinNames yields the names of the built-in variables, functions and types that are visible at span.
func (c *checker) builtinNames(span source.Span) iter.Seq[string] {
	return func(yield func(string) bool) {
		for name := range builtin.Names() {
			visible := name.Variable(c.features, span.Start) != nil || name.IsFunction(c.features, span.Start) ||
				name.Word(c.features, span.Start).Class == builtin.TypeName
			if visible && !yield(name.String()) {
				return
			}
		}
	}
}

// workgroupSize is gl_WorkGroupSize.
func (use *builtinUse) workgroupSize(t ir.Type, _ []*ir.Expr) *ir.Expr {
	sizes := use.c.unit.Workgroup
	if sizes == [3]*ir.Expr{} {
		use.c.errorf(use.span, diag.BadAccess, "gl_WorkGroupSize is used before a layout declares the local size")
	} else {
		use.c.builtins.workgroupRead = use.span
	}
	for i, size := range sizes {
		if size == nil {
			sizes[i] = use.b.Int(use.span, ir.Uint, 1)
		}
	}
	return use.b.Operation(use.span, ir.OpConstruct, t, sizes[:]...)
}
