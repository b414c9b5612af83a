package syntax

import "testing"

func TestEveryKeywordIsRecognised(t *testing.T) {
	for _, text := range Keywords() {
		if w := classify(text); w.keyword == notKeyword && w.modifiers == 0 {
			t.Errorf("%s is taken for a name", text)
		}
	}
}
