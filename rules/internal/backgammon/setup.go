package backgammon

import (
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

var sides = game.SidesOf(game.White, game.Black)

// New sets the game up.
func New() game.Spec {
	r := newRules(board())
	return game.Spec{
		Board: r.board, Sides: sides, Engine: r.guide(), Verify: r.verify,
		Pieces: append(game.Counters(sides, counters), game.Stock{Piece: game.Piece{Kind: game.Die}, Count: 2}),
	}
}

func (r *rules) guide() search.Guide[position, move] {
	return search.Guide[position, move]{Game: r, Sides: sides, Worth: worth, Pace: 45_000}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	const limit = 1000
	player := verify.Greedy(r, 0, r.guide().Lead)
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, move]{
		Games: 40, Limit: limit, For: func(game.Seat) verify.Player[position, move] { return player },
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, verify.Contest[position, move]{Guide: r.guide(), Limit: limit, Lucky: true}.Findings(ctx)...)
}

// worth is a beginner's view of a seat's standing, in quarters of a pip: get on
// with the race, bring counters home and off, hold points, the more so side by
// side and near home, and leave no lone counter where it can be hit.
func worth(p *position, seat game.Seat) (worth int) {
	const pip, heldPoint, nearHome = 4, 6, 8
	own, enemy := &p.armies[seat], &p.armies[1-seat]
	rearmost, wall := bar-int(enemy.highest()), 0
	for place := 1; place <= bar; place++ {
		n := int(own[place])
		if worth -= pip * place * n; place > homeEdge {
			worth -= pip * n
		}
		if n < 2 {
			wall = 0
		}
		switch {
		case place <= rearmost:
		case place == bar:
			worth -= 4 * pip * n
		case n == 1 && seat != p.seat: // the enemy throws next
			worth -= (bar + homeEdge - place) * pip / 4
		case n > 1 && place <= nearHome:
			wall++
			worth += heldPoint * (wall + min(place, 4)/2)
		case n > 1:
			worth += heldPoint
		}
	}
	return worth + 4*pip*int(own[off])
}
