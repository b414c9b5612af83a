//go:build unix

package osfile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// open is os.OpenFile without the attempt to add the file to the poller, which takes five calls and fails.
func open(name string, flags int, mode fs.FileMode) (*os.File, error) {
	for {
		descriptor, err := syscall.Open(name, flags|syscall.O_CLOEXEC, uint32(mode))
		if err == nil {
			return os.NewFile(uintptr(descriptor), name), nil
		}
		if !errors.Is(err, syscall.EINTR) {
			return nil, &fs.PathError{Op: "open", Path: name, Err: err}
		}
	}
}

// rename is os.Rename without its look at what is being replaced.
func rename(from, to string) error { return syscall.Rename(from, to) }
