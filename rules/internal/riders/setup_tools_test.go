//go:build tools

package riders

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsItIsAGoodGame(t *testing.T) { gametest.GoodGame(t, New(usual)) }

// A sample of these long games is too small to hold each side to a share.
func TestToolsLongerGamesHaveNoCaution(t *testing.T) {
	for _, terms := range []Terms{{20, 0}, {30, 0}, {15, 9}, {30, 6}} {
		assert.False(t, gametest.Cautioned(New(terms).Verify(t.Context(), game.Thorough)...), terms)
	}
}

func TestToolsFairBeatsSpoilers(t *testing.T) {
	gametest.FairBeatsSpoilers(t, newRules(usual).contest(), 10)
}
