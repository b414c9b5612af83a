package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
)

// A statement is one line of a .def file, with the lines of the block that it opens, if any.
type statement struct {
	place     string // file:line
	tokens    []string
	condition []string // what follows "when"
	block     []*statement
}

func (s *statement) errorf(format string, arguments ...any) error {
	return fmt.Errorf("%s: %s", s.place, fmt.Sprintf(format, arguments...))
}

var (
	// A word may hold alternatives in braces, as in a shell: {,i,u}vec{2,3,4}.
	tokenPattern = regexp.MustCompile(`"[^"]*"|//.*|-?(?:[\w.]|\{[\w,]+\})+|&&|\|\||[<>=+]=|\S`)
	bracePattern = regexp.MustCompile(`\{[\w,]+\}`)
)

func readDefinitions(module fs.FS) ([]*statement, error) {
	paths, err := fs.Glob(module, definitionPattern)
	if err != nil {
		return nil, err
	}
	var statements []*statement
	for _, path := range paths {
		text, err := fs.ReadFile(module, path)
		if err != nil {
			return nil, err
		}
		file, err := parseFile(path, string(text))
		if err != nil {
			return nil, err
		}
		statements = append(statements, file...)
	}
	return statements, nil
}

func parseFile(path, text string) ([]*statement, error) {
	open := []*statement{{}}
	var tokens []string
	for i, line := range strings.Split(text, "\n") {
		tokens = append(tokens, tokenize(line)...)
		if len(tokens) == 0 {
			continue
		}
		last := tokens[len(tokens)-1]
		if last == `\` || last == "{" {
			tokens = tokens[:len(tokens)-1]
		}
		if last == `\` {
			continue
		}
		s := newStatement(fmt.Sprintf("%s:%d", path, i+1), tokens)
		tokens = nil
		if last == "}" {
			if len(open) == 1 || len(s.tokens) != 1 {
				return nil, s.errorf("unexpected }")
			}
			open = open[:len(open)-1]
			continue
		}
		parent := open[len(open)-1]
		parent.block = append(parent.block, s)
		if last == "{" {
			open = append(open, s)
		}
	}
	if len(open) > 1 {
		return nil, open[len(open)-1].errorf("block is not closed")
	}
	return open[0].block, nil
}

func newStatement(place string, tokens []string) *statement {
	for i, token := range tokens {
		if token == "when" {
			return &statement{place: place, tokens: tokens[:i], condition: tokens[i+1:]}
		}
	}
	return &statement{place: place, tokens: tokens}
}

func tokenize(line string) []string {
	var tokens []string
	for _, token := range tokenPattern.FindAllString(line, -1) {
		if !strings.HasPrefix(token, "//") {
			tokens = append(tokens, expandBraces(token)...)
		}
	}
	return tokens
}

func expandBraces(word string) []string {
	at := bracePattern.FindStringIndex(word)
	if at == nil {
		return []string{word}
	}
	var words []string
	for choice := range strings.SplitSeq(word[at[0]+1:at[1]-1], ",") {
		words = append(words, expandBraces(word[:at[0]]+choice+word[at[1]:])...)
	}
	return words
}

// A cursor reads the tokens of a statement. After the first mistake it reads nothing more.
type cursor struct {
	tokens []string
	err    error
}

func (c *cursor) failf(format string, arguments ...any) {
	if c.err == nil {
		c.err, c.tokens = fmt.Errorf(format, arguments...), nil
	}
}

func (c *cursor) more() bool { return len(c.tokens) > 0 }

func (c *cursor) peek() string {
	if !c.more() {
		return ""
	}
	return c.tokens[0]
}

func (c *cursor) next() string {
	if !c.more() {
		c.failf("the line ends too soon")
		return ""
	}
	token := c.tokens[0]
	c.tokens = c.tokens[1:]
	return token
}

func (c *cursor) accept(token string) bool {
	if c.peek() != token {
		return false
	}
	c.next()
	return true
}

// acceptAny reads the next token if it is a key of choices, and returns its value.
func (c *cursor) acceptAny(choices map[string]string) (string, bool) {
	value, found := choices[c.peek()]
	if found {
		c.next()
	}
	return value, found
}

func (c *cursor) expect(token string) {
	if !c.accept(token) {
		c.failf("expected %s, found %q", token, c.peek())
	}
}

// finish returns the first mistake, counting tokens that are left over as one.
func (c *cursor) finish() error {
	if c.more() {
		c.failf("unexpected %s", c.peek())
	}
	return c.err
}
