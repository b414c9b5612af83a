package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/glaze/glaze"
)

func disassemble([]uint32) (string, error) { return "", errors.New("the disassembler is not wired in") }

type reflectOptions struct {
	StrictArraySuffix, BasicArraySuffix, IntermediateIO, SeparateBuffers, AllBlockVariables, UnwrapIOBlocks, AllIOVariables, SharedStd140UBO, SharedStd140SSBO bool
}

func reflectProgram(*glaze.Program, *reflectOptions) fmt.Stringer {
	panic("reflection is not wired in")
}

func runGen(_ context.Context, env *Env, _ []string) int {
	return env.fail(errors.New("gen is not wired in"))
}
