package domino

import (
	"context"
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

// New sets a variant up. The pieces that it asks the kit for are the very set
// that its engine deals from.
func New(v Variant, players int) game.Spec {
	r := newRules(v, players)
	var pieces []game.Stock
	for _, piece := range r.box.pieces() {
		pieces = append(pieces, game.Stock{Piece: piece, Count: 1})
	}
	dealt := verify.Dealt(r, 3)
	start := r.Show(&dealt)
	return game.Spec{
		Sides: r.sides, Pieces: pieces, Engine: r.guide(), Start: &start, Verify: r.verify, Facts: r.facts(),
	}
}

// facts include "hand-3", "target-3" and the like for every count of players,
// since one printed kit serves them all.
func (r *rules) facts() []game.Fact {
	facts := []game.Fact{
		{Name: "hand", Value: r.hand(r.players)},
		{Name: "stock", Value: r.box.len() - r.players*r.hand(r.players)},
		{Name: "reserve", Value: r.reserve},
		{Name: "ends", Value: int(r.ends)},
		{Name: "target", Value: r.target(r.players)},
	}
	for n := int(r.fewest); n <= mostPlayers; n++ {
		facts = append(facts,
			game.Fact{Name: fmt.Sprint("hand-", n), Value: r.hand(n)}, game.Fact{Name: fmt.Sprint("target-", n), Value: r.target(n)})
	}
	return facts
}

func newRules(v Variant, players int) *rules {
	r := &rules{Variant: v, players: players, sides: game.Players(players), box: doubleSix}
	for open := range uint8(len(r.fits)) {
		r.fits[open] = where(func(t tile) bool { return r.joins(open, t) || r.joins(open, t.turned()) })
	}
	return r
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	const limit = 5000
	findings := verify.Witnesses(ctx, r, r.sides, verify.Search[position, move]{Games: 200, Limit: limit})
	if effort == game.Quick {
		return findings
	}
	return append(findings, verify.Contest[position, move]{Guide: r.guide(), Limit: limit, Lucky: true}.Findings(ctx)...)
}
