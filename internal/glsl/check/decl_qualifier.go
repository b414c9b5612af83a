package check

import (
	"github.com/glaze/glaze/internal/diag"
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/glsl/syntax"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/source"
	"github.com/glaze/glaze/internal/spv"
)

// qualifiers is what the qualifiers of one declaration say. Those that turn out to be misplaced are reported and
// taken out again.
type qualifiers struct {
	ir.Qualifiers
	written     []syntax.Qualifier
	classes     qualifierClass
	storage     ir.Storage // ir.Local if none is written; ir.Input and ir.Output stand for in and out on parameters too
	storageWord *syntax.Qualifier
	constant    bool

	layouts []layoutArg
	packing ir.Packing
	format  spv.ImageFormat
	// damaged says that a layout qualifier was lost to an error, so that none should be reported as missing.
	damaged    bool
	heapOffset *ir.Expr
}

// qualifierClass is a set of kinds of qualifier. Those up to precisionClass are in the order that older versions
// demand (GLSL 4.10, section 4.7).
type qualifierClass uint16

const (
	preciseClass qualifierClass = 1 << iota
	invariantClass
	interpolationClass
	layoutClass
	auxiliaryClass
	constClass
	storageClass
	precisionClass

	memoryClass
	meshClass
	nonUniformClass
	subroutineClass
	decorationClass // spirv_decorate and its kin
	operandClass    // how an argument is passed to a SPIR-V instruction
	instructionClass
	executionModeClass

	orderedClasses   = precisionClass<<1 - 1
	exclusiveClasses = interpolationClass | auxiliaryClass | storageClass | precisionClass
	repeatableClass  = layoutClass | decorationClass | executionModeClass
)

// qualifierMeaning is what one keyword says.
type qualifierMeaning struct {
	class     qualifierClass
	flag      ir.Flags
	storage   ir.Storage
	precision ir.Precision
}

var qualifierMeanings = [...]qualifierMeaning{
	builtin.KeywordPrecise:       {class: preciseClass, flag: ir.Precise},
	builtin.KeywordInvariant:     {class: invariantClass, flag: ir.Invariant},
	builtin.KeywordLayout:        {class: layoutClass},
	builtin.KeywordConst:         {class: constClass},
	builtin.KeywordSubroutine:    {class: subroutineClass},
	builtin.KeywordNonuniformEXT: {class: nonUniformClass, flag: ir.NonUniform},

	builtin.KeywordSmooth:            {class: interpolationClass, flag: ir.Smooth},
	builtin.KeywordFlat:              {class: interpolationClass, flag: ir.Flat},
	builtin.KeywordNoperspective:     {class: interpolationClass, flag: ir.NoPerspective},
	builtin.KeywordExplicitInterpAMD: {class: interpolationClass, flag: ir.ExplicitInterpolation},
	builtin.KeywordPervertexEXT:      {class: interpolationClass, flag: ir.PerVertex},
	builtin.KeywordPervertexNV:       {class: interpolationClass, flag: ir.PerVertex},

	builtin.KeywordCentroid: {class: auxiliaryClass, flag: ir.Centroid},
	builtin.KeywordSample:   {class: auxiliaryClass, flag: ir.Sample},
	builtin.KeywordPatch:    {class: auxiliaryClass, flag: ir.Patch},

	builtin.KeywordPerprimitiveEXT: {class: meshClass, flag: ir.PerPrimitive},
	builtin.KeywordPerprimitiveNV:  {class: meshClass, flag: ir.PerPrimitive},
	builtin.KeywordPerviewNV:       {class: meshClass, flag: ir.PerView},
	builtin.KeywordTaskNV:          {class: meshClass, flag: ir.PerTask},

	builtin.KeywordLowp:    {class: precisionClass, precision: ir.Low},
	builtin.KeywordMediump: {class: precisionClass, precision: ir.Medium},
	builtin.KeywordHighp:   {class: precisionClass, precision: ir.High},

	builtin.KeywordIn:                    {class: storageClass, storage: ir.Input},
	builtin.KeywordOut:                   {class: storageClass, storage: ir.Output},
	builtin.KeywordInout:                 {class: storageClass, storage: ir.ParamInOut},
	builtin.KeywordAttribute:             {class: storageClass, storage: ir.Input},
	builtin.KeywordVarying:               {class: storageClass, storage: ir.Output},
	builtin.KeywordUniform:               {class: storageClass, storage: ir.Uniform},
	builtin.KeywordBuffer:                {class: storageClass, storage: ir.Buffer},
	builtin.KeywordResourceheap:          {class: storageClass, storage: ir.ResourceHeap},
	builtin.KeywordSamplerheap:           {class: storageClass, storage: ir.SamplerHeap},
	builtin.KeywordShared:                {class: storageClass, storage: ir.Shared},
	builtin.KeywordTaskPayloadSharedEXT:  {class: storageClass, storage: ir.TaskPayload},
	builtin.KeywordTileImageEXT:          {class: storageClass, storage: ir.TileImage},
	builtin.KeywordRayPayloadEXT:         {class: storageClass, storage: ir.RayPayload},
	builtin.KeywordRayPayloadNV:          {class: storageClass, storage: ir.RayPayload},
	builtin.KeywordRayPayloadInEXT:       {class: storageClass, storage: ir.IncomingRayPayload},
	builtin.KeywordRayPayloadInNV:        {class: storageClass, storage: ir.IncomingRayPayload},
	builtin.KeywordHitAttributeEXT:       {class: storageClass, storage: ir.HitAttribute},
	builtin.KeywordHitAttributeNV:        {class: storageClass, storage: ir.HitAttribute},
	builtin.KeywordCallableDataEXT:       {class: storageClass, storage: ir.CallableData},
	builtin.KeywordCallableDataNV:        {class: storageClass, storage: ir.CallableData},
	builtin.KeywordCallableDataInEXT:     {class: storageClass, storage: ir.IncomingCallableData},
	builtin.KeywordCallableDataInNV:      {class: storageClass, storage: ir.IncomingCallableData},
	builtin.KeywordHitObjectAttributeEXT: {class: storageClass, storage: ir.Custom},
	builtin.KeywordHitObjectAttributeNV:  {class: storageClass, storage: ir.Custom},
	builtin.KeywordSpirvStorageClass:     {class: storageClass, storage: ir.Custom},

	builtin.KeywordCoherent:            {class: memoryClass, flag: ir.Coherent},
	builtin.KeywordDevicecoherent:      {class: memoryClass, flag: ir.DeviceCoherent},
	builtin.KeywordQueuefamilycoherent: {class: memoryClass, flag: ir.QueueFamilyCoherent},
	builtin.KeywordWorkgroupcoherent:   {class: memoryClass, flag: ir.WorkgroupCoherent},
	builtin.KeywordSubgroupcoherent:    {class: memoryClass, flag: ir.SubgroupCoherent},
	builtin.KeywordShadercallcoherent:  {class: memoryClass, flag: ir.ShaderCallCoherent},
	builtin.KeywordNonprivate:          {class: memoryClass, flag: ir.NonPrivate},
	builtin.KeywordVolatile:            {class: memoryClass, flag: ir.Volatile},
	builtin.KeywordRestrict:            {class: memoryClass, flag: ir.Restrict},
	builtin.KeywordReadonly:            {class: memoryClass, flag: ir.ReadOnly},
	builtin.KeywordWriteonly:           {class: memoryClass, flag: ir.WriteOnly},
	builtin.KeywordNontemporal:         {class: memoryClass, flag: ir.Nontemporal},

	builtin.KeywordSpirvDecorate:        {class: decorationClass},
	builtin.KeywordSpirvDecorateId:      {class: decorationClass},
	builtin.KeywordSpirvDecorateString:  {class: decorationClass},
	builtin.KeywordSpirvByReference:     {class: operandClass},
	builtin.KeywordSpirvLiteral:         {class: operandClass},
	builtin.KeywordSpirvInstruction:     {class: instructionClass},
	builtin.KeywordSpirvExecutionMode:   {class: executionModeClass},
	builtin.KeywordSpirvExecutionModeId: {class: executionModeClass},
}

