package ringo

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestStart(t *testing.T) {
	s := New()
	m := gametest.Play(t, s, "")
	assert.Len(t, s.Board.Sites, 49)
	assert.Equal(t, strings.Fields("f1 f2 f3 f4 f5 f6 f7"), gametest.Sites(s, m, game.Black))
	assert.Equal(t, strings.Fields("a1 a3 a5 a7"), gametest.Sites(s, m, game.White))
	assert.Equal(t, black, m.Turn())
	assert.InDelta(t, 1, s.Board.Room(), .01, "the innermost cells hold as large a counter as the others")
}

func TestMoves(t *testing.T) {
	for _, c := range []struct{ rule, position, from, moves string }{
		{"black steps round or inwards", "black: c3 f7", "c3", "c2 c4 b3"},
		{"black jumps outwards too, and need not", "black: c3 f7; white: d3", "c3", "c2 c4 b3 xe3"},
		{"a chain turns and stops anywhere", "black: d3 f7; white: c3 b4", "d3", "d2 d4 xb3 xb3xb5"},
		{"black jumps neither a friend nor two", "black: d3 d4; white: c3 b3", "d3", "d2"},
		{"a jump into the centre ends there", "black: b3 f7; white: a3 a7", "b3", "b2 b4 xcentre"},
		{"a pawn leaves the centre only by capture", "black: centre f7; white: a3", "centre", "xb3"},
		{"a pawn in the neutral sector is safe from black", "black: c1 f7; white: c0", "c1", "c2 b1"},
		{"black captures nothing from the neutral sector", "black: c0 f7; white: c1", "c0", "c7 b0"},
		{"a chain ends in the neutral sector", "black: c2 f7; white: c1 c7", "c2", "c3 b2 xc0"},
		{"no more blacks than whites are neutral", "black: e0 c1; white: a4", "c1", "c2 b1"},
		{"one more white makes room", "black: e0 c1; white: a4 a5", "c1", "c2 b1 c0"},
		{"a full neutral sector may still be walked along", "black: e0 c1; white: a4", "e0", "e1 e7 d0"},
		{"nor may a capture leave too many", "black: e0 d0 c3; white: c4 a6", "c3", "c2 b3"},

		{"white slides, but not into the centre", "white: c3 c5; black: f1 f2; turn: white", "c3", "c4 c2 c1 c0 b3 a3 d3 e3 f3"},
		{"white reaches the neutral sector once, and never crosses", "white: a4 b4; black: f1 f2; turn: white", "a4", "a1 a2 a3 a5 a6 a7 a0"},
		{"white leaves the neutral sector either way", "white: a0 b0; black: f1 f2; turn: white", "a0", "a1 a2 a3 a4 a5 a6 a7"},
		{"white captures one, from afar, and lands anywhere", "white: a3 a2 a4; black: c3 f3; turn: white", "a3", "b3 xc3-d3 xc3-e3"},
		{"white jumps no friend", "white: a3 a2 a4 c3; black: f1 f2; turn: white", "a3", "b3"},
		{"white cannot capture by landing in the centre", "white: b3 b2 b4 c3; black: a3 f1; turn: white", "b3", ""},
		{"white jumps no two together", "white: a3 a2 a4; black: c3 d3; turn: white", "a3", "b3"},
		{"nothing passes over the centre", "white: a3 a2 a4 b3; black: centre f1; turn: white", "a3", ""},
		{"a pawn in the neutral sector is safe from white", "white: a1 a2 b1; black: a0 f1; turn: white", "a1", ""},
		{"white captures nothing from the neutral sector", "white: a0 a7 b0; black: a2 f1; turn: white", "a0", "a1"},
		{"white may capture into it from either side", "white: a4 b4; black: a1 a7; turn: white", "a4", "a2 a3 a5 a6 xa1-a0 xa7-a0"},
	} {
		assert.ElementsMatch(t, strings.Fields(c.moves), gametest.From(gametest.Play(t, New(), c.position), c.from), c.rule)
	}
}

