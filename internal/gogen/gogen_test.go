package gogen

import (
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/spirv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func compile(t *testing.T, name, text string) Shader {
	var compiler glaze.Compiler
	shader := must(compiler.Check(t.Context(), glaze.Source{Name: name, Text: text}, nil))
	program := must(compiler.Link(t.Context(), []*glaze.Shader{shader}, nil))
	return Shader{File: name, SPIRV: must(program.SPIRV(t.Context(), shader.Stage(), nil)).SPIRV, Reflection: program.Reflect(nil)}
}

// typeCheck compiles the Go that is generated for the shaders.
func typeCheck(t *testing.T, shaders ...Shader) *types.Scope {
	text := must(Generate(shaders, Options{Package: "shaders", File: "shaders.go"}))
	if formatted := must(format.Source(text)); string(formatted) != string(text) {
		t.Errorf("gofmt makes\n%s\nof\n%s", formatted, text)
	}
	files := token.NewFileSet()
	file := must(parser.ParseFile(files, "shaders.go", text, 0))
	pkg, err := new(types.Config).Check("shaders", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return pkg.Scope()
}

// module answers questions about the types of a module from its disassembly.
type module string

func (m module) find(format string, args ...any) []string {
	match := regexp.MustCompile(`(?m)` + fmt.Sprintf(format, args...) + `$`).FindStringSubmatch(string(m))
	if match == nil {
		return nil
	}
	return strings.Fields(match[1])
}

func (m module) number(format string, args ...any) int64 {
	return must(strconv.ParseInt(m.find(format+` (\d+)`, args...)[0], 10, 64))
}

// compare holds a Go type to the offsets and strides of the SPIR-V type with the given id.
func (m module) compare(t *testing.T, sizes types.Sizes, got types.Type, id string, matrixStride int64) {
	switch declaration := m.find(`%s = (OpType.*)`, id); declaration[0] {
	case "OpTypeStruct":
		m.compareStruct(t, sizes, got.Underlying().(*types.Struct), id, declaration[1:])
	case "OpTypeArray":
		m.compareElement(t, sizes, got.(*types.Array).Elem(), id, matrixStride)
	case "OpTypeMatrix":
		if size := sizes.Sizeof(got.(*types.Array).Elem()); size != matrixStride {
			t.Errorf("%s has a matrix stride of %d, not %d", got, size, matrixStride)
		}
	case "OpTypeVector":
		m.compare(t, sizes, got.(*types.Array).Elem(), declaration[1], 0)
	case "OpTypeInt", "OpTypeFloat":
		if bits := fmt.Sprint(8 * sizes.Sizeof(got)); bits != declaration[1] {
			t.Errorf("%s stands for %v", got, declaration)
		}
	}
}

func (m module) compareElement(t *testing.T, sizes types.Sizes, got types.Type, array string, matrixStride int64) {
	if size, stride := sizes.Sizeof(got), m.number(`OpDecorate %s ArrayStride`, array); size != stride {
		t.Errorf("%s has size %d, but the stride is %d", got, size, stride)
	}
	if padded, ok := got.(*types.Struct); ok {
		got = padded.Field(0).Type()
	}
	m.compare(t, sizes, got, m.find(`%s = OpType\w+ (.*)`, array)[0], matrixStride)
}

func (m module) compareStruct(t *testing.T, sizes types.Sizes, got *types.Struct, id string, members []string) {
	fields, i := slices.Collect(got.Fields()), 0
	for f, offset := range sizes.Offsetsof(fields) {
		if fields[f].Name() == "_" {
			continue
		}
		if want := m.number(`OpMemberDecorate %s %d Offset`, id, i); offset != want {
			t.Errorf("%s is at %d, not %d", fields[f], offset, want)
		}
		var matrixStride int64
		if m.find(`OpMemberDecorate %s %d MatrixStride (.*)`, id, i) != nil {
			matrixStride = m.number(`OpMemberDecorate %s %d MatrixStride`, id, i)
		}
		m.compare(t, sizes, fields[f].Type(), members[i], matrixStride)
		i++
	}
	if i < len(members) && m.find(`%s = (OpTypeRuntimeArray).*`, members[i]) == nil {
		t.Errorf("%s lacks member %d", got, i)
	}
}

func TestLayoutsEqualTheModules(t *testing.T) {
	shader := compile(t, "layouts.comp", string(must(os.ReadFile("testdata/layouts.comp"))))
	scope, m := typeCheck(t, shader), module(must(spirv.Disassemble(shader.SPIRV, nil)))
	for _, architecture := range []string{"amd64", "386"} {
		sizes := types.SizesFor("gc", architecture)
		for block, name := range map[string]string{
			"Uniforms": "Uniforms", "Storage": "Storage", "Tight": "Tight", "Node": "Node", "EntryPoint": "EntryPoint_2",
		} {
			m.compare(t, sizes, scope.Lookup("LayoutsComp"+name).Type(), "%"+block, 0)
		}
		for _, block := range []string{"Storage", "Tight"} {
			members := m.find(`%%%s = OpTypeStruct (.*)`, block)
			element := types.Unalias(scope.Lookup("LayoutsComp" + block + "Element").Type())
			m.compareElement(t, sizes, element, members[len(members)-1], 0)
		}
	}

	for name, want := range map[string]int64{
		"UniformsSet": 2, "UniformsBinding": 5, "StorageBinding": 1, "RoundsSpecID": 7,
		"WorkgroupSizeX": 8, "WorkgroupSizeYSpecID": 3, "TightElementStride": 24,
		"StorageElementOffset": m.number(`OpMemberDecorate %%Storage 10 Offset`),
	} {
		if got := scope.Lookup("LayoutsComp" + name).(*types.Const).Val().String(); got != fmt.Sprint(want) {
			t.Errorf("%s is %s, not %d", name, got, want)
		}
	}
}

func TestAwkwardFileNames(t *testing.T) {
	const text = "#version 450\nlayout(location = 3) in vec4 go;\nvoid main() {}"
	var shaders []Shader
	for _, name := range []string{"a/sky.frag", "b/sky.frag", "2d.frag", "光.frag", "x\"\nimport.frag"} {
		shaders = append(shaders, compile(t, name, text))
	}
	scope := typeCheck(t, shaders...)
	for _, name := range []string{"SkyFrag", "SkyFrag_2", "SkyFrag_2GoLocation", "X2dFrag", "X光Frag", "XImportFrag"} {
		if scope.Lookup(name) == nil {
			t.Errorf("%s is not among %s", name, scope.Names())
		}
	}
}

func TestPackageNames(t *testing.T) {
	names := []string{"", "_", "_a", "a; import", "2d", "d2", "光", "a-b", "\xff", "main"}
	for word := range token.TILDE {
		names = append(names, word.String())
	}
	for _, name := range names {
		if _, err := Generate(nil, Options{Package: name}); (err == nil) != (token.IsIdentifier(name) && name != "_") {
			t.Errorf("package %q gives error %v", name, err)
		}
	}
}

func TestHLSLPacksIntoTails(t *testing.T) {
	scope := typeCheck(t, compile(t, "p.frag.hlsl", `
		float gain;
		cbuffer Frame { float drag[2]; float3 tint; float3x3 turn; float tucked; float2 ends[2]; };
		RWStructuredBuffer<float3> points;
		float3 main() : SV_Target { return points[points.IncrementCounter()] * tint * gain; }`))
	fields := slices.Collect(scope.Lookup("PFragHlslFrame").Type().Underlying().(*types.Struct).Fields())
	var got []string
	for i, offset := range types.SizesFor("gc", "amd64").Offsetsof(fields) {
		if name := fields[i].Name(); name != "_" {
			got = append(got, fmt.Sprint(name, " ", offset))
		}
	}
	want := []string{"Drag 0", "DragLast 16", "Tint 20", "Turn 32", "TurnLast 64", "Tucked 76", "Ends 80"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestShadersShareTheBlocksThatAreTheSame(t *testing.T) {
	const text = "#version 450\nstruct Lens { %s zoom; };\nlayout(binding = 0) uniform Camera { Lens lens; };\nvoid main() {}"
	scope := typeCheck(t, compile(t, "a.vert", fmt.Sprintf(text, "float")), compile(t, "a.frag", fmt.Sprintf(text, "float")),
		compile(t, "b.frag", fmt.Sprintf(text, "int")))
	for name, want := range map[string]bool{"AFragCamera": true, "SharedCamera": true, "BFragCamera": false} {
		if types.Identical(scope.Lookup(name).Type(), scope.Lookup("AVertCamera").Type()) != want {
			t.Errorf("that %s is AVertCamera is not %t", name, want)
		}
	}
}
