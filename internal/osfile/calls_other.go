//go:build !unix

package osfile

import (
	"io/fs"
	"os"
)

func open(name string, flags int, mode fs.FileMode) (*os.File, error) {
	return os.OpenFile(name, flags, mode)
}

func rename(from, to string) error { return os.Rename(from, to) }
