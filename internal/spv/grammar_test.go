package spv

import (
	"slices"
	"testing"
)

func TestEveryEntryIsFoundByValueAndName(t *testing.T) {
	for k := range Kind(len(kindTable)) {
		if found, ok := FindKind(k.String()); !ok || found != k {
			t.Errorf("FindKind(%q) = %d, %t", k, found, ok)
		}
		for e := range k.Entries() {
			if k.Lookup(e.Value()) != e || k.Find(e.Name()) != e || k == KindOp && Op(e.Value()).Entry() != e {
				t.Errorf("%s %s is not found", k, e.Name())
			}
		}
	}
}

func TestInstructionEntry(t *testing.T) {
	e := KindOp.Find("OpSDotKHR")
	want := []Operand{{KindIDRef, One}, {KindIDRef, One}, {KindPackedVectorFormat, Optional}}
	if e != OpSDot.Entry() || !e.HasType() || !e.HasResult() || !slices.Equal(e.Operands(), want) ||
		e.Version() != Version16 || e.Class() != ClassArithmetic || e.Capabilities()[0] != CapabilityDotProduct ||
		e.Extensions()[0].String() != "SPV_KHR_integer_dot_product" {
		t.Errorf("OpSDot is described as %+v", e)
	}
	if Op(9).Entry() != nil || Op(65535).Entry() != nil {
		t.Error("an unassigned opcode has an entry")
	}
}

func TestFormat(t *testing.T) {
	for want, got := range map[string]string{
		"2D":          Dim2D.String(),
		"None":        ImageOperandsNone.String(),
		"Bias|Offset": (ImageOperandsOffset | ImageOperandsBias).String(),
		"99999":       BuiltIn(99999).String(),
		"1.3":         Version13.String(),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
