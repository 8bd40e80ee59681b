// Package agon plays Agon: each side tries to put its king on the central star
// and its six pawns on the circles round it.
//
// The kings start in opposite corners; since every pair of corners gives the
// same game, they take the left and right ones. White starts, and the sides
// take turns to place their pawns on the rim, capturing nothing. After that a
// piece steps along a line to a free point that is no further from the centre.
//
// A step that leaves one enemy piece, or two side by side, between the piece
// that moved and another of its side may capture one of them. If the king is
// among those embraced it must be the one. The captor puts it on any free point
// as part of the move. It is safe to step between two enemies, and a side with
// no move passes.
//
// Ours: only a king may stand on the star. If nobody has won after so many turns,
// the side with more pieces on the star and the circles wins, or else the side
// whose king is nearer to the star.
package agon

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

const (
	pawns = 6
	turns = 60 // for each side, after the placing
)

// A piece is what stands on a point.
type piece uint8

const empty piece = 0

func pawnOf(seat game.Seat) piece { return piece(2 + 2*seat) }
func kingOf(seat game.Seat) piece { return pawnOf(seat) + 1 }

func (c piece) isOf(seat game.Seat) bool { return c&^1 == pawnOf(seat) }
func (c piece) isKing() bool             { return c&1 != 0 }
func (c piece) seat() game.Seat          { return game.Seat(c/2 - 1) }

type position struct {
	points [points]piece
	inHand uint8 // both sides' pawns that are still to be placed
	turn   game.Seat
}

// A shift takes a piece from one point to another, or with both the same, does nothing.
type shift struct{ from, to uint8 }

// A move is a step, and the re-placing of what it captures. While pawns are in
// hand it places one on step.to. The zero move is a pass.
type move struct{ step, exile shift }

type rules struct {
	board        *layouts.Board
	rim, circles []int
	ring         []int // by site, from 0 at the star
	steps        [][]int
	rays         [][][]int
	throne       int // the site that is kept for kings
}

const star = 0

func newRules(b *layouts.Board) *rules {
	r := &rules{board: b, rim: b.Zone(rimZone), circles: b.Zone(circlesZone), steps: b.Neighbours(), rays: b.Rays(), throne: star}
	r.ring = layouts.Steps(r.steps, star)
	for from := range r.steps {
		r.steps[from] = slices.DeleteFunc(r.steps[from], func(to int) bool { return r.ring[to] > r.ring[from] })
	}
	return r
}

func (r *rules) Start() position {
	p := position{inHand: 2 * pawns}
	p.points[r.rim[0]], p.points[r.rim[len(r.rim)/2]] = kingOf(0), kingOf(1)
	return p
}

func (r *rules) Turn(p *position) game.Seat {
	king := p.points[star]
	if !king.isKing() || slices.ContainsFunc(r.circles, func(site int) bool { return p.points[site] != pawnOf(king.seat()) }) {
		return p.turn
	}
	return game.Over
}

func (r *rules) Scores(p *position) []int { return game.Win(2, p.points[star].seat()) }

func (r *rules) Limits() game.Limits { return game.Limits{Turns: 2 * (pawns + turns)} }

func (r *rules) Adjudge(p *position, _ game.Limit) []int {
	kingsRing := func(seat game.Seat) int {
		if site := slices.Index(p.points[:], kingOf(seat)); site >= 0 {
			return r.ring[site]
		}
		return rings
	}
	switch lead := cmp.Or(r.arrived(p, 0)-r.arrived(p, 1), kingsRing(1)-kingsRing(0)); {
	case lead > 0:
		return game.Win(2, 0)
	case lead < 0:
		return game.Win(2, 1)
	}
	return game.Win(2)
}

// arrived counts a side's pieces on the star and the circles.
func (r *rules) arrived(p *position, seat game.Seat) (n int) {
	if p.points[star].isOf(seat) {
		n++
	}
	for _, site := range r.circles {
		if p.points[site].isOf(seat) {
			n++
		}
	}
	return n
}

// admits reports whether a piece may stand on a site.
func (r *rules) admits(site int, c piece) bool { return site != r.throne || c.isKing() }

func (r *rules) Moves(p *position, buf []move) []move {
	start := len(buf)
	if p.inHand > 0 {
		for _, site := range r.rim {
			if p.points[site] == empty {
				buf = append(buf, move{step: shift{uint8(site), uint8(site)}})
			}
		}
		return buf
	}
	for from, c := range &p.points {
		if !c.isOf(p.turn) {
			continue
		}
		for _, to := range r.steps[from] {
			if p.points[to] == empty && r.admits(to, c) {
				buf = r.stepAndCaptures(p, shift{uint8(from), uint8(to)}, buf)
			}
		}
	}
	if len(buf) == start {
		return append(buf, move{})
	}
	return buf
}

// stepAndCaptures appends a step by itself, and with each capture that it allows.
func (r *rules) stepAndCaptures(p *position, step shift, buf []move) []move {
	buf = append(buf, move{step: step})
	var space [2 * 6]int
	embraced := space[:0]
	for _, ray := range r.rays[step.to] {
		n := 0
		for n < min(2, len(ray)) && p.points[ray[n]].isOf(1-p.turn) {
			n++
		}
		if n < len(ray) && p.points[ray[n]].isOf(p.turn) {
			embraced = append(embraced, ray[:n]...)
		}
	}
	if i := slices.IndexFunc(embraced, func(site int) bool { return p.points[site].isKing() }); i >= 0 {
		embraced = embraced[i : i+1]
	}
	for _, victim := range embraced {
		for site, c := range p.points {
			if free := c == empty && site != int(step.to) || site == int(step.from); free && r.admits(site, p.points[victim]) {
				buf = append(buf, move{step, shift{uint8(victim), uint8(site)}})
			}
		}
	}
	return buf
}

func (r *rules) Apply(p *position, m move) {
	if p.inHand > 0 {
		p.points[m.step.to] = pawnOf(p.turn)
		p.inHand--
	}
	for _, s := range [...]shift{m.step, m.exile} {
		p.points[s.from], p.points[s.to] = p.points[s.to], p.points[s.from]
	}
	p.turn = 1 - p.turn
}
