package osfile

import (
	"cmp"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
)

const anyone = 0o666 // the permissions of a new file, before the umask

// maxLinks is the longest chain of symbolic links that is followed, as in Linux.
const maxLinks = 40

// Target follows name for as long as it is a symbolic link. It returns where that ends, and what is there, if anything.
func Target(name string) (string, fs.FileInfo) {
	info, _ := os.Lstat(name)
	if info == nil || info.Mode()&fs.ModeSymlink == 0 {
		return name, info
	}
	if actual, err := os.Stat(name); err == nil && !actual.Mode().IsRegular() {
		return name, actual // the links in /dev/fd have no path to follow
	}
	for n := 0; n < maxLinks && info != nil; n++ {
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(name); !filepath.IsAbs(target) {
			target = dir + target
		}
		name = target
		info, _ = os.Lstat(name)
	}
	return name, info
}

// Writer writes files. The zero value is ready to use, and is safe for concurrent use.
type Writer struct {
	latestWasNew atomic.Bool // so the next is likely to be, and is created without a look at its name
}

// Replace writes a file whole or not at all, by writing beside it and renaming the result. It follows a symbolic
// link, keeps the permissions, and writes in place to what is not a regular file, such as a device or a pipe.
// A file that has the contents already may only be given the time, which is several times faster.
// It holds unfinished for as long as the file that it writes beside exists.
func (w *Writer) Replace(name string, data []byte, unfinished sync.Locker) error {
	if w.latestWasNew.Load() && w.create(name, data) {
		return nil
	}
	name, old := Target(name)
	if old != nil && !old.Mode().IsRegular() {
		return os.WriteFile(name, data, anyone)
	}
	if old == nil && w.create(name, data) || Holds(name, old, data) && touch(name, old) {
		return nil
	}
	unfinished.Lock()
	defer unfinished.Unlock()
	dir, _ := filepath.Split(name)
	temporary := dir + ".glaze-" + strconv.FormatUint(rand.Uint64(), 36)
	f, err := open(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, anyone)
	if err != nil {
		return err
	}
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions to keep
	}
	_, err = f.Write(data)
	err = cmp.Or(err, f.Close())
	if err == nil {
		err = rename(temporary, name)
	}
	if err != nil {
		_ = os.Remove(temporary) // the first error is the one to tell
	}
	return err
}

// create reports whether it has written a file under a name that nothing had.
func (w *Writer) create(name string, data []byte) bool {
	dir, _ := filepath.Split(name)
	created := create(dir, name, data)
	w.latestWasNew.Store(created)
	return created
}
