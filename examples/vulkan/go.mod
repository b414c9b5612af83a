module github.com/glaze/glaze/examples/vulkan

go 1.26

tool github.com/glaze/glaze/cmd/glaze

require github.com/glaze/glaze v0.0.0

require (
	github.com/ebitengine/purego v0.11.3
	github.com/fsnotify/fsnotify v1.10.1 // indirect
	golang.org/x/sys v0.13.0 // indirect
)

replace github.com/glaze/glaze => ../..
