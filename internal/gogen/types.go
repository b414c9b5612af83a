package gogen

// A block becomes a Go struct with the same bytes. Members are taken in order of offset, with blank fields for the gaps
// between them, and an array's element is padded to its stride.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glaze/glaze"
)

// goType is a type of Go, with the size and alignment that it has on a 64-bit machine. All padding is explicit,
// so the offsets are the same where 64-bit numbers are aligned less.
type goType struct {
	text        string
	size, align int
}

func arrayOf(element goType, length int) goType {
	return goType{fmt.Sprintf("[%d]%s", length, element.text), length * element.size, element.align}
}

// structKey tells apart the layouts of a struct that is used under several packings.
type structKey struct{ name, fields string }

// block declares the struct for a block. An array without a length is left out, and described by constants.
func (g *generator) block(t *glaze.Type) {
	members := t.Members
	if n := len(members); n > 0 && members[n-1].Type.Kind == glaze.TypeArray && members[n-1].Type.Length == 0 {
		array := members[n-1]
		if n > 1 {
			g.structType(t.Name, members[:n-1], array.Offset)
		}
		element, name := g.element(array.Type), g.name(t.Name, "Element")
		g.printf("\n// %s is an element of the array %q, which ends the block %q.\n", name, array.Name, t.Name)
		g.printf("type %s = %s\n", name, element.text)
		g.printf("\n// Where that array starts, and how far apart its elements are, in bytes.\nconst (\n")
		g.constant(array.Offset, t.Name, "ElementOffset")
		g.constant(array.Type.ArrayStride, t.Name, "ElementStride")
		g.printf(")\n")
		return
	}
	size := t.Size // nothing follows a block, so its last member has room for its padding
	for _, member := range members {
		array := asArray(member.Type)
		size = max(size, member.Offset+array.Length*array.ArrayStride)
	}
	g.structType(t.Name, members, size)
}

func (g *generator) typeOf(t *glaze.Type) goType {
	switch t.Kind {
	case glaze.TypeScalar:
		return scalarOf(t)
	case glaze.TypeVector:
		return arrayOf(scalarOf(t), t.Rows)
	case glaze.TypeMatrix:
		scalar := scalarOf(t)
		return arrayOf(arrayOf(scalar, t.MatrixStride/scalar.size), asArray(t).Length)
	case glaze.TypeArray:
		return arrayOf(g.element(t), t.Length)
	case glaze.TypeStruct:
		return g.structType(t.Name, t.Members, t.Size)
	case glaze.TypeReference:
		return goType{"uint64", 8, 8}
	}
	g.failf("%s has no counterpart in Go", t.Name)
	return goType{"byte", 1, 1}
}

// scalarOf gives the bits of a bool, and of a floating-point number that Go lacks, as an unsigned integer.
func scalarOf(t *glaze.Type) goType {
	name := "uint"
	if t.Scalar == glaze.ScalarInt || t.Scalar == glaze.ScalarFloat && t.Bits >= 32 {
		name = string(t.Scalar)
	}
	size := max(1, t.Bits/8)
	return goType{fmt.Sprintf("%s%d", name, 8*size), size, size}
}

// element returns the type of the elements of an array, in a struct with padding if the stride calls for that.
func (g *generator) element(array *glaze.Type) goType {
	element := g.typeOf(array.Element)
	switch padding := array.ArrayStride - element.size; {
	case padding < 0 || padding%element.align != 0:
		g.failf("Go cannot lay out %s with a stride of %d", array.Name, array.ArrayStride)
	case padding > 0:
		element.text = fmt.Sprintf("struct {\nValue\v%s\n_\v[%d]byte\n}", element.text, padding)
		element.size = array.ArrayStride
	}
	return element
}

