package ringo

import (
	"context"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

var sides = game.SidesOf(game.Black, game.White)

const neutralZone = "neutral"

// Needs are the zones that the rules read.
var Needs = game.Needs(sides[0].Key, sides[1].Key, neutralZone)

// newBoard returns six rings of eight sectors round a centre that two counters
// fit. Its zones are "centre", "neutral", and each side's start.
func newBoard() *layouts.Board {
	const rings, sectors = 6, 8
	b := layouts.Rings(rings, sectors, 1)
	b.Game = "ringo"
	site := func(ring, sector int) int { return 1 + ring*sectors + sector }
	var neutral, outer, inner []int
	for ring := range rings {
		neutral = append(neutral, site(ring, 0))
	}
	for sector := 1; sector < sectors; sector++ {
		outer = append(outer, site(rings-1, sector))
		if sector%2 == 1 {
			inner = append(inner, site(0, sector))
		}
	}
	b.Zones = []layouts.Zone{
		{Name: "centre", Sites: []int{centre}}, {Name: neutralZone, Sites: neutral},
		{Name: sides[black].Key, Sites: outer}, {Name: sides[white].Key, Sites: inner},
	}
	return b
}

// New sets the game up.
func New() game.Spec {
	r := newRules(newBoard())
	start := r.Start()
	return game.Spec{
		Board: r.board, Sides: sides, Engine: r.guide(), Verify: r.verify,
		Pieces: append(game.Counters(sides[:1], start.blacks()), game.Counters(sides[1:], start.pawns[white].Len())...),
		Facts:  []game.Fact{{Name: "captures", Value: start.blacks() - needed + 1}, {Name: "patience", Value: patience}},
	}
}

const moveLimit = 400

func (r *rules) guide() search.Guide[position, move] {
	return search.Guide[position, move]{
		Game: r, Sides: sides, Worth: r.worth, Pace: 30_000,
		Sharp: func(_ *position, m move) bool { return m.taken != 0 },
	}
}

func (r *rules) contest() verify.Contest[position, move] {
	return verify.Contest[position, move]{Guide: r.guide(), Limit: moveLimit, Board: r.board, TimedOut: (*position).stalled}
}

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

// worth measures a seat's standing by the pawns that it has left, and Black's
// also by how near they are to the centre and to one another. The first pawn
// inside is worth little, since the second has to get there without its help.
func (r *rules) worth(p *position, seat game.Seat) int {
	const pawn, inside, step, comrade, rim = 100, 60, 5, 3, 6
	if seat == white {
		return 2 * pawn * p.pawns[white].Len()
	}
	worth := pawn*p.blacks() + inside*int(p.inside)
	for site := range p.pawns[black].All() {
		worth += step*(rim-r.distance[site]) + comrade*(r.beside[site]&p.pawns[black]).Len()
	}
	return worth
}
