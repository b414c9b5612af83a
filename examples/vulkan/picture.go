//go:build linux || darwin

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"

	"github.com/glaze/glaze/examples/vulkan/shaders"
	"github.com/glaze/glaze/examples/vulkan/vk"
)

const pictureSize = 512

func render(device *vk.Device, m modules) *image.RGBA {
	scene, _ := vk.NewBuffer(device, []shaders.SceneFragScene{{
		Sun: [3]float32{0.48, 0.8, 0.36},
		Balls: [3]shaders.SceneFragBall{
			{Centre: [3]float32{0, 1, 0}, Radius: 1, Colour: [3]float32{0.9, 0.1, 0.1}},
			{Centre: [3]float32{-1.5, 0.5, 1}, Radius: 0.5, Colour: [3]float32{0.1, 0.7, 0.3}},
			{Centre: [3]float32{1.7, 0.7, -0.5}, Radius: 0.7, Colour: [3]float32{0.1, 0.3, 0.9}},
		},
	}})
	return device.DrawTriangle(m.vertex, m.fragment, pictureSize,
		vk.Binding{Number: shaders.SceneFragSceneBinding, Type: vk.UniformBuffer, Buffer: scene})
}

// comparePictures allows for rounding, which can move a few pixels across an edge.
func comparePictures(got, want *image.RGBA) error {
	if centre := got.RGBAAt(pictureSize/2, pictureSize/2); centre.R/2 <= centre.G {
		return errors.New("the red ball is not in the middle of the picture")
	}
	different := 0
	for i := range want.Pix {
		if max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > 1 {
			different++
		}
	}
	if different > len(want.Pix)/1000 {
		return fmt.Errorf("%d of the picture's %d bytes differ", different, len(want.Pix))
	}
	return nil
}

func savePicture(name string, picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	return os.WriteFile(name, data.Bytes(), 0o666)
}
