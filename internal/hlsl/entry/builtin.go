package entry

import (
	"cmp"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/hlsl/types"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// builtInFor returns the built-in variable that a varying stands for, if any.
func (w *Wrapper) builtInFor(s semantic, d *types.Declaration, p port) (spv.BuiltIn, bool) {
	low := w.Low
	if a := d.Attributes.Find("vk::builtin"); a != nil && len(a.Args) == 1 && a.Args[0].Type.IsNumeric() && low.Unit.HasInlineSPIRV {
		return spv.BuiltIn(low.AttributeNumber(a, 0).Value()), true
	} else if a != nil {
		name, ok := low.AttributeString(a, 0)
		if entry := spv.KindBuiltIn.Find(name); entry != nil {
			b := spv.BuiltIn(entry.Value())
			return b, w.hasBuiltIn(a.Span, b, p)
		} else if ok {
			low.Errorf(a.Span, diag.BadAttribute, "SPIR-V has no built-in variable '%s'", name)
		}
	}
	rows, known := builtin.Semantics(), s.name == renderTarget
	if !strings.HasPrefix(s.name, "SV_") {
		rows, known = builtin.LegacySemantics(w.options.DX9Compatible && s.index == 0), true
	}
	for _, row := range rows {
		known = known || row.Name == s.name
		if row.Name == s.name && row.In(p.storage).Has(low.Dialect.Stage) {
			return w.variant(row.BuiltIn, p), true
		}
	}
	if !known {
		low.Errorf(d.Span, diag.BadEntryPoint, "there is no system value %s", s.name).
			Suggest(s.name, builtin.SemanticNames())
	}
	return 0, false
}

// hasBuiltIn reports whether the stage has a built-in variable that an attribute names.
func (w *Wrapper) hasBuiltIn(span source.Span, b spv.BuiltIn, p port) bool {
	switch stage := w.Low.Dialect.Stage; {
	case builtin.AttributeStages(b, p.storage).Has(stage):
		return true
	case b != spv.BuiltInPointSize || p.storage == ir.Output:
		w.Low.Errorf(span, diag.BadAttribute, "the %s stage has no built-in '%s' variable %s", stage, p.storage, b)
	case stage != feature.Fragment: // whose input is often the struct that the vertex shader returns
		w.Low.Warnf(span, diag.Ignored, "the %s stage is given no point size, so this input takes a location", stage)
	}
	return false
}

// variant returns the form of a built-in variable that suits the client and the interpolation.
func (w *Wrapper) variant(b spv.BuiltIn, p port) spv.BuiltIn {
	switch openGL := w.Low.Dialect.Target.Client == feature.OpenGL; {
	case b == spv.BuiltInVertexIndex && openGL:
		return spv.BuiltInVertexId
	case b == spv.BuiltInInstanceIndex && openGL:
		return spv.BuiltInInstanceId
	case b == spv.BuiltInBaryCoordKHR && p.interpolation.Has(syntax.NoPerspective):
		return spv.BuiltInBaryCoordNoPerspKHR
	}
	return b
}

func (w *Wrapper) findBuiltIn(b spv.BuiltIn, storage ir.Storage) *ir.Variable {
	for _, v := range w.builtIns {
		if v.IsBuiltIn(b) && v.Storage == storage {
			return v
		}
	}
	return nil
}

func (w *Wrapper) addBuiltIn(v *ir.Variable, b spv.BuiltIn) *ir.Variable {
	v.BuiltIn = ir.Some(b)
	v.Flags |= ir.Predeclared
	w.builtIns = append(w.builtIns, v)
	return v
}

// AdoptBuiltIn lets semantics and intrinsics share a built-in input that the unit declares by inline SPIR-V.
func (w *Wrapper) AdoptBuiltIn(v *ir.Variable) { w.builtIns = append(w.builtIns, v) }

// BuiltIn returns the value of a built-in input that is the same for all vertices.
func (w *Wrapper) BuiltIn(span source.Span, b spv.BuiltIn) operand {
	w.Low.Unit.Affect()
	t := builtin.TypeOf(b)
	v := w.findBuiltIn(b, ir.Input)
	if v == nil {
		v = w.addBuiltIn(w.Low.NewGlobal(span, "@"+b.String(), t, ir.Input), b)
	}
	v.Use.Read = true
	return types.Value(w.Types.Of(t), w.IR.Convert(w.IR.Var(span, v), t.Scalar()))
}

func isDistance(b spv.BuiltIn) bool {
	return b == spv.BuiltInClipDistance || b == spv.BuiltInCullDistance
}

// declareBuiltIn gives a varying a built-in variable, which it shares with any other that has the same meaning.
func (w *Wrapper) declareBuiltIn(v *varying, d *types.Declaration, b spv.BuiltIn, p port) {
	t, declared := builtin.TypeOf(b), v.typ.IR
	switch {
	case declared.Contains(ir.HasOpaque) && t.IsValid():
		w.Failf(d.Span, diag.BadEntryPoint, "the system value %s cannot be of type %s", b, v.typ)
	case isDistance(b):
		t, w.distances = ir.Float.Type(), append(w.distances, v)
	case !t.IsValid(), t.Scalar() == ir.Uint && declared.Equal(t.WithScalar(ir.Int)):
		t = declared
	case declared.Components() > max(t.Components(), 4):
		w.Failf(d.Span, diag.BadEntryPoint, "%s is too large for %s", v.typ, cmp.Or(v.semantic.name, b.String()))
	}
	if w.Low.Dialect.Stage == feature.Mesh && p.storage == ir.Output && p.vertices == 0 {
		w.Failf(d.Span, diag.BadEntryPoint, "an output of a mesh shader must be among its 'vertices' or 'primitives'")
	}
	perVertex := b == spv.BuiltInPosition || b == spv.BuiltInPointSize || isDistance(b)
	if !perVertex && (w.Low.Dialect.Stage != feature.Mesh || p.storage == ir.Input) {
		p.vertices = 0
	}
	p.flags &^= ir.Patch
	switch b {
	case spv.BuiltInTessLevelOuter, spv.BuiltInTessLevelInner:
		p.flags |= ir.Patch
	case spv.BuiltInBaryCoordKHR, spv.BuiltInBaryCoordNoPerspKHR:
		w.checkBarycentrics(v, d, b, p)
		fallthrough
	case spv.BuiltInFragCoord:
		v.invertsW = w.options.DXPositionW && b == spv.BuiltInFragCoord
		p.flags |= interpolationFlags(p.interpolation) & (ir.Sample | ir.Centroid)
	case spv.BuiltInPosition:
		if p.flags&ir.Precise != 0 {
			p.flags |= ir.Invariant
		}
	case spv.BuiltInCullPrimitiveEXT:
		if w.usesMeshNV() {
			w.Failf(d.Span, diag.Unavailable, "SV_CullPrimitive needs SPIR-V 1.4: choose a later target environment")
		}
	case spv.BuiltInFragStencilRefEXT:
		w.mode(spv.ExecutionModeStencilRefReplacingEXT)
	case spv.BuiltInFragDepth:
		w.depthModes(v.semantic.name)
	}
	if v.variable = w.findBuiltIn(b, p.storage); v.variable == nil {
		v.variable = w.addBuiltIn(w.newVarying(d.Span, t, p), b)
	} else if p.storage == ir.Output && !isDistance(b) && w.Low.Dialect.Stage != feature.Geometry {
		w.Low.Errorf(d.Span, diag.Redefinition, "an earlier output is %s too", b).Notef(v.variable.Span, "it is here")
	}
	if w.Low.Dialect.Stage == feature.Fragment && p.storage == ir.Input && t.Scalar().IsFloat() {
		// Whichever of the varyings that share the variable asks for it, the shader runs for each sample.
		v.variable.Flags |= interpolationFlags(p.interpolation) & ir.Sample
	}
}

func (w *Wrapper) depthModes(semantic string) {
	w.mode(spv.ExecutionModeDepthReplacing)
	switch semantic {
	case "SV_DEPTHGREATEREQUAL":
		w.mode(spv.ExecutionModeDepthGreater)
	case "SV_DEPTHLESSEQUAL":
		w.mode(spv.ExecutionModeDepthLess)
	}
}

// packDistances lays the clip distances, and the cull distances, end to end in the order of their semantics' indexes.
func (w *Wrapper) packDistances() {
	sorting.Stable(w.distances, func(a, b *varying) int { return a.semantic.index - b.semantic.index })
	previous := make(map[*ir.Variable]*varying)
	for _, v := range w.distances {
		variable := v.variable
		if earlier := previous[variable]; earlier != nil {
			v.follow(earlier, w.Low.Host.AsDXC)
		}
		previous[variable] = v
		t := ir.Array(ir.Float.Type(), ir.FixedLength(v.first+v.typ.Leaves))
		if variable.Has(ir.ArrayedIO) {
			t = ir.Array(t, variable.Type.Length())
		}
		variable.Type = t
	}
}

// follow places a distance after another. Unless it is to be tight, as in DXC, a vector does not straddle a multiple
// of four, as in Direct3D's registers.
func (v *varying) follow(earlier *varying, tight bool) {
	const register = 4
	v.first, v.gap = earlier.first, earlier.gap
	if v.semantic == earlier.semantic {
		return
	}
	v.first, v.gap = earlier.first+earlier.typ.Leaves, 0
	if used := v.first % register; !tight && v.typ.Kind == types.KindVector && used+v.typ.Leaves > register {
		v.gap = register - used
		v.first += v.gap
	}
}

// checkBarycentrics applies the rules of shader model 6.1 to an input of barycentric weights.
func (w *Wrapper) checkBarycentrics(v *varying, d *types.Declaration, b spv.BuiltIn, p port) {
	switch {
	case p.interpolation.Has(syntax.NoInterpolation):
		w.Failf(d.Span, diag.BadQualifier, "barycentric weights cannot be 'nointerpolation'")
	case !v.typ.Scalar.IsFloat() || v.typ.Leaves != triangleVertices:
		w.Failf(d.Span, diag.BadEntryPoint, "barycentric weights are a float3, not %s", v.typ)
	case v.semantic.index > 1:
		w.Failf(d.Span, diag.BadEntryPoint, "the index of SV_Barycentrics is 0 or 1, not %d", v.semantic.index)
	case w.findBuiltIn(b, ir.Input) != nil:
		w.Failf(d.Span, diag.BadEntryPoint, "of two inputs of barycentric weights, exactly one must be 'noperspective'")
	}
}
