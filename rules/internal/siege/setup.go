package siege

import (
	"context"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

var sides = []game.Side{
	defending: {Key: "defenders", Name: msg.T("piece.side.defenders"), Colour: game.Blue},
	attacking: {Key: "attackers", Name: msg.T("piece.side.attackers"), Colour: game.Red},
}

// New sets the game up on a board.
func New(b *layouts.Board) game.Spec {
	if f := faults(b); f != nil {
		return game.Spec{Board: b, Faults: f}
	}
	r := newRules(b)

	// The set-up picture shows the defenders at their posts.
	posted := r.Start()
	postings := r.Moves(&posted, nil)
	r.Apply(&posted, postings[1])
	start := r.Show(&posted)

	return game.Spec{
		Board: b, Sides: sides, Engine: r.guide(), Start: &start, Verify: r.verify,
		Pieces: append(game.Counters(sides[:1], defenders), game.Counters(sides[1:], r.attack.Len())...),
		Facts: []game.Fact{
			{Name: "fortress", Value: r.fortress.Len()},
			{Name: "garrison", Value: r.garrison()},
			{Name: "patience", Value: patience},
			{Name: "captures", Value: r.attack.Len() - r.garrison() + 1},
		},
	}
}

const moveLimit = 600

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, move]{
		Games: 50, Limit: moveLimit,
		For: verify.Favouring(r, 10, r.guide().Lead),
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, r.contest().Findings(ctx)...)
}

func (r *rules) contest() verify.Contest[position, move] {
	return verify.Contest[position, move]{Guide: r.guide(), Limit: moveLimit, Board: r.board}
}

// guide has the attackers want to survive, and to be near the fortress and deep
// inside it. The defenders want them to be few, and to have room in the fortress.
func (r *rules) guide() search.Guide[position, move] {
	const life, step = 60, 6
	steps, depth := layouts.Steps(r.board.Neighbours(layouts.Double), r.fortress.Sites()...), layouts.Steps(r.advances, r.attack.Sites()...)
	place := make([]int, len(steps))
	for site := range place {
		if place[site] = life - step*steps[site]; r.fortress.Has(site) {
			place[site] += 2 * step * depth[site]
		}
	}
	worth := func(p *position, seat game.Seat) (worth int) {
		if seat == defending {
			return life*(r.attack.Len()-p.pieces[attacking].Len()) + step*(p.pieces[defending]&r.fortress).Len()
		}
		for site := range p.pieces[attacking].All() {
			worth += place[site]
		}
		return worth - life*r.attack.Len()/2
	}
	return search.Guide[position, move]{
		Game: r, Sides: sides, Worth: worth, Pace: 30_000,
		Sharp: func(_ *position, m move) bool { return m.taken != 0 },
	}
}
