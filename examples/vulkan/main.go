//go:build linux || darwin

// Command vulkan compiles shaders at run time and runs them on a Vulkan 1.3 driver, without cgo.
//
// It runs a compute shader and checks its results, and renders a picture, each from GLSL and from HLSL, plain and
// optimised. It fails unless all agree with each other and with the modules that "glaze gen" embedded.
package main

import (
	"context"
	"flag"
	"fmt"
	"image"
	"log"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/examples/vulkan/shaders"
	"github.com/glaze/glaze/examples/vulkan/vk"
)

// modules is the SPIR-V of the three shaders.
type modules struct{ step, vertex, fragment []uint32 }

func main() {
	output := flag.String("o", "scene.png", "where to save the picture")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*output); err != nil {
		log.Fatal(err)
	}
}

func run(output string) error {
	device, err := vk.Open()
	if err != nil {
		return err
	}
	defer device.Close()

	reference := render(device, modules{vertex: shaders.SceneVert, fragment: shaders.SceneFrag})
	if err := savePicture(output, reference); err != nil {
		return err
	}
	for _, variant := range []struct {
		name, suffix string
		level        glaze.Optimization
	}{
		{"GLSL", "", glaze.Legalize},
		{"GLSL, optimised", "", glaze.OptimizeSpeed},
		{"HLSL", ".hlsl", glaze.Legalize},
		{"HLSL, optimised", ".hlsl", glaze.OptimizeSpeed},
	} {
		if err := try(device, variant.suffix, variant.level, reference); err != nil {
			return fmt.Errorf("%s: %w", variant.name, err)
		}
		fmt.Printf("%s: the particles and the picture are right\n", variant.name)
	}
	return nil
}

func try(device *vk.Device, suffix string, level glaze.Optimization, reference *image.RGBA) error {
	var compiler glaze.Compiler
	options := &glaze.Options{
		Target: glaze.Target{Environment: glaze.Vulkan13},
		SPIRV:  glaze.SPIRVOptions{Optimization: level},
	}
	var m modules
	for name, words := range map[string]*[]uint32{"step.comp": &m.step, "scene.vert": &m.vertex, "scene.frag": &m.fragment} {
		text, err := shaders.Sources.ReadFile(name + suffix)
		if err != nil {
			return err
		}
		result, err := compiler.Compile(context.Background(), glaze.Source{Name: name + suffix, Text: string(text)}, options)
		if err != nil {
			return err
		}
		*words = result.SPIRV
	}
	if err := checkParticles(device, m); err != nil {
		return err
	}
	return comparePictures(render(device, m), reference)
}
