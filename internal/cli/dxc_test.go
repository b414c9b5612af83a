package cli

import (
	"io"
	"testing"
)

func TestDXC(t *testing.T) {
	const universal = "-spirv -fspv-target-env=universal1.5 -Fo a.spv "
	sources := files{
		"a.hlsl":   "#include \"a.h\"\nfloat4 main(float2 v : V) : SV_Target { float unset; return K + unset; }\n",
		"a.h":      "#define K 7\n",
		"bad.hlsl": "float4 main() : SV_Target {\n  return wrong;\n}\n",
		"clash.hlsl": "Texture2D t : register(t0);\nRWBuffer<float> u : register(u0);\n" +
			"float4 main() : SV_Target { return t.Load(0) + u[0]; }\n",
		"header.hlsl": "#include <vk/spirv.h>\nfloat4 main() : SV_Target { return vk::ScopeSubgroup; }\n",
		"mesh.hlsl": "struct V { float4 p : SV_Position; };\n[outputtopology(\"line\")] [numthreads(1, 1, 1)]\n" +
			"void main(out vertices V v[2], out indices uint2 i[1]) { SetMeshOutputCounts(N, 1); v[1].p = FROM; }\n",
		"modes.hlsl": "[[vk::stencil_ref_greater_equal_front, vk::stencil_ref_less_equal_front]]\n" +
			"uint main() : SV_StencilRef { return 1; }\n",
		"flags.rsp":  "\ufeff# as an editor saves it\r\n/T ps_6_0 -spirv\r\n\"a.hlsl\"\r\n",
		"nested.rsp": "\n@flags.rsp\n",
	}
	for _, c := range []struct {
		line          string
		status        int
		printed       string
		file, holding string
	}{
		{"-spirv -T ps_6_0 a.hlsl", 0, `(?s)^; SPIR-V.*OpEntryPoint Fragment`, "", ""},
		{"@flags.rsp /Foa.spv", 0, `^$`, "a.spv", "^\x03\x02\x23\x07"},
		{"@flags.rsp -Fh a.inc", 0, `^$`, "a.inc", `^const unsigned char g_main\[\] = \{\s+0x03, 0x02,`},
		{"@flags.rsp -Fo a.spv -Fc a.txt", 0, `^$`, "a.txt", `OpEntryPoint`},
		{"@flags.rsp -Fo a.spv -MD", 0, `^$`, "a.d", `^a.spv: a.hlsl a.h\n$`},
		{"-P a.hlsl", 0, `^$`, "a.i", `return 7 \+`},
		{"-P old.txt a.hlsl", 0, `^$`, "old.txt", `return 7 \+`},
		{"-spirv -T ps_6_0 -M -Fo h.spv header.hlsl", 0, `^h.spv: header.hlsl\n$`, "", ""},
		{"@flags.rsp -Fo a.spv -Wall", 0, `^a.hlsl:2:\d+: warning: 'unset' is read before`, "", ""},
		{"-spirv -T ps_6_0 clash.hlsl -Fo a.spv", 0, `^clash.hlsl:2:\d+: warning: `, "a.spv", "^\x03"},
		{"-spirv -T ps_6_0 bad.hlsl -Fo a.h", 1, `^bad.hlsl:2:10: error: 'wrong'`, "a.h", `^#define K 7`},
		{"@flags.rsp -E other", 1, `^a.hlsl: error: there is no function 'other' to be the entry point\n$`, "", ""},
		{"@flags.rsp -fspv-use-vulkan-memory-model", 1, `needs SPIR-V 1.3`, "", ""},
		{universal + "-T ms_6_5 mesh.hlsl -DN=3 -DFROM=0", 0, `warning: .*MeshEXT-07332`, "a.spv", "^\x03"},
		{universal + "-T ms_6_5 mesh.hlsl -DN=2 -DFROM=v[0].p", 1, `error: .*cannot read its output`, "", ""},
		{universal + "-T ps_6_0 modes.hlsl", 1, `error: .*exclude each other`, "", ""},
		{"-T ps_6_0 a.hlsl", 1, `makes no DXIL`, "", ""},
		{"@nested.rsp", 1, `nested.rsp:2: `, "", ""},
		{"@flags.rsp -T ps_7_0", 1, `not a profile`, "", ""},
	} {
		t.Run(c.line, func(t *testing.T) {
			enter(t, sources)
			got := run(t, "dxc "+c.line)
			expect(t, got.stdout+got.stderr, c.printed)
			if got.status != c.status {
				t.Errorf("the status is %d, not %d", got.status, c.status)
			}
			if c.file != "" {
				expect(t, load(t, c.file), c.holding)
			}
		})
	}
}

func TestDXCByName(t *testing.T) {
	enter(t, files{"a.hlsl": "void main() {}"})
	Main(t.Context(), &Env{Stdout: io.Discard, Stderr: io.Discard}, []string{"/usr/bin/dxc", "-spirv", "-Tvs_6_0", "a.hlsl", "-Foa.spv"})
	expect(t, load(t, "a.spv"), "^\x03\x02\x23\x07")
}
