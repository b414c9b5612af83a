package check

import (
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

func (g *generic) tensor() ir.Type {
	const maxRank = 1 << 15 // an instruction could not hold more coordinates
	g.takes(2, 2, "type, rank")
	element := g.c.b.TypeOperand(g.span, g.component(true).Type())
	return ir.Opaque(g.open(spv.OpTypeTensorARM, element, g.fixed(1, 1, maxRank)))
}
