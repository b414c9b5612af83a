package gogen

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// scope holds the identifiers that are taken, and how often each has been asked for.
type scope map[string]int

// add takes name, or else the first of name_2, name_3 and so on that is free.
func (s scope) add(name string) string {
	if s[name]++; s[name] > 1 {
		return s.add(name + "_" + strconv.Itoa(s[name]))
	}
	return name
}

// camelCase joins the runs of letters and digits in the texts, each with a capital first.
func camelCase(texts ...string) string {
	var b strings.Builder
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	for word := range strings.FieldsFuncSeq(strings.Join(texts, " "), separates) {
		letters := []rune(word)
		letters[0] = unicode.ToUpper(letters[0])
		b.WriteString(string(letters))
	}
	return b.String()
}

// exported returns an exported identifier, which cannot be one of Go's keywords or predeclared names.
func exported(text string) string {
	name := camelCase(text)
	if first, _ := utf8.DecodeRuneInString(name); !unicode.IsUpper(first) {
		return "X" + name
	}
	return name
}

const keywords = `break case chan const continue default defer else fallthrough for func go goto if import interface map
	package range return select struct switch type var`

func isPackageName(name string) bool {
	for i, r := range name {
		if !unicode.IsLetter(r) && r != '_' && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return name != "" && name != "_" && !slices.Contains(strings.Fields(keywords), name)
}
