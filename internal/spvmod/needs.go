package spvmod

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/spv"
)

// Capabilities and extensions are worked out from the instructions that are written, mostly by the grammar. So a pass
// that removes an instruction removes its needs too.

// needs collects the capabilities and extensions of a module. The grammar often offers alternatives. Those are settled
// last, because one of them may turn out to be there for another reason.
type needs struct {
	version spv.Version
	entries []*spv.Entry // the instructions and enumerants in use that need something

	neededCapabilities []spv.Capability
	neededExtensions   []string
	permits            func(extension string) bool // nil for all
	implied            []spv.Capability            // neededCapabilities and all that they imply

	deviceScope    bool
	declaredNarrow narrowness
	computedNarrow narrowness // those whose arithmetic has its capability
	err            *Error
}

// fail records the first reason why the module cannot be written. about may be nil.
func (n *needs) fail(cause Cause, about *Inst, message string) {
	if n.err != nil {
		return
	}
	n.err = &Error{Cause: cause, Message: message}
	if about != nil {
		n.err.Span = about.Span
	}
}

// need notes the use of an instruction or enumerant by about. Either may be nil.
func (n *needs) need(e *spv.Entry, about *Inst) {
	if e != nil && (e.Version() > n.version || !isBasic(e.Capabilities())) && !slices.Contains(n.entries, e) {
		n.add(e, about)
	}
}

// isBasic reports whether every module has one of some capabilities, or there are none.
func isBasic(choice []spv.Capability) bool {
	return len(choice) == 0 || choice[0] == spv.CapabilityShader || choice[0] == spv.CapabilityMatrix
}

func (n *needs) add(e *spv.Entry, about *Inst) {
	n.entries = append(n.entries, e)
	if !n.attainable(e) && !slices.ContainsFunc(e.Capabilities(), provided) {
		n.tooNew(e, about)
	}
}

func (n *needs) tooNew(e *spv.Entry, about *Inst) {
	n.fail(TooNew, about, fmt.Sprintf("%s needs SPIR-V %s, but the target is %s", e.Name(), e.Version(), n.version))
}

// attainable reports whether the version or an extension provides e.
func (n *needs) attainable(e *spv.Entry) bool {
	return e.Version() <= n.version || e.Version() == spv.NoVersion || len(e.Extensions()) > 0
}

// provided reports whether an extension provides c, and so the instructions that it enables.
func provided(c spv.Capability) bool { return len(capabilityEntry(c).Extensions()) > 0 }

func capabilityEntry(c spv.Capability) *spv.Entry { return spv.KindCapability.Lookup(uint32(c)) }

func (n *needs) capability(c spv.Capability) {
	if !slices.Contains(n.neededCapabilities, c) {
		n.neededCapabilities = append(n.neededCapabilities, c)
		n.imply(c)
	}
}

func (n *needs) capabilityIf(condition bool, c spv.Capability) {
	if condition {
		n.capability(c)
	}
}

func (n *needs) imply(c spv.Capability) {
	if n.has(c) {
		return
	}
	n.implied = append(n.implied, c)
	if e := capabilityEntry(c); e != nil {
		for _, next := range e.Capabilities() {
			n.imply(next)
		}
	}
}

func (n *needs) has(c spv.Capability) bool { return slices.Contains(n.implied, c) }

func (n *needs) extension(name string) {
	if !slices.Contains(n.neededExtensions, name) {
		n.neededExtensions = append(n.neededExtensions, name)
	}
}

func (n *needs) declared(x spv.Extension) bool {
	return slices.Contains(n.neededExtensions, x.String())
}

// settle chooses among the alternatives, and leaves the capabilities and extensions complete and in order.
func (n *needs) settle() {
	for _, e := range n.entries {
		if choice := e.Capabilities(); len(choice) == 1 && choice[0] != spv.CapabilityMatrix {
			n.capability(choice[0])
		}
	}
	for _, c := range n.neededCapabilities {
		if e := capabilityEntry(c); e != nil && e.Version() > n.version && len(e.Extensions()) == 1 {
			n.extension(e.Extensions()[0].String())
		}
	}
	for _, e := range n.entries {
		if choice := e.Capabilities(); len(choice) > 1 && !slices.ContainsFunc(choice, n.has) {
			n.capability(slices.MinFunc(choice, func(a, b spv.Capability) int { return n.cost(a) - n.cost(b) }))
		}
	}
	n.capabilityIf(n.has(spv.CapabilityCooperativeMatrixKHR), spv.CapabilityVulkanMemoryModel)
	n.capabilityIf(n.deviceScope && n.has(spv.CapabilityVulkanMemoryModel), spv.CapabilityVulkanMemoryModelDeviceScope)
	n.settleExtensions()
	sorting.Stable(n.neededCapabilities, cmp.Compare)
	sorting.Stable(n.neededExtensions, cmp.Compare)
}

// cost ranks the capabilities that could serve one purpose: the lowest asks the least of a device.
func (n *needs) cost(c spv.Capability) int {
	e := capabilityEntry(c)
	switch {
	case c == spv.CapabilityKernel || c == spv.CapabilityAddresses || !n.attainable(e),
		c == spv.CapabilityMeshShadingEXT && n.version < spv.Version14:
		return 9
	case slices.ContainsFunc(e.Extensions(), n.declared):
		return -1
	case c == spv.CapabilityRayTracingKHR:
		return 2 // a ray tracing stage has it already; any other wants RayQueryKHR
	}
	return vendorCost(e.Name(), strings.HasSuffix)
}

