package riders

import (
	"context"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

var sides = game.SidesOf(game.White, game.Black)

const horseshoesZone = "horseshoes"

// Needs are the zones that the rules read.
var Needs = game.Needs(sides[0].Key, sides[1].Key, horseshoesZone)

// newBoard returns the board, with a zone of horseshoes and one for each side's
// start: its back rank, and the dark squares of the next.
func newBoard() *layouts.Board {
	b := layouts.Grid(size, size)
	b.Game = "riders"
	var horseshoes, white, black []int
	for site := range b.Sites {
		file, rank := site%size, site/size
		if file%2 == 0 && rank%2 == 0 {
			horseshoes = append(horseshoes, site)
		}
		if rank == 0 || rank == 1 && file%2 == 1 {
			white, black = append(white, site), append(black, squares-1-site)
		}
	}
	b.Zones = append(b.Zones, layouts.Zone{Name: horseshoesZone, Sites: horseshoes},
		layouts.Zone{Name: sides[0].Key, Sites: white}, layouts.Zone{Name: sides[1].Key, Sites: black})
	return b
}

func newRules(terms Terms) *rules {
	b := newBoard()
	r := &rules{Terms: terms, board: b, rays: b.Rays(), each: len(b.Zone(sides[0].Key)), stride: 1}
	for _, site := range b.Zone(horseshoesZone) {
		r.horseshoe[site] = true
	}
	return r
}

// New sets the game up. Its chips mark the riders.
func New(terms Terms) game.Spec {
	r := newRules(terms)
	// Each rider has scored, so unless play goes on past the target, the target
	// limits how many there can be.
	chips := len(r.board.Zone(horseshoesZone))
	if terms.Captures == 0 {
		chips = min(chips, 2*((terms.Target-1)/mountPoints)+1)
	}
	stock := append(game.Counters(sides, r.each), game.Stock{Piece: game.Piece{Kind: game.Chip}, Count: chips})
	return game.Spec{
		Board: r.board, Sides: sides, Pieces: stock, Engine: r.guide(), Verify: r.verify,
		Facts: []game.Fact{
			{Name: "each", Value: r.each}, {Name: "target", Value: terms.Target}, {Name: "captures", Value: terms.Captures},
			{Name: "mount", Value: mountPoints}, {Name: "capture", Value: capturePoints}, {Name: "charges", Value: charges},
		},
	}
}

const moveLimit = 600

func (r *rules) guide() search.Guide[position, move] {
	return search.Guide[position, move]{Game: r, Sides: sides, Worth: r.worth, Pace: 60_000}
}

func (r *rules) contest() verify.Contest[position, move] {
	// This is enough to see three moves ahead. Players who see two lay no traps, and only dodge.
	return verify.Contest[position, move]{Guide: r.guide(), Limit: moveLimit, Board: r.board, Budget: 1500}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, move]{
		Games: 50, Limit: moveLimit,
		For: func(game.Seat) verify.Player[position, move] { return verify.Greedy(r, 10, r.guide().Lead) },
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, r.contest().Findings(ctx)...)
}

// worth measures a seat's standing by what it has of the points and captures
// that it needs, then by its pieces, and by where they stand.
func (r *rules) worth(p *position, seat game.Seat) int {
	const point = 100
	captures, points := r.each-int(p.pieces[1-seat]), int(p.points[seat])
	return point*(min(points, r.Target)+2*min(captures, r.Captures)) + points + point/2*int(p.pieces[seat]) - int(p.misplaced[seat])
}

// misplacement says how badly a piece stands on each square: by its distance from
// the middle, and more so off the horseshoes, where it can be vaulted and cannot vault.
var misplacement = func() (cost [squares]int16) {
	for site := range cost {
		file, rank := site%size-size/2, site/size-size/2
		cost[site] = int16(3*max(file, -file, rank, -rank, 1) + 4*((file|rank)&1))
	}
	return cost
}()
