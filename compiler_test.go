package glaze_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/glaze/glaze"
)

const includingText = `#version 450
#extension GL_GOOGLE_include_directive : require
#include "gain.h"
uniform sampler2D image;
in vec2 uv;
out vec4 color;
void main() { color = gain(texture(image, uv)); }
`

var including = glaze.Source{Name: "a.frag", Text: includingText}

// withGain returns options for including, whose header multiplies by factor.
func withGain(factor int) *glaze.Options {
	header := fmt.Sprintf("vec4 gain(vec4 v) { return v * %d.0; }\n", factor)
	return &glaze.Options{
		Includer: glaze.FSIncluder(fstest.MapFS{"gain.h": {Data: []byte(header)}}),
		Link:     glaze.LinkOptions{AutoBindings: true, AutoLocations: true},
	}
}

func compile(t testing.TB, compiler *glaze.Compiler, src glaze.Source, o *glaze.Options) []uint32 {
	result, err := compiler.Compile(t.Context(), src, o)
	if err != nil {
		t.Error(err)
		return nil
	}
	return result.SPIRV
}

type includerFunc func() (glaze.Source, error)

func (f includerFunc) Include(context.Context, glaze.IncludeRequest) (glaze.Source, error) {
	return f()
}

func TestSharedCompilerGivesWhatAFreshOneDoes(t *testing.T) {
	var shared glaze.Compiler
	var group sync.WaitGroup
	for worker := range 8 {
		group.Go(func() {
			for i := range 20 {
				o := withGain((worker + i) % 5) // one name, with different contents
				if !slices.Equal(compile(t, &shared, including, o), compile(t, new(glaze.Compiler), including, o)) {
					t.Error("the modules differ")
				}
			}
		})
	}
	group.Wait()
}

func TestOneShaderJoinsManyPrograms(t *testing.T) {
	var compiler glaze.Compiler
	shader, err := compiler.Check(t.Context(), including, withGain(2))
	if err != nil {
		t.Fatal(err)
	}
	var group sync.WaitGroup
	for base := range 8 {
		group.Go(func() {
			o := withGain(2)
			o.Link.Shifts = []glaze.Shift{{Kind: glaze.KindCombinedSampler, Base: base}}
			program, err := compiler.Link(t.Context(), []*glaze.Shader{shader}, o)
			if err != nil {
				t.Error(err)
				return
			}
			got, err := program.SPIRV(t.Context(), glaze.Fragment, o)
			if err != nil || !slices.Equal(got.SPIRV, compile(t, &compiler, including, o)) {
				t.Errorf("shifted by %d, the module differs: %v", base, err)
			}
		})
	}
	group.Wait()
}

// countdown is a context that is cancelled once it has been asked so many times.
type countdown struct {
	context.Context
	left int
}

func (c *countdown) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellationAtEveryPoll(t *testing.T) {
	body := strings.Repeat("if (v > 1.0) v = f(v) * 0.5;\n", 300)
	for _, src := range []glaze.Source{
		{Name: "a.frag", Text: "#version 450\nfloat f(float x) { return x - 1.0; }\n" +
			"void main() { float v = gl_FragCoord.x;\n" + body + "gl_FragDepth = v; }"},
		{Name: "a.frag.hlsl", Text: "float f(float x) { return x - 1.0; }\n" +
			"float main(float v : V) : SV_Target {\n" + body + "return v; }"},
	} {
		var compiler glaze.Compiler
		o := &glaze.Options{SPIRV: glaze.SPIRVOptions{Optimization: glaze.OptimizeSpeed}}
		want := compile(t, &compiler, src, o)
		for polls := 0; ; polls += 1 + polls/8 {
			ctx := &countdown{t.Context(), polls}
			result, err := compiler.Compile(ctx, src, o)
			if ctx.left >= 0 {
				if err != nil || !slices.Equal(result.SPIRV, want) {
					t.Errorf("%s: cancelled runs have spoiled the next: %v", src.Name, err)
				}
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("%s: cancelled at poll %d, got %v", src.Name, polls, err)
			}
		}
	}
}

func TestHeapStaysFlat(t *testing.T) {
	live := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	var compiler glaze.Compiler
	var before uint64
	for i := range 10_000 {
		src := including
		src.Text += fmt.Sprintf("const int variant%d = 1;\n", i)
		if compile(t, &compiler, src, withGain(i%10)); i == 1000 {
			before = live()
		}
	}
	if after := live(); after > before+256<<10 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
	runtime.KeepAlive(&compiler)
}

