package glaze_test

import (
	"context"
	"errors"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/internal/cli"
	"github.com/glaze/glaze/internal/spvmod"
	"github.com/glaze/glaze/spirv"
)

var update = flag.Bool("update", false, "rewrite the .golden files")

// TestShaders runs every shader under testdata. docs/testing.md describes what they can say.
func TestShaders(t *testing.T) {
	forEachShader(t, func(t *testing.T, test *shaderTest) {
		got := test.run(t)
		checkDiagnostics(t, test, got)
		if t.Failed() {
			return
		}
		checkOutput(t, test.text(), got.output)
		checkGolden(t, test.name+".golden", got.output)
		for _, module := range got.modules {
			checkModule(t, module, &test.Options)
		}
		if twin, ok := directive(test.text(), "twin"); ok {
			checkEquivalent(t, loadShader(t, path.Join(path.Dir(test.name), twin)).run(t).modules, got.modules)
		}
	})
}

// TestVariants holds that optimising a shader, or adding debug information, changes nothing that a host can observe.
func TestVariants(t *testing.T) {
	forEachShader(t, func(t *testing.T, test *shaderTest) {
		plain := test.run(t).modules
		if len(plain) == 0 || test.Options.SPIRV.Optimization != glaze.Legalize {
			return
		}
		for _, change := range []func(*glaze.SPIRVOptions){
			func(o *glaze.SPIRVOptions) { o.Optimization = glaze.OptimizeSpeed },
			func(o *glaze.SPIRVOptions) { o.Debug = glaze.DebugFullWithSource },
		} {
			variant := *test
			change(&variant.Options.SPIRV)
			got := variant.run(t)
			if got.failed {
				t.Fatalf("with %+v: %v", variant.Options.SPIRV, got.diagnostics)
			}
			for _, module := range got.modules {
				checkModule(t, module, &variant.Options)
			}
			checkEquivalent(t, plain, got.modules)
		}
	})
}

// shaderTest is a file under testdata, and what its flags ask for.
type shaderTest struct {
	name string
	cli.Request
}

func (s *shaderTest) text() string { return s.Sources[0].Text }

