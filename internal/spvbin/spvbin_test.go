package spvbin

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/glaze/glaze/internal/spv"
)

func inst(op spv.Op, operands ...uint32) []uint32 {
	return append([]uint32{uint32(len(operands)+1)<<16 | uint32(op)}, operands...)
}

func module(insts ...[]uint32) []uint32 {
	return append([]uint32{spv.Magic, uint32(spv.Version13), 0, 20, 0}, slices.Concat(insts...)...)
}

func TestDisassemble(t *testing.T) {
	m, err := Decode(module(
		inst(spv.OpName, 3, '1'|'"'<<8),
		inst(spv.OpName, 5, '1'|'\\'<<8),
		inst(spv.OpTypeInt, 1, 64, 1),
		inst(spv.OpConstant, 1, 2, math.MaxUint32-1, math.MaxUint32),
		inst(spv.OpSpecConstantOp, 1, 3, uint32(spv.OpCompositeExtract), 2, 7),
		inst(spv.OpLabel, 4),
		inst(spv.OpLoad, 1, 5, 2, uint32(spv.MemoryAccessAligned|spv.MemoryAccessMakePointerVisible), 16, 3),
		inst(spv.OpSwitch, 5, 4, 0, 1, 4),
	))
	if err != nil {
		t.Fatal(err)
	}
	want := `; SPIR-V
; Version: 1.3
; Generator: 0x00000000
; Bound: 20
               OpName %_1_ "1\""
               OpName %_1__0 "1\\"
       %long = OpTypeInt 64 1
    %long_n2 = OpConstant %long -2
        %_1_ = OpSpecConstantOp %long CompositeExtract %long_n2 7
          %4 = OpLabel
      %_1__0 = OpLoad %long %long_n2 Aligned|MakePointerVisible 16 %_1_
               OpSwitch %_1__0 %4 4294967296 %4
`
	if got := m.Disassemble(false); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if raw := m.Disassemble(true); !strings.Contains(raw, "%2 = OpConstant %1 -2") {
		t.Errorf("with raw ids:\n%s", raw)
	}
}

func TestFloats(t *testing.T) {
	for want, got := range map[string]string{
		"0.1":       float(uint64(math.Float32bits(0.1)), 32),
		"-0":        float(0x8000, 16),
		"65504":     float(0x7bff, 16),
		"1e+300":    float(math.Float64bits(1e300), 64),
		"0x1p-149":  float(1, 32),
		"-0x1p+128": float(0xff800000, 32),
		"0x1.8p+16": float(0x7e00, 16),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestMalformedModules(t *testing.T) {
	boolean := inst(spv.OpTypeBool, 1)
	for want, words := range map[string][]uint32{
		"the magic number is 0x00000001":       {1, 2, 3, 4, 5},
		"its header is incomplete":             {spv.Magic},
		"unknown SPIR-V version":               {spv.Magic, 0x20000, 0, 1, 0},
		"at word 5: the word count is 0":       module([]uint32{0}),
		"truncated: 1 words of 2 are there":    module(boolean[:1]),
		"unknown opcode":                       module(inst(9)),
		"id 1 is defined twice":                module(boolean, boolean),
		"id 20 is outside the bound":           module(inst(spv.OpTypeBool, 20)),
		"id 7 is never defined":                module(inst(spv.OpTypeVector, 1, 7, 2)),
		"OpTypeInt at word 5: an operand is":   module(inst(spv.OpTypeInt, 1, 32)),
		"1 words follow the last operand":      module(inst(spv.OpTypeBool, 1, 0)),
		"a string has no end":                  module(inst(spv.OpExtension, 0x41414141)),
		"unknown Capability 9999":              module(inst(spv.OpCapability, 9999)),
		"not an integer or floating-point":     module(boolean, inst(spv.OpConstant, 1, 2, 0)),
		`unknown instruction 1 of the set "x"`: module(boolean, inst(spv.OpExtInstImport, 2, 'x'), inst(spv.OpExtInst, 1, 3, 2, 1)),
	} {
		if _, err := Decode(words); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestByteOrder(t *testing.T) {
	want := module()
	data := Bytes(want)
	for word := range slices.Chunk(data, 4) {
		slices.Reverse(word)
	}
	if got, err := Words(data); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := Words(data[1:]); err == nil {
		t.Error("part of a word is accepted")
	}
}
