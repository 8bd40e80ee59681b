// Package riders plays Riders. Only the end of its rules survives, so the
// board, the start, the pawns' moves and the points are a reconstruction.
//
// From the source: a pawn becomes a rider by jumping an enemy pawn onto a
// square of transformation, here a horseshoe. A rider jumps from horseshoe to
// horseshoe over pieces of either side, several in a move, and captures the
// enemies. When it leaves the horseshoes it is a pawn again; the points stay,
// and it can earn them afresh. Pawns do not capture one another. The first to
// reach the target wins, if they have also made any captures that were agreed.
//
// Ours: the board is 9×9, with a horseshoe on every other square of every other
// rank. White starts. Any piece steps to a free neighbouring square, in eight
// directions. A pawn may instead make one jump over any neighbour, and if that
// is an enemy rider it is captured. No jump is forced, and a chain may stop
// anywhere. A move that scores nothing must end on a rank further ahead, so no
// side can wait at home. A side with no move passes, and then both armies turn
// round for another charge. After the third, the most points win. A side with no
// pieces has lost.
package riders

import (
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

const (
	size    = 9
	squares = size * size
)

// The points for each deed.
const mountPoints, capturePoints = 3, 1

// charges is the most that a game has.
const charges = 3

// A piece is what stands on a square.
type piece struct {
	owner uint8 // the seat plus one, or 0 if the square is free
	rider bool
}

type position struct {
	squares        [squares]piece
	points, pieces [2]int16 // by seat
	misplaced      [2]int16 // by seat, the sum of its pieces' misplacement
	charge         uint8    // those that are over
	turn           game.Seat
}

// put stands a new piece on a free square.
func (p *position) put(site int, c piece) {
	p.squares[site] = c
	p.pieces[c.owner-1]++
	p.misplaced[c.owner-1] += misplacement[site]
}

// lift takes the piece off a square.
func (p *position) lift(site int) piece {
	c := p.squares[site]
	p.squares[site] = piece{}
	p.pieces[c.owner-1]--
	p.misplaced[c.owner-1] -= misplacement[site]
	return c
}

// A set holds squares, one to a bit.
type set [2]uint64

func (s set) has(site int) bool { return s[site/64]>>(site%64)&1 != 0 }

func (s set) with(site int) set {
	s[site/64] |= 1 << (site % 64)
	return s
}

// The zero move is a pass, which ends a charge.
type move struct {
	from, to uint8
	mounts   bool // the pawn becomes a rider
	taken    set
}

// Terms say what wins.
type Terms struct {
	Target   int // points
	Captures int // needed as well; may be 0
}

type rules struct {
	Terms
	board     *layouts.Board
	rays      [][][]int
	horseshoe [squares]bool
	each      int
	stride    int // the fewest ranks that a move must gain, unless it scores
}

func (r *rules) Start() position {
	var p position
	for seat, side := range sides {
		for _, site := range r.board.Zone(side.Key) {
			p.put(site, piece{owner: uint8(seat + 1)})
		}
	}
	return p
}

func (r *rules) hasWon(p *position, seat game.Seat) bool {
	left := int(p.pieces[1-seat])
	return left == 0 || int(p.points[seat]) >= r.Target && r.each-left >= r.Captures
}

func (r *rules) Turn(p *position) game.Seat {
	if p.charge == charges || r.hasWon(p, 0) || r.hasWon(p, 1) {
		return game.Over
	}
	return p.turn
}

func (r *rules) Scores(p *position) []int {
	for seat := range game.Seat(len(sides)) {
		if r.hasWon(p, seat) || p.charge == charges && p.points[seat] > p.points[1-seat] {
			return game.Win(2, seat)
		}
	}
	return game.Win(2)
}

// allows reports whether a move goes ahead, or need not. Mounting is no excuse
// for a side that lacks only captures, since it could go on for ever.
func (r *rules) allows(p *position, m move) bool {
	gain := int(m.to/size) - int(m.from/size)
	if (uint8(p.turn)+p.charge)%2 == 1 {
		gain = -gain
	}
	return gain >= r.stride || m.taken != set{} || m.mounts && int(p.points[p.turn]) < r.Target
}

func (r *rules) Moves(p *position, buf []move) []move {
	start := len(buf)
	add := func(m move) {
		if r.allows(p, m) {
			buf = append(buf, m)
		}
	}
	for from, mover := range &p.squares {
		if mover.owner != uint8(p.turn+1) {
			continue
		}
		for _, ray := range r.rays[from] {
			next := p.squares[ray[0]]
			if next.owner == 0 {
				add(move{from: uint8(from), to: uint8(ray[0])})
			} else if !mover.rider && len(ray) > 1 && p.squares[ray[1]].owner == 0 {
				m := move{from: uint8(from), to: uint8(ray[1])}
				if enemy := next.owner != mover.owner; enemy && next.rider {
					m.taken = m.taken.with(ray[0])
				} else {
					m.mounts = enemy && r.horseshoe[ray[1]]
				}
				add(m)
			}
		}
		if mover.rider {
			var space [16]landing
			for _, l := range r.gallop(p, from, space[:0])[1:] {
				// Two riders that go round the same loop leave the same position.
				same := func(o move) bool { return o.from == o.to && o.taken == l.taken }
				if l.at != from || !slices.ContainsFunc(buf[start:], same) {
					add(move{from: uint8(from), to: uint8(l.at), taken: l.taken})
				}
			}
		}
	}
	if len(buf) == start {
		return append(buf, move{})
	}
	return buf
}

// A landing is how far a rider has got in a chain of jumps.
type landing struct {
	at       int
	taken    set
	previous int // an index into the same list
}

// gallop lists, breadth first, each different landing of the rider on from.
// The first is its start. A captured piece is lifted at once.
func (r *rules) gallop(p *position, from int, space []landing) []landing {
	landings := append(space, landing{at: from})
	for i := 0; i < len(landings); i++ {
		for _, ray := range r.rays[landings[i].at] {
			next, over := landing{taken: landings[i].taken, previous: i}, p.squares[ray[0]]
			if len(ray) < 2 || over.owner == 0 || next.taken.has(ray[0]) || p.squares[ray[1]].owner != 0 && ray[1] != from {
				continue
			}
			if next.at = ray[1]; over.owner != p.squares[from].owner {
				next.taken = next.taken.with(ray[0])
			}
			if !slices.ContainsFunc(landings, func(l landing) bool { return l.at == next.at && l.taken == next.taken }) {
				landings = append(landings, next)
			}
		}
	}
	return landings
}

func (r *rules) Apply(p *position, m move) {
	if m == (move{}) {
		p.charge++
	} else {
		mover := p.lift(int(m.from))
		mover.rider = m.mounts || mover.rider && r.horseshoe[m.to]
		p.put(int(m.to), mover)
		if m.mounts {
			p.points[p.turn] += mountPoints
		}
	}
	for site := 0; m.taken != (set{}) && site < squares; site++ {
		if m.taken.has(site) {
			p.lift(site)
			p.points[p.turn] += capturePoints
		}
	}
	p.turn = 1 - p.turn
}
