package camps

import (
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

func (r *rules) guide() search.Guide[position, move] {
	g := search.Guide[position, move]{Game: r, Sides: r.sides, Allied: r.allied, Worth: r.formation, Pace: 60_000 / len(r.sides)}
	if r.ending == playedOut {
		g.Beaten = func(p *position, seat game.Seat) bool { return p.home[1-seat] }
	}
	if !r.marked() {
		charts := make([]chart, len(r.armies))
		for seat := range charts {
			charts[seat] = r.newChart(&r.armies[seat])
		}
		g.Worth = func(p *position, seat game.Seat) int { return r.progress(&charts[seat], p, seat) }
	}
	return g
}

func (r *rules) contest() verify.Contest[position, move] {
	return verify.Contest[position, move]{
		Guide: r.guide(), Limit: r.rounds * len(r.sides), Board: r.board,
		TimedOut: func(p *position) bool { return !r.isWon(p) },
	}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	c := r.contest()
	findings := verify.Witnesses(ctx, r, r.sides, verify.Search[position, move]{
		Games: 20, Limit: c.Limit,
		For: func(winner game.Seat) verify.Player[position, move] {
			const dawdling = 4 // one move in so many is random, for a seat that is meant to lose
			tries, dawdles := verify.Greedy(r, 0, c.Guide.Worth), verify.Greedy(r, dawdling, c.Guide.Worth)
			return func(p *position, moves []move, source *rng.Source) int {
				if c.Guide.Together(p.turn, winner) || p.home[winner] {
					return tries(p, moves, source)
				}
				return dawdles(p, moves, source)
			}
		},
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, c.Findings(ctx)...)
}
