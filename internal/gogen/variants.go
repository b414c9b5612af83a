package gogen

// With variants, a shader's module is a function of a struct that has a field for each macro. So is each constant on
// which its variants disagree, and a block that they lay out differently has a type for each layout.

import (
	"cmp"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/internal/cli/vary"
	"github.com/glaze/glaze/spirv"
)

// macroName makes HighQuality of HIGH_QUALITY, and Minus0_5 of -0.5.
func macroName(text string) string {
	if text == strings.ToUpper(text) {
		text = strings.ToLower(text)
	}
	parts := strings.Split(strings.ReplaceAll(text, "-", " minus "), ".")
	for i, part := range parts {
		parts[i] = camelCase(part)
	}
	return strings.Join(parts, "_")
}

// variantType declares the struct, and a method that gives the index of its combination.
func (f *file) variantType() {
	f.variant = f.declared.add(f.prefix + "Variant")
	var fields, index strings.Builder
	names := make(scope)
	for _, axis := range f.set.Axes {
		field := names.add(exported(macroName(axis.Name)))
		fmt.Fprintf(&index, "i *= %d\n", len(axis.Values))
		if axis.IsSwitch {
			fmt.Fprintf(&fields, "%s\vbool\v// whether %s is defined\n", field, axis.Name)
			fmt.Fprintf(&index, "if v.%s {\ni++\n}\n", field)
			continue
		}
		typ := f.declared.add(f.prefix + field)
		fmt.Fprintf(&fields, "%s\v%s\n", field, typ)
		f.printf("\n// %s is a value of the macro %s.\ntype %[1]s string\n\n// Its values.\nconst (\n", typ, axis.Name)
		fmt.Fprintf(&index, "switch v.%s {\n", field)
		for i, value := range axis.Values {
			name := f.declared.add(typ + cmp.Or(macroName(value), "Empty"))
			f.printf("%s\v%s\v= %q\n", name, typ, value)
			fmt.Fprintf(&index, "case %s:\ni += %d\n", name, i)
		}
		f.printf(")\n")
		fmt.Fprintf(&index, "default:\nreturn %d\n}\n", f.set.Combinations)
	}
	f.printf("\n// %s picks one variant of a shader.\ntype %[1]s struct {\n%s}\n", f.variant, &fields)
	f.printf("\n// index is %d if a field has none of its values.\n", f.set.Combinations)
	f.printf("func (v %s) index() (i int) {\n%sreturn i\n}\n", f.variant, &index)
}

// table declares an array that has a number for each result of index, and returns its name.
func (g *generator) table(name string, value func(i int) int, absent int) string {
	values := slices.Repeat([]int{absent}, g.set.Combinations+1)
	for i, s := range g.variants {
		values[s.Variant] = value(i)
	}
	name = g.declared.add("variantsOf" + name)
	g.printf("\nvar %s = [...]int32{\n", name)
	printRows(g.file, "%d", values, 24)
	g.printf("}\n")
	return name
}

// varyingConstant has a value for each variant of the shader.
func (g *generator) varyingConstant(name string, values []int) {
	table := g.table(name, func(i int) int { return values[i] }, glaze.Unassigned)
	g.printf("\n// %s differs between variants. It is -1 for one that lacks it.\n", name)
	g.printf("func %s(v %s) int { return int(%s[v.index()]) }\n", name, g.variant, table)
}

// modules holds only once a module that several variants have.
func (g *generator) modules() {
	name, places := g.declared.add("modulesOf"+g.prefix), make(map[string]int)
	g.printf("\nvar %s = [...][]uint32{\nnil,\n", name)
	indexes := make([]int, len(g.variants))
	for i, s := range g.variants {
		key := string(spirv.Bytes(s.SPIRV))
		if places[key] == 0 {
			places[key] = len(places) + 1
			g.words(s.SPIRV)
			g.printf(",\n")
		}
		indexes[i] = places[key]
	}
	g.printf("}\n")
	table, first := g.table(g.prefix, func(i int) int { return indexes[i] }, 0), g.variants[0]
	g.printf("\n// %s returns the SPIR-V of a variant of the %s shader %q, or nil if there is no such variant.\n",
		g.prefix, first.Reflection.Stages[0].Stage, filepath.Base(first.File))
	g.printf("func %s(v %s) []uint32 { return %s[%s[v.index()]] }\n", g.prefix, g.variant, name, table)
}

// layout is one form of a block, and the variants that have it.
type layout struct {
	block    *glaze.Type
	variants vary.Group
}

// varyingBlocks puts what sets its variants apart in the name of each layout, where a block has several.
func (g *generator) varyingBlocks() {
	var names []string
	layouts := make(map[string][]*layout)
	for _, s := range g.variants {
		for _, block := range blocksOf(s.Reflection) {
			known := layouts[block.Name]
			if known == nil {
				names = append(names, block.Name)
			}
			i := slices.IndexFunc(known, func(l *layout) bool { return reflect.DeepEqual(l.block, block) })
			if i < 0 {
				i, layouts[block.Name] = len(known), append(known, &layout{block: block})
			}
			layouts[block.Name][i].variants.Add(g.set, s.Variant)
		}
	}
	for _, name := range names {
		for _, l := range layouts[name] {
			one := *g
			if len(layouts[name]) > 1 {
				l.variants.Simplify(g.set)
				for _, condition := range l.variants.Conditions(g.set) {
					macro, values, _ := strings.Cut(condition, "=")
					one.prefix += macroName(macro) + macroName(strings.ReplaceAll(values, ",", " or "))
				}
				one.structs = make(map[structKey]string)
				g.printf("\n// What follows is %q as it is in %q.\n", name, l.variants.Describe(g.set))
			}
			one.block(l.block)
		}
	}
}
