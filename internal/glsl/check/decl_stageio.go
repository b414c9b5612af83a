package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/source"
)

// Sets of the component types that the rules for inputs and outputs single out.
const (
	anyBool    ir.Contents = 1 << ir.Bool
	anyDouble  ir.Contents = 1 << ir.Double
	any64Bit               = anyDouble | 1<<ir.Int64 | 1<<ir.Uint64
	anyInteger ir.Contents = 1<<(ir.Uint64+1) - 1<<ir.Int8
	// The floating-point formats that have no arithmetic, and those among them that cannot be addressed.
	anyStorageFloat ir.Contents = 1<<ir.ScalarCount - 1<<ir.BFloat16
	anySubByte      ir.Contents = 1<<ir.FloatE3M2 | 1<<ir.FloatE2M3 | 1<<ir.FloatE2M1
)

func (c *checker) isVertexInput(storage ir.Storage) bool {
	return storage == ir.Input && c.dialect.Stage == feature.Vertex
}

func (c *checker) isFragmentOutput(storage ir.Storage) bool {
	return storage == ir.Output && c.dialect.Stage == feature.Fragment
}

// describeIO names the inputs or outputs of this stage, as in "a vertex shader input".
func (c *checker) describeIO(storage ir.Storage) string {
	return "a " + c.dialect.Stage.String() + " shader " + storage.String() + "put"
}

// checkStageFlags checks the interpolation and auxiliary qualifiers of an input or output (GLSL 4.3.4 and 4.3.6).
func (c *checker) checkStageFlags(q *qualifiers) {
	if misplaced := stageFlags &^ c.allowedStageFlags(q.storage); q.Has(misplaced) {
		c.forbid(q, misplaced, c.describeIO(q.storage))
	}
	if q.Has(ir.Patch) {
		c.forbid(q, ir.Interpolation, "a 'patch' variable")
	}
}

func (c *checker) allowedStageFlags(storage ir.Storage) (flags ir.Flags) {
	if !c.isVertexInput(storage) && !c.isFragmentOutput(storage) {
		flags = ir.Interpolation | ir.Centroid | ir.Sample
	}
	if c.canBeInvariant(storage) {
		flags |= ir.Invariant
	}
	switch stage, input := c.dialect.Stage, storage == ir.Input; {
	case stage == feature.TessControl && !input, stage == feature.TessEvaluation && input:
		flags |= ir.Patch
	case stage == feature.Fragment && input:
		flags |= ir.PerVertex | ir.PerPrimitive | ir.PerView
	case stage == feature.Mesh && !input:
		flags |= ir.PerPrimitive | ir.PerView
	case meshStages.has(stage):
		flags |= ir.PerTask
	}
	return flags
}

// canBeInvariant reports whether a variable can be invariant. Inputs could, as long as they had to match outputs.
func (c *checker) canBeInvariant(storage ir.Storage) bool {
	d := c.dialect
	matchesOutputs := d.ES() && d.Version < 300 || !d.ES() && d.Version < 420
	return storage == ir.Output || storage == ir.Input && matchesOutputs && d.Stage != feature.Vertex
}

// checkStageVariable checks an input or output of the user's, which may be a block.
func (c *checker) checkStageVariable(q *qualifiers, v *ir.Variable) {
	if !c.markArrayed(v) {
		return
	}
	t := layout.InterfaceType(v.Type, &v.Qualifiers)
	if v.Type.IsBlock() {
		c.locateBlock(q, v, t)
	} else {
		if !c.checkStageType(v.Span, q, t) || !c.checkStageNesting(v.Span, q.storage, t) {
			return
		}
		if c.lacksFlat(q, t) {
			c.errorf(v.Span, diag.BadQualifier, mustBeFlat, c.describeIO(q.storage), t)
		}
		v.Type = c.sizeViews(v.Span, &v.Qualifiers, v.Type, v.Has(ir.ArrayedIO))
		c.checkLocation(q, v, t)
	}
	if v.Storage == ir.Output {
		c.applyOutputLayout(q, v)
	}
}

// checkStageType reports whether an input or output, or a member of such a block, can have type t.
func (c *checker) checkStageType(span source.Span, q *qualifiers, t ir.Type) bool {
	if what := c.forbiddenContents(q.storage, t, span); what != "" {
		c.errorf(span, diag.BadDeclaration, "%s cannot be or contain %s", c.describeIO(q.storage), what)
		return false
	}
	switch {
	case !c.isVertexInput(q.storage):
		return !t.Contains(ir.HasStruct) || c.require(span, feature.StructVaryings)
	case t.IsArray() && !c.require(span, feature.VertexInputArrays):
		return false
	}
	return !t.Contains(anyDouble) || c.require(span, feature.VertexInputDoubles)
}

// forbiddenContents names what t has that an input or output must not, or returns "".
func (c *checker) forbiddenContents(storage ir.Storage, t ir.Type, span source.Span) string {
	switch fragmentOutput := c.isFragmentOutput(storage); {
	case t.Contains(anyBool) && !c.isTaskMemory(storage):
		return "a bool"
	case t.Contains(anyStorageFloat):
		return "bfloat16_t or a smaller floating-point format"
	case t.Contains(ir.HasPointer):
		return "a buffer reference"
	case t.Contains(anyInteger) && !c.allows(span, feature.StageInOut):
		return "an integer in this version"
	case t.Contains(ir.HasStruct) && (fragmentOutput || c.isVertexInput(storage)):
		return "a structure"
	case fragmentOutput && t.Contains(ir.HasMatrix):
		return "a matrix"
	case fragmentOutput && t.Contains(any64Bit):
		return "a 64-bit type"
	}
	return ""
}

