package check

import (
	"slices"

	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// spirvDecoration adds a decoration of GL_EXT_spirv_intrinsics to q.
func (c *checker) spirvDecoration(q *qualifiers, word *syntax.Qualifier) {
	decoration := c.spirvQualifier(word)
	if !decoration.valid {
		q.damaged = true
		return
	}
	// The later stages must know of these two, to tell which variables still need a location.
	switch kind, operands := spv.Decoration(decoration.number), decoration.operands; {
	case kind == spv.DecorationBuiltIn && len(operands) == 1 && operands[0].Op == ir.OpLiteral:
		q.BuiltIn = ir.Some(operands[0].Int())
	case kind == spv.DecorationLocation && len(operands) == 1 && operands[0].Op == ir.OpLiteral:
		q.Location = ir.Some(operands[0].Int())
	default:
		q.Decorate(kind, operands...)
	}
	q.addRequirements(decoration.requires)
}

func (c *checker) spirvStorageClass(q *qualifiers, word *syntax.Qualifier) {
	class := c.spirvQualifier(word)
	q.EditExtra().Class = spv.StorageClass(class.number)
	q.addRequirements(class.requires)
}

func (q *qualifiers) addRequirements(more *ir.Requirements) {
	if more == nil {
		return
	}
	extra := q.EditExtra()
	if earlier := extra.Requires; earlier != nil {
		more = &ir.Requirements{
			Capabilities: slices.Concat(earlier.Capabilities, more.Capabilities),
			Extensions:   slices.Concat(earlier.Extensions, more.Extensions),
		}
	}
	extra.Requires = more
}

// spirvExecutionModes handles a declaration made of spirv_execution_mode or spirv_execution_mode_id.
func (c *checker) spirvExecutionModes(q *qualifiers) {
	for i := range q.written {
		word := &q.written[i]
		if meaningOf(word).class != executionModeClass {
			continue
		}
		mode := c.spirvQualifier(word)
		if !mode.valid {
			continue
		}
		// One mode can be given several times, with different operands.
		c.unit.Modes = append(c.unit.Modes,
			ir.ExecutionMode{Mode: spv.ExecutionMode(mode.number), Operands: mode.operands, Span: word.Span()})
		if needs := &c.unit.Requires; mode.requires != nil {
			needs.Capabilities = append(needs.Capabilities, mode.requires.Capabilities...)
			needs.Extensions = append(needs.Extensions, mode.requires.Extensions...)
		}
	}
}
