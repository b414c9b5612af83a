// Package osfile reads and replaces whole files in few system calls, which are a large part of compiling a small
// shader.
package osfile

import (
	"cmp"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
)

var buffers = sync.Pool{New: func() any { return new([32 << 10]byte) }}

// Read returns the contents of a file.
func Read(name string) (string, error) {
	file, err := open(name, os.O_RDONLY, 0)
	if err != nil {
		return "", err
	}
	defer file.Close()
	buffer := buffers.Get().(*[32 << 10]byte)
	defer buffers.Put(buffer)
	var text strings.Builder
	_, err = io.CopyBuffer(&text, struct{ io.Reader }{file}, buffer[:]) // the struct hides WriteTo, which would allocate
	return text.String(), err
}

// Replace writes a file whole or not at all, by writing beside it and renaming the result. It follows a symbolic
// link, and writes in place to what is not a regular file, such as a device or a pipe.
func Replace(name string, data []byte) error {
	mode := fs.FileMode(0o666)
	if info, err := os.Lstat(name); err == nil {
		if !info.Mode().IsRegular() {
			if target, err := filepath.EvalSymlinks(name); err == nil && target != name {
				return Replace(target, data)
			}
			return os.WriteFile(name, data, mode)
		}
		mode = info.Mode().Perm()
	}

	dir, _ := filepath.Split(name)
	temporary := dir + ".glaze-" + strconv.FormatUint(rand.Uint64(), 36)
	file, err := open(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Close()); err == nil {
		err = rename(temporary, name)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to tell
	}
	return err
}
