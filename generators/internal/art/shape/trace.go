package shape

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Trace reads artwork in the notation of an SVG path, with the absolute
// commands M, L, Q, C and Z, and spaces between numbers. A command repeats
// while numbers follow it. Artwork is part of the program, so a slip panics.
func Trace(data string) draw.Path {
	var p draw.Path
	var command byte
	var v []float64
	for word := range strings.FieldsSeq(data) {
		if word[0] >= 'A' && len(v) == 0 {
			if command, word = word[0], word[1:]; command == 'Z' {
				p = p.Close()
				continue
			}
		}
		n, err := strconv.ParseFloat(word, 64)
		if err != nil {
			panic(fmt.Sprintf("shape: %q is out of place in the path %q", word, data))
		}
		switch v = append(v, n); {
		case command == 'M' && len(v) == 2:
			p, command = p.Move(v[0], v[1]), 'L'
		case command == 'L' && len(v) == 2:
			p = p.Line(v[0], v[1])
		case command == 'Q' && len(v) == 4:
			p = p.Quad(v[0], v[1], v[2], v[3])
		case command == 'C' && len(v) == 6:
			p = p.Curve(v[0], v[1], v[2], v[3], v[4], v[5])
		default:
			continue
		}
		v = v[:0]
	}
	if len(v) > 0 {
		panic(fmt.Sprintf("shape: the path %q stops short", data))
	}
	return p
}

// TraceWhole traces the right half of a shape, and completes it as [Whole] does.
func TraceWhole(data string) draw.Path { return Whole(Trace(data)) }
