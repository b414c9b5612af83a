package check

import (
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/ir"
)

// signature is one overload of a function of the user's, or a subroutine type.
type signature struct {
	*ir.Function
	defined     bool
	prototyped  bool
	variadic    bool
	damaged     bool // its declaration had an error, so no call of it is faulted
	subroutine  bool // it can be selected through a subroutine uniform
	isType      bool // it is a subroutine type, and so has no body to call
	instruction *spirvInstruction
}

// overloadSet is the functions that share a name.
type overloadSet struct {
	list    []*signature
	byShape map[uint64][]*signature // made when the list gets long
	damaged bool
}

func (s *overloadSet) add(f *signature) {
	const longestLinearSearch = 8
	s.list, s.damaged = append(s.list, f), s.damaged || f.damaged
	unindexed := s.list[len(s.list)-1:]
	if s.byShape == nil {
		if len(s.list) <= longestLinearSearch {
			return
		}
		s.byShape, unindexed = make(map[uint64][]*signature), s.list
	}
	for _, f := range unindexed {
		key := shapeKey(f.Params, variableType)
		s.byShape[key] = append(s.byShape[key], f)
	}
}

func variableType(v *ir.Variable) ir.Type { return v.Type }
func exprType(x *ir.Expr) ir.Type         { return x.Type }

// exactOverload returns the overload whose parameters have the types of the items, or nil.
func exactOverload[T *ir.Variable | *ir.Expr](s *overloadSet, items []T, typeOf func(T) ir.Type) *signature {
	candidates := s.list
	if s.byShape != nil {
		candidates = s.byShape[shapeKey(items, typeOf)]
	}
	for _, f := range candidates {
		if slices.EqualFunc(f.Params, items, func(p *ir.Variable, item T) bool { return p.Type.Equal(typeOf(item)) }) {
			return f
		}
	}
	return nil
}

// shapeKey hashes a list of types, giving equal lists the same key.
func shapeKey[T *ir.Variable | *ir.Expr](items []T, typeOf func(T) ir.Type) (key uint64) {
	mix := func(n int) { key = (key ^ uint64(n)) * 0x100000001b3 }
	for _, item := range items {
		t := typeOf(item)
		for ; t.IsArray() || t.Kind == ir.KindPointer; t = t.Elem() {
			mix(t.Len())
		}
		mix(int(t.Kind)<<24 | int(t.Scalar)<<16 | int(t.Rows)<<8 | int(t.Columns))
		if t.IsStruct() {
			mix(int(t.Struct().Span.Start))
		}
	}
	return key
}

// bestOverload chooses among n candidates that all accept the arguments of a call. The best is the one that is better
// than each other for some argument and worse for none (GLSL 6.1); unique is false if there is no such one.
func (c *checker) bestOverload(n int, rankOf func(candidate, arg int) rank, args int) (best int, unique bool) {
	beats := func(a, b int) (better bool) {
		for arg := range args {
			first, second := rankOf(a, arg), rankOf(b, arg)
			if second.betterThan(first) {
				return false
			}
			better = better || first.betterThan(second)
		}
		return better
	}
	for candidate := 1; candidate < n; candidate++ {
		if beats(candidate, best) {
			best = candidate
		}
	}
	for candidate := range n {
		if candidate != best && !beats(best, candidate) {
			return best, false
		}
	}
	return best, true
}

// typeList returns the types of a call's arguments, for a message.
func typeList(args []*ir.Expr) string {
	names := make([]string, len(args))
	for i, arg := range args {
		names[i] = arg.Type.String()
	}
	return strings.Join(names, ", ")
}

// String returns the prototype, without the names of the parameters.
func (f *signature) String() string {
	params := make([]string, len(f.Params))
	for i, p := range f.Params {
		if params[i] = p.Type.String(); p.Storage != ir.ParamIn {
			params[i] = p.Storage.String() + " " + params[i]
		}
	}
	if f.variadic {
		params = append(params, "...")
	}
	return f.Result.String() + " " + f.Name + "(" + strings.Join(params, ", ") + ")"
}
