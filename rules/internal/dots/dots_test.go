package dots

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

const threeSides = "lines: a1-b1 a1-a2 a2-b2"

func TestOnlyNeighboursAreJoinedAndOnlyOnce(t *testing.T) {
	assert.ElementsMatch(t, []string{"b1-c1", "b1-b2", "c1-c2", "b2-c2", "a2-a3", "b2-b3", "c2-c3", "a3-b3", "b3-c3"},
		gametest.Play(t, New(2, 2, false), threeSides).Moves())
	assert.Equal(t, []uint64{60, 60 * 59}, gametest.Perft(t, gametest.Play(t, New(5, 5, false), ""), 2))
}

// boxes counts those that each side has taken so far.
func boxes(m game.Match) []int {
	counts := make([]int, len(sides))
	for _, p := range m.Scene().Placed {
		if p.Piece.Kind == game.Tile {
			counts[slices.IndexFunc(sides, func(s game.Side) bool { return s.Colour == p.Piece.Colour })]++
		}
	}
	return counts
}

func TestABoxEarnsAnotherLineOnlyByTheStandardRules(t *testing.T) {
	for extraMove, next := range map[bool]game.Seat{false: 1, true: 0} {
		m := gametest.Play(t, New(2, 2, extraMove), threeSides, "b1-b2")
		assert.Equal(t, []int{1, 0}, boxes(m))
		assert.Equal(t, next, m.Turn())
		assert.Equal(t, game.Seat(1), gametest.Play(t, New(2, 2, extraMove), threeSides, "b1-c1").Turn())
	}
}

func TestOneLineTakesTwoBoxes(t *testing.T) {
	m := gametest.Play(t, New(2, 2, true), threeSides+" b1-c1 c1-c2 b2-c2; turn: red", "b1-b2", "a3-b3")
	assert.Equal(t, []int{0, 2}, boxes(m))
	assert.Equal(t, game.Seat(0), m.Turn(), "two boxes earn one line")
}

func TestMoreBoxesWinAndEqualSharesDraw(t *testing.T) {
	const lastBox = "blue: a1 b1; red: a2; lines: c2-c3; turn: "
	assert.Equal(t, []game.Seat{0}, gametest.Winners(t, gametest.Play(t, New(2, 2, false), lastBox+"blue", "b3-c3")))
	assert.Empty(t, gametest.Winners(t, gametest.Play(t, New(2, 2, false), lastBox+"red", "b3-c3")))
}

func TestEveryBoxOfEveryGridIsTaken(t *testing.T) {
	source := rng.New(1)
	for columns := MinSide; columns <= MaxSide; columns++ {
		for rows := MinSide; rows <= MaxSide; rows++ {
			record := verify.Playout(newRules(columns, rows, rows%2 == 0), verify.Random[position, int](), &source, 1000)
			assert.Equal(t, 2*columns*rows+columns+rows, record.Turns)
			assert.Equal(t, columns*rows, record.Scores[0]+record.Scores[1])
		}
	}
}

func TestMarginsUnderTheStandardRules(t *testing.T) {
	assert.Equal(t, 2, int(newRules(2, 2, true).margins(t.Context())[0]))
	f := newRules(3, 3, true).bestPlay(t.Context())
	assert.Equal(t, "second", f.Value.Word)
	assert.Contains(t, f.Detail, "takes 3 of the 9 boxes, a margin of -3")
}

func TestMirroringWinsByTheCentreBox(t *testing.T) {
	source := rng.New(1)
	for columns := MinSide; columns <= MaxSide; columns++ {
		for rows := MinSide; rows <= MaxSide; rows++ {
			r := newRules(columns, rows, false)
			assert.Equal(t, columns*rows%2 == 1, r.mirrorWins())
			for games := 0; games < 5 && r.mirrorWins(); games++ {
				p := r.Start()
				for r.Turn(&p) != game.Over {
					moves := r.Moves(&p, nil)
					line := moves[source.Intn(len(moves))]
					opposite := len(r.beside) - 1 - line
					r.Apply(&p, line)
					require.Contains(t, r.Moves(&p, nil), opposite)
					r.Apply(&p, opposite)
				}
				assert.Equal(t, []int{columns * rows / 2, columns*rows/2 + 1}, r.Scores(&p))
			}
		}
	}
	assert.False(t, newRules(5, 5, true).mirrorWins(), "an extra move breaks the symmetry")
}

// The solver has a form of the rules of its own, so it is held to the engine.
func TestTheSolverAgreesWithTheEngine(t *testing.T) {
	for _, extraMove := range []bool{false, true} {
		r := newRules(2, 2, extraMove)
		known := map[position]int{}
		var margin func(p position) int
		margin = func(p position) int {
			if scores := r.Scores(&p); r.Turn(&p) == game.Over {
				return scores[0] - scores[1]
			}
			if _, ok := known[p]; !ok {
				sign, best := 1-2*int(p.turn), math.MinInt
				for _, line := range r.Moves(&p, nil) {
					next := p
					r.Apply(&next, line)
					best = max(best, sign*margin(next))
				}
				known[p] = sign * best
			}
			return known[p]
		}
		assert.Equal(t, margin(r.Start()), int(r.margins(t.Context())[0]))
	}
}

func TestBadPositions(t *testing.T) {
	for _, text := range []string{"lines: a1-b2", "lines: c1-d1", "blue: c1", threeSides + " b1-b2", "turn: green"} {
		_, err := New(2, 2, false).Engine.Begin(text)
		assert.Error(t, err, text)
	}
}

func TestStrongIsPerfect(t *testing.T) {
	for _, extraMove := range []bool{false, true} {
		g := newRules(2, 2, extraMove).guide()
		g.Pace = 1 // which leaves it all to the table
		gametest.NeverSlips(t, g, 2000)
	}
}

func TestStrongWinsByTheMirror(t *testing.T) {
	r := newRules(5, 5, false)
	g := r.guide()
	for seed := range uint64(3) {
		play, source := game.Begin(r, r.Start()), rng.New(seed)
		for play.Turn() != game.Over {
			moves := play.Moves(nil)
			play.Apply(moves[g.Choose(t.Context(), play, moves, [...]game.Level{game.Easy, game.Strong}[play.Turn()], &source)])
		}
		assert.Equal(t, []int{12, 13}, play.Scores())
	}
}
