package siege

import (
	"context"
	"slices"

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
		Board: b, Sides: sides, Engine: search.Plain(r), Start: &start, Verify: r.verify,
		Pieces: append(game.Counters(sides[:1], defenders), game.Counters(sides[1:], r.attack.Len())...),
		Facts: []game.Fact{
			{Name: "fortress", Value: r.fortress.Len()},
			{Name: "garrison", Value: r.garrison()},
			{Name: "captures", Value: r.attack.Len() - r.garrison() + 1},
		},
	}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	progress := r.progress()
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, move]{
		Games: 50, Limit: 600,
		For: verify.Favouring(r, 10, progress),
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, verify.Balance(ctx, r, sides, verify.Trial[position, move]{
		Player: verify.Wary(r, 20, r.tactical(progress)), Kind: "goal-seeking", Games: 200, Limit: 600,
	}))
}

// A measure says how well a position stands for a seat.
type measure func(p *position, seat game.Seat) int

const attackerWorth = 100

// progress returns a measure by which attackers want to survive, and to be far
// forward and near the fortress.
func (r *rules) progress() measure {
	steps := layouts.Steps(r.board.Neighbours(), r.board.Zone(fortressZone)...)
	return func(p *position, seat game.Seat) int {
		worth := 0
		for site := range p.pieces[attacking].All() {
			worth += attackerWorth - 2*steps[site]
			if r.fortress.Has(site) {
				worth += 2 + int(r.board.Sites[site].At.Y)
			}
		}
		worth -= (p.pieces[defending] & r.fortress).Len()
		if seat == defending {
			return -worth
		}
		return worth
	}
}

// tactical adds to progress what a player who watches for captures would see.
// Attackers fear the longest chain of jumps, and defenders like to have many.
func (r *rules) tactical(progress measure) measure {
	const won, threat = 1_000_000, 10
	return func(p *position, seat game.Seat) int {
		if winners, _ := r.result(p); slices.Contains(winners, seat) {
			return won
		} else if winners != nil {
			return -won
		}
		chains, longest := 0, 0
		for site := range p.pieces[defending].All() {
			from := game.SetOf(site)
			r.jumps(p, move{from: from, to: from}, func(m move) { chains, longest = chains+1, max(longest, m.taken.Len()) })
		}
		if seat == defending {
			return progress(p, seat) + threat*chains
		}
		return progress(p, seat) - attackerWorth*longest
	}
}
