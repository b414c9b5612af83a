package feature

import (
	"cmp"
	"slices"
	"sort"

	"github.com/glaze/glaze/internal/sorting"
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
	memo      *memo
	changes   []Change
	histories [][]int32              // indexes in changes, for each extension that has been named
	history   [ExtensionCount]uint16 // one more than the index in histories, or zero
	all       []int32                // directives for "all"
}

// Change is what an #extension directive does to one extension, or to all.
type Change struct {
	Position  uint32 // the first token that it holds for
	Extension Extension
	All       bool
	Behavior  Behavior
}

// Changes returns all that the directives do, in order.
func (t *Timeline) Changes() []Change { return t.changes }

// Set gives e, and all that it implies, a behaviour from the token at position onwards.
// Positions must not decrease from one call of Set or SetAll to the next.
func (t *Timeline) Set(position uint32, e Extension, b Behavior) {
	t.record(position, e, b)
	for _, implied := range e.Implies() {
		t.record(position, implied, b)
	}
}

// SetAll records "#extension all", whose behaviour is Warn or Disable.
func (t *Timeline) SetAll(position uint32, b Behavior) {
	t.all = append(t.all, int32(len(t.changes)))
	t.changes = append(t.changes, Change{Position: position, All: true, Behavior: b})
}

func (t *Timeline) record(position uint32, e Extension, b Behavior) {
	if t.history[e] == 0 {
		t.histories = append(t.histories, nil)
		t.history[e] = uint16(len(t.histories))
	}
	history := &t.histories[t.history[e]-1]
	*history = append(*history, int32(len(t.changes)))
	t.changes = append(t.changes, Change{Position: position, Extension: e, Behavior: b})
}

// Behavior returns what the latest directive for e before the token at position asked for.
func (t *Timeline) Behavior(e Extension, position uint32) Behavior {
	current := t.latest(t.all, position)
	if i := t.history[e]; i != 0 {
		current = max(current, t.latest(t.histories[i-1], position))
	}
	if current < 0 {
		return Disable
	}
	return t.changes[current].Behavior
}

// latest returns the last of the changes in a history that holds at position, or -1.
func (t *Timeline) latest(history []int32, position uint32) int32 {
	n := len(history)
	if n > 0 && t.changes[history[n-1]].Position > position {
		n = sort.Search(n, func(i int) bool { return t.changes[history[i]].Position > position })
	}
	if n == 0 {
		return -1
	}
	return history[n-1]
}

// Enabled reports whether e is available and not disabled at position.
func (t *Timeline) Enabled(e Extension, position uint32) bool { return t.Allows(e.Gate(), position) }

// Requested returns the extensions that some directive turned on by name or by implication, in order of name.
func (t *Timeline) Requested() []Extension {
	requested := make([]Extension, 0, len(t.histories))
	for _, history := range t.histories {
		if e := t.changes[history[0]].Extension; t.IsRequested(e) {
			requested = append(requested, e)
		}
	}
	sorting.Stable(requested, cmp.Compare)
	return requested
}

// IsRequested reports whether e is one of [Timeline.Requested]. "#extension all : warn" requests nothing.
func (t *Timeline) IsRequested(e Extension) bool {
	i := t.history[e]
	return i != 0 && slices.ContainsFunc(t.histories[i-1], func(c int32) bool { return t.changes[c].Behavior != Disable })
}