// isTaskMemory reports whether inputs or outputs are the memory that GL_NV_mesh_shader passes from task to mesh.
func (c *checker) isTaskMemory(storage ir.Storage) bool {
	return c.dialect.Stage == feature.Task || c.dialect.Stage == feature.Mesh && storage == ir.Input
}

const mustBeFlat = "%s of type %s must be 'flat'"

// lacksFlat reports whether an input or output would be interpolated, though its type cannot be.
func (c *checker) lacksFlat(q *qualifiers, t ir.Type) bool {
	if !t.Contains(anyInteger|anyDouble) || q.Has(ir.Flat|ir.ExplicitInterpolation|ir.PerVertex) {
		return false
	}
	d := c.dialect
	if q.storage == ir.Input {
		return d.Stage == feature.Fragment
	}
	// Versions without geometry shaders put the rule on the other side as well.
	return d.Stage == feature.Vertex && d.ES() && d.Version == 300
}

// checkStageNesting applies ESSL's limits on how arrays and structures nest in an input or output.
func (c *checker) checkStageNesting(span source.Span, storage ir.Storage, t ir.Type) bool {
	if c.dialect.ES() && t.Depth() > 1 {
		c.errorf(span, diag.BadDeclaration, "in ESSL, %s cannot have an array or structure inside another, as %s has",
			c.describeIO(storage), t)
		return false
	}
	return true
}

// checkLocation checks the location, component and index of an input or output that is not a block.
func (c *checker) checkLocation(q *qualifiers, v *ir.Variable, t ir.Type) {
	gate := feature.VaryingLocations
	if c.isVertexInput(v.Storage) || c.isFragmentOutput(v.Storage) {
		gate = feature.AttributeLocations
	}
	switch {
	case v.Location.IsSet():
		if c.requireLayoutFeature(q, builtin.LayoutLocation, gate) && c.checkComponent(q, t) {
			c.checkDrawBuffers(q, v)
		}
	case v.Component.IsSet():
		c.missingLayout(q, v, builtin.LayoutLocation, ", since it has a component")
	case v.Index.IsSet():
		c.missingLayout(q, v, builtin.LayoutLocation, ", since it has an index")
	default:
		c.requireLocation(q, v)
	}
}

func (c *checker) requireLocation(q *qualifiers, v *ir.Variable) {
	if c.generatesSPIRV() && !c.options.AutoLocations && !v.Has(ir.PerTask) && !v.BuiltIn.IsSet() {
		c.missingLayout(q, v, builtin.LayoutLocation, " in SPIR-V; --auto-map-locations would supply it")
	}
}

// checkComponent reports whether t fits in its location from the component in q on, if there is one (GLSL 4.4.1).
func (c *checker) checkComponent(q *qualifiers, t ir.Type) bool {
	arg := q.layout(builtin.LayoutComponent)
	switch t = t.Innermost(); {
	case arg == nil || !t.IsValid():
		return true
	case !t.IsScalar() && !t.IsVector():
		c.errorf(arg.span, diag.BadLayout, "'component' can only be used on a scalar or vector, not on %s", t)
	case arg.value+layout.Components(t) > 4:
		c.errorf(arg.span, diag.BadLayout, "%s does not fit in a location from component %d on", t, arg.value)
	case t.Scalar.Bits() == 64 && arg.value%2 != 0:
		c.errorf(arg.span, diag.BadLayout, "%s must start at component 0 or 2", t)
	default:
		return true
	}
	return false
}

// checkDrawBuffers checks that a fragment output with a location stays within the attachments that there can be.
func (c *checker) checkDrawBuffers(q *qualifiers, v *ir.Variable) {
	if !c.isFragmentOutput(v.Storage) {
		return
	}
	limit := c.limit(feature.MaxDrawBuffers)
	switch index := q.layout(builtin.LayoutIndex); {
	case index != nil && index.value > 1:
		c.errorf(index.span, diag.BadLayout, "the index of a fragment output must be 0 or 1")
	case c.dialect.ES() && v.Location.Value()+c.layouts.Locations(v.Type, false) > limit:
		c.errorf(v.Span, diag.BadLayout, "'%s' needs a location beyond gl_MaxDrawBuffers, which is %d", v.Name, limit)
	}
}

// locateBlock checks the locations of an input or output block, whose type without any arrayed dimension is t.
// If some members have a location, it gives one to them all.
func (c *checker) locateBlock(q *qualifiers, v *ir.Variable, t ir.Type) {
	members := t.Innermost().Struct().Members
	located := slices.IndexFunc(members, func(m ir.Member) bool { return m.Location.IsSet() })
	unlocated := slices.IndexFunc(members, func(m ir.Member) bool { return !m.Location.IsSet() })
	c.requireLayoutFeature(q, builtin.LayoutLocation, feature.BlockLocations)
	switch {
	case located < 0:
		if !v.Location.IsSet() && !members[0].BuiltIn.IsSet() {
			c.requireLocation(q, v)
		}
	case t.IsArray():
		c.errorf(members[located].Span, diag.BadLayout, "a member of an array of blocks cannot have a location")
	case unlocated >= 0 && !v.Location.IsSet():
		c.errorf(members[unlocated].Span, diag.MissingLayout,
			"'%s' needs a location, since another member has one and the block has none", members[unlocated].Name)
	default:
		next := v.Location.Value()
		for i := range members {
			m := &members[i]
			m.Location = ir.Some(m.Location.Or(next))
			next = m.Location.Value() + c.layouts.Locations(layout.InterfaceType(m.Type, &m.Qualifiers), false)
		}
		v.Location = ir.Optional{}
	}
}
