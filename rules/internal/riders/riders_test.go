package riders

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

var usual = Terms{Target: 15}

func TestStart(t *testing.T) {
	s := New(usual)
	m := gametest.Play(t, s, "")
	assert.Equal(t, strings.Fields("a1 b1 c1 d1 e1 f1 g1 h1 i1 b2 d2 f2 h2"), gametest.Sites(s, m, game.White))
	assert.Equal(t, strings.Fields("b8 d8 f8 h8 a9 b9 c9 d9 e9 f9 g9 h9 i9"), gametest.Sites(s, m, game.Black))
	assert.Len(t, s.Board.Zone(horseshoesZone), 25)
}

func TestMoves(t *testing.T) {
	for _, c := range []struct{ rule, position, moves string }{
		{"a pawn steps", "white: a1; black: i9", "a2 b2"},
		{"a pawn jumps either side once, and takes nothing", "white: a1 a2; black: b1 d1", "a3 c1 b2"},
		{"a pawn's jump needs a free square", "white: a1 a2 a3; black: b1 c1", "b2"},
		{"a rider jumps on over friends and enemies", "white: a1* a2; black: b3 d4", "b2 a3 xa3xc3 xa3xc3xe5"},
		{"a rider needs a free horseshoe", "white: a1*; black: b1 c1", "a2 b2"},
		{"a captured piece is not jumped twice", "white: a1*; black: b1", "a2 b2 xc1"},
		{"a rider may return if it has captured", "white: a1* a2 b2; black: b3", "a3 c3 xa3xc3 xc3xa3 xc3xa3xc1 xa3xc3xa1"},
	} {
		got := gametest.From(gametest.Play(t, New(usual), c.position), "a1")
		ends := func(moves []string) (ends []string) { // which way a loop is named does not matter
			for _, m := range moves {
				ends = append(ends, fmt.Sprint(m[len(m)-2:], strings.Count(m, "x")))
			}
			return ends
		}
		assert.ElementsMatch(t, ends(strings.Fields(c.moves)), ends(got), c.rule)
	}
}

func TestDeeds(t *testing.T) {
	for _, c := range []struct{ rule, before, moves, after string }{
		{"over an enemy onto a horseshoe mounts", "white: c3; black: d4", "c3-e5", "white: e5*; black: d4; points: 3 0"},
		{"over a friend does not", "white: c3 d4; black: a9", "c3-e5", "white: e5 d4; black: a9"},
		{"nor onto a plain square", "white: d3; black: d4", "d3-d5", "white: d5; black: d4"},
		{"nor does a step", "white: d4; black: a9", "d4-e5", "white: e5; black: a9"},
		{"a pawn captures a rider", "white: d4; black: e5* a9", "d4xf6", "white: f6; black: a9; points: 1 0"},
		{"a pawn spares its own rider", "white: d4 e5*; black: a9", "d4-f6", "white: f6 e5*; black: a9"},
		{"a rider scores for each enemy, and stays mounted", "white: c3* d3; black: e4 f6 a9", "c3xe3xe5xg7", "white: g7* d3; black: a9; points: 2 0"},
		{"a rider that steps off keeps the points", "white: e5*; black: a9; points: 3 0", "e5-e6", "white: e6; black: a9; points: 3 0"},
		{"and can mount again", "white: e3*; black: f6 a9; points: 3 0", "e3-e4 a9-a8 e4-e5 a8-a7 e5-g7", "white: g7*; black: f6 a7; points: 6 0"},
	} {
		r := newRules(usual)
		p, err := r.Parse(c.before)
		require.NoError(t, err)
		for name := range strings.FieldsSeq(c.moves) {
			moves := r.Moves(&p, nil)
			i := slices.IndexFunc(moves, func(m move) bool { return r.Notation(&p, m) == name })
			require.GreaterOrEqual(t, i, 0, "%s: %s", c.rule, name)
			r.Apply(&p, moves[i])
		}
		want, err := r.Parse(c.after + "; turn: black")
		require.NoError(t, err)
		assert.Equal(t, want, p, c.rule)
	}
}

func TestWinning(t *testing.T) {
	const eight = "white: c3*; black: d4 a9 b9 c9 d9 e9 f9 g9; points: 14 0" // five are captured
	over := func(terms Terms) bool { return gametest.Play(t, New(terms), eight, "c3xe5").Turn() == game.Over }
	assert.True(t, over(usual))
	assert.False(t, over(Terms{Target: 20}))
	assert.True(t, over(Terms{15, 6}))
	assert.False(t, over(Terms{15, 9}))
	assert.False(t, over(Terms{20, 6}), "captures alone do not win")

	last := gametest.Play(t, New(usual), "black: c3*; white: d4; points: 14 0; turn: black", "c3xe5")
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, last), "a side with no pieces has lost")
}

func TestOnlyAMoveThatScoresMayGoSidewaysOrBack(t *testing.T) {
	const ahead = "d6 e6 f6 "
	for _, c := range []struct{ rule, position, moves string }{
		{"White's steps", "white: e5; black: a9", ahead},
		{"Black's steps", "black: e5; white: a1; turn: black", "d4 e4 f4"},
		{"a jump over a friend", "white: e5 e4 d5 e6; black: a9", "d6 f6 e7"},
		{"a rider's jump over a friend", "white: e5* e4 d5; black: a9", ahead},
		{"mounting", "white: e5; black: e4 d5", ahead + "e3 c5"},
		{"mounting with points enough", "white: e5; black: e4 d5; points: 15 0", ahead},
		{"a rider's capture", "white: e5*; black: e4 a9; points: 15 0", ahead + "xe3"},
		{"in the second charge", "white: e5; black: a9; charge: 2", "d4 e4 f4"},
		{"in the third", "white: e5; black: a9; charge: 3", ahead},
	} {
		m := gametest.Play(t, New(Terms{15, 13}), c.position)
		assert.ElementsMatch(t, strings.Fields(c.moves), gametest.From(m, "e5"), c.rule)
	}
	assert.Contains(t, gametest.Play(t, New(usual), "white: e6; black: e5* a9").Moves(), "e6xe4", "a pawn's capture")
}

func TestASideWithNoMoveEndsTheCharge(t *testing.T) {
	const across = "white: a9; black: e5; "
	s := New(usual)
	assert.Equal(t, []string{game.Pass}, gametest.Play(t, s, across).Moves())
	assert.ElementsMatch(t, []string{"a9-a8", "a9-b8"}, gametest.Play(t, s, across, game.Pass, "e5-e6").Moves(), "both turn round")
	for points, winners := range map[string][]game.Seat{"4 3": {0}, "3 4": {1}, "3 3": nil} {
		assert.Equal(t, winners, gametest.Winners(t, gametest.Play(t, s, across+"charge: 3; points: "+points, game.Pass)), points)
	}
}

func TestParseRefusesWhatCannotHappen(t *testing.T) {
	for position, complaint := range map[string]string{"white: b1*": "not on a horseshoe", "points: 3": "a number for each side", "charge: 4": "from 1 to 3"} {
		_, err := New(usual).Engine.Begin(position)
		assert.ErrorContains(t, err, complaint)
	}
}

func TestEachMoveHasItsOwnNameAndResult(t *testing.T) {
	gametest.MovesDiffer(t, newRules(Terms{30, 9}), 10)
}

func TestTheVerifierCatchesStayingHomeIfMovesMayGoBack(t *testing.T) {
	r := newRules(usual)
	c := r.contest()
	c.Budget, c.Limit, r.stride = 100, 200, -size
	assert.True(t, gametest.Cautioned(gametest.Stalling(t, c, 4)...))
}
