package cli

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// BenchmarkApplications compiles the shaders of the application suites, a batch for each of their directories.
func BenchmarkApplications(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(400)) // as in the command
	for _, suite := range []string{"apps-glsl", "apps-hlsl", "engines-dxc"} {
		batches := applicationBatches(b, suite)
		b.Run(suite, func(b *testing.B) {
			for b.Loop() {
				for dir, batch := range batches {
					b.Chdir(dir)
					var messages bytes.Buffer
					env := &Env{Stdin: strings.NewReader(batch), Stdout: io.Discard, Stderr: &messages}
					if Main(b.Context(), env, []string{"glaze", "--batch", "-", "-j", "1"}) != 0 {
						b.Fatal(&messages)
					}
				}
			}
		})
	}
}

// applicationBatches returns the cases of a suite as batches that write nothing, by the directory to run them in.
func applicationBatches(b *testing.B, suite string) map[string]string {
	cache, _ := os.UserCacheDir()
	sources := filepath.Join(cmp.Or(os.Getenv("GLAZE_CONFORMANCE_CACHE"), filepath.Join(cache, "glaze-conformance")), "sources")
	cases, err := os.ReadFile("../../../shared/conformance/suites/" + suite + ".jsonl")
	if _, absent := os.Stat(sources); err != nil || absent != nil {
		b.Skip("the application suites have not been imported: ", cmp.Or(err, absent))
	}
	batches := make(map[string]string)
	for line := range bytes.Lines(cases) {
		var c struct {
			Source, Dir, Driver string
			Args                []string
		}
		if err := json.Unmarshal(line, &c); err != nil {
			b.Fatal(err)
		}
		words := slices.Concat(c.Args, []string{"-o", os.DevNull})
		if c.Driver == "dxc" {
			words = slices.Concat([]string{"dxc"}, c.Args, []string{"-Fo", os.DevNull})
		}
		for i, word := range words {
			words[i] = strconv.Quote(word)
		}
		batches[filepath.Join(sources, c.Source, c.Dir)] += strings.Join(words, " ") + "\n"
	}
	return batches
}
