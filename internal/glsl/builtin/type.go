package builtin

// Type is a type that a keyword names or that a built-in has. Synonyms, such as mat2 and mat2x2, are one Type.
type Type uint16

// Void is the result type of a function that returns nothing.
const Void Type = 0

// String returns the type as GLSL writes it.
func (t Type) String() string { return typeNames[t] }
