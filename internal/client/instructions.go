package client

import (
	"cmp"
	"math/bits"

	"github.com/glaze/glaze/internal/spv"
)

const scopedAccess = uint32(spv.MemoryAccessMakePointerAvailable | spv.MemoryAccessMakePointerVisible)

// checkInstruction checks an instruction of a function.
func (c *checker) checkInstruction(in *inst) {
	switch in.Op {
	case spv.OpLoad:
		c.checkRead(in, in.Arg(0))
		c.checkAccessScope(in, 1, scopedAccess)
	case spv.OpStore:
		c.checkWrite(in, in.Arg(0))
		c.checkAccessScope(in, 2, scopedAccess)
		if stored := in.Arg(1).Type.Innermost(); isDescriptor(stored) {
			c.report(in, standalone+"OpTypeImage-06924", "a resource cannot be kept in a variable")
		}
	case spv.OpAccessChain, spv.OpLabel, spv.OpBranch, spv.OpCompositeExtract, spv.OpCompositeConstruct:
		// These are common, and no rule is about them.
	case spv.OpMemoryBarrier:
		c.checkMemoryScope(in, 0, 1)
	case spv.OpControlBarrier, spv.OpControlBarrierArriveEXT, spv.OpControlBarrierWaitEXT:
		c.checkLimit(in, instructionLimit(in.Op))
		c.checkBarrier(in)
	case spv.OpArrayLength:
		if isUniformBuffer(in.Arg(0)) {
			c.report(in, standalone+"OpArrayLength-11805", "Vulkan cannot give the length of an array in a uniform buffer")
		}
	case spv.OpCooperativeMatrixLoadKHR, spv.OpCooperativeMatrixStoreKHR,
		spv.OpCooperativeMatrixLoadNV, spv.OpCooperativeMatrixStoreNV:
		c.checkMatrixAccess(in)
	case spv.OpReadClockKHR:
		if scope, known := in.ConstantOperand(0); known && spv.Scope(scope) != spv.ScopeSubgroup && spv.Scope(scope) != spv.ScopeDevice {
			c.report(in, standalone+"OpReadClockKHR-04652", "only a subgroup and a device have a clock, not the %s scope", spv.Scope(scope))
		}
	case spv.OpSetMeshOutputsEXT:
		c.checkLimit(in, instructionLimit(in.Op))
		c.checkMeshCounts(in)
	case spv.OpTraceRayKHR:
		c.checkShaderCall(in)
		c.checkRayFlags(in, 1)
	case spv.OpExecuteCallableKHR, spv.OpReportIntersectionKHR:
		c.checkShaderCall(in)
	case spv.OpRayQueryInitializeKHR:
		c.checkRayFlags(in, 2)
	case spv.OpExtInst:
		if number, _ := in.GLSL(); number == spv.GLSLInterpolateAtCentroid || number == spv.GLSLInterpolateAtSample ||
			number == spv.GLSLInterpolateAtOffset {
			c.checkLimit(in, limit{fragment, "interpolation", ofSPIRV})
		}
	default:
		c.checkByClass(in)
	}
}

func (c *checker) checkByClass(in *inst) {
	e := in.Op.Entry()
	if e == nil {
		return
	}
	switch e.Class() {
	case spv.ClassArithmetic, spv.ClassComposite, spv.ClassConversion, spv.ClassRelationalLogical, spv.ClassBit:
	case spv.ClassImage:
		c.checkImageInstruction(in)
	case spv.ClassDerivative:
		c.needDerivatives(in)
	default:
		if in.Op.IsAtomic() {
			c.checkAtomic(in)
		}
		c.checkLimit(in, instructionLimit(in.Op))
	}
}

func (c *checker) needDerivatives(in *inst) {
	if c.stage == taskNV || c.stage == meshNV {
		c.report(in, ofSPIRV, "this needs derivatives, which %s has only with SPV_EXT_mesh_shader, from SPIR-V 1.4 on", c.stage)
	} else if c.stage&fragment == 0 && c.mode(spv.ExecutionModeDerivativeGroupQuadsKHR) == nil &&
		c.mode(spv.ExecutionModeDerivativeGroupLinearKHR) == nil {
		c.report(in, ofSPIRV, "this needs derivatives, which %s has only if its workgroup is divided into quads", c.stage)
	}
}

func (c *checker) checkRead(in, pointer *inst) {
	class := pointer.Type.StorageClass()
	if class == spv.StorageClassFunction {
		return
	}
	c.checkLimit(in, storageLimit(class))
	if class == spv.StorageClassOutput && c.stage == meshEXT {
		c.report(in, meshOutputRead,
			"a mesh shader cannot read its output %s; compute the value in a local variable first", nameOf(pointer))
	}
	if class == spv.StorageClassOutput && c.stage == fragment && c.mode(spv.ExecutionModeDepthReplacing) == nil {
		if builtIn, _ := wholeOf(pointer).literal(spv.DecorationBuiltIn); spv.BuiltIn(builtIn) == spv.BuiltInFragDepth {
			c.report(in, "FragDepth-FragDepth-04216", "%s is read and never written; the depth of the fragment is "+
				"the z of its position", nameOf(pointer))
		}
	}
}

