package panel

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
)

// The property tests are the same on every run, unless -rapid.seed says otherwise.
var _ = flag.Set("rapid.seed", "1")

// lattice returns a square board of n rows of sites, with every other row shifted by a share of the pitch.
func lattice(n int, pitch, shift, radius float64) Board {
	b := Board{W: float64(n+1) * pitch, H: float64(n+1) * pitch, Clear: radius * pitch}
	for row := range n {
		for column := range n {
			at := draw.XY(float64(column+1)+shift*(float64(row%2)-.5), 1+float64(row)*math.Sqrt(1-shift*shift)).Mul(pitch)
			b.Sites, b.Keep = append(b.Sites, at), append(b.Keep, Disc{at, b.Clear})
		}
	}
	return b
}

func TestPanelsFitTheRoomTileTheBoardAndKeepOffItsSites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := lattice(rapid.IntRange(8, 11).Draw(t, "rows"), rapid.Float64Range(20, 36).Draw(t, "pitch"),
			rapid.SampledFrom([]float64{0, .5}).Draw(t, "shift"), rapid.Float64Range(.2, .3).Draw(t, "radius"))
		room := draw.Box(0, 0, rapid.Float64Range(120, 300).Draw(t, "width"), rapid.Float64Range(120, 170).Draw(t, "height"))
		panels, _, err := b.Split(room)
		require.NoError(t, err)
		total := 0.0
		for _, p := range panels {
			r := p.Bounds()
			require.True(t, room.Holds(draw.Box(0, 0, r.W, r.H)) || room.Holds(draw.Box(0, 0, r.H, r.W)))
			size, _ := area.Measure(p)
			total += size
			edge := area.NewRegion(p)
			require.False(t, slices.ContainsFunc(b.Keep, func(d Disc) bool { return edge.Within(d.Radius-0.01, d.Centre) }))
		}
		require.InDelta(t, b.W*b.H, total, 0.01)
	})
}

func TestNeighboursCannotBePulledApart(t *testing.T) {
	for _, b := range []Board{lattice(10, 22, 0, .3), lattice(10, 22, .5, .3), lattice(8, 30, .5, .38)} {
		panels, _, err := b.Split(draw.Box(0, 0, 170, 170))
		require.NoError(t, err)
		require.Len(t, panels, 4)
		for _, pull := range []struct {
			from, panel int
			by          draw.Pt
		}{{0, 1, draw.XY(2, 0)}, {2, 3, draw.XY(2, 0)}, {0, 2, draw.XY(0, 2)}, {1, 3, draw.XY(0, 2)}} {
			assert.Empty(t, area.Intersect(panels[pull.from], panels[pull.panel]))
			clash, _ := area.Measure(area.Intersect(panels[pull.from], panels[pull.panel].Transform(draw.Shift(pull.by))))
			assert.Greater(t, clash, 0.5)
		}
	}
}

func TestSeamsRunBetweenSitesAndBridgeTheLayerBelow(t *testing.T) {
	b, room := lattice(9, 30, 0, .3), draw.Box(0, 0, 300, 196)
	_, seams, err := b.Split(room)
	require.NoError(t, err)
	assert.Equal(t, Seams{{}, {135}}, seams)
	b.Under = seams
	_, seams, err = b.Split(room)
	require.NoError(t, err)
	assert.Equal(t, Seams{{}, {165}}, seams)
}

func TestSomeBoardsCannotBeSplit(t *testing.T) {
	_, _, err := Board{W: 2000, H: 2000}.Split(draw.Box(0, 0, 100, 100))
	require.ErrorIs(t, err, ErrTooMany)
	_, _, err = Board{W: 200, H: 200, Keep: []Disc{{draw.XY(100, 100), 98}}}.Split(draw.Box(0, 0, 150, 150))
	require.ErrorIs(t, err, ErrCrowded)
}
