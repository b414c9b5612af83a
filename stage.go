package glaze

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/glaze/glaze/internal/feature"
)

// Stage is a stage of a pipeline. The zero Stage is no stage in particular.
type Stage uint8

// The stages. Those that rasterise are in the order in which data flows through them.
const (
	Vertex Stage = iota + 1
	TessControl
	TessEvaluation
	Geometry
	Task
	Mesh
	Fragment
	Compute
	RayGeneration
	Intersection
	AnyHit
	ClosestHit
	Miss
	Callable
)

var stageSuffixes = [...]string{
	Vertex: "vert", TessControl: "tesc", TessEvaluation: "tese", Geometry: "geom", Task: "task", Mesh: "mesh",
	Fragment: "frag", Compute: "comp", RayGeneration: "rgen", Intersection: "rint", AnyHit: "rahit",
	ClosestHit: "rchit", Miss: "rmiss", Callable: "rcall",
}

// String returns the name of the stage as the specifications give it, such as "tessellation control".
func (s Stage) String() string {
	if !s.valid() {
		return "Stage(" + strconv.Itoa(int(s)) + ")"
	}
	return s.internal().String()
}

// Suffix returns the file suffix of the stage without its dot, such as "tesc".
func (s Stage) Suffix() string {
	if !s.valid() {
		return ""
	}
	return stageSuffixes[s]
}

// StageForSuffix returns the stage whose [Stage.Suffix] is suffix, or zero if there is none.
func StageForSuffix(suffix string) Stage {
	return Stage(max(0, slices.Index(stageSuffixes[:], suffix)))
}

func (s Stage) valid() bool             { return s >= Vertex && s <= Callable }
func (s Stage) internal() feature.Stage { return feature.Stage(s - Vertex) }
func publicStage(s feature.Stage) Stage { return Stage(s) + Vertex }

// Language is a shading language. The zero Language is no language in particular.
type Language uint8

// The languages.
const (
	GLSL Language = iota + 1 // desktop GLSL and ESSL, told apart by #version
	HLSL
)

// Source is the text of a shader or of a file that it includes.
type Source struct {
	// Name appears in diagnostics and debug information, and is what relative includes start from.
	Name string
	Text string

	// Stage is the stage of the shader. If it is zero, Name must end as "sky.frag" or "sky.frag.hlsl" do.
	Stage Stage

	// Language is the language of the shader. If it is zero, it is HLSL when Name ends in ".hlsl", and else GLSL.
	Language Language
}

// Classify returns s with a zero Stage or Language replaced by what its Name says.
// Stage stays zero if Name does not tell.
func (s Source) Classify() Source {
	name, isHLSL := strings.CutSuffix(strings.ToLower(filepath.Base(s.Name)), ".hlsl")
	if s.Language == 0 {
		s.Language = GLSL
		if isHLSL {
			s.Language = HLSL
		}
	}
	if s.Stage == 0 {
		s.Stage = StageForSuffix(strings.TrimPrefix(filepath.Ext(strings.TrimSuffix(name, ".glsl")), "."))
	}
	return s
}
