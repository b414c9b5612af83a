package check

import (
	"math"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/spv"
)

const (
	wordBytes = 4

	// maxRawComponents bounds the scalars in one load or store of a byte-address buffer, since each is an access.
	maxRawComponents = 1 << 14
)

// rawRules lay out a value in a byte-address buffer as C would.
var rawRules = layout.Rules{Packing: ir.ScalarPacking, PadStructs: true}

// rawAccess reads or writes the words of a byte-address buffer from some address on.
type rawAccess struct {
	*lowering
	words   *ir.Expr // the array
	address *ir.Expr
}

func (l *lowering) rawAccess(x operand) rawAccess {
	words := l.lets.Place(l.c.bufferElements(l.span, x))
	if !isArithmetic(l.args[0].typ) {
		l.mismatch(0, "an address")
	}
	return rawAccess{l, words, l.arg(0, l.c.uints(1))}
}

func (l *lowering) byteAddressMethod(x operand, template []templateArg) (operand, bool) {
	writable := x.typ.object.Access != builtin.ReadOnly
	switch l.name {
	case "GetDimensions":
		if l.takes(1, 1) {
			l.out(0, l.c.uints(1), l.with(ir.OpMul, l.bufferLength(x), wordBytes))
		}
		return l.done(), true
	case "Load", "Load2", "Load3", "Load4":
		if t := l.rawType(template, l.c.uints(1)); l.takesNoStatus() && !l.failed {
			return l.result(t, l.rawAccess(x).load(t.ir, 0, l.rawRules(t))), true
		}
		return l.done(), true
	case "Store", "Store2", "Store3", "Store4":
		if writable && l.takes(2, 2) {
			if t := l.rawType(template, l.storedType()); !l.failed {
				access := l.rawAccess(x)
				access.store(l.arg(1, t), 0, l.rawRules(t))
			}
		}
		return l.done(), writable
	}
	if strings.HasPrefix(l.name, "Interlocked") && strings.HasSuffix(l.name, "64") {
		return l.failf(l.span, diag.Unsupported,
			"'%s' is not supported: use the plain function on a RWStructuredBuffer of 64-bit integers", l.name), true
	}
	f := builtin.FindFunction(l.name)
	if f == nil {
		f = builtin.FindFunction(strings.TrimSuffix(l.name, "Float"))
	}
	if f == nil || f.Family != builtin.Atomic || !writable {
		return operand{}, false
	}
	if !l.takes(int(f.Least), int(f.Most)) {
		return l.done(), true
	}
	op := spv.Op(f.Number)
	if l.args[1].typ.scalar == scalarInt && (op == spv.OpAtomicUMin || op == spv.OpAtomicUMax) {
		op-- // the signed form
	}
	return l.atomic(op, l.rawAccess(x).word(0), l.c.uints(1)), true
}

// storedType returns the type that Store has without a template argument: that of its value, as DXC deduces it.
func (l *lowering) storedType() *Type {
	t := l.c.concrete(l.args[1]).typ
	if t.kind == kindObject && t.object.hasContents() {
		return t.object.elem
	}
	return t
}

// rawType returns the type that a load or store moves: as its name ends in a digit, as its template argument says,
// or otherwise fallback.
func (l *lowering) rawType(template []templateArg, fallback *Type) *Type {
	t := fallback
	if digit := l.name[len(l.name)-1]; digit >= '2' && digit <= '4' {
		t = l.c.uints(int(digit - '0'))
	} else if len(template) > 0 {
		t = template[0].typ
	}
	switch {
	case !t.isValid():
		l.failed = true
	case len(template) > 1 || len(template) == 1 && template[0].value != nil:
		l.failf(l.span, diag.BadTemplate, "'%s' takes one type between angle brackets", l.name)
	case !l.c.isPlainData(t) || t.ir.Contains(ir.HasPointer|ir.HasUnsizedArray|ir.HasSpecializedLength):
		l.failf(l.span, diag.TypeMismatch, "'%s' cannot move %s", l.name, t)
	case t.ir.Components() > maxRawComponents:
		l.failf(l.span, diag.LimitExceeded, "'%s' can move at most %d numbers at once", l.name, maxRawComponents)
	}
	return t
}

