//go:build linux || darwin

package vk

type (
	commandPoolInfo struct {
		header
		_, family uint32
	}
	commandBufferInfo struct {
		header
		pool     handle
		_, count uint32
	}
	submitInfo struct {
		header
		_        [3]uintptr
		count    uint32
		commands *handle
		_        [2]uintptr
	}
	// scopes are the stages and accesses before and after a barrier.
	scopes        struct{ fromStages, fromAccess, toStages, toAccess uint64 }
	memoryBarrier struct {
		header
		scopes
	}
	imageBarrier struct {
		header
		scopes
		_, newLayout, _, _ uint32
		image              handle
		part               imagePart
	}
	dependencyInfo struct {
		header
		_, memoryCount uint32
		memory         *memoryBarrier
		_              [2]uintptr
		imageCount     uint32
		images         *imageBarrier
	}
)

// everything makes all earlier writes visible to all later commands, and to the host.
func everything() scopes {
	const allCommands, host, read, write = 0x10000, 0x4000, 0x8000, 0x10000
	return scopes{allCommands, write, allCommands | host, read | write}
}

func (d *Device) barrier(commands handle) {
	d.api.CmdPipelineBarrier2(commands, &dependencyInfo{
		header: of(typeDependency), memoryCount: 1, memory: &memoryBarrier{of(typeMemoryBarrier), everything()},
	})
}

// prepareImage puts a new image in the general layout.
func (d *Device) prepareImage(commands, image handle) {
	barrier := &imageBarrier{
		header: of(typeImageBarrier), scopes: everything(), newLayout: generalLayout, image: image, part: wholeImage(),
	}
	d.api.CmdPipelineBarrier2(commands, &dependencyInfo{header: of(typeDependency), imageCount: 1, images: barrier})
}

// submit runs the commands that record adds, and waits until the host can see their results.
func (d *Device) submit(record func(commands handle)) {
	pool := create(d, "CommandPool", &commandPoolInfo{header: of(typeCommandPool), family: d.family})
	var commands handle
	info := &commandBufferInfo{header: of(typeCommandBuffer), pool: pool, count: 1}
	d.api.AllocateCommandBuffers(d.device, info, &commands).check()
	d.api.BeginCommandBuffer(commands, &flagsInfo{header: of(typeBegin)}).check()
	record(commands)
	d.barrier(commands)
	d.api.EndCommandBuffer(commands).check()
	d.api.QueueSubmit(d.queue, 1, &submitInfo{header: of(typeSubmit), count: 1, commands: &commands}, 0).check()
	d.api.QueueWaitIdle(d.queue).check()
}
