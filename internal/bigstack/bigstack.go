// Package bigstack makes the main goroutine's stack large enough for any ordinary shader in one step. Each doubling
// would copy it, and page in the tables that describe its frames.
//
// It imports nothing, so that it is initialised first, while the stack is empty.
package bigstack

func init() { Grow[[100 << 10]byte](nil) }

// Grow makes room for a Frame on the stack of its goroutine. The room is never written to, as callers pass nil.
//
//go:noinline
func Grow[Frame any](never func() Frame) {
	if never != nil {
		never()
	}
}
