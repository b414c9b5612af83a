// Package cli is the glaze command: its flags, its messages and its output files.
//
// A command line, in glslang's form or in glslc's, is parsed into jobs. A job reads its inputs, calls the public
// API, writes its outputs and reports what happened. A batch and a watch run the same jobs.
package cli

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// The exit statuses. The first four are glslang's.
const (
	statusOK = iota
	statusUsage
	statusCompile
	statusLink
	statusInternal
)

// Env is what a command has of its process.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Tuner          Tuner // may be nil
}

// Main runs a command line, whose first word is the name of the program, and returns its exit status.
func Main(ctx context.Context, env *Env, commandLine []string) int {
	program, args := strings.TrimSuffix(filepath.Base(commandLine[0]), ".exe"), commandLine[1:]
	if program == "glslc" {
		return runGlslc(ctx, env, args)
	}
	if len(args) == 0 {
		emit(env.Stderr, help())
		return statusUsage
	}
	switch args[0] {
	case "glslc":
		return runGlslc(ctx, env, args[1:])
	case "opt":
		return runOpt(ctx, env, args[1:])
	case "remap":
		return runRemap(ctx, env, args[1:])
	case "dis":
		return runDis(env, args[1:])
	case "gen":
		return runGen(ctx, env, args[1:])
	}
	return runCommand(ctx, env, args)
}

// fail reports a failure that is not a shader's, and returns its exit status.
func (env *Env) fail(err error) int {
	emit(env.Stderr, fmt.Sprintf("glaze: error: %v\n", err))
	return statusUsage
}

// emit writes a message. If that fails, there is nowhere left to say so.
func emit(w io.Writer, text string) {
	if text != "" {
		_, _ = io.WriteString(w, text)
	}
}

// isTerminal reports whether a person is likely to be reading w.
func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	if err != nil || info.Mode()&fs.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}
