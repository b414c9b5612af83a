package main

import (
	"fmt"
	"slices"
	"strings"
)

// constants returns the declarations of the kinds, the instruction classes and every enumeration.
func constants(kinds []kind) string {
	var kindNames, classes []string
	for _, k := range kinds {
		kindNames = append(kindNames, k.Name)
		for _, e := range k.Entries {
			if e.Class != "" && !slices.Contains(classes, e.Class) {
				classes = append(classes, e.Class)
			}
		}
	}
	var out strings.Builder
	out.WriteString(sequence("The kinds of operand.", "Kind", kindNames))
	out.WriteString(sequence("The classes of instruction.", "Class", classes))
	for _, k := range kinds {
		if len(k.Entries) > 0 {
			out.WriteString(enumeration(k))
		}
	}
	return out.String()
}

func sequence(comment, typ string, names []string) string {
	return fmt.Sprintf("// %s\nconst (\n%s%s %[2]s = iota\n%[2]s%[4]s\n)\n\n",
		comment, typ, names[0], strings.Join(names[1:], "\n"+typ))
}

func enumeration(k kind) string {
	var out strings.Builder
	underlying, verb := "uint32", "%d"
	if k.Name == "Op" {
		underlying = "uint16"
	}
	if k.Category == "BitEnum" {
		verb = "%#x"
	}
	fmt.Fprintf(&out, "// %s is a value of Kind%[1]s.\ntype %[1]s %s\n\n", k.Name, underlying)
	fmt.Fprintf(&out, "func (v %s) String() string { return Kind%[1]s.Format(uint32(v)) }\n\n", k.Name)
	fmt.Fprintf(&out, "// The values of %s.\nconst (\n", k.Name)
	for _, e := range k.Entries {
		for _, name := range append([]string{e.Name}, e.Aliases...) {
			fmt.Fprintf(&out, "%s%s %s = "+verb+"\n", k.prefix, name, k.Name, e.Value)
		}
	}
	out.WriteString(")\n\n")
	return out.String()
}
