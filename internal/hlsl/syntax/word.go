package syntax

import (
	"slices"

	"github.com/glaze/glaze/internal/preprocess"
)

// keyword is a word that is reserved everywhere, other than a modifier.
type keyword uint8

const (
	notKeyword keyword = iota
	keyBreak
	keyCase
	keyCBuffer
	keyClass
	keyContinue
	keyDecltype
	keyDefault
	keyDiscard
	keyDo
	keyElse
	keyEnum
	keyFalse
	keyFor
	keyIf
	keyNamespace
	keyReturn
	keySizeof
	keyStaticAssert
	keyStruct
	keySwitch
	keyTBuffer
	keyTemplate
	keyThis
	keyTrue
	keyTypedef
	keyTypename
	keyUsing
	keyWhile
)

var keywords = [...]string{
	keyBreak: "break", keyCase: "case", keyCBuffer: "cbuffer", keyClass: "class", keyContinue: "continue",
	keyDefault: "default", keyDiscard: "discard", keyDo: "do", keyElse: "else", keyEnum: "enum", keyFalse: "false",
	keyFor: "for", keyIf: "if", keyNamespace: "namespace", keyReturn: "return", keySizeof: "sizeof",
	keyStaticAssert: "_Static_assert", keyStruct: "struct", keySwitch: "switch", keyTBuffer: "tbuffer",
	keyTemplate: "template", keyThis: "this", keyTrue: "true", keyTypedef: "typedef", keyTypename: "typename",
	keyUsing: "using", keyWhile: "while", keyDecltype: "__decltype",
}

// Keywords lists the reserved words and the modifiers.
func Keywords() []string { return slices.Concat(keywords[1:], modifierWords[:], []string{"inout"}) }

// meaning is what the parser knows of a declared name. It is 0 for a name that it has not seen declared.
type meaning uint8

const (
	isValue meaning = 1 << iota
	isType
	isTemplate
	isVariable // in [word.asMember] only: some declaration makes it a value that is no template
)

// word is what the parser knows of one spelling.
type word struct {
	modifiers  Modifiers
	keyword    keyword
	meaning    meaning // of the innermost declaration
	asMember   meaning // of all declarations together, which is as much as is known after :: or a dot
	classified bool
	since2021  bool // unless it is declared, it is a function that is new in HLSL 2021
}

// shadowed is the meaning that a name gets back at the end of a scope.
type shadowed struct {
	name    preprocess.Name
	meaning meaning
}

// wordAt describes the token at pos. It is the zero word for anything but an identifier.
func (p *parser) wordAt(pos uint32) *word {
	if int(pos) >= len(p.tokens) || p.tokens[pos].Kind != preprocess.Identifier {
		return &p.words[0]
	}
	name := p.tokens[pos].Name
	w := &p.words[name]
	if !w.classified {
		*w = classify(p.stream.Names.Text(name))
	}
	return w
}

func classify(text string) word {
	w := word{classified: true}
	if _, numeric := NumericNamed(text); numeric || text == "void" {
		w.meaning = isType
		return w
	}
	if text == "vector" || text == "matrix" {
		w.meaning = isType | isTemplate
		return w
	}
	switch text {
	case "SpirvType", "SpirvOpaqueType", "Literal", "integral_constant", "BufferPointer":
		w.asMember = isType | isTemplate // of the namespace vk; their arguments may look like comparisons
	case "and", "or", "select":
		w.since2021 = true
	}
	for i := range len(text) {
		if text[i] < '_' && text[0] != '_' {
			return w // as no other keyword or modifier has a capital or a digit
		}
	}
	for k, spelling := range &keywords {
		if len(spelling) == len(text) && spelling[0] == text[0] && spelling == text {
			w.keyword = keyword(k)
			return w
		}
	}
	w.modifiers = modifierNamed(text)
	return w
}

// isName reports whether the token at pos is a word that may be declared.
func (p *parser) isName(pos uint32) bool {
	w := p.wordAt(pos)
	return w.classified && w.keyword == notKeyword && w.modifiers&^contextual == 0
}

// declare records the meaning of a name until the current scope ends.
// Namespaces are not scopes here, since they may be reopened and used.
func (p *parser) declare(name Ident, m meaning) {
	if !name.IsValid() || int(name.ID) >= len(p.words) {
		return // absent, or an operator
	}
	w := &p.words[name.ID]
	if p.templated {
		m |= isTemplate
	}
	p.shadowed = p.shadowLists.Append(p.shadowed, shadowed{name.ID, w.meaning})
	w.meaning = m
	w.asMember |= m
	if m == isValue {
		w.asMember |= isVariable
	}
}

// declareFunction is like declare, but an ordinary overload does not hide a template.
func (p *parser) declareFunction(name *Name) {
	if name.Qualifier == nil {
		p.declare(name.Ident, isValue|p.wordAt(name.Ident.Pos).meaning&isTemplate)
	}
}

// openScope returns the mark to give to closeScope.
func (p *parser) openScope() int { return len(p.shadowed) }

func (p *parser) closeScope(mark int) {
	for i := len(p.shadowed) - 1; i >= mark; i-- {
		p.words[p.shadowed[i].name].meaning = p.shadowed[i].meaning
	}
	p.shadowed = p.shadowed[:mark]
}

// declareLaterFields declares the fields of the struct whose body starts here, if they hide a template.
// A method sees the fields that come after it.
func (p *parser) declareLaterFields() {
	for pos, depth := p.pos, 0; depth >= 0 && p.kindAt(pos) != preprocess.EOF; pos++ {
		switch p.kindAt(pos) {
		case preprocess.LeftBrace, preprocess.LeftParen:
			depth++
		case preprocess.RightBrace, preprocess.RightParen:
			depth--
		case preprocess.Identifier:
			if depth == 0 && p.wordAt(pos).meaning&isTemplate != 0 && p.isFieldName(pos) {
				p.declare(Ident{Text: p.stream.Text(p.tokenAt(pos)), ID: p.tokenAt(pos).Name}, isValue)
			}
		}
	}
}

// isFieldName reports whether the word at pos stands between a type and the end of a declarator.
func (p *parser) isFieldName(pos uint32) bool {
	switch p.kindAt(pos + 1) {
	case preprocess.Semicolon, preprocess.Comma, preprocess.LeftBracket, preprocess.Colon, preprocess.Assign:
		before := p.kindAt(pos - 1)
		return p.isName(pos-1) || before == preprocess.Greater || before == preprocess.ShiftRight
	}
	return false
}
