package osfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestReadGivesWhatReplaceWrote(t *testing.T) {
	name := filepath.Join(t.TempDir(), "a.frag")
	for _, size := range []int{3*len(buffer{}) + 1, len(buffer{}), 1, 0} {
		want := strings.Repeat("x", size)
		if err := new(Writer).Replace(name, []byte(want), new(sync.Mutex)); err != nil {
			t.Fatal(err)
		}
		if got, err := Read(name); err != nil || got != want {
			t.Errorf("read %d of %d bytes, with error %v", len(got), size, err)
		}
	}
}

func TestReadRefusesHugeFile(t *testing.T) {
	name := filepath.Join(t.TempDir(), "huge.frag")
	if err := errors.Join(os.WriteFile(name, nil, 0o600), os.Truncate(name, largest+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(name); !errors.Is(err, errTooLarge) {
		t.Errorf("got error %v, want %v", err, errTooLarge)
	}
}

func TestReplaceAfterANewFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("old", nil, 0o600), os.Symlink("absent", "link")); err != nil {
		t.Fatal(err)
	}
	var w Writer
	for _, name := range []string{"first", "old", "second", "link"} {
		if err := w.Replace(name, []byte(name), new(sync.Mutex)); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]string{"first": "first", "old": "old", "second": "second", "absent": "link"} {
		if got, err := Read(name); got != want {
			t.Errorf("%s has %q (%v), want %q", name, got, err, want)
		}
	}
}

// A build compares times, so an output must be new after every run, whether or not it differs.
func TestReplaceRenewsAFileOfTheSameSize(t *testing.T) {
	t.Chdir(t.TempDir())
	old, longAgo := strings.Repeat("x", 2*len(buffer{})+1), time.Unix(1e9, 0)
	for _, linked := range []bool{false, true} {
		for i, want := range []string{old, "y" + old[1:], old[1:] + "y"} {
			name := fmt.Sprint(linked, i)
			err := errors.Join(os.WriteFile(name, []byte(old), 0o600), os.Chtimes(name, longAgo, longAgo))
			if linked {
				err = errors.Join(err, os.Link(name, name+".link"))
			}
			if err := errors.Join(err, new(Writer).Replace(name, []byte(want), new(sync.Mutex))); err != nil {
				t.Fatal(err)
			}
			if got, err := Read(name); got != want {
				t.Errorf("%s has the wrong contents, or error %v", name, err)
			}
			if info, err := os.Stat(name); err != nil || info.ModTime().Equal(longAgo) {
				t.Errorf("%s has its old time, or error %v", name, err)
			}
			if info, err := os.Stat(name + ".link"); linked && (err != nil || !info.ModTime().Equal(longAgo)) {
				t.Errorf("the other name of %s has a new time, or error %v", name, err)
			}
		}
	}
}
