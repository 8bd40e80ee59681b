//go:build tools

package draughts

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsFairBeatsSpoilers(t *testing.T) {
	const games = 10
	for name, v := range map[string]Variant{"russian": Russian, "giveaway": Giveaway, "international": StandardInternational, "keny": Keny} {
		t.Run(name, func(t *testing.T) {
			r := newRules(v)
			gametest.FairBeatsSpoilers(t, contest(r, r.guide()), games)
		})
	}
	t.Run("towers", func(t *testing.T) {
		r := newRules(Towers)
		gametest.FairBeatsSpoilers(t, contest(r, towers{r}.guide()), games)
	})
}
