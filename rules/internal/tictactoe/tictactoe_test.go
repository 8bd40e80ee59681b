package tictactoe

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

func TestPublishedFigures(t *testing.T) {
	r := newRules()
	graph := verify.Explore(t.Context(), r, 10_000)
	assert.Len(t, graph.Positions, 5478)
	assert.Equal(t, "draw", graph.BestPlay(graph.Solve()[0]).Value.Word)

	var games func(i int) int
	games = func(i int) (n int) {
		for _, next := range graph.Successors(i) {
			n += games(int(next))
		}
		return max(n, 1)
	}
	assert.Equal(t, 255_168, games(0))
}

func TestThreeInALineWin(t *testing.T) {
	for _, line := range []string{"a1 b1 c1", "b1 b2 b3", "a1 b2 c3", "c1 b2 a3"} {
		m := gametest.Play(t, New(), "turn: noughts; noughts: "+line[:5], line[6:])
		assert.Equal(t, []game.Seat{1}, gametest.Winners(t, m), line)
	}
	assert.NotEqual(t, game.Over, gametest.Play(t, New(), "crosses: a2 b1 c2").Turn(), "a bent line, or a short diagonal")
}

func TestAFullGridIsADrawUnlessTheLastMarkWins(t *testing.T) {
	assert.Empty(t, gametest.Winners(t, gametest.Play(t, New(), "", strings.Fields("b2 a1 c3 a3 a2 c2 b1 b3 c1")...)))
	assert.Equal(t, []game.Seat{0}, gametest.Winners(t, gametest.Play(t, New(), "crosses: a1 b2 a2 b3; noughts: a3 c2 b1 c1", "c3")))
}

func TestASquareTakesOneMark(t *testing.T) {
	assert.NotContains(t, gametest.Play(t, New(), "", "b2").Moves(), "b2")
	_, err := New().Engine.Begin("crosses: a1; noughts: a1")
	assert.ErrorContains(t, err, "two marks")
}

func TestStrongIsPerfect(t *testing.T) { gametest.NeverSlips(t, newRules().guide(), 5478) }
