package check

import (
	"cmp"
	"slices"

	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
)

// declared is the parts of a variable, or of a member of a block, that a redeclaration may change.
type declared struct {
	*ir.Qualifiers
	name   string
	typ    *ir.Type
	use    ir.Use
	holder *ir.Variable // the variable itself, or the block
}

func declaredPart(v *ir.Variable, member int) declared {
	if member < 0 {
		return declared{&v.Qualifiers, v.Name, &v.Type, v.Use, v}
	}
	m := &v.Type.Innermost().Struct().Members[member]
	return declared{&m.Qualifiers, m.Name, &m.Type, m.Use, v}
}

// redeclarable says how a built-in variable may be declared again (GLSL 7.1).
type redeclarable struct {
	gate      feature.Gate
	flags     ir.Flags // those that it may gain, besides invariant and precise
	beforeUse bool     // the first redeclaration must come before any use
}

func redeclarableAs(name string) redeclarable {
	switch name {
	case "gl_TexCoord":
		return redeclarable{gate: feature.Always, flags: ir.Interpolation | ir.Centroid | ir.Sample}
	case "gl_ClipDistance", "gl_CullDistance", "gl_SampleMask", "gl_SampleMaskIn":
		return redeclarable{gate: feature.Always}
	case "gl_Color", "gl_SecondaryColor", "gl_FrontColor", "gl_BackColor", "gl_FrontSecondaryColor",
		"gl_BackSecondaryColor":
		return redeclarable{gate: feature.BuiltInRedeclarations, flags: ir.Interpolation | ir.Centroid | ir.Sample}
	case "gl_FragCoord", "gl_FragDepth", "gl_FragStencilRefARB":
		return redeclarable{gate: feature.BuiltInRedeclarations, beforeUse: true}
	case "gl_Position", "gl_PointSize", "gl_ClipVertex", "gl_FogFragCoord":
		return redeclarable{gate: feature.PerVertexVariables, beforeUse: true}
	case "gl_Layer":
		return redeclarable{gate: feature.LayerRedeclaration}
	case "gl_PrimitiveIndicesNV", "gl_PrimitivePointIndicesEXT", "gl_PrimitiveLineIndicesEXT",
		"gl_PrimitiveTriangleIndicesEXT", "gl_ShadingRateEXT", "gl_PrimitiveShadingRateEXT":
		return redeclarable{gate: feature.Always, flags: ir.Flat | ir.PerPrimitive}
	}
	return redeclarable{gate: feature.Never}
}

// builtInLayouts records the layout qualifiers with which a built-in variable has been redeclared.
type builtInLayouts struct {
	name    string
	layouts []layoutArg
	span    source.Span
}

// redeclaresBuiltIn reports whether a declaration of a variable concerns one that is predeclared.
func (c *checker) redeclaresBuiltIn(name syntax.Ident) bool {
	predeclared := c.builtinName(name)
	switch {
	case !c.atGlobalScope() || len(predeclared.Variables()) == 0:
		return false
	case c.enabled(name.Span(), feature.GL_EXT_spirv_intrinsics): // it lets a shader define built-in variables itself
		return redeclarableAs(name.Text).gate != feature.Never && predeclared.Variable(c.features, name.Pos) != nil
	}
	return true
}

func (c *checker) redeclareBuiltIns(q *qualifiers, decl *syntax.VarDecl) {
	if q.constant && decl.Declarators[0].Name.Text == opacityMicromapSwitch {
		c.declareOpacityMicromap(q, decl)
		return
	}
	if q.storageWord != nil && !c.checkGlobalStorage(q) {
		return
	}
	c.applyLayouts(q, onBuiltIn)
	t := c.objectType(decl)
	for _, d := range decl.Declarators {
		span, rule := d.Name.Span(), redeclarableAs(d.Name.Text)
		v, member, found := c.predeclared(span, d.Name.Text)
		switch predeclared := c.builtinName(d.Name); {
		case predeclared.Variable(c.features, span.Start) == nil:
			c.unavailableBuiltIn(d.Name, predeclared)
		case rule.gate == feature.Never:
			c.errorf(span, diag.BadRedeclaration, "'%s' cannot be redeclared", d.Name.Text)
		case !found || member >= 0 && v.Has(ir.Redeclared):
			c.errorf(span, diag.BadRedeclaration,
				"'%s' cannot be redeclared both by itself and with its block", d.Name.Text)
		case d.Init != nil:
			c.errorf(d.Init.Span(), diag.BadRedeclaration, "a redeclaration cannot have an initializer")
		case c.require(span, rule.gate):
			c.redeclareBuiltIn(q, span, declaredPart(v, member), c.arrayOf(t, d.Dims))
		}
	}
}

// unavailableBuiltIn reports, once, the redeclaration of a built-in variable that does not exist here.
func (c *checker) unavailableBuiltIn(name syntax.Ident, predeclared builtin.Name) {
	if entry := &c.names[name.Name]; !entry.excused {
		entry.excused = true
		c.errorf(name.Span(), diag.Unavailable,
			"%s: %s", name.Text, c.features.ExplainAny(predeclared.VariableGates(), name.Pos))
	}
}

