package feature

import (
	"iter"
	"slices"
)

// Extension is a GLSL extension that glaze implements. The constants are spelt as in a shader.
type Extension uint16

type extensionRow struct {
	available                Gate
	firstImplied, endImplied uint16
}

// LookupExtension returns the extension with the given name, such as "GL_EXT_mesh_shader".
func LookupExtension(name string) (Extension, bool) {
	i, found := slices.BinarySearch(extensionNames[:], name)
	return Extension(i), found
}

// Extensions yields every extension, in order of name.
func Extensions() iter.Seq[Extension] {
	return func(yield func(Extension) bool) {
		for e := Extension(0); e < ExtensionCount && yield(e); e++ {
		}
	}
}

func (e Extension) String() string { return extensionNames[e] }

// Gate returns the gate that is open where e is available and enabled.
func (e Extension) Gate() Gate { return firstExtensionGate + Gate(e) }

// Available reports whether e exists in the dialect. Where it does not, its macro is undefined and enabling it has no
// effect.
func (e Extension) Available(d Dialect) bool {
	t := Timeline{Dialect: d}
	return d.Profile != HLSL && t.Allows(extensions[e].available, 0)
}

// Implies returns the other extensions that a directive for e also applies to, directly or not.
// The caller must not modify the result.
func (e Extension) Implies() []Extension {
	return impliedExtensions[extensions[e].firstImplied:extensions[e].endImplied]
}
