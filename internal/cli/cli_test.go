package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const (
	goodShader   = "#version 450\nlayout(location = 0) out vec4 color;\nvoid main() { color = vec4(1); }\n"
	badShader    = "#version 450\nvoid main() {\n\tfloat é = 1.0;\n}\n"
	typoShader   = "#version 450\nvoid main() {\n\t/* 光 */ float weight = wieght;\n}\n"
	warnedShader = "#version 450\n#extension GL_ACME_rockets : warn\nvoid main() {}\n"
	noBodyShader = "#version 450\nvoid f();\nvoid main() { f(); }\n"
	includer     = "#version 450\n#extension GL_GOOGLE_include_directive : require\n#include \"lib.h\"\nvoid main() {}\n"
)

type files map[string]string

// enter makes a temporary directory that holds the files, and works in it.
func enter(t *testing.T, contents files) {
	t.Chdir(t.TempDir())
	for name, text := range contents {
		save(t, name, text)
	}
}

func save(t *testing.T, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(name), 0o777))
	must(t, os.WriteFile(name, []byte(text), 0o666))
}

func load(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	must(t, err)
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// snapshot returns every file under the working directory.
func snapshot(t *testing.T) files {
	all := make(files)
	must(t, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name] = load(t, name)
		}
		return err
	}))
	return all
}

type result struct {
	status         int
	stdout, stderr string
}

// run runs a command line, with a valid fragment shader on standard input.
func run(t *testing.T, line string) result {
	t.Helper()
	args, err := splitWords("glaze " + line)
	must(t, err)
	var stdout, stderr bytes.Buffer
	status := Main(t.Context(), &Env{Stdin: strings.NewReader(goodShader), Stdout: &stdout, Stderr: &stderr}, args)
	return result{status, stdout.String(), stderr.String()}
}

// succeed runs a command line that must succeed, and returns its standard output.
func succeed(t *testing.T, line string) string {
	t.Helper()
	got := run(t, line)
	if got.status != statusOK {
		t.Fatalf("glaze %s: %+v", line, got)
	}
	return got.stdout
}

func expect(t *testing.T, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("no match for %q in:\n%s", pattern, text)
	}
}

func TestStatusAndStreams(t *testing.T) {
	enter(t, files{
		"good.frag": goodShader, "good.vert": goodShader, "typo.frag": typoShader, "warned.frag": warnedShader,
		"nobody.frag": noBodyShader, "folder.frag/x": "", "bad.conf": "MaxLamps 3",
	})
	for _, c := range []struct {
		line           string
		status         int
		stdout, stderr string
	}{
		{"good.frag", statusOK, `^$`, `^$`},
		{"-V good.frag", statusOK, `^$`, `^good.frag\n$`},
		{"typo.frag", statusCompile, `^typo.frag\nERROR: typo.frag:3: 'wieght' : `, `^$`},
		{"-V --error-column typo.frag", statusCompile, `^$`, `\nERROR: typo.frag:3:25: 'wieght' : `},
		{"-V --quiet warned.frag", statusOK, `^$`, `^WARNING: warned.frag:2: .*extension not supported: GL_ACME_rockets`},
		{"nobody.frag", statusOK, `^$`, `^$`},
		{"-l nobody.frag", statusLink, `^$`, `ERROR: nobody.frag:\d: `},
		{"-s typo.frag", statusCompile, `^$`, `^$`},
		{"", statusUsage, `^$`, `^Usage`},
		{"--frobnicate", statusUsage, `^$`, `--frobnicate: unknown flag`},
		{"--amb=1 good.frag", statusUsage, `^$`, `--amb: takes no value`},
		{"good.frag -V -o", statusUsage, `^$`, `-o: needs a value`},
		{"good.frag -o x", statusUsage, `^$`, `-o needs SPIR-V`},
		{"good.frag --stb frag x", statusUsage, `^$`, `"x" is not a number`},
		{"-V good.frag --vn a;b", statusUsage, `^$`, `not a C identifier`},
		{"-V good.vert good.frag -o x", statusUsage, `^$`, `2 stages`},
		{"good.txt", statusUsage, `^$`, `stage of good.txt`},
		{"absent.frag", statusUsage, `^$`, `cannot read absent.frag`},
		{"folder.frag", statusUsage, `^$`, `cannot read folder.frag`},
		{"good.frag bad.conf", statusUsage, `^$`, `bad.conf: unknown limit "MaxLamps"`},
		{"-V good.frag -o absent/x.spv", statusUsage, `^$`, `cannot write absent/x.spv`},
	} {
		t.Run(c.line, func(t *testing.T) {
			got := run(t, c.line)
			if got.status != c.status {
				t.Errorf("status %d, want %d", got.status, c.status)
			}
			expect(t, got.stdout, c.stdout)
			expect(t, got.stderr, c.stderr)
		})
	}
}

