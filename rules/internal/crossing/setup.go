package crossing

import (
	"context"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

// Budgets, which keep the largest board to a few seconds and a few hundred
// megabytes.
const (
	mostPositions = 2_000_000
	mostMoves     = 15_000_000 // between the positions of a solved game
	swapPositions = 500_000
	sampledGames  = 200
	moveLimit     = 400
)

// New sets the variant up on a board.
func (v *Variant) New(ctx context.Context, b *layouts.Board) game.Spec {
	r, faults := v.on(b)
	if faults != nil {
		return game.Spec{Board: b, Faults: faults}
	}
	s := game.Spec{Board: b, Sides: v.sides, Pieces: r.pieces(), Engine: r.guide(), Verify: r.verify}
	if v.puzzle {
		solution := swap{r}.solve(ctx, swapPositions)
		s.Facts = []game.Fact{{Name: "swap", Value: len(solution.Line)}}
		s.Verify = func(ctx context.Context, effort game.Effort) []game.Finding {
			return append(r.verify(ctx, effort), swapFinding(solution))
		}
	}
	return s
}

func (r *rules) pieces() []game.Stock {
	if !r.marked {
		return game.Counters(r.sides, r.start.men[0].Len())
	}
	var stock []game.Stock
	for _, side := range r.sides {
		for mark := 1; mark <= 2; mark++ {
			stock = append(stock, game.Stock{Piece: game.Piece{Colour: side.Colour, Value: mark}, Count: 1})
		}
	}
	return stock
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	findings := r.outcomes(ctx)
	has := func(grade game.Grade) bool {
		return slices.ContainsFunc(findings, func(f game.Finding) bool { return f.Grade == grade })
	}
	if effort == game.Quick || has(game.Refuted) {
		return findings
	}
	bestPlay := verify.Unsolved()
	if !has(game.Unknown) { // or else the positions have outrun the same budget already
		if graph := verify.ExploreWithin(ctx, r, mostPositions, mostMoves); graph != nil {
			bestPlay = graph.BestPlay(graph.Solve()[0])
		}
	}
	return append(append(findings, bestPlay), r.contest().Findings(ctx)...)
}

func (r *rules) guide() search.Guide[position, move] {
	worth := func(p *position, seat game.Seat) int { return -10 * r.distance(p, seat) }
	return search.Guide[position, move]{Game: r, Sides: r.sides, Worth: worth, Pace: 50_000}
}

func (r *rules) contest() verify.Contest[position, move] {
	return verify.Contest[position, move]{Guide: r.guide(), Limit: moveLimit, Board: r.board}
}

// outcomes settles can-finish and each-side-can-win.
func (r *rules) outcomes(ctx context.Context) []game.Finding {
	finish := game.Finding{Claim: game.CanFinish, Grade: game.Refuted, Detail: "neither side can ever reach its goal"}
	var wins []game.Finding
	for seat := range game.Seat(seats) {
		f := r.seekWin(ctx, seat)
		switch {
		case f.Grade == game.Witnessed && (finish.Moves == nil || len(f.Moves) < len(finish.Moves)):
			finish = verify.Finishes(r, f.Moves)
		case f.Grade == game.Unknown && finish.Grade == game.Refuted:
			finish.Grade, finish.Detail = f.Grade, f.Detail
		}
		wins = append(wins, f)
	}
	return append([]game.Finding{finish}, wins...)
}

func (r *rules) seekWin(ctx context.Context, seat game.Seat) game.Finding {
	trail := verify.Seek(ctx, r, verify.Quest[position]{
		Budget: mostPositions,
		Goal:   func(p *position) bool { return r.Turn(p) == game.Over && r.winner(p) == seat },
		// The loser has to get on too, to be out of the way.
		Estimate: func(p *position) int { return 2*r.distance(p, seat) + max(2, r.distance(p, 1-seat)) },
	})
	side, goal := r.sides[seat], r.goal.men[seat]
	f := game.Finding{Claim: game.EachSideCanWin, Subject: side.Key, Grade: trail.Grade}
	switch trail.Grade {
	case game.Witnessed:
		return verify.Wins(r, seat, side, trail.Line)
	case game.Refuted:
		f.Sites = r.board.Names(goal.Sites()...)
		f.Detail = r.board.Describe(layouts.Fault{Sites: goal.Sites(), Detail: fmt.Sprintf(
			"%s can never win on %s: play reaches %d positions, and in all of them the way is blocked or %s got there first; add a site or a second way for the sides to pass",
			side.Key, list(r.board, goal), trail.Positions, r.sides[1-seat].Key)})
	default:
		f.Detail = fmt.Sprintf("no win was found among %d positions", trail.Positions)
	}
	return f
}

// balance tries a board for [Variant.Invent]. A seed's board depends on it, so it
// plays without any [game.Limits], and exactly as many games as it is told.
func (r *rules) balance(ctx context.Context, games int) game.Finding {
	unlimited := struct{ game.Game[position, move] }{r}
	return verify.Balance(verify.Run{}.In(ctx), unlimited, r.sides, verify.Trial[position, move]{
		Player: r.seeker(), Kind: "goal-seeking", Games: games, Limit: moveLimit,
	})
}
