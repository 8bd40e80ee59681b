// Package siege plays Siege, a form of Asalto: two defenders hold a fortress
// against a crowd.
//
// The defenders choose two points of the fortress, and then the attackers
// move. Attackers step up or sideways along double lines. Defenders step along
// any line, or capture by a chain of jumps that may stop anywhere. The
// attackers win by filling the fortress, or all of it but two points where the
// defenders are shut in; the defenders win once too few attackers are left for
// that. A side with no move passes.
//
// Our addition: play stops after ten moves each in which nothing is captured and
// no attacker steps up. The attackers then win if they hold all the fortress but
// two points, and otherwise lose.
package siege

import (
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

const (
	defending game.Seat = iota
	attacking
)

const (
	defenders = 2
	patience  = 10 // the fruitless moves by each side that stop the game
)

type position struct {
	pieces [2]game.SiteSet // by seat; the defenders' is empty until they are posted
	turn   game.Seat
	idle   uint8 // the latest moves, by both sides, that were fruitless
}

// A move lifts the pieces on from, puts pieces on to, and removes taken. The
// zero move is a pass.
type move struct{ from, to, taken game.SiteSet }

type rules struct {
	board            *layouts.Board
	fortress, attack game.SiteSet
	advances         [][]int
	above            []game.SiteSet // the sites that lie higher than each
	rays             [][][]int
}

func newRules(b *layouts.Board) *rules {
	return &rules{
		board: b, fortress: game.SetOf(b.Zone(fortressZone)...), attack: game.SetOf(b.Zone(attackersZone)...),
		advances: advances(b), rays: b.Rays(), above: above(b),
	}
}

// garrison is the number of attackers that can just take the fortress.
func (r *rules) garrison() int { return r.fortress.Len() - defenders }

func (r *rules) Start() position { return position{pieces: [2]game.SiteSet{attacking: r.attack}} }

func (r *rules) Turn(p *position) game.Seat {
	if _, over := r.result(p); over {
		return game.Over
	}
	return p.turn
}

func (r *rules) Scores(p *position) []int {
	winners, _ := r.result(p)
	return game.Win(2, winners...)
}

var defendersWin, attackersWin = []game.Seat{defending}, []game.Seat{attacking}

func (r *rules) result(p *position) (winners []game.Seat, over bool) {
	held := (p.pieces[attacking] & r.fortress).Len()
	switch {
	case p.pieces[attacking].Len() < r.garrison():
		return defendersWin, true
	case held == r.fortress.Len():
		return attackersWin, true
	case held < r.garrison() && p.idle >= 2*patience:
		return defendersWin, true
	case held >= r.garrison() && (p.idle >= 2*patience || p.pieces[defending]&^r.fortress == 0 && p.pieces[defending] != 0 && !r.defendersCanMove(p)):
		return attackersWin, true
	}
	return nil, false
}

func (r *rules) defendersCanMove(p *position) bool {
	occupied := p.pieces[attacking] | p.pieces[defending]
	for site := range p.pieces[defending].All() {
		for _, ray := range r.rays[site] {
			if !occupied.Has(ray[0]) || canJump(ray, p.pieces[attacking], occupied) {
				return true
			}
		}
	}
	return false
}

func canJump(ray []int, prey, occupied game.SiteSet) bool {
	return len(ray) > 1 && prey.Has(ray[0]) && !occupied.Has(ray[1])
}

func (r *rules) Moves(p *position, buf []move) []move {
	var moves []move
	switch {
	case p.turn == attacking:
		moves = r.attackerMoves(p, buf)
	case p.pieces[defending] == 0:
		moves = r.postings(p, buf)
	default:
		moves = r.defenderMoves(p, buf)
	}
	if len(moves) == len(buf) {
		return append(moves, move{})
	}
	return moves
}

func (r *rules) postings(p *position, buf []move) []move {
	free := (r.fortress &^ p.pieces[attacking]).Sites()
	for i, a := range free {
		for _, b := range free[i+1:] {
			buf = append(buf, move{to: game.SetOf(a, b)})
		}
	}
	return buf
}

func (r *rules) attackerMoves(p *position, buf []move) []move {
	occupied := p.pieces[attacking] | p.pieces[defending]
	for site := range p.pieces[attacking].All() {
		for _, to := range r.advances[site] {
			if !occupied.Has(to) {
				buf = append(buf, move{from: game.SetOf(site), to: game.SetOf(to)})
			}
		}
	}
	return buf
}

func (r *rules) defenderMoves(p *position, buf []move) []move {
	start := len(buf)
	add := func(m move) {
		same := func(o move) bool { return o.taken == m.taken && o.from^o.to == m.from^m.to }
		if !slices.ContainsFunc(buf[start:], same) {
			buf = append(buf, m)
		}
	}
	for site := range p.pieces[defending].All() {
		from := game.SetOf(site)
		for _, ray := range r.rays[site] {
			if !(p.pieces[attacking] | p.pieces[defending]).Has(ray[0]) {
				add(move{from: from, to: game.SetOf(ray[0])})
			}
		}
		r.jumps(p, move{from: from, to: from}, add)
	}
	return buf
}

// jumps reports every way to carry a capture on from where it has got to.
func (r *rules) jumps(p *position, m move, report func(move)) {
	prey := p.pieces[attacking] &^ m.taken
	occupied := prey | p.pieces[defending]&^m.from
	for _, ray := range r.rays[m.to.First()] {
		if canJump(ray, prey, occupied) {
			next := move{m.from, game.SetOf(ray[1]), m.taken | game.SetOf(ray[0])}
			report(next)
			r.jumps(p, next, report)
		}
	}
}

// fruitful reports whether a move posts the defenders, captures, or takes an attacker up.
func (r *rules) fruitful(p *position, m move) bool {
	if p.turn == defending {
		return m.taken != 0 || p.pieces[defending] == 0
	}
	return m.from != 0 && r.above[m.from.First()]&m.to != 0
}

func (r *rules) Apply(p *position, m move) {
	if p.idle++; r.fruitful(p, m) {
		p.idle = 0
	}
	p.pieces[p.turn] = p.pieces[p.turn]&^m.from | m.to
	p.pieces[attacking] &^= m.taken
	p.turn = 1 - p.turn
}