func TestPanicBecomesInternalError(t *testing.T) {
	o := &glaze.Options{Includer: includerFunc(func() (glaze.Source, error) { panic("boom") })}
	_, err := new(glaze.Compiler).Compile(t.Context(), including, o)
	if internal, ok := errors.AsType[*glaze.InternalError](err); !ok || internal.Message != "boom" {
		t.Errorf("got %v", err)
	}
}

func TestErrorListsIncludes(t *testing.T) {
	o := &glaze.Options{Includer: glaze.FSIncluder(fstest.MapFS{"gain.h": {Data: []byte("#error no")}})}
	_, err := new(glaze.Compiler).Compile(t.Context(), including, o)
	if failure, ok := errors.AsType[*glaze.Error](err); !ok || !slices.Equal(failure.Includes, []string{"gain.h"}) {
		t.Errorf("got %#v", err)
	}
}

func TestFSIncluderStaysInside(t *testing.T) {
	includer := glaze.FSIncluder(os.DirFS("testdata"), ".")
	absolute, _ := filepath.Abs("go.mod")
	for _, path := range []string{"../go.mod", `..\go.mod`, absolute} {
		request := glaze.IncludeRequest{Path: path, From: []string{"a.frag"}}
		if _, err := includer.Include(t.Context(), request); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestOptionsThatMakeNoSense(t *testing.T) {
	src := glaze.Source{Name: "a.frag", Text: "#version 450\nvoid main() {}"}
	for want, o := range map[string]*glaze.Options{
		"environment":    {Target: glaze.Target{Environment: 33}},
		"SPIR-V version": {Target: glaze.Target{SPIRV: 13}},
		"ValidateOnly":   {Target: glaze.Target{Environment: glaze.ValidateOnly}},
		"MaxLamps":       {Limits: map[string]int{"MaxLamps": 1}},
		"HLSL version":   {HLSL: glaze.HLSLOptions{Version: 6}},
		"debug":          {SPIRV: glaze.SPIRVOptions{Debug: 99}},
	} {
		if _, err := new(glaze.Compiler).Compile(t.Context(), src, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
}

// recorder notes every call, and refuses the variable named "image".
type recorder struct{ calls []string }

func (r *recorder) note(parts ...string)       { r.calls = append(r.calls, strings.Join(parts, " ")) }
func (r *recorder) BeginNotify(s glaze.Stage)  { r.note("begin-notify", s.Suffix()) }
func (r *recorder) Notify(v *glaze.Variable)   { r.note("notify", v.Name) }
func (r *recorder) EndNotify(s glaze.Stage)    { r.note("end-notify", s.Suffix()) }
func (r *recorder) BeginResolve(s glaze.Stage) { r.note("begin-resolve", s.Suffix()) }
func (r *recorder) EndResolve(s glaze.Stage)   { r.note("end-resolve", s.Suffix()) }

func (r *recorder) Resolve(v *glaze.Variable, proposed glaze.Slot) (glaze.Slot, error) {
	if r.note("resolve", v.Name); v.Name == "image" {
		return proposed, errors.New("no room")
	}
	return proposed, nil
}

func TestResolverProtocol(t *testing.T) {
	var compiler glaze.Compiler
	o, r := withGain(1), new(recorder)
	o.Link.Resolver = r
	var shaders []*glaze.Shader
	for _, src := range []glaze.Source{including, {Name: "a.vert", Text: "#version 450\nout vec2 uv;\nvoid main() {}"}} {
		shader, err := compiler.Check(t.Context(), src, o)
		if err != nil {
			t.Fatal(err)
		}
		shaders = append(shaders, shader)
	}
	_, err := compiler.Link(t.Context(), shaders, o)
	if want := "a.frag:4:19: error: cannot place 'image': no room"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
	const want = "begin-notify vert, notify uv, end-notify vert, " +
		"begin-notify frag, notify uv, notify color, notify image, end-notify frag, " +
		"begin-resolve vert, resolve uv, end-resolve vert, " +
		"begin-resolve frag, resolve uv, resolve color, resolve image, end-resolve frag"
	if got := strings.Join(r.calls, ", "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