func (n *needs) extensionCost(x spv.Extension) int {
	if n.permits != nil && !n.permits(x.String()) {
		return 9
	}
	return vendorCost(x.String(), strings.Contains)
}

func vendorCost(name string, match func(name, vendor string) bool) int {
	switch {
	case match(name, "KHR"):
		return 1
	case match(name, "EXT"):
		return 3
	case match(name, "NV") || match(name, "INTEL"):
		return 4
	}
	return 0
}

func (n *needs) settleExtensions() {
	var entries []*spv.Entry
	for _, c := range n.neededCapabilities {
		if e := capabilityEntry(c); e != nil {
			entries = append(entries, e)
			if !n.attainable(e) {
				n.tooNew(e, nil)
			}
		}
	}
	entries = slices.DeleteFunc(append(entries, n.entries...), func(e *spv.Entry) bool {
		return e.Version() <= n.version || len(e.Extensions()) == 0
	})
	// Those without a choice go first.
	sorting.Stable(entries, func(a, b *spv.Entry) int { return len(a.Extensions()) - len(b.Extensions()) })
	for _, e := range entries {
		if choice := e.Extensions(); !slices.ContainsFunc(choice, n.declared) {
			n.extension(slices.MinFunc(choice, func(a, b spv.Extension) int {
				return n.extensionCost(a) - n.extensionCost(b)
			}).String())
		}
	}
}

func (n *needs) addressingModel() spv.AddressingModel {
	if n.has(spv.CapabilityPhysicalStorageBufferAddresses) {
		return spv.AddressingModelPhysicalStorageBuffer64
	}
	return spv.AddressingModelLogical
}

func (l *layout) memoryModel() spv.MemoryModel {
	if l.has(spv.CapabilityVulkanMemoryModel) {
		return spv.MemoryModelVulkan
	}
	return l.MemoryModel
}

// needModule notes what the module needs apart from its instructions.
func (l *layout) needModule() {
	l.permits = l.Permits
	l.capability(spv.CapabilityShader)
	l.capabilityIf(len(l.EntryPoints) == 0, spv.CapabilityLinkage)
	for _, c := range l.capabilities {
		l.capability(c)
	}
	for _, name := range l.extensions {
		l.extension(name)
	}
	l.need(spv.KindMemoryModel.Lookup(uint32(l.MemoryModel)), nil)
	for _, e := range l.EntryPoints {
		l.need(spv.KindExecutionModel.Lookup(uint32(e.Model)), e.Function.Def)
		for _, mode := range e.Modes {
			l.need(mode.op().Entry(), e.Function.Def)
			l.needEnumerant(spv.KindExecutionMode, uint32(mode.Kind), mode.Args, e.Function.Def)
		}
	}
}

// needOperands notes the enumerants among args, which the grammar describes as operands, and returns the rest of args.
func (l *layout) needOperands(operands []spv.Operand, args []Operand, about *Inst) []Operand {
	for _, operand := range operands {
		if len(args) == 0 || operand.Quantifier == spv.Variadic {
			return nil
		}
		first := args[0]
		args = args[1:]
		switch kind := operand.Kind; {
		case kind == spv.KindLiteralString:
			for last := first; last.Word>>24 != 0 && len(args) > 0; args = args[1:] {
				last = args[0]
			}
		case first.ID != nil:
			l.needIDOperand(kind, first.ID, about)
		case kind == spv.KindGroupOperation: // see needGroupOperation
		case kind.Category() == spv.CategoryValue:
			args = l.needEnumerant(kind, first.Word, args, about)
		case kind.Category() == spv.CategoryMask:
			for bit := range spv.Bits(first.Word) {
				args = l.needEnumerant(kind, bit, args, about)
			}
		}
	}
	return args
}

func (l *layout) needEnumerant(kind spv.Kind, value uint32, args []Operand, about *Inst) []Operand {
	e := kind.Lookup(value)
	if e == nil {
		return args
	}
	l.need(e, about)
	return l.needOperands(e.Operands(), args, about)
}

// needIDOperand handles the enumerants that are passed as the ids of constants.
func (l *layout) needIDOperand(kind spv.Kind, in, about *Inst) {
	switch kind {
	case spv.KindIDScope:
		if scope, ok := in.Integer(); ok {
			l.deviceScope = l.deviceScope || spv.Scope(scope) == spv.ScopeDevice
			l.capabilityIf(spv.Scope(scope) == spv.ScopeQueueFamily, spv.CapabilityVulkanMemoryModel)
			l.capabilityIf(spv.Scope(scope) == spv.ScopeSubgroup && l.Version >= spv.Version13 && ordersMemory(about),
				spv.CapabilityGroupNonUniform) // VUID-StandaloneSpirv-SubgroupVoteKHR-07951
		}
	case spv.KindIDMemorySemantics:
		const modelOnly = spv.MemorySemanticsOutputMemory | spv.MemorySemanticsMakeAvailable |
			spv.MemorySemanticsMakeVisible | spv.MemorySemanticsVolatile
		semantics, _ := in.Integer()
		l.capabilityIf(spv.MemorySemantics(semantics)&modelOnly != 0, spv.CapabilityVulkanMemoryModel)
	}
}

// ordersMemory reports whether an instruction is one whose scopes include a memory scope.
func ordersMemory(in *Inst) bool {
	e := in.Op.Entry()
	return e != nil && (e.Class() == spv.ClassBarrier || e.Class() == spv.ClassAtomic || e.Class() == spv.ClassMemory ||
		e.Class() == spv.ClassImage)
}
