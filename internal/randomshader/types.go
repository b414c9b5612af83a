package randomshader

import "fmt"

type scalar string

const (
	boolean  scalar = "bool"
	integer  scalar = "int"
	unsigned scalar = "uint"
	float    scalar = "float"
)

var scalars = []scalar{boolean, integer, unsigned, float}

// typ is a scalar, a vector or matrix (with rows and columns), an array (with elem) or a struct (with a name).
type typ struct {
	scalar        scalar
	rows, columns int
	elem          *typ
	length        int
	name          string
	members       []*typ
}

func basic(s scalar, size int) *typ { return &typ{scalar: s, rows: size, columns: 1} }

func matrix(columns, rows int) *typ { return &typ{scalar: float, rows: rows, columns: columns} }

func (t *typ) isVectorOrScalar() bool { return t.columns == 1 }

func (t *typ) String() string {
	switch {
	case t.name != "":
		return t.name
	case t.elem != nil:
		return fmt.Sprintf("%s[%d]", t.elem, t.length)
	case t.columns > 1:
		return fmt.Sprintf("mat%dx%d", t.columns, t.rows)
	case t.rows == 1:
		return string(t.scalar)
	case t.scalar == float:
		return fmt.Sprint("vec", t.rows)
	}
	return fmt.Sprint(string(t.scalar[:1]), "vec", t.rows)
}

// parts returns the types of the arguments that construct a t, and nothing for a scalar.
func (t *typ) parts() (parts []*typ) {
	count, part := 0, t.elem
	switch {
	case t.name != "":
		return t.members
	case t.elem != nil:
		count = t.length
	case t.columns > 1:
		count, part = t.columns, basic(float, t.rows)
	case t.rows > 1:
		count, part = t.rows, basic(t.scalar, 1)
	}
	for range count {
		parts = append(parts, part)
	}
	return parts
}

func (g *generator) size() int { return 2 + g.IntN(3) }

func (g *generator) vectorOrScalar() *typ { return basic(pick(g, scalars...), pick(g, 1, g.size())) }

func (g *generator) anyType() *typ {
	t := g.vectorOrScalar()
	switch n := g.IntN(8); {
	case n == 0:
		t = matrix(g.size(), g.size())
	case n == 1 && len(g.structs) > 0:
		t = pick(g, g.structs...)
	}
	if g.IntN(5) == 0 && t.scalar != boolean {
		return &typ{elem: t, length: 1 + g.IntN(3)}
	}
	return t
}

func (g *generator) nonBooleanType() *typ {
	for {
		if t := g.anyType(); t.scalar != boolean {
			return t
		}
	}
}
