package main

import (
	"fmt"
	"strings"
)

// bindings are the types that the variables of a "for" clause stand for in one overload.
type bindings map[string]*glslType

// parseType reads a type, or a variable, followed by any derivations and an array length: S.axes.int[4].
// It returns nil if a derivation does not apply to this overload.
func (m *model) parseType(c *cursor, bound bindings) *glslType {
	steps := strings.Split(c.next(), ".")
	t := bound[steps[0]]
	if t == nil {
		t = m.types.lookup(steps[0])
	}
	if t == nil {
		c.failf("%s is not a type", steps[0])
	}
	for _, step := range steps[1:] {
		if t != nil {
			t = m.types.derive(c, t, step)
		}
	}
	if !c.accept("[") {
		return t
	}
	length := number(c, c.next())
	c.expect("]")
	if t == nil {
		return nil
	}
	return m.types.intern(fmt.Sprintf("%s[%d]", t.name, length), shape{kind: "Array", element: t, length: length})
}

func (t *typeTable) numeric(s *scalar, columns, rows int) *glslType {
	switch {
	case columns > 1:
		return t.lookup(fmt.Sprintf("%smat%dx%d", s.prefix, columns, rows))
	case rows > 1:
		return t.lookup(fmt.Sprintf("%svec%d", s.prefix, rows))
	}
	return t.lookup(s.name)
}

func (t *typeTable) derive(c *cursor, from *glslType, step string) *glslType {
	if from.kind != "Numeric" {
		return t.deriveFromImage(c, from, step)
	}
	s, columns, rows := from.scalar, from.columns, from.rows
	switch step {
	case "scalar":
		return t.numeric(s, 1, 1)
	case "column":
		return t.numeric(s, 1, rows)
	case "row":
		return t.numeric(s, 1, columns)
	case "transposed":
		return t.numeric(s, rows, columns)
	case "signed":
		return t.numeric(t.prefixes["i"+s.prefix[1:]], columns, rows)
	case "unsigned":
		return t.numeric(t.prefixes["u"+s.prefix[1:]], columns, rows)
	case "vector":
		return onlyIf(rows > 1, from)
	case "vec2", "vec3", "vec4":
		return onlyIf(rows == digit(step), from)
	case "square":
		return onlyIf(rows == columns, from)
	}
	component := t.byName[step]
	if component == nil || component.rows != 1 {
		c.failf("%s has no %s", from.name, step)
		return nil
	}
	return t.numeric(component.scalar, columns, rows)
}

func onlyIf(condition bool, t *glslType) *glslType {
	if !condition {
		return nil
	}
	return t
}

var axesByDim = map[string]int{"1D": 1, "Buffer": 1, "3D": 3, "Cube": 3}

func (t *typeTable) deriveFromImage(c *cursor, image *glslType, step string) *glslType {
	float, integer := t.prefixes[""], t.prefixes["i"]
	axes, layer, reference := axesByDim[image.dim], count(image.arrayed), count(image.shadow)
	if axes == 0 {
		axes = 2
	}
	switch step {
	case "scalar":
		return t.numeric(image.scalar, 1, 1)
	case "texel":
		return t.numeric(image.scalar, 1, 4-3*reference)
	case "texels":
		return t.numeric(image.scalar, 1, 4)
	case "axes":
		return t.numeric(float, 1, axes)
	case "position":
		return t.numeric(float, 1, axes+layer)
	case "coord": // a reference value is never the second component
		return t.numeric(float, 1, max(axes+layer, 2*reference)+reference)
	case "compared":
		return t.numeric(float, 1, max(axes+layer, 2))
	case "projective":
		return t.numeric(float, 1, max(axes+1, 4*reference))
	case "index": // a cube's third component counts the faces of all layers
		return t.numeric(integer, 1, min(axes+layer, 3))
	case "sample":
		return t.intIf(image.multisampled)
	case "lod":
		return t.intIf(!image.multisampled && image.dim != "2DRect" && image.dim != "Buffer")
	case "size":
		return t.numeric(integer, 1, axes+layer-count(image.dim == "Cube"))
	}
	c.failf("%s has no %s", image.name, step)
	return nil
}

// intIf returns the type of a parameter that only some images have. A void parameter is left out.
func (t *typeTable) intIf(present bool) *glslType {
	if present {
		return t.byName["int"]
	}
	return t.byName["void"]
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
