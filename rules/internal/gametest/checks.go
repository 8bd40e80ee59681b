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

// MovesDiffer plays seeded games at random, and checks at every turn that no
// two moves share a name or lead to the same position.
func MovesDiffer[P comparable, M any](t testing.TB, g game.Game[P, M], games int) {
	t.Helper()
	const limit = 300
	check := func(p *P, moves []M, r *rng.Source) int {
		names, results := map[string]bool{}, map[P]string{}
		for _, m := range moves {
			name, next := g.Notation(p, m), *p
			g.Apply(&next, m)
			if names[name] || results[next] != "" {
				t.Fatalf("in %+v, %s repeats a name, or the result of %q", *p, name, results[next])
			}
			names[name], results[next] = true, name
		}
		return r.Intn(len(moves))
	}
	for seed := range games {
		r := rng.New(uint64(seed))
		verify.Playout(g, check, &r, limit)
	}
}

// GoodGame holds a game that we designed to its standard: no finding is a
// caution, and every seat gets at least 70% of an even share of the wins.
func GoodGame(t testing.TB, s game.Spec) {
	t.Helper()
	findings := s.Verify(t.Context(), game.Thorough)
	for _, f := range findings {
		assert.False(t, f.Caution, f.Detail)
	}
	f := Finding(t, findings, game.Balance, "")
	require.Equal(t, game.Sampled, f.Grade, f.Detail)
	assert.GreaterOrEqual(t, slices.Min(f.Value.Shares), .7/float64(len(s.Sides)), f.Detail)
}
