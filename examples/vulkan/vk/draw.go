//go:build linux || darwin

package vk

import (
	"image"
	"unsafe"
)

type (
	imageInfo struct {
		header
		_, dimensions, format             uint32
		extent                            [3]uint32
		levels, layers, samples, _, usage uint32
		_                                 [3]uintptr
	}
	imagePart struct{ aspect, _, levels, _, layers uint32 }
	viewInfo  struct {
		header
		_                  uint32
		image              handle
		dimensions, format uint32
		_                  [4]uint32
		part               imagePart
	}
	rectangle struct{ _, _, width, height uint32 }
	viewport  struct{ _, _, width, height, _, far float32 }

	assemblyState struct {
		header
		_, topology, _ uint32
	}
	viewportState struct {
		header
		_, viewportCount uint32
		viewports        *viewport
		scissorCount     uint32
		scissors         *rectangle
	}
	rasterState struct {
		header
		_         [10]uint32
		lineWidth float32
	}
	sampleState struct {
		header
		_, samples uint32
		_          [3]uintptr
	}
	blendAttachment struct {
		_         [7]uint32
		writeMask uint32
	}
	blendState struct {
		header
		_           [3]uint32
		count       uint32
		attachments *blendAttachment
		_           [4]float32
	}
	attachmentFormats struct {
		header
		_, count uint32
		formats  *uint32
		_        [2]uint32
	}
	graphicsInfo struct {
		header
		_, stageCount uint32
		stages        *[2]stageInfo
		vertexInput   *flagsInfo
		assembly      *assemblyState
		_             uintptr
		viewport      *viewportState
		raster        *rasterState
		sample        *sampleState
		_             uintptr
		blend         *blendState
		_             uintptr
		layout        handle
		_             [4]uintptr
	}

	attachmentInfo struct {
		header
		view       handle
		layout, _  uint32
		_          handle
		_, load, _ uint32
		_          [4]float32
	}
	renderingInfo struct {
		header
		_                uint32
		area             rectangle
		layers, _, count uint32
		attachments      *attachmentInfo
		_                [2]uintptr
	}
	bufferImageCopy struct {
		_                    [2]uint64
		aspect, _, _, layers uint32
		_, extent            [3]uint32
	}
)

const (
	twoDimensions = 1
	rgba8         = 37
	colorAspect   = 1
	generalLayout = 1
)

func wholeImage() imagePart { return imagePart{aspect: colorAspect, levels: 1, layers: 1} }

// DrawTriangle draws three vertices that have no attributes into a square picture.
func (d *Device) DrawTriangle(vertex, fragment []uint32, size uint32, bindings ...Binding) *image.RGBA {
	const clearFirst = 1
	area := rectangle{width: size, height: size}
	layout, set := d.bind(bindings)
	pipeline := d.graphicsPipeline(vertex, fragment, area, layout)
	target, view := d.colorTarget(size)
	picture := image.NewRGBA(image.Rect(0, 0, int(size), int(size)))
	buffer, pixels := NewBuffer(d, picture.Pix)

	d.submit(func(commands handle) {
		d.prepareImage(commands, target)
		d.api.CmdBeginRendering(commands, &renderingInfo{
			header: of(typeRendering), area: area, layers: 1, count: 1,
			attachments: &attachmentInfo{header: of(typeAttachment), view: view, layout: generalLayout, load: clearFirst},
		})
		d.api.CmdBindPipeline(commands, graphicsPoint, pipeline)
		d.api.CmdBindDescriptorSets(commands, graphicsPoint, layout, 0, 1, &set, 0, 0)
		d.api.CmdDraw(commands, 3, 1, 0, 0)
		d.api.CmdEndRendering(commands)
		d.barrier(commands)
		d.api.CmdCopyImageToBuffer(commands, target, generalLayout, buffer.handle, 1,
			&bufferImageCopy{aspect: colorAspect, layers: 1, extent: [3]uint32{size, size, 1}})
	})
	copy(picture.Pix, pixels)
	return picture
}

func (d *Device) colorTarget(size uint32) (target, view handle) {
	const transferSourceAndAttachment = 0x1 | 0x10
	target = create(d, "Image", &imageInfo{
		header: of(typeImage), dimensions: twoDimensions, format: rgba8, extent: [3]uint32{size, size, 1},
		levels: 1, layers: 1, samples: 1, usage: transferSourceAndAttachment,
	})
	var needs memoryRequirements
	d.api.GetImageMemoryRequirements(d.device, target, &needs)
	d.api.BindImageMemory(d.device, target, d.allocate(needs, 0), 0).check()
	return target, create(d, "ImageView", &viewInfo{
		header: of(typeView), image: target, dimensions: twoDimensions, format: rgba8, part: wholeImage(),
	})
}

func (d *Device) graphicsPipeline(vertex, fragment []uint32, area rectangle, layout handle) (pipeline handle) {
	const triangleList, allChannels = 3, 0xf
	formats := &attachmentFormats{header: of(typeAttachmentFormats), count: 1, formats: new(uint32(rgba8))}
	d.api.CreateGraphicsPipelines(d.device, 0, 1, &graphicsInfo{
		header:      header{typeGraphics, unsafe.Pointer(formats)},
		stageCount:  2,
		stages:      &[2]stageInfo{d.stage(vertexStage, vertex), d.stage(fragmentStage, fragment)},
		vertexInput: &flagsInfo{header: of(typeVertexInput)},
		assembly:    &assemblyState{header: of(typeAssembly), topology: triangleList},
		viewport: &viewportState{
			header: of(typeViewport), viewportCount: 1, scissorCount: 1, scissors: &area,
			viewports: &viewport{width: float32(area.width), height: float32(area.height), far: 1},
		},
		raster: &rasterState{header: of(typeRaster), lineWidth: 1},
		sample: &sampleState{header: of(typeSample), samples: 1},
		blend:  &blendState{header: of(typeBlend), count: 1, attachments: &blendAttachment{writeMask: allChannels}},
		layout: layout,
	}, 0, &pipeline).check()
	d.releaseOnClose("vkDestroyPipeline", pipeline)
	return pipeline
}
