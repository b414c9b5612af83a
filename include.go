package glaze

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
)

// Includer finds the file that an #include directive names. It must be safe for concurrent use if it is shared by
// concurrent calls.
type Includer interface {
	// Include returns the name and text of the file. The name must be the same each time that the same file is
	// found, since "#pragma once" goes by it. An error is reported at the directive.
	Include(context.Context, IncludeRequest) (Source, error)
}

// IncludeRequest is one #include directive.
type IncludeRequest struct {
	Path   string // as it is written, without the quotes or brackets
	System bool   // Path is in angle brackets
	// From has the names of the open files: first the one that holds the directive, and last the shader itself.
	From []string
}

// FSIncluder returns an Includer that reads from fsys. It looks for a quoted path beside each of the open files,
// and then for either kind of path in each of searchDirs in turn.
func FSIncluder(fsys fs.FS, searchDirs ...string) Includer {
	return &searchIncluder{searchDirs, func(name string) ([]byte, error) {
		if !fs.ValidPath(name) {
			return nil, fs.ErrNotExist
		}
		return fs.ReadFile(fsys, name)
	}}
}

// OSIncluder is like [FSIncluder], but reads any file that the process can, by absolute paths too.
// Do not use it for shaders that you do not trust.
func OSIncluder(searchDirs ...string) Includer {
	return &searchIncluder{searchDirs, os.ReadFile}
}

type searchIncluder struct {
	dirs []string
	read func(name string) ([]byte, error)
}

func (s *searchIncluder) Include(_ context.Context, request IncludeRequest) (Source, error) {
	for _, name := range s.candidates(request) {
		text, err := s.read(name)
		if err == nil {
			return Source{Name: name, Text: string(text)}, nil
		}
		if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) && !errors.Is(err, syscall.EISDIR) {
			return Source{}, err
		}
	}
	return Source{}, fs.ErrNotExist
}

// candidates lists the names that a request may mean, best first.
func (s *searchIncluder) candidates(request IncludeRequest) []string {
	wanted := strings.ReplaceAll(request.Path, `\`, "/") // shaders written on Windows build elsewhere too
	if filepath.IsAbs(wanted) {
		return []string{wanted}
	}
	names := make([]string, 0, len(request.From)+len(s.dirs))
	if !request.System {
		for _, from := range request.From {
			names = append(names, path.Join(path.Dir(filepath.ToSlash(from)), wanted))
		}
	}
	for _, dir := range s.dirs {
		names = append(names, path.Join(filepath.ToSlash(dir), wanted))
	}
	return names
}
