package mill

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

func builtIn(v Variant, players int) game.Spec { return New(v, v.Board(), players) }

// movesTo returns the legal moves whose notation starts with a prefix.
func movesTo(m game.Match, prefix string) []string {
	return slices.DeleteFunc(m.Moves(), func(move string) bool { return !strings.HasPrefix(move, prefix) })
}

func TestBoards(t *testing.T) {
	for v, want := range map[Variant][3]int{Small: {9, 12, 6}, Big: {36, 52, 32}, Morris: {24, 32, 16}} {
		b := v.Board()
		assert.Equal(t, want, [3]int{len(b.Sites), len(b.Links()), len(rowsOf(b))}, "points, links and rows")
		assert.Empty(t, b.Faults())
	}
}

func TestSmallFigures(t *testing.T) {
	r := newRules(Small, Small.Board(), 2)
	graph := verify.Explore(t.Context(), r, smallGraph)
	assert.Len(t, graph.Positions, 3910)
	assert.Equal(t, game.Over, graph.Solve()[0].Winner, "a draw")

	games := make([]int, len(graph.Positions)) // successors are numbered later, so count backwards
	for i := len(games) - 1; i >= 0; i-- {
		for _, next := range graph.Successors(i) {
			games[i] += games[next]
		}
		games[i] = max(games[i], 1)
	}
	assert.Equal(t, 57240, games[0])
}

func TestSmallEndings(t *testing.T) {
	s := builtIn(Small, 2)
	assert.Equal(t, []game.Seat{0}, gametest.Winners(t, gametest.Play(t, s, "", "a1", "a2", "b1", "b2", "c1")), "a rank wins at once")
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, gametest.Play(t, s, "", "a1", "b1", "a2", "b2", "c3", "b3")), "so does a file")
	assert.Empty(t, gametest.Winners(t, gametest.Play(t, s, "", "a1", "a2", "b2", "b1", "c3", "c1")), "a diagonal is no row, and nothing moves")
}

func TestBigCaptures(t *testing.T) {
	for _, c := range []struct {
		name     string
		players  int
		position string
		site     string
		want     []string
	}{
		{"a row takes any counter, even from a row", 2, "blue: a1 d1; red: d6 d7 d8", "e1", []string{"e1xd6", "e1xd7", "e1xd8"}},
		{"a cross-line is a row", 2, "blue: d1 d2; red: h8", "d3", []string{"d3xh8"}},
		{"three with a gap are no row", 2, "blue: a1 d1; red: h8", "h1", []string{"h1"}},
		{"a row does not turn a corner", 2, "blue: a1 d1; red: h8", "a4", []string{"a4"}},
		{"a fourth in line makes a new row", 2, "blue: a1 d1 e1; red: h8", "h1", []string{"h1xh8"}},
		{"two rows at once take one", 2, "blue: a1 e1 d2 d3; red: a8 h8", "d1", []string{"d1xa8", "d1xh8"}},
		{"an old row takes nothing", 2, "blue: a1 d1 e1; red: h8", "c3", []string{"c3"}},
		{"one from each opponent", 3, "blue: a1 d1; red: a8 h8; gold: c3", "e1", []string{"e1xc3xa8", "e1xc3xh8"}},
		{"none from an opponent with none", 3, "blue: a1 d1; gold: c3", "e1", []string{"e1xc3"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, c.want, movesTo(gametest.Play(t, builtIn(Big, c.players), c.position), c.site))
		})
	}
}

func TestThreePlayInOrder(t *testing.T) {
	s := builtIn(Big, 3)
	m := gametest.Play(t, s, "", "a1", "d1", "e1", "h1")
	assert.Equal(t, []string{"a1", "h1"}, gametest.Sites(s, m, game.Blue))
	assert.Equal(t, []string{"d1"}, gametest.Sites(s, m, game.Red))
}

func TestBigEndings(t *testing.T) {
	two, three := builtIn(Big, 2), builtIn(Big, 3)
	assert.Equal(t, game.Counters(two.Sides, 9), two.Pieces)
	assert.Equal(t, game.Counters(three.Sides, 6), three.Pieces)

	m := gametest.Play(t, two, "blue: a1 d1; red: a8 h8; hand: 1 1; taken: 1 1", "e1xa8")
	assert.Contains(t, m.Moves(), "a8", "a captured counter frees its point")
	m = gametest.Play(t, two, "blue: a1 d1; red: a8 h8; hand: 1 1; taken: 1 1; round: 2", "e1xa8", "c3")
	assert.Equal(t, []game.Seat{0}, gametest.Winners(t, m), "it ends with the last counter; the captured one is not replayed")
	assert.Equal(t, []int{2, 1}, m.Scores())

	assert.Empty(t, gametest.Winners(t, gametest.Play(t, two, "hand: 0 0; taken: 2 2; round: 2")))
	m = gametest.Play(t, three, "blue: a8; red: h8; gold: a1 d1; hand: 0 0 1; taken: 2 0 0; round: 3; turn: gold", "e1xa8xh8")
	assert.Equal(t, []game.Seat{0, 2}, gametest.Winners(t, m), "each counter taken scores, and a tie shares the win")
}

