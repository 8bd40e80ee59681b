package domino

import (
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

func (r *rules) guide() search.Guide[position, move] {
	g := search.Guide[position, move]{
		Game: r, Sides: r.sides, Worth: r.score, Pace: 60_000, Habit: shed,
		Hidden: &search.Hidden[position]{Guess: r.guess, Counted: func(p *position) bool { return p.phase == counted }},
	}
	if r.pairs {
		g.Allied = func(a, b game.Seat) bool { return a%2 == b%2 }
	}
	return g
}

// guess deals the other hands and the stock again.
func (r *rules) guess(p *position, seat game.Seat, source *rng.Source) {
	// Whoever opens knows that no hand holds a tile that outranks their own.
	var undealt set
	if p.row.n == 0 {
		_, first := r.opener(p)
		undealt = p.stock & where(func(t tile) bool { return r.opening(t) > r.opening(first) })
	}
	piles := append(make([]*set, 0, mostPlayers), &p.stock)
	for other := range p.seats {
		if other != seat {
			piles = append(piles, &p.hands[other])
		}
	}
	p.stock &^= undealt
	search.Redeal(source, piles...)
	p.stock |= undealt
}

// shed lays as many tiles and pips as it can.
func shed(_ *position, moves []move, source *rng.Source) int {
	const perTile = 20
	return verify.Best(len(moves), source, func(i int) (weight int) {
		for _, l := range moves[i].lays[:moves[i].n] {
			weight += perTile + l.tile.pips()
		}
		return weight
	})
}
