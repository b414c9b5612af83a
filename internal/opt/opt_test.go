package opt_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/internal/opt"
	"github.com/glaze/glaze/internal/spvmod"
)

// What the optimiser makes of a shader is tested under testdata/glsl/optimiser and testdata/hlsl/legalising.

func compile(t testing.TB, name, text string, debug glaze.DebugInfo) []uint32 {
	t.Helper()
	var compiler glaze.Compiler
	result, err := compiler.Compile(t.Context(), glaze.Source{Name: name, Text: text}, &glaze.Options{
		Target: glaze.Target{Environment: glaze.Vulkan12}, SPIRV: glaze.SPIRVOptions{Debug: debug},
	})
	if err != nil {
		t.Fatal(err)
	}
	return result.SPIRV
}

func read(t testing.TB, words []uint32) *spvmod.Module {
	t.Helper()
	m, err := spvmod.Read(words)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEveryPassLeavesAValidModule(t *testing.T) {
	names, _ := filepath.Glob("../../testdata/glsl/optimiser/*")
	if len(names) == 0 {
		t.Fatal("there are no shaders")
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, debug := range []glaze.DebugInfo{glaze.DebugNames, glaze.DebugLines, glaze.DebugFull} {
			m := read(t, compile(t, name, string(text), debug))
			verify := func(pass string) {
				if err := m.Verify(); err != nil {
					t.Fatalf("%s, after %s: %v", name, pass, err)
				}
			}
			if err := opt.Optimize(t.Context(), m, opt.Options{AfterPass: verify}); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// doubling returns a shader whose calls, if all were inlined, would double its size depth times.
func doubling(depth int) string {
	var text strings.Builder
	text.WriteString("#version 450\nlayout(binding = 0) buffer B { int n; };\nvoid f0() { n++; }\n")
	for i := range depth {
		fmt.Fprintf(&text, "void f%d() { f%d(); f%[2]d(); }\n", i+1, i)
	}
	return text.String() + fmt.Sprintf("void main() { f%d(); }\n", depth)
}

func TestInliningIsBounded(t *testing.T) {
	m := read(t, compile(t, "a.comp", doubling(60), glaze.DebugNone))
	if err := opt.Optimize(t.Context(), m, opt.Options{}); err != nil {
		t.Fatal(err)
	}
	if words, err := m.Words(); err != nil || len(words) > 1<<20 {
		t.Errorf("the module has %d words; %v", len(words), err)
	}
}

func TestCancellation(t *testing.T) {
	m := read(t, compile(t, "a.comp", doubling(8), glaze.DebugNone))
	ctx, cancel := context.WithCancel(t.Context())
	passes := 0
	err := opt.Optimize(ctx, m, opt.Options{AfterPass: func(string) {
		passes++
		cancel()
	}})
	if !errors.Is(err, context.Canceled) || passes != 1 {
		t.Errorf("got %v after %d passes", err, passes)
	}
}

func BenchmarkOptimize(b *testing.B) {
	text, err := os.ReadFile("../../testdata/glsl/optimiser/returns.comp")
	if err != nil {
		b.Fatal(err)
	}
	words := compile(b, "a.comp", string(text), glaze.DebugNames)
	b.ReportAllocs()
	for b.Loop() {
		if err := opt.Optimize(b.Context(), read(b, words), opt.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
