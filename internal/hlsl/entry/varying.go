package entry

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/hlsl/types"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/slab"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// A "varying" is an input or output as the source declares it. A struct is taken apart into a tree of them, down which
// a "port" carries what each member inherits: direction, interpolation, semantic and location. Each leaf gets a
// built-in variable or a location. Locations that the source does not give are handed out once all the given ones are
// known.

// port is the way into or out of a stage, with what a varying inherits from the parameter or struct that holds it.
type port struct {
	storage  ir.Storage
	name     string
	vertices int // the length of the variable, if it has an element for each vertex or primitive
	flags    ir.Flags
	stream   ir.Optional

	interpolation syntax.Modifiers
	semantic      *semantic             // of the next varying that has none
	written       string                // the semantic that that counts on from, as it is in the source
	location      *int                  // of the next varying, if an attribute has said
	declared      map[semantic]*varying // if it is not nil, the variables exist already
}

// varying is an input or output of the stage, as the source declares it. A struct has no variable of its own.
type varying struct {
	typ          *types.Type
	parts        []*varying // the members of a struct, or the elements of an array of structs
	variable     *ir.Variable
	semantic     semantic
	unread       bool     // an input that the entry function does not use
	saysFlat     bool     // DXC makes it Flat even if it has a value for each vertex, where that means nothing
	invertsW     bool     // it is the position of a pixel, whose w is not to be 1/w
	origin       *ir.Expr // if it is not nil, what is subtracted from the input
	isMeshOutput bool     // the whole of an array of vertices, primitives or indices
	first        int      // the element of the variable at which a clip or cull distance starts
	gap          int      // the elements before first that no distance has
}

// semantic is a name in upper case and the number that followed it.
type semantic struct {
	name  string
	index int
}

const renderTarget, digits = "SV_TARGET", "0123456789"

func parseSemantic(text string) semantic {
	name := strings.TrimRight(text, digits)
	index, _ := strconv.ParseInt(cmp.Or(text[len(name):], "0"), 10, 24) // one too large is the largest
	return semantic{strings.ToUpper(name), int(index)}
}

// Memory is what a wrapper allocates from. Nothing in the unit refers to it.
type Memory struct {
	varyings  slab.Of[varying]
	parts     slab.Of[*varying]
	semantics slab.Of[semantic]
	numbers   slab.Of[int]
	ranges    slab.Of[[2]int]
}

// Reset makes the memory ready for another wrapper.
func (m *Memory) Reset() {
	m.varyings.Reset()
	m.parts.Reset()
	m.semantics.Reset()
	m.numbers.Reset()
	m.ranges.Reset()
}

// locations hands out the locations of the inputs or of the outputs.
type locations struct {
	floor   int      // the end of the render targets so far
	taken   [][2]int // the ranges that were asked for
	waiting []unlocated
}

// unlocated is a variable that needs n locations, from floor on.
type unlocated struct {
	variable *ir.Variable
	n, floor int
}

// assignLocations numbers the inputs and outputs. A hull and a domain shader declare theirs in different orders, so
// DXC sorts those by semantic.
func (w *Wrapper) assignLocations() {
	host, stage := &w.Low.Host, w.Low.Dialect.Stage
	w.refuseSharedLocations()
	w.inputs.assign(host.LocationsBySemantic || host.AsDXC && stage == feature.TessEvaluation)
	w.outputs.assign(host.LocationsBySemantic || host.AsDXC && stage == feature.TessControl)
}

