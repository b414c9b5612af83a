package spvbin

import (
	"iter"

	"github.com/glaze/glaze/internal/spv"
)

// Extensions yields the extensions that a well-formed module declares, without decoding the rest of it.
func Extensions(words []uint32) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := words[HeaderWords:]; len(rest) > 0; rest = rest[rest[0]>>16:] {
			switch spv.Op(rest[0]) {
			case spv.OpCapability:
			case spv.OpExtension:
				if !yield(Operand{Words: rest[1 : rest[0]>>16]}.Text()) {
					return
				}
			default:
				return
			}
		}
	}
}
