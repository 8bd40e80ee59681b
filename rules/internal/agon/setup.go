package agon

import (
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

var sides = game.SidesOf(game.White, game.Black)

// New sets the game up.
func New() game.Spec {
	r := newRules(newBoard())
	var stock []game.Stock
	for _, side := range sides {
		stock = append(stock, game.Stock{Piece: game.Piece{Kind: game.King, Colour: side.Colour}, Count: 1},
			game.Stock{Piece: game.Piece{Colour: side.Colour}, Count: pawns})
	}
	return game.Spec{Board: r.board, Sides: sides, Pieces: stock, Engine: r.guide(), Verify: r.verify}
}

func (r *rules) guide() search.Guide[position, move] {
	return search.Guide[position, move]{Game: r, Sides: sides, Worth: r.worth, Pace: 40_000}
}

func (r *rules) contest() verify.Contest[position, move] {
	return verify.Contest[position, move]{Guide: r.guide(), Limit: 400, Board: r.board}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, move]{
		Games: 50, Limit: 200,
		For: verify.Favouring(r, 0, r.guide().Lead),
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, r.contest().Findings(ctx)...)
}

// worth measures a seat's standing by the steps that its pieces lack. The king
// counts double, since it must be in before the circles close. A pawn on the
// star is in its way.
func (r *rules) worth(p *position, seat game.Seat) (worth int) {
	for site, c := range p.points {
		switch {
		case !c.isOf(seat):
		case c.isKing():
			worth -= 2 * r.ring[site]
		case site == star:
			worth -= 4 * rings
		default:
			worth -= r.ring[site] - 1
		}
	}
	return worth
}
