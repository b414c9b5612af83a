package syntax

// Scalar is a scalar type as it is named. Several names may mean one type, depending on the options.
type Scalar uint8

// The scalar types.
const (
	NoScalar Scalar = iota
	BoolScalar
	Int
	Uint
	Int16
	Uint16
	Int64
	Uint64
	Min16Int
	Min16Uint
	Half
	Float16
	Min16Float
	Float
	Double
)

// Numeric is what a name such as float, int3 or half2x4 says. A vector has no rows, and a scalar no columns either.
type Numeric struct {
	Scalar        Scalar
	Rows, Columns int
}

// NumericNamed returns the scalar, vector or matrix type that a word names, if any.
func NumericNamed(text string) (Numeric, bool) {
	var n Numeric
	isSize := func(fromEnd int) bool {
		return len(text) > fromEnd && text[len(text)-fromEnd] >= '1' && text[len(text)-fromEnd] <= '4'
	}
	if isSize(1) {
		n.Columns, text = int(text[len(text)-1]-'0'), text[:len(text)-1]
		if isSize(2) && text[len(text)-1] == 'x' {
			n.Rows, text = int(text[len(text)-2]-'0'), text[:len(text)-2]
		}
	}
	n.Scalar = scalarNamed(text)
	return n, n.Scalar != NoScalar
}

func scalarNamed(text string) Scalar {
	switch text {
	case "bool":
		return BoolScalar
	case "int", "int32_t":
		return Int
	case "uint", "dword", "uint32_t", "int8_t4_packed", "uint8_t4_packed":
		return Uint
	case "int16_t":
		return Int16
	case "uint16_t":
		return Uint16
	case "int64_t":
		return Int64
	case "uint64_t":
		return Uint64
	case "min16int", "min12int":
		return Min16Int
	case "min16uint":
		return Min16Uint
	case "half":
		return Half
	case "float16_t":
		return Float16
	case "min16float", "min10float":
		return Min16Float
	case "float", "float32_t":
		return Float
	case "double", "float64_t":
		return Double
	}
	return NoScalar
}
