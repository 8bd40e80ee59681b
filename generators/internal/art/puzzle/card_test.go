package puzzle

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

func setUp(t *testing.T, id string) *rules.Setup {
	g, err := rules.Find(id)
	require.NoError(t, err)
	s, err := g.Setup(t.Context(), nil)
	require.NoError(t, err)
	return s
}

func TestAnswersFitTheCardAtEverySize(t *testing.T) {
	for _, c := range []card{coinCard(), matchCard()} {
		puzzle := setUp(t, c.id).Puzzle()
		for size := c.least; size <= kit.LargestBoard; size *= 1.07 {
			p := c.planAt(size/c.longest(), puzzle.Solutions())
			f := c.confirm(puzzle, puzzle.Solutions(), p)
			require.Equal(t, rules.Proved, f.Grade, "%s at %g mm: %s", c.id, size, f.Detail)
			require.GreaterOrEqual(t, p.piece, float64(kit.SmallestPiece))
		}
	}
}

func TestDamageToADrawnAnswerIsCaught(t *testing.T) {
	for _, c := range []card{coinCard(), matchCard()} {
		puzzle := setUp(t, c.id).Puzzle()
		solutions := puzzle.Solutions()
		p := c.planAt(1, solutions)
		laid := c.lay(solutions[0].Figure, p.mat, p.piece)
		// A piece is two shapes, and the pieces are drawn last.
		rest, last := laid[:len(laid)-2], laid[len(laid)-2:]
		for damage, d := range map[string]draw.Drawing{
			"a piece is lost":    rest,
			"a piece is doubled": slices.Concat(laid, last),
			"a piece is moved":   slices.Concat(rest, last.Transform(draw.Shift(draw.XY(0, -.4*p.piece)))),
			"it is off the card": laid.Transform(draw.Shift(draw.XY(50, 0))),
			"it is another":      c.lay(solutions[1].Figure, p.mat, p.piece),
		} {
			assert.Error(t, c.check(puzzle, solutions[0].Key, d, p.mat), "%s: %s", c.id, damage)
		}
		p.piece *= 1.25
		assert.Equal(t, rules.Refuted, c.confirm(puzzle, solutions, p).Grade, "%s: the pieces are too large", c.id)
	}
}

func fifteenOrder(t *testing.T, wood bool, given ...rules.Setting) *kit.Order {
	settings, err := rules.Parse(append(Fifteen().Params, kit.Thickness, kit.Parts, rules.Seed()), given...)
	require.NoError(t, err)
	return &kit.Order{
		Request: kit.Request{Settings: settings, Setup: setUp(t, "fifteen"), Title: "Fifteen", Lang: rules.English, Wood: wood, Seed: settings.Seed()},
		Medium:  kit.Plain{Upright: draw.Box(0, 0, 200, 260), Sideways: draw.Box(0, 0, 200, 260)},
	}
}

func TestTheWoodenTrayHoldsItsTilesAtAnyThickness(t *testing.T) {
	for thickness, layers := range map[string]int{"6": 1, "3": 1, "2": 2, "1": 3} {
		k, err := makeFifteen(t.Context(), fifteenOrder(t, true, rules.Set("thickness", thickness)))
		require.NoError(t, err)
		require.Len(t, k.Pieces, 16*layers, "a rim and 15 tiles, in %s mm wood", thickness)
		rim, tile := k.Pieces[0], k.Pieces[len(k.Pieces)-1].Bounds()
		assert.Equal(t, k.Board.Outline, rim.Outline)
		play := rim.Holes[0].Bounds().W - 4*tile.W
		assert.Greater(t, play, .5, "tiles can slide")
		assert.Less(t, play, .1*tile.W, "a tile's round corner can guide it past the next")
	}
}

func TestALargeTrayGetsItsRimInStrips(t *testing.T) {
	k, err := makeFifteen(t.Context(), fifteenOrder(t, true, rules.Set("cell", "80")))
	require.NoError(t, err)
	require.Len(t, k.Pieces, rimStrips+15)
	strip := k.Pieces[0].Bounds()
	assert.InDelta(t, 4*80+strip.H, 4*strip.W, 1e-9, "four strips run along a side and turn one corner")
}

func TestEveryScrambleIsDifferentAndHasItsAnswer(t *testing.T) {
	o := fifteenOrder(t, false, rules.Set("difficulty", "easy"), rules.Set("count", "100"), rules.Set("seed", "5"))
	starts := map[[16]int]bool{}
	for _, s := range scrambles(o) {
		var start [16]int
		for _, p := range s.From.Placed {
			start[p.Site] = p.Piece.Value
		}
		starts[start] = true
		assert.Len(t, s.Moves, 10)
	}
	assert.Len(t, starts, 100)
	answers, err := fifteenAnswers(t.Context(), o)
	require.NoError(t, err)
	assert.Len(t, answers, 104)
	for _, s := range o.Setup.Puzzle().Solutions() {
		assert.True(t, msg.Has("puzzlekit.task."+s.Key), s.Key)
	}
}

func TestAScrambleWithAWrongAnswerIsRefuted(t *testing.T) {
	o := fifteenOrder(t, false, rules.Set("seed", "5"))
	problems := scrambles(o)
	assert.Equal(t, rules.Witnessed, confirmScrambles(o.Setup, problems).Grade)
	answer := problems[2].Moves
	for _, problems[2].Moves = range [][]string{answer[1:], answer[:len(answer)-1]} {
		assert.Equal(t, rules.Refuted, confirmScrambles(o.Setup, problems).Grade)
	}
}
