package link

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/ir"
)

// sharedUniforms returns the uniforms and buffers of a program, each as the list of its symbols in the stages that
// declare it.
func sharedUniforms(stages []*stage) [][]*symbol {
	var groups [][]*symbol
	indexes := make(map[symbolKey]int)
	for _, s := range stages {
		before := len(groups)
		for _, uniform := range s.symbols {
			if !uniform.isUniform() || uniform.Has(ir.Predeclared) {
				continue
			}
			if i, ok := indexes[uniform.key()]; ok && i < before {
				groups[i] = append(groups[i], uniform)
			} else {
				indexes[uniform.key()] = len(groups)
				groups = append(groups, []*symbol{uniform})
			}
		}
	}
	return groups
}

// matchUniforms checks that all the stages which declare a uniform declare it alike (GLSL 4.60, section 4.3.5).
func (l *linker) matchUniforms(stages []*stage) {
	for _, group := range sharedUniforms(stages) {
		first, rest := group[0], group[1:]
		if first.Has(ir.Gathered) {
			l.gatherAcrossStages(first, rest)
			continue
		}
		differs := func(other *symbol) bool { return !l.match(first, other, uniformPolicy(first, other)) }
		if !slices.ContainsFunc(rest, differs) && len(rest) > 1 {
			// Now that the first knows every stage's array lengths, the others can learn them from it.
			for _, other := range rest {
				l.match(first, other, 0)
			}
		}
	}
	for _, s := range stages {
		for _, symbol := range s.symbols {
			for i := 0; symbol.Has(ir.Gathered) && i < len(symbol.originals); i++ {
				s.renumber(symbol.originals[i], symbol)
			}
		}
	}
}

func uniformPolicy(a, b *symbol) policy {
	// ESSL 1.00 asks for the same precision only of a uniform that both stages use.
	if d := a.unit.Dialect; d.ES() && (d.Version > 100 || a.Use.Mentioned() && b.Use.Mentioned()) {
		return acrossStages | samePrecision
	}
	return acrossStages
}

// gatherAcrossStages gives a block that is made of loose uniforms the same members in every stage, so that one buffer
// can serve them all.
func (l *linker) gatherAcrossStages(first *symbol, rest []*symbol) {
	for _, other := range rest {
		l.gather(first, other)
	}
	for _, other := range rest {
		other.editMembers(func([]ir.Member) []ir.Member {
			members := slices.Clone(first.members())
			for i := range members {
				members[i].Span = other.Span
			}
			return members
		})
	}
}

// checkUniformSlots checks the names and locations that different uniforms have in different stages.
func (l *linker) checkUniformSlots(stages []*stage) {
	var uniforms []*symbol
	for _, group := range sharedUniforms(stages) {
		located := slices.IndexFunc(group, func(s *symbol) bool { return s.Location.IsSet() })
		uniforms = append(uniforms, group[max(located, 0)])
	}
	l.checkOverlaps(uniforms, stages[0].Dialect)
	if pedantic(stages[0].Dialect) == diag.Error {
		l.checkGlobalNames(uniforms)
	}
}
