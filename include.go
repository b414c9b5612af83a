package glaze

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/glaze/glaze/internal/osfile"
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
	return &searchIncluder{searchDirs, func(name string) (Source, error) {
		if name = path.Clean(name); !fs.ValidPath(name) {
			return Source{}, fs.ErrNotExist
		}
		text, err := fs.ReadFile(fsys, name)
		return Source{Name: name, Text: string(text)}, err
	}}
}

// OSIncluder is like [FSIncluder], but reads any file that the process can, by absolute paths too.
// Do not use it for shaders that you do not trust.
func OSIncluder(searchDirs ...string) Includer {
	return &searchIncluder{searchDirs, func(name string) (Source, error) {
		text, err := osfile.Read(name)
		if err != nil {
			return Source{}, err
		}
		return Source{Name: shortestName(name), Text: text}, nil
	}}
}

// shortestName cleans the name of a file that exists. Where ".." follows a symbolic link, dropping the two would
// name another file, so the links are resolved instead.
func shortestName(name string) string {
	clean := path.Clean(name)
	if !strings.Contains(name, "..") {
		return clean
	}
	actual, _ := os.Stat(name)
	if short, err := os.Stat(clean); err == nil && os.SameFile(actual, short) {
		return clean
	}
	resolved, _ := filepath.EvalSymlinks(name)
	return cmp.Or(filepath.ToSlash(resolved), name)
}

type searchIncluder struct {
	dirs []string
	read func(name string) (Source, error)
}

func (s *searchIncluder) Include(_ context.Context, request IncludeRequest) (Source, error) {
	for _, name := range s.candidates(request) {
		src, err := s.read(name)
		if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) && !errors.Is(err, syscall.EISDIR) {
			return src, err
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
			dir, _ := path.Split(filepath.ToSlash(from))
			names = append(names, dir+wanted)
		}
	}
	for _, dir := range s.dirs {
		names = append(names, cmp.Or(filepath.ToSlash(dir), ".")+"/"+wanted)
	}
	return names
}
