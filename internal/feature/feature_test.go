package feature

import "testing"

func dialect(version int, profile Profile, stage Stage) *Timeline {
	return &Timeline{Dialect: Dialect{Version: version, Profile: profile, Stage: stage}}
}

func TestBehaviorFollowsPosition(t *testing.T) {
	timeline := dialect(450, Core, Compute)
	timeline.Set(10, GL_KHR_shader_subgroup_vote, Enable)
	timeline.SetAll(20, Warn)
	timeline.Set(20, GL_KHR_shader_subgroup_basic, Disable)
	timeline.SetAll(30, Disable)
	timeline.Set(40, GL_KHR_shader_subgroup_vote, Require)
	for position, want := range map[uint32][2]Behavior{
		9: {Disable, Disable}, 10: {Enable, Enable}, 25: {Warn, Disable}, 30: {Disable, Disable}, End: {Require, Require},
	} {
		got := [2]Behavior{
			timeline.Behavior(GL_KHR_shader_subgroup_vote, position),
			timeline.Behavior(GL_KHR_shader_subgroup_basic, position),
		}
		if got != want {
			t.Errorf("at %d, vote and basic have behaviours %v, want %v", position, got, want)
		}
	}
}

func TestWarningOnlyWhenTheExtensionIsNeeded(t *testing.T) {
	for version, want := range map[int]Access{420: Warned, 430: Unwarned} {
		timeline := dialect(version, Core, Compute)
		timeline.Set(0, GL_ARB_compute_shader, Warn)
		got, extension := timeline.Test(ComputeShaders, 0)
		if got != want || got == Warned && extension != GL_ARB_compute_shader {
			t.Errorf("version %d: access %d through %s, want %d", version, got, extension, want)
		}
	}
}

func TestUnavailableExtensionHasNoEffect(t *testing.T) {
	timeline := dialect(300, ES, Vertex)
	timeline.Set(0, GL_ARB_gpu_shader_fp64, Enable)
	if timeline.Allows(Doubles, 0) {
		t.Error("a desktop extension gave ESSL doubles")
	}
}

func TestExplain(t *testing.T) {
	for _, test := range []struct {
		timeline *Timeline
		gate     Gate
		want     string
	}{
		{dialect(420, Core, Compute), ComputeShaders, "requires GLSL 4.30 or extension GL_ARB_compute_shader"},
		{dialect(300, ES, Compute), ComputeShaders, "requires ESSL 3.10"},
		{dialect(300, ES, Vertex), RectangleTextures, "not available in ESSL 3.00"},
		{dialect(450, Core, Vertex), LegacyBuiltIns, "requires the compatibility profile"},
		{dialect(100, ES, Fragment), Derivatives, "requires ESSL 3.00 or extension GL_OES_standard_derivatives"},
		{dialect(450, Core, Vertex), VariableBroadcast, "requires SPIR-V 1.5"},
		{dialect(100, ES, Vertex), ImplicitLod, "requires the fragment stage"},
	} {
		if got := test.timeline.Explain(test.gate, 0); got != test.want {
			t.Errorf("%s: %q, want %q", test.gate, got, test.want)
		}
	}
}

func TestMacro(t *testing.T) {
	es, desktop := Dialect{Version: 100, Profile: ES, Stage: Fragment}, Dialect{Version: 450, Profile: Core}
	desktop.Target = Target{Client: Vulkan, Semantics: 100}
	for name, want := range map[string][2]bool{
		"GL_ES": {true, false}, "VULKAN": {false, true}, "GL_SPIRV": {false, false}, "GL_VERTEX_SHADER": {false, true},
		"GL_OES_standard_derivatives": {true, false}, "GL_EXT_ray_query": {false, true}, "GL_EXT_none": {false, false},
	} {
		_, inES := es.Macro(name)
		if _, inDesktop := desktop.Macro(name); [2]bool{inES, inDesktop} != want {
			t.Errorf("%s is defined in ESSL: %t, and in GLSL: %t; want %v", name, inES, inDesktop, want)
		}
	}
}

func TestLimits(t *testing.T) {
	limit, found := LookupLimit("MaxDrawBuffers")
	changed := DefaultLimits()
	changed[limit] = 4
	if defaults := (*Limits)(nil); !found || defaults.Get(MaxDrawBuffers) != 32 || changed.Get(MaxDrawBuffers) != 4 {
		t.Errorf("MaxDrawBuffers is %d by default and %d once changed", defaults.Get(limit), changed.Get(limit))
	}
}
