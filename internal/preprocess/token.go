package preprocess

// Token is a token of the expanded stream. Keywords are plain identifiers, and literals are still text.
type Token struct {
	Kind Kind
	Name Name // the spelling of an Identifier, Number, String or Character; otherwise 0
}

// Kind is the lexical class of a token.
type Kind uint8

// The kinds of token.
const (
	EOF        Kind = iota
	Invalid         // text that is no token; it has been reported, and is not put in the stream
	Identifier      // keywords, true and false too
	Number          // see Stream.Number
	String          // spelt with its quotes; see Stream.Unquote
	Character       // HLSL only; see Stream.Number

	LeftParen
	RightParen
	LeftBracket
	RightBracket
	LeftBrace
	RightBrace
	Dot
	Ellipsis
	Comma
	Colon
	ColonColon // HLSL only
	Semicolon
	Question

	Plus
	Minus
	Star
	Slash
	Percent
	ShiftLeft
	ShiftRight
	Ampersand
	Pipe
	Caret
	Tilde
	Bang
	AndAnd
	OrOr
	XorXor
	Less
	Greater
	LessEqual
	GreaterEqual
	Equal
	NotEqual
	Increment
	Decrement

	Assign
	PlusAssign
	MinusAssign
	StarAssign
	SlashAssign
	PercentAssign
	ShiftLeftAssign
	ShiftRightAssign
	AmpersandAssign
	PipeAssign
	CaretAssign

	// These never leave the preprocessor.
	hash
	hashHash
	stringify // in the body of a macro, # and a parameter
	parameter // in the body of a macro; its name is the index of the parameter

	// KindCount is the length of a table indexed by Kind.
	KindCount = iota
)

var kindSpellings = [KindCount]string{
	EOF: "end of file", Invalid: "invalid token", Identifier: "identifier", Number: "number", String: "string",
	Character: "character",

	LeftParen: "(", RightParen: ")", LeftBracket: "[", RightBracket: "]", LeftBrace: "{", RightBrace: "}",
	Dot: ".", Ellipsis: "...", Comma: ",", Colon: ":", ColonColon: "::", Semicolon: ";", Question: "?",

	Plus: "+", Minus: "-", Star: "*", Slash: "/", Percent: "%", ShiftLeft: "<<", ShiftRight: ">>",
	Ampersand: "&", Pipe: "|", Caret: "^", Tilde: "~", Bang: "!", AndAnd: "&&", OrOr: "||", XorXor: "^^",
	Less: "<", Greater: ">", LessEqual: "<=", GreaterEqual: ">=", Equal: "==", NotEqual: "!=",
	Increment: "++", Decrement: "--",

	Assign: "=", PlusAssign: "+=", MinusAssign: "-=", StarAssign: "*=", SlashAssign: "/=", PercentAssign: "%=",
	ShiftLeftAssign: "<<=", ShiftRightAssign: ">>=", AmpersandAssign: "&=", PipeAssign: "|=", CaretAssign: "^=",

	hash: "#", hashHash: "##", stringify: "#", parameter: "parameter",
}

// String returns the spelling of punctuation, and a description of any other kind.
func (k Kind) String() string { return kindSpellings[k] }

// IsAssignment reports whether k is = or a compound assignment operator.
func (k Kind) IsAssignment() bool { return k >= Assign && k <= CaretAssign }
