package glaze

import "runtime/debug"

const modulePath = "github.com/glaze/glaze"

// Version returns the version of this module that the running program was built with, such as "v1.2.0",
// or "(devel)" if the build did not record one. It suits the key of a shader cache.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, module := range append(info.Deps, &info.Main) {
			if module.Path == modulePath && module.Version != "" {
				return module.Version
			}
		}
	}
	return "(devel)"
}
