package spirv_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/spirv"
)

const shader = `#version 450
layout(location = 0) out float color;
float twice(float x) { return x + x; }
void main() { color = twice(0.25); }
`

func compile(text string) []uint32 {
	var compiler glaze.Compiler
	result, err := compiler.Compile(context.Background(), glaze.Source{Name: "a.frag", Text: text}, nil)
	if err != nil {
		log.Fatal(err)
	}
	return result.SPIRV
}

// instructions returns the lines of a module's disassembly that contain part.
func instructions(words []uint32, part string) (found []string) {
	text, err := spirv.Disassemble(words, nil)
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(text) {
		if strings.Contains(line, part) {
			found = append(found, strings.TrimSpace(line))
		}
	}
	return found
}

func ExampleDisassemble() {
	text, err := spirv.Disassemble(compile(shader), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(text, "OpDecorate %color Location 0"))
	// Output: true
}

func ExampleOptimize() {
	words, err := spirv.Optimize(context.Background(), compile(shader), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(instructions(words, "OpStore"))
	// Output: [OpStore %color %float_0_5]
}

func ExampleRemap() {
	words, err := spirv.Remap(context.Background(), compile(shader), &spirv.RemapOptions{
		MapTypes: true, MapNames: true, MapFunctions: true,
		Strip: true, KeepNames: []string{"color"},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(instructions(words, "OpName"))
	// Output: [OpName %color "color"]
}
