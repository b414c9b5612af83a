package main

import (
	"reflect"
	"runtime"
	"syscall"
	"unsafe"

	"github.com/glaze/glaze/internal/bigstack"
)

// Many Linux systems give huge pages only on request, and Go does not ask. One takes a tenth of the time of the 512
// page faults that it saves. The advice changes no contents, so the worst that a wrong guess can do is nothing.
const hugePage = 2 << 20

// adviseNextHugePage makes the heap's next 2 MiB one page. It relies on the heap's growing upwards, and on its leaving
// fresh memory untouched, so that skipping some costs nothing.
func adviseNextHugePage() {
	// Each processor sets pages aside, and leaves a hole if it is retired. Only what is larger goes at the end of the heap.
	const setAside = 512 << 10
	const larger = setAside + 8<<10
	end := reflect.ValueOf(make([]byte, larger)).Pointer() + larger
	start := (end + larger + hugePage - 1) &^ (hugePage - 1)
	runtime.KeepAlive(make([]byte, start-end+1)) // reaching past start makes the runtime map it
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, start, hugePage, syscall.MADV_HUGEPAGE)
	// Small objects would first fill those pages and holes, so they are skipped too.
	const ownSpan = 33 << 10
	for range 2 * setAside / ownSpan {
		if reflect.ValueOf(make([]byte, ownSpan)).Pointer() >= start {
			break
		}
	}
}

// adviseHugeHeap asks for huge pages for the heap that a batch is about to use. The runtime must map that first, and then
// find it free. A block of the heap is free only after a collection, which takes a millisecond, but a stack is as soon
// as its goroutine ends.
func adviseHugeHeap() {
	adviseNextHugePage()
	done := make(chan struct{})
	go func() {
		adviseStack()
		close(done)
	}()
	<-done
}

// advisedHeap is what most batches never outgrow.
const advisedHeap = 32 * hugePage

// adviseStack makes the stack of its goroutine as large as advisedHeap, and asks for huge pages there.
func adviseStack() {
	bigstack.Grow[[advisedHeap/2 + hugePage]byte](nil) // stacks grow by doubling
	var here byte                                      // near the end of the stack
	end := uintptr(unsafe.Pointer(&here)) &^ (hugePage - 1)
	_, _, _ = syscall.RawSyscall(syscall.SYS_MADVISE, end-advisedHeap, advisedHeap, syscall.MADV_HUGEPAGE)
}
