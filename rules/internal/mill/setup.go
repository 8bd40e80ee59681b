package mill

import (
	"context"
	"fmt"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

var sides = game.SidesOf(game.Blue, game.Red, game.Gold)

// New sets a variant up on a board. Only [Big] takes a third player.
func New(v Variant, b *layouts.Board, players int) game.Spec {
	if f := v.faults(b); f != nil {
		return game.Spec{Board: b, Faults: f}
	}
	r := newRules(v, b, players)
	return game.Spec{
		Board: b, Sides: r.sides, Pieces: game.Counters(r.sides, r.each()), Engine: game.NewEngine(r), Verify: r.verify,
		Facts: []game.Fact{{Name: "points", Value: len(b.Sites)}, {Name: "rows", Value: len(r.rows)}},
	}
}

const (
	// smallGraph is the most positions that are listed on every build. It covers
	// any board too cramped for a side to win [Small] on.
	smallGraph = 20_000
	// lookahead is the most positions tried in solving [Small] on a larger board.
	lookahead = 100_000_000
	moveLimit = 400
)

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	if r.variant == Small {
		if graph := verify.Explore(ctx, r, smallGraph); graph != nil {
			return append(r.explain(graph.Outcomes(r.sides)), graph.BestPlay(graph.Solve()[0]))
		}
	}
	findings := r.explain(verify.Witnesses(ctx, r, r.sides, verify.Search[position, move]{
		Games: 50, Limit: moveLimit,
		For: verify.Favouring(r, 10, r.worth),
	}))
	switch {
	case effort == game.Quick || r.rows == nil:
		return findings
	case r.variant == Small:
		return append(findings, verify.ShortBestPlay(ctx, r, Small.counters(), lookahead))
	}
	return append(findings, verify.Balance(ctx, r, r.sides, verify.Trial[position, move]{
		Player: verify.Greedy(r, 10, r.worth), Kind: "goal-seeking", Games: 500, Limit: moveLimit,
	}))
}

// explain says why nobody can win on a board with no rows, which needs no search.
func (r *rules) explain(findings []game.Finding) []game.Finding {
	for i, f := range findings {
		switch {
		case f.Claim != game.EachSideCanWin:
		case r.rows == nil:
			findings[i].Grade, findings[i].Detail = game.Refuted, r.board.Describe(game.Fault(nil, noRows))
			findings[i].Sites = r.board.Names(r.sites.Sites()...)
		case f.Grade == game.Refuted:
			findings[i].Detail = r.board.Describe(layouts.Fault{Detail: fmt.Sprintf(
				"%s: whichever row it takes, the other side's counters make one first; add a site", f.Detail)})
		}
	}
	return findings
}

// worth measures how well a position stands for a seat that has just moved:
// captures count most, then the rows that an opponent is about to complete,
// and then its own rows in the making.
func (r *rules) worth(p *position, seat game.Seat) int {
	const capture = 100
	own, theirs := [...]int{0, 1, 15, capture / 4}, [...]int{0, 1, 40, capture / 4}
	worth := 0
	for other := range game.Seat(len(r.sides)) {
		weights, sign := &theirs, -1
		if other == seat {
			weights, sign = &own, 1
		}
		worth += sign * capture * int(p.taken[other])
		blockers := p.occupied() &^ p.men[other]
		for _, row := range r.rows {
			if row&blockers == 0 {
				worth += sign * weights[(row&p.men[other]).Len()]
			}
		}
	}
	return worth
}
