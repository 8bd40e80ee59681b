package agon

import (
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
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
	return game.Spec{Board: r.board, Sides: sides, Pieces: stock, Engine: game.NewEngine(r), Verify: r.verify}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, move]{
		Games: 50, Limit: 200,
		For: verify.Favouring(r, 0, r.worth),
	})
	if effort == game.Quick {
		return findings
	}
	// Captures remove nothing, so many of these games are cut short.
	return append(findings, verify.Balance(ctx, r, sides, verify.Trial[position, move]{
		Player: verify.Greedy(r, 0, r.worth), Kind: "goal-seeking", Games: 100, Limit: 1000,
	}))
}

// worth measures how well a position stands for a seat, by the steps that each
// side's pieces lack. The king counts double, since it must be in before the
// circles close. A pawn on the star is in the way of both sides.
func (r *rules) worth(p *position, seat game.Seat) (worth int) {
	for site, c := range p.points {
		lack := r.ring[site] - 1
		switch {
		case c == empty:
			continue
		case c.isKing():
			lack = 2 * r.ring[site]
		case site == star:
			worth -= 4 * rings
			continue
		}
		if c.isOf(seat) {
			lack = -lack
		}
		worth += lack
	}
	return worth
}
