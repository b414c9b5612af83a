package slab

// Lists builds lists, which may nest, on one stack, and gives each no more memory than it needs.
// The zero value is ready to use.
type Lists[T any] struct {
	stack   []T
	storage Of[T]
}

// Start begins a list, and returns what Finish needs.
func (l *Lists[T]) Start() int { return len(l.stack) }

// Add appends to the latest list that has not been finished.
func (l *Lists[T]) Add(value T) { l.stack = append(l.stack, value) }

// Finish returns the values that have been added since Start.
func (l *Lists[T]) Finish(start int) []T {
	list := l.storage.Copy(l.stack[start:]...)
	l.stack = l.stack[:start]
	return list
}

// Reset takes back every list.
func (l *Lists[T]) Reset() {
	l.stack = l.stack[:0]
	l.storage.Reset()
}
