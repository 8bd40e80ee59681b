package mill

import (
	"context"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

var sides = game.SidesOf(game.Blue, game.Red, game.Gold)

// New sets a variant up on a board. Only [Big] takes a third player.
func New(v Variant, b *layouts.Board, players int) game.Spec {
	if f := v.faults(b); f != nil {
		return game.Spec{Board: b, Faults: f}
	}
	r := newRules(v, b, players)
	return game.Spec{
		Board: b, Sides: r.sides, Pieces: game.Counters(r.sides, r.each()), Engine: r.guide(), Verify: r.verify,
		Facts: []game.Fact{{Name: "points", Value: len(b.Sites)}, {Name: "rows", Value: len(r.rows)}, {Name: "patience", Value: patience}},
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
		For: verify.Favouring(r, 10, r.guide().Lead),
	}))
	switch {
	case effort == game.Quick || r.rows == nil:
		return findings
	case r.variant == Small:
		return verify.Corroborate(r, r.sides, append(findings, verify.ShortBestPlay(ctx, r, Small.counters(), lookahead)))
	}
	return append(findings, r.contest().Findings(ctx)...)
}

func (r *rules) guide() search.Guide[position, move] {
	return search.Guide[position, move]{Game: r, Sides: r.sides, Worth: r.worth, Pace: 60_000}
}

func (r *rules) contest() verify.Contest[position, move] {
	c := verify.Contest[position, move]{Guide: r.guide(), Limit: moveLimit}
	if r.variant == Morris { // the others end when the counters are down
		c.Board = r.board
	} else {
		c.Opening = func(p *position) bool { return int(p.hand[p.turn]) == r.each() }
	}
	return c
}

// explain says why nobody can win on a board with no rows, which needs no search.
func (r *rules) explain(findings []game.Finding) []game.Finding {
	for i, f := range findings {
		switch {
		case f.Claim != game.EachSideCanWin:
		case r.rows == nil:
			f.Grade, f.Sites = game.Refuted, r.board.Names(r.sites.Sites()...)
			findings[i] = f.Saying(r.board.Explain(game.Fault(nil, noRows)))
		case f.Grade == game.Refuted:
			findings[i] = f.Saying(r.board.Explain(game.Fault(nil, msg.New("fault.mill.cramped", f.Reason()))))
		}
	}
	return findings
}

// worth measures a seat's standing: captures count most, and then its rows in
// the making, the more so if it is to move.
func (r *rules) worth(p *position, seat game.Seat) int {
	const capture = 100
	if r.variant == Big {
		return capture*int(p.taken[seat]) + r.prospects(p, seat)
	}
	weights := [...]int{0, 1, 15, capture / 4}
	if seat == p.turn {
		weights[2] = 40
	}
	worth, blockers := capture*int(p.taken[seat]), p.occupied()&^p.men[seat]
	for _, row := range r.rows {
		if row&blockers == 0 {
			worth += weights[(row & p.men[seat]).Len()]
		}
	}
	return worth
}

// prospects measures the rows that a seat has begun, and has the counters to finish.
func (r *rules) prospects(p *position, seat game.Seat) (worth int) {
	hand, men := int(p.hand[seat]), p.men[seat]
	if hand == 0 {
		return 0
	}
	var threats, once, twice game.SiteSet // the free sites that would make a row, a pair, and two pairs
	blockers := p.occupied() &^ men
	for _, row := range r.rows {
		if row&blockers != 0 || row&men == 0 {
			continue
		}
		if free := row &^ men; free&(free-1) == 0 {
			threats |= free
		} else {
			once, twice = once|free, twice|once&free
		}
	}
	sure := threats.Len()
	if seat != p.turn {
		sure = max(0, sure-1) // one will be blocked
	}
	worth = 15*min(threats.Len(), hand) + 45*min(sure, 1)
	if hand > 1 {
		worth += once.Len() + 5*twice.Len()
	}
	return worth
}
