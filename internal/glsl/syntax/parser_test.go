package syntax

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/preprocess"
	"github.com/glaze/glaze/internal/source"
)

func parse(ctx context.Context, text string) (*File, *diag.List) {
	diags := new(diag.List)
	file := source.NewFile("a", "#version 450\n"+text)
	stream := preprocess.Run(context.Background(), file, new(preprocess.Options), diags)
	return Parse(ctx, stream, diags), diags
}

// bracketed writes an expression with all of its grouping shown.
func bracketed(e Expr) string {
	switch e := e.(type) {
	case *NameExpr:
		return e.Text
	case *Binary:
		return fmt.Sprintf("(%s %s %s)", bracketed(e.X), e.Op, bracketed(e.Y))
	case *Assign:
		return fmt.Sprintf("(%s %s %s)", bracketed(e.Target), e.Op, bracketed(e.Value))
	case *Conditional:
		return fmt.Sprintf("(%s ? %s : %s)", bracketed(e.Cond), bracketed(e.Then), bracketed(e.Else))
	case *Unary:
		if e.Postfix {
			return fmt.Sprintf("(%s%s)", bracketed(e.X), e.Op)
		}
		return fmt.Sprintf("(%s%s)", e.Op, bracketed(e.X))
	case *Index:
		return fmt.Sprintf("%s[%s]", bracketed(e.X), bracketed(e.Index))
	}
	return fmt.Sprintf("%T", e)
}

func TestGrouping(t *testing.T) {
	for text, want := range map[string]string{
		"a - b - c * d":              "((a - b) - (c * d))",
		"a || b ^^ c && d | e":       "(a || (b ^^ (c && (d | e))))",
		"a | b ^ c & d == e":         "(a | (b ^ (c & (d == e))))",
		"a != b < c << d + e":        "(a != (b < (c << (d + e))))",
		"a = b += c ? d : e = f":     "(a = (b += (c ? d : (e = f))))",
		"a ? b : c ? d : e":          "(a ? b : (c ? d : e))",
		"-a[b]++ * !c":               "((-(a[b]++)) * (!c))",
		"S[2](a, b)[c] + (S)a + (a)": "((*syntax.Construct[c] + *syntax.Cast) + *syntax.Paren)",
	} {
		file, diags := parse(t.Context(), "struct S { int n; }; void f() { "+text+"; }")
		if diags.HasErrors() {
			t.Fatalf("%s: %v", text, diags.Diagnostics())
		}
		if got := bracketed(file.Decls[1].(*FuncDecl).Body.List[0].(*ExprStmt).X); got != want {
			t.Errorf("%s is parsed as %s, want %s", text, got, want)
		}
	}
}

func TestNestingIsLimitedButChainsAreNot(t *testing.T) {
	const n = 10 * MaxNesting
	for _, test := range []struct {
		start, repeated, end string
		limited              bool
	}{
		{"a = a", " + a", ";", false},
		{"", "if (a) a; else ", ";", false},
		{"", "(", "", true},
		{"", "{", "", true},
		{"", "- ", "a;", true},
		{"a", ".x", ";", true},
		{"", "a = ", "a;", true},
		{"", "while (a) ", ";", true},
		{"int a", "[1]", ";", true},
		{"int a = ", "{", "", true},
		{"", "struct { ", "", true},
	} {
		file, diags := parse(t.Context(), "void f() { "+test.start+strings.Repeat(test.repeated, n)+test.end+" }")
		got := diags.Diagnostics()
		limited := len(got) == 1 && got[0].Code == diag.LimitExceeded
		if limited != test.limited || file.Truncated != limited {
			t.Errorf("repeating %q gives %v", test.repeated, got)
		}
	}
}

func TestCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if file, _ := parse(ctx, strings.Repeat("int a;", 10_000)); !file.Truncated {
		t.Error("the whole file was parsed")
	}
}