func (c *checker) redeclareBuiltIn(q *qualifiers, span source.Span, old declared, t ir.Type) {
	rule := redeclarableAs(old.name)
	switch {
	case q.storage != old.holder.Storage:
		c.errorf(span, diag.BadRedeclaration, "'%s' must be redeclared as '%s'", old.name, old.holder.Storage)
	case rule.beforeUse && old.use.Mentioned() && !old.Has(ir.Redeclared):
		c.errorf(span, diag.BadRedeclaration, "'%s' must be redeclared before it is used", old.name)
	case c.redeclareType(span, old, t):
		c.forbid(q, ^(rule.flags | ir.Invariant | ir.Precise), old.name)
		c.redeclareLayouts(q, span, old)
		if q.Has(ir.Interpolation) {
			old.Flags &^= ir.Interpolation
		}
		c.addRedeclared(q, old)
		if old.holder.Storage == ir.Output {
			c.redeclareOutputLayout(q, old)
		}
		c.checkArrayedLength(span, old.holder)
	}
}

// addRedeclared gives a built-in variable or member the qualifiers of its redeclaration.
func (c *checker) addRedeclared(q *qualifiers, old declared) {
	old.Flags |= q.Flags | ir.Redeclared
	if q.Precision != ir.NoPrecision && c.honorsPrecision && hasPrecision(*old.typ) {
		old.Precision = q.Precision
	}
	if q.Extra != nil && old.Extra == nil {
		old.Extra = q.Extra
	}
	if old.holder.Type.IsBlock() {
		record := old.holder.Type.Innermost().Struct()
		record.SetMembers(record.Members)
	}
}

func (c *checker) redeclareOutputLayout(q *qualifiers, old declared) {
	_, buffer := c.inheritOutputLayout(q)
	c.declareFeedback(q, buffer.Value())
	c.checkCaptured(q, *old.typ)
	old.XfbOffset = q.XfbOffset
	old.holder.XfbBuffer, old.holder.Stream = cmp.Or(buffer, old.holder.XfbBuffer), cmp.Or(q.Stream, old.holder.Stream)
}

// redeclareType reports whether a built-in can be redeclared with type t, and gives it any length that t adds.
func (c *checker) redeclareType(span source.Span, old declared, t ir.Type) bool {
	was := *old.typ
	switch {
	case !t.IsValid():
	case t.Equal(was), isUnsized(t) && was.IsArray() && t.Elem().Equal(was.Elem()):
		return true
	case !t.IsArray() || !was.IsArray() || !t.Elem().Equal(was.Elem()) || !isUnsized(was) && !old.Has(ir.ArrayedIO):
		c.errorf(span, diag.BadRedeclaration, "'%s' has type %s, and cannot be redeclared as %s", old.name, was, t)
	case c.checkBuiltinLength(span, old.name, t.Len()):
		c.resize(span, old.name, old.typ, old.use, t.Length())
		return true
	}
	return false
}

// redeclareLayouts applies the layout qualifiers that belong to one built-in variable each.
func (c *checker) redeclareLayouts(q *qualifiers, span source.Span, old declared) {
	for _, arg := range slices.Clone(q.layouts) {
		if place := layoutPlaces[layoutRules[arg.id].place]; place.sites&onVariable == 0 && place.words != "on "+old.name {
			c.rejectLayout(q, arg.id, place.words)
		}
	}
	// A redeclaration of gl_FragDepth may leave out what an earlier one has said.
	if q.damaged || old.name != "gl_FragCoord" && (old.name != "gl_FragDepth" || len(q.layouts) == 0) {
		c.setBuiltInModes(q)
		return
	}
	i := slices.IndexFunc(c.builtInLayouts, func(b builtInLayouts) bool { return b.name == old.name })
	if i < 0 {
		c.builtInLayouts = append(c.builtInLayouts, builtInLayouts{old.name, q.layouts, span})
		c.setBuiltInModes(q)
		return
	}
	earlier := c.builtInLayouts[i]
	if !sameLayouts(earlier.layouts, q.layouts) {
		c.errorf(span, diag.BadRedeclaration,
			"all redeclarations of '%s' must have the same layout qualifiers", old.name).
			Notef(earlier.span, "it was first redeclared here")
		if old.name == "gl_FragCoord" { // its conventions add up, so a later redeclaration may list them all
			c.builtInLayouts[i].layouts = slices.Concat(earlier.layouts, q.layouts)
		}
	}
}

func sameLayouts(a, b []layoutArg) bool {
	ids := func(args []layoutArg) (set [builtin.LayoutCount]bool) {
		for _, arg := range args {
			set[arg.id] = true
		}
		return set
	}
	return ids(a) == ids(b)
}

func (c *checker) setBuiltInModes(q *qualifiers) {
	for i, arg := range q.layouts {
		if arg.id == builtin.LayoutPixelCenterInteger && c.forVulkan() {
			c.errorf(arg.span, diag.Unavailable, "Vulkan puts the centers of pixels at half-integer coordinates only")
		} else if !c.isOverridden(q, i) {
			c.modeLayout(arg)
		}
	}
}
