package barbican

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

// New sets the game up on a board.
func New(b *layouts.Board, players int) game.Spec {
	if f := faults(b, players); f != nil {
		return game.Spec{Board: b, Faults: f}
	}
	r := newRules(b, players)

	// The set-up picture shows one way that the placing could go.
	placed, random := r.Start(), rng.New(1)
	for placed.inHand > 0 {
		moves := r.Moves(&placed, nil)
		r.Apply(&placed, moves[random.Intn(len(moves))])
	}
	start := r.Show(&placed)

	return game.Spec{
		Board: b, Sides: r.sides, Pieces: game.Counters(r.sides, r.each), Engine: r.guide(), Start: &start, Verify: r.verify,
		Facts: []game.Fact{{Name: "each", Value: r.each}},
	}
}

const (
	// The most positions that are listed, for each effort.
	quickGraph, thoroughGraph = 20_000, 500_000
	moveLimit                 = 2000
	slip                      = 20
)

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	findings := r.solve(ctx, effort)
	if findings == nil {
		findings = verify.Witnesses(ctx, r, r.sides, verify.Search[position, move]{
			Games: 50, Limit: moveLimit,
			For: func(winner game.Seat) verify.Player[position, move] {
				trying, dawdling := r.player(slip), r.player(3)
				return func(p *position, moves []move, random *rng.Source) int {
					if p.turn == winner {
						return trying(p, moves, random)
					}
					return dawdling(p, moves, random)
				}
			},
		})
	}
	if effort == game.Quick {
		return findings
	}
	return append(findings, r.contest().Findings(ctx)...)
}

func (r *rules) guide() search.Guide[position, move] {
	cost := r.costs()
	// A seat's standing is how near its pawns are to the court, or how deep in it.
	worth := func(p *position, seat game.Seat) (worth int) {
		for site, c := range cost {
			if p.owners[site] == uint8(seat+1) {
				worth -= c
			}
		}
		return worth - 2*step*int(p.outside[seat])
	}
	return search.Guide[position, move]{Game: r, Sides: r.sides, Worth: worth, Pace: 120_000 / len(r.sides)}
}

func (r *rules) contest() verify.Contest[position, move] {
	return verify.Contest[position, move]{Guide: r.guide(), Limit: 600, Board: r.board}
}

// step is the cost of being one step further from the court.
const step = 4

// costs says how badly a pawn stands on each site.
func (r *rules) costs() []int {
	cost, entry := distances(r.steps, r.board.Zone(courtZone)), layouts.Steps(r.steps, r.rim...)
	for site := range cost {
		if cost[site] *= step; r.inCourt[site] {
			cost[site] = -entry[site]
		}
	}
	return cost
}

// solve settles the claims from every position, or returns nil if there are too many.
func (r *rules) solve(ctx context.Context, effort game.Effort) []game.Finding {
	budget := quickGraph
	if effort == game.Thorough {
		budget = thoroughGraph
	}
	// Counting the ways to lay all the pawns out spares a search that would fail.
	arrangements := 1.0
	for n := range r.each * len(r.sides) {
		arrangements *= float64(len(r.board.Sites)-n) / float64(1+n%r.each)
	}
	if arrangements > float64(budget) {
		return nil
	}
	graph := verify.Explore(ctx, r, budget)
	if graph == nil {
		return nil
	}
	findings := graph.Outcomes(r.sides)
	for i, f := range findings {
		if f.Grade == game.Refuted {
			findings[i].Sites = r.board.Names(r.rim...)
			findings[i].Detail = r.board.Describe(layouts.Fault{Sites: r.rim, Detail: f.Detail + "; give pawns more than one way from the rim to the court"})
		}
	}
	if len(r.sides) == 2 {
		findings = append(findings, graph.BestPlay(graph.Solve()[0]))
	}
	return findings
}

// player returns one who places near the court and walks towards it. When it
// cannot, it moves a pawn deeper into the court, which clears the way in.
func (r *rules) player(slip int) verify.Player[position, move] {
	cost := r.costs()
	var best []int
	return func(_ *position, moves []move, random *rng.Source) int {
		if len(moves) == 1 || random.Intn(slip) == 0 {
			return random.Intn(len(moves))
		}
		gain := func(m move) int {
			switch {
			case m.from == m.to:
				return -cost[m.to]
			case r.inCourt[m.to] && !r.inCourt[m.from]:
				return step + 1
			}
			return cost[m.from] - cost[m.to]
		}
		most := gain(slices.MaxFunc(moves, func(a, b move) int { return gain(a) - gain(b) }))
		best = best[:0]
		for i, m := range moves {
			if gain(m) == most {
				best = append(best, i)
			}
		}
		return best[random.Intn(len(best))]
	}
}
