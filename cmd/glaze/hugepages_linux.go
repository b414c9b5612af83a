package main

import (
	"reflect"
	"runtime"
	"syscall"
)

// Many Linux systems give huge pages only on request, and Go does not ask. One takes a tenth of the time of the 512
// page faults that it saves. The advice changes no contents, so the worst that a wrong guess can do is nothing.
const hugePage = 2 << 20

// adviseNextHugePage makes the heap's next 2 MiB one page. It relies on the heap's growing upwards, and on its leaving
// fresh memory untouched, so that skipping some costs nothing.
func adviseNextHugePage() {
	const uncached = 136 << 10 // smaller objects come from a processor's own pages, and not from the end of the heap
	probe := make([]byte, uncached)
	end := reflect.ValueOf(probe).Pointer() + uncached
	start := (end + uncached + hugePage - 1) &^ (hugePage - 1)
	runtime.KeepAlive(make([]byte, start-end+1)) // reaching past start makes the runtime map it
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, hugePage, syscall.MADV_HUGEPAGE)
}

// adviseHugeHeap asks for huge pages for all that a batch allocates between collections. The collection that frees the
// block for reuse takes a millisecond, which a single compile cannot spare.
func adviseHugeHeap() {
	_ = syscall.Madvise(make([]byte, 12*hugePage), syscall.MADV_HUGEPAGE)
	runtime.GC()
}
