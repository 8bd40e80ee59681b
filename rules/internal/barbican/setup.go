package barbican

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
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
		Facts: []game.Fact{{Name: "each", Value: r.each}, {Name: "patience", Value: r.patience}},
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
	return search.Guide[position, move]{Game: r, Sides: r.sides, Worth: r.worth, Pace: 80_000}
}

func (r *rules) contest() verify.Contest[position, move] {
	return verify.Contest[position, move]{Guide: r.guide(), Limit: 600, Board: r.board, TimedOut: r.stalled}
}

// worth measures a seat's standing by how near its pawns are to the court. One
// in hand counts as if it stood on the rim, so that placing it is no loss.
func (r *rules) worth(p *position, seat game.Seat) int {
	worth := -int(p.lag[seat])
	if p.inHand > 0 {
		worth -= (int(p.inHand) + int(seat)) / len(r.sides) * r.cost[r.rim[0]]
	}
	return worth
}

// step is the cost of being one step further from the court.
const step = 4

// costs says how badly a pawn stands on each site, given its steps to the court.
// Inside, deeper is a little better, since that clears the way in.
func (r *rules) costs(away []int) []int {
	cost := layouts.Steps(r.steps, r.rim...)
	door := len(cost)
	for site, steps := range cost {
		if r.inCourt[site] {
			door = min(door, steps)
		}
	}
	for site := range cost {
		if r.inCourt[site] {
			cost[site] = door - cost[site]
		} else {
			cost[site] = step * (away[site] + 1)
		}
	}
	return cost
}

// explore lists every position, or returns nil if there are too many.
func (r *rules) explore(ctx context.Context, effort game.Effort) *verify.Graph[position, move] {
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
	return verify.Explore(ctx, r, budget)
}

func isRefuted(f game.Finding) bool { return f.Grade == game.Refuted }

// solve settles the claims from every position, or returns nil if there are too many.
func (r *rules) solve(ctx context.Context, effort game.Effort) []game.Finding {
	graph := r.explore(ctx, effort)
	if graph == nil {
		return nil
	}
	findings := graph.Outcomes(r.sides)
	if slices.ContainsFunc(findings, isRefuted) {
		r.explain(findings, r.suitsBareRace(ctx, effort))
	}
	if len(r.sides) == 2 {
		findings = append(findings, graph.BestPlay(graph.Solve()[0]))
	}
	return findings
}

// suitsBareRace reports whether nothing refutes the board for the bare race.
func (r *rules) suitsBareRace(ctx context.Context, effort game.Effort) bool {
	bare := *r
	bare.bare = true
	graph := bare.explore(ctx, effort)
	return graph == nil || !slices.ContainsFunc(graph.Outcomes(r.sides), isRefuted)
}

// explain adds the cure to each refuted finding. A board that is spared must
// still print, so it is only cautioned.
func (r *rules) explain(findings []game.Finding, spared bool) {
	for i, f := range findings {
		if !isRefuted(f) {
			continue
		}
		if f.Sites = r.board.Names(r.rim...); spared {
			f.Grade, f.Caution = game.Unknown, true
		}
		findings[i] = f.Saying(r.board.Explain(game.Fault(r.rim, msg.New("fault.barbican.one-way-in", f.Reason()))))
	}
}

// player returns one who places near the court and walks towards it. When it
// cannot, it moves a pawn deeper into the court, which clears the way in.
func (r *rules) player(slip int) verify.Player[position, move] {
	cost := r.cost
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
