package glaze_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const modulePath = "github.com/glaze/glaze"

func goList(t *testing.T, args ...string) string {
	list := exec.Command("go", append([]string{"list"}, args...)...)
	list.Env = append(os.Environ(), "CGO_ENABLED=1") // so that libglaze has files; listing them takes no C compiler
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

// TestImportDirection holds the architecture: see docs/architecture.md.
func TestImportDirection(t *testing.T) {
	// Each package under internal, and the others there that it must not depend on, even indirectly.
	frontEnds := []string{"preprocess", "glsl", "hlsl"}
	backEnd := []string{"backend", "client", "flow", "codegen", "spvmod", "opt", "remap"}
	forbidden := map[string][]string{
		"preprocess": {"glsl", "hlsl", "ir"},
		"glsl":       append([]string{"hlsl", "link", "iomap"}, backEnd...),
		"hlsl":       append([]string{"glsl", "link", "iomap"}, backEnd...),
		"index":      slices.Concat([]string{"ir"}, frontEnds, backEnd),
		"query":      append([]string{"glsl", "hlsl"}, backEnd...),
		"rule":       slices.Concat(frontEnds, backEnd),
		"ir":         slices.Concat(frontEnds, backEnd),
		"layout":     slices.Concat(frontEnds, backEnd),
		"link":       slices.Concat(frontEnds, backEnd),
		"lint":       slices.Concat(frontEnds, backEnd),
		"iomap":      slices.Concat(frontEnds, backEnd),
		"reflection": slices.Concat(frontEnds, backEnd),
		"codegen":    frontEnds,
		"backend":    frontEnds,
		"client":     append([]string{"ir", "codegen", "opt"}, frontEnds...),
		"flow":       append([]string{"ir", "codegen", "opt"}, frontEnds...),
		"spvmod":     append([]string{"ir"}, frontEnds...),
		"opt":        append([]string{"codegen"}, frontEnds...),
		"interp":     slices.Concat([]string{"ir", "layout", "elementary"}, frontEnds, backEnd),
	}
	area := func(path string) string {
		name, _, _ := strings.Cut(strings.TrimPrefix(path, modulePath+"/internal/"), "/")
		return name
	}
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./internal/...")) {
		paths := strings.Fields(line)
		for _, dependency := range paths[1:] {
			if slices.Contains(forbidden[area(paths[0])], area(dependency)) {
				t.Errorf("%s depends on %s", paths[0], dependency)
			}
		}
	}
}

// TestGLSLPackagesAreLayered holds that each part of the GLSL checker imports only those before it.
func TestGLSLPackagesAreLayered(t *testing.T) {
	layers := []string{
		"builtin", "syntax", "typing", "env", "value", "scope", "qualifier", "stage", "resource", "library", "operation", "check",
	}
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/glsl/...")) {
		names := strings.Fields(strings.ReplaceAll(line, modulePath+"/internal/glsl/", ""))
		for _, imported := range names[1:] {
			if slices.Index(layers, imported) > slices.Index(layers, names[0]) {
				t.Errorf("glsl/%s imports glsl/%s", names[0], imported)
			}
		}
	}
}

func TestCommandUsesOnlyThePublicAPI(t *testing.T) {
	for path := range strings.FieldsSeq(goList(t, "-f", `{{join .Imports " "}}`, "./internal/cli/...", "./internal/gogen", "./libglaze", "./internal/lsp")) {
		name, internal := strings.CutPrefix(path, modulePath+"/internal/")
		// diag only lends its choice of the nearest spelling.
		if internal && !strings.HasPrefix(name, "cli/") && !slices.Contains([]string{"gogen", "osfile", "diag"}, name) {
			t.Errorf("the command imports %s", path)
		}
	}
}

func TestProductLeavesOutTheTestPackages(t *testing.T) {
	testOnly := []string{"interp", "irverify", "poison", "randomshader", "shadertest"}
	for line := range strings.Lines(goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")) {
		names := strings.Fields(strings.ReplaceAll(line, modulePath+"/internal/", ""))
		for _, imported := range names[1:] {
			if slices.Contains(testOnly, imported) && !slices.Contains(testOnly, names[0]) {
				t.Errorf("%s imports %s, which is only for tests", names[0], imported)
			}
		}
	}
}

func TestLibraryNeedsOnlyTheStandardLibrary(t *testing.T) {
	const unlessStandard = `{{if not .Standard}}{{.ImportPath}}{{end}}`
	for path := range strings.FieldsSeq(goList(t, "-deps", "-f", unlessStandard, ".", "./spirv", "./diagfmt")) {
		if !strings.HasPrefix(path, modulePath) {
			t.Errorf("the library depends on %s", path)
		}
	}
}

// TestCommandStartsLight keeps out the packages that would add most to the start of every run.
func TestCommandStartsLight(t *testing.T) {
	for path := range strings.FieldsSeq(goList(t, "-deps", "./cmd/glaze")) {
		if slices.Contains([]string{"net", "net/url", "regexp", "text/template", "crypto", "math/big", "runtime/cgo"}, path) ||
			strings.HasPrefix(path, "go.lsp.dev/") || strings.HasPrefix(path, "go/") {
			t.Errorf("the command depends on %s", path)
		}
	}
}

// TestOnlyTheFrontEndsAskForTheLanguage holds that the differences between the languages travel as data.
func TestOnlyTheFrontEndsAskForTheLanguage(t *testing.T) {
	for _, area := range []string{"ir", "layout", "link", "lint", "iomap", "reflection", "backend", "codegen", "flow", "client"} {
		files, err := filepath.Glob("internal/" + area + "/*.go")
		if err != nil || len(files) == 0 {
			t.Fatalf("no files in %s: %v", area, err)
		}
		for _, file := range files {
			if text, err := os.ReadFile(file); err != nil || strings.Contains(string(text), "feature.HLSL") {
				t.Errorf("%s asks for the language, or cannot be read: %v", file, err)
			}
		}
	}
}
