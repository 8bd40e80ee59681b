//go:build tools

package draughts

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

const spoiledGames = 10

func TestToolsFairBeatsSpoilers(t *testing.T) {
	for name, v := range map[string]Variant{"russian": Russian, "international": StandardInternational, "keny": Keny} {
		t.Run(name, func(t *testing.T) {
			r := newRules(v)
			gametest.FairBeatsSpoilers(t, contest(r, r.guide()), spoiledGames)
		})
	}
}

// At Giveaway and Towers, holding the other side back is much of the skill, so
// the denier wins some games outright. It must not stall any.
func TestToolsNoSpoilerStallsGiveawayOrTowers(t *testing.T) {
	giveaway, flat := newRules(Giveaway), newRules(Towers)
	checkUnstalled(t, contest(giveaway, giveaway.guide()))
	checkUnstalled(t, contest(flat, towers{flat}.guide()))
}

func checkUnstalled[P comparable](t *testing.T, c verify.Contest[P, move]) {
	c.Budget = c.Guide.Budget(game.Fair)
	for _, f := range gametest.Stalling(t, c, spoiledGames) {
		assert.False(t, f.Caution, f.Detail)
		assert.Zero(t, f.Sample.Drawn+f.Sample.Unfinished, f.Detail)
		if f.Subject != verify.Denier {
			assert.GreaterOrEqual(t, *f.Value.Number, 0.9, f.Detail)
		}
	}
}
