// Package ringo plays Ringo: seven black pawns storm the centre of a round
// board, and four white ones defend it.
//
// Black starts. A black pawn steps inwards or round its ring, or captures by a
// chain of short jumps in any direction, which may stop anywhere and must stop
// in the centre. Only a capture takes it out again. A white pawn slides any
// distance along a ring or a radius, and on the way may jump and capture one
// black pawn. It never enters the centre, and nothing passes over the centre.
// Captures are optional.
//
// No pawn in the neutral sector captures or is captured. White may stop there
// but not cross it in one move. Black may make no move that leaves more of its
// pawns there than White has on the board.
//
// Black wins with two pawns in the centre. White wins when Black has fewer than
// two pawns, or no move. White passes if it has no move.
//
// Ours: White also wins if each side has ten turns in which nothing is captured
// and no black pawn steps inwards.
package ringo

import (
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

const (
	black game.Seat = iota
	white
)

const (
	centre   = 0  // the site
	needed   = 2  // the black pawns in the centre that win
	patience = 10 // each side's turns without progress, after which White wins
)

type position struct {
	pawns  [2]game.SiteSet // by seat, outside the centre
	inside uint8           // the black pawns in the centre
	idle   uint8           // the moves since a capture or a black step inwards
	turn   game.Seat
}

func (p *position) occupied() game.SiteSet { return p.pawns[black] | p.pawns[white] }
func (p *position) blacks() int            { return p.pawns[black].Len() + int(p.inside) }
func (p *position) stalled() bool          { return p.idle >= 2*patience }

// The zero move is a pass.
type move struct {
	from, to uint8
	taken    game.SiteSet
}

type rules struct {
	board    *layouts.Board
	neutral  game.SiteSet
	beside   []game.SiteSet
	rays     [][][]int
	advances [][]int // Black's steps
	distance []int   // the steps to the centre
}

func newRules(b *layouts.Board) *rules {
	r := &rules{board: b, neutral: game.SetOf(b.Zone(neutralZone)...), rays: b.Rays(), advances: b.Neighbours()}
	r.beside, r.distance = game.SetsOf(r.advances), layouts.Steps(r.advances, centre)
	for from := range r.advances {
		r.advances[from] = slices.DeleteFunc(r.advances[from], func(to int) bool { return r.distance[to] > r.distance[from] })
	}
	return r
}

func (r *rules) Start() (p position) {
	for seat, side := range sides {
		p.pawns[seat] = game.SetOf(r.board.Zone(side.Key)...)
	}
	return p
}

func (r *rules) Turn(p *position) game.Seat {
	if p.inside == needed || p.blacks() < needed || p.stalled() || p.turn == black && !r.blackCanMove(p) {
		return game.Over
	}
	return p.turn
}

func (r *rules) Scores(p *position) []int {
	if p.inside == needed {
		return game.Win(2, black)
	}
	return game.Win(2, white)
}

func (r *rules) blackCanMove(p *position) bool {
	for from := range p.pawns[black].All() {
		for _, to := range r.advances[from] {
			if !(p.occupied() | r.neutral).Has(to) {
				return true // nearly always, and without listing the moves
			}
		}
	}
	return len(r.blackMoves(p, nil)) > 0
}

func (r *rules) Moves(p *position, buf []move) []move {
	if p.turn == black {
		return r.blackMoves(p, buf)
	}
	if moves := r.whiteMoves(p, buf); len(moves) > len(buf) {
		return moves
	}
	return append(buf, move{})
}

func (r *rules) blackMoves(p *position, buf []move) []move {
	start := len(buf)
	add := func(m move) {
		after := p.pawns[black]&^game.SetOf(int(m.from)) | game.SetOf(int(m.to))
		if (after & r.neutral).Len() > (p.pawns[white] &^ m.taken).Len() {
			return
		}
		// Two chains that go round the same loop end in the same position.
		same := func(o move) bool { return o == m || o.taken == m.taken && o.from == o.to && m.from == m.to }
		if m.taken == 0 || !slices.ContainsFunc(buf[start:], same) {
			buf = append(buf, m)
		}
	}
	movers := p.pawns[black]
	if p.inside > 0 {
		movers |= game.SetOf(centre)
	}
	for from := range movers.All() {
		for _, to := range r.advances[from] {
			if !p.occupied().Has(to) {
				add(move{from: uint8(from), to: uint8(to)})
			}
		}
		r.jumps(p, []int{from}, 0, func(path []int, taken game.SiteSet) {
			add(move{uint8(from), uint8(path[len(path)-1]), taken})
		})
	}
	return buf
}

// jumps reports every way for a black pawn to carry a capture on from the end
// of its path.
func (r *rules) jumps(p *position, path []int, taken game.SiteSet, report func(path []int, taken game.SiteSet)) {
	at := path[len(path)-1]
	if r.neutral.Has(at) || at == centre && taken != 0 {
		return
	}
	prey := p.pawns[white] &^ taken &^ r.neutral
	occupied := p.occupied() &^ taken &^ game.SetOf(path[0])
	for _, ray := range r.rays[at] {
		if len(ray) > 1 && prey.Has(ray[0]) && !occupied.Has(ray[1]) {
			further, more := append(path, ray[1]), taken|game.SetOf(ray[0])
			report(further, more)
			r.jumps(p, further, more, report)
		}
	}
}

func (r *rules) whiteMoves(p *position, buf []move) []move {
	for from := range p.pawns[white].All() {
		var reached game.SiteSet // both ways round a ring can lead to one cell
		sheltered := r.neutral.Has(from)
		for _, ray := range r.rays[from] {
			var taken game.SiteSet
			for _, to := range ray {
				if p.pawns[black].Has(to) && taken == 0 && !sheltered && !r.neutral.Has(to) {
					taken = game.SetOf(to)
					continue
				}
				if to == centre || p.occupied().Has(to) {
					break
				}
				if taken != 0 || !reached.Has(to) {
					buf = append(buf, move{uint8(from), uint8(to), taken})
				}
				if taken == 0 {
					reached |= game.SetOf(to)
				}
				if r.neutral.Has(to) && !sheltered {
					break
				}
			}
		}
	}
	return buf
}

func (r *rules) Apply(p *position, m move) {
	if p.idle++; m.taken != 0 || p.turn == black && r.distance[m.to] < r.distance[m.from] {
		p.idle = 0
	}
	if m != (move{}) {
		if m.from == centre {
			p.inside--
		}
		if m.to == centre {
			p.inside++
		}
		own := &p.pawns[p.turn]
		*own = (*own&^game.SetOf(int(m.from)) | game.SetOf(int(m.to))) &^ game.SetOf(centre)
		p.pawns[1-p.turn] &^= m.taken
	}
	p.turn = 1 - p.turn
}
