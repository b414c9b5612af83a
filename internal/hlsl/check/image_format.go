package check

import (
	"strings"

	"github.com/glaze/glaze/internal/ir"
	"github.com/glaze/glaze/internal/spv"
)

// texelFormat returns the format of a storage image that does not name one. None has three components.
func texelFormat(s ir.Scalar, components int) spv.ImageFormat {
	formats := [...][3]spv.ImageFormat{
		ir.Bool:    {spv.ImageFormatR32ui, spv.ImageFormatRg32ui, spv.ImageFormatRgba32ui},
		ir.Int16:   {spv.ImageFormatR16i, spv.ImageFormatRg16i, spv.ImageFormatRgba16i},
		ir.Uint16:  {spv.ImageFormatR16ui, spv.ImageFormatRg16ui, spv.ImageFormatRgba16ui},
		ir.Int:     {spv.ImageFormatR32i, spv.ImageFormatRg32i, spv.ImageFormatRgba32i},
		ir.Uint:    {spv.ImageFormatR32ui, spv.ImageFormatRg32ui, spv.ImageFormatRgba32ui},
		ir.Int64:   {spv.ImageFormatR64i},
		ir.Uint64:  {spv.ImageFormatR64ui},
		ir.Float16: {spv.ImageFormatR16f, spv.ImageFormatRg16f, spv.ImageFormatRgba16f},
		ir.Float:   {spv.ImageFormatR32f, spv.ImageFormatRg32f, spv.ImageFormatRgba32f},
		ir.Double:  {},
	}
	return formats[s][min(components, 3)-1]
}

// attributeFormat returns the image format that an attribute is named after.
func attributeFormat(attribute string) (spv.ImageFormat, bool) {
	name, found := strings.CutPrefix(attribute, "spv::format_")
	if !found {
		name, found = strings.CutPrefix(attribute, "layout::")
	}
	if !found {
		return spv.ImageFormatUnknown, false
	}
	return formatNamed(name)
}

// formatNamed returns the image format that SPIR-V or GLSL calls name.
func formatNamed(name string) (spv.ImageFormat, bool) {
	if name = strings.ReplaceAll(name, "_", ""); name == "r11g11b10f" { // as DXC has it
		return spv.ImageFormatR11fG11fB10f, true
	}
	for format := range spv.KindImageFormat.Entries() {
		if strings.EqualFold(format.Name(), name) {
			return spv.ImageFormat(format.Value()), true
		}
	}
	return spv.ImageFormatUnknown, false
}

// formatSuits reports whether texels of a format can be read as s.
func formatSuits(format spv.ImageFormat, s ir.Scalar) bool {
	switch {
	case format == spv.ImageFormatUnknown:
		return true
	case format == spv.ImageFormatR64i:
		return s == ir.Int64
	case format == spv.ImageFormatR64ui:
		return s == ir.Uint64
	case format >= spv.ImageFormatRgba32ui:
		return s == ir.Uint
	case format >= spv.ImageFormatRgba32i:
		return s == ir.Int
	}
	return s == ir.Float
}
