package job

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/glaze/glaze/internal/cli/report"
	"github.com/glaze/glaze/internal/osfile"
)

// The exit statuses. The first four are glslang's.
const (
	StatusOK = iota
	StatusUsage
	StatusCompile
	StatusLink
	StatusInternal
)

// Env is what a command has of its process.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Tuner          Tuner // may be nil
	// CatchSignals, if it is not nil, has a signal that ends the process call finishWriting first.
	CatchSignals func(finishWriting func())

	files   osfile.Writer
	writing guard
}

// A guard is held for each file that is being written beside an output.
type guard struct {
	catch  func() // nil unless signals are to be caught
	caught sync.Once
	shares sync.RWMutex
}

// Lock starts to catch signals only now, since a new output may need no file beside it.
func (g *guard) Lock() {
	if g.catch != nil {
		g.caught.Do(g.catch)
	}
	g.shares.RLock()
}

func (g *guard) Unlock() { g.shares.RUnlock() }

// GuardWrites keeps a signal from leaving a half-written file beside an output. It is for runs that write many: it
// takes longer to set up than one file takes to write.
func (env *Env) GuardWrites() {
	if env.CatchSignals != nil {
		env.writing.catch = func() { env.CatchSignals(env.writing.shares.Lock) }
	}
}

// Console returns a new console on the standard streams.
func (env *Env) Console() *report.Console {
	return &report.Console{Stdout: env.Stdout, Stderr: env.Stderr}
}

// Conclude reports any failure that is not a shader's, and returns the exit status.
func (env *Env) Conclude(err error) int {
	if err == nil {
		return StatusOK
	}
	env.Console().Fail(err)
	return StatusUsage
}

// ReadStdin returns all of standard input.
func (env *Env) ReadStdin() (string, error) {
	text, err := osfile.ReadAll(env.Stdin)
	return text, fileError("read", "the standard input", err)
}

// ReadFile returns the contents of a file.
func ReadFile(name string) (string, error) {
	text, err := osfile.Read(name)
	return text, fileError("read", name, err)
}

// ReadSettings reads a batch or configuration file, as any editor may have saved it.
func ReadSettings(name string) (string, error) {
	text, err := ReadFile(name)
	if err != nil {
		return "", err
	}
	return plainText(name, text)
}

// ReadSettingsFromStdin is [ReadSettings] for the standard input.
func (env *Env) ReadSettingsFromStdin() (string, error) {
	text, err := env.ReadStdin()
	if err != nil {
		return "", err
	}
	return plainText("the standard input", text)
}

func plainText(name, text string) (string, error) {
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return "", fmt.Errorf("%s is in UTF-16; save it as UTF-8", name)
	}
	text = strings.TrimPrefix(text, "\uFEFF")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}

// IsStdout reports whether the name of an output stands for standard output.
func IsStdout(name string) bool { return name == "-" || name == "/dev/stdout" }

// WriteFile replaces a file whole or not at all, or writes to standard output.
func (env *Env) WriteFile(name string, data []byte) error {
	if IsStdout(name) {
		_, err := env.Stdout.Write(data)
		return fileError("write", "the standard output", err)
	}
	return fileError("write", name, env.files.Replace(name, data, &env.writing))
}

// WriteOutput is [Env.WriteFile] for an output of j. It may leave one that is unchanged, and makes a variant's folder.
func (env *Env) WriteOutput(j *Job, name string, data []byte) error {
	if j.KeepsUnchanged && !IsStdout(name) {
		if info, _ := os.Stat(name); osfile.Holds(name, info, data) {
			return nil
		}
	}
	err := env.WriteFile(name, data)
	if j.Variants != nil && errors.Is(err, fs.ErrNotExist) {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			return fileError("make the folder of", name, err)
		}
		return env.WriteFile(name, data)
	}
	return err
}

// fileError names the file that the user gave, and not a temporary one that err may name.
func fileError(action, name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s: %w", action, name, cmp.Or(errors.Unwrap(err), err))
}
