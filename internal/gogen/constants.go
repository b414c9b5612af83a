package gogen

import (
	"slices"

	"github.com/glaze/glaze"
)

// constantKey tells apart the constants whose names come to the same identifier.
type constantKey struct {
	name   string
	repeat int
}

func (g *generator) constants() {
	var keys []constantKey
	values := make(map[constantKey][]int) // in each variant
	for i, s := range g.variants {
		counts := make(map[string]int)
		forEachConstant(s.Reflection, func(value int, words ...string) {
			if value == glaze.Unassigned {
				return
			}
			name := camelCase(words...)
			key := constantKey{name, counts[name]}
			counts[name]++
			if values[key] == nil {
				keys, values[key] = append(keys, key), slices.Repeat([]int{glaze.Unassigned}, len(g.variants))
			}
			values[key][i] = value
		})
	}
	g.printf("\n// The interface of [%s].\nconst (\n", g.prefix)
	g.printf("%s\v= %q\n", g.name("EntryPoint"), g.variants[0].Reflection.Stages[0].EntryPoint)
	var varying []constantKey
	for _, key := range keys {
		value := slices.Max(values[key])
		if slices.ContainsFunc(values[key], func(other int) bool { return other != value && other != glaze.Unassigned }) {
			varying = append(varying, key)
		} else {
			g.constant(value, key.name)
		}
	}
	g.printf(")\n")
	for _, key := range varying {
		g.varyingConstant(g.name(key.name), values[key])
	}
}

func forEachConstant(r *glaze.Reflection, constant func(value int, words ...string)) {
	stage := r.Stages[0]
	if group := stage.Workgroup; group != nil {
		for i, axis := range []string{"X", "Y", "Z"} {
			constant(group.Size[i], "WorkgroupSize", axis)
			constant(group.SpecIDs[i], "WorkgroupSize", axis, "SpecID")
		}
	}
	for i, d := range r.Descriptors {
		constant(d.Set, d.Name, "Set")
		constant(d.Binding, d.Name, "Binding")
		if d.Sampler != "" && (i == 0 || r.Descriptors[i-1].Sampler != d.Sampler) {
			constant(d.Set, d.Sampler, "Set")
			constant(d.Binding, d.Sampler, "Binding")
		}
	}
	for _, v := range slices.Concat(stage.Inputs, stage.Outputs, r.Uniforms) {
		constant(v.Location, v.Name, "Location")
	}
	for _, c := range r.SpecConstants {
		if c.Name != "" {
			constant(c.ID, c.Name, "SpecID")
		}
	}
}

func (g *generator) constant(value int, words ...string) {
	g.printf("%s\v= %d\n", g.name(words...), value)
}
