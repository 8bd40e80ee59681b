// Package mill plays the games in which counters make rows of three.
//
// A row is three sites that follow one another on a line. Players take turns
// to put a counter on a free site.
//
//   - [Small]: three counters each, and the first row wins. Otherwise it is a draw.
//   - [Big]: eighteen counters shared by two or three players. A counter that
//     completes a row, or several, captures any one counter of each opponent
//     who has one on the board. Captured counters do not come back. When all
//     have been put down the round is over, and a pass clears the board. Going
//     first is worth about a capture, so each player starts one round, and the
//     most captures in all win.
//   - [Morris], nine men's morris: once a player's nine are down, one steps
//     along a line each turn, or flies to any free site if only three are left.
//     A move that completes a row captures one counter, which may stand in a row
//     only if all its fellows do. A player with two counters, or no move, loses.
//     Twenty-five turns each without a placing or a capture are a draw.
//
// A board needs no zones, and its lines may be of any kind but not one-way. It
// has at most 64 sites, and at least as many as there are counters.
package mill

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

// A Variant is one of the games.
type Variant uint8

// The variants.
const (
	Small Variant = iota
	Big
	Morris
)

// counters returns the number of counters that the players share.
func (v Variant) counters() int {
	if v == Small {
		return 6
	}
	return 18
}

const (
	rowLength = 3
	maxSeats  = 3
	patience  = 25 // each side's turns without a placing or a capture that draw [Morris]
)

type position struct {
	men   [maxSeats]game.SiteSet
	hand  [maxSeats]uint8 // counters still to be put down
	taken [maxSeats]uint8 // captures made
	round uint8           // those that are over
	idle  uint8           // the moves since a placing or a capture
	turn  game.Seat
}

func (p *position) occupied() game.SiteSet { return p.men[0] | p.men[1] | p.men[2] }

func (p *position) allDown() bool { return p.hand == [maxSeats]uint8{} }

// A move lifts the counter on from, or takes one from the hand if from is
// empty, puts it on to, and removes taken. The zero move is a pass.
type move struct{ from, to, taken game.SiteSet }

type rules struct {
	variant    Variant
	board      *layouts.Board
	sides      []game.Side
	sites      game.SiteSet
	neighbours []game.SiteSet
	rows       []game.SiteSet
	rowsAt     [][]game.SiteSet // by site
	rounds     int
}

func newRules(v Variant, b *layouts.Board, players int) *rules {
	r := &rules{
		variant: v, board: b, rounds: 1, sides: sides[:players], sites: 1<<len(b.Sites) - 1,
		neighbours: game.SetsOf(b.Neighbours()), rows: rowsOf(b), rowsAt: make([][]game.SiteSet, len(b.Sites)),
	}
	for _, row := range r.rows {
		for site := range row.All() {
			r.rowsAt[site] = append(r.rowsAt[site], row)
		}
	}
	if v == Big {
		r.rounds = players
	}
	return r
}

// each is the number of counters that a player starts with.
func (r *rules) each() int { return r.variant.counters() / len(r.sides) }

// inRow reports whether the counter on a site makes a row with others of men.
func (r *rules) inRow(men game.SiteSet, site int) bool {
	for _, row := range r.rowsAt[site] {
		if men&row == row {
			return true
		}
	}
	return false
}

// rowed returns those of men that stand in a row.
func (r *rules) rowed(men game.SiteSet) (rowed game.SiteSet) {
	for _, row := range r.rows {
		if men&row == row {
			rowed |= row
		}
	}
	return rowed
}

func (r *rules) Start() (p position) {
	for seat := range r.sides {
		p.hand[seat] = uint8(r.each())
	}
	return p
}

func (r *rules) Turn(p *position) game.Seat {
	if _, won := r.winner(p); won || p.idle >= 2*patience || r.variant != Morris && p.allDown() && int(p.round) == r.rounds-1 {
		return game.Over
	}
	return p.turn
}

// winner returns the seat that has won outright, which never happens in [Big].
func (r *rules) winner(p *position) (seat game.Seat, won bool) {
	last := 1 - p.turn
	switch r.variant {
	case Small:
		return last, p.men[last].Len() == rowLength && r.inRow(p.men[last], p.men[last].First())
	case Morris:
		return last, p.men[p.turn].Len()+int(p.hand[p.turn]) < rowLength || p.hand[p.turn] == 0 && r.isBlocked(p)
	}
	return 0, false
}

func (r *rules) isBlocked(p *position) bool {
	for from := range p.men[p.turn].All() {
		if r.reach(p, from) != 0 {
			return false
		}
	}
	return true
}

// reach returns the sites that the mover's counter on a site can go to.
func (r *rules) reach(p *position, from int) game.SiteSet {
	if p.men[p.turn].Len() == rowLength {
		return r.sites &^ p.occupied()
	}
	return r.neighbours[from] &^ p.occupied()
}

func (r *rules) Scores(p *position) []int {
	if seat, won := r.winner(p); won {
		return game.Win(len(r.sides), seat)
	}
	if r.variant != Big {
		return game.Win(len(r.sides))
	}
	scores := make([]int, len(r.sides))
	for seat := range scores {
		scores[seat] = int(p.taken[seat])
	}
	return scores
}

func (r *rules) Moves(p *position, buf []move) []move {
	switch {
	case p.hand[p.turn] > 0:
		return r.arrivals(p, 0, r.sites&^p.occupied(), buf)
	case r.variant != Morris:
		return append(buf, move{})
	}
	for from := range p.men[p.turn].All() {
		buf = r.arrivals(p, game.SetOf(from), r.reach(p, from), buf)
	}
	return buf
}

// arrivals appends the moves of one counter to each of some sites.
func (r *rules) arrivals(p *position, from, sites game.SiteSet, buf []move) []move {
	for to := range sites.All() {
		m := move{from: from, to: game.SetOf(to)}
		if r.variant != Small && r.inRow(p.men[p.turn]&^from|m.to, to) {
			buf = r.captures(p, m, r.after(p.turn), buf)
		} else {
			buf = append(buf, m)
		}
	}
	return buf
}

// captures appends a move once for each way of taking a counter from victim
// and from every later opponent.
func (r *rules) captures(p *position, m move, victim game.Seat, buf []move) []move {
	if victim == p.turn {
		return append(buf, m)
	}
	prey := p.men[victim]
	if prey == 0 {
		return r.captures(p, m, r.after(victim), buf)
	}
	if r.variant == Morris {
		if loose := prey &^ r.rowed(prey); loose != 0 {
			prey = loose
		}
	}
	for site := range prey.All() {
		buf = r.captures(p, move{m.from, m.to, m.taken | game.SetOf(site)}, r.after(victim), buf)
	}
	return buf
}

func (r *rules) after(seat game.Seat) game.Seat { return (seat + 1) % game.Seat(len(r.sides)) }

func (r *rules) Apply(p *position, m move) {
	if m == (move{}) && p.allDown() {
		*p = position{hand: r.Start().hand, taken: p.taken, round: p.round + 1, turn: game.Seat(p.round + 1)}
		return
	}
	if m.from == 0 && m.to != 0 {
		p.hand[p.turn]--
	}
	if p.idle++; m.from == 0 || m.taken != 0 {
		p.idle = 0
	}
	for seat := range p.men {
		p.men[seat] &^= m.from | m.taken
	}
	p.men[p.turn] |= m.to
	p.taken[p.turn] += uint8(m.taken.Len())
	p.turn = r.after(p.turn)
}
