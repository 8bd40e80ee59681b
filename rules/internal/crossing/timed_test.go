package crossing

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

func timedOn(t testing.TB, v *Variant) timed { return rulesOn(t, v, builtIn(t, v).Board).timed() }

func TestTheCount(t *testing.T) {
	for _, c := range []struct {
		rule            string
		variant         *Variant
		position, moves string // the last of them is the last that is allowed
		scores          []int
	}{
		{"the nearer wins", Away, "", "b1-b2 d4-c3 b2-a2 c3-d2", []int{0, 1}},
		{"but not after a take-back", Away, "", "b1-b2 d4-c3 b2-a2 c3-d2 c1-b1 d2-c1 d1-d2 c4-d3 d2-d1 d3-c2 a2-b2 c2-d3 b2-a2 d3-c2 b1-b2 c2-d3", []int{1, 0}},
		{"level is a draw", Away, "", "b1-b2 d4-c3 b2-b1 c3-d4", []int{0, 0}},
		{"scouts owe their moves, and no more for take-backs", Scouts, "blue: 4#1 23#2; red: 18#1 7#2", "4-6 7-3 6-4 3-7", []int{-1, -3}},
		{"a take-back loses, however near", Hares, "hares: 10 11 7; wolves: 1 8 3", "10-5 pass 5-10 pass", []int{0, 1}},
		{"with none, the nearer wins", Hares, "hares: 10 11 7; wolves: 1 8 3", "10-5 pass 5-12 pass", []int{1, 0}},
	} {
		moves := strings.Fields(c.moves)
		short := timed{timedOn(t, c.variant).rules, len(moves) / seats}
		m := gametest.Play(t, game.Spec{Engine: short.guide()}, c.position, moves...)
		require.Equal(t, game.Over, m.Turn(), c.rule)
		assert.Equal(t, c.scores, m.Scores(), c.rule)
	}
}

func TestPlayStopsAfterTheTurnsThatAreQuoted(t *testing.T) {
	s, line := builtIn(t, Away), slices.Repeat([]string{"b1-b2", "d4-c3", "b2-b1", "c3-d4"}, 25)
	assert.Contains(t, s.Facts, game.Fact{Name: "turns", Value: 50})
	assert.NotEqual(t, game.Over, gametest.Play(t, s, "", line[:99]...).Turn())
	assert.Equal(t, game.Over, gametest.Play(t, s, "", line...).Turn())
	assert.Greater(t, rulesOn(t, Hares, field(8, mostCounters)).timed().turns, 100, "a long race gets longer")
}

func TestSpoilersStallOnlyWithoutTheCount(t *testing.T) {
	const games, budget = 10, 200
	for _, v := range variants {
		t.Run(v.ID, func(t *testing.T) {
			g := timedOn(t, v)
			c := g.contest()
			c.Budget = budget
			assert.False(t, gametest.Cautioned(gametest.Stalling(t, c, games)...))

			endless := *v
			endless.tallied = false
			c.Guide = timed{rules: rulesOn(t, &endless, g.board)}.guide()
			assert.True(t, gametest.Cautioned(gametest.Stalling(t, c, games)...))
		})
	}
}

// minimax tries every line of play to the end of a timed game.
func minimax(play *game.Play[state, move]) int8 {
	if scores := play.Scores(); scores != nil {
		return int8(cmp.Compare(scores[0], scores[1]))
	}
	var values []int8
	for _, m := range play.Moves(nil) {
		next := play.Clone()
		next.Apply(m)
		values = append(values, minimax(next))
	}
	if play.Turn() == 0 {
		return slices.Max(values)
	}
	return slices.Min(values)
}

func TestTheCountIsSolvedAsByTryingEveryLine(t *testing.T) {
	untallied := *Hares
	untallied.tallied = false
	r, seen := rulesOn(t, &untallied, builtIn(t, Hares).Board), map[int8]bool{}
	for i, start := range verify.Explore(t.Context(), r, mostPositions).Positions {
		if i%25 != 0 || r.Turn(&start) != 0 {
			continue
		}
		r.start = start
		g := timed{r, 1 + i%4}
		want := minimax(game.Begin(g, g.Start()))
		require.Equal(t, want, g.solveCount(t.Context(), verify.Explore(t.Context(), r, mostPositions)), "%+v", start)
		seen[want] = true
	}
	assert.Len(t, seen, 3)
}

// Nobody can force a win in the race itself on the boards that we designed.
func TestBestPlayOnTheBuiltInBoards(t *testing.T) {
	for v, want := range map[*Variant]struct{ positions, result, says string }{
		Hares: {"2510", "draw", "leaving aside the count"}, Scouts: {"204756", "first", "with the count"}, Away: {"774830", "draw", "leaving aside the count"},
	} {
		f := timedOn(t, v).bestPlay(t.Context())
		assert.Equal(t, want.result, f.Value.Word, v.ID)
		assert.Contains(t, f.Detail, "all "+want.positions+" positions")
		assert.Contains(t, f.Detail, want.says)
	}
}
