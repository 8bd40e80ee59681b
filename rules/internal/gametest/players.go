package gametest

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

// Balance samples so many games between searching players, or as many as verify
// would if games is 0, and logs the finding.
func Balance[P, M comparable](t testing.TB, c verify.Contest[P, M], games int) game.Finding {
	t.Helper()
	f := c.Balance(verify.Run{Games: games}.In(t.Context()))
	t.Log(f.Detail)
	return f
}

// Stalling does the same against each spoiler.
func Stalling[P, M comparable](t testing.TB, c verify.Contest[P, M], games int) []game.Finding {
	t.Helper()
	findings := c.Stalling(verify.Run{Games: games}.In(t.Context()))
	require.NotEmpty(t, findings, "the contest has no board")
	for _, f := range findings {
		t.Log(f.Detail)
	}
	return findings
}

// FairBeatsSpoilers checks that [game.Fair] wins nine games in ten against each
// spoiler. It is slow.
func FairBeatsSpoilers[P, M comparable](t testing.TB, c verify.Contest[P, M], games int) {
	t.Helper()
	c.Budget = c.Guide.Budget(game.Fair)
	for _, f := range Stalling(t, c, games) {
		assert.GreaterOrEqual(t, *f.Value.Number, 0.9, f.Detail)
	}
}

// Cautioned reports whether any finding is a caution.
func Cautioned(findings ...game.Finding) bool {
	return slices.ContainsFunc(findings, func(f game.Finding) bool { return f.Caution })
}

// Duel plays games in which one level takes each seat in turn and another takes
// the rest, and counts those that the one wins and loses. A game is cut short
// after limit moves, those of Chance included.
func Duel(t testing.TB, s game.Spec, one, rest game.Level, games, limit int) (won, lost int) {
	t.Helper()
	for n := range games {
		m, seat, r := Play(t, s, ""), game.Seat(n%len(s.Sides)), rng.New(uint64(n))
		for moves := 0; moves < limit && m.Turn() != game.Over; moves++ {
			level := rest
			if m.Turn() == seat {
				level = one
			}
			choice, err := m.Choose(t.Context(), level, r.Uint64())
			require.NoError(t, err)
			_, err = m.Play(m.Moves()[choice])
			require.NoError(t, err)
		}
		if winners := game.Winners(m.Scores()); slices.Contains(winners, seat) {
			won++
		} else if winners != nil {
			lost++
		}
	}
	return won, lost
}
