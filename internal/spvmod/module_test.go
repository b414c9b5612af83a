package spvmod

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
	"github.com/glaze/glaze/internal/spvbin"
)

// shader returns a module whose entry point is what body builds.
func shader(version spv.Version, model spv.ExecutionModel, body func(b *Builder)) *Module {
	b := &Builder{Module: New(version)}
	main := b.NewFunction(b.FunctionType(b.VoidType()), spv.FunctionControlNone)
	b.SetName(main.Def, "main")
	b.AddEntryPoint(model, "main", main)
	b.Begin(main)
	body(b)
	b.Emit(spv.OpReturn, nil)
	return b.Module
}

func fragment(body func(b *Builder)) *Module {
	return shader(spv.Version10, spv.ExecutionModelFragment, body)
}

func named(b *Builder, name string, class spv.StorageClass, typ *Inst) *Inst {
	v := b.GlobalVariable(class, typ, nil)
	b.SetName(v, name)
	return v
}

func words(t testing.TB, m *Module) []uint32 {
	t.Helper()
	words, err := m.Words()
	if err != nil {
		t.Fatal(err)
	}
	return words
}

// lines returns the lines of the disassembly of m that contain part, without indentation.
func lines(t *testing.T, m *Module, part string) []string {
	t.Helper()
	decoded, err := spvbin.Decode(words(t, m))
	if err != nil {
		t.Fatal(err)
	}
	var found []string
	for line := range strings.Lines(decoded.Disassemble(false)) {
		if strings.Contains(line, part) {
			found = append(found, strings.TrimSpace(line))
		}
	}
	return found
}

