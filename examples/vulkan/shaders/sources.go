// Package shaders has the example's shaders as text, and the Go that "glaze gen" makes of the GLSL ones.
package shaders

import "embed"

//go:generate go tool glaze gen -pkg shaders -o shaders.go *.vert *.frag *.comp

// Sources has each shader in GLSL, and in HLSL under the same name with ".hlsl" added.
//
//go:embed *.vert *.frag *.comp *.hlsl
var Sources embed.FS
