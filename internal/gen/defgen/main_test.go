package main

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

func TestGeneratedFilesAreUpToDate(t *testing.T) {
	module := os.DirFS("../../..")
	outputs, err := generate(module)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range outputs {
		if got, err := fs.ReadFile(module, path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is out of date: run go generate ./internal/glsl/builtin", path)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	const prelude = `scalar float "" = Float
		scalar uint "u" = Uint
	`
	for line, want := range map[string]string{
		"float f(float x) = OpDPdx(x) when fragmnet": "fragmnet is not a test",
		"float f(flaot x) = OpDPdx(x)":               "flaot is not a type",
		"float f(float x) = OpDPdz(x)":               "OpDPdz is not an instruction",
		"float f(float x) = OpDPdx(x, 1)":            "does not take 2 operands",
		"float f(float x) = OpDot(x, x)":             "x would be evaluated twice",
		"T f(T x) for T in genQ = OpDPdx(x)":         "genQ is neither a set nor a type",
		"in float gl_X = Positoin":                   "SPIR-V has no BuiltIn Positoin",
		"keywrod while":                              "keywrod starts no statement",
		"when vertex {":                              "block is not closed",
		`feature A "a" when vertex && A`:             "A depends on itself",
	} {
		_, err := generate(fstest.MapFS{"internal/glsl/builtin/def/core/a.def": {Data: []byte(prelude + line)}})
		if err == nil || !strings.Contains(err.Error(), "a.def:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error is %v, want line 3 and %q", line, err, want)
		}
	}
}
