// Package gametest helps a test to show one rule in a position built for it.
package gametest

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// Play sets up a position, or the start if it is empty, and plays legal moves.
func Play(t testing.TB, s game.Spec, position string, moves ...string) game.Match {
	t.Helper()
	m, err := s.Engine.Begin(position)
	require.NoError(t, err)
	for _, move := range moves {
		_, err := m.Play(move)
		require.NoError(t, err)
	}
	return m
}

// Perft returns the number of lines of play at each depth from 1.
func Perft(t testing.TB, m game.Match, depth int) []uint64 {
	t.Helper()
	counts := make([]uint64, depth)
	for i := range counts {
		var err error
		counts[i], err = m.Perft(t.Context(), i+1)
		require.NoError(t, err)
	}
	return counts
}

// Winners returns the seats that have won a match, which must be over.
func Winners(t testing.TB, m game.Match) []game.Seat {
	t.Helper()
	require.Equal(t, game.Over, m.Turn(), "the game is not over")
	return game.Winners(m.Scores())
}

// Sites returns the names of the sites where pieces of a colour stand.
func Sites(s game.Spec, m game.Match, colour game.Colour) []string {
	var names []string
	for _, p := range m.Scene().Placed {
		if p.Piece.Colour == colour {
			names = append(names, s.Board.Sites[p.Site].Name)
		}
	}
	return names
}

// From returns the legal moves of the piece on a site, without the site's name
// and a dash after it: "b2" for "a1-b2", and "xc3" for "a1xc3".
func From(m game.Match, site string) []string {
	var moves []string
	for _, move := range m.Moves() {
		if strings.HasPrefix(move, site+"-") || strings.HasPrefix(move, site+"x") {
			moves = append(moves, strings.TrimPrefix(move[len(site):], "-"))
		}
	}
	return moves
}

// Finding returns the finding on a claim and its subject, which must be there.
func Finding(t testing.TB, findings []game.Finding, claim game.Claim, subject string) game.Finding {
	t.Helper()
	i := slices.IndexFunc(findings, func(f game.Finding) bool { return f.Claim == claim && f.Subject == subject })
	require.GreaterOrEqual(t, i, 0, "no finding on %s %s", claim, subject)
	return findings[i]
}
