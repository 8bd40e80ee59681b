package generators

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules"
)

func TestASizeMayBeASquareOnlyForASquareBoard(t *testing.T) {
	for _, product := range []string{"draughts", "ringo", "fifteen"} {
		_, square := partsOf(t, product, "size=20x20cm")
		_, plain := partsOf(t, product, "size=200")
		assert.Equal(t, plain.Board.Outline, square.Board.Outline, product)
	}
	for _, product := range []string{"backgammon", "nine-matches"} {
		_, err := Build(t.Context(), product, rules.Set("size", "40x40cm"))
		require.Error(t, err, product)
		assert.Regexp(t, `^--size: this board is not square, and would be 400 × \d+ mm; give only its longer side`, err.Error())
	}
}

func TestPaperAsPeopleNameIt(t *testing.T) {
	k, err := Build(t.Context(), "tic-tac-toe", rules.Set("paper", "US Letter"))
	require.NoError(t, err)
	assert.Contains(t, k.Command, "--paper letter")
	_, err = Build(t.Context(), "tic-tac-toe", rules.Set("paper", "8.5x11"))
	assert.ErrorContains(t, err, "if you meant inches, write 8.5x11in")
}
