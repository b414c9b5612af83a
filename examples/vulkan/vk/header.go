//go:build linux || darwin

package vk

import "unsafe"

// header starts most structs. It gives their type, and perhaps the struct that extends them.
type header struct {
	kind structureType
	next unsafe.Pointer
}

func of(kind structureType) header { return header{kind: kind} }

// structureType is a VkStructureType.
type structureType uint32

const (
	typeApplication       structureType = 0
	typeInstance          structureType = 1
	typeQueue             structureType = 2
	typeDevice            structureType = 3
	typeSubmit            structureType = 4
	typeMemory            structureType = 5
	typeBuffer            structureType = 12
	typeImage             structureType = 14
	typeView              structureType = 15
	typeShaderModule      structureType = 16
	typeStage             structureType = 18
	typeVertexInput       structureType = 19
	typeAssembly          structureType = 20
	typeViewport          structureType = 22
	typeRaster            structureType = 23
	typeSample            structureType = 24
	typeBlend             structureType = 26
	typeGraphics          structureType = 28
	typeCompute           structureType = 29
	typePipelineLayout    structureType = 30
	typeSetLayout         structureType = 32
	typeDescriptorPool    structureType = 33
	typeDescriptorSet     structureType = 34
	typeDescriptorWrite   structureType = 35
	typeCommandPool       structureType = 39
	typeCommandBuffer     structureType = 40
	typeBegin             structureType = 42
	typeRendering         structureType = 1000044000
	typeAttachment        structureType = 1000044001
	typeAttachmentFormats structureType = 1000044002
	typeDynamicRendering  structureType = 1000044003
	typeMemoryBarrier     structureType = 1000314000
	typeImageBarrier      structureType = 1000314002
	typeDependency        structureType = 1000314003
	typeSynchronization2  structureType = 1000314007
)
