package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// overloadSet is the functions that share a name in one scope.
type overloadSet struct {
	functions []*function
	templates []*template
	// byTypes finds functions by a hash of their parameter types, once there are too many to try them all.
	byTypes map[uint64][]*function
}

const largestLinearSet = 16

// overloadsIn returns the overloads of a name in a scope, and declares it there if need be.
func (c *checker) overloadsIn(home *scope, name syntax.Ident) *overloadSet {
	sym := home.own(name.ID, symbolFunctions)
	if sym == nil || sym.overloads == nil {
		sym = c.declareIn(home, c.symbols.Put(symbol{kind: symbolFunctions, name: name, overloads: new(overloadSet)}))
	}
	return sym.overloads
}

func hashType(hash uint64, t *Type) uint64 { return hash*0x9e3779b97f4a7c15 + uint64(t.id) }

func (f *function) hashTypes() (hash uint64) {
	for i := range f.params {
		hash = hashType(hash, f.params[i].typ)
	}
	return hash
}

func (s *overloadSet) add(f *function) {
	s.functions = append(s.functions, f)
	if len(s.functions) <= largestLinearSet {
		return
	}
	unindexed := s.functions[len(s.functions)-1:]
	if s.byTypes == nil {
		s.byTypes, unindexed = make(map[uint64][]*function), s.functions
	}
	for _, f := range unindexed {
		s.byTypes[f.hashTypes()] = append(s.byTypes[f.hashTypes()], f)
	}
}

// include adds the overloads that a using declaration names, except those that s has its own versions of.
func (s *overloadSet) include(other *overloadSet) {
	if s == other {
		return
	}
	for _, f := range other.functions {
		if s.withSignature(f) == nil {
			s.add(f)
		}
	}
	s.templates = append(s.templates, other.templates...)
}

// withSignature returns the overload that f would be a redeclaration of, or nil.
func (s *overloadSet) withSignature(f *function) *function {
	list := s.functions
	if s.byTypes != nil {
		list = s.byTypes[f.hashTypes()]
	}
	for _, other := range list {
		if sameSignature(f, other) && f.hasValidTypes() {
			return other
		}
	}
	return nil
}

func sameSignature(f, g *function) bool {
	if len(f.params) != len(g.params) || f.isConst != g.isConst {
		return false
	}
	for i := range f.params {
		p, q := &f.params[i], &g.params[i]
		if p.typ != q.typ || p.modifiers.Has(syntax.Out) != q.modifiers.Has(syntax.Out) {
			return false
		}
	}
	return true
}

// cost ranks a conversion, or all those of a call. Any change of shape is worse than all changes of component.
type cost int64

const (
	costBase      cost = 1 << 4  // each step from a struct to its base, or from an object to what it stands for
	costSameKind  cost = 1 << 8  // to an integer of the other sign, or to a narrower type
	costOtherKind cost = 1 << 12 // between bool, integer and floating-point
	costReshape   cost = 1 << 24
	costTruncate  cost = 1 << 40
	notViable     cost = -1
)

// scalarCost ranks the conversion of one component. A literal prefers the type that it would have by itself, and a
// promotion the nearest type.
func scalarCost(from, to scalar) cost {
	if from == to {
		return 0
	}
	if from.isLiteral() {
		if from.isFloat() == to.isFloat() && to != scalarBool {
			return 1 + min(scalarCost(from.concrete(), to), costBase)
		}
		from = from.concrete()
	}
	switch {
	case from.isFloat() != to.isFloat() || from == scalarBool || to == scalarBool:
		return costOtherKind + costBase*cost(strangeness(from, to))
	case to > from && from.ir().IsSigned() == to.ir().IsSigned():
		return cost(to - from)
	}
	return costSameKind + cost(max(from, to)-min(from, to))
}

// strangeness ranks conversions between bool, integer and floating-point types. The usual type of each kind is best;
// a bool is nearer to the integers, and any number is nearer to another than to a bool.
func strangeness(from, to scalar) int {
	rank := 1
	if to == scalarFloat || to == scalarInt {
		rank = 0
	}
	if to == scalarBool || from == scalarBool && to.isFloat() {
		rank += 2
	}
	return rank
}

func (c *checker) conversionCost(from, to *Type) cost {
	switch {
	case from == to, !to.isValid(), to.isUnsized() && from.elem == to.elem:
		return 0
	case !c.converts(from, to, implicit):
		return notViable
	case from.kind == kindStruct && to.kind == kindStruct:
		return costBase + c.conversionCost(from.record.base.typ, to)
	case from.kind == kindArray:
		return costOtherKind + c.conversionCost(from.elem, to.elem)
	case from.scalar == noScalar || to.scalar == noScalar:
		return costBase
	}
	total := scalarCost(from.scalar, to.scalar)
	switch reshapingOf(from, to) {
	case sameLayout:
		total += costBase
	case spreading:
		total += costReshape
	case truncation:
		total += costTruncate + costReshape*cost(from.leaves-to.leaves)
	}
	if from.kind == kindEnum {
		total++
	}
	return total
}

// argumentCost ranks the conversions that passing x to p takes, in either direction.
func (c *checker) argumentCost(p *parameter, x operand) cost {
	var in, out cost
	storage := p.variable.Storage
	if storage != ir.ParamOut || x.typ.kind == kindStruct {
		in = c.conversionCost(x.typ, p.typ)
	}
	if (storage == ir.ParamOut || storage == ir.ParamInOut) && x.typ.kind != kindStruct && p.typ.isValid() {
		out = c.conversionCost(p.typ, x.typ)
	}
	if in == notViable || out == notViable || storage == ir.ParamRef && in != 0 && x.typ.kind != kindObject {
		return notViable
	}
	if p.modifiers.Has(syntax.Out) && x.access != accessWritable {
		out++ // an overload that only reads is better
	}
	return in + out
}

