package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// Percentages for the collector, which first runs at that share of 4 MiB.
const (
	firstGrowth = 1200 // most shaders and batches end before a collection
	hugeGrowth  = 2400 // and so does a huge shader, of whose memory one would free little
	laterGrowth = 400  // after the first they are still rare, as little outlives a job
)

// tuneCollector lets the heap grow by a percentage. The soft limit keeps a huge shader from taking five times the
// memory that it needs.
func tuneCollector(growth int) {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(growth)
		debug.SetMemoryLimit(1 << 30)
	}
}

// tuneAfterCollection waits for the next one, as tuning stops the world, which a small shader cannot spare.
func tuneAfterCollection() {
	runtime.SetFinalizer(new([16]byte), func(*[16]byte) { tuneCollector(laterGrowth) })
}

// putOffCollection lets the heap grow further, until the next collection only. A long run may have had its first.
func putOffCollection(growth int) {
	tuneCollector(growth)
	tuneAfterCollection()
}

type tuner struct{}

func (tuner) LargeShader() {
	putOffCollection(firstGrowth)
	adviseNextHugePage()
}

func (tuner) HugeShader() {
	putOffCollection(hugeGrowth)
	adviseHugeHeap()
}

// Batch also keeps the runtime to as many processors as there are workers. Each processor has its own pools of scratch
// memory, which a worker that moves has to fill again.
func (tuner) Batch(workers int) {
	runtime.GOMAXPROCS(min(workers, runtime.GOMAXPROCS(0)))
	putOffCollection(firstGrowth)
	adviseHugeHeap()
}