// assign gives locations to the variables that wait for them: by semantic, or else in order of declaration but with
// those of the whole patch last. It counts from 0, and skips only what would overlap.
func (l *locations) assign(bySemantic bool) {
	sorting.Stable(l.taken, func(a, b [2]int) int { return a[0] - b[0] })
	sorting.Stable(l.waiting, func(a, b unlocated) int {
		if bySemantic {
			return strings.Compare(a.variable.Semantic(), b.variable.Semantic())
		}
		return cmp.Compare(a.variable.Flags&ir.Patch, b.variable.Flags&ir.Patch)
	})
	next := 0
	for _, u := range l.waiting {
		for next = max(next, u.floor); len(l.taken) > 0 && l.taken[0][0] < next+u.n; l.taken = l.taken[1:] {
			next = max(next, l.taken[0][1])
		}
		if u.variable.Semantic() != "" {
			u.variable.Flags |= ir.LocatedInOrder
		}
		u.variable.Location, next = ir.Some(next), min(next+u.n, layout.MaxCount)
	}
}

// maxVaryings bounds the inputs and outputs of a stage, each member of a struct counting as one, and the
// components of each.
const maxVaryings = 1 << 14

// declare declares the variables for a value of type t, which is that of d or of an element of it.
func (w *Wrapper) declare(d *types.Declaration, t *types.Type, p port) *varying {
	p = w.inherit(d, p)
	v := w.memory.varyings.New()
	v.typ = t
	w.declared++
	switch inner := t.Innermost(); {
	case w.declared > maxVaryings || t.Leaves > maxVaryings:
		w.Failf(d.Span, diag.LimitExceeded,
			"the inputs and outputs of the entry point have more than %d parts", maxVaryings)
	case !inner.IsValid():
		w.Failed = true
	case t.IR.Contains(ir.HasUnsizedArray | ir.HasSpecializedLength):
		w.Failf(d.Span, diag.BadEntryPoint, "an input or output of a stage needs a constant length")
	case inner.Kind == types.KindStruct:
		w.declareParts(v, d, p)
	case inner.Scalar == types.NoScalar && !inner.IR.IsSized():
		w.Failf(d.Span, diag.BadEntryPoint, "an input or output of a stage cannot have the type %s", t)
	default:
		w.declareLeaf(v, d, p)
	}
	return v
}

func (w *Wrapper) inherit(d *types.Declaration, p port) port {
	if d.Bindings.Semantic.IsValid() {
		// A semantic of a whole struct overrides those of its members: in glslang, only if all are render targets.
		own := parseSemantic(d.Bindings.Semantic.Text)
		if p.semantic == nil || !w.Low.Host.AsDXC && (p.semantic.name != renderTarget || own.name != renderTarget) {
			p.semantic, p.written = w.memory.semantics.Put(own), d.Bindings.Semantic.Text
		}
	}
	if a := cmp.Or(d.Attributes.Find("vk::location"), d.Attributes.Find("layout::location")); a != nil {
		p.location = w.memory.numbers.Put(w.Low.AttributeNumber(a, 0).Value())
	}
	if d.Modifiers.Has(syntax.Interpolation) {
		p.interpolation = d.Modifiers
	}
	if d.Modifiers.Has(syntax.Precise) && p.storage == ir.Output {
		p.flags |= ir.Precise
	}
	return p
}

func (w *Wrapper) declareParts(v *varying, d *types.Declaration, p port) {
	name := p.name
	for suffix, part := range types.PartDeclarations(d, v.typ) {
		p.name = name + suffix
		v.parts = w.memory.parts.Append(v.parts, w.declare(part, part.Type, p))
		if w.Failed {
			break
		}
	}
}

func (w *Wrapper) declareLeaf(v *varying, d *types.Declaration, p port) {
	if p.semantic != nil {
		v.semantic = *p.semantic
		p.semantic.index += w.Low.Layouts.Locations(v.typ.IR, true)
	}
	if builtIn, ok := w.builtInFor(v.semantic, d, p); ok {
		w.declareBuiltIn(v, d, builtIn, p)
		v.origin = w.originOf(d.Span, builtIn)
	} else if p.declared != nil {
		w.shareInput(v, d, p.declared[v.semantic])
		return
	} else {
		w.declareLocated(v, d, p)
	}
	if p.semantic != nil && v.variable.Semantic() == "" {
		w.IR.EditExtra(&v.variable.Qualifiers).Semantic = v.spelling(d)
		if w.Low.Host.AsDXC {
			v.label(p)
		}
	}
	if w.Low.Host.AsDXC {
		w.refuseMistakes(v, d, p)
	}
	w.Low.Decorate(&v.variable.Qualifiers, d.Attributes)
}

