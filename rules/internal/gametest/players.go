package gametest

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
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

// NeverSlips checks [game.Strong] against the solver, in every position of a
// small game, or in so many spread through a larger one.
func NeverSlips[P, M comparable](t testing.TB, guide search.Guide[P, M], positions int) {
	t.Helper()
	graph := verify.Explore(t.Context(), guide.Game, math.MaxInt)
	verdicts := graph.Solve()
	for i := 0; i < len(verdicts); i += max(1, len(verdicts)/positions) {
		play := game.Begin(guide.Game, graph.Positions[i])
		if moves := play.Moves(nil); moves != nil {
			choice := guide.Choose(t.Context(), play, moves, game.Strong, new(rng.New(uint64(i))))
			require.Equal(t, verdicts[i].Winner, verdicts[graph.Successors(i)[choice]].Winner, "in %+v", play.At)
		}
	}
}

// SeesNothingHidden plays seeded games at random. At every turn it checks that a
// guess leaves the mover the same moves and the same view, and depends on nothing
// else. The view is the position with what the seat cannot see rubbed out.
func SeesNothingHidden[P, M comparable](t testing.TB, guide search.Guide[P, M], games int, view func(p P, seat game.Seat) P) {
	t.Helper()
	g, changed := guide.Game, false
	check := func(p *P, moves []M, r *rng.Source) int {
		seat, other := g.Turn(p), *p
		guide.Hidden.Guess(&other, seat, r)
		require.Equal(t, view(*p, seat), view(other, seat))
		require.Equal(t, seat, g.Turn(&other))
		require.Equal(t, moves, g.Moves(&other, nil))
		changed = changed || other != *p

		seed := r.Uint64()
		choose := func(p P) int {
			return guide.Player(search.ToWin).Choose(t.Context(), game.Begin(g, p), moves, 0, new(rng.New(seed)))
		}
		require.Equal(t, choose(*p), choose(other))
		return r.Intn(len(moves))
	}
	for seed := range games {
		verify.Playout(g, check, new(rng.New(uint64(seed))), 60)
	}
	assert.True(t, changed, "no guess dealt anything again")
}
