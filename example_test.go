package glaze_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/glaze/glaze"
)

func Example() {
	const text = `#version 450
layout(location = 0) out vec4 color;
void main() { color = vec4(1, 0, 0, 1); }
`
	var compiler glaze.Compiler
	result, err := compiler.Compile(context.Background(), glaze.Source{Name: "red.frag", Text: text}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s module, magic number %#08x\n", result.Stage, result.SPIRV[0])
	// Output: fragment module, magic number 0x07230203
}

func ExampleCompiler_Compile_hlsl() {
	src := glaze.Source{
		Name:  "tint.hlsl",
		Text:  `float4 Paint(float4 color : COLOR) : SV_Target { return color * GAIN; }`,
		Stage: glaze.Fragment,
	}
	var compiler glaze.Compiler
	result, err := compiler.Compile(context.Background(), src, &glaze.Options{
		Target:     glaze.Target{Environment: glaze.Vulkan13},
		EntryPoint: "Paint",
		Macros:     []glaze.Macro{{Name: "GAIN", Value: "0.5"}},
		SPIRV:      glaze.SPIRVOptions{Optimization: glaze.OptimizeSpeed},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(glaze.SPIRVVersion(result.SPIRV[1]) == glaze.SPIRV16)
	// Output: true
}

// Check alone validates a shader, here one for WebGL 2.
func ExampleError() {
	const text = `#version 300 es
precision mediump float;
out vec4 color;
void main() { colour = vec4(1); }
`
	var compiler glaze.Compiler
	options := &glaze.Options{Target: glaze.Target{Environment: glaze.ValidateOnly}}
	_, err := compiler.Check(context.Background(), glaze.Source{Name: "sky.frag", Text: text}, options)
	if failure, ok := errors.AsType[*glaze.Error](err); ok {
		for _, d := range failure.Diagnostics {
			fmt.Println(d.Range, d.Severity, d.Token, "-", d.Notes[0].Message)
		}
	}
	// Output: sky.frag:4:15 error colour - did you mean 'color'?
}

// Includes lists the files to watch in order to reload a shader.
func ExampleFSIncluder() {
	files := fstest.MapFS{ // or an embed.FS, or os.DirFS
		"lib/noise.glsl": {Data: []byte("#include \"hash.glsl\"\nfloat noise(float x) { return hash(x); }\n")},
		"lib/hash.glsl":  {Data: []byte("float hash(float x) { return fract(sin(x) * 4375.85); }\n")},
	}
	const text = `#version 450
#extension GL_GOOGLE_include_directive : require
#include <noise.glsl>
void main() { gl_FragDepth = noise(gl_FragCoord.x); }
`
	var compiler glaze.Compiler
	options := &glaze.Options{Includer: glaze.FSIncluder(files, "lib")}
	result, err := compiler.Compile(context.Background(), glaze.Source{Name: "depth.frag", Text: text}, options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Includes)
	// Output: [lib/noise.glsl lib/hash.glsl]
}

// setPerKind puts uniform buffers in set 0 and all other resources in set 1, and numbers each set across all stages.
type setPerKind struct {
	glaze.BaseResolver
	slots map[string]glaze.Slot
	next  [2]int
}

func (r *setPerKind) Notify(v *glaze.Variable) {
	if _, known := r.slots[v.Name]; known || v.Kind == glaze.KindInput || v.Kind == glaze.KindOutput {
		return
	}
	slot := v.Declared
	if slot.Set = 1; v.Kind == glaze.KindUniformBuffer {
		slot.Set = 0
	}
	slot.Binding = r.next[slot.Set]
	r.next[slot.Set]++
	r.slots[v.Name] = slot
}

func (r *setPerKind) Resolve(v *glaze.Variable, proposed glaze.Slot) (glaze.Slot, error) {
	slot, isResource := r.slots[v.Name]
	if !isResource {
		return proposed, nil
	}
	fmt.Printf("%s %s: set %d, binding %d\n", v.Stage, v.Name, slot.Set, slot.Binding)
	return slot, nil
}

func ExampleResolver() {
	sources := []glaze.Source{
		{Name: "mesh.vert", Text: `#version 450
			uniform Camera { mat4 view; float exposure; };
			uniform sampler2D heights;
			in vec2 position;
			out vec2 uv;
			void main() { uv = position; gl_Position = view * textureLod(heights, position, 0.0); }`},
		{Name: "mesh.frag", Text: `#version 450
			uniform sampler2D albedo;
			uniform Camera { mat4 view; float exposure; };
			in vec2 uv;
			out vec4 color;
			void main() { color = exposure * texture(albedo, uv); }`},
	}
	options := &glaze.Options{Link: glaze.LinkOptions{
		AutoBindings:  true,
		AutoLocations: true,
		Resolver:      &setPerKind{slots: make(map[string]glaze.Slot)},
	}}

	ctx := context.Background()
	var compiler glaze.Compiler
	var shaders []*glaze.Shader
	for _, src := range sources {
		shader, err := compiler.Check(ctx, src, options)
		if err != nil {
			log.Fatal(err)
		}
		shaders = append(shaders, shader)
	}
	program, err := compiler.Link(ctx, shaders, options)
	if err != nil {
		log.Fatal(err)
	}
	for _, stage := range program.Stages() {
		module, err := program.SPIRV(ctx, stage, options)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("generated the", module.Stage, "module")
	}
	// Output:
	// vertex Camera: set 0, binding 0
	// vertex heights: set 1, binding 0
	// fragment albedo: set 1, binding 1
	// fragment Camera: set 0, binding 0
	// generated the vertex module
	// generated the fragment module
}
