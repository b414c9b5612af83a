package check

import (
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/library"
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/hlsl/types"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// The IR copies out and inout arguments itself, but only places of the right shape. Any other argument goes through a
// temporary that is stored back after the call, and then all the arguments are evaluated by explicit steps, in order.

func (c *checker) call(e *syntax.Call) operand {
	switch callee := e.Callee.(type) {
	case *syntax.Name:
		return c.namedCall(e.Span(), callee, c.exprs(e.Args))
	case *syntax.Member:
		x := c.receiver(callee)
		return c.methodCall(e.Span(), x, callee.Name, c.exprs(e.Args))
	case *syntax.Type:
		return c.construct(e.Span(), c.qualifiedType(callee).Type, c.exprs(e.Args))
	}
	x := c.expr(e.Callee)
	return c.callValue(e.Span(), x, c.exprs(e.Args))
}

func (c *checker) namedCall(span source.Span, name *syntax.Name, args []operand) operand {
	sym := c.callee(name, args)
	switch {
	case sym.kind == symbolInvalid || types.AnyInvalid(args):
		c.notes.Skip(name.Ident.Span())
		return c.low.Bad(span)
	case sym.kind == symbolType:
		return c.construct(span, sym.Type, args)
	case sym.kind == symbolIntrinsic:
		return c.library.Call(span, sym.intrinsic, c.templateArgs(name), args)
	case sym.kind != symbolFunctions:
		return c.callValue(span, c.symbolValue(name, sym), args)
	}
	call := c.callSite(span, name, args)
	ch := c.chooseOverload(sym.overloads, &call)
	if !fitsWell(ch, args) && name.Qualifier == nil && !name.HasArgs {
		if intrinsic := library.FindFunction(name.Ident.Text); intrinsic.Takes(len(args)) {
			return c.library.Call(span, intrinsic, nil, args)
		}
	}
	return c.callChoice(sym.overloads, &call, ch)
}

// callee returns what a called name means. A variable that cannot be called does not hide a function.
func (c *checker) callee(name *syntax.Name, args []operand) *symbol {
	if !name.IsPlain() {
		return c.resolve(name, anySymbol)
	}
	sym := c.lookup(name.Ident.ID, anySymbol)
	if sym != nil && (sym.Type != nil && sym.Type.Kind == types.KindStruct ||
		sym.field != nil && sym.field.Type.Kind == types.KindStruct) {
		return c.applyArguments(sym, name)
	}
	const callable = symbolFunctions | symbolIntrinsic | symbolType
	if c.names[name.Ident.ID].declared {
		if functions := c.withArgumentNamespaces(c.lookupAt(name.Ident, callable), name.Ident, args); functions != nil {
			return functions
		}
	}
	return c.resolve(name, callable)
}

// withArgumentNamespaces adds to the functions that a name means those in the namespaces of the arguments' structs.
// It returns nil if the name means something else or nothing.
func (c *checker) withArgumentNamespaces(sym *symbol, name syntax.Ident, args []operand) *symbol {
	if sym != nil && sym.kind != symbolFunctions {
		return nil
	}
	for _, x := range args {
		sym = c.withNamespacesOf(x.Type, sym, name)
	}
	return sym
}

// withNamespacesOf adds the functions from the namespaces that C++ [basic.lookup.argdep] associates with a type: its
// own, and those of its bases and of their template arguments.
func (c *checker) withNamespacesOf(t *types.Type, sym *symbol, name syntax.Ident) *symbol {
	add := func(t *types.Type) {
		t = t.Innermost()
		if t.Kind != types.KindStruct && t.Kind != types.KindEnum {
			return
		}
		home := c.membersOf(t)
		for home.kind != namespaceScope {
			home = home.parent
		}
		if home != c.global || c.low.Instance != nil { // otherwise ordinary lookup has seen all of it
			sym = mergeFunctions(sym, home.own(name.ID, symbolFunctions))
		}
	}
	add(t)
	for r := t.Innermost().Record; r != nil; r = r.Base {
		if r.Base != nil {
			add(r.Base.Type)
		}
		if made := c.membersOf(r.Type).origin; made != nil {
			for _, arg := range made.args {
				add(arg.Type)
			}
		}
	}
	return sym
}

// fitsWell reports whether the best of the user's overloads is to be called although the library may have a function of
// the same name. It is, unless it changes the shape of an argument or drops its fraction.
func fitsWell(ch choice, args []operand) bool {
	if ch.best == nil {
		return false
	}
	lossy := ch.cost >= types.CostReshape
	for i, x := range args {
		if x.Type.Kind == types.KindStruct {
			return true
		}
		lossy = lossy || x.Type.Scalar.IsFloat() && !ch.best.Params[i].Type.Scalar.IsFloat()
	}
	return !lossy
}

func (c *checker) callSite(span source.Span, name *syntax.Name, args []operand) callSite {
	return callSite{span: span, name: name.Ident, explicit: c.templateArgs(name), hasAngle: name.HasArgs, args: args}
}

// methodCall checks x.name(args).
func (c *checker) methodCall(span source.Span, x operand, name *syntax.Name, args []operand) operand {
	switch {
	case x.Invalid() || types.AnyInvalid(args):
		return c.low.Bad(span)
	case x.Type.Kind == types.KindObject && x.Type.Object.HasContents():
		return c.methodCall(span, c.low.Contents(x), name, args)
	case x.Type.Kind == types.KindObject:
		return c.library.CallMethod(span, x, c.libraryName(name), args)
	case x.Type.Kind != types.KindStruct:
		return c.low.Failf(name.Span(), diag.NoMember, "%s has no method '%s'", x.Type, name.Ident.Text)
	}
	switch sym := c.memberSymbol(x.Type.Record, name); sym.kind {
	case symbolInvalid:
		return c.low.Bad(span)
	case symbolFunctions:
		call := c.callSite(span, name, args)
		call.receiver = x
		return c.callChoice(sym.overloads, &call, c.chooseOverload(sym.overloads, &call))
	}
	return c.callValue(span, c.member(span, x, name), args)
}

// callValue checks a call of something that is not a function, which takes an operator().
func (c *checker) callValue(span source.Span, x operand, args []operand) operand {
	if x.Invalid() || types.AnyInvalid(args) {
		return c.low.Bad(span)
	}
	if result, ok := c.overloadedOperator(span, "()", x, args...); ok {
		return result
	}
	return c.low.Failf(x.Span(), diag.WrongKind, "a value of type %s cannot be called", x.Type)
}

// callChoice calls the overload that was chosen, or reports why none was.
func (c *checker) callChoice(set *overloadSet, call *callSite, ch choice) operand {
	f := ch.best
	if f == nil {
		c.notes.Skip(call.name.Span())
	} else {
		c.notes.Use(call.name.Span(), f.firstName())
	}
	switch {
	case slices.ContainsFunc(call.explicit, types.Argument.Invalid):
		return c.low.Bad(call.span)
	case f == nil || ch.rival != nil:
		if !c.names[call.name.ID].excused && !c.exhausted {
			c.reportChoice(set, call, ch)
		}
		return c.low.Bad(call.span)
	case f.owner == nil && call.receiver.Type != nil:
		return c.after(call.receiver, c.callFunction(call.span, f, call.args))
	case f.owner == nil:
		return c.callFunction(call.span, f, call.args)
	}
	this := call.receiver
	if this.Type == nil && c.body.this == nil && f.owner.Type.Leaves == 0 {
		c.low.Toleratef(call.name.Span(), diag.WrongKind,
			"'%s' is called without an object, so it should be static", call.name.Text)
		this = c.low.Zero(call.span, f.owner.Type)
	} else if this.Type == nil {
		if this = c.this(call.name.Span(), call.name.Text); this.Invalid() {
			return this
		}
	}
	if !this.Type.Record.DerivesFrom(f.owner) {
		return c.low.Failf(call.name.Span(), diag.WrongKind, "'%s' needs an object of type %s", call.name.Text, f.owner)
	}
	return c.callMethod(call.span, f, c.low.AsBase(call.span, this, f.owner), call.args)
}

// callFunction calls a function that is not a method, with arguments that suit it.
func (c *checker) callFunction(span source.Span, f *function, args []operand) operand {
	return c.callMethod(span, f, operand{}, args)
}

// invocation builds the arguments of one call.
type invocation struct {
	lets    ir.Lets
	args    []*ir.Expr
	ordered bool       // arguments are evaluated by lets, as some of them need steps of their own
	copies  []*ir.Expr // to run after the call
	failed  bool
}

func (c *checker) callMethod(span source.Span, f *function, this operand, args []operand) operand {
	if !f.HasValidTypes() || !f.Result.Type.IsValid() {
		return c.low.Bad(span)
	}
	if f.Result.Attributes.Find("vk::ext_instruction") != nil {
		return c.library.CallInstruction(span, &f.Signature, args)
	}
	if f.Result.Attributes.Find("vk::ext_type_def") != nil {
		return c.library.DefineType(span, &f.Signature, args)
	}
	c.demand(f)
	in := invocation{lets: c.b.Lets(), args: c.exprLists.Make(len(f.IR.Params))[:0]}
	for i, x := range args {
		in.ordered = in.ordered || f.Params[i].Variable.Storage != ir.ParamIn && !isPlaceFor(x, f.Params[i].Type)
	}
	if f.owner != nil {
		in.ordered = in.ordered || !isPlaceFor(this, this.Type)
		c.passReference(&in, this, this.Type)
	}
	for i := range f.Params {
		p := &f.Params[i]
		if i < len(args) {
			c.pass(&in, p, args[i])
		} else {
			c.pass(&in, p, p.DefaultValue())
		}
	}
	if in.failed {
		return c.low.Bad(span)
	}
	result := types.Value(f.Result.Type, in.finish(c.low.EmitCall(span, f.IR, in.args...)))
	return c.low.Qualify(result, f.Result.Qualified().AccessFlags())
}

// finish returns the call with the steps before and after it.
func (in *invocation) finish(call *ir.Expr) *ir.Expr {
	if len(in.copies) == 0 {
		return in.lets.In(call)
	}
	result := call
	if call.Type.IsVoid() {
		in.lets.Do(call)
		last := len(in.copies) - 1
		result, in.copies = in.copies[last], in.copies[:last]
	} else {
		result = in.lets.Value(result)
	}
	for _, step := range in.copies {
		in.lets.Do(step)
	}
	sequence := in.lets.In(result)
	sequence.Type = call.Type
	return sequence
}

// isPlaceFor reports whether the IR can take x as it is for an output parameter of type t.
func isPlaceFor(x operand, t *types.Type) bool {
	return x.Access == types.Writable && x.Proxy == nil &&
		(x.Type == t || x.Type.Scalar != types.NoScalar && x.Type.IR.SameShape(t.IR))
}

func (c *checker) pass(in *invocation, p *types.Parameter, x operand) {
	switch storage := p.Variable.Storage; {
	case x.Invalid():
		in.failed = true
	case storage == ir.ParamRef && p.Type.IsUnsized():
		in.addPlace(x.Expr)
	case storage == ir.ParamRef && x.Type == p.Type && x.Expr.IsPlace() && x.Proxy == nil:
		in.addPlace(x.Expr)
	case storage == ir.ParamRef:
		c.passReference(in, x, p.Type)
	case storage == ir.ParamIn:
		x = c.low.Convert(x, p.Type)
		in.failed = in.failed || x.Invalid()
		if in.ordered {
			x.Expr = in.lets.Value(x.Expr)
		}
		in.args = append(in.args, x.Expr)
	case x.Type.Innermost().Kind == types.KindObject && x.Access != types.Writable:
		// Nothing can be bound to a global resource, but what it holds can be changed through the copy.
		c.passReference(in, x, p.Type)
	case !c.low.Assignable(x):
		in.failed = true
	case x.Type.Kind == types.KindStruct && x.Proxy == nil:
		in.addPlace(c.low.Convert(x, p.Type).Expr)
	case isPlaceFor(x, p.Type):
		in.addPlace(x.Expr)
	default:
		c.passThroughCopy(in, x, p.Type, storage == ir.ParamInOut)
	}
}

func (in *invocation) addPlace(place *ir.Expr) {
	if in.ordered {
		place = in.lets.Place(place)
	}
	in.args = append(in.args, place)
}

// passReference passes x itself if it can be written to, and otherwise a copy whose changes are dropped.
func (c *checker) passReference(in *invocation, x operand, t *types.Type) {
	switch {
	case isPlaceFor(x, t):
		c.low.Assignable(x)
		in.addPlace(x.Expr)
	case x.Access == types.Writable:
		c.passThroughCopy(in, x, t, true)
	default:
		scratch := c.low.Temporary(x.Span(), t)
		in.lets.Do(c.low.Store(scratch, x))
		in.args = append(in.args, scratch.Expr)
	}
}

// passThroughCopy passes a temporary of type t, and stores it in x after the call.
func (c *checker) passThroughCopy(in *invocation, x operand, t *types.Type, copyIn bool) {
	scratch, pinned := c.low.Temporary(x.Span(), t), c.low.Pin(&in.lets, x)
	if copyIn {
		in.lets.Do(c.low.Store(scratch, types.Value(x.Type, pinned.Load)))
	}
	in.args = append(in.args, scratch.Expr)
	back := c.low.Convert(scratch, x.Type)
	if in.failed = in.failed || back.Invalid(); !in.failed {
		in.copies = append(in.copies, pinned.Store(back.Expr))
	}
}
