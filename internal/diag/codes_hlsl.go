package diag

// The codes that only HLSL has.
const (
	// BadTemplate is a template that is malformed, or that is given the wrong arguments.
	BadTemplate Code = "BadTemplate"
	// Ignored is the warning for something that is accepted but has no effect.
	Ignored Code = "Ignored"
	// OutOfRange is a constant that is too small or too large for what it is used for.
	OutOfRange Code = "OutOfRange"
	// Truncation is the warning for a vector or matrix that loses components without a cast.
	Truncation Code = "Truncation"
)
