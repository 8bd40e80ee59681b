package tabletop

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// A back that is printed off centre shows part of its neighbour, or of the
// bleed, and must look the same whichever it is.
func TestATrellisCarriesOnIntoItsNeighbour(t *testing.T) {
	const w, h = 57.2, 88.9
	studs := Trellis(w, h, 7, draw.Teal)[1].(draw.Shape).Path
	bleed := draw.Around(draw.Pt{}, w, h).Inset(-4)
	for _, m := range []draw.Matrix{draw.Shift(draw.XY(w, 0)), draw.Shift(draw.XY(0, h)), draw.Turn(180)} {
		shared := 0
		for _, s := range studs.Transform(m) {
			if bleed.Holds(draw.Around(s.To, 0, 0)) {
				shared++
				same := func(other draw.Segment) bool { return other.To.Sub(s.To).Len() < 1e-6 }
				require.True(t, slices.ContainsFunc(studs, same), "%v", s.To)
			}
		}
		assert.NotZero(t, shared)
	}
}

func TestLargestAlwaysFits(t *testing.T) {
	at := func(size float64) draw.Drawing {
		return Labelled("a name", draw.Drawing{draw.Box(0, 0, 10*size, size).Path().Fill(draw.Ink)})
	}
	for width, words := range map[float64]int{100: 1, 35: 1, 10: 0} {
		d := Largest(width, 50, 5, 2, at)
		assert.LessOrEqual(t, d.Bounds().W, width+1e-9)
		assert.Len(t, d.Texts(), words)
	}
}