func TestPrettyMarksTheRangeAfterTabsAndWideCharacters(t *testing.T) {
	enter(t, files{"typo.frag": typoShader})
	got := run(t, "--diagnostics=pretty typo.frag").stderr
	expect(t, got, `^typo.frag:3:25: error: .* \[\w+\]\n`)
	expect(t, got, regexp.QuoteMeta(`
    3 |     /* 光 */ float weight = wieght;
      |                             ^~~~~~
`))
}

func TestStructuredDiagnostics(t *testing.T) {
	enter(t, files{"a #1.frag": typoShader, "b.frag": warnedShader, "jobs": "\"a #1.frag\"\nb.frag"})
	var list []jsonDiagnostic
	must(t, json.Unmarshal([]byte(run(t, "--batch jobs --diagnostics=json").stdout), &list))
	if len(list) != 2 || list[0].File != "a #1.frag" || *list[0].Range != (region{3, 25, 3, 31}) ||
		list[1].Severity != "warning" {
		t.Errorf("got %+v", list)
	}

	var log sarifLog
	must(t, json.Unmarshal([]byte(run(t, "--batch jobs --diagnostics=sarif").stdout), &log))
	results := log.Runs[0].Results
	if len(results) != 2 || results[0].Locations[0].PhysicalLocation.ArtifactLocation.URI != "a%20%231.frag" {
		t.Errorf("got %+v", results)
	}
}

func TestLongReportsAreCut(t *testing.T) {
	enter(t, files{"a.frag": "#version 450\n" + strings.Repeat("#error "+strings.Repeat("no ", 100)+"\n", 900)})
	got := run(t, "a.frag").stdout
	if expect(t, got, `\(\d+ more messages not shown\)`); len(got) > maxReport+1<<10 {
		t.Errorf("the report has %d bytes", len(got))
	}
}

func TestFailureLeavesEarlierOutput(t *testing.T) {
	before := files{"bad.frag": badShader, "good.frag": goodShader, "out.spv": "earlier", "dir/x": ""}
	enter(t, before)
	for _, line := range []string{"bad.frag -o out.spv", "good.frag -o out.spv --depfile absent/d", "good.frag -o dir"} {
		if got := run(t, "-V "+line); got.status == statusOK || !maps.Equal(snapshot(t), before) {
			t.Errorf("%s: %+v left %q", line, got, snapshot(t))
		}
	}
}

func TestSpecialOutputs(t *testing.T) {
	enter(t, files{"a.frag": goodShader, "real.spv": "earlier"})
	succeed(t, "-V a.frag -o "+os.DevNull)
	succeed(t, "-V a.frag")
	if succeed(t, "-V a.frag -o /dev/stdout") != load(t, "frag.spv") {
		t.Error("standard output does not hold exactly the module")
	}
	if err := os.Symlink("real.spv", "link.spv"); err != nil {
		t.Skip(err)
	}
	if succeed(t, "-V a.frag -o link.spv"); load(t, "real.spv") != load(t, "frag.spv") {
		t.Error("the link was not followed")
	}
}

