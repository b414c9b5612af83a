package glaze_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glaze/glaze"
)

func hlslShaders(t testing.TB) []*shaderTest {
	return slices.DeleteFunc(allShaders(t), func(s *shaderTest) bool {
		return s.Sources[0].Classify().Language != glaze.HLSL
	})
}

// withText returns the same test with another source.
func (s *shaderTest) withText(text string) *shaderTest {
	changed := *s
	changed.Sources = []glaze.Source{s.Sources[0]}
	changed.Sources[0].Text = text
	return &changed
}

// FuzzHLSL holds that any text gives either diagnostics or a module that passes the verifier.
func FuzzHLSL(f *testing.F) {
	for _, test := range hlslShaders(f) {
		f.Add(test.text(), uint8(test.Sources[0].Classify().Stage-glaze.Vertex), test.Options.HLSL.Version == 2021)
	}
	f.Fuzz(func(t *testing.T, text string, stage uint8, modern bool) {
		src := glaze.Source{Name: "fuzz", Text: text, Language: glaze.HLSL}
		src.Stage = glaze.Vertex + glaze.Stage(stage)%(glaze.Callable-glaze.Vertex+1)
		options := &glaze.Options{Target: glaze.Target{Environment: glaze.Vulkan12}}
		if modern {
			options.HLSL = glaze.HLSLOptions{Version: 2021, Enable16BitTypes: true}
		}
		result, err := sharedCompiler.Compile(t.Context(), src, options)
		if new(outcome).passed(t, err) {
			verifyFuzzed(t, text, result.SPIRV)
		}
	})
}

// TestOneHLSLMistake puts one mistake at a time into valid shaders, and holds that nearly all give a single error.
func TestOneHLSLMistake(t *testing.T) {
	const trials = 12 // for each shader
	random := rand.New(rand.NewPCG(1, 2))
	tokens := regexp.MustCompile(`//.*|#.*|"[^"]*"|[\w.]*\d[\w.]*\b|\w+|[-+*/<>=!&|:]+|\S`)
	rejected, once := 0, 0
	for _, test := range hlslShaders(t) {
		text := test.text()
		if test.run(t).failed || strings.Contains(text, "_Static_assert") {
			continue
		}
		places := slices.DeleteFunc(tokens.FindAllStringIndex(text, -1), func(at []int) bool {
			return strings.HasPrefix(text[at[0]:], "//") || text[at[0]] == '#'
		})
		for range trials {
			at := places[random.IntN(len(places))]
			mistake := withMistake(text[at[0]:at[1]], random)
			changed := test.withText(text[:at[0]] + mistake + text[at[1]:])
			_, err := sharedCompiler.Check(t.Context(), changed.Sources[0], &test.Options)
			var got outcome
			if got.passed(t, err) {
				continue
			}
			rejected++
			if errs := slices.DeleteFunc(got.diagnostics, isWarning); len(errs) == 1 {
				once++
			} else {
				t.Logf("%s: %q for %q gives %v", test.name, mistake, text[at[0]:at[1]], errs)
			}
		}
	}
	if t.Logf("%d of %d mistakes give one error", once, rejected); rejected == 0 || 100*once < 90*rejected {
		t.Error("that is less than 90%")
	}
}

func isWarning(d glaze.Diagnostic) bool { return d.Severity == glaze.SeverityWarning }

// withMistake deletes a token, or misspells it if it is a word.
func withMistake(token string, random *rand.Rand) string {
	if token[0] >= 'A' && token[0] <= 'z' && len(token) > 1 && random.IntN(2) == 0 {
		return token + "q"
	}
	return " "
}
