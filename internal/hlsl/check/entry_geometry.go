package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// stream is an output of a geometry shader.
type stream struct {
	typ      *Type
	vertices *varying
}

// emission is a call of a stream's method, which may be in a function that comes before the entry point.
type emission struct {
	stream operand
	vertex *ir.Expr // nil for RestartStrip
	node   *ir.Expr // to be replaced once the outputs are known
}

const maxStreams = 4

func (w *wrapper) geometryModes(list attributes) {
	invocations := 1
	if a := list.find("instance"); a != nil {
		invocations = max(w.c.attributeNumber(a, 0).Value(), 1)
	}
	w.mode(spv.ExecutionModeInvocations, invocations)
	if a := w.required("maxvertexcount"); a != nil {
		w.mode(spv.ExecutionModeOutputVertices, w.c.attributeNumber(a, 0).Value())
	}
}

// inputPrimitive is a kind of primitive that a geometry shader reads.
type inputPrimitive struct {
	word     syntax.Modifiers
	mode     spv.ExecutionMode
	vertices int
}

var inputPrimitives = [...]inputPrimitive{
	{syntax.Point, spv.ExecutionModeInputPoints, 1},
	{syntax.Line, spv.ExecutionModeInputLines, 2},
	{syntax.Triangle, spv.ExecutionModeTriangles, 3},
	{syntax.LineAdj, spv.ExecutionModeInputLinesAdjacency, 4},
	{syntax.TriangleAdj, spv.ExecutionModeInputTrianglesAdjacency, 6},
}

// inputPrimitive declares the primitive that a parameter names, and returns the length of the parameter.
func (w *wrapper) inputPrimitive(p *parameter) int {
	primitive := inputPrimitives[slices.IndexFunc(inputPrimitives[:], func(k inputPrimitive) bool {
		return p.modifiers.Has(k.word)
	})]
	w.mode(primitive.mode)
	if p.typ.kind != kindArray || p.typ.length().Kind != ir.Fixed || p.typ.length().N > maxPatchSize {
		w.failf(p.span, diag.BadEntryPoint, "'%s' must be an array with an element for each vertex", p.name.Text)
		return 0
	}
	if n := p.typ.length().N; n != primitive.vertices {
		w.c.warnf(p.span, diag.BadEntryPoint,
			"'%s' has %d elements, but a %s has %d vertices", p.name.Text, n, primitive.word, primitive.vertices)
	}
	return p.typ.length().N
}

// checkGeometry reports what the parameters of a geometry shader have left unsaid.
func (w *wrapper) checkGeometry() {
	declared := func(k inputPrimitive) bool { return w.c.unit.Mode(k.mode) != nil }
	switch {
	case !slices.ContainsFunc(inputPrimitives[:], declared):
		w.failf(w.span, diag.BadEntryPoint, "a geometry shader needs a parameter such as 'triangle Vertex corners[3]'")
	case w.streams == nil:
		w.mode(spv.ExecutionModeOutputPoints) // of which it emits none
	}
}

// declareStream declares the outputs of a stream, and returns its value.
func (w *wrapper) declareStream(p *parameter, output port) *ir.Expr {
	number := len(w.streams)
	if w.c.dialect.Stage != feature.Geometry {
		return w.uint(number)
	}
	if number == maxStreams {
		return w.failf(p.span, diag.BadEntryPoint, "a geometry shader has at most %d streams", maxStreams).expr
	}
	switch p.typ.object.Name {
	case "PointStream":
		w.mode(spv.ExecutionModeOutputPoints)
	case "LineStream":
		w.mode(spv.ExecutionModeOutputLineStrip)
	default:
		w.mode(spv.ExecutionModeOutputTriangleStrip)
	}
	if number > 0 {
		output.stream = ir.Some(number)
	}
	w.streams = append(w.streams, stream{p.typ, w.declare(&p.declaration, p.typ.object.elem, output)})
	return w.uint(number)
}

func (l *lowering) streamMethod(x operand) (operand, bool) {
	e := emission{stream: value(x.typ, l.hold(x.expr)), node: l.c.nothing(l.span)}
	switch l.name {
	case "Append":
		if l.takes(1, 1) {
			e.vertex = l.arg(0, x.typ.object.elem)
		}
	case "RestartStrip":
		l.takes(0, 0)
	default:
		return operand{}, false
	}
	e.node.Marks |= ir.MarkEffects
	l.lets.Do(e.node)
	l.c.emissions = append(l.c.emissions, e)
	return l.done(), true
}

func (w *wrapper) resolveEmissions() {
	if w.failed {
		return
	}
	for _, e := range w.c.emissions {
		l := w.c.newLowering(e.node.Span, "", nil)
		for number, s := range w.streams {
			switch {
			case s.typ != e.stream.typ:
			case len(w.streams) == 1:
				l.emit(s.vertices, e.vertex, spv.OpEmitVertex, spv.OpEndPrimitive)
			default:
				one := w.c.newLowering(l.span, "", nil)
				one.emit(s.vertices, e.vertex, spv.OpEmitStreamVertex, spv.OpEndStreamPrimitive, l.uint(number))
				l.lets.Do(l.when(l.compare(ir.OpEqual, e.stream.expr, float64(number)), one.done().expr))
			}
		}
		*e.node = *l.done().expr
	}
}

// emit puts out a vertex, or ends the strip if there is none.
func (l *lowering) emit(outputs *varying, vertex *ir.Expr, emit, end spv.Op, number ...*ir.Expr) {
	if vertex == nil {
		l.do(end, number...)
		return
	}
	l.store(outputs, nil, vertex)
	l.do(emit, number...)
}
