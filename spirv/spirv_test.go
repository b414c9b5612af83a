package spirv_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glaze/glaze/internal/spvmod"
	"github.com/glaze/glaze/spirv"
)

func remap(t *testing.T, words []uint32, o *spirv.RemapOptions) []uint32 {
	t.Helper()
	before := slices.Clone(words)
	result, err := spirv.Remap(t.Context(), words, o)
	if err == nil {
		_, err = spvmod.Read(result)
	}
	if err != nil || !slices.Equal(words, before) {
		t.Fatalf("the result is invalid, or the input has changed: %v", err)
	}
	return result
}

func TestLikeCodeGetsLikeIDs(t *testing.T) {
	other := strings.Replace(shader, "float twice", "layout(location = 1) out ivec3 more;\nfloat twice", 1)
	other = strings.Replace(other, "color =", "more = ivec3(7); color =", 1)
	addition := func(text string, o *spirv.RemapOptions) string {
		assembly, err := spirv.Disassemble(remap(t, compile(text), o), &spirv.DisassembleOptions{RawIDs: true})
		if err != nil {
			t.Fatal(err)
		}
		return regexp.MustCompile(`%\d+ = OpFAdd %\d+`).FindString(assembly)
	}
	all := &spirv.RemapOptions{MapTypes: true, MapNames: true, MapFunctions: true}
	if addition(shader, nil) == addition(other, nil) {
		t.Fatal("the shaders are too much alike to show anything")
	}
	if a, b := addition(shader, all), addition(other, all); a != b || a == "" {
		t.Errorf("%q and %q differ", a, b)
	}
}

func TestRemapRemovesOnlyWhatItIsAsked(t *testing.T) {
	words := compile(`#version 450
layout(binding = 0) uniform sampler2D unused;
layout(location = 0) out float color;
void main() { float local = 1.0; color = local; }`)
	for part, o := range map[string]*spirv.RemapOptions{
		"OpTypeImage":               {RemoveTypes: true},
		"OpVariable %_ptr_Function": {ForwardLoads: true},
		"OpSource":                  {Strip: true},
	} {
		if len(instructions(remap(t, words, nil), part)) == 0 || len(instructions(remap(t, words, o), part)) > 0 {
			t.Errorf("%s is not there until %+v removes it", part, o)
		}
	}
}

// FuzzOptimize checks that no input hangs the optimiser or gets a panic past it.
func FuzzOptimize(f *testing.F) {
	f.Add(spirv.Bytes(compile(shader)))
	f.Add(spirv.Bytes(compile(strings.Replace(shader, "return", "for (int i = 0; i < 1; i++) if (x > 0) return x; return", 1))))
	f.Fuzz(func(t *testing.T, data []byte) {
		words, err := spirv.Words(data)
		if err != nil {
			return
		}
		if words, err = spirv.Optimize(t.Context(), words, nil); err == nil && len(words) == 0 {
			t.Error("there is neither a module nor an error")
		}
	})
}
