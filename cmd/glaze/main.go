// Command glaze compiles and validates GLSL and HLSL shaders. It takes the command line of glslang, or that of
// glslc when it is run under that name. Run "glaze --help" for the flags.
//
//go:debug updatemaxprocs=0
package main

import (
	"context"
	"os"

	_ "github.com/glaze/glaze/internal/bigstack"
	"github.com/glaze/glaze/internal/cli"
)

func main() {
	tuneAfterCollection()
	env := &cli.Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Tuner: tuner{}, CatchSignals: catchSignals}
	os.Exit(cli.Main(context.Background(), env, os.Args))
}
