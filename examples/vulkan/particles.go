//go:build linux || darwin

package main

import (
	"fmt"
	"math"

	"github.com/glaze/glaze/examples/vulkan/shaders"
	"github.com/glaze/glaze/examples/vulkan/vk"
)

// checkParticles moves particles on the device and in Go, and compares the two.
func checkParticles(device *vk.Device, m modules) error {
	const count = 1000
	field := shaders.StepCompField{
		Spin:  [3][4]float32{{0.8, 0.6, 0}, {-0.6, 0.8, 0.1}, {0, 0.2, 1}},
		Force: [3]float32{0.5, -9.8, 2},
		Dt:    0.25,
	}
	field.Drag[0].Value, field.Drag[1].Value = 0.9, 0.5
	before := make([]shaders.StepCompParticle, count)
	for i := range before {
		x := float32(i) / count
		before[i] = shaders.StepCompParticle{Position: [3]float32{x, 1, -x}, Mass: 1 + x, Velocity: [3]float32{1, x, 2 - x}}
	}

	fieldBuffer, _ := vk.NewBuffer(device, []shaders.StepCompField{field})
	swarmBuffer, after := vk.NewBuffer(device, before)
	device.Dispatch(m.step, (count+shaders.StepCompWorkgroupSizeX-1)/shaders.StepCompWorkgroupSizeX,
		vk.Binding{Number: shaders.StepCompFieldBinding, Type: vk.UniformBuffer, Buffer: fieldBuffer},
		vk.Binding{Number: shaders.StepCompSwarmBinding, Type: vk.StorageBuffer, Buffer: swarmBuffer})

	for i, p := range before {
		for axis := range 3 {
			var spun float32
			for column := range 3 {
				spun += field.Spin[column][axis] * p.Velocity[column]
			}
			velocity := spun*field.Drag[i%2].Value + field.Force[axis]/p.Mass*field.Dt
			position := p.Position[axis] + velocity*field.Dt
			if !near(after[i].Velocity[axis], velocity) || !near(after[i].Position[axis], position) {
				return fmt.Errorf("particle %d went from %v to %v", i, p, after[i])
			}
		}
	}
	return nil
}

func near(x, y float32) bool { return math.Abs(float64(x-y)) < 1e-4 }
