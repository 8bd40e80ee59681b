// Package domino plays seven games on one double-six set and one chain, from
// the deal to the final score. variant.go says how they differ.
//
// In all of them the opening tile is laid down by the rules. A player who can
// lay a tile must. One who cannot draws until a tile fits, and passes if the
// stock runs out first. A round ends when a hand is empty, or as soon as
// nothing that is held or could be drawn fits.
//
// Where the sources are silent: the ordinary game opens with the heaviest tile
// if no double was dealt, and nobody wins a blocked round in which the lightest
// hands are level. A total that players are to agree is set so that a game
// lasts several rounds. In a game of four ends the first double laid branches,
// once both its long sides are covered, and at Fives it then stops counting. At
// Bergen, play goes on after the stock is spent until it is blocked. Fives and
// the French game last one round, and level scores share the win.
package domino

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
)

const mostPlayers = 8

type rules struct {
	Variant
	players int
	sides   []game.Side
	box     set              // the tiles that are dealt from
	fits    [highest + 1]set // what may be laid against each open number
}

type phase uint8

const (
	dealing phase = iota
	playing
	counted // the round lies on the table until the next is dealt
	finished
)

type position struct {
	chain
	hands  [mostPlayers]set
	stock  set
	fresh  set // what the last move laid
	totals points
	turn   game.Seat // who plays, or is dealt to
	seats  game.Seat // fewer than the players only in a written position
	phase  phase
}

func (p *position) held() []set { return p.hands[:p.seats] }

func (p *position) next() game.Seat { return (p.turn + 1) % p.seats }

// A move lays tiles. One that lays none is a pass, and one of Chance holds the
// tile that is dealt or drawn.
type move struct {
	lays [tiles]lay
	n    uint8
}

type lay struct {
	tile tile
	side side
}

func (m move) and(s side, t tile) move {
	m.lays[m.n] = lay{t, s}
	m.n++
	return m
}

func (r *rules) Start() position { return position{stock: r.box, seats: game.Seat(r.players)} }

func (r *rules) Turn(p *position) game.Seat {
	switch {
	case p.phase == finished:
		return game.Over
	case p.phase != playing, p.hands[p.turn]&r.playable(p) == 0 && r.canDraw(p):
		return game.Chance
	}
	return p.turn
}

func (r *rules) canDraw(p *position) bool { return p.stock.len() > r.reserve }

// playable returns every tile that would fit the chain.
func (r *rules) playable(p *position) (s set) {
	if p.row.n == 0 {
		_, t := r.opener(p)
		return t.set()
	}
	for end := range p.ends() {
		s |= r.fits[p.tip(end).b]
	}
	return s
}

func (r *rules) opener(p *position) (seat game.Seat, best tile) {
	rank := math.MinInt
	for i, hand := range p.held() {
		for t := range hand.all() {
			if n := r.opening(t); n > rank {
				seat, best, rank = game.Seat(i), t, n
			}
		}
	}
	return seat, best
}

func (r *rules) Moves(p *position, buf []move) []move {
	if r.Turn(p) == game.Chance {
		from := p.stock
		if p.phase == counted {
			from = r.box
		}
		for t := range from.all() {
			buf = append(buf, move{}.and(right, t))
		}
		return buf
	}
	hand := p.hands[p.turn]
	if p.row.n == 0 {
		_, t := r.opener(p)
		m := move{}.and(right, t)
		if buf = append(buf, m); r.long {
			buf = r.extend(buf, m, hand&^t.set(), []uint8{t.a, t.b}, left)
		}
		return buf
	}
	if hand&r.playable(p) == 0 {
		return append(buf, move{})
	}
	var open [4]uint8
	for s := range p.ends() {
		open[s] = p.tip(s).b
	}
	return r.extend(buf, move{}, hand, open[:p.ends()], left)
}

// extend appends every way to lay one more tile after m, and at Blitz any more
// after that. A long turn finishes with the left before it starts on the
// right, since the order makes no difference.
func (r *rules) extend(buf []move, m move, hand set, open []uint8, from side) []move {
	for s := from; int(s) < len(open); s++ {
		was := open[s]
		for rest := hand & r.fits[was]; rest != 0; rest &= rest - 1 {
			t := rest.first()
			for way, t := range [2]tile{t, t.turned()} {
				if !r.joins(was, t) || way == 1 && t.double() {
					continue
				}
				if buf = append(buf, m.and(s, t)); r.long {
					open[s] = t.b
					buf = r.extend(buf, m.and(s, t), hand&^t.set(), open, s)
					open[s] = was
				}
			}
		}
	}
	return buf
}

// joins reports whether t may lie with its half a against an open number.
func (r *rules) joins(open uint8, t tile) bool { return t.a == r.partner(open) || r.wild.has(t) }

func (r *rules) Apply(p *position, m move) {
	if r.Turn(p) == game.Chance {
		r.give(p, m.lays[0].tile)
		return
	}
	p.fresh = 0
	for _, l := range m.lays[:m.n] {
		p.add(l.side, l.tile)
		p.hands[p.turn] &^= l.tile.set()
		p.fresh |= l.tile.set()
		if r.ends == 4 && p.hub == 0 && l.tile.double() {
			p.hub = l.tile.set()
		}
		p.totals[p.turn] += int16(r.earn(&p.chain, l.side))
	}
	p.turn = p.next()
	switch {
	case r.reached(p):
		p.phase = finished
	case r.out(p) || r.blocked(p):
		r.count(p)
	}
}

// give deals or draws a tile.
func (r *rules) give(p *position, t tile) {
	if p.phase == counted {
		totals := p.totals
		*p = r.Start()
		p.totals = totals
	}
	p.stock &^= t.set()
	p.hands[p.turn] |= t.set()
	if p.phase == playing {
		return
	}
	p.turn = p.next()
	if p.hands[p.turn].len() == r.hand(r.players) {
		p.turn, _ = r.opener(p)
		p.phase = playing
	}
}

func (r *rules) out(p *position) bool {
	return slices.Contains(p.held(), 0) && (!r.drain || p.stock == 0)
}

// blocked reports whether no more tiles can be laid. While tiles may be drawn,
// one that fits might be anywhere in the stock.
func (r *rules) blocked(p *position) bool {
	var live set
	if r.canDraw(p) {
		live = p.stock
	}
	for _, hand := range p.hands {
		live |= hand
	}
	return live&r.playable(p) == 0
}

func (r *rules) count(p *position) {
	for seat, n := range r.settle(p.held()) {
		p.totals[seat] += n
	}
	p.phase = counted
	if r.target(r.players) == oneRound || r.reached(p) {
		p.phase = finished
	}
}

func (r *rules) reached(p *position) bool {
	target := r.target(r.players)
	return target != oneRound && int(slices.Max(p.totals[:])) >= target
}

func (r *rules) Scores(p *position) []int {
	scores := make([]int, p.seats)
	for seat := range p.seats {
		scores[seat] = r.score(p, seat)
	}
	return scores
}

// score gives a seat's total, negated where points count against a player.
func (r *rules) score(p *position, seat game.Seat) int {
	if r.penalty {
		return -int(p.totals[seat])
	}
	return int(p.totals[seat])
}
