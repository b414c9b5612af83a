package check

import (
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/spv"
)

// chooseFlavor settles which vendor's capabilities the module declares. NVIDIA's extensions and the later common ones
// share stages, storage classes and decorations in SPIR-V, so only the extension that the shader enables can tell.
func (c *checker) chooseFlavor() {
	onlyNV := func(nv, common feature.Extension) bool {
		return c.features.Enabled(nv, feature.End) && !c.features.Enabled(common, feature.End)
	}
	stage := c.dialect.Stage
	if rayStages.has(stage) && onlyNV(feature.GL_NV_ray_tracing, feature.GL_EXT_ray_tracing) {
		c.requireCapability(spv.CapabilityRayTracingNV)
	}
	if (meshStages.has(stage) || stage == feature.Fragment) &&
		onlyNV(feature.GL_NV_mesh_shader, feature.GL_EXT_mesh_shader) {
		c.requireCapability(spv.CapabilityMeshShadingNV)
	}
	if stage == feature.Fragment &&
		onlyNV(feature.GL_NV_fragment_shader_barycentric, feature.GL_EXT_fragment_shader_barycentric) {
		c.requireExtension("SPV_NV_fragment_shader_barycentric")
	}
}
