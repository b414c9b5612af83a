package gogen

import (
	"bytes"
	"strings"
	"text/tabwriter"
)

// layOut indents the lines of a file, and aligns the cells that vertical tabs end, as gofmt does. Package go/format
// would do it, but its initialisers and its tables slow the start of every compilation.
func layOut(text string) ([]byte, error) {
	var out bytes.Buffer
	w := tabwriter.NewWriter(&out, 0, 8, 1, ' ', tabwriter.DiscardEmptyColumns|tabwriter.TabIndent)
	depth := 0
	for line := range strings.SplitSeq(strings.TrimSuffix(text, "\n"), "\n") {
		isLabel := strings.HasSuffix(line, ":")
		opens := isLabel || strings.HasSuffix(line, "{") || strings.HasSuffix(line, "(")
		closes := isLabel || strings.HasPrefix(line, "}") || strings.HasPrefix(line, ")")
		if closes {
			depth--
		}
		end := "\n"
		if opens || closes {
			end = "\f" // which ends every column
		}
		if _, err := w.Write([]byte(strings.Repeat("\t", depth) + line + end)); err != nil {
			return nil, err
		}
		if opens {
			depth++
		}
	}
	err := w.Flush()
	return out.Bytes(), err
}
