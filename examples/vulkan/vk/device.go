//go:build linux || darwin

package vk

import (
	"errors"
	"fmt"
	"slices"
	"unsafe"

	"github.com/ebitengine/purego"
)

type (
	applicationInfo struct {
		header
		_          [3]uintptr
		_          uint32
		apiVersion uint32
	}
	instanceInfo struct {
		header
		_           uint32
		application *applicationInfo
		_           [4]uintptr
	}
	queueFamily struct {
		flags uint32
		_     [5]uint32
	}
	queueInfo struct {
		header
		_, family, count uint32
		priorities       *float32
	}
	deviceInfo struct {
		header
		_, queueCount uint32
		queues        *queueInfo
		_             [5]uintptr
	}
	// feature is any of the structs that enable one feature.
	feature struct {
		header
		enabled uint32
	}
	// flagsInfo is any of the structs that need no more than a type.
	flagsInfo struct {
		header
		_ [4]uintptr
	}
)

// Device is the first Vulkan device, with a queue that can draw and compute.
type Device struct {
	api           api
	physical      handle
	device, queue handle
	family        uint32
	destructors   []func()
}

// Open loads Vulkan and opens a device.
func Open() (*Device, error) {
	const version13, graphicsAndCompute = 1<<22 | 3<<12, 3
	d := new(Device)
	if err := d.api.load(); err != nil {
		return nil, err
	}
	var instance handle
	application := &applicationInfo{header: of(typeApplication), apiVersion: version13}
	info := &instanceInfo{header: of(typeInstance), application: application}
	if r := d.api.CreateInstance(info, 0, &instance); r < 0 {
		return nil, fmt.Errorf("no Vulkan driver: error %d", r)
	}
	d.destructors = append(d.destructors, func() { d.api.DestroyInstance(instance, 0) })

	devices := uint32(1)
	if d.api.EnumeratePhysicalDevices(instance, &devices, &d.physical) < 0 || devices == 0 {
		d.Close()
		return nil, errors.New("no Vulkan device")
	}
	families, familyCount := make([]queueFamily, 16), uint32(16)
	d.api.GetPhysicalDeviceQueueFamilyProperties(d.physical, &familyCount, &families[0])
	d.family = uint32(slices.IndexFunc(families, func(f queueFamily) bool {
		return f.flags&graphicsAndCompute == graphicsAndCompute
	}))

	synchronization2 := &feature{of(typeSynchronization2), 1}
	dynamicRendering := &feature{header{typeDynamicRendering, unsafe.Pointer(synchronization2)}, 1}
	d.api.CreateDevice(d.physical, &deviceInfo{
		header:     header{typeDevice, unsafe.Pointer(dynamicRendering)},
		queueCount: 1,
		queues:     &queueInfo{header: of(typeQueue), family: d.family, count: 1, priorities: new(float32(1))},
	}, 0, &d.device).check()
	d.destructors = append(d.destructors, func() { d.api.DestroyDevice(d.device, 0) })
	d.api.GetDeviceQueue(d.device, d.family, 0, &d.queue)
	return d, nil
}

// Close destroys everything that was made on the device.
func (d *Device) Close() {
	for _, destroy := range slices.Backward(d.destructors) {
		destroy()
	}
}

// create calls vkCreateKIND, and has Close call vkDestroyKIND.
func create[Info any](d *Device, kind string, info *Info) (object handle) {
	var command func(handle, *Info, uintptr, *handle) result
	purego.RegisterLibFunc(&command, d.api.library, "vkCreate"+kind)
	command(d.device, info, 0, &object).check()
	d.releaseOnClose("vkDestroy"+kind, object)
	return object
}

func (d *Device) releaseOnClose(name string, object handle) {
	var command func(device, object handle, _ uintptr)
	purego.RegisterLibFunc(&command, d.api.library, name)
	d.destructors = append(d.destructors, func() { command(d.device, object, 0) })
}