func TestALoopOfJumpsIsOneMove(t *testing.T) {
	s := New()
	var loops []string
	for _, move := range gametest.From(gametest.Play(t, s, "black: d2 f7; white: d3 c4 b3 c2"), "d2") {
		if strings.HasSuffix(move, "xd2") {
			loops = append(loops, "d2"+move)
		}
	}
	require.Len(t, loops, 1)
	m := gametest.Play(t, s, "black: d2 f7; white: d3 c4 b3 c2", loops...)
	assert.Empty(t, gametest.Sites(s, m, game.White))
	assert.Equal(t, []string{game.Pass}, m.Moves())
}

func TestASlideShowsWhichWayItGoes(t *testing.T) {
	s := New()
	paths, err := gametest.Play(t, s, "white: c1; black: c3 f1; turn: white").Play("c1xc3-c6")
	require.NoError(t, err)
	assert.Equal(t, strings.Fields("c1 c2 c4 c5 c6"), s.Board.Names(paths[0]...))
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		rule, position, move string
		winner               game.Seat
	}{
		{"two in the centre", "black: centre a2; white: f1", "a2-centre", black},
		{"six captured", "black: centre c3; white: a3; turn: white", "a3xc3-d3", white},
		{"black is blocked", "black: centre f0; white: f1 f7 e2; turn: white", "e2-e0", white},
	} {
		require.NotEqual(t, game.Over, gametest.Play(t, New(), c.position).Turn(), c.rule)
		assert.Equal(t, []game.Seat{c.winner}, gametest.Winners(t, gametest.Play(t, New(), c.position, c.move)), c.rule)
	}
}

func TestBlackIsBlockedOnlyWithNoLegalMove(t *testing.T) {
	// Black's pawn in the centre has no step, and White has all but shut in the other.
	const whites = "; white: f1 f7 e0"
	for rule, c := range map[string]struct {
		position string
		turn     game.Seat
	}{
		"no step":                      {"black: centre f0" + whites, game.Over},
		"but it is White's turn":       {"black: centre f0" + whites + "; turn: white", white},
		"a capture from the centre":    {"black: centre f0" + whites + " a3", black},
		"a step in the neutral sector": {"black: centre f0; white: f1 f7", black},
	} {
		assert.Equal(t, c.turn, gametest.Play(t, New(), c.position).Turn(), rule)
	}
}

func TestAPawnThatJumpsOutOfTheCentreNoLongerCounts(t *testing.T) {
	m := gametest.Play(t, New(), "black: centre a5; white: a3 f1", "centrexb3", "f1-f2", "a5-centre")
	assert.Equal(t, white, m.Turn())
}

func TestFiveCapturesAreTooFew(t *testing.T) {
	s := New()
	assert.Equal(t, black, gametest.Play(t, s, "black: f1 f2 c3; white: a3; turn: white", "a3xc3-d3").Turn())
	assert.Contains(t, s.Facts, game.Fact{Name: "captures", Value: 6})
}

func TestBlackMustPressOn(t *testing.T) {
	idle := slices.Repeat([]string{"f1-f2", "a5-b5", "f2-f1", "b5-a5"}, patience/2)
	play := func(moves ...string) game.Match {
		return gametest.Play(t, New(), "black: f1 d3 d6; white: a5 a6 d4", moves...)
	}
	assert.Equal(t, white, play(idle[:19]...).Turn())
	assert.Equal(t, []game.Seat{white}, gametest.Winners(t, play(idle...)))
	for _, progress := range []string{"d3-c3 a6-a7", "d3xd5 a6-a7", "d3-d2 a6xd6-e6"} {
		assert.Equal(t, black, play(slices.Concat(idle[:16], strings.Fields(progress), idle[:16])...).Turn(), progress)
	}
}

func TestEachMoveHasItsOwnNameAndResult(t *testing.T) {
	gametest.MovesDiffer(t, newRules(newBoard()), 100)
}

// patient is the game without our limit on Black's delay.
type patient struct{ *rules }

func (r patient) Apply(p *position, m move) {
	r.rules.Apply(p, m)
	p.idle = 0
}

// Players who look one move ahead give nearly nine games in ten to Black.
func TestTheVerifierFindsThatWhiteIsNoUnderdog(t *testing.T) {
	r := newRules(newBoard())
	c := r.contest()
	c.Guide.Game, c.Budget = patient{r}, 500
	assert.Greater(t, gametest.Balance(t, c, 20).Value.Shares[white], .35)
}
