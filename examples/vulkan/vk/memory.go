//go:build linux || darwin

package vk

import "unsafe"

type (
	memoryProperties struct {
		_     uint32
		types [32]struct{ flags, heap uint32 }
		_     uint32
		_     [16][2]uint64
	}
	memoryRequirements struct {
		size, _ uint64
		types   uint32
	}
	memoryInfo struct {
		header
		size      uint64
		typeIndex uint32
	}
	bufferInfo struct {
		header
		_     uint32
		size  uint64
		usage uint32
		_     [2]uint32
		_     uintptr
	}
)

// Buffer is a buffer that both the host and the device can use.
type Buffer struct{ handle handle }

// NewBuffer returns a buffer that holds a copy of data, and that copy, which lasts until the device is closed.
func NewBuffer[T any](d *Device, data []T) (Buffer, []T) {
	const transferUniformAndStorage, hostVisibleAndCoherent = 0x2 | 0x10 | 0x20, 0x2 | 0x4
	size := uint64(len(data)) * uint64(unsafe.Sizeof(data[0]))
	buffer := create(d, "Buffer", &bufferInfo{header: of(typeBuffer), size: size, usage: transferUniformAndStorage})
	var needs memoryRequirements
	d.api.GetBufferMemoryRequirements(d.device, buffer, &needs)
	memory := d.allocate(needs, hostVisibleAndCoherent)
	d.api.BindBufferMemory(d.device, buffer, memory, 0).check()

	var address unsafe.Pointer
	d.api.MapMemory(d.device, memory, 0, size, 0, &address).check()
	mapped := unsafe.Slice((*T)(address), len(data))
	copy(mapped, data)
	return Buffer{buffer}, mapped
}

func (d *Device) allocate(needs memoryRequirements, flags uint32) (memory handle) {
	var properties memoryProperties
	d.api.GetPhysicalDeviceMemoryProperties(d.physical, &properties)
	info := &memoryInfo{header: of(typeMemory), size: needs.size}
	for needs.types>>info.typeIndex&1 == 0 || properties.types[info.typeIndex].flags&flags != flags {
		info.typeIndex++
	}
	d.api.AllocateMemory(d.device, info, 0, &memory).check()
	d.releaseOnClose("vkFreeMemory", memory)
	return memory
}
