// Package osfile reads and replaces whole files in few system calls, which are a large part of compiling a small
// shader.
package osfile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"slices"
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
	f, err := open(name, os.O_RDONLY, 0)
	if err != nil {
		return "", err
	}
	defer f.Close()
	through := buffers.Get()
	defer buffers.Put(through)
	if n, err := io.ReadFull(f, through[:]); err == io.EOF || err == io.ErrUnexpectedEOF {
		return string(through[:n]), nil
	} else if err != nil {
		return "", err
	}
	// Only a file that fills the buffer is worth asking about.
	info, err := os.Stat(name)
	switch {
	case err != nil || !info.Mode().IsRegular():
		return ReadAll(io.MultiReader(bytes.NewReader(through[:]), f))
	case info.Size() > largest:
		return "", errTooLarge
	}
	var text strings.Builder
	text.Grow(int(info.Size()))
	text.Write(through[:])
	if _, err = io.CopyBuffer(&text, io.LimitReader(f, largest), through[:]); err != nil {
		return "", err
	}
	return text.String(), nil
}

// ReadAll returns the contents of a stream. It reads in pieces, so that refusing an endless one takes no more memory
// than the limit.
func ReadAll(r io.Reader) (string, error) {
	var pieces []string
	through := buffers.Get()
	defer buffers.Put(through)
	for size := 0; size <= largest; {
		n, err := io.ReadFull(r, through[:])
		pieces, size = append(pieces, string(through[:n])), size+n
		if err == io.EOF || err == io.ErrUnexpectedEOF {
			return strings.Join(pieces, ""), nil
		}
		if err != nil {
			return "", err
		}
	}
	return "", errTooLarge
}

// Same reports whether two names are of one file, which exists.
func Same(a, b string) bool {
	first, _ := os.Stat(a)
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

// Holds reports whether a regular file has exactly these contents. info is what is known of it.
func Holds(name string, info os.FileInfo, data []byte) bool {
	if info == nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	f, err := open(name, os.O_RDONLY, 0)
	if err != nil {
		return false
	}
	defer f.Close()
	through := buffers.Get()
	defer buffers.Put(through)
	for piece := range slices.Chunk(data, len(through)) {
		if _, err := io.ReadFull(f, through[:len(piece)]); err != nil || !bytes.Equal(through[:len(piece)], piece) {
			return false
		}
	}
	return true
}
