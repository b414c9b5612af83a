package entry

// The mistakes in an entry point that DXC refuses, although a valid module could be made of them.

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/hlsl/types"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// semanticKey is what no two inputs or outputs of a function may share.
type semanticKey struct {
	spelling string
	storage  ir.Storage
	stream   ir.Optional
	flags    ir.Flags // those that make another signature
}

// refuseMistakes checks a varying that has just got its variable.
func (w *Wrapper) refuseMistakes(v *varying, d *types.Declaration, p port) {
	low, t := w.Low, v.typ
	if p.semantic != nil && d.Attributes.Find("vk::builtin") == nil {
		w.refuseRepeat(semanticKey{v.spelling(d), p.storage, p.stream, p.flags & (ir.Patch | ir.PerPrimitive)}, d.Span)
	}
	switch interpolated := p.interpolation & syntax.Interpolation &^ syntax.NoInterpolation; {
	case v.variable.IsBuiltIn(spv.BuiltInPosition) && p.storage == ir.Output &&
		(t.Kind != types.KindVector || !t.IR.Equal(ir.Vector(ir.Float, 4))):
		low.Errorf(d.Span, diag.BadEntryPoint, "SV_Position is a vector of four 32-bit floats, not %s", t)
	case (v.variable.IsBuiltIn(spv.BuiltInClipDistance) || v.variable.IsBuiltIn(spv.BuiltInCullDistance)) &&
		!t.Innermost().Scalar.IsFloat():
		low.Errorf(d.Span, diag.BadEntryPoint, "a clip or cull distance is made of floats, not %s", t)
	case v.variable.IsBuiltIn(spv.BuiltInFullyCoveredEXT) && !t.IR.Equal(ir.Uint.Type()):
		low.Errorf(d.Span, diag.BadEntryPoint, "SV_InnerCoverage is a uint, not %s", t)
	case interpolated != 0 && low.Dialect.Stage == feature.Fragment && p.storage == ir.Input &&
		!t.Innermost().Scalar.IsFloat() && !v.variable.BuiltIn.IsSet():
		low.Errorf(d.Span, diag.BadQualifier, "%s cannot be interpolated, so it cannot be '%s'", t, interpolated)
	}
}

func (w *Wrapper) refuseRepeat(key semanticKey, span source.Span) {
	if earlier, repeated := w.semantics[key]; repeated {
		w.Low.Errorf(span, diag.Redefinition, "the semantic %s is used twice", key.spelling).Notef(earlier, "it is here too")
	} else if w.semantics == nil {
		w.semantics = map[semanticKey]source.Span{key: span}
	} else {
		w.semantics[key] = span
	}
}

// refuseSharedLocations reports the inputs that ask for one location. The linker sees only those that are read.
func (w *Wrapper) refuseSharedLocations() {
	if !w.Low.Host.AsDXC {
		return
	}
	inputs := slices.DeleteFunc(slices.Clone(w.Low.Unit.Globals), func(v *ir.Variable) bool {
		return v.Storage != ir.Input || !v.Location.IsSet() || v.Semantic() == "" || v.Component.IsSet() || v.Has(ir.ArrayedIO)
	})
	sorting.Stable(inputs, func(a, b *ir.Variable) int { return a.Location.Value() - b.Location.Value() })
	for i := 1; i < len(inputs); i++ {
		v, before := inputs[i], inputs[i-1]
		if v.Location.Value() < before.Location.Value()+w.Low.Layouts.Locations(before.Type, false) {
			w.Low.Errorf(v.Span, diag.Overlap, "location %d is taken by '%s'", v.Location.Value(), before.Name)
		}
	}
}

// refuseMeshMistakes checks the parameters that make up the mesh of a mesh shader.
func (w *Wrapper) refuseMeshMistakes() {
	if w.Low.Dialect.Stage != feature.Mesh || w.Failed {
		return
	}
	var roles syntax.Modifiers
	var primitives int
	for i := range w.entry.Params {
		p := &w.entry.Params[i]
		role := p.Modifiers & syntax.MeshRole
		roles |= role
		switch {
		case role == syntax.Payload && p.Modifiers.Has(syntax.Out):
			w.Low.Refusef(p.Span, diag.BadQualifier, "the payload of a mesh shader must be an 'in' parameter")
		case role == 0, role == syntax.Payload:
		case p.Modifiers.Has(syntax.In):
			w.Low.Refusef(p.Span, diag.BadQualifier, "the %s of a mesh shader must be an 'out' parameter", role)
		case role == syntax.Vertices:
		case primitives != 0 && primitives != p.Type.Length().N:
			w.Low.Refusef(p.Span, diag.BadArrayLength, "the indices and the primitives must have the same length")
		default:
			primitives = p.Type.Length().N
		}
	}
	// One that has none of them puts out nothing, which is a way to run it for its effects.
	if missing := (syntax.Vertices | syntax.Indices) &^ roles; missing != 0 && roles&^syntax.Payload != 0 {
		w.Low.Refusef(w.Span, diag.BadEntryPoint, "a mesh shader with outputs needs an 'out %s' parameter", missing)
	}
}
