package dxc

import (
	"cmp"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/internal/cli/args"
	"github.com/glaze/glaze/internal/cli/glslang"
)

type flag = args.Flag[*Command]

// Flags is the command line.
var Flags = args.Table[*Command]{Usage: usage, Groups: []args.Group[*Command]{
	{"Output", outputFlags},
	{"Input", inputFlags},
	{"Code generation", codeFlags},
	{"Buffers", bufferFlags},
	{"Bindings", bindingFlags},
	{"Inputs and outputs of a stage", stageFlags},
	{"Messages", messageFlags},
	{"Without effect", idleFlags},
}}

const usage = `Usage: glaze dxc -spirv -T PROFILE [FLAG]... FILE

Compiles HLSL for Vulkan, as DXC does. A flag may start with / in place of -, and @FILE stands for the words in FILE.
`

var outputFlags = []flag{
	{"-spirv", "", "Make SPIR-V. It is required, since glaze makes no DXIL.", func(c *Command) { c.spirv = true }},
	{"-Fo -Fo*", "FILE", "Write the module to `FILE`. Without this, `-Fh` or `-Fc`, its assembly is printed.",
		func(c *Command) { c.object = c.FileName() }},
	{"-Fh -Fh*", "FILE", "Write it as an array of bytes in C.", func(c *Command) { c.header = c.FileName() }},
	{"-Vn -Vn*", "NAME", "The name of that array. The default is `g_` and the entry function.", func(c *Command) {
		c.VariableName = c.Text()
	}},
	{"-Fc -Fc*", "FILE", "Write it as assembly.", func(c *Command) { c.listing = c.FileName() }},
	{"-P", "", "Only preprocess, to the input's name with the suffix `.i`. The older `-P OUTPUT` works too.",
		func(c *Command) { c.PreprocessOnly, c.afterP = true, c.Peek() }},
	{"-Fi -Fi*", "FILE", "With `-P`, write to `FILE`.", func(c *Command) { c.preprocessed = c.FileName() }},
	{"-M", "", "Print the dependencies, and compile nothing.", func(c *Command) { c.DependOnly = true }},
	{"-MD", "", "Write the dependencies as well, to the input's name with the suffix `.d`.", func(c *Command) {
		c.dependAlso = true
	}},
	{"-MF -MF*", "FILE", "Write the dependencies to `FILE`.", func(c *Command) { c.Depfile = c.FileName() }},
}

var inputFlags = []flag{
	{"-T -T*", "PROFILE", "The stage and shader model, such as `ps_6_0`.", (*Command).setProfile},
	{"-E -E*", "NAME", "The entry function. The default is `main`.", func(c *Command) {
		c.Options.SourceEntryPoint = c.Text()
	}},
	{"-D -D*", "NAME[=TEXT]", "Define a macro, by default as 1.", (*Command).define},
	{"-I -I*", "DIR", "Search `DIR` for included files.", func(c *Command) {
		c.IncludeDirs = append(c.IncludeDirs, c.Text())
	}},
	{"-HV -HV*", "YEAR", "The version of HLSL: `2016`, `2017`, `2018` or the default, `2021`.", func(c *Command) {
		c.Options.HLSL.Version = args.Choose(c.Reader, "2016 2017 2018 2021", 2016, 2017, 2018, 2021)
	}},
	{"-enable-16bit-types", "", "Give `half` and the `min16` types 16 bits.", func(c *Command) {
		c.Options.HLSL.Enable16BitTypes = true
	}},
}

