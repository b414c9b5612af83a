package check

import (
	"math"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// spirvQualifier is the arguments of a qualifier or type of GL_EXT_spirv_intrinsics.
type spirvQualifier struct {
	valid    bool
	number   uint32 // the opcode, decoration, execution mode or storage class
	set      string // the extended instruction set
	requires *ir.Requirements
	operands []*ir.Expr // literals, strings or ids, as the keyword asks
}

func (c *checker) spirvQualifier(q *syntax.Qualifier) spirvQualifier {
	return c.spirvArguments(q.Span(), q.Keyword, q.Args)
}

func (c *checker) spirvArguments(span source.Span, keyword builtin.Keyword, args []syntax.Arg) spirvQualifier {
	c.unit.HasInlineSPIRV = true
	var q spirvQualifier
	errors, numbered := c.diags.ErrorCount(), false
	named := keyword == builtin.KeywordSpirvInstruction || keyword == builtin.KeywordSpirvType
	for i := range args {
		switch arg := &args[i]; {
		case arg.Name.Text == "extensions" || arg.Name.Text == "capabilities":
			c.spirvRequirement(&q, arg)
		case arg.Name.Text == "set" && named:
			q.set = c.spirvString(arg.Value)
		case arg.Value != nil && !numbered && (arg.Name.Text == "id" && named || !arg.Name.IsValid() && !named):
			q.number, numbered = c.spirvNumber(arg.Value), true
		case arg.Name.IsValid() || keyword == builtin.KeywordSpirvInstruction || keyword == builtin.KeywordSpirvStorageClass:
			c.errorf(arg.Span(), diag.BadArgument, "%s does not take this argument", keyword)
		default:
			q.operands = append(q.operands, c.spirvOperand(keyword, arg))
		}
	}
	switch {
	case !numbered:
		c.errorf(span, diag.BadArgument, "%s lacks the number of what it stands for", keyword)
	case named && q.set == "" && q.number > math.MaxUint16:
		c.errorf(span, diag.BadArgument, "%d is too large for an opcode", q.number)
	}
	q.valid = c.diags.ErrorCount() == errors && !slices.ContainsFunc(q.operands, isInvalid)
	return q
}

func isInvalid(x *ir.Expr) bool { return !x.IsValid() }

func (c *checker) spirvRequirement(q *spirvQualifier, arg *syntax.Arg) {
	list, ok := arg.Value.(*syntax.List)
	if !ok {
		c.errorf(arg.Span(), diag.BadArgument, "'%s' takes a list in brackets", arg.Name.Text)
		return
	}
	if q.requires == nil {
		q.requires = new(ir.Requirements)
	}
	for _, e := range list.List {
		if arg.Name.Text == "extensions" {
			q.requires.Extensions = append(q.requires.Extensions, c.spirvString(e))
		} else {
			q.requires.Capabilities = append(q.requires.Capabilities, spv.Capability(c.spirvNumber(e)))
		}
	}
}

func (c *checker) spirvString(e syntax.Expr) string {
	x := c.expr(e)
	if x.IsValid() && x.Op != ir.OpString {
		c.errorf(e.Span(), diag.TypeMismatch, "a string is needed here, not %s", x.Type)
	}
	return x.Text()
}

func (c *checker) spirvNumber(e syntax.Expr) uint32 {
	n, ok := c.constantInt(e, "a SPIR-V number")
	if ok && (n < 0 || n > math.MaxUint32) {
		c.errorf(e.Span(), diag.BadArgument, "%d is not a SPIR-V number", n)
	}
	return uint32(n)
}

func (c *checker) spirvOperand(keyword builtin.Keyword, arg *syntax.Arg) *ir.Expr {
	span := arg.Span()
	switch {
	case keyword == builtin.KeywordSpirvDecorateString && arg.Value != nil:
		return c.b.String(span, c.spirvString(arg.Value))
	case arg.Type != nil && keyword == builtin.KeywordSpirvType:
		return c.b.TypeOperand(span, c.typeOf(arg.Type))
	case arg.Type != nil:
		return c.badf(span, diag.BadArgument, "%s does not take a type", keyword)
	}
	x := c.expr(arg.Value)
	switch byID := arg.ByID || keyword == builtin.KeywordSpirvDecorateId || keyword == builtin.KeywordSpirvExecutionModeId; {
	case !byID:
		return c.literalOperand(x)
	case keyword == builtin.KeywordSpirvDecorateId && x.Op == ir.OpVar && x.IsPlace() && x.Var.Storage.IsGlobal():
		return c.b.AddressOf(span, x)
	case x.IsValid() && x.Mode == ir.RunTime:
		return c.badf(span, diag.NotConstant, "an operand of %s must be a constant expression", keyword)
	}
	return x
}

// literalOperand returns the constant x as words of an instruction.
func (c *checker) literalOperand(x *ir.Expr) *ir.Expr {
	switch {
	case !x.IsValid() || x.Op == ir.OpString:
		return x
	case !x.IsConstant() || !x.Type.IsScalar() && !x.Type.IsVector() || x.Type.Scalar.Bits() > 32:
		return c.badf(x.Span, diag.NotConstant, "a SPIR-V literal must be a constant of at most 32 bits")
	}
	words := make([]uint32, len(x.Value))
	for i, component := range x.Value {
		words[i] = uint32(x.Type.Scalar.Encode(component))
	}
	return c.b.Literal(x.Span, words...)
}

func (c *checker) spirvType(t *syntax.TypeSpec) ir.Type {
	q := c.spirvArguments(t.Span(), t.Keyword, t.Args)
	switch {
	case !q.valid:
		return ir.Type{}
	case q.set != "":
		c.errorf(t.Span(), diag.Unsupported, "a type from an extended instruction set is not supported")
		return ir.Type{}
	}
	op := spv.Op(q.number)
	return ir.Opaque(&ir.Open{Name: "spirv_type(" + op.String() + ")", Op: op, Operands: q.operands, Requires: q.requires})
}

// plainScalar returns the scalar type that a spirv_type spells out, if it does, and otherwise t.
func plainScalar(t ir.Type) ir.Type {
	if t.Kind != ir.KindOpaque {
		return t
	}
	var words []ir.Component
	for _, operand := range t.Open().Operands {
		words = append(words, operand.Value...)
	}
	for s := ir.Int8; s <= ir.Double; s++ {
		op, want := spv.OpTypeInt, []ir.Component{ir.Component(s.Bits()), ir.BoolComponent(s.IsSigned())}
		if s.IsFloat() {
			op, want = spv.OpTypeFloat, want[:1]
		}
		if t.Open().Op == op && slices.Equal(words, want) {
			return s.Type()
		}
	}
	return t
}

// spirvInstruction is what a function declared with spirv_instruction stands for.
type spirvInstruction struct {
	ir.Intrinsic
	literals []bool // by parameter
}

// spirvFunction applies the parts of a function's declaration that GL_EXT_spirv_intrinsics adds.
func (c *checker) spirvFunction(d *syntax.FuncDecl, f *signature) {
	if qualifier := findQualifier(d.Qualifiers, builtin.KeywordSpirvInstruction); qualifier != nil {
		q := c.spirvQualifier(qualifier)
		f.damaged = f.damaged || !q.valid
		// Nothing is known of the instruction, so it must be neither folded nor dropped.
		intrinsic := ir.Intrinsic{Op: spv.Op(q.number), Flags: ir.Effects | ir.NoFold, Requires: q.requires}
		if q.set != "" {
			intrinsic.Op, intrinsic.Set, intrinsic.Number = spv.OpExtInst, q.set, q.number
		}
		f.instruction = &spirvInstruction{intrinsic, make([]bool, len(f.Params))}
	}
	for i, v := range f.Params {
		if findQualifier(d.Params[i].Qualifiers, builtin.KeywordSpirvByReference) != nil {
			v.Storage = ir.ParamRef
		}
		switch literal := findQualifier(d.Params[i].Qualifiers, builtin.KeywordSpirvLiteral); {
		case literal == nil:
		case f.instruction == nil:
			c.errorf(literal.Span(), diag.BadFunction, "only a SPIR-V instruction can have a spirv_literal parameter")
		default:
			f.instruction.literals[i] = true
		}
	}
	if f.variadic && c.require(d.Name.Span(), feature.VariadicInstructions) && f.instruction == nil {
		c.errorf(d.Name.Span(), diag.BadFunction, "only a SPIR-V instruction can take a variable number of arguments")
	}
}

func (c *checker) instructionCall(span source.Span, f *signature, args []*ir.Expr) *ir.Expr {
	for i, param := range f.Params {
		switch {
		case f.instruction.literals[i]:
			args[i] = c.literalOperand(args[i])
		case param.Storage != ir.ParamIn:
			args[i] = c.b.AddressOf(args[i].Span, args[i])
		}
	}
	if slices.ContainsFunc(args, isInvalid) {
		return c.b.Bad(span)
	}
	result := c.b.Intrinsic(span, &f.instruction.Intrinsic, f.Result, args...)
	result.Precision = f.Precision
	return result
}
