package glaze

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/source"
)

// Error is the failure of a step because of mistakes in a shader.
type Error struct {
	Step Step
	// Diagnostics has the errors and the warnings, in the order of the source.
	Diagnostics []Diagnostic
	// Includes names the files that were included, so that a build can try again when one changes. For a file that is
	// missing it has each name that [FSIncluder] or [OSIncluder] tried, or with another [Includer] the name as written.
	Includes []string
}

// Step is a step of a compilation.
type Step uint8

// The steps.
const (
	StepCheck Step = iota // preprocessing too
	StepLink
	StepSPIRV
)

// Error returns the errors, one to a line.
func (e *Error) Error() string {
	var lines []string
	for _, d := range e.Diagnostics {
		if d.Severity == SeverityError {
			lines = append(lines, d.String())
		}
	}
	return strings.Join(lines, "\n")
}

// Diagnostic is one error or warning.
type Diagnostic struct {
	Severity Severity
	Code     string // the kind of mistake, such as "BadArrayLength"; its spelling never changes
	Message  string
	Range    Range
	Token    string // the first token of Range
	Notes    []Note
	Fix      *Fix // nil unless one edit is likely to mend the mistake
}

// Fix is an edit of a file: Text takes the place of Range, which is empty for an insertion. Apply it by the offsets.
type Fix struct {
	Range Range
	Text  string
}

// String returns the diagnostic on one line, without its notes: "sky.frag:4:12: error: message".
func (d Diagnostic) String() string {
	if !d.Range.IsValid() {
		return fmt.Sprintf("%s: %s", d.Severity, d.Message)
	}
	return fmt.Sprintf("%s: %s: %s", d.Range, d.Severity, d.Message)
}

// Severity says whether a diagnostic makes a step fail.
type Severity uint8

// The severities.
const (
	SeverityError Severity = iota
	SeverityWarning
)

// String returns "error" or "warning".
func (s Severity) String() string { return diag.Severity(s).String() }

// Note tells more about a diagnostic: an earlier declaration, a likely spelling, the macro that was being expanded.
type Note struct {
	Message string
	Range   Range
}

// Range is a stretch of one file. The zero Range is no place at all.
type Range struct {
	File       string   // as #line has changed it
	Start, End Position // End is just past the last character
	SourceLine string   // the line that holds Start, without its terminator
	SourceName string   // the name of the file, whatever #line says
}

// IsValid reports whether r is a place.
func (r Range) IsValid() bool { return r.Start.Column > 0 }

// String returns the start of the range as "file:line:column".
func (r Range) String() string { return fmt.Sprintf("%s:%d:%d", r.File, r.Start.Line, r.Start.Column) }

// Position is a point in a file.
type Position struct {
	Line   int // from 1, as #line has changed it
	Column int // from 1, in Unicode code points
	Offset int // from 0, in bytes, not counting a byte order mark
}

// InternalError is a fault in glaze, or a panic in an [Includer] or a [Resolver]. No shader should ever cause one.
type InternalError struct {
	Message string
	Stack   string
}

// Error returns the message, without the stack.
func (e *InternalError) Error() string { return "internal compiler error: " + e.Message }

// recoverInternal, when deferred, turns a panic into an *InternalError.
func recoverInternal(err *error) {
	if value := recover(); value != nil {
		*err = &InternalError{Message: fmt.Sprint(value), Stack: string(debug.Stack())}
	}
}

// newList returns the list that a step reports to.
func (o *Options) newList() *diag.List {
	list := &diag.List{LenientClient: o.LenientClient || o.isUniversal()}
	for _, s := range o.WarningSwitches {
		list.Switches = append(list.Switches, diag.Switch(s))
	}
	return list
}

// Validate returns an error, which may suggest another name, if the name of s is unknown.
func (s WarningSwitch) Validate() error { return diag.Switch(s).Validate() }

// publicDiagnostics converts what a step has reported, treating warnings as o says.
func publicDiagnostics(list *diag.List, o *Options) []Diagnostic {
	var all []Diagnostic
	for _, d := range list.Diagnostics() {
		severity := Severity(d.Severity)
		switch {
		case o.Warnings == WarningsAsErrors:
			severity = SeverityError
		case o.Warnings == SuppressWarnings && severity == SeverityWarning && d.Code != "ExtensionUsed":
			continue
		}
		var notes []Note
		for _, note := range d.Notes {
			notes = append(notes, Note{note.Message, publicRange(note.Range)})
		}
		var fix *Fix
		if d.Fix != nil {
			fix = &Fix{publicRange(d.Fix.Range), d.Fix.Text}
		}
		all = append(all, Diagnostic{severity, string(d.Code), d.Message, publicRange(d.Range), d.Token, notes, fix})
	}
	return all
}

func publicRange(r source.Range) Range {
	if !r.IsValid() {
		return Range{}
	}
	return Range{
		File:       r.Name,
		Start:      Position{r.Line, r.Column, r.Offset},
		End:        Position{r.EndLine, r.EndColumn, r.EndOffset},
		SourceLine: r.File.LineText(r.Offset),
		SourceName: r.File.Name,
	}
}
