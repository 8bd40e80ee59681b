package crossing

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

func builtIn(t testing.TB, v *Variant) game.Spec {
	t.Helper()
	b, err := layouts.Builtin(v.ID)
	require.NoError(t, err)
	return v.New(t.Context(), b)
}

func rulesOn(t testing.TB, v *Variant, b *layouts.Board) *rules {
	t.Helper()
	r, faults := v.on(b)
	require.Empty(t, faults)
	return r
}

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		name     string
		variant  *Variant
		position string
		want     []string
	}{
		{"hares start, and keep away from wolves", Hares, "", []string{"1-8", "3-8"}},
		{"wolves keep away from hares", Hares, "hares: 8 2 3; wolves: 10 11 12; turn: wolves", []string{"10-5", "11-6", "12-5"}},
		{"friends may be neighbours, but not share", Hares, "hares: 1 8 3; wolves: 10 5 12", []string{"1-6", "3-4"}},
		{"an animal with no move passes", Hares, "hares: 1 8 3; wolves: 7 9 5", []string{game.Pass}},

		{"blue starts, and keeps off the guards", Scouts, "", []string{"4-6", "4-8", "25-23"}},
		{"a headquarters is guarded even when empty", Scouts, "blue: 6 25; red: 16 18", []string{"6-4", "6-9", "25-23", "25-24"}},
		{"a scout keeps away from enemy scouts", Scouts, "blue: 17 4; red: 7 18", []string{"4-6", "4-8", "17-12", "17-13", "17-19", "17-20"}},
		{"scouts with no move pass", Scouts, "blue: 4 6; red: 12 14", []string{game.Pass}},

		{"red starts, along the sides", Away, "", []string{"a1-a2", "b1-b2", "c1-c2", "d1-d2"}},
		{"green goes along diagonals, next to red and backwards too", Away, "red: a1 b1 d1 c3; green: a4 c4 d4 b2; turn: green",
			[]string{"b2-c1", "b2-a3", "a4-b3", "c4-b3", "c4-d3"}},
		{"a blocked side passes", Away, "red: b2 c2 b3 c3; green: a1 d1 a4 d4; turn: green", []string{game.Pass}},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.ElementsMatch(t, c.want, gametest.Play(t, builtIn(t, c.variant), c.position).Moves())
		})
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		name           string
		variant        *Variant
		position, move string
		scores         []int // nil if play goes on
	}{
		{"the first to arrive wins", Hares, "hares: 10 11 5; wolves: 1 2 8", "5-12", []int{1, 0}},
		{"scouts change places, and the loser owes its moves", Scouts, "blue: 4#1 23#2; red: 18#1 7#2", "23-25", []int{0, -3}},
		{"scouts back where they began have not won", Scouts, "blue: 23#1 4#2; red: 18#1 7#2", "23-25", nil},
		{"a loser who has not stirred owes the whole way", Scouts, "blue: 25#1 4#2; red: 22#1 3#2; turn: red", "3-1", []int{-12, 0}},
		{"red gets home", Away, "red: a4 b4 c4 d3; green: a1 b1 c1 c2", "d3-d4", []int{1, 0}},
		{"a locked guest counts", Away, "red: b4 c4 d4 b2; green: a4 a1 b1 d2", "b2-b3", []int{1, 0}},
		{"a guest who can leave does not", Away, "red: b4 c4 d4 b2; green: a4 a1 b1 d2", "b2-a2", nil},
		{"two locked guests count", Away, "red: b4 c4 c3 b2; green: a4 d4 b1 d2", "b2-b3", []int{1, 0}},
		{"an empty house does not", Away, "red: b4 c4 d3 b2; green: a4 a1 b1 d2", "b2-b3", nil},
		{"green locks a red guest by the sides", Away, "red: a1 d4 c4 b4; green: b1 c1 d1 b3; turn: green", "b3-a2", []int{0, 1}},
		{"a guest can be locked by its own side", Away, "red: a1 a3 c4 b4; green: b1 c1 d1 d3", "a3-a2", []int{0, 1}},
		{"guests alone do not fill a home", Away, "red: a3 b3 c3 d2; green: a4 b4 c4 d4", "d2-d3", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := gametest.Play(t, builtIn(t, c.variant), c.position, c.move)
			if c.scores == nil {
				assert.NotEqual(t, game.Over, m.Turn())
				return
			}
			require.Equal(t, game.Over, m.Turn())
			assert.Equal(t, c.scores, m.Scores())
		})
	}
}

func TestHaresSwapTakes22Moves(t *testing.T) {
	s := builtIn(t, Hares)
	f := gametest.Finding(t, s.Verify(t.Context(), game.Quick), game.FewestMoves, "swap")
	assert.Equal(t, game.Number(22), f.Value)
	assert.Contains(t, s.Facts, game.Fact{Name: "swap", Value: 22})
	assert.NotContains(t, f.Moves, game.Pass)

	puzzle := swap{rulesOn(t, Hares, s.Board)}
	end, err := verify.Replay(puzzle, f.Moves)
	require.NoError(t, err)
	assert.True(t, puzzle.solved(&end.At))
	line, _ := verify.Explore(t.Context(), puzzle, mostPositions).Shortest(puzzle.solved)
	assert.Len(t, line, 22, "breadth first")
}

func TestWolvesWinOnlyAfterAPass(t *testing.T) {
	s := builtIn(t, Hares)
	assert.Contains(t, gametest.Finding(t, s.Verify(t.Context(), game.Quick), game.EachSideCanWin, "wolves").Moves, game.Pass)
}

func BenchmarkVerify(b *testing.B) {
	for _, v := range variants {
		for effort, name := range []string{game.Quick: "quick", game.Thorough: "thorough"} {
			b.Run(v.ID+"/"+name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					builtIn(b, v).Verify(b.Context(), game.Effort(effort))
				}
			})
		}
	}
}
