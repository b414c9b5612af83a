package check

import (
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
)

// scalar is the component type of a scalar, vector or matrix. Of two that meet in an operation, the greater is the
// type of the result, except as [commonScalar] says.
type scalar uint8

const (
	noScalar scalar = iota
	scalarBool
	literalInt // an integer without a suffix, which takes the type of what it meets; it is computed in 64 bits
	scalarMin16Int
	scalarMin16Uint
	scalarInt16
	scalarUint16
	scalarInt
	scalarUint
	scalarInt64
	scalarUint64
	literalFloat // likewise, and computed in double precision
	scalarMin16Float
	scalarFloat16
	scalarHalf // has 32 bits; with 16-bit types enabled, the word means scalarFloat16
	scalarFloat
	scalarDouble

	scalarCount = iota
)

var scalars = [scalarCount]struct {
	name string
	ir   ir.Scalar
}{
	scalarBool:       {"bool", ir.Bool},
	literalInt:       {"int", ir.Int64},
	scalarMin16Int:   {"min16int", ir.Int},
	scalarMin16Uint:  {"min16uint", ir.Uint},
	scalarInt16:      {"int16_t", ir.Int16},
	scalarUint16:     {"uint16_t", ir.Uint16},
	scalarInt:        {"int", ir.Int},
	scalarUint:       {"uint", ir.Uint},
	scalarInt64:      {"int64_t", ir.Int64},
	scalarUint64:     {"uint64_t", ir.Uint64},
	literalFloat:     {"float", ir.Double},
	scalarMin16Float: {"min16float", ir.Float},
	scalarFloat16:    {"float16_t", ir.Float16},
	scalarHalf:       {"half", ir.Float},
	scalarFloat:      {"float", ir.Float},
	scalarDouble:     {"double", ir.Double},
}

func (s scalar) String() string { return scalars[s].name }

func (s scalar) ir() ir.Scalar { return scalars[s].ir }

func (s scalar) isInteger() bool { return s >= literalInt && s <= scalarUint64 }

func (s scalar) isFloat() bool { return s >= literalFloat }

func (s scalar) isLiteral() bool { return s == literalInt || s == literalFloat }

// precision is relaxed for the minimum-precision types.
func (s scalar) precision() ir.Precision {
	if s == scalarMin16Int || s == scalarMin16Uint || s == scalarMin16Float {
		return ir.Medium
	}
	return ir.NoPrecision
}

// concrete returns the type that a literal has when nothing else gives it one.
func (s scalar) concrete() scalar {
	switch s {
	case literalInt:
		return scalarInt
	case literalFloat:
		return scalarFloat
	}
	return s
}

// commonScalar returns the type in which two components are combined. It is literal only if both are.
func commonScalar(a, b scalar) scalar {
	if a.isLiteral() && b.isLiteral() {
		return max(a, b)
	}
	return max(a, b).concrete()
}

// scalarOf returns the type that has exactly the given representation.
func scalarOf(s ir.Scalar) scalar {
	return [ir.ScalarCount]scalar{
		ir.Bool: scalarBool, ir.Int16: scalarInt16, ir.Uint16: scalarUint16, ir.Int: scalarInt, ir.Uint: scalarUint,
		ir.Int64: scalarInt64, ir.Uint64: scalarUint64, ir.Float16: scalarFloat16, ir.Float: scalarFloat,
		ir.Double: scalarDouble,
	}[s]
}

// namedScalars says what each name means, without and with 16-bit types.
var namedScalars = [...]struct{ wide, narrow scalar }{
	syntax.BoolScalar: {scalarBool, scalarBool},
	syntax.Int:        {scalarInt, scalarInt},
	syntax.Uint:       {scalarUint, scalarUint},
	syntax.Int16:      {scalarInt16, scalarInt16},
	syntax.Uint16:     {scalarUint16, scalarUint16},
	syntax.Int64:      {scalarInt64, scalarInt64},
	syntax.Uint64:     {scalarUint64, scalarUint64},
	syntax.Min16Int:   {scalarMin16Int, scalarInt16},
	syntax.Min16Uint:  {scalarMin16Uint, scalarUint16},
	syntax.Half:       {scalarHalf, scalarFloat16},
	syntax.Float16:    {scalarFloat16, scalarFloat16},
	syntax.Min16Float: {scalarMin16Float, scalarFloat16},
	syntax.Float:      {scalarFloat, scalarFloat},
	syntax.Double:     {scalarDouble, scalarDouble},
}

func (c *checker) namedScalar(s syntax.Scalar) scalar {
	if c.options.Enable16BitTypes {
		return namedScalars[s].narrow
	}
	return namedScalars[s].wide
}
