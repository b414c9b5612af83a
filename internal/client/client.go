// Package client checks a finished module against what its client demands: the rules of the Vulkan specification's
// "Standalone SPIR-V Validation" and "Built-In Variables", and those of SPIR-V on what each stage may do.
//
// It holds the rules that a valid shader can break, once for both languages. Those that code generation keeps by
// construction are not repeated here. Each rule names its VUID; one that has none is SPIR-V's own, and so holds for
// OpenGL too. The module has at most one entry point, and its operands may have been spelt out by the shader, so
// nothing is assumed of them that the verifier does not check.
package client

import (
	"fmt"
	"slices"

	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvmod"
)

type inst = spvmod.Inst

// Options describes the client.
type Options struct {
	Vulkan bool
	// Universal says that the module need not suit Vulkan, so that breaking one of its rules is only [Doubtful].
	Universal bool
	// ScalarLayout says that the shader asks for scalar layout, so that its host knows to enable that feature.
	ScalarLayout bool
	// ForLinker says that the module is meant for a linker, and so may lack an entry point.
	ForLinker bool
}

// Finding is a rule that a module breaks.
type Finding struct {
	Span    source.Span
	Message string
	Gravity Gravity
}

// Gravity says how bad a finding is.
type Gravity uint8

// The gravities.
const (
	Invalid      Gravity = iota // the client refuses the module
	Doubtful                    // it accepts the module, but the specification does not say what running it does
	NeedsFeature                // it accepts the module if the optional feature that the message names is enabled
)

// maxFindings bounds the time that is spent on finding places.
const maxFindings = 50

type checker struct {
	spvmod.Finished
	Options
	entry    *spvmod.EntryPoint // nil in a library
	stage    stages             // every stage, in a library
	findings []Finding

	firstOutput    *inst // the first store to an output
	setsMeshCounts bool

	contents map[*inst]contents // of struct types
	extents  map[*inst]extent   // likewise
}

// Check returns the rules that m breaks.
func Check(m spvmod.Finished, o Options) []Finding {
	c := checker{Finished: m, Options: o, stage: everyStage}
	if entries := m.Module().EntryPoints; len(entries) > 0 {
		c.entry, c.stage = entries[0], stageOf(entries[0].Model)
		c.checkEntryPoint()
	} else if o.Vulkan && !o.ForLinker {
		c.findings = append(c.findings, Finding{Message: "Vulkan takes no module without an entry point; mark one with " +
			"[shader], or make a module for a linker, with DXC's target universal1.5 or with --no-link"})
	}
	c.checkVersion()
	for _, in := range m.Globals() {
		c.checkGlobal(in)
	}
	for _, in := range m.Code() {
		c.checkInstruction(in)
	}
	if c.stage == meshEXT && c.firstOutput != nil && !c.setsMeshCounts {
		c.add(Doubtful, c.firstOutput, standalone+"MeshEXT-07106", "a mesh shader must set its output counts before it "+
			"writes an output, and this one never does")
	}
	return c.findings
}

// A vuid names a rule of Vulkan, without the "VUID-" that they all start with.
type vuid string

const (
	ofSPIRV    vuid = "" // a rule of SPIR-V itself
	standalone vuid = "StandaloneSpirv-"
	runTime    vuid = "RuntimeSpirv-"

	meshOutputRead = standalone + "MeshEXT-07107" // which validators enforce for every client
)

// report notes that an instruction makes the module invalid.
func (c *checker) report(about *inst, rule vuid, format string, args ...any) {
	c.add(Invalid, about, rule, fmt.Sprintf(format, args...))
}

func (c *checker) add(gravity Gravity, about *inst, rule vuid, message string) {
	if rule != ofSPIRV && !c.Vulkan || len(c.findings) >= maxFindings {
		return
	}
	finding := Finding{c.SpanOf(about), message, gravity}
	if rule != ofSPIRV {
		finding.Message += " (VUID-" + string(rule) + ")"
	}
	if c.Universal && gravity == Invalid && rule != ofSPIRV && rule != meshOutputRead {
		finding.Gravity = Doubtful
	}
	if !slices.Contains(c.findings, finding) {
		c.findings = append(c.findings, finding)
	}
}

// mode returns an execution mode of the entry point, or nil.
func (c *checker) mode(kind spv.ExecutionMode) *spvmod.Mode {
	for i := 0; c.entry != nil && i < len(c.entry.Modes); i++ {
		if mode := &c.entry.Modes[i]; mode.Kind == kind {
			return mode
		}
	}
	return nil
}

// modeValue returns the literal operand of an execution mode, and whether there is one.
func (c *checker) modeValue(kind spv.ExecutionMode) (uint32, bool) {
	if mode := c.mode(kind); mode != nil && len(mode.Args) > 0 && mode.Args[0].ID == nil {
		return mode.Args[0].Word, true
	}
	return 0, false
}

func (c *checker) checkEntryPoint() {
	def := c.entry.Function.Def
	for _, count := range meshCounts {
		if n, ok := c.modeValue(count.mode); ok && n == 0 && c.stage == meshEXT {
			c.report(def, count.positive, "a mesh shader must be able to put out at least one %s", count.noun)
		}
	}
	if c.mode(spv.ExecutionModeOriginLowerLeft) != nil {
		c.report(def, standalone+"OriginLowerLeft-04653", "Vulkan has no lower-left origin")
	}
	if c.mode(spv.ExecutionModePixelCenterInteger) != nil {
		c.report(def, standalone+"PixelCenterInteger-04654", "Vulkan has no integer pixel centres")
	}
	for _, modes := range &exclusiveModes {
		given := slices.DeleteFunc(modes[:], func(mode spv.ExecutionMode) bool { return c.mode(mode) == nil })
		if len(given) > 1 {
			c.report(def, ofSPIRV, "the execution modes %s and %s exclude each other", given[0], given[1])
		}
	}
	c.checkInterface(c.Interface(c.entry))
}

var exclusiveModes = [...][3]spv.ExecutionMode{
	{spv.ExecutionModeDepthGreater, spv.ExecutionModeDepthLess, spv.ExecutionModeDepthUnchanged},
	{spv.ExecutionModeStencilRefGreaterFrontAMD, spv.ExecutionModeStencilRefLessFrontAMD, spv.ExecutionModeStencilRefUnchangedFrontAMD},
	{spv.ExecutionModeStencilRefGreaterBackAMD, spv.ExecutionModeStencilRefLessBackAMD, spv.ExecutionModeStencilRefUnchangedBackAMD},
}

// meshCounts is in the order of the operands of OpSetMeshOutputsEXT.
var meshCounts = [...]struct {
	mode             spv.ExecutionMode
	noun             string
	positive, within vuid
}{
	{spv.ExecutionModeOutputVertices, "vertex", standalone + "MeshEXT-07330", runTime + "MeshEXT-07332"},
	{spv.ExecutionModeOutputPrimitivesEXT, "primitive", standalone + "MeshEXT-07331", runTime + "MeshEXT-07333"},
}

// nameOf returns what a message calls a variable or a struct, or the variable that a pointer points into.
func nameOf(in *inst) string {
	for in.IsAccessChain() || in.Op == spv.OpImageTexelPointer {
		in = in.Arg(0)
	}
	if in.Name() == "" && in.Type.Pointee() != nil {
		in = in.Type.Pointee().Innermost()
	}
	if in.Name() == "" {
		return "this"
	}
	return "'" + in.Name() + "'"
}
