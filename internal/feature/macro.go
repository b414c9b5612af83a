package feature

import "strings"

var stageMacros = [StageCount]string{
	Vertex: "GL_VERTEX_SHADER", TessControl: "GL_TESSELLATION_CONTROL_SHADER",
	TessEvaluation: "GL_TESSELLATION_EVALUATION_SHADER", Geometry: "GL_GEOMETRY_SHADER",
	Task: "GL_TASK_SHADER_NV", Mesh: "GL_MESH_SHADER_NV", Fragment: "GL_FRAGMENT_SHADER", Compute: "GL_COMPUTE_SHADER",
	RayGeneration: "GL_RAY_GENERATION_SHADER_EXT", Intersection: "GL_INTERSECTION_SHADER_EXT",
	AnyHit: "GL_ANY_HIT_SHADER_EXT", ClosestHit: "GL_CLOSEST_HIT_SHADER_EXT", Miss: "GL_MISS_SHADER_EXT",
	Callable: "GL_CALLABLE_SHADER_EXT",
}

// Macro returns the value of a macro that GLSL predefines in this dialect: those of the profile, the stage, the client
// and the available extensions. __LINE__, __FILE__ and __VERSION__ are the preprocessor's.
func (d Dialect) Macro(name string) (value int, defined bool) {
	if d.Profile == HLSL {
		return 0, false
	}
	if name == "VULKAN" {
		return d.Target.Semantics, d.Target.Client == Vulkan
	}
	if !strings.HasPrefix(name, "GL_") {
		return 0, false
	}
	switch name {
	case "GL_SPIRV":
		return d.Target.Semantics, d.Target.Client == OpenGL
	case "GL_ES":
		return 1, d.ES()
	case "GL_es_profile":
		return 1, d.ES() && d.Version >= 300
	case "GL_core_profile":
		return 1, !d.ES() && d.Version >= 150
	case "GL_compatibility_profile":
		return 1, d.Profile == Compatibility
	case "GL_FRAGMENT_PRECISION_HIGH":
		return 1, d.ES() || d.Version >= 130
	case "GL_EXT_vulkan_glsl_relaxed":
		return 1, d.Target.Relaxed
	case stageMacros[d.Stage]:
		return 1, !d.ES()
	}
	e, known := LookupExtension(name)
	return 1, known && e.Available(d)
}
