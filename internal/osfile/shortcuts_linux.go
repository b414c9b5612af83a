package osfile

import (
	"cmp"
	"io/fs"
	"strconv"
	"syscall"
	"unsafe"
)

// What package syscall lacks of <fcntl.h> and <sys/stat.h>.
const (
	unnamedFile = 0x400000 | syscall.O_DIRECTORY // O_TMPFILE
	followLink  = 0x400                          // AT_SYMLINK_FOLLOW
	noPath      = 0x1000                         // AT_EMPTY_PATH
	workingDir  = ^uintptr(99)                   // AT_FDCWD
	timeNow     = 1<<30 - 1                      // UTIME_NOW
)

// create writes a new file that has no name until it is whole, which changes its directory once where renaming changes
// it three times. It reports whether it has, since not every file system can.
//
// Those that can are local, so the calls are short. They are raw, or the runtime would often hand the processor to
// another thread meanwhile, and then watch more closely for a time.
func create(dir, name string, data []byte) bool {
	folder, folderErr := syscall.BytePtrFromString(cmp.Or(dir, "."))
	target, targetErr := syscall.BytePtrFromString(name)
	if folderErr != nil || targetErr != nil {
		return false
	}
	descriptor, _, errno := syscall.RawSyscall6(syscall.SYS_OPENAT, workingDir, uintptr(unsafe.Pointer(folder)),
		syscall.O_WRONLY|syscall.O_CLOEXEC|syscall.O_LARGEFILE|unnamedFile, anyone, 0, 0)
	if errno != 0 {
		return false
	}
	written, _, errno := syscall.RawSyscall(syscall.SYS_WRITE, descriptor, uintptr(unsafe.Pointer(unsafe.SliceData(data))),
		uintptr(len(data)))
	whole := errno == 0 && int(written) == len(data)
	if whole {
		errno = link(descriptor, new(byte), target, noPath)
	}
	if whole && errno == syscall.ENOENT { // before Linux 6.10, that is only for the privileged
		unnamed := append(strconv.AppendUint([]byte("/proc/self/fd/"), uint64(descriptor), 10), 0)
		errno = link(workingDir, &unnamed[0], target, followLink)
	}
	_, _, closing := syscall.RawSyscall(syscall.SYS_CLOSE, descriptor, 0, 0)
	return whole && errno == 0 && closing == 0
}

func link(descriptor uintptr, path, target *byte, flags uintptr) syscall.Errno {
	_, _, errno := syscall.RawSyscall6(syscall.SYS_LINKAT, descriptor, uintptr(unsafe.Pointer(path)),
		workingDir, uintptr(unsafe.Pointer(target)), flags, 0)
	return errno
}

// touch gives a file the file system's present time, as writing it would, and reports whether it has. It leaves alone a
// file with other names, as replacing would leave those.
func touch(name string, info fs.FileInfo) bool {
	now := syscall.Timespec{Nsec: timeNow}
	return info.Sys().(*syscall.Stat_t).Nlink == 1 && syscall.UtimesNano(name, []syscall.Timespec{now, now}) == nil
}
