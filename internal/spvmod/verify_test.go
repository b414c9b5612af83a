package spvmod

import (
	"strings"
	"testing"

	"github.com/glaze/glaze/internal/spv"
)

// diamond builds an if with an else, and returns its arms and a value that is computed in the first.
func diamond(b *Builder) (then, otherwise *Block, value *Inst) {
	then, otherwise = b.NewBlock(), b.NewBlock()
	merge := b.NewBlock()
	b.SelectionMerge(merge, spv.SelectionControlNone)
	b.BranchIf(b.Undef(b.BoolType()), then, otherwise)
	b.Start(then)
	value = b.Emit(spv.OpFNegate, b.FloatType(32), b.Float(1))
	b.Branch(merge)
	b.Start(otherwise)
	b.Branch(merge)
	b.Start(merge)
	return then, otherwise, value
}

func choice(b *Builder) {
	then, otherwise, value := diamond(b)
	b.Phi(value, then, b.Float(0), otherwise)
}

func TestVerify(t *testing.T) {
	if err := fragment(choice).Verify(); err != nil {
		t.Fatal(err)
	}
	for want, body := range map[string]func(b *Builder){
		"OpFNegate in main: an operand's definition does not dominate it": func(b *Builder) {
			_, _, value := diamond(b)
			b.Emit(spv.OpFNegate, value.Type, value)
		},
		"OpPhi in main: an operand's definition does not dominate it": func(b *Builder) {
			then, otherwise, value := diamond(b)
			b.Phi(value, otherwise, b.Float(0), then)
		},
		"does not list each predecessor once": func(b *Builder) {
			then, _, value := diamond(b)
			b.Phi(value, then, value, then)
		},
		"not at the end of its block": func(b *Builder) { b.Emit(spv.OpKill, nil) },
		"no terminator":               func(b *Builder) { b.Start(b.NewBlock()) },
		"no choice follows":           func(b *Builder) { b.SelectionMerge(b.Block, spv.SelectionControlNone) },
		"not in its function":         func(b *Builder) { b.Branch(b.NewBlock()); b.Start(b.NewBlock()) },
		"is in no block": func(b *Builder) {
			v := b.Variable(b.BoolType())
			value := b.Load(v)
			b.Store(v, value)
			value.Remove()
		},
		"not the header of its loop": func(b *Builder) {
			again := b.NewBlock()
			b.Branch(again)
			b.Start(again)
			b.Branch(again)
			b.Start(b.NewBlock())
		},
		"OpStore in main: its operands": func(b *Builder) { b.Store(b.Variable(b.BoolType()), b.Int(1)) },
		"OpFAdd in main: its operands":  func(b *Builder) { b.Emit(spv.OpFAdd, b.FloatType(32), b.Float(1), b.Int(1)) },
		"OpCompositeExtract in main":    func(b *Builder) { b.Extract(b.Null(b.VectorType(b.BoolType(), 2)), 2) },
		"an operand is missing":         func(b *Builder) { b.Emit(spv.OpFAdd, b.FloatType(32), b.Float(1)) },
	} {
		if err := fragment(body).Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
