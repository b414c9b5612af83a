package dxc

// The effects of the flags that take more than a line.

import (
	"strconv"
	"strings"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/internal/cli/args"
)

func (c *Command) setProfile() {
	const latestModel = 10
	profile := c.Text()
	kind, model, _ := strings.Cut(profile, "_")
	major, minorText, _ := strings.Cut(model, "_")
	minor, err := strconv.ParseUint(minorText, 10, 8)
	c.stage, c.Options.HLSL.Library, c.hasProfile = stageOf(kind), kind == "lib", true
	switch {
	case c.stage == 0 && kind != "lib" || err != nil || minor > latestModel || major != "6" && (major != "4" && major != "5" || minor > 1):
		c.Failf("%q is not a profile, such as vs_6_0, ps_6_6 or cs_6_8", profile)
	case major == "6": // DXC compiles the earlier ones as 6.0
		c.dxc.ShaderModel = int(minor)
	}
}

// stageOf returns the stage of the profiles that start with kind, or zero.
func stageOf(kind string) glaze.Stage {
	switch kind {
	case "vs":
		return glaze.Vertex
	case "hs":
		return glaze.TessControl
	case "ds":
		return glaze.TessEvaluation
	case "gs":
		return glaze.Geometry
	case "ps":
		return glaze.Fragment
	case "cs":
		return glaze.Compute
	case "as":
		return glaze.Task
	case "ms":
		return glaze.Mesh
	}
	return 0
}

func (c *Command) setTargetEnv() {
	type target = glaze.Target
	c.dxc.Universal = c.Peek() == "universal1.5"
	c.Options.Target = args.Choose(c.Reader,
		"vulkan1.0 vulkan1.1 vulkan1.1spirv1.4 vulkan1.2 vulkan1.3 vulkan1.4 universal1.5",
		target{}, target{Environment: glaze.Vulkan11}, target{Environment: glaze.Vulkan11, SPIRV: glaze.SPIRV14},
		target{Environment: glaze.Vulkan12}, target{Environment: glaze.Vulkan13}, target{Environment: glaze.Vulkan14},
		target{Environment: glaze.Vulkan12})
}

func (c *Command) define() {
	name, value, hasValue := strings.Cut(c.Text(), "=")
	if !hasValue {
		value = "1"
	}
	c.Options.Macros = append(c.Options.Macros, glaze.Macro{Name: name, Value: value})
}

// addDebug raises the level of debug information, since each -fspv-debug adds to the others.
func (c *Command) addDebug() {
	c.Options.SPIRV.Debug = max(c.Options.SPIRV.Debug, args.Choose(c.Reader,
		"tool file source line rich vulkan rich-with-source vulkan-with-source",
		glaze.DebugNames, glaze.DebugLines, glaze.DebugLines, glaze.DebugLines,
		glaze.DebugFull, glaze.DebugFull, glaze.DebugFullWithSource, glaze.DebugFullWithSource))
}

func (c *Command) setPacking(packing glaze.HLSLPacking) {
	if earlier := c.Options.HLSL.Packing; earlier != glaze.DefaultPacking && earlier != packing {
		c.Failf("cannot be used with another layout")
	}
	c.Options.HLSL.Packing = packing
}

func (c *Command) addShift(class byte) {
	shift := glaze.RegisterShift{Class: class, Base: c.Number(), Space: glaze.AllSpaces}
	if space := c.Text(); space != "all" {
		shift.Space = c.ToNumber(space, 10)
	}
	c.dxc.Shifts = append(c.dxc.Shifts, shift)
}

func (c *Command) addRegister() {
	name := strings.ToLower(c.Text())
	if strings.IndexAny(name, "bstu") != 0 {
		c.Failf("%q is not a register, such as b0, s1, t2 or u3", name)
		return
	}
	c.dxc.Registers = append(c.dxc.Registers,
		glaze.RegisterBinding{Class: name[0], Number: c.ToNumber(name[1:], 10), Space: c.Number(), To: *c.binding()})
}

// binding takes a binding and then a set.
func (c *Command) binding() *glaze.Binding {
	return &glaze.Binding{Binding: c.Number(), Set: c.Number()}
}

// switchWarning takes one of our codes, or one of DXC's groups. Those are in lower case, and most have no warning here,
// so that there is nothing to turn off.
func (c *Command) switchWarning() {
	name, off := strings.CutPrefix(c.Peek(), "no-")
	if name != strings.ToLower(name) || name == glaze.LintWarnings {
		c.AddWarningSwitch(&c.Options)
		return
	}
	c.Text()
	codes := codesOfGroup(name)
	switch {
	case name == "error" && off:
		if c.Options.Warnings == glaze.WarningsAsErrors {
			c.Options.Warnings = glaze.ReportWarnings
		}
	case strings.HasPrefix(name, "error="):
		c.Failf("single warnings cannot be made errors, or kept from being so; use -WX and -Wno-NAME")
	case codes == "" && !off:
		c.Failf("glaze has no warnings of the group %q", name)
	}
	for code := range strings.FieldsSeq(codes) {
		c.Options.WarningSwitches = append(c.Options.WarningSwitches, glaze.WarningSwitch{Name: code, Off: off})
	}
}

// codesOfGroup returns the warnings that are in one of DXC's groups.
func codesOfGroup(name string) string {
	switch name {
	case "all", "extra":
		return glaze.LintWarnings
	case "everything":
		return glaze.AllWarnings
	case "conversion":
		return "Truncation OutOfRange"
	case "literal-conversion", "constant-conversion", "literal-range":
		return "OutOfRange"
	case "vk-ignored-features", "effects-syntax", "unknown-pragmas", "ignored-pragmas":
		return "Ignored"
	case "ignored-attributes", "unknown-attributes", "misplaced-attributes":
		return "BadAttribute"
	case "macro-redefined":
		return "BadMacro"
	case "for-redefinition":
		return "Redefinition"
	case "return-type":
		return "MissingReturn BadFunction"
	case "uninitialized":
		return "UnwrittenRead"
	case "parameter-usage":
		return "UnwrittenOutput"
	case "unused-value":
		return "NoEffect"
	case "empty-body":
		return "EmptyBody"
	case "division-by-zero":
		return "DivisionByZero"
	}
	return ""
}

func nothingToDo(*Command) {}

func unsupported(c *Command) { c.Failf("is not supported") }
