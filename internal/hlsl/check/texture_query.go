package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// dimensions lowers GetDimensions, which has an out parameter for each size. A texture with mipmaps may be given
// a level before them, and then gives the number of levels after them.
func (l *lowering) dimensions(t texture) operand {
	sizes := t.coordinates()
	if t.Dim == ir.DimCube {
		sizes--
	}
	query, args, first, last := spv.OpImageQuerySize, []*ir.Expr{t.handle}, 0, spv.OpNop
	switch {
	case t.isMultisampled():
		last = spv.OpImageQuerySamples
		l.takes(sizes+1, sizes+1)
	case !t.hasLevels():
		l.takes(sizes, sizes)
	case len(l.args) == sizes:
		query, args = spv.OpImageQuerySizeLod, append(args, l.uint(0))
	case len(l.args) == sizes+2:
		query, args, first, last = spv.OpImageQuerySizeLod, append(args, l.arg(0, l.c.uints(1))), 1, spv.OpImageQueryLevels
	default:
		l.failf(l.span, diag.NoOverload,
			"'%s' of %s takes %d or %d arguments, not %d", l.name, t.Name, sizes, sizes+2, len(l.args))
	}
	if l.failed {
		return l.c.bad(l.span)
	}
	size := l.hold(l.core(query, ir.Vector(ir.Uint, sizes), args...))
	for i := range sizes {
		l.out(first+i, l.c.uints(1), l.part(size, i))
	}
	if last != spv.OpNop {
		l.out(first+sizes, l.c.uints(1), l.core(last, ir.Uint.Type(), t.handle))
	}
	return l.done()
}

// standardSamplePositions are those of Direct3D and Vulkan, in sixteenths of a pixel from its centre. The pattern of
// n samples starts at index n.
var standardSamplePositions = [32][2]int8{
	2: {4, 4}, {-4, -4},
	4: {-2, -6}, {6, -2}, {-6, 2}, {2, 6},
	8: {1, -3}, {-1, 3}, {5, 1}, {-3, -5}, {-5, 5}, {-7, -1}, {3, 7}, {7, -7},
	16: {1, 1}, {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5}, {5, 3}, {3, -5},
	{-2, 6}, {0, -7}, {-4, -6}, {-6, 4}, {-8, 0}, {7, -4}, {6, 7}, {-7, -8},
}

// samplePosition lowers GetSamplePosition. Vulkan cannot be asked, so it assumes the standard patterns.
func (l *lowering) samplePosition(t texture) operand {
	if !l.takes(1, 1) {
		return l.c.bad(l.span)
	}
	var positions []ir.Component
	for _, p := range &standardSamplePositions {
		for _, sixteenths := range p {
			positions = append(positions, ir.FloatComponent(ir.Float, float64(sixteenths)/16))
		}
	}
	result := l.c.floats(2)
	table := l.c.b.Const(l.span, ir.Array(result.ir, ir.FixedLength(len(standardSamplePositions))), positions...)
	sample, count := l.arg(0, l.c.uints(1)), l.hold(l.core(spv.OpImageQuerySamples, ir.Uint.Type(), t.handle))
	powerOfTwo := l.compare(ir.OpEqual, l.binary(ir.OpAnd, count, l.with(ir.OpSub, count, 1)), 0)
	standard := l.binary(ir.OpAnd, powerOfTwo, l.compare(ir.OpLessEqual, count, 16))
	known := l.binary(ir.OpAnd, standard, l.c.b.Operation(l.span, ir.OpLess, standard.Type, sample, count))
	return l.result(result, l.c.b.Index(l.span, table, l.choose(known, l.binary(ir.OpAdd, count, sample), l.uint(0))))
}

// levelOfDetail gives one component of the answer to OpImageQueryLod.
func (l *lowering) levelOfDetail(t texture, component int) operand {
	l.only(builtin.WithDerivatives)
	l.c.ifReached((*wrapper).groupForDerivatives)
	k := l.imageCall(t)
	k.takeSampler(len(l.args) > 0 && l.args[0].typ.isObject(builtin.Sampler) && l.args[0].typ.object.Flags != 0)
	if !k.expect(1, 1) {
		return l.c.bad(l.span)
	}
	k.add(k.take(l.c.floats(t.axes())))
	return l.result(l.c.floats(1), l.part(k.finish(spv.OpImageQueryLod, ir.Vector(ir.Float, 2)), component))
}
