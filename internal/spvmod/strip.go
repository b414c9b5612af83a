package spvmod

import (
	"slices"

	"github.com/glaze/glaze/internal/spv"
)

// StripDebugInfo removes sources, lines and NonSemantic.Shader.DebugInfo. It leaves names.
func (m *Module) StripDebugInfo() {
	isDebugInfo := func(in *Inst) bool {
		_, ok := in.DebugInfo()
		return ok
	}
	m.Sources, m.SourceExtensions, m.Processes = nil, nil, nil
	// Strings and imports that are still needed are still referred to.
	m.Globals = slices.DeleteFunc(m.Globals, func(in *Inst) bool {
		return isDebugInfo(in) || in.Op == spv.OpString || in.Op == spv.OpExtInstImport
	})
	for _, f := range m.Functions {
		f.Def.Location = nil
		for in := range f.Insts() {
			in.Location = nil
			if isDebugInfo(in) {
				in.Remove()
			}
		}
	}
}
