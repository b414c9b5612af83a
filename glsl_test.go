package glaze_test

import (
	"errors"
	"regexp"
	"testing"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/internal/spvbin"
	"github.com/glaze/glaze/internal/spvmod"
)

// FuzzGLSL holds that any text gives either diagnostics or a module that passes the verifier.
func FuzzGLSL(f *testing.F) {
	for _, test := range allShaders(f) {
		if src := test.Sources[0].Classify(); src.Language == glaze.GLSL {
			f.Add(src.Text, uint8(src.Stage-glaze.Vertex), uint8(test.Options.Target.Environment))
		}
	}
	f.Fuzz(func(t *testing.T, text string, stage, environment uint8) {
		src := glaze.Source{Name: "fuzz", Text: text, Language: glaze.GLSL}
		src.Stage = glaze.Vertex + glaze.Stage(stage)%(glaze.Callable-glaze.Vertex+1)
		options := &glaze.Options{Link: glaze.LinkOptions{AutoBindings: true, AutoLocations: true}}
		switch e := glaze.Environment(environment); e {
		case glaze.ValidateOnly:
			options.Target.Environment = e
			_, err := sharedCompiler.Check(t.Context(), src, options)
			new(outcome).passed(t, err)
			return
		case glaze.OpenGL:
			options.Target.Environment = e
		default:
			options.Target.Environment = e % (glaze.Vulkan14 + 1)
		}
		if result, err := sharedCompiler.Compile(t.Context(), src, options); new(outcome).passed(t, err) {
			verifyFuzzed(t, text, result.SPIRV)
		}
	})
}

var inlineSPIRV = regexp.MustCompile(`spirv_|Spirv(Opaque)?Type|(?i:ext_(instruction|decorate|capability|execution|builtin|storage))`)

// verifyFuzzed holds the module of text to the verifier. Only inline SPIR-V may use numbers that the grammar lacks.
func verifyFuzzed(t *testing.T, text string, words []uint32) {
	_, err := spvmod.Read(words)
	if errors.Is(err, spvbin.ErrUnknown) && inlineSPIRV.MatchString(text) {
		return
	}
	if err != nil {
		t.Fatalf("the verifier rejects the module: %v", err)
	}
}
