package check

import (
	"github.com/glaze/glaze/internal/feature"
	"github.com/glaze/glaze/internal/glsl/builtin"
	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// site is a set of the kinds of declaration that a layout qualifier can stand on: the columns of the table in GLSL 4.4.
type site uint8

const (
	standalone site = 1 << iota // as in "layout(std140) uniform;"
	onVariable
	onBlock
	onMember
	onBuiltIn // a redeclaration of a built-in variable
)

// storageSet is a set of ir.Storage.
type storageSet uint32

func (s storageSet) has(storage ir.Storage) bool { return s>>storage&1 != 0 }

const (
	inputs     storageSet = 1 << ir.Input
	outputs    storageSet = 1 << ir.Output
	uniforms   storageSet = 1 << ir.Uniform
	resources             = uniforms | 1<<ir.Buffer
	packedData            = resources | 1<<ir.Shared
	rayData    storageSet = 1<<ir.RayPayload | 1<<ir.IncomingRayPayload | 1<<ir.CallableData | 1<<ir.IncomingCallableData
	locatable             = inputs | outputs | rayData | 1<<ir.TileImage | 1<<ir.Custom
)

// layoutPlace names a row of [layoutPlaces]. Layout qualifiers that are in no row of [layoutRules] stand on "out" alone.
type layoutPlace uint8

const (
	onOutAlone layoutPlace = iota
	onInAlone
	onPrimitives
	onNothing
	onPackedBlocks
	onPackedMembers
	onAligned
	onOffsets
	onResources
	onLocated
	onComponents
	onFragmentOutputs
	onUniformBlocks
	onBufferBlocks
	onResourceBlocks
	onHeapBlocks
	onHeapMembers
	onBindless
	onSubpassInputs
	onImages
	onConstants
	onCapturedDefaults
	onCaptured
	onStreams
	onGeometryInputs
	onFragCoord
	onFragDepth
	onStencilRef
	onSampleMask
	onLayer
)

var layoutPlaces = [...]struct {
	sites    site
	storages storageSet
	words    string
}{
	onOutAlone:     {standalone, outputs, "in a declaration of the form 'layout(...) out;'"},
	onInAlone:      {standalone, inputs, "in a declaration of the form 'layout(...) in;'"},
	onPrimitives:   {standalone, inputs | outputs, "in 'layout(...) in;' or 'layout(...) out;'"},
	onNothing:      {standalone, 1 << ir.Local, "in a declaration of the form 'layout(...);'"},
	onPackedBlocks: {standalone | onBlock, packedData, "on a uniform or buffer block, or as their default"},
	onPackedMembers: {standalone | onBlock | onMember, packedData | heaps,
		"on a uniform or buffer block and its members"},
	onAligned: {onBlock | onMember, packedData, "on a uniform or buffer block and its members"},
	onOffsets: {onVariable | onMember, packedData | heaps,
		"on an atomic counter or a member of a uniform or buffer block"},
	onResources: {onVariable | onBlock, resources | 1<<ir.Custom,
		"on a uniform or buffer block or an opaque uniform"},
	onLocated: {onVariable | onBlock | onMember, locatable | uniforms,
		"on an input, an output or a uniform that is outside any block"},
	onComponents:      {onVariable | onMember, inputs | outputs, "on an input or output variable or block member"},
	onFragmentOutputs: {onVariable, outputs, "on an output of a fragment shader"},
	onUniformBlocks:   {onBlock, uniforms, "on a uniform block"},
	onBufferBlocks:    {onBlock, 1 << ir.Buffer, "on a buffer block"},
	onResourceBlocks:  {onBlock, resources, "on a uniform or buffer block"},
	onHeapBlocks:      {onBlock, heaps, "on a resourceheap or samplerheap block"},
	onHeapMembers:     {onMember, heaps, "on a member of a resourceheap or samplerheap block"},
	onBindless: {standalone | onVariable | onBlock | onMember, resources | inputs | outputs,
		"on a sampler or an image"},
	onSubpassInputs:    {onVariable, uniforms, "on a subpass input"},
	onImages:           {onVariable | onMember, resources | heaps | inputs | outputs | 1<<ir.Local, "on an image"},
	onConstants:        {onVariable, 1 << ir.Local, "on a const scalar"},
	onCapturedDefaults: {^site(0), outputs, "on an output of a vertex, tessellation or geometry shader"},
	onCaptured:         {^standalone, outputs, "on an output variable, block or member before the fragment stage"},
	onStreams:          {^site(0), outputs, "on an output of a geometry shader"},
	onGeometryInputs:   {^standalone, inputs, "on an input variable, block or member"},
	onFragCoord:        {onBuiltIn, inputs, "on gl_FragCoord"},
	onFragDepth:        {onBuiltIn, outputs, "on gl_FragDepth"},
	onStencilRef:       {onBuiltIn | standalone, outputs, "on gl_FragStencilRefARB"},
	onSampleMask:       {onBuiltIn, outputs, "on gl_SampleMask"},
	onLayer:            {onBuiltIn, outputs, "on gl_Layer"},
}

// isPlaced reports whether a layout qualifier may stand at a site of a declaration with the given storage.
func (c *checker) isPlaced(id builtin.Layout, storage ir.Storage, at site) bool {
	place, stage := layoutRules[id].place, c.dialect.Stage
	if !layoutPlaces[place].storages.has(storage) || layoutPlaces[place].sites&at == 0 {
		return false
	}
	switch place {
	case onLocated:
		return (inputs | outputs).has(storage) || at == onVariable || at == onBlock && storage != ir.Uniform
	case onOffsets:
		return at == onMember || storage == ir.Uniform
	case onFragmentOutputs:
		return stage == feature.Fragment
	case onCaptured, onCapturedDefaults:
		return stage <= feature.Geometry
	}
	return true
}

func describePlace(id builtin.Layout) string { return layoutPlaces[layoutRules[id].place].words }

// layoutRule says where a layout qualifier may stand, and what it means if that is simple.
type layoutRule struct {
	place      layoutPlace
	packing    ir.Packing
	format     spv.ImageFormat
	decoration spv.Decoration
	// mode is the execution mode that the qualifier sets. No rule needs Invocations, whose number is 0.
	mode    spv.ExecutionMode
	setting string // see [ir.ExecutionMode]
}

// The settings that several layout qualifiers choose between.
const (
	inputPrimitive  = "input primitive"
	outputPrimitive = "output primitive"
	vertexSpacing   = "vertex spacing"
	vertexOrder     = "vertex order"
	interlock       = "interlock ordering"
	derivativeGroup = "derivative group"
	depthLayout     = "depth layout"
	frontStencil    = "front stencil layout"
	backStencil     = "back stencil layout"
)

var layoutRules = [builtin.LayoutCount]layoutRule{
	builtin.LayoutShared:      {place: onPackedBlocks, packing: ir.SharedPacking},
	builtin.LayoutPacked:      {place: onPackedBlocks, packing: ir.Packed},
	builtin.LayoutStd140:      {place: onPackedBlocks, packing: ir.Std140},
	builtin.LayoutStd430:      {place: onPackedBlocks, packing: ir.Std430},
	builtin.LayoutScalar:      {place: onPackedBlocks, packing: ir.ScalarPacking},
	builtin.LayoutRowMajor:    {place: onPackedMembers},
	builtin.LayoutColumnMajor: {place: onPackedMembers},
	builtin.LayoutAlign:       {place: onAligned},
	builtin.LayoutOffset:      {place: onOffsets},

	builtin.LayoutBinding:              {place: onResources},
	builtin.LayoutSet:                  {place: onResources},
	builtin.LayoutDescriptorHeap:       {place: onResources},
	builtin.LayoutDescriptorStride:     {place: onResources},
	builtin.LayoutBufferType:           {place: onResourceBlocks},
	builtin.LayoutHeapOffset:           {place: onHeapBlocks},
	builtin.LayoutDescriptorSize:       {place: onHeapMembers},
	builtin.LayoutTileAttachmentQCOM:   {place: onResources},
	builtin.LayoutLocation:             {place: onLocated},
	builtin.LayoutComponent:            {place: onComponents},
	builtin.LayoutIndex:                {place: onFragmentOutputs},
	builtin.LayoutYuv:                  {place: onFragmentOutputs},
	builtin.LayoutInputAttachmentIndex: {place: onSubpassInputs},
	builtin.LayoutConstantId:           {place: onConstants},
	builtin.LayoutXfbBuffer:            {place: onCapturedDefaults},
	builtin.LayoutXfbStride:            {place: onCapturedDefaults},
	builtin.LayoutXfbOffset:            {place: onCaptured},
	builtin.LayoutStream:               {place: onStreams},
	builtin.LayoutBindlessSampler:      {place: onBindless},
	builtin.LayoutBindlessImage:        {place: onBindless},
	builtin.LayoutBoundSampler:         {place: onBindless},
	builtin.LayoutBoundImage:           {place: onBindless},

	builtin.LayoutPushConstant:             {place: onUniformBlocks},
	builtin.LayoutBank:                     {place: onUniformBlocks, decoration: spv.DecorationBankNV},
	builtin.LayoutMemberOffset:             {place: onUniformBlocks, decoration: spv.DecorationMemberOffsetNV},
	builtin.LayoutBufferReference:          {place: onBufferBlocks},
	builtin.LayoutBufferReferenceAlign:     {place: onBufferBlocks},
	builtin.LayoutShaderRecordEXT:          {place: onBufferBlocks},
	builtin.LayoutShaderRecordNV:           {place: onBufferBlocks},
	builtin.LayoutHitobjectshaderrecordext: {place: onBufferBlocks},
	builtin.LayoutHitobjectshaderrecordnv:  {place: onBufferBlocks},

	builtin.LayoutPassthrough:         {place: onGeometryInputs, decoration: spv.DecorationPassthroughNV},
	builtin.LayoutOverrideCoverage:    {place: onSampleMask, decoration: spv.DecorationOverrideCoverageNV},
	builtin.LayoutViewportRelative:    {place: onLayer, decoration: spv.DecorationViewportRelativeNV},
	builtin.LayoutSecondaryViewOffset: {place: onLayer, decoration: spv.DecorationSecondaryViewportRelativeNV},

	builtin.LayoutPoints:           {place: onPrimitives},
	builtin.LayoutLines:            {place: onPrimitives},
	builtin.LayoutTriangles:        {place: onPrimitives},
	builtin.LayoutInvocations:      {place: onInAlone},
	builtin.LayoutNumViews:         {place: onInAlone},
	builtin.LayoutLocalSizeX:       {place: onInAlone},
	builtin.LayoutLocalSizeY:       {place: onInAlone},
	builtin.LayoutLocalSizeZ:       {place: onInAlone},
	builtin.LayoutLocalSizeXId:     {place: onInAlone},
	builtin.LayoutLocalSizeYId:     {place: onInAlone},
	builtin.LayoutLocalSizeZId:     {place: onInAlone},
	builtin.LayoutShadingRateXQCOM: {place: onInAlone},
	builtin.LayoutShadingRateYQCOM: {place: onInAlone},
	builtin.LayoutShadingRateZQCOM: {place: onInAlone},
	builtin.LayoutPrimitiveCulling: {place: onNothing},

	builtin.LayoutLinesAdjacency: {
		place: onInAlone, mode: spv.ExecutionModeInputLinesAdjacency, setting: inputPrimitive,
	},
	builtin.LayoutTrianglesAdjacency: {
		place: onInAlone, mode: spv.ExecutionModeInputTrianglesAdjacency, setting: inputPrimitive,
	},
	builtin.LayoutQuads:    {place: onInAlone, mode: spv.ExecutionModeQuads, setting: inputPrimitive},
	builtin.LayoutIsolines: {place: onInAlone, mode: spv.ExecutionModeIsolines, setting: inputPrimitive},
	builtin.LayoutLineStrip: {
		place: onOutAlone, mode: spv.ExecutionModeOutputLineStrip, setting: outputPrimitive,
	},
	builtin.LayoutTriangleStrip: {
		place: onOutAlone, mode: spv.ExecutionModeOutputTriangleStrip, setting: outputPrimitive,
	},
	builtin.LayoutVertices:    {place: onOutAlone, mode: spv.ExecutionModeOutputVertices, setting: "vertices"},
	builtin.LayoutMaxVertices: {place: onOutAlone, mode: spv.ExecutionModeOutputVertices, setting: "max_vertices"},
	builtin.LayoutMaxPrimitives: {
		place: onOutAlone, mode: spv.ExecutionModeOutputPrimitivesEXT, setting: "max_primitives",
	},
	builtin.LayoutCw:        {place: onInAlone, mode: spv.ExecutionModeVertexOrderCw, setting: vertexOrder},
	builtin.LayoutCcw:       {place: onInAlone, mode: spv.ExecutionModeVertexOrderCcw, setting: vertexOrder},
	builtin.LayoutPointMode: {place: onInAlone, mode: spv.ExecutionModePointMode},

	builtin.LayoutEqualSpacing: {place: onInAlone, mode: spv.ExecutionModeSpacingEqual, setting: vertexSpacing},
	builtin.LayoutFractionalEvenSpacing: {
		place: onInAlone, mode: spv.ExecutionModeSpacingFractionalEven, setting: vertexSpacing,
	},
	builtin.LayoutFractionalOddSpacing: {
		place: onInAlone, mode: spv.ExecutionModeSpacingFractionalOdd, setting: vertexSpacing,
	},

	builtin.LayoutOriginUpperLeft:    {place: onFragCoord, mode: spv.ExecutionModeOriginUpperLeft},
	builtin.LayoutPixelCenterInteger: {place: onFragCoord, mode: spv.ExecutionModePixelCenterInteger},
	builtin.LayoutDepthAny:           {place: onFragDepth, setting: depthLayout},
	builtin.LayoutDepthGreater:       {place: onFragDepth, mode: spv.ExecutionModeDepthGreater, setting: depthLayout},
	builtin.LayoutDepthLess:          {place: onFragDepth, mode: spv.ExecutionModeDepthLess, setting: depthLayout},
	builtin.LayoutDepthUnchanged:     {place: onFragDepth, mode: spv.ExecutionModeDepthUnchanged, setting: depthLayout},

	builtin.LayoutEarlyFragmentTests: {place: onInAlone, mode: spv.ExecutionModeEarlyFragmentTests},
	builtin.LayoutPostDepthCoverage:  {place: onInAlone, mode: spv.ExecutionModePostDepthCoverage},
	builtin.LayoutQuadDerivatives:    {place: onInAlone, mode: spv.ExecutionModeQuadDerivativesKHR},
	builtin.LayoutFullQuads:          {place: onInAlone, mode: spv.ExecutionModeRequireFullQuadsKHR},

	builtin.LayoutEarlyAndLateFragmentTestsAmd: {
		place: onInAlone, mode: spv.ExecutionModeEarlyAndLateFragmentTestsAMD,
	},
	builtin.LayoutNonCoherentColorAttachmentReadEXT: {
		place: onInAlone, mode: spv.ExecutionModeNonCoherentColorAttachmentReadEXT,
	},
	builtin.LayoutNonCoherentDepthAttachmentReadEXT: {
		place: onInAlone, mode: spv.ExecutionModeNonCoherentDepthAttachmentReadEXT,
	},
	builtin.LayoutNonCoherentStencilAttachmentReadEXT: {
		place: onInAlone, mode: spv.ExecutionModeNonCoherentStencilAttachmentReadEXT,
	},
	builtin.LayoutNonCoherentAttachmentReadQCOM: {
		place: onInAlone, mode: spv.ExecutionModeNonCoherentTileAttachmentReadQCOM,
	},

	builtin.LayoutPixelInterlockOrdered: {
		place: onInAlone, mode: spv.ExecutionModePixelInterlockOrderedEXT, setting: interlock,
	},
	builtin.LayoutPixelInterlockUnordered: {
		place: onInAlone, mode: spv.ExecutionModePixelInterlockUnorderedEXT, setting: interlock,
	},
	builtin.LayoutSampleInterlockOrdered: {
		place: onInAlone, mode: spv.ExecutionModeSampleInterlockOrderedEXT, setting: interlock,
	},
	builtin.LayoutSampleInterlockUnordered: {
		place: onInAlone, mode: spv.ExecutionModeSampleInterlockUnorderedEXT, setting: interlock,
	},
	builtin.LayoutShadingRateInterlockOrdered: {
		place: onInAlone, mode: spv.ExecutionModeShadingRateInterlockOrderedEXT, setting: interlock,
	},
	builtin.LayoutShadingRateInterlockUnordered: {
		place: onInAlone, mode: spv.ExecutionModeShadingRateInterlockUnorderedEXT, setting: interlock,
	},
	builtin.LayoutDerivativeGroupQuadsKHR: {
		place: onInAlone, mode: spv.ExecutionModeDerivativeGroupQuadsKHR, setting: derivativeGroup,
	},
	builtin.LayoutDerivativeGroupQuadsNV: {
		place: onInAlone, mode: spv.ExecutionModeDerivativeGroupQuadsNV, setting: derivativeGroup,
	},
	builtin.LayoutDerivativeGroupLinearKHR: {
		place: onInAlone, mode: spv.ExecutionModeDerivativeGroupLinearKHR, setting: derivativeGroup,
	},
	builtin.LayoutDerivativeGroupLinearNV: {
		place: onInAlone, mode: spv.ExecutionModeDerivativeGroupLinearNV, setting: derivativeGroup,
	},
	builtin.LayoutStencilRefUnchangedFrontAmd: {
		place: onStencilRef, mode: spv.ExecutionModeStencilRefUnchangedFrontAMD, setting: frontStencil,
	},
	builtin.LayoutStencilRefGreaterFrontAmd: {
		place: onStencilRef, mode: spv.ExecutionModeStencilRefGreaterFrontAMD, setting: frontStencil,
	},
	builtin.LayoutStencilRefLessFrontAmd: {
		place: onStencilRef, mode: spv.ExecutionModeStencilRefLessFrontAMD, setting: frontStencil,
	},
	builtin.LayoutStencilRefUnchangedBackAmd: {
		place: onStencilRef, mode: spv.ExecutionModeStencilRefUnchangedBackAMD, setting: backStencil,
	},
	builtin.LayoutStencilRefGreaterBackAmd: {
		place: onStencilRef, mode: spv.ExecutionModeStencilRefGreaterBackAMD, setting: backStencil,
	},
	builtin.LayoutStencilRefLessBackAmd: {
		place: onStencilRef, mode: spv.ExecutionModeStencilRefLessBackAMD, setting: backStencil,
	},

	builtin.LayoutRgba32f:      {place: onImages, format: spv.ImageFormatRgba32f},
	builtin.LayoutRgba16f:      {place: onImages, format: spv.ImageFormatRgba16f},
	builtin.LayoutR32f:         {place: onImages, format: spv.ImageFormatR32f},
	builtin.LayoutRgba8:        {place: onImages, format: spv.ImageFormatRgba8},
	builtin.LayoutRgba8Snorm:   {place: onImages, format: spv.ImageFormatRgba8Snorm},
	builtin.LayoutRg32f:        {place: onImages, format: spv.ImageFormatRg32f},
	builtin.LayoutRg16f:        {place: onImages, format: spv.ImageFormatRg16f},
	builtin.LayoutR11fG11fB10f: {place: onImages, format: spv.ImageFormatR11fG11fB10f},
	builtin.LayoutR16f:         {place: onImages, format: spv.ImageFormatR16f},
	builtin.LayoutRgba16:       {place: onImages, format: spv.ImageFormatRgba16},
	builtin.LayoutRgb10A2:      {place: onImages, format: spv.ImageFormatRgb10A2},
	builtin.LayoutRg16:         {place: onImages, format: spv.ImageFormatRg16},
	builtin.LayoutRg8:          {place: onImages, format: spv.ImageFormatRg8},
	builtin.LayoutR16:          {place: onImages, format: spv.ImageFormatR16},
	builtin.LayoutR8:           {place: onImages, format: spv.ImageFormatR8},
	builtin.LayoutRgba16Snorm:  {place: onImages, format: spv.ImageFormatRgba16Snorm},
	builtin.LayoutRg16Snorm:    {place: onImages, format: spv.ImageFormatRg16Snorm},
	builtin.LayoutRg8Snorm:     {place: onImages, format: spv.ImageFormatRg8Snorm},
	builtin.LayoutR16Snorm:     {place: onImages, format: spv.ImageFormatR16Snorm},
	builtin.LayoutR8Snorm:      {place: onImages, format: spv.ImageFormatR8Snorm},
	builtin.LayoutRgba32i:      {place: onImages, format: spv.ImageFormatRgba32i},
	builtin.LayoutRgba16i:      {place: onImages, format: spv.ImageFormatRgba16i},
	builtin.LayoutRgba8i:       {place: onImages, format: spv.ImageFormatRgba8i},
	builtin.LayoutR32i:         {place: onImages, format: spv.ImageFormatR32i},
	builtin.LayoutRg32i:        {place: onImages, format: spv.ImageFormatRg32i},
	builtin.LayoutRg16i:        {place: onImages, format: spv.ImageFormatRg16i},
	builtin.LayoutRg8i:         {place: onImages, format: spv.ImageFormatRg8i},
	builtin.LayoutR16i:         {place: onImages, format: spv.ImageFormatR16i},
	builtin.LayoutR8i:          {place: onImages, format: spv.ImageFormatR8i},
	builtin.LayoutRgba32ui:     {place: onImages, format: spv.ImageFormatRgba32ui},
	builtin.LayoutRgba16ui:     {place: onImages, format: spv.ImageFormatRgba16ui},
	builtin.LayoutRgba8ui:      {place: onImages, format: spv.ImageFormatRgba8ui},
	builtin.LayoutR32ui:        {place: onImages, format: spv.ImageFormatR32ui},
	builtin.LayoutRgb10A2ui:    {place: onImages, format: spv.ImageFormatRgb10a2ui},
	builtin.LayoutRg32ui:       {place: onImages, format: spv.ImageFormatRg32ui},
	builtin.LayoutRg16ui:       {place: onImages, format: spv.ImageFormatRg16ui},
	builtin.LayoutRg8ui:        {place: onImages, format: spv.ImageFormatRg8ui},
	builtin.LayoutR16ui:        {place: onImages, format: spv.ImageFormatR16ui},
	builtin.LayoutR8ui:         {place: onImages, format: spv.ImageFormatR8ui},
	builtin.LayoutR64ui:        {place: onImages, format: spv.ImageFormatR64ui},
	builtin.LayoutR64i:         {place: onImages, format: spv.ImageFormatR64i},
}
