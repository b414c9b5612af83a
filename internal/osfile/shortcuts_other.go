//go:build !linux

package osfile

import "io/fs"

func create(_, _ string, _ []byte) bool { return false }

func touch(string, fs.FileInfo) bool { return false }