func (l *lowering) rawRules(t *Type) layout.Rules {
	return rawRules.For(&ir.Member{Qualifiers: ir.Qualifiers{Flags: majorness(qualifiedType{typ: t})}})
}

// at returns the address that is some bytes further on.
func (a rawAccess) at(offset int64) *ir.Expr {
	if offset == 0 {
		return a.address
	}
	return a.with(ir.OpAdd, a.address, int(offset))
}

// word returns the place of the word that holds the byte at an offset.
func (a rawAccess) word(offset int64) *ir.Expr {
	return a.c.b.Index(a.span, a.words, a.with(ir.OpShiftRight, a.at(offset), 2))
}

// shift returns the position, within its word, of the byte at an offset.
func (a rawAccess) shift(offset int64) *ir.Expr {
	return a.with(ir.OpMul, a.with(ir.OpAnd, a.at(offset), wordBytes-1), 8)
}

// locate returns the type, offset and rules of part i of a t. The parts of a matrix are its components.
func (a rawAccess) locate(t ir.Type, i int, rules layout.Rules) (ir.Type, int64, layout.Rules) {
	switch {
	case t.IsStruct():
		member := a.c.layouts.Members(t.Struct(), rules)[i]
		return t.Part(i), member.Offset, member.Rules
	case t.IsArray():
		return t.Elem(), int64(i) * a.c.layouts.Of(t, rules).ArrayStride, rules
	case t.IsMatrix() && rules.RowMajor:
		i = i%int(t.Rows)*int(t.Columns) + i/int(t.Rows)
	}
	return t.Scalar.Type(), int64(i * t.Scalar.Bytes()), rules
}

func (a rawAccess) load(t ir.Type, offset int64, rules layout.Rules) *ir.Expr {
	switch b := a.c.b; {
	case t.Components() == 0:
		return b.Zero(a.span, t)
	case !t.IsScalar():
		return a.generate(t, func(i int) *ir.Expr {
			part, within, rules := a.locate(t, i, rules)
			return a.load(part, offset+within, rules)
		})
	case t.Scalar == ir.Bool:
		return b.Convert(a.word(offset), ir.Bool)
	case t.Scalar.Bits() == 64:
		return a.bitcast(t, a.construct(ir.Vector(ir.Uint, 2), a.word(offset), a.word(offset+wordBytes)))
	case t.Scalar.Bits() == 16:
		return a.bitcast(t, b.Convert(a.binary(ir.OpShiftRight, a.word(offset), a.shift(offset)), ir.Uint16))
	}
	return a.bitcast(t, a.word(offset))
}

func (a rawAccess) store(x *ir.Expr, offset int64, rules layout.Rules) {
	switch t, b := x.Type, a.c.b; {
	case t.Components() == 0:
	case t.IsBasic() && !t.IsScalar():
		for i := range t.Components() {
			_, within, _ := a.locate(t, i, rules)
			a.store(a.component(x, i), offset+within, rules)
		}
	case !t.IsScalar():
		for i := range t.Len() {
			_, within, rules := a.locate(t, i, rules)
			a.store(a.part(x, i), offset+within, rules)
		}
	case t.Scalar == ir.Bool:
		a.assign(a.word(offset), b.Convert(x, ir.Uint))
	case t.Scalar.Bits() == 64:
		a.store(a.hold(a.bitcast(ir.Vector(ir.Uint, 2), x)), offset, rules)
	case t.Scalar.Bits() == 16:
		// Another invocation may be writing the other half of the word.
		change := func(op spv.Op, bits *ir.Expr) {
			word := b.AddressOf(a.span, a.word(offset))
			a.lets.Do(a.effect(op, bits.Type, word, a.scope(spv.ScopeDevice), a.uint(0), bits))
		}
		half := b.Convert(a.bitcast(ir.Uint16.Type(), x), ir.Uint)
		change(spv.OpAtomicAnd, a.with(ir.OpXor, a.binary(ir.OpShiftLeft, a.uint(math.MaxUint16), a.shift(offset)), -1))
		change(spv.OpAtomicOr, a.binary(ir.OpShiftLeft, half, a.shift(offset)))
	default:
		a.assign(a.word(offset), a.bitcast(ir.Uint.Type(), x))
	}
}