func meaningOf(word *syntax.Qualifier) qualifierMeaning { return qualifierMeanings[word.Keyword] }

// qualifiers gathers a list of qualifiers, and checks their order and repetition (GLSL 4.12).
// Whether they suit the declaration is for the caller to check.
func (c *checker) qualifiers(list []syntax.Qualifier) (q qualifiers) {
	if len(list) == 0 {
		return q
	}
	q.written = list
	if len(list) > 1 && !c.allows(list[0].Span(), feature.QualifierOrder) {
		c.checkOrder(list)
	}
	for i := range list {
		if word := &list[i]; c.fitsAmong(&q, word) {
			c.addQualifier(&q, word)
		}
	}
	c.readLayouts(&q)
	return q
}

// checkOrder reports the first qualifier that comes too late for a version before GLSL 4.20 and ESSL 3.10.
func (c *checker) checkOrder(list []syntax.Qualifier) {
	var latest *syntax.Qualifier
	for i := range list {
		word := &list[i]
		class := meaningOf(word).class
		switch {
		case class&orderedClasses == 0:
		case latest == nil || class > meaningOf(latest).class:
			latest = word
		case class == layoutClass && latest.Keyword == builtin.KeywordLayout:
			c.requireFor(word.Span(), feature.QualifierOrder, "more than one layout qualifier")
			return
		case class == layoutClass || latest.Keyword == builtin.KeywordLayout:
			// Shaders put layout on either side of the other qualifiers, and drivers accept that.
		case class < meaningOf(latest).class:
			c.errorf(word.Span(), diag.BadQualifier, "'%s' must come before '%s'", word.Keyword, latest.Keyword).
				Notef(source.Span{}, "any other order %s", c.features.Explain(feature.QualifierOrder, word.Start))
			return
		}
	}
}

