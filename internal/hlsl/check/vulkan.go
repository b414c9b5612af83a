package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/hlsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/layout"
	"github.com/glaze/glaze/internal/spv"
)

// vulkan lowers the functions of the vk namespace.
func (l *lowering) vulkan(template []templateArg) operand {
	c := l.c
	switch l.name {
	case "vk::ReadClock":
		t, scope := c.scalarType(scalarUint64), l.once(0, c.uints(1))
		if !scope.IsConstant() {
			return l.failf(scope.Span, diag.NotConstant, "the scope of '%s' must be a constant", l.name)
		}
		return l.result(t, l.effect(spv.OpReadClockKHR, t.ir, scope))
	case "vk::RawBufferLoad":
		if t := l.rawType(template, c.uints(1)); !l.failed {
			return l.result(t, l.atAddress(t, 1))
		}
	case "vk::RawBufferStore":
		if t := l.rawType(template, l.storedType()); !l.failed {
			l.assign(l.atAddress(t, 2), l.once(1, t))
		}
	case "vk::ext_execution_mode", "vk::ext_execution_mode_id":
		l.executionMode()
	default:
		return l.castPointer(template)
	}
	return l.done()
}

// atAddress returns the t at the address that is the first argument. Another argument may give its alignment.
func (l *lowering) atAddress(t *Type, alignment int) *ir.Expr {
	key := objectKey{Object: builtin.FindObject("vk::BufferPointer"), elem: t, count: wordBytes}
	if alignment < len(l.args) {
		arg := l.args[alignment]
		l.failed = !l.c.setCount(&key, arg.span(), []templateArg{{value: arg.expr, span: arg.span()}})
	}
	key.count = max(key.count, layout.FeedbackAlign(t.ir))
	pointer := l.bitcast(l.c.objectType(key).ir, l.once(0, l.c.scalarType(scalarUint64)))
	return l.c.b.Member(l.span, l.c.b.Deref(l.span, pointer), 0)
}

func (l *lowering) castPointer(template []templateArg) operand {
	x := l.args[0]
	if !x.typ.isObject(builtin.BufferPointer) {
		return l.mismatch(0, "a vk::BufferPointer")
	}
	t := l.c.namedObject(x.typ.object.Object, libraryName{text: l.name, span: l.span, args: template})
	if !t.isValid() {
		return l.c.bad(l.span)
	}
	from, to := x.typ.object.elem, t.object.elem
	if l.name == "vk::static_pointer_cast" && !l.c.converts(from, to, implicit) {
		return l.failf(l.span, diag.TypeMismatch, "%s is not a base of %s", to, from)
	}
	return l.result(t, l.bitcast(t.ir, x.expr))
}
