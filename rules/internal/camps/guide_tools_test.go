//go:build tools

package camps

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsNoTableIsEasilyStalled(t *testing.T) {
	for name, r := range everyGame() {
		assert.False(t, gametest.Cautioned(gametest.Stalling(t, r.contest(), 0)...), name)
	}
}

// Fair takes minutes over the larger games.
func TestToolsFairBeatsSpoilersAtCorners(t *testing.T) {
	gametest.FairBeatsSpoilers(t, corners(3, 3, false).contest(), 6)
}
