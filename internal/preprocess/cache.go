package preprocess

import "sync"

// Cache shares outlined and lexed files between units. It is keyed by content, so no entry can go stale, and it
// holds a bounded amount of text. The zero value is ready to use, and is safe for concurrent use.
type Cache struct {
	mutex    sync.Mutex
	outlines map[cacheKey]*outline
	bytes    int

	memories sync.Pool // of released streams
}

type cacheKey struct {
	text    string
	lexicon lexicon
}

const (
	cacheBytes = 4 << 20
	// A file that is smaller than this is lexed again for less than it costs to keep.
	smallestCached = 2 << 10
)

// outline returns the outline of text, and whether it has been asked for before, which makes its lexemes worth
// keeping too. c may be nil.
func (c *Cache) outline(text string, lexicon lexicon) (o *outline, shared bool) {
	if c == nil || len(text) < smallestCached || len(text) > cacheBytes/4 {
		return newOutline(text, lexicon), false
	}
	key := cacheKey{text, lexicon}
	c.mutex.Lock()
	o = c.outlines[key]
	c.mutex.Unlock()
	if o != nil {
		return o, true
	}
	o = newOutline(text, lexicon)
	c.add(key, o)
	return o, false
}

// add starts afresh when the cache is full. What is in use soon comes back, and there is no order to keep up.
func (c *Cache) add(key cacheKey, o *outline) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.outlines == nil || c.bytes+len(key.text) > cacheBytes {
		c.outlines, c.bytes = make(map[cacheKey]*outline), 0
	}
	c.outlines[key] = o
	c.bytes += len(key.text)
}