var codeFlags = []flag{
	{"-fspv-target-env", "=ENV",
		"`vulkan1.0` to `vulkan1.4`, `vulkan1.1spirv1.4` or `universal1.5`. The last makes warnings of Vulkan's rules, but not of SPIR-V's.",
		(*Command).setTargetEnv},
	{"-fspv-extension", "=NAME",
		"Allow only the SPIR-V extensions that are named in this way. `KHR` stands for all of Khronos's. " +
			"Naming NVIDIA's for ray tracing or meshes selects it.", func(c *Command) {
			c.Options.SPIRV.Extensions = append(c.Options.SPIRV.Extensions, c.Text())
		}},
	{"-fspv-entrypoint-name", "=NAME", "The name of the entry point in the module.", func(c *Command) {
		c.Options.EntryPoint = c.Text()
	}},
	{"-O3 -O2 -O1", "", "Optimise, which is the default.", func(c *Command) {
		c.Options.SPIRV.Optimization = glaze.OptimizeSpeed
	}},
	{"-Od -O0", "", "Do only what makes the module valid.", func(c *Command) {
		c.Options.SPIRV.Optimization = glaze.NoOptimization
	}},
	{"-Gis", "", "Make all arithmetic `precise`, and keep signed zeros, infinities and NaNs.", func(c *Command) {
		c.dxc.StrictFloats = true
	}},
	{"-denorm", "MODE", "Treat 32-bit denormals as the device likes (`any`), `preserve` them, or flush them (`ftz`).",
		func(c *Command) {
			c.dxc.Denormals = args.Choose(c.Reader, "any preserve ftz",
				glaze.AnyDenormals, glaze.PreserveDenormals, glaze.FlushDenormals)
		}},
	{"-fspv-enable-maximal-reconvergence", "", "Declare the mode `MaximallyReconvergesKHR`.", func(c *Command) {
		c.dxc.MaximalReconvergence = true
	}},
	{"-fspv-use-vulkan-memory-model", "", "Use Vulkan's memory model, and not GLSL's.", func(c *Command) {
		c.dxc.VulkanMemoryModel = true
	}},
	{"-Zi", "", "Keep the source and line numbers.", func(c *Command) {
		c.Options.SPIRV.Debug = max(c.Options.SPIRV.Debug, glaze.DebugLines)
	}},
	{"-fspv-debug", "=KIND", "Add debug information. `file`, `source` and `line` are as `-Zi`; `vulkan` and `rich` give " +
		"`NonSemantic.Shader.DebugInfo.100`, and may end in `-with-source`; `tool` adds nothing to the module's header.",
		(*Command).addDebug},
	{"-fspv-reflect", "", "Record semantics and counter buffers.", func(c *Command) {
		c.Options.SPIRV.HLSLFunctionality = true
	}},
	{"-fspv-use-unknown-image-format", "", "Give no format to a storage image that names none.", func(c *Command) {
		c.Options.HLSL.NoStorageFormat = true
	}},
	{"-fspv-max-id", "N", "Fail if the module's ids would go past `N`.", func(c *Command) {
		c.MaxIDBound = c.ToNumber(c.Text(), 0)
	}},
}

var bufferFlags = []flag{
	{"-fvk-use-dx-layout", "", "Pack buffers as Direct3D does.", func(c *Command) { c.setPacking(glaze.Direct3DPacking) }},
	{"-fvk-use-gl-layout", "", "Pack them by strict std140 and std430.", func(c *Command) {
		c.setPacking(glaze.OpenGLPacking)
	}},
	{"-fvk-use-scalar-layout", "", "Pack them as C does.", func(c *Command) {
		c.setPacking(glaze.ScalarPacking)
	}},
	{"-fspv-use-legacy-buffer-matrix-order", "", "Take the matrices in byte-address buffers by rows.", func(c *Command) {
		c.dxc.RawRowMajor = true
	}},
	{"-Zpr", "", "Store matrices by rows, unless they say otherwise.", func(c *Command) { c.Options.HLSL.RowMajor = true }},
	{"-Zpc", "", "Store them by columns, which is the default.", func(c *Command) { c.Options.HLSL.RowMajor = false }},
}

var bindingFlags = []flag{
	{"-fvk-b-shift", "N SPACE", "Add `N` to the `b` registers of a space, or of `all`.", func(c *Command) { c.addShift('b') }},
	{"-fvk-s-shift", "N SPACE", "The same for `s` registers.", func(c *Command) { c.addShift('s') }},
	{"-fvk-t-shift", "N SPACE", "The same for `t` registers.", func(c *Command) { c.addShift('t') }},
	{"-fvk-u-shift", "N SPACE", "The same for `u` registers.", func(c *Command) { c.addShift('u') }},
	{"-fvk-auto-shift-bindings", "", "Shift the resources that have no register too.", func(c *Command) {
		c.dxc.ShiftUnbound = true
	}},
	{"-auto-binding-space", "N", "The space of the resources that name none.", func(c *Command) {
		c.dxc.DefaultSpace = c.Number()
	}},
	{"-fvk-bind-register -vkbr", "REGISTER SPACE BINDING SET",
		"Place a register. Every resource must then be placed in this way.", (*Command).addRegister},
	{"-fvk-bind-globals", "BINDING SET", "Place `$Globals`.", func(c *Command) { c.dxc.Globals = c.binding() }},
	{"-fvk-bind-resource-heap", "BINDING SET", "Place `ResourceDescriptorHeap`.", func(c *Command) {
		c.dxc.ResourceHeap = c.binding()
	}},
	{"-fvk-bind-sampler-heap", "BINDING SET", "Place `SamplerDescriptorHeap`.", func(c *Command) {
		c.dxc.SamplerHeap = c.binding()
	}},
	{"-fvk-bind-counter-heap", "BINDING SET", "Place the counters of the buffers in a heap.", func(c *Command) {
		c.dxc.CounterHeap = c.binding()
	}},
	{"-fspv-flatten-resource-arrays", "", "Give each element of an array of resources a binding.", func(c *Command) {
		c.Options.HLSL.FlattenUniformArrays = true
	}},
	{"-fspv-preserve-bindings", "", "Keep the resources that are not used.", func(c *Command) {
		c.Options.SPIRV.KeepBindings = true
	}},
}