// spelling returns the semantic of a varying in upper case. It has an index unless d leaves that out.
func (v *varying) spelling(d *types.Declaration) string {
	if v.semantic.index == 0 && strings.EqualFold(d.Bindings.Semantic.Text, v.semantic.name) {
		return v.semantic.name
	}
	return v.semantic.name + strconv.Itoa(v.semantic.index)
}

// label names the variable of a varying after its semantic, as DXC does. Hosts find their vertex attributes by that.
func (v *varying) label(p port) {
	labels := &ir.Labels{UserSemantic: p.written}
	if parseSemantic(p.written).index != v.semantic.index {
		labels.UserSemantic = strings.TrimRight(p.written, digits) + strconv.Itoa(v.semantic.index)
	}
	if !v.variable.BuiltIn.IsSet() {
		labels.Name = "out.var." + labels.UserSemantic
		if p.storage == ir.Input {
			labels.Name = "in.var." + labels.UserSemantic
		}
	}
	v.variable.EditExtra().Labels = labels
}

// originOf returns the value that a built-in input counts from, or nil if that is 0.
func (w *Wrapper) originOf(span source.Span, b spv.BuiltIn) *ir.Expr {
	switch {
	case b == spv.BuiltInVertexIndex && w.Low.Host.RelativeVertexID:
		return w.BuiltIn(span, spv.BuiltInBaseVertex).Expr
	case b == spv.BuiltInInstanceIndex && w.Low.Host.RelativeInstanceID:
		return w.BuiltIn(span, spv.BuiltInBaseInstance).Expr
	}
	return nil
}

// newVarying returns a variable that holds a t, or one for each vertex.
func (w *Wrapper) newVarying(span source.Span, t ir.Type, p port) *ir.Variable {
	if p.vertices > 0 {
		t, p.flags = ir.Array(t, ir.FixedLength(p.vertices)), p.flags|ir.ArrayedIO
	}
	v := w.Low.NewGlobal(span, p.name, t, p.storage)
	v.Flags, v.Stream = p.flags, p.stream
	v.Use.Written = p.storage == ir.Output
	return v
}

// declareLocated declares a varying of the user's, which has a location.
func (w *Wrapper) declareLocated(v *varying, d *types.Declaration, p port) {
	low, stage, t := w.Low, w.Low.Dialect.Stage, v.typ.IR
	if inner := t.Innermost(); inner.Scalar() == ir.Bool {
		t = t.WithInnermost(inner.WithScalar(ir.Uint))
	}
	if p.vertices == 0 && (builtin.InGroups.Has(stage) || stage == feature.Geometry && p.storage == ir.Input) {
		w.unconnected = append(w.unconnected, v)
		p.storage = ir.Private
	}
	if p.storage == ir.Input && stage != feature.Vertex || p.storage == ir.Output && stage != feature.Fragment {
		p.flags |= interpolationFlags(p.interpolation)
	}
	if p.storage == ir.Input && stage == feature.Fragment && holdsInlineIntegers(t) {
		p.flags = p.flags&^ir.Interpolation | ir.Flat
	}
	v.variable = w.newVarying(d.Span, t, p)
	v.variable.Precision = v.typ.Innermost().Scalar.Precision()
	if p.storage == ir.Private {
		v.variable.Init = low.IR.Zero(d.Span, v.variable.Type)
		return
	}
	v.saysFlat = low.Host.AsDXC && (d.Modifiers.Has(syntax.NoInterpolation) || !t.Innermost().Scalar().IsFloat())
	w.locate(v, p, low.Layouts.Locations(t, false))
	if a := d.Attributes.Find("vk::index"); a != nil {
		v.variable.Index = low.AttributeNumber(a, 0)
		switch {
		case low.Dialect.Stage != feature.Fragment || p.storage != ir.Output:
			low.Errorf(a.Span, diag.BadAttribute, "only an output of a pixel shader has an index for dual-source blending")
		case v.variable.Index.Value() > 1 || low.Host.AsDXC && v.variable.Location != ir.Some(0):
			low.Errorf(a.Span, diag.BadAttribute, "dual-source blending takes location 0, and index 0 or 1")
		}
	}
	if a := d.Attributes.Find("layout::component"); a != nil {
		v.variable.Component = low.AttributeNumber(a, 0)
	}
}