func TestEachPlayerStartsARoundOfBig(t *testing.T) {
	s := builtIn(Big, 3)
	for round, starter := range map[string]game.Seat{"round: 1": 1, "round: 2; turn: red": 2} {
		position := "blue: a1; red: h8; hand: 0 0 0; " + round
		assert.Equal(t, []string{game.Pass}, gametest.Play(t, s, position).Moves())
		m := gametest.Play(t, s, position, game.Pass)
		assert.Equal(t, starter, m.Turn())
		assert.Len(t, m.Moves(), 36, "the board is cleared")
	}

	m, moves := gametest.Play(t, builtIn(Big, 2), "hand: 0 0; taken: 20 0", game.Pass), 0
	for ; m.Turn() != game.Over; moves++ {
		_, err := m.Play(m.Moves()[0])
		require.NoError(t, err)
	}
	assert.Equal(t, 18, moves, "every counter is played again")
	assert.GreaterOrEqual(t, m.Scores()[0], 20, "captures carry over")
}

// The counts follow by arithmetic: 24·23·22·21·20 placings, and one more line for each
// of the 16·6·21·20 in which Blue's row has a choice of two captures.
func TestMorrisPerft(t *testing.T) {
	assert.Equal(t, []uint64{24, 552, 12144, 255024, 5140800}, gametest.Perft(t, gametest.Play(t, builtIn(Morris, 2), ""), 5))
}

func TestMorrisMoves(t *testing.T) {
	for _, c := range []struct {
		name, position, prefix string
		want                   []string
	}{
		{"nothing moves while a counter is in hand", "blue: a1; red: g7", "a1", []string{}},
		{"a step goes along a line to a free point", "blue: a1 c3 e5 f6; red: a4 g7 g4; hand: 0 0", "a1", []string{"a1-d1"}},
		{"three counters fly", "blue: a1 c3 e5; red: a4 g7 g4 d1; hand: 0 0", "a1-f6", []string{"a1-f6"}},
		{"a row is safe", "blue: a1 d1; red: a7 d7 g7 c3", "g1", []string{"g1xc3"}},
		{"unless all are in rows", "blue: a1 d1; red: a7 d7 g7", "g1", []string{"g1xa7", "g1xd7", "g1xg7"}},
		{"a step completes a row", "blue: a1 d1 g4 c3; red: a7 d7 g7 e5; hand: 0 0", "g4-g1", []string{"g4-g1xe5"}},
		{"sliding along a row does not", "blue: a1 d1 c3 e3; red: a7 d7 e5; hand: 0 0", "d1-g1", []string{"d1-g1"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			assert.Equal(t, c.want, movesTo(gametest.Play(t, builtIn(Morris, 2), c.position), c.prefix))
		})
	}
}

func TestMorrisEndings(t *testing.T) {
	s := builtIn(Morris, 2)
	m := gametest.Play(t, s, "blue: a1 d1 g4 c3; red: a7 d7 e5; hand: 0 0", "g4-g1xe5")
	assert.Equal(t, []game.Seat{0}, gametest.Winners(t, m), "two counters lose")
	m = gametest.Play(t, s, "blue: a1 g1 a7 g7; red: d1 a4 g4 d6; hand: 0 0; turn: red", "d6-d7")
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, m), "no move loses")
	assert.Equal(t, game.Seat(1), gametest.Play(t, s, "blue: a1 d1; red: a7 d7", "g1xa7").Turn(), "counters in hand count")
	assert.Equal(t, game.Seat(0), gametest.Play(t, s, "blue: a1; red: d1 a4").Turn(), "one who can still place is not blocked")
}

func TestMorrisIsDrawnWithoutCaptures(t *testing.T) {
	play := func(moves ...string) game.Match {
		return gametest.Play(t, builtIn(Morris, 2), "blue: a1 d1 g4 c3; red: a7 d6 e5 b2 f2; hand: 0 0; taken: 3 0", moves...)
	}
	idle := slices.Repeat([]string{"c3-c4", "e5-e4", "c4-c3", "e4-e5"}, 13)
	assert.NotEqual(t, game.Over, play(idle[:49]...).Turn())
	assert.Empty(t, gametest.Winners(t, play(idle[:50]...)), "whoever has captured more")
	assert.NotEqual(t, game.Over, play(slices.Concat(idle[:48], []string{"g4-g1xa7", "d6-d7"}, idle[:48])...).Turn())
}

func TestTheVerifierCatchesTheFirstPlayersLeadInOneRound(t *testing.T) {
	r := newRules(Big, Big.Board(), 2)
	r.rounds = 1
	f := gametest.Balance(t, r.contest(), 30)
	assert.True(t, f.Caution)
	assert.Greater(t, f.Value.Shares[0], .8)
}
