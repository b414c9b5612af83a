package spvmod

import (
	"fmt"

	"github.com/glaze/glaze/internal/spv"
)

// The universal limits of section 2.17 of the SPIR-V specification.
const (
	maxWords           = 65535
	maxBound           = 4194303
	maxGlobalVariables = 65535
	maxLocalVariables  = 524287
	maxMembers         = 16383
	maxCases           = 16383
	maxParameters      = 255
	maxIndices         = 255
)

// limit fails the module if count is more than allowed. about gives the error its position, and may be nil.
func (l *layout) limit(about *Inst, count, allowed int, what string) {
	if count > allowed {
		l.fail(TooLarge, about, fmt.Sprintf("too many %s: %d, where SPIR-V allows %d", what, count, allowed))
	}
}

func (l *layout) checkLimits(in *Inst) {
	switch in.Op {
	case spv.OpTypeStruct:
		l.limit(in, len(in.Args), maxMembers, "members in a struct or block")
	case spv.OpTypeFunction:
		l.limit(in, len(in.Args)-1, maxParameters, "parameters in a function")
	case spv.OpAccessChain, spv.OpInBoundsAccessChain, spv.OpCompositeExtract:
		l.limit(in, len(in.Args)-1, maxIndices, "indices in one access")
	case spv.OpSwitch:
		l.limit(in, (len(in.Args)-2)/(1+literalWords(in.Arg(0).Type)), maxCases, "cases in a switch")
	case spv.OpFunction:
		l.localVariables = 0
	case spv.OpVariable:
		if in.block == nil {
			l.globalVariables++
			l.limit(in, l.globalVariables, maxGlobalVariables, "global variables")
		} else {
			l.localVariables++
			l.limit(in, l.localVariables, maxLocalVariables, "variables in a function")
		}
	}
}

// literalWords returns the length of a literal of a numeric type.
func literalWords(typ *Inst) int { return max(1, (typ.Width()+31)/32) }
