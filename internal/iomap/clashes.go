package iomap

// A binding of a Vulkan descriptor set has one type of descriptor (VUID-VkGraphicsPipelineCreateInfo-layout-07990).
// Several resources may still stand on it: aliases of one type, the two halves of a combined image sampler, and
// unbounded arrays, which hosts back with mutable descriptors. Only resources that are used count.

import (
	"cmp"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/sorting"
	"github.com/glaze/glaze/internal/source"
)

// tenant is a resource in use, at the set and binding that it has in the module.
type tenant struct {
	*Variable
	stage        *stage
	set, binding int
	descriptor   ir.Descriptor
}

// sharedBindings yields the resources of each binding that has several, in the stages that share a space.
func (m *mapper) sharedBindings(yield func([]tenant) bool) {
	var tenants []tenant
	for i, s := range m.stages {
		for _, v := range s.variables {
			if descriptor := v.global.Descriptor(); v.Used && descriptor != ir.NoDescriptor {
				tenants = append(tenants, tenant{v, s, max(v.slot.Set, 0), max(v.slot.Binding, 0), descriptor})
			}
		}
		if i+1 < len(m.stages) && m.stages[i+1].bindings == s.bindings && samePipeline(s, m.stages[i+1]) {
			continue
		}
		order := func(a, b tenant) int { return cmp.Or(cmp.Compare(a.set, b.set), cmp.Compare(a.binding, b.binding)) }
		sorting.Stable(tenants, order)
		for len(tenants) > 0 {
			n := 1
			for n < len(tenants) && order(tenants[0], tenants[n]) == 0 {
				n++
			}
			if n > 1 && !yield(tenants[:n]) {
				return
			}
			tenants = tenants[n:]
		}
	}
}

func samePipeline(earlier, later *stage) bool {
	return feature.RasterStages.Has(later.Dialect.Stage) || feature.RayStages.Has(earlier.Dialect.Stage)
}

// unboundCollide reports whether a resource that names no binding would share binding 0 with another. Such a resource
// is nobody's alias, so only the other half of a combined image sampler may stand with it.
func (m *mapper) unboundCollide() bool {
	for tenants := range m.sharedBindings {
		if !slices.ContainsFunc(tenants, func(t tenant) bool { return t.slot.Binding == Unassigned }) {
			continue
		}
		var texture, sampler string
		distinct := false
		for _, t := range tenants {
			half := &texture
			if t.descriptor == ir.SamplerDescriptor {
				half = &sampler
			}
			*half = cmp.Or(*half, t.Name)
			distinct = distinct || t.Name != tenants[0].Name
			if *half != t.Name {
				return true
			}
		}
		if distinct && slices.ContainsFunc(tenants, func(t tenant) bool { return !t.descriptor.IsPartOfCombined() }) {
			return true
		}
	}
	return false
}

// reportClashes reports each resource that cannot have the descriptor of an earlier one on its binding.
func (m *mapper) reportClashes() {
	for tenants := range m.sharedBindings {
		// Comparing with one of each sort is enough, and keeps the cost linear.
		var sorts []tenant
		for _, t := range tenants {
			if i := slices.IndexFunc(sorts, t.clashesWith); i >= 0 {
				m.reportClash(t, sorts[i])
			} else if !slices.ContainsFunc(sorts, t.sameSort) {
				sorts = append(sorts, t)
			}
		}
		m.compareViews(tenants)
	}
}

// compareViews warns of a buffer that a later stage lays out otherwise than the first one does. A stage that has several
// views of one buffer means to, and is left alone.
func (m *mapper) compareViews(tenants []tenant) {
	first := tenants[0]
	for i, t := range tenants[1:] {
		if t.stage == tenants[i].stage {
			return
		}
	}
	for _, t := range tenants[1:] {
		if t.descriptor != first.descriptor || !t.global.Type.IsBlock() {
			continue
		}
		if why := m.sizes.Disagreement(layout.BlockView(t.global.Type), layout.BlockView(first.global.Type)); why != "" {
			m.diags.Report(diag.Warning, t.stage.mapOf(t.Variable), t.global.Span, diag.PipelineMismatch,
				"the %s stage sees the buffer at set %d, binding %d otherwise: %s", first.stage.Dialect.Stage, t.set, t.binding, why).
				NoteIn(first.stage.mapOf(first.Variable), first.global.Span, "the other declaration is here")
		}
	}
}

func (t tenant) unbounded() bool { return t.Count == 0 }

func (t tenant) sameSort(other tenant) bool {
	return t.descriptor == other.descriptor && t.unbounded() == other.unbounded()
}

func (t tenant) clashesWith(other tenant) bool {
	switch {
	case t.descriptor == other.descriptor, t.unbounded() && other.unbounded():
		return false
	case t.descriptor == ir.OtherDescriptor || other.descriptor == ir.OtherDescriptor:
		return false // only the shader's author knows what it needs
	}
	return !t.descriptor.IsPartOfCombined() || !other.descriptor.IsPartOfCombined()
}

func (m *mapper) reportClash(t, other tenant) {
	severity := diag.Error
	if m.BindingsPerKind || m.Numbered { // only OpenGL can use the first, and engines renumber the second
		severity = diag.Warning
	}
	d := m.diags.Report(severity, t.stage.mapOf(t.Variable), t.global.Span, diag.BindingClash,
		"the %s '%s' and the %s '%s' are both at set %d, binding %d, which can hold only one type of descriptor",
		t.descriptor, t.Name, other.descriptor, other.Name, t.set, t.binding)
	d.NoteIn(other.stage.mapOf(other.Variable), other.global.Span, "'%s' is declared here", other.Name)
	if m.Numbered {
		return
	}
	if t.global.Register != other.global.Register {
		d.Notef(source.Span{}, "Vulkan numbers the b, t, s and u registers together: separate them with [[vk::binding]], "+
			"or with shifts such as --hlsl-iomap --sub 0 --stb 16 --ssb 32 --suavb 48")
	} else {
		d.Notef(source.Span{}, "give one another binding, or shift a kind of resource with --sub, --sbb, --stb, --sib, "+
			"--ssb or --scsb")
	}
	if d != nil && d.Severity == diag.Error {
		d.Notef(source.Span{}, "if the bindings are renumbered afterwards, --lenient-client makes this a warning")
	}
}
