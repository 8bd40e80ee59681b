package agon

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestBoard(t *testing.T) {
	b := newBoard()
	assert.Len(t, b.Sites, 91)
	assert.Len(t, b.Links(), 240)
	for _, l := range b.Links() {
		assert.InDelta(t, 1, b.Sites[l.From].At.Distance(b.Sites[l.To].At), 1e-9)
	}
	assert.ElementsMatch(t, b.Neighbours()[star], b.Zone(circlesZone))
}

func TestPlacing(t *testing.T) {
	s := New()
	m := gametest.Play(t, s, "")
	assert.Equal(t, []string{"e1"}, gametest.Sites(s, m, game.White))
	assert.Equal(t, []string{"e16"}, gametest.Sites(s, m, game.Black))
	assert.Equal(t, []uint64{28, 28 * 27, 28 * 27 * 26}, gametest.Perft(t, m, 3), "any free point of the rim")

	m = gametest.Play(t, s, "", strings.Fields("e4 e2 e3 e5 e7 e9 e11 e13 e15 e18 e20 e22")...)
	assert.Equal(t, strings.Fields("e2 e5 e9 e13 e16 e18 e22"), gametest.Sites(s, m, game.Black), "a placing captures nothing")
	assert.Contains(t, m.Moves(), "e1-d1", "after six pawns each, pieces step")
}

func TestNoStepGoesOutwards(t *testing.T) {
	for from, want := range map[string]string{"c1": "c2 c18 b1", "c2": "c1 c3 b1 b2", "a1": "a2 a6", "centre": ""} {
		assert.ElementsMatch(t, strings.Fields(want), gametest.From(gametest.Play(t, New(), "white: "+from), from), from)
	}
	assert.Equal(t, []string{game.Pass}, gametest.Play(t, New(), "white: centre*").Moves())
}

func TestOnlyAKingStandsOnTheStar(t *testing.T) {
	for position, move := range map[string]string{"white: a1*": "a1-centre", "white: e2 e5; black: e3*": "e5-e4xe3-centre"} {
		assert.Contains(t, gametest.Play(t, New(), position).Moves(), move)
		assert.NotContains(t, gametest.Play(t, New(), strings.ReplaceAll(position, "*", "")).Moves(), move)
	}
}

func TestSixtyTurnsEachEndInACount(t *testing.T) {
	placing := strings.Fields("e3 e18 e5 e20 e7 e22 e9 e24 e11 e26 e13 e28")
	idle := slices.Repeat([]string{"e1-e2", "e16-e17", "e2-e1", "e17-e16"}, turns/2)
	line := slices.Concat(placing, idle)
	assert.NotEqual(t, game.Over, gametest.Play(t, New(), "", line[:len(line)-1]...).Turn())
	assert.Empty(t, gametest.Winners(t, gametest.Play(t, New(), "", line...)))

	r := newRules(newBoard())
	for position, winners := range map[string][]game.Seat{
		"white: e1* a1 a2; black: centre* b1 b2": {0},
		"white: b1* a1; black: centre* a2":       {1},
		"white: c1* a1; black: b5* a2":           {1},
		"white: a4* a1; black: a5* a2 b1":        nil,
	} {
		p, err := r.Parse(position)
		require.NoError(t, err)
		assert.Equal(t, winners, game.Winners(r.Adjudge(&p, game.TurnLimit)), position)
	}
}

// victims returns the pieces that a step may capture.
func victims(m game.Match, step string) []string {
	var sites []string
	for _, move := range m.Moves() {
		if exile, ok := strings.CutPrefix(move, step+"x"); ok {
			site, _, _ := strings.Cut(exile, "-")
			sites = append(sites, site)
		}
	}
	return slices.Compact(sites)
}

func TestCaptures(t *testing.T) {
	for _, c := range []struct{ rule, position, step, victims string }{
		{"one between two", "white: e2 e5; black: e3", "e5-e4", "e3"},
		{"the king helps", "white: e2* e5; black: e3", "e5-e4", "e3"},
		{"not round a corner", "white: e30 e3; black: e1", "e3-e2", ""},
		{"not across a gap", "white: e1 e5; black: e3", "e5-e4", ""},
		{"either of two side by side", "white: e1 e5; black: e2 e3", "e5-e4", "e2 e3"},
		{"never three", "white: e1 e6; black: e2 e3 e4", "e6-e5", ""},
		{"the king before its neighbour", "white: e1 e5; black: e2* e3", "e5-e4", "e2"},
		{"either of two traps", "white: d1 d5 e4; black: d2 d4", "e4-d3", "d2 d4"},
		{"the king before another trap", "white: d1 d5 e4; black: d2 d4*", "e4-d3", "d4"},
		{"a king on the star can be taken off it", "white: a1 a3; black: centre*", "a3-a4", "centre"},
		{"a trap that was there already is not sprung", "white: e2 e4 e10; black: e3", "e10-e11", ""},
	} {
		assert.ElementsMatch(t, strings.Fields(c.victims), victims(gametest.Play(t, New(), c.position), c.step), c.rule)
	}
}

func TestTheCaptorPutsThePieceAnywhere(t *testing.T) {
	s, position := New(), "white: e2 e5; black: e3"
	step := slices.DeleteFunc(gametest.Play(t, s, position).Moves(), func(m string) bool { return !strings.HasPrefix(m, "e5-e4") })
	assert.Len(t, step, points-3, "every point but the star and the two that White holds")
	for _, site := range []string{"a1", "e5", "c9"} {
		assert.Equal(t, []string{site}, gametest.Sites(s, gametest.Play(t, s, position, "e5-e4xe3-"+site), game.Black))
	}
}

func TestSteppingBetweenEnemiesIsSafe(t *testing.T) {
	s := New()
	m := gametest.Play(t, s, "white: e4; black: d2 d4 e20", "e4-d3", "e20-e21")
	assert.Equal(t, []string{"d3"}, gametest.Sites(s, m, game.White))
}

func TestWinning(t *testing.T) {
	won := gametest.Play(t, New(), "black: centre* a1 a2 a3 a4 a5 b11; white: e1; turn: black", "b11-a6")
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, won))
	for _, position := range []string{"white: centre a1* a2 a3 a4 a5 a6", "white: centre* a1 a2 a3 a4 a5; black: a6"} {
		assert.NotEqual(t, game.Over, gametest.Play(t, New(), position).Turn(), position)
	}
}

func TestParseReadsThePawnsInHand(t *testing.T) {
	assert.Len(t, gametest.Play(t, New(), "white: e1*; hand: 2").Moves(), 29)
	_, err := New().Engine.Begin("hand: 13")
	require.ErrorContains(t, err, "from 0 to 12")
}

func TestEachMoveHasItsOwnNameAndResult(t *testing.T) {
	gametest.MovesDiffer(t, newRules(newBoard()), 10)
}

func TestTheVerifierCatchesAnOpenStarAndNoCount(t *testing.T) {
	r := newRules(newBoard())
	c := r.contest()
	r.throne, c.Guide.Game = -1, struct{ game.Staged[position, move] }{r} // which hides the limits
	c.Budget, c.Limit = 200, 200
	f := gametest.Balance(t, c, 10)
	assert.True(t, f.Caution)
	assert.Greater(t, f.Sample.Unfinished, 5)
}
