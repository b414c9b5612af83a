package preprocess

// The limits on a unit. They bound time, memory and the depth of recursion, and lie far above real use.
const (
	maxNameLength    = 1024      // of an identifier or number; GLSL 4.60, section 3.3, allows this limit
	maxStringLength  = 1<<16 - 1 // with its quotes
	maxSourceBytes   = 1 << 28   // over all readings of all files
	maxTokens        = 1 << 24   // in the stream
	maxMacroTokens   = 1 << 22   // copied into arguments and out of macros
	maxIncludeDepth  = 200
	maxIncludes      = 1 << 16
	maxNesting       = 256 // of macro calls within arguments, and of operators and parentheses in #if
	maxMacroParams   = 1024
	stepsBetweenPoll = 1 << 10 // macro expansions, directives and runs of text between looks at the context
)
