package cli

import (
	"go/format"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glaze/glaze/internal/cli/job"
)

var variantFixtures = files{
	"v.frag": `#version 450
		#extension GL_GOOGLE_include_directive : require
		layout(location = 0) out int o;
		void main() {
			o = TAPS;
		#ifdef FOG
			#include "fog.h"
		#endif
		}`,
	"fog.h":  "o += 100;",
	"v.hlsl": "int main() : SV_Target { return TAPS; }",
}

func TestVariantsEqualSingleCompilations(t *testing.T) {
	for start, output := range map[string]string{"-V v.frag": "-o", "glslc v.frag": "-o", "dxc -spirv -T ps_6_0 v.hlsl": "-Fo"} {
		enter(t, variantFixtures)
		succeed(t, start+` -DTAPS=7 --vary FOG --vary "TAPS=4, max(1,8),16" --exclude FOG=0,TAPS=4,16 `+output+" {FOG}/{TAPS}")
		want := maps.Clone(variantFixtures)
		for name, flags := range map[string]string{
			"0/max(1,8)": "-DTAPS=max(1,8)", "1/4": "-DFOG -DTAPS=4", "1/max(1,8)": "-DFOG -DTAPS=8", "1/16": "-DFOG -DTAPS=16",
		} {
			want[name] = succeed(t, start+" "+flags+" "+output+" -")
		}
		if got := snapshot(t); !maps.Equal(got, want) {
			t.Errorf("%s gives other modules, or only %q", start, slices.Sorted(maps.Keys(got)))
		}
	}
}

func TestBadVariantsWriteNothing(t *testing.T) {
	enter(t, variantFixtures)
	var manyAxes string
	for name := range strings.SplitSeq("ABCDEFGHIJK", "") {
		manyAxes += " --vary " + name + "=1,2,3,4"
	}
	for flags, want := range map[string]string{
		"--vary FOG -o {TAPS}":           "1 would be written twice, for FOG=0, TAPS=1 and for FOG=1, TAPS=1",
		"--vary A=1,11 -o {A}{TAPS}":     "111 would be written twice",
		"-o {TAP}":                       "TAP is not varied",
		"--vary TAPS=2 -o {TAPS}":        "TAPS is varied twice",
		"--vary A=1,1":                   "A has a value twice",
		"--vary 1=A":                     `"1" is not the name of a macro`,
		"--exclude TAPS=2":               `TAPS is never "2"`,
		"--exclude FOG=1":                "FOG is not varied",
		"--exclude TAPS=1,11":            "every combination is excluded",
		"--vary A=- -o {TAPS} --vn a{A}": `"a-" is not a C identifier`,
		"-o {TAPS} --depfile 1":          "1 would be written twice",
		manyAxes:                         "more than 4194304 combinations",
	} {
		if got := run(t, "-V v.frag "+flags+" --vary TAPS=1,11"); got.status != job.StatusUsage || !strings.Contains(got.stderr, want) {
			t.Errorf("%s gives %+v, want %q", flags, got, want)
		}
	}
	if !maps.Equal(snapshot(t), variantFixtures) {
		t.Errorf("there are now %q", slices.Sorted(maps.Keys(snapshot(t))))
	}
}

func TestVariantsShareTheirMessages(t *testing.T) {
	enter(t, variantFixtures)
	save(t, "fog.h", "o += absent;")
	const line = "-V v.frag --vary FOG --vary TAPS=4,true,04 -o {FOG}{TAPS} "
	got := run(t, line+"-j 1")
	expect(t, got.stderr, `^ERROR: v.frag:5: .*
.*
    note: in 2 of 6 variants, all with TAPS=true; the first is FOG=0, TAPS=true
ERROR: fog.h:1: 'absent' .*
.*
    note: in 3 of 6 variants, all with FOG=1; the first is FOG=1, TAPS=4
ERROR: 2 compilation errors.*
glaze: note: v.frag has identical modules: 2 variants give only 1
    FOG=0, TAPS=04 is the same as FOG=0, TAPS=4
glaze: 4 of 6 jobs failed
$`)
	if got.status != job.StatusCompile || load(t, "04") == "" || run(t, line+"-j 4") != got {
		t.Errorf("got %+v, or something else in parallel", got)
	}
	expect(t, run(t, "-V absent.frag --vary FOG -o {FOG}").stderr, `^glaze: error: cannot read .* \(in all 2 variants.*\nglaze: 2 of`)
}

func TestOneDepfileHasEveryRule(t *testing.T) {
	enter(t, variantFixtures)
	save(t, "jobs", "-V v.frag -DTAPS=1 --vary FOG -o {FOG}.spv\ndxc -spirv -T ps_6_0 v.hlsl -D TAPS=1 -Fo h.spv -MD -MF ./all.d")
	expect(t, run(t, "--batch jobs --depfile all.d").stderr, "jobs:2: cannot use --depfile with")
	save(t, "jobs", strings.Replace(load(t, "jobs"), "-MD -MF", "--depfile", 1))
	succeed(t, "--batch jobs --depfile all.d")
	const want = "0.spv: v.frag\n1.spv: v.frag fog.h\nh.spv: v.hlsl\n"
	save(t, "fog.h", "wrong")
	if got := run(t, "--batch jobs --depfile all.d"); got.status != job.StatusCompile || load(t, "all.d") != want {
		t.Errorf("got %+v and %q", got, load(t, "all.d"))
	}
}

