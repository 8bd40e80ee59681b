package generators

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/generators/internal/catalogue/ordertest"
	"github.com/boardpress/boardpress/rules"
)

func TestMorrisIsForTwo(t *testing.T) {
	_, err := Build(t.Context(), "big-mill", ordertest.Settings("rules=standard players=3")...)
	assert.ErrorContains(t, err, "--players: the standard rules take at most 2 players")
}

func TestTheSwapIsAnsweredApartFromThePuzzle(t *testing.T) {
	pages := pageTexts(buildKit(t, "hares-and-wolves", "parts=rules paper=letter"))
	puzzle, answer := strings.Join(pages[:len(pages)-1], " "), pages[len(pages)-1]
	assert.Contains(t, puzzle, "takes 22 moves")
	assert.NotContains(t, puzzle, ", wolf ")
	assert.Equal(t, 11, strings.Count(answer, ", wolf "))
}

func TestTheStarFitsTheCardOfItsSource(t *testing.T) {
	k := buildKit(t, "star-34", "size=100")
	checkPages(t, k)
	assert.Contains(t, k.Summary[0], "Board 100 × 100 mm")
}

func TestAKitTakesNoStartingPosition(t *testing.T) {
	for game, setting := range map[string]rules.Setting{
		"draughts": rules.Set("fen", "W:W21:B1"),
		"fifteen":  rules.Set("position", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 0"),
	} {
		_, err := Build(t.Context(), game, setting)
		var refused *rules.InputError
		assert.ErrorAs(t, err, &refused, game)
	}
}
