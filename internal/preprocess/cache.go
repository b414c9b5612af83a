package preprocess

// Cache holds lexed files, keyed by their content. The zero value is ready to use, and is safe for concurrent use.
type Cache struct{}
