package ringo

import (
	"context"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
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
		Board: r.board, Sides: sides, Engine: game.NewEngine(r), Verify: r.verify,
		Pieces: append(game.Counters(sides[:1], start.blacks()), game.Counters(sides[1:], start.pawns[white].Len())...),
		Facts:  []game.Fact{{Name: "captures", Value: start.blacks() - needed + 1}},
	}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	const limit = 400
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, move]{
		Games: 50, Limit: limit,
		For: verify.Favouring(r, 10, r.worth),
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, verify.Balance(ctx, r, sides, verify.Trial[position, move]{
		Player: verify.Wary(r, 20, r.worth), Kind: "goal-seeking, wary", Games: 200, Limit: limit,
	}))
}

// worth measures how well a position stands for a seat: by the pawns left, and
// by how near Black's are to the centre.
func (r *rules) worth(p *position, seat game.Seat) int {
	const pawn = 100
	worth := pawn * (p.blacks() + int(p.inside)*int(p.inside)*2 - 2*p.pawns[white].Len())
	for site := range p.pawns[black].All() {
		worth -= 5 * r.distance[site]
	}
	if seat == white {
		return -worth
	}
	return worth
}