var stageFlags = []flag{
	{"-fvk-stage-io-order", "=ORDER", "Give locations in order of declaration (`decl`) or of semantic (`alpha`).",
		func(c *Command) { c.dxc.LocationsBySemantic = c.OneOf("decl alpha") == "alpha" }},
	{"-fspv-preserve-interface", "", "Keep the inputs and outputs that are not used.", func(c *Command) {
		c.dxc.KeepInterface = true
	}},
	{"-fvk-invert-y", "", "Negate the y of the output position.", func(c *Command) { c.Options.SPIRV.InvertY = true }},
	{"-fvk-use-dx-position-w", "", "Give a pixel shader w in `SV_Position.w`, and not 1/w.", func(c *Command) {
		c.Options.HLSL.DXPositionW = true
	}},
	{"-fvk-support-nonzero-base-vertex", "", "Count `SV_VertexID` from the draw's first vertex.", func(c *Command) {
		c.dxc.RelativeVertexID = true
	}},
	{"-fvk-support-nonzero-base-instance", "", "Count `SV_InstanceID` from its first instance.", func(c *Command) {
		c.dxc.RelativeInstanceID = true
	}},
}

var messageFlags = []flag{
	{"-no-warnings -w", "", "Print no warnings.", func(c *Command) { c.Options.Warnings = glaze.SuppressWarnings }},
	{"-WX -Werror", "", "Treat warnings as errors.", func(c *Command) {
		c.Options.Warnings = cmp.Or(c.Options.Warnings, glaze.WarningsAsErrors)
	}},
	{"-W*", "[no-]NAME", "Turn warnings on or off, by their code or by DXC's name for their group.", (*Command).switchWarning},
	{"--version", "", "Print the version.", func(c *Command) { c.Answer = glslang.VersionText() }},
	{"-help --help -h -?", "", "Print a summary of the flags.", func(c *Command) { c.WantsHelp = true }},
}

var idleFlags = []flag{
	{"-nologo -Qunused-arguments", "", "Nothing to do: neither a banner nor such a warning is printed.", nothingToDo},
	{"-Vd", "", "Nothing to do: no validator is run, and glaze's own checks always are.", nothingToDo},
	{"-Qembed_debug -Qstrip_reflect -Qstrip_priv -Qstrip_rootsignature -Zss -Zsb", "",
		"Nothing to do: they are about the parts of a DXIL container.", nothingToDo},
	{"-all-resources-bound -all_resources_bound -ffinite-math-only -Gfa -Gfp", "",
		"Nothing to do: they let an optimiser assume or prefer something, and the module is right without that.", nothingToDo},
	{"-fspv-reduce-load-size -fspv-fix-func-call-arguments -fvk-allow-rwstructuredbuffer-arrays -Ges -fno-finite-math-only " +
		"-pack-prefix-stable", "",
		"Nothing to do: they ask for what glaze does anyway.", nothingToDo},
	{"-Fd -Fe -Fre -Frs -Fsh -Gec -Oconfig -Zs -exports -fcgl -flegacy-macro-expansion -fspv-print-all " +
		"-fspv-use-descriptor-heap -pack-optimized -res-may-alias", "",
		"Not supported, and an error says so.", unsupported},
}

// spellings has the flags of glslang's command line that have another name here.
var spellings = [...][2]string{
	{"--hlsl-enable-16bit-types", "-enable-16bit-types"}, {"--hlsl-version", "-HV"}, {"--target-env", "-fspv-target-env"},
	{"--iy", "-fvk-invert-y"}, {"--preserve-bindings", "-fspv-preserve-bindings"}, {"-e", "-E"}, {"-S", "-T"},
	{"--fua", "-fspv-flatten-resource-arrays"}, {"--nsf", "-fspv-use-unknown-image-format"},
}
