package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// readFile is os.ReadFile with a plainer error.
func readFile(name string) ([]byte, error) {
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, fileError("read", name, err)
	}
	return data, nil
}

// readSettings reads a batch or configuration file, as any editor may have saved it.
func readSettings(name string) (string, error) {
	data, err := readFile(name)
	if err != nil {
		return "", err
	}
	text := string(data)
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return "", fmt.Errorf("%s is in UTF-16; save it as UTF-8", name)
	}
	text = strings.TrimPrefix(text, "\uFEFF")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}

// fileError names the file that the user gave, and not a temporary one that err may name.
func fileError(action, name string, err error) error {
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return fmt.Errorf("cannot %s %s: %w", action, name, err)
}

func isStdout(name string) bool { return name == "-" || name == "/dev/stdout" }

// writeFile replaces a file whole or not at all. The names "-" and /dev/stdout stand for standard output.
func (env *Env) writeFile(name string, data []byte) error {
	var err error
	if isStdout(name) {
		_, err = env.Stdout.Write(data)
	} else {
		err = replaceFile(name, data)
	}
	if err != nil {
		return fileError("write", name, err)
	}
	return nil
}

// replaceFile writes beside the file and renames the result over it. What is not a regular file, such as a device
// or a pipe, is written in place, and a symbolic link is followed.
func replaceFile(name string, data []byte) error {
	mode := fs.FileMode(0o666)
	if info, err := os.Lstat(name); err == nil {
		if !info.Mode().IsRegular() {
			if target, err := filepath.EvalSymlinks(name); err == nil && target != name {
				return replaceFile(target, data)
			}
			return os.WriteFile(name, data, mode)
		}
		mode = info.Mode().Perm()
	}
	temporary := filepath.Join(filepath.Dir(name), ".glaze-"+strconv.FormatUint(rand.Uint64(), 36))
	err := os.WriteFile(temporary, data, mode)
	if err == nil {
		err = os.Rename(temporary, name)
	}
	if err != nil {
		_ = os.Remove(temporary) // it may never have been made
	}
	return err
}
