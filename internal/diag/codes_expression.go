package diag

// The codes of parsers, and of the rules for names, expressions, statements and functions.
const (
	// Syntax is text that the grammar does not allow.
	Syntax Code = "Syntax"
	// Unavailable is a feature that needs another version, stage or target, or an extension.
	Unavailable Code = "Unavailable"
	// ExtensionUsed is the warning that "#extension name : warn" asks for.
	ExtensionUsed Code = "ExtensionUsed"
	// ReservedName is a name that the language keeps for itself.
	ReservedName Code = "ReservedName"
	// Undeclared is a name that has no declaration in scope.
	Undeclared Code = "Undeclared"
	// Redefinition is a declaration that conflicts with an earlier one.
	Redefinition Code = "Redefinition"
	// WrongKind is a name used as what it is not, such as a type as a value.
	WrongKind Code = "WrongKind"
	// TypeMismatch is a value whose type does not suit the place where it is used.
	TypeMismatch Code = "TypeMismatch"
	// BadOperand is an operator applied to types that it does not take.
	BadOperand Code = "BadOperand"
	// BadConstructor is a constructor, cast or initialiser list with the wrong arguments.
	BadConstructor Code = "BadConstructor"
	// NoMember is a member, swizzle or method that a type does not have.
	NoMember Code = "NoMember"
	// BadIndex is an index that is out of range or not allowed.
	BadIndex Code = "BadIndex"
	// BadAccess is a write to what cannot be written, or a read of what cannot be read.
	BadAccess Code = "BadAccess"
	// NotConstant is a run-time value where a constant expression is needed.
	NotConstant Code = "NotConstant"
	// NoOverload is a call that no function of that name fits.
	NoOverload Code = "NoOverload"
	// AmbiguousCall is a call that several functions fit equally well.
	AmbiguousCall Code = "AmbiguousCall"
	// BadArgument is an argument that breaks a rule of the function other than that of its type.
	BadArgument Code = "BadArgument"
	// BadFunction is a function declared in a way that is not allowed.
	BadFunction Code = "BadFunction"
	// BadStatement is a jump, label or loop that is not allowed where it stands.
	BadStatement Code = "BadStatement"
	// BadAttribute is an attribute that is unknown, misplaced or has the wrong arguments.
	BadAttribute Code = "BadAttribute"
)
