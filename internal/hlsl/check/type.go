package check

import (
	"strconv"

	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/slab"
)

type typeKind uint8

const (
	kindInvalid typeKind = iota
	kindVoid
	kindScalar
	kindVector
	kindMatrix
	kindEnum
	kindArray
	kindStruct
	kindString
	kindObject // a type of the library that is used through its methods: a texture, a buffer, a stream
)

// Type is a type of HLSL. Types are interned, so equal ones are the same pointer.
type Type struct {
	kind   typeKind
	scalar scalar // of a scalar, vector, matrix or enumeration
	// A vector is one row, and a scalar or enumeration is one row of one column.
	rows, columns int
	id            uint32
	// byReference is set for an object that cannot be copied, so that a parameter stands for its argument.
	byReference bool
	// leaves counts the scalars and objects that an initialiser list must give, up to ir.MaxComponents.
	leaves int
	ir     ir.Type // of a value of the type, which is what a local variable or a parameter holds

	elem   *Type // of an array
	record *record
	enum   *enumeration
	object *object
}

// typeTable interns types.
type typeTable struct {
	storage  slab.Of[Type]
	count    uint32
	numerics [scalarCount][5][5]*Type // by rows and columns, which are 0 where the name has none
	arrays   map[arrayKey]*Type
	singles  [kindObject]*Type // of the kinds that have only one type
}

type arrayKey struct {
	elem   *Type
	length ir.Length
}

// newType returns a type that is distinct from all others.
func (c *checker) newType(t Type) *Type {
	c.types.count++
	t.id = c.types.count
	return c.types.storage.Put(t)
}

func (c *checker) singleType(kind typeKind, lowered ir.Kind) *Type {
	if c.types.singles[kind] == nil {
		c.types.singles[kind] = c.newType(Type{kind: kind, leaves: 1, ir: ir.Type{Kind: lowered}})
	}
	return c.types.singles[kind]
}

func (c *checker) invalidType() *Type { return c.singleType(kindInvalid, ir.KindInvalid) }

func (c *checker) voidType() *Type { return c.singleType(kindVoid, ir.KindVoid) }

func (c *checker) stringType() *Type { return c.singleType(kindString, ir.KindString) }

func (c *checker) scalarType(s scalar) *Type { return c.matrixType(s, 0, 0) }

// vectorType returns a vector, even if n is 1.
func (c *checker) vectorType(s scalar, n int) *Type { return c.matrixType(s, 0, n) }

// vectorOrScalar returns a vector, or a scalar if n is 1.
func (c *checker) vectorOrScalar(s scalar, n int) *Type {
	if n == 1 {
		return c.scalarType(s)
	}
	return c.vectorType(s, n)
}

// matrixType returns a matrix; or a vector if rows is 0, and a scalar if columns is too.
func (c *checker) matrixType(s scalar, rows, columns int) *Type {
	slot := &c.types.numerics[s][rows][columns]
	if *slot != nil {
		return *slot
	}
	t := Type{kind: kindMatrix, scalar: s, rows: max(rows, 1), columns: max(columns, 1)}
	switch {
	case columns == 0:
		t.kind = kindScalar
	case rows == 0:
		t.kind = kindVector
	}
	t.leaves = t.rows * t.columns
	if t.rows > 1 && t.columns > 1 {
		t.ir = ir.Matrix(s.ir(), rows, columns)
	} else {
		t.ir = ir.Vector(s.ir(), t.leaves)
	}
	*slot = c.newType(t)
	return *slot
}

// withScalar returns the type that has the shape of t and another component. An enumeration has a scalar's shape.
func (c *checker) withScalar(t *Type, s scalar) *Type {
	switch t.kind {
	case kindMatrix:
		return c.matrixType(s, t.rows, t.columns)
	case kindVector:
		return c.vectorType(s, t.columns)
	}
	return c.scalarType(s)
}

func (c *checker) arrayType(elem *Type, length ir.Length) *Type {
	if !elem.isValid() {
		return elem
	}
	key := arrayKey{elem, length}
	if length.Spec != nil && length.Spec.Op == ir.OpVar {
		key.length.Spec = length.Spec.Var.Init // the same for every mention of one constant
	}
	if t := c.types.arrays[key]; t != nil {
		return t
	}
	if c.types.arrays == nil {
		c.types.arrays = make(map[arrayKey]*Type)
	}
	leaves := int(min(int64(elem.leaves)*int64(length.N), ir.MaxComponents))
	t := c.newType(Type{kind: kindArray, elem: elem, leaves: leaves, ir: ir.Array(elem.ir, length)})
	c.types.arrays[key] = t
	return t
}

func (t *Type) isValid() bool { return t.kind != kindInvalid }

// isNumeric reports whether t is a scalar, vector or matrix, of bools too.
func (t *Type) isNumeric() bool { return t.kind >= kindScalar && t.kind <= kindMatrix }

// isAggregate reports whether t is an array or a struct.
func (t *Type) isAggregate() bool { return t.kind == kindArray || t.kind == kindStruct }

// isSingle reports whether t is a number with one component, whatever its shape.
func (t *Type) isSingle() bool { return t.scalar != noScalar && t.leaves == 1 }

// isDamaged reports whether t is invalid, or holds a struct that has an error among its members.
func (t *Type) isDamaged() bool {
	inner := t.innermost()
	return !inner.isValid() || inner.kind == kindStruct && inner.record.damaged
}

// isUnsized reports whether t is an array whose length is not given.
func (t *Type) isUnsized() bool { return t.kind == kindArray && !t.length().IsSized() }

// isOpenEnded reports whether t is, or holds, an array of numbers whose length is not given. Only a buffer can hold it.
func (t *Type) isOpenEnded() bool {
	return t.ir.Contains(ir.HasUnsizedArray) && t.innermost().kind != kindObject
}

// length returns the length of an array.
func (t *Type) length() ir.Length { return t.ir.Length() }

// innermost returns t without its array dimensions.
func (t *Type) innermost() *Type {
	for t.kind == kindArray {
		t = t.elem
	}
	return t
}

// String returns the type as HLSL writes it.
func (t *Type) String() string {
	switch t.kind {
	case kindScalar:
		return t.scalar.String()
	case kindVector:
		return t.scalar.String() + strconv.Itoa(t.columns)
	case kindMatrix:
		return t.scalar.String() + strconv.Itoa(t.rows) + "x" + strconv.Itoa(t.columns)
	case kindEnum:
		return t.enum.String()
	case kindArray:
		return t.innermost().String() + t.dimensions()
	case kindStruct:
		return t.record.String()
	case kindObject:
		return t.object.String()
	}
	return t.ir.String()
}

func (t *Type) dimensions() string {
	var text string
	for ; t.kind == kindArray; t = t.elem {
		if t.isUnsized() {
			text += "[]"
		} else {
			text += "[" + strconv.Itoa(t.length().N) + "]"
		}
	}
	return text
}