func (c *checker) checkWrite(in, pointer *inst) {
	class := pointer.Type.StorageClass()
	if class == spv.StorageClassFunction {
		return
	}
	c.checkLimit(in, storageLimit(class))
	switch class {
	case spv.StorageClassInput, spv.StorageClassUniformConstant, spv.StorageClassPushConstant,
		spv.StorageClassShaderRecordBufferKHR:
		c.report(in, ofSPIRV, "%s is in %s storage, which cannot be written", nameOf(pointer), class)
	case spv.StorageClassUniform:
		if isUniformBuffer(pointer) {
			c.report(in, standalone+"Uniform-06925", "%s is a uniform buffer, which cannot be written", nameOf(pointer))
		}
	case spv.StorageClassOutput:
		c.firstOutput = cmp.Or(c.firstOutput, in)
	case spv.StorageClassHitAttributeKHR:
		if c.stage&intersection == 0 {
			c.report(in, standalone+"HitAttributeKHR-04703", "only an intersection shader can write hit attributes")
		}
	case spv.StorageClassTaskPayloadWorkgroupEXT:
		if c.stage&mesh == c.stage {
			c.report(in, ofSPIRV, "only a task shader can write the task payload")
		}
	}
}

// isUniformBuffer reports whether a pointer points into a uniform buffer, and not into an old-style storage buffer.
func isUniformBuffer(pointer *inst) bool {
	for pointer.IsAccessChain() {
		pointer = pointer.Arg(0)
	}
	block := pointer.Type.Pointee()
	return block != nil && pointer.Type.StorageClass() == spv.StorageClassUniform && block.Innermost().Has(spv.DecorationBlock)
}

func (c *checker) checkAtomic(in *inst) {
	pointer := in.Arg(0)
	if !pointer.Type.IsPointer() {
		return
	}
	c.checkMemoryScope(in, 1, 2)
	switch class := pointer.Type.StorageClass(); class {
	case spv.StorageClassUniform, spv.StorageClassWorkgroup, spv.StorageClassStorageBuffer,
		spv.StorageClassPhysicalStorageBuffer, spv.StorageClassTaskPayloadWorkgroupEXT:
		if in.Op == spv.OpAtomicLoad {
			c.checkRead(in, pointer)
		} else {
			c.checkWrite(in, pointer)
		}
	case spv.StorageClassImage:
		c.checkAtomicImage(in, pointer)
	default:
		c.report(in, standalone+"None-04686",
			"an atomic operation works only on buffers, images and workgroup memory, not on %s storage", class)
	}
}

func (c *checker) checkMatrixAccess(in *inst) {
	if pointer := in.OperandType(0); pointer.IsPointer() {
		switch class := pointer.StorageClass(); class {
		case spv.StorageClassWorkgroup, spv.StorageClassStorageBuffer, spv.StorageClassPhysicalStorageBuffer:
			c.checkLimit(in, storageLimit(class))
		default:
			rule := standalone + "Pointer-08973"
			if in.Op == spv.OpCooperativeMatrixLoadNV || in.Op == spv.OpCooperativeMatrixStoreNV {
				rule = ofSPIRV
			}
			c.report(in, rule, "a cooperative matrix can be loaded and stored only in workgroup "+
				"memory and, from Vulkan 1.1 on, in storage buffers; this is %s storage", class)
		}
	}
}

func (c *checker) checkMeshCounts(in *inst) {
	c.setsMeshCounts = true
	for i, count := range meshCounts {
		n, known := in.ConstantOperand(i)
		if most, declared := c.modeValue(count.mode); known && declared && n > most {
			c.report(in, count.within, "the %s count is %d, but the shader declares at most %d", count.noun, n, most)
		}
	}
}

// checkShaderCall checks an instruction that may regroup invocations.
func (c *checker) checkShaderCall(in *inst) {
	c.checkLimit(in, instructionLimit(in.Op))
	if c.mode(spv.ExecutionModeMaximallyReconvergesKHR) != nil {
		c.report(in, standalone+"MaximallyReconvergesKHR-09565", "a shader that calls another cannot reconverge maximally")
	}
}

// exclusiveRayFlags are the sets of ray flags of which a ray may have one.
var exclusiveRayFlags = [...]struct {
	flags        spv.RayFlags
	trace, query vuid
}{
	{spv.RayFlagsSkipTrianglesKHR | spv.RayFlagsSkipAABBsKHR, "OpTraceRayKHR-06552", "OpRayQueryInitializeKHR-06889"},
	{
		spv.RayFlagsSkipTrianglesKHR | spv.RayFlagsCullBackFacingTrianglesKHR | spv.RayFlagsCullFrontFacingTrianglesKHR,
		"OpTraceRayKHR-06892", "OpRayQueryInitializeKHR-06890",
	},
	{
		spv.RayFlagsOpaqueKHR | spv.RayFlagsNoOpaqueKHR | spv.RayFlagsCullOpaqueKHR | spv.RayFlagsCullNoOpaqueKHR,
		"OpTraceRayKHR-06893", "OpRayQueryInitializeKHR-06891",
	},
}

func (c *checker) checkRayFlags(in *inst, operand int) {
	flags, _ := in.ConstantOperand(operand)
	for _, row := range exclusiveRayFlags {
		rule := row.query
		if in.Op == spv.OpTraceRayKHR {
			rule = row.trace
		}
		if both := flags & uint32(row.flags); bits.OnesCount32(both) > 1 {
			c.add(Doubtful, in, runTime+rule, "the ray flags "+spv.KindRayFlags.Format(both)+" exclude one another")
		}
	}
}