// structType declares a struct of at least the given size, unless it has been declared with the same layout.
func (g *generator) structType(name string, members []glaze.Member, size int) goType {
	var fields strings.Builder
	result, names := goType{align: 1}, make(scope)
	padTo := func(offset int) {
		if offset > result.size {
			fmt.Fprintf(&fields, "_\v[%d]byte\n", offset-result.size)
			result.size = offset
		}
	}
	for _, member := range splitTails(members, size) {
		t := g.typeOf(member.Type)
		if member.Offset < result.size || member.Offset%t.align != 0 {
			g.failf("Go cannot put member %s of %s at offset %d", member.Name, name, member.Offset)
		}
		padTo(member.Offset)
		fmt.Fprintf(&fields, "%s\v%s\v// %s\n", names.add(exported(member.Name)), t.text, describe(member))
		result.size, result.align = result.size+t.size, max(result.align, t.align)
	}
	padTo((max(size, result.size) + result.align - 1) / result.align * result.align)

	result.text = g.declareStruct(structKey{name, fields.String()}, result.size)
	return result
}

// firstStruct is the declaration of a struct by the first shader that has it.
type firstStruct struct {
	name   string
	shared bool
}

// declareStruct gives the shader its name for a struct, and returns the name that fields use. That is the same for all
// shaders, so structs that hold shared ones are found to be the same too.
func (g *generator) declareStruct(key structKey, size int) string {
	first := g.firsts[key]
	if g.structs[key] != "" {
		return first.name
	}
	name := g.name(key.name)
	g.structs[key] = name
	if first == nil {
		g.firsts[key] = &firstStruct{name: name}
		g.printf("\n// %s has the layout of %q, in %d bytes.\ntype %[1]s struct {\n%[4]s}\n", name, key.name, size, key.fields)
		return name
	}
	g.printf("\n// %s is %q, which is as in an earlier shader.\ntype %[1]s = %[3]s\n", name, key.name, first.name)
	if !first.shared {
		first.shared, name = true, g.declared.add(g.file.prefix+camelCase("Shared", key.name))
		g.printf("\n// %s is %q, for all the shaders that have it.\ntype %[1]s = %[3]s\n", name, key.name, first.name)
	}
	return first.name
}

// splitTails puts the members of a struct in order of offset. HLSL does not pad the last element of an array or
// matrix, and Go cannot help it, so where that room is needed the last element becomes a member of its own.
func splitTails(members []glaze.Member, size int) (split []glaze.Member) {
	byOffset := func(a, b glaze.Member) int { return cmp.Compare(a.Offset, b.Offset) }
	members = slices.SortedStableFunc(slices.Values(members), byOffset)
	for i, member := range members {
		end := size
		if i+1 < len(members) {
			end = members[i+1].Offset
		}
		for {
			array := asArray(member.Type)
			if array.Length == 0 || member.Offset+array.Length*array.ArrayStride <= end {
				break
			}
			if array.Length--; array.Length > 0 {
				split = append(split, glaze.Member{Name: member.Name, Offset: member.Offset, Type: &array})
			}
			member.Name, member.Type = member.Name+" last", array.Element
			member.Offset += array.Length * array.ArrayStride
		}
		split = append(split, member)
	}
	return split
}

// asArray returns an array type, a matrix as the array of its columns or rows, and else the zero Type.
func asArray(t *glaze.Type) glaze.Type {
	switch t.Kind {
	case glaze.TypeArray:
		return *t
	case glaze.TypeMatrix:
		vector, length := *t, t.Columns
		vector.Kind = glaze.TypeVector
		if t.RowMajor {
			vector.Rows, length = t.Columns, t.Rows
		}
		return glaze.Type{Kind: glaze.TypeArray, Name: t.Name, Length: length, ArrayStride: t.MatrixStride, Element: &vector}
	}
	return glaze.Type{}
}

func describe(member glaze.Member) string {
	text := fmt.Sprintf("%q at %d", member.Type.Name, member.Offset)
	t := member.Type
	for ; t.Kind == glaze.TypeArray; t = t.Element {
		if t.Specialized {
			text += ", with its default length"
		}
	}
	if t.Kind == glaze.TypeMatrix && t.RowMajor {
		text += ", by rows"
	}
	return text
}

func (g *generator) failf(format string, args ...any) {
	if g.err == nil {
		g.err = fmt.Errorf(format, args...)
	}
}
