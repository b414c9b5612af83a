package diag

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/glaze/glaze/internal/source"
)

// letters returns the map of a file whose tokens are its first n bytes.
func letters(name string, n int) *source.Map {
	m := &source.Map{}
	m.AddFile(source.NewFile(name, strings.Repeat("x", n)), source.Span{})
	for i := range n {
		m.Tokens = append(m.Tokens, source.Origin{Pos: source.Pos(i), Length: 1})
	}
	return m
}

func at(i uint32) source.Span { return source.Span{Start: i, End: i + 1} }

func TestOrderIsByUnitThenPosition(t *testing.T) {
	var l List
	first, second := letters("first", 9), letters("second", 9)
	l.SetMap(first)
	l.Errorf(at(5), Unsupported, "b")
	l.Warnf(at(2), Unsupported, "a")
	l.SetMap(second)
	l.Errorf(at(0), Unsupported, "c").NoteIn(first, at(3), "note")
	l.Errorf(source.Span{}, Unsupported, "d")

	all, messages := l.Diagnostics(), ""
	for _, d := range all {
		messages += d.Message
	}
	if messages != "abcd" || l.ErrorCount() != 3 {
		t.Fatalf("got %q with %d errors", messages, l.ErrorCount())
	}
	if note := all[2].Notes[0].Range; note.Name != "first" || note.Column != 4 {
		t.Errorf("the note is at %s, column %d", note.Name, note.Column)
	}
}

func TestFloodIsCut(t *testing.T) {
	var l List
	for range 2 * maxPerSeverity {
		l.Errorf(source.Span{}, Unsupported, "'%s' is bad", strings.Repeat("é", 1000)).Notef(source.Span{}, "note")
	}
	all := l.Diagnostics()
	if len(all) != maxPerSeverity+1 || all[maxPerSeverity].Code != LimitExceeded || !l.Full() {
		t.Errorf("got %d diagnostics", len(all))
	}
	if m := all[0].Message; len(m) > maxMessage+3 || !utf8.ValidString(m) || !strings.HasSuffix(m, "' is bad") {
		t.Errorf("the message is %q", m)
	}
}

func TestClosest(t *testing.T) {
	names := []string{"position", "normal", "Color", "colors", "x"}
	for name, want := range map[string]string{
		"postion": "position", "nromal": "normal", "color": "Color", "y": "", "velocity": "", "normal": "",
	} {
		if got := Closest(name, slices.Values(names)); got != want {
			t.Errorf("Closest(%q) = %q, want %q", name, got, want)
		}
	}
}