func TestBatchLinesOfEveryDriver(t *testing.T) {
	enter(t, files{
		"good.frag": goodShader, "typo.frag": typoShader, "p.hlsl": "void main() { absent; }", "flags": "# c\r\n-o \"a b\"",
		"jobs": "glslc good.frag @flags\n\nglslc typo.frag\ndxc -spirv -T ps_6_0 p.hlsl -Fo p\ncheck typo.frag\nglslang -V absent.frag",
	})
	got := run(t, "--batch jobs").stderr
	expect(t, got, `(?s)typo.frag:3: error.*\njobs:3: note.*p.hlsl:1:15: error.*\njobs:4:1: note.*note: jobs:5: .*error: jobs:6: cannot read`)
	expect(t, got, `glaze: 4 of 5 jobs failed\n$`)
	expect(t, load(t, "a b"), "^\x03\x02\x23\x07")
	expect(t, compact(t, run(t, "--batch jobs --diagnostics json").stdout), `^\[.*"file":"jobs".*"file":"p.hlsl".*\]$`)
	expect(t, run(t, "glslc --batch jobs -O").stderr, `jobs:4: the line is for dxc, so -O of the outer`)

	var stdout strings.Builder
	env := &Env{Stdin: strings.NewReader("\uFEFFgood.frag -o -\r\n-"), Stdout: &stdout, Stderr: &stdout}
	Main(t.Context(), env, strings.Fields("glslc -S --batch -"))
	expect(t, stdout.String(), `(?s)OpEntryPoint.*<stdin>:2: a line of a batch cannot`)
}

func TestAnAtSignMayStartAPath(t *testing.T) {
	enter(t, files{"@scope/a.frag": goodShader, "nested": "@nested"})
	succeed(t, "-V @scope/a.frag -o @scope/a.spv")
	expect(t, run(t, "@absent").stderr, "cannot read absent")
	expect(t, run(t, "@nested").stderr, "nested:1: a response file cannot name another")
}

func TestOnlyChangedOutputsAreWritten(t *testing.T) {
	enter(t, variantFixtures)
	const line = "-V v.frag -DTAPS=1 --vary FOG -o {FOG} --depfile d --write-if-changed"
	succeed(t, line)
	old := time.Unix(1e9, 0)
	for _, name := range []string{"0", "1", "d"} {
		must(t, os.Chtimes(name, old, old))
	}
	save(t, "fog.h", "o += 200;")
	succeed(t, line)
	for name, want := range map[string]bool{"0": true, "1": false, "d": true} {
		if info, err := os.Stat(name); err != nil || info.ModTime().Equal(old) != want {
			t.Errorf("that %s keeps its time is not %t: %v", name, want, err)
		}
	}
}

func TestGeneratedVariantsArePickedByType(t *testing.T) {
	enter(t, files{"go.mod": "module user\ngo 1.26", "main.go": `package main

import ("fmt"; "unsafe")

func main() {
	few, many := Variant{Taps: Taps2}, Variant{Taps: Taps8, HighQuality: true}
	same := &BlurComp(few)[0] == &BlurComp(Variant{Taps: Taps2, HighQuality: true})[0]
	fmt.Println(same, BlurComp(many)[0] == 0x07230203, BlurComp(Variant{Taps: Taps8}) == nil, BlurComp(Variant{}) == nil)
	fmt.Println(BlurCompWorkgroupSizeX(few), BlurCompWorkgroupSizeX(many), BlurCompWorkgroupSizeY, BlurCompKernelBinding)
	fmt.Println(unsafe.Sizeof(BlurCompTaps2Kernel{}), unsafe.Sizeof(BlurCompTaps8Kernel{}), unsafe.Sizeof(BlurCompFrame{}))
}`, "blur.comp": `#version 450
		layout(local_size_x = TAPS) in;
		layout(binding = 3) buffer Kernel { float weights[TAPS]; };
		layout(push_constant) uniform Frame { float time; };
		void main() { weights[0] = time; }`})
	succeed(t, "gen -pkg user -o user.go blur.comp --vary HIGH_QUALITY --vary TAPS=2,8 --exclude HIGH_QUALITY=0,TAPS=8")
	if formatted, err := format.Source([]byte(load(t, "user.go"))); string(formatted) != load(t, "user.go") {
		t.Errorf("gofmt makes\n%s\nof it, with error %v", formatted, err)
	}
	save(t, "user.go", strings.Replace(load(t, "user.go"), "package user", "package main", 1))
	output, err := exec.Command("go", "run", ".").CombinedOutput()
	if want := "true true true true\n2 8 1 3\n8 32 4\n"; err != nil || string(output) != want {
		t.Errorf("got %v and %s, want %s", err, output, want)
	}
}
