// Package builtin holds what GLSL and its extensions predeclare: keywords, types, layout qualifiers, variables,
// constants and functions. All of it is generated from the files under def, as docs/extending.md describes, into
// constant tables that need no initialisation. Each entry has a gate, which its user tests at the place of use.
package builtin

import "iter"

//go:generate go run ../../gen/defgen ../../..

// Name is a word that means something in some version or extension. Looking one up costs a hash of its text, so callers
// keep the result for each distinct identifier.
type Name uint16

// NoName is every other word.
const NoName Name = 0

// A nameRow has the start of a name's text and of its rows in each table. They end where the next name's start.
type nameRow struct {
	text                        uint32
	words, variables, overloads uint16
}

// Lookup returns the Name spelt text, or NoName.
func Lookup(text string) Name {
	hash := uint32(2166136261) // FNV-1a, as in the generator
	for i := range len(text) {
		hash = (hash ^ uint32(text[i])) * 16777619
	}
	for ; ; hash++ {
		if n := nameSlots[hash%uint32(len(nameSlots))]; n == NoName || n.String() == text {
			return n
		}
	}
}

// Names yields every Name, in alphabetical order.
func Names() iter.Seq[Name] {
	return func(yield func(Name) bool) {
		for n := NoName + 1; int(n) < len(names)-1 && yield(n); n++ {
		}
	}
}

func (n Name) String() string { return nameText[names[n].text:names[n+1].text] }
