package check

import (
	"math"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

var (
	inlineType    = builtin.Object{Name: "vk::SpirvType", Kind: builtin.InlineType}
	inlineOperand = builtin.Object{Name: "vk::integral_constant", Kind: builtin.InlineOperand}
)

// inlineKey identifies a type of inline SPIR-V.
type inlineKey struct{ name, arguments string }

// inlineTemplate returns the type that a template of inline SPIR-V makes, or nil if the name is not one of those.
func (c *checker) inlineTemplate(name libraryName) *Type {
	var build func(libraryName) *Type
	switch name.String() {
	case "vk::SpirvType", "vk::SpirvOpaqueType":
		build, c.unit.HasInlineSPIRV = c.spirvType, true
	case "vk::integral_constant":
		build = c.constantOperand
	case "vk::Literal":
		build = c.literalOperand
	default:
		return nil
	}
	key := inlineKey{name.text, argumentKey(name.args)}
	if t := c.inlineTypes[key]; t != nil && t.isValid() {
		return t
	}
	if c.inlineTypes == nil {
		c.inlineTypes = make(map[inlineKey]*Type)
	}
	c.inlineTypes[key] = build(name)
	return c.inlineTypes[key]
}

func (c *checker) operandType(name libraryName, operand *ir.Expr) *Type {
	o := &object{objectKey: objectKey{Object: &inlineOperand}, args: name.args, operand: operand}
	return c.newType(Type{kind: kindObject, leaves: 1, object: o, ir: ir.Uint.Type()})
}

func (c *checker) constantOperand(name libraryName) *Type {
	args := name.args
	if len(args) != 2 || args[0].value != nil || !args[0].typ.isSingle() || args[1].value == nil {
		c.errorf(name.span, diag.BadTemplate, "'%s' takes a scalar type and a constant", name)
		return c.invalidType()
	}
	return c.operandType(name, c.transform(name.span, value(args[1].typ, args[1].value), args[0].typ).expr)
}

func (c *checker) literalOperand(name libraryName) *Type {
	if len(name.args) == 1 && name.args[0].typ.isObject(builtin.InlineOperand) {
		if x := name.args[0].typ.object.operand; x.IsConstant() {
			return c.operandType(name, c.spirvLiteral(value(c.typeOf(x.Type), x)))
		}
	}
	c.errorf(name.span, diag.BadTemplate, "'%s' takes a vk::integral_constant", name)
	return c.invalidType()
}

// spirvType returns a type that is given by its opcode and operands. A SpirvType has its size and alignment between.
func (c *checker) spirvType(name libraryName) *Type {
	numbers, wanted := 1, "an opcode"
	if name.text == "SpirvType" {
		numbers, wanted = 3, "an opcode, a size and an alignment"
	}
	firstType := slices.IndexFunc(name.args, func(arg templateArg) bool { return arg.value == nil })
	if firstType != numbers && (firstType >= 0 || len(name.args) != numbers) {
		c.errorf(name.span, diag.BadTemplate, "'%s' takes %s, and then only types", name, wanted)
		return c.invalidType()
	}
	opcode, ok := c.constantIn(value(name.args[0].typ, name.args[0].value), "an opcode", 1, math.MaxUint16)
	open := &ir.Open{Name: name.String(), Op: spv.Op(opcode)}
	for _, arg := range name.args[numbers:] {
		switch {
		case arg.value != nil || arg.template != nil || !arg.typ.ir.IsValid():
			c.errorf(arg.span, diag.BadTemplate,
				"an operand of a type is a type, a vk::integral_constant or a vk::Literal")
			ok = false
		case arg.typ.isObject(builtin.InlineOperand):
			open.Operands = append(open.Operands, arg.typ.object.operand)
		default:
			open.Operands = append(open.Operands, c.b.TypeOperand(arg.span, arg.typ.ir))
		}
	}
	if !ok {
		return c.invalidType()
	}
	o := &object{objectKey: objectKey{Object: &inlineType}, args: name.args}
	return c.newType(Type{kind: kindObject, leaves: 1, object: o, ir: ir.Opaque(open)})
}

// addRequirements has any module that uses a type of inline SPIR-V declare some capabilities and extensions.
func (c *checker) addRequirements(span source.Span, t *Type, requires *ir.Requirements) {
	if !t.isObject(builtin.InlineType) {
		if t.isValid() {
			c.errorf(span, diag.BadAttribute, "only a vk::SpirvType can need a capability or an extension, not %s", t)
		}
		return
	}
	open := t.ir.Open()
	if earlier := open.Requires; earlier != nil {
		requires.Capabilities = append(requires.Capabilities, earlier.Capabilities...)
		requires.Extensions = append(requires.Extensions, earlier.Extensions...)
	}
	open.Requires = requires
}
