package diag

// The codes for mistakes in declarations.
const (
	// BadArrayLength is an array length that is not a positive constant integer, is missing, or contradicts another.
	BadArrayLength Code = "BadArrayLength"
	// BadDeclaration is a variable, member or block whose type or initialiser does not suit its storage.
	BadDeclaration Code = "BadDeclaration"
	// BadLayout is a layout qualifier that is unknown, misplaced, or has a wrong value.
	BadLayout Code = "BadLayout"
	// BadQualifier is any other qualifier that is repeated, out of order or misplaced.
	BadQualifier Code = "BadQualifier"
	// BadRedeclaration is a redeclaration that changes what it may not, or that comes too late.
	BadRedeclaration Code = "BadRedeclaration"
	// LayoutConflict is a layout qualifier that contradicts another.
	LayoutConflict Code = "LayoutConflict"
	// MissingLayout is a declaration that lacks a layout qualifier which it needs.
	MissingLayout Code = "MissingLayout"
	// MissingPrecision is a type that has neither a precision qualifier nor a default precision.
	MissingPrecision Code = "MissingPrecision"
)