// holdsInlineIntegers reports whether t is made by inline SPIR-V of numbers that cannot be interpolated.
func holdsInlineIntegers(t ir.Type) bool {
	t = t.Innermost()
	if !t.IsSized() {
		return false
	}
	return t.Open().Op == spv.OpTypeInt || slices.ContainsFunc(t.Open().Operands, func(part *ir.Expr) bool {
		return part.Op == ir.OpType && (part.Type.Innermost().Scalar().IsInteger() || holdsInlineIntegers(part.Type))
	})
}

// locate gives a varying the n locations that it asks for, or has it wait for some.
func (w *Wrapper) locate(v *varying, p port, n int) {
	var first int
	l := w.locationsOf(p.storage)
	isTarget := v.semantic.name == renderTarget || v.semantic.name == "COLOR" && w.options.DX9Compatible
	switch {
	case p.location != nil:
		first = *p.location
		*p.location += n
	case isTarget && p.storage == ir.Output && w.Low.Dialect.Stage == feature.Fragment:
		first = v.semantic.index
		l.floor = max(l.floor, first+n)
	default:
		l.waiting = append(l.waiting, unlocated{v.variable, n, l.floor})
		return
	}
	v.variable.Location, l.taken = ir.Some(first), w.memory.ranges.Append(l.taken, [2]int{first, first + n})
}

func interpolationFlags(modifiers syntax.Modifiers) (flags ir.Flags) {
	switch {
	case modifiers.Has(syntax.NoInterpolation):
		return ir.Flat
	case modifiers.Has(syntax.Sample):
		flags = ir.Sample
	case modifiers.Has(syntax.Centroid):
		flags = ir.Centroid
	}
	if modifiers.Has(syntax.NoPerspective) {
		flags |= ir.NoPerspective
	}
	return flags
}

// reportUnconnected reports the inputs and outputs that no other stage can see. That is an error if a value is lost.
func (w *Wrapper) reportUnconnected() {
	for _, v := range w.unconnected {
		severity := diag.Error
		if v.unread && !w.Low.Host.AsDXC {
			severity = diag.Warning
		}
		w.Low.Report(severity, v.variable.Span, diag.BadEntryPoint,
			"nothing connects '%s' to the %s stage: it needs a system-value semantic",
			strings.TrimPrefix(v.variable.Name, "@"), builtin.StageName(w.Low.Dialect.Stage))
	}
}

// reserveInlineLocations keeps free the locations of the inputs and outputs that inline SPIR-V has declared.
func (w *Wrapper) reserveInlineLocations() {
	for _, v := range w.Low.Unit.Globals {
		if l := w.locationsOf(v.Storage); l != nil && v.Location.IsSet() {
			first := v.Location.Value()
			l.taken = w.memory.ranges.Append(l.taken, [2]int{first, first + w.Low.Layouts.Locations(v.Type, false)})
		}
	}
}

// locationsOf returns those of the inputs or of the outputs, and nil for any other storage.
func (w *Wrapper) locationsOf(storage ir.Storage) *locations {
	switch storage {
	case ir.Input:
		return &w.inputs
	case ir.Output:
		return &w.outputs
	}
	return nil
}
