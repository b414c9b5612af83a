package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/internal/spvbin"
)

func disassemble(words []uint32) (string, error) {
	m, err := spvbin.Decode(words)
	if err != nil {
		return "", err
	}
	return m.Disassemble(false), nil
}

type reflectOptions struct {
	StrictArraySuffix, BasicArraySuffix, IntermediateIO, SeparateBuffers, AllBlockVariables, UnwrapIOBlocks, AllIOVariables, SharedStd140UBO, SharedStd140SSBO bool
}

func reflectProgram(*glaze.Program, *reflectOptions) fmt.Stringer {
	panic("reflection is not wired in")
}

func runGen(_ context.Context, env *Env, _ []string) int {
	return env.fail(errors.New("gen is not wired in"))
}
