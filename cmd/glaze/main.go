// Command glaze compiles and validates GLSL and HLSL shaders. It takes the command line of glslang, or that of
// glslc when it is run under that name. Run "glaze --help" for the flags.
package main

import (
	"context"
	"os"
	"runtime/debug"

	"github.com/glaze/glaze/internal/cli"
)

func main() {
	tuneCollector()
	env := &cli.Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(cli.Main(context.Background(), env, os.Args))
}

// tuneCollector lets an ordinary compile finish without a collection, and makes them rare in a batch, where little
// outlives a job. The soft limit keeps a huge shader from taking five times the memory that it needs.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(1 << 30)
	}
}
