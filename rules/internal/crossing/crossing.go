// Package crossing plays the games in which two sides race past one another.
//
// A move steps one counter along a line to the next site, which must be free.
// Nothing jumps or is captured. A side with no move passes, and may not pass
// otherwise. The first side to reach its goal wins. A side can bar the
// way for ever, so play stops after a set number of turns, and the side that
// would need fewer moves to finish alone wins. Except in Scouts, a side can hold
// the other level just by going to and fro, so what counts first is how seldom
// each took its last move straight back.
//
//   - [Hares]: hares, who move first, and wolves change places. No counter may
//     step next to one of the other side. The same board holds a puzzle for one,
//     in which both sides must arrive, moving in turn with no pass.
//   - [Scouts]: each side has one scout in its headquarters and one at a post in
//     the enemy's ground, and exchanges the two. No scout may step next to an
//     enemy scout, or onto or next to the enemy's headquarters. Blue moves first.
//     The loser scores minus the moves that it would need to finish alone, so a
//     match can be decided by games won or by the scores.
//   - [Away]: each side starts in the other's home and makes for its own. Red,
//     who moves first, uses the double lines and Green the single ones. A side
//     also wins when its home is full, holds one of its counters or more, and
//     none of the other side's counters in it can move.
//
// # Boards
//
// A board has at most 64 sites and no one-way line, and needs these zones,
// which share no site:
//
//	Hares   hares, wolves: where each starts; 1 to 6 sites, as many in both
//	Scouts  blue-headquarters, blue-post, red-headquarters, red-post: one site each
//	Away    red-home, green-home: where each must arrive; 1 to 6 sites, as many in both
package crossing

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

const seats = 2

type position struct {
	men    [seats]game.SiteSet
	leader [seats]uint8 // the site of the counter marked 1, where counters are marked
	turn   game.Seat
}

func (p *position) occupied() game.SiteSet { return p.men[0] | p.men[1] }

// The zero move is a pass.
type move struct{ from, to uint8 }

type rules struct {
	*Variant
	board       *layouts.Board
	start, goal position
	steps       [seats][]game.SiteSet // where a counter can go from each site of an empty board
	guarded     []game.SiteSet        // the sites that a counter on each site closes to the other side
	compass     [seats]compass
}

func (r *rules) Start() position { return r.start }

func (r *rules) Turn(p *position) game.Seat {
	if r.hasWon(p, 0) || r.hasWon(p, 1) {
		return game.Over
	}
	return p.turn
}

// winner returns the winner of a finished game. If one move fills both homes,
// the side that made it wins.
func (r *rules) winner(p *position) game.Seat {
	if last := 1 - p.turn; r.hasWon(p, last) {
		return last
	}
	return p.turn
}

func (r *rules) hasWon(p *position, seat game.Seat) bool {
	home := r.goal.men[seat]
	if home&^p.occupied() != 0 || home&p.men[seat] == 0 {
		return false
	}
	if !r.locking {
		return r.hasArrived(p, seat)
	}
	for guest := range (home & p.men[1-seat]).All() {
		if r.steps[1-seat][guest]&^p.occupied() != 0 {
			return false
		}
	}
	return true
}

func (r *rules) hasArrived(p *position, seat game.Seat) bool {
	return p.men[seat] == r.goal.men[seat] && p.leader[seat] == r.goal.leader[seat]
}

func (r *rules) Scores(p *position) []int {
	winner := r.winner(p)
	if !r.marked {
		return game.Win(seats, winner)
	}
	scores := make([]int, seats)
	scores[1-winner] = -r.distance(p, 1-winner)
	return scores
}

func (r *rules) Moves(p *position, buf []move) []move {
	if moves := r.stepsOf(p, buf); len(moves) > len(buf) {
		return moves
	}
	return append(buf, move{})
}

// stepsOf appends the moves other than a pass.
func (r *rules) stepsOf(p *position, buf []move) []move {
	closed := p.occupied()
	for enemy := range p.men[1-p.turn].All() {
		closed |= r.guarded[enemy]
	}
	for from := range p.men[p.turn].All() {
		for to := range (r.steps[p.turn][from] &^ closed).All() {
			buf = append(buf, move{uint8(from), uint8(to)})
		}
	}
	return buf
}

func (r *rules) Apply(p *position, m move) {
	p.men[p.turn] ^= 1<<m.from ^ 1<<m.to
	if r.marked && p.leader[p.turn] == m.from {
		p.leader[p.turn] = m.to
	}
	p.turn = 1 - p.turn
}
