// Package dxc is the driver for the command line of the DirectX Shader Compiler, when that makes SPIR-V.
package dxc

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/glaze/glaze"
	"github.com/glaze/glaze/internal/cli/args"
	"github.com/glaze/glaze/internal/cli/glslang"
	"github.com/glaze/glaze/internal/cli/job"
	"github.com/glaze/glaze/internal/cli/report"
)

// Command is one job.
type Command struct {
	*args.Reader
	job.Job
	dxc    glaze.DXCOptions
	inputs []string
	stage  glaze.Stage

	object, header, listing, preprocessed string
	afterP                                string // the word that follows -P

	hasProfile, spirv, dependAlso bool
}

// Parse reads a command line.
func (c *Command) Parse(r *args.Reader) {
	c.Reader, c.Options.HLSL.DXC = r, &c.dxc
	for r.Next() {
		if !Flags.Take(r, c) && !r.TakeShared() && !c.takeSlashed() {
			c.inputs = append(c.inputs, r.Operand(&Flags))
		}
	}
}

// takeSlashed applies the current word if it is a flag that starts with a slash, and not the path of a file.
func (c *Command) takeSlashed() bool {
	word := c.Word
	name, slashed := strings.CutPrefix(word, "/")
	if !slashed {
		return false
	}
	if info, err := os.Stat(word); err == nil && !info.IsDir() {
		return false
	}
	c.Word = "-" + name
	taken := Flags.Take(c.Reader, c)
	if !taken {
		c.Word = word
	}
	return taken
}

// Complete makes the job.
func (c *Command) Complete() error {
	// Older releases of DXC took the name of the output after -P.
	if i := slices.Index(c.inputs, c.afterP); i >= 0 && len(c.inputs) == 2 && c.preprocessed == "" {
		c.preprocessed, c.inputs = c.afterP, slices.Delete(c.inputs, i, i+1)
	}
	c.PreprocessOnly = c.PreprocessOnly || c.DependOnly
	if err := c.conflict(); err != nil {
		return err
	}
	input := c.inputs[0]
	if !c.hasProfile {
		c.stage = glaze.Vertex // the preprocessor needs one
	}
	c.Sources = []glaze.Source{{Name: input, Language: glaze.HLSL, Stage: c.stage}}
	c.Options.Link.Library = c.Options.HLSL.Library && c.dxc.Universal // Vulkan cannot export functions
	named := func(extension string) bool { return slices.Contains(c.Options.SPIRV.Extensions, extension) }
	c.dxc.NVRayTracing = named("SPV_NV_ray_tracing")
	c.dxc.NVMeshes = named("SPV_NV_mesh_shader") && !named("SPV_EXT_mesh_shader")
	c.Messages = report.Settings{Format: report.Clang, Respell: respell}
	c.Options.EntryPoint = cmp.Or(c.Options.EntryPoint, c.Options.SourceEntryPoint)
	c.Options.SourceEntryPoint = cmp.Or(c.Options.SourceEntryPoint, "main")
	args.SilenceUnlessAsked(&c.Options, glaze.LintWarnings, "DeviceFeature")
	c.Link, c.SPIRV = !c.PreprocessOnly, !c.PreprocessOnly
	c.nameOutputs(input)
	if c.header != "" {
		c.VariableName = cmp.Or(c.VariableName, "g_"+c.Options.SourceEntryPoint)
		return job.CheckVariableName(c.VariableName)
	}
	return nil
}

func respell(message string) string { return glslang.Respell(message, &Flags, spellings[:]) }

func (c *Command) conflict() error {
	switch {
	case len(c.inputs) == 0:
		return errors.New("no input file")
	case len(c.inputs) > 1:
		return fmt.Errorf("one file is compiled at a time, but both %s and %s are named", c.inputs[0], c.inputs[1])
	case !c.spirv && !c.PreprocessOnly:
		return errors.New("glaze makes no DXIL: add -spirv to compile for Vulkan")
	case !c.hasProfile && !c.PreprocessOnly:
		return errors.New("no target profile: give one with -T, such as -T ps_6_0")
	case c.VariableName != "" && c.header == "":
		return errors.New("-Vn needs -Fh")
	case c.preprocessed != "" && (!c.PreprocessOnly || c.DependOnly):
		return errors.New("-Fi needs -P, without -M")
	case c.PreprocessOnly && !c.DependOnly && c.object+c.header+c.listing != "":
		return errors.New("-P makes no module, so it cannot be used with -Fo, -Fh or -Fc")
	}
	return nil
}

func (c *Command) nameOutputs(input string) {
	stem := strings.TrimSuffix(input, filepath.Ext(input))
	if c.dependAlso {
		c.Depfile = cmp.Or(c.Depfile, stem+".d")
	} else if c.DependOnly {
		c.Depfile = cmp.Or(c.Depfile, "-")
	}
	c.DepOutput = cmp.Or(c.object, c.header, c.listing, c.preprocessed, input)
	if c.PreprocessOnly {
		c.Output = cmp.Or(c.preprocessed, stem+".i")
		return
	}
	outputs := slices.DeleteFunc([]job.Copy{
		{Name: c.object, Encoding: job.Binary}, {Name: c.header, Encoding: job.CBytes}, {Name: c.listing, Encoding: job.Assembly},
	}, func(output job.Copy) bool { return output.Name == "" })
	c.Output, c.Encoding = "-", job.Assembly
	if len(outputs) > 0 {
		c.Output, c.Encoding, c.Copies = outputs[0].Name, outputs[0].Encoding, outputs[1:]
	}
}

// Jobs returns the job of a complete command.
func (c *Command) Jobs() []*job.Job { return []*job.Job{&c.Job} }
