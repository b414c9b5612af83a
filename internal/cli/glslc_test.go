package cli

import (
	"io"
	"maps"
	"slices"
	"testing"
)

func TestGlslc(t *testing.T) {
	sources := files{
		"dir/a.frag":  "#version 450\n#include \"lib.h\"\nvoid main() {}\n",
		"dir/lib.h":   "",
		"b.frag":      goodShader,
		"pragma.glsl": "#version 450\n#if 0\n#pragma shader_stage(vertex)\n#endif\n#pragma shader_stage(compute)\nvoid main() {}\n",
		"plain.glsl":  "uniform sampler2D s;\nout vec4 c;\nvoid main() { c = texture(s, vec2(SCALE)); }\n",
		"p.hlsl":      "float4 paint() : SV_Target { return 1; }",
		"update.comp": "#version 450\nlayout(binding = 0) writeonly buffer B { int n; };\nvoid main() { n += 1; }\n",
		"typo.frag":   typoShader,
		"warned.frag": warnedShader,
	}
	for _, c := range []struct {
		line    string
		status  int
		printed string
		made    []string
	}{
		{"b.frag", 0, `^$`, []string{"a.spv"}},
		{"-c dir/a.frag pragma.glsl", 0, `^$`, []string{"a.frag.spv", "pragma.spv"}},
		{"update.comp", 0, `^$`, []string{"a.spv"}},
		{"-S b.frag", 0, `^$`, []string{"b.frag.spvasm"}},
		{"-S pragma.glsl -o -", 0, `OpEntryPoint GLCompute`, nil},
		{"-S -fshader-stage=vertex pragma.glsl -o-", 0, `OpEntryPoint Vertex`, nil},
		{"-S -fshader-stage=frag - --target-env=vulkan1.1 -o -", 0, `Version: 1.3`, nil},
		{"-S -fshader-stage=frag -fentry-point=paint p.hlsl --target-spv=spv1.2 -o -", 0, `(?s)Version: 1.2.*"paint"`, nil},
		{
			"-S -std=450core -DSCALE=2 -fauto-bind-uniforms -fauto-map-locations -ftexture-binding-base frag 7 " +
				"-fshader-stage=fragment plain.glsl -o -", 0, `%s Binding 7`, nil,
		},
		{"-mfmt=c b.frag -o -", 0, `(?s)^\{\s*0x07230203,.*\}\n$`, nil},
		{"-mfmt=num b.frag -o -", 0, `^\s*0x07230203,`, nil},
		{"-E -DSCALE=42 -std=450 plain.glsl", 0, `vec2\(\s*42`, nil},
		{"-M dir/a.frag", 0, `^a.frag.spv: dir/a.frag dir/lib.h\n$`, nil},
		{"-MD dir/a.frag -o x.spv", 0, `^$`, []string{"x.spv", "x.spv.d"}},
		{"-MD -MF - -MT all dir/a.frag -o x.spv", 0, `^all: dir/a.frag dir/lib.h\n$`, []string{"x.spv"}},
		{"-c typo.frag b.frag", 1, `(?s)^typo.frag:3: error: 'wieght' : .*1 error generated`, []string{"b.frag.spv"}},
		{"-Werror warned.frag", 1, `^warned.frag:2: error: `, nil},
		{"-std=450 plain.glsl", 1, `cannot tell the stage`, nil},
		{"dir/a.frag b.frag", 1, `use -c`, nil},
		{"-fbogus b.frag", 1, `-fbogus: unknown flag`, nil},
	} {
		t.Run(c.line, func(t *testing.T) {
			enter(t, sources)
			got := run(t, "glslc "+c.line)
			expect(t, got.stdout+got.stderr, c.printed)
			made := slices.DeleteFunc(slices.Sorted(maps.Keys(snapshot(t))), func(name string) bool {
				_, isSource := sources[name]
				return isSource
			})
			if got.status != c.status || !slices.Equal(made, c.made) {
				t.Errorf("status %d and files %q, want %d and %q", got.status, made, c.status, c.made)
			}
		})
	}
}

func TestGlslcByName(t *testing.T) {
	enter(t, files{"b.frag": goodShader})
	Main(t.Context(), &Env{Stdin: nil, Stdout: io.Discard, Stderr: io.Discard}, []string{"/usr/bin/glslc", "-c", "b.frag"})
	expect(t, load(t, "b.frag.spv"), "^\x03\x02\x23\x07")
}
