package diag

// The codes of the preprocessor.
const (
	// BadToken is text that is no token of the language, or a comment or string that does not end.
	BadToken Code = "BadToken"
	// BadLiteral is a malformed number or string, or a number too large for its type.
	BadLiteral Code = "BadLiteral"
	// BadDirective is a preprocessing directive that is unknown, malformed or out of place.
	BadDirective Code = "BadDirective"
	// BadVersion is a #version directive that is wrong, or that does not suit the stage or the target.
	BadVersion Code = "BadVersion"
	// BadMacro is a mistake in the definition or the use of a macro.
	BadMacro Code = "BadMacro"
	// BadInclude is an #include directive whose file cannot be read.
	BadInclude Code = "BadInclude"
	// UnknownExtension is an #extension directive for an extension that does not exist, or not in this version.
	UnknownExtension Code = "UnknownExtension"
	// UserMessage is an #error or #warning directive.
	UserMessage Code = "UserMessage"
)
