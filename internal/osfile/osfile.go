// Package osfile reads and replaces whole files in few system calls, which are a large part of compiling a small
// shader.
package osfile

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/glaze/glaze/internal/slab"
)

// largest bounds what is read, since a device or a pipe need never end.
const largest = 512 << 20

var errTooLarge = errors.New("it is larger than 512 MiB")

type buffer [16 << 10]byte

var buffers slab.Pool[buffer, *buffer]

func (*buffer) Reset() {}

// Read returns the contents of a file.
func Read(name string) (string, error) {
	file, err := open(name, os.O_RDONLY, 0)
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	var text strings.Builder
	if info.Size() <= largest {
		through := buffers.Get()
		defer buffers.Put(through)
		text.Grow(int(info.Size()))
		_, err = io.CopyBuffer(&text, io.LimitReader(file, largest+1), through[:])
	}
	if max(info.Size(), int64(text.Len())) > largest {
		return "", &fs.PathError{Op: "read", Path: name, Err: errTooLarge}
	}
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
