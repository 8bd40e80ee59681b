package nest

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// The property tests are the same on every run, unless -rapid.seed says otherwise.
var _ = flag.Set("rapid.seed", "1")

func TestEveryItemIsPlacedApartAndInTheRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		room := draw.Box(2, 2, rapid.Float64Range(30, 300).Draw(t, "width"), rapid.Float64Range(30, 200).Draw(t, "height"))
		gap := rapid.Float64Range(1, 3).Draw(t, "gap")
		var items []Item
		for range rapid.IntRange(1, 5).Draw(t, "kinds") {
			it := Item{W: rapid.Float64Range(8, min(room.W, room.H)).Draw(t, "w"), Round: rapid.Bool().Draw(t, "round")}
			if it.H = it.W; !it.Round {
				it.H = rapid.Float64Range(3, max(room.W, room.H)).Draw(t, "h")
			}
			items = append(items, slices.Repeat([]Item{it}, rapid.IntRange(1, 30).Draw(t, "copies"))...)
		}
		places, sheets := Pack(items, room, gap)

		// Each item is a core rectangle grown by a radius.
		cores, radii := make([]draw.Rect, len(items)), make([]float64, len(items))
		for i, it := range items {
			if places[i].Turned {
				it.W, it.H = it.H, it.W
			}
			cores[i] = draw.Around(places[i].Centre, it.W, it.H)
			require.True(t, room.Inset(-1e-4).Holds(cores[i]) && places[i].Sheet < sheets)
			if it.Round {
				cores[i], radii[i] = draw.Around(places[i].Centre, 0, 0), it.W/2
			}
			for k, c := range cores[:i] {
				apart := math.Hypot(max(0, c.X-cores[i].Right(), cores[i].X-c.Right()), max(0, c.Y-cores[i].Bottom(), cores[i].Y-c.Bottom()))
				require.False(t, places[k].Sheet == places[i].Sheet && apart-radii[i]-radii[k] < gap-1e-4, "items %d and %d", k, i)
			}
		}
	})
}

func TestPackingIsTight(t *testing.T) {
	disc, room := Item{20, 20, true}, draw.Box(0, 0, 296, 196)
	for name, items := range map[string][]Item{
		"staggered rows, where square ones hold 126": slices.Repeat([]Item{disc}, 136),
		"discs beside a board":                       append(slices.Repeat([]Item{disc}, 43), Item{W: 196, H: 196}),
		"a zigzag in a strip":                        append(slices.Repeat([]Item{disc}, 10), Item{W: 267, H: 196}),
		"tiles the better way round":                 slices.Repeat([]Item{{W: 97, H: 58}}, 10),
	} {
		_, sheets := Pack(items, room, 1)
		assert.Equal(t, 1, sheets, name)
	}
}