// allShaders returns the shaders under testdata, less those that another names among its flags.
func allShaders(t testing.TB) []*shaderTest {
	var tests []*shaderTest
	parts := make(map[string]bool)
	for _, language := range []string{"testdata/glsl", "testdata/hlsl"} {
		err := fs.WalkDir(os.DirFS("."), language, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && isShader(t, name) {
				tests = append(tests, loadShader(t, name))
				for _, part := range tests[len(tests)-1].Sources[1:] {
					parts[part.Name] = true
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return slices.DeleteFunc(tests, func(s *shaderTest) bool { return parts[s.name] && len(s.Sources) == 1 })
}

func isShader(t testing.TB, name string) bool {
	if (glaze.Source{Name: name}).Classify().Stage != 0 {
		return true
	}
	_, hasFlags := directive(readText(t, name), "flags")
	return hasFlags && path.Ext(name) != ".golden"
}

func forEachShader(t *testing.T, check func(*testing.T, *shaderTest)) {
	for _, test := range allShaders(t) {
		t.Run(strings.TrimPrefix(test.name, "testdata/"), func(t *testing.T) {
			t.Parallel()
			check(t, test)
		})
	}
}

func loadShader(t testing.TB, name string) *shaderTest {
	flags, found := directive(readText(t, name), "flags")
	if strings.HasPrefix(name, "testdata/hlsl/") {
		flags = "-V -D " + flags
	} else if !found {
		flags = "-V"
	}
	request, err := cli.ParseRequest(path.Dir(name), path.Base(name)+" "+flags)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	for i := range request.Sources {
		request.Sources[i].Text = readText(t, request.Sources[i].Name)
	}
	return &shaderTest{name, *request}
}

func readText(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// directive returns the rest of the first line that starts with "// name:".
func directive(text, name string) (string, bool) {
	for line := range strings.Lines(text) {
		if rest, ok := strings.CutPrefix(line, "// "+name+":"); ok {
			return strings.TrimSpace(rest), true
		}
	}
	return "", false
}

// outcome is what came of running a shader.
type outcome struct {
	failed      bool
	diagnostics []glaze.Diagnostic
	includes    []string
	modules     []*glaze.Result
	output      string // the preprocessed text, or the reflection and the disassembly
}

// passed reports whether a step has succeeded, and else notes its diagnostics.
func (o *outcome) passed(t testing.TB, err error) bool {
	if failure, ok := errors.AsType[*glaze.Error](err); ok {
		o.failed = true
		o.note(failure.Diagnostics, failure.Includes)
	} else if internal, ok := errors.AsType[*glaze.InternalError](err); ok {
		t.Fatalf("%v\n%s", err, internal.Stack)
	} else if err != nil {
		t.Fatal(err)
	}
	return err == nil
}

func (o *outcome) note(diagnostics []glaze.Diagnostic, includes []string) {
	o.diagnostics, o.includes = append(o.diagnostics, diagnostics...), append(o.includes, includes...)
}

// sharedCompiler serves all the parallel tests, so that they exercise its caches.
var sharedCompiler glaze.Compiler

func (s *shaderTest) run(t testing.TB) *outcome {
	ctx, o := context.Background(), new(outcome)
	if s.Preprocess {
		if result, err := sharedCompiler.Preprocess(ctx, s.Sources[0], &s.Options); o.passed(t, err) {
			o.note(result.Warnings, result.Includes)
			o.output = result.Text
		}
		return o
	}
	var shaders []*glaze.Shader
	for _, src := range s.Sources {
		if shader, err := sharedCompiler.Check(ctx, src, &s.Options); o.passed(t, err) {
			o.note(shader.Warnings(), shader.Includes())
			shaders = append(shaders, shader)
		}
	}
	if o.failed || !s.Link {
		return o
	}
	if program, err := sharedCompiler.Link(ctx, shaders, &s.Options); o.passed(t, err) {
		o.note(program.Warnings(), nil)
		s.generate(t, program, o)
	}
	return o
}

func (s *shaderTest) generate(t testing.TB, program *glaze.Program, o *outcome) {
	if s.Reflect != nil {
		o.output = program.Reflect(s.Reflect).String()
	}
	if !s.SPIRV {
		return
	}
	for _, stage := range program.Stages() {
		if module, err := program.SPIRV(context.Background(), stage, &s.Options); o.passed(t, err) {
			o.note(module.Warnings, nil)
			o.modules, o.output = append(o.modules, module), o.output+disassemble(t, module)
		}
	}
}

func disassemble(t testing.TB, module *glaze.Result) string {
	text, err := spirv.Disassemble(module.SPIRV, nil)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func checkGolden(t *testing.T, name, got string) {
	want, err := os.ReadFile(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		t.Fatal(err)
	case *update:
		if err := os.WriteFile(name, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	case string(want) != got:
		t.Errorf("the output differs from %s (go test -update rewrites it):\n%s", name, got)
	}
}

// checkModule runs the verifier on a module, and spirv-val if it is installed.
func checkModule(t *testing.T, module *glaze.Result, o *glaze.Options) {
	if o.SPIRV.Optimization == glaze.NoOptimization {
		return // such HLSL need not be valid
	}
	if _, err := spvmod.Read(module.SPIRV); err != nil {
		t.Fatalf("the verifier rejects the module: %v\n%s", err, disassemble(t, module))
	}
	if err := cli.RunValidator(t.Context(), module, o); err != nil && !errors.Is(err, exec.ErrNotFound) {
		t.Fatalf("%v\n%s", err, disassemble(t, module))
	}
}

// checkEquivalent runs modules side by side with spvequiv, if it is installed.
func checkEquivalent(t *testing.T, want, got []*glaze.Result) {
	if len(want) != len(got) || len(got) == 0 {
		t.Fatalf("cannot compare %d modules with %d", len(got), len(want))
	}
	if _, err := exec.LookPath("spvequiv"); err != nil {
		return
	}
	const undecided = 3
	save := func(module *glaze.Result) string {
		name := filepath.Join(t.TempDir(), "module.spv")
		if err := os.WriteFile(name, module.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
		return name
	}
	for i := range want {
		output, err := exec.Command("spvequiv", save(want[i]), save(got[i])).CombinedOutput()
		if exit, ok := errors.AsType[*exec.ExitError](err); err != nil && (!ok || exit.ExitCode() != undecided) {
			t.Errorf("the %s modules behave differently: %v: %s", got[i].Stage, err, output)
		}
	}
}
