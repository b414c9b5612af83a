package spv

// NeedsVersion14 reports whether an extension may be used only from SPIR-V 1.4 on.
// The grammar does not say so; the specification of each extension does.
func NeedsVersion14(extension string) bool {
	switch extension {
	case "SPV_EXT_mesh_shader", "SPV_EXT_opacity_micromap", "SPV_KHR_opacity_micromap", "SPV_KHR_ray_tracing",
		"SPV_EXT_shader_invocation_reorder", "SPV_NV_shader_invocation_reorder", "SPV_NV_linear_swept_spheres",
		"SPV_NV_cluster_acceleration_structure", "SPV_KHR_workgroup_memory_explicit_layout",
		"SPV_QCOM_image_processing", "SPV_QCOM_image_processing2", "SPV_QCOM_image_processing3":
		return true
	}
	return false
}
