package verify

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Trial says how to sample the balance of a game in which searching is of no
// use. Other games have a [Contest].
type Trial[P comparable, M any] struct {
	Player Player[P, M] // plays every seat, each for itself
	Kind   string       // see [Players]
	Games  int
	Limit  int // the moves after which a game is cut short
}

// Balance reports each side's share of the games won in seeded playouts. A
// shared win is divided. Games that are cut short are counted as such, never
// as draws.
func Balance[P comparable, M any](ctx context.Context, g game.Game[P, M], sides []game.Side, t Trial[P, M]) game.Finding {
	run, count := RunOf(ctx), newTally(len(sides))
	for games := run.size(t.Games); count.Games < games && ctx.Err() == nil; {
		r := rng.New(uint64(count.Games), uint64(len(sides)))
		record := Playout(g, t.Player, &r, t.Limit)
		count.add(record.Scores, record.Turns, record.Ended)
		run.report(count.Games, games)
	}
	return count.balance(sides, Players{Kind: t.Kind}, t.Limit)
}

// ExactBalance reports each side's chance of winning a game of luck alone.
func ExactBalance(sides []game.Side, chances []float64) game.Finding {
	f := game.Finding{Claim: game.Balance, Grade: game.Proved}
	parts := make([]msg.Message, len(sides))
	for i, chance := range chances {
		f.Value.Shares, parts[i] = append(f.Value.Shares, rounded(chance)), msg.New("solved.chance", sides[i].Name.Message(), msg.Num(100*chance))
	}
	return cautioning(f, lopsided(sides, chances, slices.Min(chances)), msg.New("solved.chances", msg.Join(", ", parts...)))
}
