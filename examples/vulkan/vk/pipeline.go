//go:build linux || darwin

package vk

type (
	layoutBinding struct {
		number        uint32
		kind          DescriptorType
		count, stages uint32
		_             uintptr
	}
	setLayoutInfo struct {
		header
		_, count uint32
		bindings *layoutBinding
	}
	pipelineLayoutInfo struct {
		header
		_, count uint32
		sets     *handle
		_        [2]uintptr
	}
	poolSize struct {
		kind  DescriptorType
		count uint32
	}
	descriptorPoolInfo struct {
		header
		_, sets, count uint32
		sizes          *poolSize
	}
	descriptorSetInfo struct {
		header
		pool    handle
		count   uint32
		layouts *handle
	}
	bufferRange struct {
		buffer  handle
		_, size uint64
	}
	descriptorWrite struct {
		header
		set               handle
		binding, _, count uint32
		kind              DescriptorType
		_                 uintptr
		buffer            *bufferRange
		_                 uintptr
	}
	shaderModuleInfo struct {
		header
		_    uint32
		size uintptr
		code *uint32
	}
	stageInfo struct {
		header
		_, stage uint32
		module   handle
		entry    *byte
		_        uintptr
	}
	computeInfo struct {
		header
		_      uint32
		stage  stageInfo
		layout handle
		_      [2]uintptr
	}
)

// DescriptorType is the way in which a shader sees a buffer.
type DescriptorType uint32

// The types of descriptor.
const (
	UniformBuffer DescriptorType = 6
	StorageBuffer DescriptorType = 7
)

// Binding puts a buffer in set 0.
type Binding struct {
	Number uint32
	Type   DescriptorType
	Buffer Buffer
}

// The shader stages and the pipeline bind points.
const (
	vertexStage, fragmentStage, computeStage, allStages = 0x1, 0x10, 0x20, 0x7fffffff
	graphicsPoint, computePoint                         = 0, 1
)

// bind returns a pipeline layout and a descriptor set for the bindings.
func (d *Device) bind(bindings []Binding) (layout, set handle) {
	const wholeSize = ^uint64(0)
	var entries []layoutBinding
	var sizes []poolSize
	for _, b := range bindings {
		entries = append(entries, layoutBinding{number: b.Number, kind: b.Type, count: 1, stages: allStages})
		sizes = append(sizes, poolSize{b.Type, 1})
	}
	setLayout := create(d, "DescriptorSetLayout",
		&setLayoutInfo{header: of(typeSetLayout), count: count(entries), bindings: &entries[0]})
	pool := create(d, "DescriptorPool",
		&descriptorPoolInfo{header: of(typeDescriptorPool), sets: 1, count: count(sizes), sizes: &sizes[0]})
	d.api.AllocateDescriptorSets(d.device, &descriptorSetInfo{of(typeDescriptorSet), pool, 1, &setLayout}, &set).check()
	for _, b := range bindings {
		d.api.UpdateDescriptorSets(d.device, 1, &descriptorWrite{
			header: of(typeDescriptorWrite), set: set, binding: b.Number, count: 1, kind: b.Type,
			buffer: &bufferRange{buffer: b.Buffer.handle, size: wholeSize},
		}, 0, 0)
	}
	return create(d, "PipelineLayout", &pipelineLayoutInfo{header: of(typePipelineLayout), count: 1, sets: &setLayout}), set
}

func (d *Device) stage(stage uint32, words []uint32) stageInfo {
	info := &shaderModuleInfo{header: of(typeShaderModule), size: 4 * uintptr(len(words)), code: &words[0]}
	module := create(d, "ShaderModule", info)
	return stageInfo{header: of(typeStage), stage: stage, module: module, entry: &[]byte("main\x00")[0]}
}

// Dispatch runs a row of workgroups of a compute shader, and waits for them.
func (d *Device) Dispatch(module []uint32, groups uint32, bindings ...Binding) {
	layout, set := d.bind(bindings)
	var pipeline handle
	info := &computeInfo{header: of(typeCompute), stage: d.stage(computeStage, module), layout: layout}
	d.api.CreateComputePipelines(d.device, 0, 1, info, 0, &pipeline).check()
	d.releaseOnClose("vkDestroyPipeline", pipeline)
	d.submit(func(commands handle) {
		d.api.CmdBindPipeline(commands, computePoint, pipeline)
		d.api.CmdBindDescriptorSets(commands, computePoint, layout, 0, 1, &set, 0, 0)
		d.api.CmdDispatch(commands, groups, 1, 1)
	})
}
