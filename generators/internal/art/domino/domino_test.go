package domino

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/rules"
)

func TestEachHalfShowsItsPips(t *testing.T) {
	for a := range 7 {
		for b := range a + 1 {
			var pips [2]int
			for _, item := range (Look{}).face(rules.Piece{Value: a, Suit: b}, 24) {
				if centre, _, ok := item.(draw.Shape).Path.AsCircle(); ok {
					pips[min(1, int(centre.X+24)/24)]++
				}
			}
			assert.Equal(t, [2]int{a, b}, pips)
		}
	}
}

// Every row in the witnesses of a game is drawn at several widths.
func TestASnakeJoinsLikeHalvesAndNeverCrossesItself(t *testing.T) {
	g, err := rules.Find("domino-goat")
	require.NoError(t, err)
	s, err := g.Setup(t.Context(), nil)
	require.NoError(t, err)
	report, err := s.Verify(t.Context(), rules.Quick)
	require.NoError(t, err)
	moves, longest := report.Findings[0].Moves, 0
	for n := 40; n < len(moves); n += 7 {
		replay, err := s.Replay("", moves[:n]...)
		require.NoError(t, err)
		for _, width := range []float64{10, 15, 22} {
			tiles := arrange(replay.After, width)
			longest = max(longest, len(tiles))
			checkChain(t, tiles)
		}
	}
	assert.Greater(t, longest, 15)
}

func checkChain(t *testing.T, tiles []laid) {
	half := func(t laid, x float64) draw.Rect {
		r := draw.Box(x, -.5, 1, 1)
		if t.double() {
			r = draw.Box(-1, -.5, 2, 1)
		}
		return r.Transform(draw.Place(t.at, 1, t.turn))
	}
	var taken []draw.Rect
	for i, tile := range tiles {
		body := half(tile, -1).Union(half(tile, 0)).Inset(.01)
		require.False(t, slices.ContainsFunc(taken, body.Meets), "tile %d lies on another", i)
		if taken = append(taken, body); i > 0 {
			require.Equal(t, tiles[i-1].piece.Suit, tile.piece.Value)
			require.True(t, half(tiles[i-1], 0).Inset(-.01).Meets(half(tile, -1)), "tile %d does not touch the half before it", i)
		}
	}
}
