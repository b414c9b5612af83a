package check

import (
	"math"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// vulkan lowers the functions of the vk namespace.
func (l *lowering) vulkan(template []templateArg) operand {
	c := l.c
	switch l.name {
	case "vk::ReadClock":
		t, scope := c.scalarType(scalarUint64), l.once(0, c.uints(1))
		if !scope.IsConstant() {
			return l.failf(scope.Span, diag.NotConstant, "the scope of '%s' must be a constant", l.name)
		}
		return l.result(t, l.effect(spv.OpReadClockKHR, t.ir, scope))
	case "vk::RawBufferLoad":
		if t := l.rawType(template, c.uints(1)); !l.failed {
			return l.result(t, l.atAddress(t, 1))
		}
	case "vk::RawBufferStore":
		if t := l.rawType(template, l.storedType()); !l.failed {
			l.assign(l.atAddress(t, 2), l.once(1, t))
		}
	case "vk::ext_execution_mode", "vk::ext_execution_mode_id":
		l.executionMode()
	default:
		return l.castPointer(template)
	}
	return l.done()
}

// atAddress returns the t at the address that is the first argument. Another argument may give its alignment.
func (l *lowering) atAddress(t *Type, alignment int) *ir.Expr {
	key := objectKey{Object: builtin.FindObject("vk::BufferPointer"), elem: t, count: wordBytes}
	if alignment < len(l.args) {
		arg := l.args[alignment]
		l.failed = !l.c.setCount(&key, arg.span(), []templateArg{{value: arg.expr, span: arg.span()}})
	}
	key.count = max(key.count, layout.FeedbackAlign(t.ir))
	pointer := l.bitcast(l.c.objectType(key).ir, l.once(0, l.c.scalarType(scalarUint64)))
	return l.c.b.Member(l.span, l.c.b.Deref(l.span, pointer), 0)
}

func (l *lowering) castPointer(template []templateArg) operand {
	x := l.args[0]
	if !x.typ.isObject(builtin.BufferPointer) {
		return l.mismatch(0, "a vk::BufferPointer")
	}
	t := l.c.namedObject(x.typ.object.Object, libraryName{text: l.name, span: l.span, args: template})
	if !t.isValid() {
		return l.c.bad(l.span)
	}
	from, to := x.typ.object.elem, t.object.elem
	if l.name == "vk::static_pointer_cast" && !l.c.converts(from, to, implicit) {
		return l.failf(l.span, diag.TypeMismatch, "%s is not a base of %s", to, from)
	}
	return l.result(t, l.bitcast(t.ir, x.expr))
}

func (l *lowering) executionMode() {
	mode, ok := l.c.constantIn(l.args[0], "an execution mode", 0, math.MaxInt32)
	operands := l.c.spirvOperands(l.args[1:], l.name == "vk::ext_execution_mode_id")
	if l.failed = !ok; ok {
		declared := ir.ExecutionMode{Mode: spv.ExecutionMode(mode), Operands: operands, Span: l.span}
		l.c.ifReached(func(w *wrapper) { w.c.unit.Modes = append(w.c.unit.Modes, declared) })
	}
}

// spirvOperands returns constants as the operands of a decoration or an execution mode: as ids, or else as literals.
func (c *checker) spirvOperands(args []operand, ids bool) (operands []*ir.Expr) {
	for _, arg := range args {
		switch arg = c.concrete(arg); {
		case arg.invalid():
		case arg.typ.kind == kindString, ids && arg.expr.Mode != ir.RunTime:
			operands = append(operands, arg.expr)
		default:
			operands = append(operands, c.spirvLiteral(arg))
		}
	}
	return operands
}

func (c *checker) spirvLiteral(x operand) *ir.Expr {
	if !x.expr.IsConstant() || !x.typ.isSingle() {
		c.errorf(x.span(), diag.NotConstant, "a literal operand of SPIR-V must be a constant scalar")
		return c.b.Literal(x.span(), 0)
	}
	s := x.typ.ir.Scalar
	bits := s.Encode(x.expr.Value[0])
	return c.b.Literal(x.span(), []uint32{uint32(bits), uint32(bits >> 32)}[:(s.Bits()+31)/32]...)
}

// decorate applies the attributes that add decorations, extensions and capabilities.
func (c *checker) decorate(q *ir.Qualifiers, list attributes) {
	for i := range list {
		if a := &list[i]; strings.HasPrefix(a.name, "vk::ext_decorate") {
			if kind := c.attributeNumber(a, 0); kind.IsSet() {
				q.Decorate(spv.Decoration(kind.Value()), c.spirvOperands(a.args[1:], a.name == "vk::ext_decorate_id")...)
			}
		}
	}
	if requires := c.requirements(list); requires != nil {
		q.EditExtra().Requires = requires
	}
}

// requirements returns the extensions and capabilities that some attributes ask for, or nil if there are none.
func (c *checker) requirements(list attributes) *ir.Requirements {
	var requires ir.Requirements
	for i := range list {
		switch a := &list[i]; a.name {
		case "vk::ext_capability":
			requires.Capabilities = append(requires.Capabilities, spv.Capability(c.attributeNumber(a, 0).Value()))
		case "vk::ext_extension":
			name, _ := c.attributeString(a, 0)
			requires.Extensions = append(requires.Extensions, name)
		}
	}
	if requires.Capabilities == nil && requires.Extensions == nil {
		return nil
	}
	return &ir.Requirements{Capabilities: requires.Capabilities, Extensions: requires.Extensions}
}

// declareBuiltIn declares a global as a built-in variable of SPIR-V, if an attribute says that it is one.
func (c *checker) declareBuiltIn(d *declaration) bool {
	a, storage, access := d.attributes.find("vk::ext_builtin_input"), ir.Input, accessReadOnly
	if a == nil {
		a, storage, access = d.attributes.find("vk::ext_builtin_output"), ir.Output, accessWritable
	}
	if a == nil {
		return false
	}
	v := c.newGlobal(d.span, d.name.Text, d.typ.ir, storage)
	v.BuiltIn, v.Flags = c.attributeNumber(a, 0), ir.Predeclared
	c.decorate(&v.Qualifiers, d.attributes)
	if storage == ir.Input && d.typ.isNumeric() {
		c.builtIns = append(c.builtIns, v)
	}
	c.declareValue(d.name, d.typ, access, func(span source.Span) *ir.Expr {
		v.Use.Read, v.Use.Written = true, storage == ir.Output
		return c.b.Var(span, v)
	})
	return true
}

// callInstruction checks a call of a function that [[vk::ext_instruction]] makes stand for one instruction.
func (c *checker) callInstruction(span source.Span, f *function, args []operand) operand {
	l := c.newLowering(span, f.ir.Name, args)
	a := f.result.attributes.find("vk::ext_instruction")
	number := c.attributeNumber(a, 0).Value()
	in := ir.Intrinsic{Op: spv.Op(number), Flags: ir.Effects, Requires: c.requirements(f.result.attributes)}
	if len(a.args) > 1 {
		if in.Set, _ = c.attributeString(a, 1); in.Set != "" {
			in.Op, in.Number = spv.OpExtInst, uint32(number)
		}
	}
	operands := make([]*ir.Expr, len(args))
	for i := range args {
		switch p := &f.params[i]; {
		case p.attributes.find("vk::ext_reference") != nil:
			operands[i] = c.b.AddressOf(span, l.once(i, p.typ))
		case p.attributes.find("vk::ext_literal") != nil:
			operands[i] = c.spirvLiteral(value(p.typ, l.once(i, p.typ)))
		default:
			operands[i] = l.once(i, p.typ)
		}
	}
	return l.result(f.result.typ, l.instruction(in, f.result.typ.ir, operands...))
}
