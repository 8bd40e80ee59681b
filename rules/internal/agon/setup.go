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
	return game.Spec{Board: r.board, Sides: sides, Pieces: stock, Engine: r.guide(), Verify: r.verify, Facts: []game.Fact{{Name: "turns", Value: turns}}}
}

func (r *rules) guide() search.Guide[position, move] {
	return search.Guide[position, move]{Game: r, Sides: sides, Worth: r.worth, Pace: 40_000}
}

func (r *rules) contest() verify.Contest[position, move] {
	// A smaller budget is spent on where to send a captive, before any reply is seen.
	return verify.Contest[position, move]{Guide: r.guide(), Limit: 400, Board: r.board, Budget: 600}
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

// worth measures a seat's standing by the steps that its pieces lack, and by
// those that have arrived. Pawns that fill the circles shut their own king out.
func (r *rules) worth(p *position, seat game.Seat) (worth int) {
	const step, arrival, shutOut = 10, 12, 100
	pawn, king, kingsRing := pawnOf(seat), kingOf(seat), 0
	for site, c := range &p.points {
		switch c {
		case pawn:
			worth += step * (rings - r.ring[site])
		case king:
			kingsRing = r.ring[site]
		}
	}
	arrived := r.arrived(p, seat)
	if arrived == pawns && kingsRing > 1 {
		worth -= shutOut
	}
	return worth + (step+1)*(rings-kingsRing) + arrival*arrived
}