func TestDepfileIsEscaped(t *testing.T) {
	enter(t, files{"my $1/a.frag": includer, "in#c/lib.h": ""})
	succeed(t, `-V "my $1/a.frag" -Iin#c -o "a b.spv" --depfile a.d`)
	if got, want := load(t, "a.d"), `a\ b.spv: my\ $$1/a.frag in\#c/lib.h`+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBatch(t *testing.T) {
	contents := files{"a/lib.h": "#error in a", "a/s.frag": includer, "b/lib.h": "", "b/s.frag": includer}
	var order []string
	for i := range 40 {
		name := fmt.Sprintf("w%d.frag", i)
		contents[name], order = warnedShader, append(order, name)
		contents["jobs"] += name + " -o " + name + ".spv\r\n"
	}
	contents["jobs"] = "\uFEFF# as Notepad saves it\r\n\r\na/s.frag\r\n--bogus\r\n" +
		contents["jobs"] + "\tb/s.frag\t-o \"b s.spv\""
	enter(t, contents)

	serial, serialFiles := run(t, "-V --batch jobs -j 1"), snapshot(t)
	if serial.status != statusCompile || serialFiles["b s.spv"] == "" {
		t.Errorf("got %+v", serial)
	}
	expect(t, serial.stderr, `(?s)in a.*jobs:4: --bogus.*`+strings.Join(order, ".*"))
	enter(t, contents)
	if parallel := run(t, "-V --batch jobs -j8"); parallel != serial || !maps.Equal(snapshot(t), serialFiles) {
		t.Errorf("in parallel: %+v\nin series: %+v", parallel, serial)
	}
}

func TestSplitWords(t *testing.T) {
	got, err := splitWords(` a  "b c" -D"x \"y\" \\" C:\dir\f ""`)
	if want := []string{"a", "b c", `-Dx "y" \`, `C:\dir\f`, ""}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := splitWords(`a "b`); err == nil {
		t.Error("an open quote was accepted")
	}
}

func TestConfigurationFile(t *testing.T) {
	enter(t, files{
		"a.frag":   "#version 450\nfloat fits[gl_MaxDrawBuffers == 3 ? 1 : -1];\nvoid main() {}\n",
		"few.conf": "\uFEFF\r\nMaxLights\t8\r\n\r\n  MaxDrawBuffers 3",
	})
	succeed(t, "a.frag few.conf")
	save(t, "default.conf", succeed(t, "-c"))
	if got := run(t, "a.frag default.conf"); got.status != statusCompile {
		t.Errorf("got %+v", got)
	}
}

func TestLoopLeavesTheHeapFlat(t *testing.T) {
	enter(t, files{"a.frag": includer, "lib.h": "float halve(float x) { return x / 2.0; }"})
	var sizes []int
	for _, match := range regexp.MustCompile(`(\d+) bytes`).FindAllStringSubmatch(succeed(t, "-V -m a.frag"), -1) {
		size, _ := strconv.Atoi(match[1])
		sizes = append(sizes, size)
	}
	if len(sizes) != 10 || sizes[9] > sizes[1]+64<<10 {
		t.Errorf("the heap went %v", sizes)
	}
}

// messageQueue passes on what is written to it.
type messageQueue chan string

func (q messageQueue) Write(data []byte) (int, error) {
	q <- string(data)
	return len(data), nil
}

func TestWatchRebuildsOnlyWhatIsStale(t *testing.T) {
	enter(t, files{"a.frag": includer, "b.frag": goodShader, "inc/other": "", "jobs": "a.frag -o a.spv\nb.frag -o b.spv"})
	ctx, cancel := context.WithCancel(t.Context())
	messages, status := make(messageQueue, 100), make(chan int)
	go func() {
		status <- Main(ctx, &Env{Stdin: nil, Stdout: messages, Stderr: messages}, strings.Fields("glaze -V -Iinc --batch jobs --watch"))
	}()
	await := func(text string) {
		t.Helper()
		for timeout := time.After(time.Minute); ; {
			select {
			case message := <-messages:
				if strings.Contains(message, text) {
					return
				}
			case <-timeout:
				t.Fatalf("no message with %q", text)
			}
		}
	}

	await("failed after 2 jobs")
	save(t, "inc/lib.h", "")
	await("up to date after 1 job")
	first := load(t, "a.spv")
	save(t, "saved", "layout(location = 0) out float added;")
	must(t, os.Rename("saved", "inc/lib.h"))
	for load(t, "a.spv") == first {
		await("up to date after 1 job")
	}
	if cancel(); <-status != statusOK {
		t.Error("the watch did not end cleanly")
	}
}

func TestIncludeAboveALinkedDirectory(t *testing.T) {
	shader := strings.Replace(includer, "lib.h", "../lib.h", 1)
	enter(t, files{"lib.h": "#error the wrong one", "real/lib.h": "", "real/shaders/a.frag": shader})
	if err := os.Symlink("real/shaders", "linked"); err != nil {
		t.Skip(err)
	}
	expect(t, succeed(t, "-V linked/a.frag --depfile -"), `: linked/a.frag real/lib.h\n`)
}

func TestShadersCannotControlTheTerminal(t *testing.T) {
	enter(t, files{"a.frag": "#version 450\n#error \x1b[2J\n"})
	for _, line := range []string{"-V a.frag", "--diagnostics=pretty a.frag", "glslc a.frag"} {
		if got := run(t, line).stderr; !strings.Contains(got, "[2J") || strings.Contains(got, "\x1b") {
			t.Errorf("%s: %q", line, got)
		}
	}
}
