// Package bigstack makes the main goroutine's stack large enough for any ordinary shader in one step. Each doubling
// would copy it, and page in the tables that describe its frames.
//
// It imports nothing, so that it is initialised first, while the stack is empty.
package bigstack

func init() { grow(nil) }

// grow has a frame with room for a large result. The room is never written to, as callers pass nil.
//
//go:noinline
func grow(never func() [100 << 10]byte) {
	if never != nil {
		never()
	}
}
