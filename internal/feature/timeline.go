package feature

import (
	"slices"
	"sort"
)

// Behavior is what an #extension directive asks for.
type Behavior uint8

// The behaviours.
const (
	Disable Behavior = iota
	Warn
	Enable
	Require
)

// LookupBehavior returns the behaviour that a word of an #extension directive names.
func LookupBehavior(word string) (Behavior, bool) {
	switch word {
	case "disable":
		return Disable, true
	case "warn":
		return Warn, true
	case "enable":
		return Enable, true
	case "require":
		return Require, true
	}
	return Disable, false
}

// End is a position after every token.
const End = ^uint32(0)

// Timeline is a unit's dialect and the state of each extension at each position of its expanded token stream.
// The zero value with a Dialect has every extension disabled. Once filled, it is safe for concurrent use.
type Timeline struct {
	Dialect
	histories [][]change             // of the extensions that have been named
	history   [ExtensionCount]uint16 // one more than the index in histories, or zero
	all       []change               // directives for "all"
	changes   uint32
}

type change struct {
	position uint32
	order    uint32 // tells apart directives that have no token between them
	behavior Behavior
}

// Set gives e, and all that it implies, a behaviour from the token at position onwards.
// Positions must not decrease from one call of Set or SetAll to the next.
func (t *Timeline) Set(position uint32, e Extension, b Behavior) {
	c := t.newChange(position, b)
	t.record(e, c)
	for _, implied := range e.Implies() {
		t.record(implied, c)
	}
}

// SetAll records "#extension all", whose behaviour is Warn or Disable.
func (t *Timeline) SetAll(position uint32, b Behavior) {
	t.all = append(t.all, t.newChange(position, b))
}

func (t *Timeline) newChange(position uint32, b Behavior) change {
	t.changes++
	return change{position, t.changes, b}
}

func (t *Timeline) record(e Extension, c change) {
	if t.history[e] == 0 {
		t.histories = append(t.histories, nil)
		t.history[e] = uint16(len(t.histories))
	}
	history := &t.histories[t.history[e]-1]
	*history = append(*history, c)
}

// Behavior returns what the latest directive for e before the token at position asked for.
func (t *Timeline) Behavior(e Extension, position uint32) Behavior {
	current := latest(t.all, position)
	if i := t.history[e]; i != 0 {
		if own := latest(t.histories[i-1], position); own.order > current.order {
			current = own
		}
	}
	return current.behavior
}

func latest(history []change, position uint32) change {
	n := len(history)
	if n > 0 && history[n-1].position > position {
		n = sort.Search(n, func(i int) bool { return history[i].position > position })
	}
	if n == 0 {
		return change{}
	}
	return history[n-1]
}

// Enabled reports whether e is available and not disabled at position.
func (t *Timeline) Enabled(e Extension, position uint32) bool { return t.Allows(e.Gate(), position) }

// Requested returns the extensions that some directive turned on by name or by implication, in order of name.
func (t *Timeline) Requested() []Extension {
	var requested []Extension
	for e, i := range t.history {
		if i != 0 && t.IsRequested(Extension(e)) {
			requested = append(requested, Extension(e))
		}
	}
	return requested
}

// IsRequested reports whether e is one of [Timeline.Requested]. "#extension all : warn" requests nothing.
func (t *Timeline) IsRequested(e Extension) bool {
	i := t.history[e]
	return i != 0 && slices.ContainsFunc(t.histories[i-1], func(c change) bool { return c.behavior != Disable })
}