// fitsAmong reports whether a qualifier neither repeats nor contradicts those before it.
func (c *checker) fitsAmong(q *qualifiers, word *syntax.Qualifier) bool {
	m := meaningOf(word)
	if q.classes&m.class&^repeatableClass == 0 {
		return true
	}
	for i := 0; &q.written[i] != word; i++ {
		earlier := &q.written[i]
		other := meaningOf(earlier)
		switch {
		case earlier.Keyword == word.Keyword:
			c.errorf(word.Span(), diag.BadQualifier, "'%s' is repeated", word.Keyword)
			return false
		case isInAndOut(earlier.Keyword, word.Keyword) || isInAndOut(word.Keyword, earlier.Keyword):
		case other.class&m.class&exclusiveClasses != 0, other.flag&ir.AnyCoherent != 0 && m.flag&ir.AnyCoherent != 0:
			c.errorf(word.Span(), diag.BadQualifier, "'%s' cannot be combined with '%s'", word.Keyword, earlier.Keyword)
			return false
		}
	}
	return true
}

func isInAndOut(first, second builtin.Keyword) bool {
	return first == builtin.KeywordIn && second == builtin.KeywordOut
}

func (c *checker) addQualifier(q *qualifiers, word *syntax.Qualifier) {
	m := meaningOf(word)
	q.classes |= m.class
	q.Flags |= m.flag
	q.damaged = q.damaged || word.Damaged
	switch m.class {
	case constClass:
		q.constant = true
	case precisionClass:
		q.Precision = m.precision
	case decorationClass:
		c.spirvDecoration(q, word)
	case storageClass:
		c.addStorage(q, word)
	}
}

func (c *checker) addStorage(q *qualifiers, word *syntax.Qualifier) {
	if q.storageWord != nil {
		q.storage = ir.ParamInOut // in and out
		return
	}
	q.storage, q.storageWord = meaningOf(word).storage, word
	switch word.Keyword {
	case builtin.KeywordVarying:
		if c.dialect.Stage == feature.Fragment {
			q.storage = ir.Input
		}
	case builtin.KeywordHitObjectAttributeEXT:
		q.EditExtra().Class = spv.StorageClassHitObjectAttributeEXT
	case builtin.KeywordHitObjectAttributeNV:
		q.EditExtra().Class = spv.StorageClassHitObjectAttributeNV
	case builtin.KeywordSpirvStorageClass:
		c.spirvStorageClass(q, word)
	}
}

// keyword returns the storage qualifier as it is written.
func (q *qualifiers) keyword() builtin.Keyword {
	if q.storageWord == nil {
		return builtin.NoKeyword
	}
	return q.storageWord.Keyword
}

// word returns the first qualifier of any of the classes, or nil.
func (q *qualifiers) word(classes qualifierClass) *syntax.Qualifier {
	for i := range q.written {
		if meaningOf(&q.written[i]).class&classes&q.classes != 0 {
			return &q.written[i]
		}
	}
	return nil
}

// allowOnly reports the first qualifier that is of none of the classes, and drops all such.
func (c *checker) allowOnly(q *qualifiers, classes qualifierClass, where string) {
	if q.classes&^classes == 0 {
		return
	}
	c.misplaced(q.word(^classes), where)
	q.drop(^classes)
}

func (q *qualifiers) drop(classes qualifierClass) {
	for i := range q.written {
		if m := meaningOf(&q.written[i]); m.class&classes != 0 {
			q.Flags &^= m.flag
		}
	}
	if classes&constClass != 0 {
		q.constant = false
	}
	if classes&storageClass != 0 {
		q.storage, q.storageWord = ir.Local, nil
	}
	if classes&q.classes&layoutClass != 0 {
		q.layouts, q.damaged = nil, true
	}
	q.classes &^= classes
}

// forbid reports the first qualifier that sets any of the flags, and clears them all.
func (c *checker) forbid(q *qualifiers, flags ir.Flags, where string) {
	if word := q.flagWord(flags); word != nil {
		c.misplaced(word, where)
	}
	q.Flags &^= flags
}

// overlook is forbid for qualifiers that have no meaning where they stand, and that glslang passes over.
func (c *checker) overlook(q *qualifiers, flags ir.Flags, where string) {
	if word := q.flagWord(flags); word != nil {
		c.toleratedf(word.Span(), diag.BadQualifier, "'%s' is not allowed on %s", word.Keyword, where)
	}
	q.Flags &^= flags
}

// flagWord returns the first qualifier that has set any of the flags, or nil.
func (q *qualifiers) flagWord(flags ir.Flags) *syntax.Qualifier {
	for i := 0; q.Has(flags) && i < len(q.written); i++ {
		if meaningOf(&q.written[i]).flag&flags&q.Flags != 0 {
			return &q.written[i]
		}
	}
	return nil
}

func (c *checker) misplaced(word *syntax.Qualifier, where string) {
	code := diag.BadQualifier
	if word.Keyword == builtin.KeywordLayout {
		code = diag.BadLayout
	}
	if !word.Damaged {
		c.errorf(word.Span(), code, "'%s' is not allowed on %s", word.Keyword, where)
	}
}
