package check

import (
	"github.com/glaze/glaze/internal/hlsl/syntax"
	"github.com/glaze/glaze/internal/ir"
)

// deduction finds the arguments of a template by matching the types that it spells against actual ones.
// A part that says nothing of the parameters is passed over, and checked when the arguments have been substituted.
type deduction struct {
	*checker
	template *template
	args     []templateArg
	given    int  // the number of arguments that are written
	literal  bool // the actual type is that of a literal, which yields to any other
	conflict bool
}

func (c *checker) newDeduction(t *template, given []templateArg) deduction {
	d := deduction{checker: c, template: t, args: make([]templateArg, len(t.params)), given: len(given)}
	copy(d.args, given)
	return d
}

// deduceFunction returns the instance of a function template that suits a call, or nil.
func (c *checker) deduceFunction(t *template, call *callSite) *function {
	params := t.function().Params
	if len(call.explicit) > len(t.params) || len(call.args) > len(params) {
		return nil
	}
	d := c.newDeduction(t, call.explicit)
	for _, d.literal = range [...]bool{false, true} {
		for i, x := range call.args {
			if x.typ.scalar.isLiteral() != d.literal {
				continue
			}
			if d.literal {
				x = c.concrete(x)
			}
			d.matchType(params[i].Type, d.matchDims(params[i].Dims, x.typ))
		}
	}
	if d.conflict {
		return nil
	}
	return c.instantiateFunction(call.span, t, d.args)
}

// match returns the scope that binds the parameters of t so that its pattern gives args, or nil if there is none.
func (c *checker) match(t *template, args []templateArg) (bound *scope) {
	d := c.newDeduction(t, nil)
	if d.matchList(t.pattern, args); d.conflict || len(t.pattern) > len(args) {
		return nil
	}
	trial := new(probe)
	c.within(environment{c.scope, c.body, c.instance, trial}, func() {
		if bound, _ = c.bind(t.name.Span(), t, d.args); bound == nil {
			return
		}
		c.scope = bound
		for i, e := range t.pattern {
			if !c.templateArg(e).equal(args[i]) || trial.failed {
				bound = nil
				return
			}
		}
	})
	return bound
}

func (d *deduction) matchList(patterns []syntax.Expr, args []templateArg) {
	for i, e := range patterns[:min(len(patterns), len(args))] {
		switch e := e.(type) {
		case *syntax.Name:
			d.matchName(e, args[i])
		case *syntax.Type:
			if e.Dims == nil && e.Name != nil {
				d.matchName(e.Name, args[i])
			} else {
				d.matchType(e, args[i].typ)
			}
		}
	}
}

// matchDims matches the dimensions of an array, and returns the type of its elements.
func (d *deduction) matchDims(dims []syntax.Dim, t *Type) *Type {
	for _, dim := range dims {
		if t.kind != kindArray {
			d.conflict = true
			break
		}
		if name, ok := dim.Length.(*syntax.Name); ok {
			d.matchName(name, d.sizeArg(t.length().N))
		}
		t = t.elem
	}
	return t
}

func (d *deduction) sizeArg(n int) templateArg {
	return valueArg(value(d.scalarType(scalarInt), d.b.Int(noPlace, ir.Int, int64(n))), noPlace)
}

func (d *deduction) matchType(pattern *syntax.Type, t *Type) {
	if t = d.matchDims(pattern.Dims, t); pattern.Name != nil {
		d.matchName(pattern.Name, typeArg(t))
	}
}

func (d *deduction) matchName(pattern *syntax.Name, actual templateArg) {
	if pattern.HasArgs && actual.value == nil {
		d.matchList(pattern.Args, d.argumentsOf(actual.typ, pattern.Ident.Text))
		return
	}
	switch i := d.template.paramIndex(pattern.Ident.ID); {
	case !pattern.IsPlain() || i < d.given:
	case d.args[i].typ == nil:
		d.args[i] = actual
	case !d.literal && !d.args[i].equal(actual):
		d.conflict = true
	}
}

// argumentsOf returns the arguments that make t from the template with a name, or nil if it is no instance of that.
func (d *deduction) argumentsOf(t *Type, name string) []templateArg {
	switch {
	case t.kind == kindVector && name == "vector":
		return []templateArg{typeArg(d.scalarType(t.scalar)), d.sizeArg(t.columns)}
	case t.kind == kindMatrix && name == "matrix":
		return []templateArg{typeArg(d.scalarType(t.scalar)), d.sizeArg(t.rows), d.sizeArg(t.columns)}
	case t.kind == kindObject:
		return t.object.templateArgs()
	}
	for r := t.record; r != nil; r = r.base {
		if r.template != nil && r.template.name.Text == name {
			return r.args
		}
	}
	return nil
}
