package preprocess

import (
	"math"
	"strings"
	"testing"
)

func TestLiterals(t *testing.T) {
	for _, c := range []struct {
		text string
		hlsl bool
		want Literal
	}{
		{"4294967295", false, Literal{Bits: math.MaxUint32, Decimal: true}},
		{"017", false, Literal{Bits: 15}},
		{"0xFFu", false, Literal{Type: Uint, Suffixed: true, Bits: 255}},
		{"65535us", false, Literal{Type: Uint16, Suffixed: true, Decimal: true, Bits: 65535}},
		{"0x100000000UL", false, Literal{Type: Uint64, Suffixed: true, Bits: 1 << 32}},
		{"09.5", false, Literal{Type: Float, Value: 9.5}},
		{"1e-1lf", false, Literal{Type: Double, Suffixed: true, Value: 0.1}},
		{".5HF", false, Literal{Type: Float16, Suffixed: true, Value: 0.5}},
		{"1e999", false, Literal{Type: Float, Value: math.Inf(1)}},
		{"0b101ull", true, Literal{Type: Uint64, Suffixed: true, Bits: 5}},
		{"2f", true, Literal{Type: Float, Suffixed: true, Value: 2}},
		{"2.L", true, Literal{Type: Double, Suffixed: true, Value: 2}},
		{"1.#INF", true, Literal{Type: Float, Value: math.Inf(1)}},
		{`'\c'`, true, Literal{Bits: 'c'}},
		{`'\n'`, true, Literal{Bits: '\n'}},
	} {
		if got, err := parseLiteral(c.text, c.hlsl); got != c.want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", c.text, got, err, c.want)
		}
	}
}

func TestBadLiterals(t *testing.T) {
	for text, want := range map[string]string{
		"4294967296": "32 bits", "08": "octal", "0x": "base 16", "1f": "decimal point", "1e": "suffix", "1.0u": "suffix",
		"0b1": "suffix",
	} {
		if _, err := parseLiteral(text, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got the error %v, want one about %q", text, err, want)
		}
	}
}

func TestUnquote(t *testing.T) {
	if got, err := unquote(`"a\t\"\x0041\1010\0"`); got != "a\t\"AA0\x00" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := unquote(`"\q"`); err == nil {
		t.Error(`\q was accepted`)
	}
}