func (c *checker) callCost(f *function, args []operand) (total cost) {
	if len(args) < f.required || len(args) > len(f.params) {
		return notViable
	}
	for i, x := range args {
		one := c.argumentCost(&f.params[i], x)
		if one == notViable {
			return notViable
		}
		total += one
	}
	return total
}

// choice is the outcome of overload resolution.
type choice struct {
	best, rival *function // rival is as good as best
	cost        cost
}

// callSite is what overload resolution knows of a call.
type callSite struct {
	span     source.Span
	name     syntax.Ident
	explicit []templateArg
	hasAngle bool    // there are template arguments, even if none
	receiver operand // has no type unless a method is called through a dot
	args     []operand
}

// chooseOverload finds the overload whose conversions cost least.
func (c *checker) chooseOverload(set *overloadSet, call *callSite) choice {
	var ch choice
	if !call.hasAngle {
		for _, f := range set.candidates(call.args) {
			c.consider(&ch, f, call)
		}
	}
	for _, t := range set.templates {
		if f := c.deduceFunction(t, call); f != nil {
			c.consider(&ch, f, call)
		}
	}
	return ch
}

// candidates returns the functions that may be the best for some arguments.
func (s *overloadSet) candidates(args []operand) []*function {
	if s.byTypes == nil {
		return s.functions
	}
	var hash uint64
	for _, x := range args {
		hash = hashType(hash, x.typ)
	}
	exact := s.byTypes[hash]
	sameType := func(p parameter, x operand) bool { return p.typ == x.typ }
	if len(exact) == 1 && slices.EqualFunc(exact[0].params, args, sameType) {
		return exact
	}
	return s.functions
}

func (c *checker) consider(ch *choice, f *function, call *callSite) {
	total := c.callCost(f, call.args)
	if total == notViable || f == ch.best {
		return
	}
	order := -1
	if ch.best != nil {
		if order = cmp.Compare(total, ch.cost); order == 0 {
			order = c.breakTie(ch.best, f, call)
		}
	}
	switch {
	case order < 0:
		*ch = choice{best: f, cost: total}
	case order == 0 && f.hasValidTypes() && ch.best.hasValidTypes():
		ch.rival = f
	}
}

// breakTie returns a positive number if f is better than g, and a negative one if it is worse. A function is better
// than a template, and a template than a more general one. Last, a method is better if it is const just when its
// object is.
func (c *checker) breakTie(f, g *function, call *callSite) int {
	order := prefer(f.template == nil, g.template == nil)
	if f.template != nil && g.template != nil {
		order = c.compareTemplates(f.template, g.template)
	}
	isConst := call.receiver.access != accessWritable
	return cmp.Or(order, prefer(f.isConst == isConst, g.isConst == isConst))
}

func prefer(first, second bool) int {
	switch {
	case first == second:
		return 0
	case first:
		return 1
	}
	return -1
}

// reportChoice says why there is no single best overload.
func (c *checker) reportChoice(set *overloadSet, call *callSite, ch choice) {
	if ch.rival != nil {
		c.errorf(call.name.Span(), diag.AmbiguousCall, "the call of '%s' with (%s) is ambiguous", call.name.Text,
			typeList(call.args)).
			Notef(ch.best.name.Span(), "it could be %s", ch.best).Notef(ch.rival.name.Span(), "or %s", ch.rival)
		return
	}
	if len(set.functions) == 1 && len(set.templates) == 0 {
		c.reportMismatch(set.functions[0], call)
		return
	}
	d := c.errorf(call.name.Span(), diag.NoOverload,
		"no overload of '%s' takes (%s)", call.name.Text, typeList(call.args))
	const mostCandidates = 12
	for _, f := range set.functions[:min(len(set.functions), mostCandidates)] {
		d.Notef(f.name.Span(), "candidate: %s", f)
	}
	for _, t := range set.templates[:min(len(set.templates), mostCandidates)] {
		d.Notef(t.name.Span(), "candidate: this template, which does not fit the arguments")
	}
}

// reportMismatch says why the only function of its name cannot be called.
func (c *checker) reportMismatch(f *function, call *callSite) {
	var d *diag.Diagnostic
	switch count := len(call.args); {
	case call.hasAngle:
		d = c.errorf(call.name.Span(), diag.BadTemplate, "'%s' is not a template", f.name.Text)
	case count < f.required:
		d = c.errorf(call.span, diag.NoOverload,
			"too few arguments: '%s' needs %d, not %d", f.name.Text, f.required, count)
	case count > len(f.params):
		d = c.errorf(call.span, diag.NoOverload,
			"too many arguments: '%s' takes %d, not %d", f.name.Text, len(f.params), count)
	default:
		for i, x := range call.args {
			if p := &f.params[i]; c.argumentCost(p, x) == notViable {
				d = c.errorf(x.span(), diag.NoOverload,
					"argument %d of '%s' must be %s, not %s", i+1, f.name.Text, p.typ, x.typ)
				break
			}
		}
	}
	d.Notef(f.name.Span(), "%s is declared here", f)
}

// typeList returns the types of some operands, for a message.
func typeList(list []operand) string {
	names := make([]string, len(list))
	for i, x := range list {
		names[i] = x.typ.String()
	}
	return strings.Join(names, ", ")
}