func expectLines(t *testing.T, m *Module, part string, want ...string) {
	t.Helper()
	if got := lines(t, m, part); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInterning(t *testing.T) {
	m := New(spv.Version10)
	constants := make([]*Inst, 1000)
	for i := range constants {
		constants[i] = m.Uint(uint32(i))
	}
	for i, c := range constants {
		if value, _ := c.Integer(); c != m.Uint(uint32(i)) || c == m.Int(int32(i)) || value != uint64(i) {
			t.Fatalf("constant %d is not interned by type and value", i)
		}
	}
	float := m.FloatType(32)
	array := m.ArrayType(float, m.Uint(2), 16)
	if array != m.ArrayType(float, m.Uint(2), 16) || array == m.ArrayType(float, m.Uint(2), 4) ||
		array == m.ArrayType(float, m.Uint(2), 0) {
		t.Error("arrays are not interned by stride")
	}
	if one, another := m.StructType(float), m.StructType(float); one == another {
		t.Error("structs are interned")
	}
}

func TestNarrowConstantsAreExtended(t *testing.T) {
	m := New(spv.Version10)
	signed, unsigned := m.Constant(m.IntType(16, true), 0xfffe), m.Constant(m.IntType(16, false), 0x1fffe)
	if bits, _ := signed.Bits(); signed.Word(0) != 0xfffffffe || unsigned.Word(0) != 0xfffe || bits != 0xfffe {
		t.Errorf("the words are %#x and %#x, and the bits %#x", signed.Word(0), unsigned.Word(0), bits)
	}
}

func TestOnlyWhatIsUsedIsWritten(t *testing.T) {
	m := fragment(func(b *Builder) {
		b.Constant(b.FloatType(64), 0)
		b.Store(b.Variable(b.FloatType(32)), b.Float(1.5))
	})
	expectLines(t, m, "OpConstant", "%float_1_5 = OpConstant %float 1.5")
	expectLines(t, m, "OpCapability", "OpCapability Shader")
}

func TestInterfaceList(t *testing.T) {
	for version, want := range map[spv.Version]string{spv.Version13: "%listed %in", spv.Version14: "%listed %own %in"} {
		m := shader(version, spv.ExecutionModelVertex, func(b *Builder) {
			float := b.FloatType(32)
			in, own := named(b, "in", spv.StorageClassInput, float), named(b, "own", spv.StorageClassPrivate, float)
			named(b, "unused", spv.StorageClassOutput, float)
			b.EntryPoints[0].Interface = []*Inst{named(b, "listed", spv.StorageClassOutput, float)}
			callee := b.NewFunction(b.FunctionType(b.VoidType()), spv.FunctionControlNone)
			b.Call(callee)
			b.Load(own)
			inner := Builder{Module: b.Module}
			inner.Begin(callee)
			inner.Store(own, inner.Load(in))
			inner.Emit(spv.OpReturn, nil)
		})
		expectLines(t, m, "OpEntryPoint", `OpEntryPoint Vertex %main "main" `+want)
	}
}

func linkedList(b *Builder) {
	pointer := b.ForwardPointerType()
	node := b.StructType(b.ArrayType(pointer, b.Uint(2), 8))
	b.SetName(node, "Node")
	b.SetName(pointer, "Link")
	b.SetPointee(pointer, node)
	b.Emit(spv.OpConvertUToPtr, b.PointerType(spv.StorageClassPhysicalStorageBuffer, node), b.Null(b.IntType(64, false)))
}

func TestCyclicPointer(t *testing.T) {
	m := fragment(linkedList)
	expectLines(t, m, "Link", `OpName %Link "Link"`, "OpDecorate %_arr_Link_uint_2 ArrayStride 8",
		"OpTypeForwardPointer %Link PhysicalStorageBuffer", "%_arr_Link_uint_2 = OpTypeArray %Link %uint_2",
		"%Node = OpTypeStruct %_arr_Link_uint_2", "%Link = OpTypePointer PhysicalStorageBuffer %Node",
		"%12 = OpConvertUToPtr %Link %10")
	expectLines(t, m, "OpMemoryModel", "OpMemoryModel PhysicalStorageBuffer64 GLSL450")
}

func TestLongSourceIsContinued(t *testing.T) {
	text := strings.Repeat("é", 300_000)
	m := fragment(func(b *Builder) { b.Sources = []Source{{spv.SourceLanguageGLSL, 450, b.String("a.frag"), text}} })
	continued := lines(t, m, "OpSourceContinued")
	if len(continued) != 2 || !strings.HasPrefix(continued[0], `OpSourceContinued "é`) {
		t.Fatalf("there are %d continuations, or one starts within a character", len(continued))
	}
	if read, err := Read(words(t, m)); err != nil || read.Sources[0].Text != text {
		t.Errorf("the text is not read back: %v", err)
	}
}

func TestLinesStartAgainInEachBlock(t *testing.T) {
	m := fragment(func(b *Builder) {
		b.Location = &Location{File: b.String("f"), Line: 3}
		next := b.NewBlock()
		b.SelectionMerge(next, spv.SelectionControlNone)
		b.Location = &Location{File: b.String("f"), Line: 4} // which cannot come between the two
		b.Switch(b.Uint(0), next)
		b.Start(next)
		b.Emit(spv.OpNop, nil)
	})
	expectLines(t, m, "OpLine", "OpLine %2 3 0", "OpLine %2 4 0")
}

func TestDeclarationsComeBeforeDefinitions(t *testing.T) {
	m := fragment(func(b *Builder) {
		imported := b.NewFunction(b.FunctionType(b.VoidType()), spv.FunctionControlNone)
		b.SetName(imported.Def, "imported")
		b.Call(imported)
	})
	expectLines(t, m, "OpFunction ", "%imported = OpFunction %void None %4", "%main = OpFunction %void None %4")
}

func TestRecycledMemoryLeavesNoTrace(t *testing.T) {
	want := words(t, fragment(choice))
	for _, earlier := range samples() {
		kept := words(t, earlier)
		copied := slices.Clone(kept)
		earlier.Release()
		if !slices.Equal(words(t, fragment(choice)), want) || !slices.Equal(kept, copied) {
			t.Fatal("one module has affected another")
		}
	}
}

func TestErrors(t *testing.T) {
	span := source.Span{Start: 1, End: 2}
	for want, test := range map[string]struct {
		cause Cause
		body  func(b *Builder)
	}{
		"words in one OpCompositeConstruct": {TooLarge, func(b *Builder) {
			parts := slices.Repeat([]*Inst{b.Uint(0)}, maxWords)
			b.Emit(spv.OpCompositeConstruct, b.ArrayType(parts[0].Type, b.Uint(maxWords), 0), parts...)
		}},
		"members in a struct": {TooLarge, func(b *Builder) {
			typ := b.StructType(slices.Repeat([]*Inst{b.BoolType()}, maxMembers+1)...)
			typ.Span = span
			b.Variable(typ)
		}},
		"OpCopyLogical needs SPIR-V 1.4": {TooNew, func(b *Builder) { b.Emit(spv.OpCopyLogical, b.BoolType(), b.Bool(true)) }},
	} {
		_, err := fragment(func(b *Builder) {
			b.Span = span
			test.body(b)
		}).Words()
		if e, ok := errors.AsType[*Error](err); !ok || e.Cause != test.cause || e.Span != span || !strings.Contains(e.Message, want) {
			t.Errorf("got %#v, want %q", err, want)
		}
	}
}

func TestLongChainOfSpecConstants(t *testing.T) {
	const length = 100_000
	m := fragment(func(b *Builder) {
		sum := b.SpecConstant(b.IntType(32, false), 1)
		for range length {
			sum = b.SpecConstantOp(spv.OpIAdd, sum.Type, ID(sum), ID(sum))
		}
		b.Store(b.Variable(sum.Type), sum)
	})
	if count := len(lines(t, m, "OpSpecConstantOp")); count != length {
		t.Errorf("%d operations are written", count)
	}
}

func BenchmarkBuildAndWrite(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		m := fragment(func(b *Builder) {
			vec4 := b.VectorType(b.FloatType(32), 4)
			for i := range 100 {
				v := b.Variable(vec4)
				b.SetName(v, "variable")
				x := b.Load(b.AccessChain(v, b.Uint(uint32(i%4))))
				b.Store(v, b.GLSL(spv.GLSLNormalize, vec4, b.Emit(spv.OpVectorTimesScalar, vec4, b.Load(v), x)))
			}
		})
		words(b, m)
		m.Release()
	}
}
