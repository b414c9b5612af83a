package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/spv"
)

func (w *wrapper) tessellationModes(list attributes) {
	w.chooseMode(list.find("domain"), []modeName{
		{"tri", spv.ExecutionModeTriangles}, {"quad", spv.ExecutionModeQuads}, {"isoline", spv.ExecutionModeIsolines},
	})
	w.chooseMode(list.find("partitioning"), []modeName{
		{"integer", spv.ExecutionModeSpacingEqual}, {"fractional_even", spv.ExecutionModeSpacingFractionalEven},
		{"fractional_odd", spv.ExecutionModeSpacingFractionalOdd},
	})
	w.chooseMode(list.find("outputtopology"), []modeName{
		{"point", spv.ExecutionModePointMode}, {"line", noMode},
		{"triangle_cw", spv.ExecutionModeVertexOrderCw}, {"triangle_ccw", spv.ExecutionModeVertexOrderCcw},
	})
	if w.c.dialect.Stage != feature.TessControl {
		return
	}
	if a := w.required("outputcontrolpoints"); a != nil {
		w.controlPoints = min(max(w.c.attributeNumber(a, 0).Value(), 1), layout.MaxCount)
		w.mode(spv.ExecutionModeOutputVertices, w.controlPoints)
	}
}

// declarePatch declares the control points that a stage reads. Both functions of a hull shader read the same ones.
func (w *wrapper) declarePatch(p *parameter, input port) *varying {
	if !(builtin.Hull | builtin.Domain | builtin.Geometry).Has(w.c.dialect.Stage) {
		input.vertices = 0
	}
	for i := range w.entry.params {
		if other := &w.entry.params[i]; other.typ == p.typ && w.varyings[other.variable] != nil {
			return w.varyings[other.variable]
		}
	}
	return w.declare(&p.declaration, p.typ.object.elem, input)
}

// declarePatchFunction declares the inputs and outputs of a hull shader's patch constant function, if it has one.
func (w *wrapper) declarePatchFunction() stageCall {
	a := w.entry.result.attributes.find("patchconstantfunc")
	if a == nil || w.c.dialect.Stage != feature.TessControl {
		return stageCall{}
	}
	name, ok := w.c.attributeString(a, 0)
	for _, f := range slices.Backward(w.c.functionsNamed(name)) {
		if f.defined() {
			return w.declareCall(f, port{storage: ir.Output, name: "@patchConstantOutput", flags: ir.Patch})
		}
	}
	if ok {
		w.failf(a.span, diag.Undeclared, "the patch constant function '%s' is not defined", name)
	}
	return stageCall{}
}

// callPatchFunction has the first invocation call the patch constant function, once all have written their points.
func (w *wrapper) callPatchFunction(call stageCall, points *varying) {
	for i := range call.params {
		b := &call.params[i]
		if !b.typ.isObject(builtin.OutputPatch) {
			continue
		}
		if points == nil || b.typ.object.elem != points.typ || b.typ.object.count > w.controlPoints {
			w.failf(b.span, diag.BadEntryPoint,
				"%s does not match the %d results of '%s'", b.typ, w.controlPoints, w.name)
		}
		b.in, b.vertices = points, b.typ.object.count
	}
	w.do(spv.OpControlBarrier, w.scope(spv.ScopeWorkgroup), w.scope(spv.ScopeInvocation), w.uint(0))
	first := w.c.newLowering(w.span, w.name, nil)
	w.call(&first, call)
	invocation := w.c.builtinValue(w.span, spv.BuiltInInvocationId).expr
	w.lets.Do(w.when(w.compare(ir.OpEqual, invocation, 0), first.done().expr))
}
