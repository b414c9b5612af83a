package builtin

import (
	"strings"
	"testing"

	"github.com/glaze/glaze/internal/feature"
)

func timeline(version int, profile feature.Profile, stage feature.Stage, on ...feature.Extension) *feature.Timeline {
	t := &feature.Timeline{Dialect: feature.Dialect{Version: version, Profile: profile, Stage: stage}}
	for _, e := range on {
		t.Set(0, e, feature.Enable)
	}
	return t
}

func TestLookupFindsEveryNameAndNoOther(t *testing.T) {
	for name := range Names() {
		if got := Lookup(name.String()); got != name {
			t.Errorf("Lookup(%q) = %q", name, got)
		}
		if got := Lookup(name.String() + "_"); got != NoName {
			t.Errorf("Lookup(%q) = %q", name.String()+"_", got)
		}
	}
}

func TestWordDependsOnVersionAndExtension(t *testing.T) {
	for _, test := range []struct {
		word     string
		timeline *feature.Timeline
		want     Class
	}{
		{"switch", timeline(120, feature.NoProfile, feature.Vertex), Reserved},
		{"switch", timeline(130, feature.NoProfile, feature.Vertex), Grammar},
		{"attribute", timeline(100, feature.ES, feature.Vertex), Qualifier},
		{"attribute", timeline(300, feature.ES, feature.Vertex), Reserved},
		{"sample", timeline(330, feature.Core, feature.Fragment), Identifier},
		{"sample", timeline(330, feature.Core, feature.Fragment, feature.GL_ARB_gpu_shader5), Qualifier},
		{"int8_t", timeline(450, feature.Core, feature.Compute), Identifier},
		{"int8_t", timeline(450, feature.Core, feature.Compute, feature.GL_EXT_shader_explicit_arithmetic_types), TypeName},
	} {
		if got := Lookup(test.word).Word(test.timeline, 0).Class; got != test.want {
			t.Errorf("%s in version %d has class %d, want %d", test.word, test.timeline.Version, got, test.want)
		}
	}
}

// The generator reads a type's structure from its name, and the IR spells a name from the structure.
func TestTypesAreSpeltAsInTheIR(t *testing.T) {
	for typ := Any + 1; int(typ) < len(types); typ++ {
		want := strings.NewReplacer("2x2", "2", "3x3", "3", "4x4", "4", "[0]", "[]").Replace(typ.String())
		if got := typ.IR().String(); !typ.IsRecord() && got != want {
			t.Errorf("%s is %s in the IR", typ, got)
		}
	}
}

func TestDescribe(t *testing.T) {
	listing := Describe(timeline(300, feature.ES, feature.Fragment), 0, nil)
	for line, want := range map[string]bool{
		"in vec4 gl_FragCoord;":                                       true,
		"float texture(samplerCubeShadow sampler, vec4 P);":           true,
		"ivec3 textureSize(usampler2DArray sampler, int lod);":        true,
		"vec2 modf(vec2 x, out vec2 i);":                              true,
		"mat3x2 transpose(mat2x3 m);":                                 true,
		"vec4 textureProj(sampler2D sampler, vec4 P, float bias);":    true,
		"vec4 texture(sampler1D sampler, float P);":                   false,
		"float texture(sampler2DArrayShadow sampler, vec4 P, float b": false,
		"gl_FragColor": false,
		"double":       false,
	} {
		if strings.Contains(listing, line) != want {
			t.Errorf("listing has %q: %t, want %t", line, !want, want)
		}
	}
}

func BenchmarkLookup(b *testing.B) {
	for b.Loop() {
		Lookup("normalize")
		Lookup("worldPosition")
	}
}
