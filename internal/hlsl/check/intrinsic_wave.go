package check

import (
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

func (l *lowering) wave(f *builtin.Function) operand {
	l.needsSPIRV(3)
	if f.Family == builtin.WaveVote {
		return l.vote()
	}
	t := l.common(f.Operands, 1)
	x, op := l.arg(0, t), spv.Op(f.Number)
	var before, after []*ir.Expr
	switch {
	case f.Family == builtin.WaveRead:
		op, after = l.lane(op)
	case f.Family == builtin.WaveReduce:
		before = append(before, l.groupOperation(spv.GroupOperationReduce))
	case len(l.args) == 1:
		before = append(before, l.groupOperation(spv.GroupOperationExclusiveScan))
	default:
		before = append(before, l.groupOperation(spv.GroupOperationPartitionedExclusiveScanEXT))
		after = append(after, l.arg(1, l.c.uints(4)))
	}
	return l.result(t, l.byRows(x, func(row *ir.Expr) *ir.Expr {
		return l.subgroup(waveOpcode(op, t.ir.Scalar), row.Type, slices.Concat(before, []*ir.Expr{row}, after)...)
	}))
}

func (l *lowering) groupOperation(operation spv.GroupOperation) *ir.Expr {
	return l.c.b.Literal(l.span, uint32(operation))
}

func (l *lowering) subgroup(op spv.Op, t ir.Type, args ...*ir.Expr) *ir.Expr {
	return l.core(op, t, append([]*ir.Expr{l.scope(spv.ScopeSubgroup)}, args...)...)
}

// waveOpcode returns the form of an instruction for a component type.
func waveOpcode(op spv.Op, s ir.Scalar) spv.Op {
	// The integer forms come just before the floating-point one, signed first.
	switch {
	case s.IsFloat():
	case op == spv.OpGroupNonUniformFAdd, op == spv.OpGroupNonUniformFMul:
		return op - 1
	case op != spv.OpGroupNonUniformFMin && op != spv.OpGroupNonUniformFMax:
	case s.IsSigned():
		return op - 2
	default:
		return op - 1
	}
	return op
}

// lane returns the instruction that reads from another lane, and the operands that say which.
func (l *lowering) lane(op spv.Op) (spv.Op, []*ir.Expr) {
	if op == spv.OpGroupNonUniformQuadSwap {
		direction := slices.Index([]string{"QuadReadAcrossX", "QuadReadAcrossY", "QuadReadAcrossDiagonal"}, l.name)
		return op, []*ir.Expr{l.uint(direction)}
	}
	if len(l.args) == 1 {
		return op, nil
	}
	lane := l.arg(1, l.c.uints(1))
	if op == spv.OpGroupNonUniformQuadBroadcast && !lane.IsConstant() && l.c.dialect.Target.SPIRV < 5 {
		// Before SPIR-V 1.5, a broadcast within a quad needs a constant lane.
		quad := l.with(ir.OpAnd, l.c.builtinValue(l.span, spv.BuiltInSubgroupLocalInvocationId).expr, ^3)
		op, lane = spv.OpGroupNonUniformShuffle, l.hold(l.binary(ir.OpOr, quad, lane))
	}
	return op, []*ir.Expr{lane}
}

func (l *lowering) vote() operand {
	truth, mask := l.c.scalarType(scalarBool), l.c.uints(4)
	switch l.name {
	case "WaveIsFirstLane":
		return l.result(truth, l.subgroup(spv.OpGroupNonUniformElect, truth.ir))
	case "WaveActiveAllTrue":
		return l.result(truth, l.subgroup(spv.OpGroupNonUniformAll, truth.ir, l.once(0, truth)))
	case "WaveActiveAnyTrue":
		return l.result(truth, l.subgroup(spv.OpGroupNonUniformAny, truth.ir, l.once(0, truth)))
	case "QuadAll":
		return l.result(truth, l.quadVote(ir.OpAnd, l.arg(0, truth)))
	case "QuadAny":
		return l.result(truth, l.quadVote(ir.OpOr, l.arg(0, truth)))
	case "WaveActiveAllEqual", "WaveActiveAllEqualBool":
		t := l.common(builtin.Any, 1)
		x, result := l.arg(0, t), l.c.withScalar(t, scalarBool)
		return l.result(result, l.generate(result.ir, func(i int) *ir.Expr {
			return l.subgroup(spv.OpGroupNonUniformAllEqual, truth.ir, l.component(x, i))
		}))
	case "WaveMatch":
		return l.result(mask, l.matchingLanes(l.arg(0, l.common(builtin.Any, 1))))
	}
	ballot := l.subgroup(spv.OpGroupNonUniformBallot, mask.ir, l.once(0, truth))
	operation := spv.GroupOperationExclusiveScan
	switch l.name {
	case "WaveActiveBallot":
		return l.result(mask, ballot)
	case "WaveActiveCountBits":
		operation = spv.GroupOperationReduce
	case "WaveMultiPrefixCountBits":
		ballot = l.binary(ir.OpAnd, ballot, l.once(1, mask))
	}
	count := l.subgroup(spv.OpGroupNonUniformBallotBitCount, ir.Uint.Type(), l.groupOperation(operation), ballot)
	return l.result(l.c.uints(1), count)
}

// matchingLanes returns the mask of the lanes that have the same x.
func (l *lowering) matchingLanes(x *ir.Expr) *ir.Expr {
	if !x.Type.IsMatrix() {
		return l.core(spv.OpGroupNonUniformPartitionEXT, ir.Vector(ir.Uint, 4), x)
	}
	lanes := l.matchingLanes(l.part(x, 0))
	for row := 1; row < x.Type.Len(); row++ {
		lanes = l.binary(ir.OpAnd, lanes, l.matchingLanes(l.part(x, row)))
	}
	return lanes
}

// quadVote combines a bool with those across the quad, and then with those above or below.
func (l *lowering) quadVote(op ir.Op, x *ir.Expr) *ir.Expr {
	for direction := range 2 {
		x = l.hold(l.binary(op, x, l.subgroup(spv.OpGroupNonUniformQuadSwap, x.Type, x, l.uint(direction))))
	}
	return x
}

// systemValue lowers a function that reads a built-in variable.
func (l *lowering) systemValue(variable spv.BuiltIn) operand {
	if variable >= spv.BuiltInSubgroupSize && variable <= spv.BuiltInSubgroupLocalInvocationId {
		l.needsSPIRV(3)
	}
	x := l.c.builtinValue(l.span, variable)
	if x.typ.kind == kindMatrix {
		return l.transform(x.expr)
	}
	return l.result(x.typ, x.expr)
}

// transform returns one of ray tracing's matrices, which SPIR-V has as HLSL's float4x3, in the shape that the name of
// the function asks for.
func (l *lowering) transform(matrix *ir.Expr) operand {
	if strings.HasSuffix(l.name, "4x3") {
		return l.result(l.c.matrixType(scalarFloat, 4, 3), matrix)
	}
	t := l.c.matrixType(scalarFloat, 3, 4)
	return l.result(t, l.core(spv.OpTranspose, t.ir, matrix))
}
