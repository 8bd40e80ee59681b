// Package dots is dots and boxes.
//
// Players take turns to join two neighbouring dots. Whoever draws a box's
// fourth side takes it, and one line may take two. When every box is taken,
// the player with more wins; equal shares are a draw (our addition). In the
// source a turn always ends after one line. By the standard rules a player who
// takes a box must draw again.
//
// Sites are the points of a lattice twice as fine as the dots, counted row by
// row from the top left: a line is at its middle, and a box at its centre.
package dots

import (
	"math/bits"
	"sync/atomic"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// The fewest and most boxes along a side.
const (
	MinSide = 2
	MaxSide = 12
)

const maxSites = (2*MaxSide + 1) * (2*MaxSide + 1)

var sides = game.SidesOf(game.Blue, game.Red)

// A set holds sites.
type set [(maxSites + 63) / 64]uint64

func (s *set) add(site int)      { s[site/64] |= 1 << (site % 64) }
func (s *set) has(site int) bool { return s[site/64]>>(site%64)&1 != 0 }

func (s *set) len() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

type position struct {
	drawn set
	boxes [2]set
	turn  game.Seat
}

type rules struct {
	columns, rows int // of boxes
	extraMove     bool

	width  int     // of the lattice
	lines  []int   // the site of each line
	beside [][]int // by site, the boxes that a line borders

	solved atomic.Pointer[[]int8] // see margins
}

func newRules(columns, rows int, extraMove bool) *rules {
	r := &rules{columns: columns, rows: rows, extraMove: extraMove, width: 2*columns + 1}
	r.beside = make([][]int, r.width*(2*rows+1))
	for site := range r.beside {
		if r.isBox(site) {
			for _, line := range r.sidesOf(site) {
				r.beside[line] = append(r.beside[line], site)
			}
		}
	}
	for site, boxes := range r.beside {
		if boxes != nil {
			r.lines = append(r.lines, site)
		}
	}
	return r
}

func (r *rules) isBox(site int) bool { return site%r.width%2 == 1 && site/r.width%2 == 1 }

func (r *rules) sidesOf(box int) [4]int {
	return [4]int{box - r.width, box - 1, box + 1, box + r.width}
}

// walls counts the drawn sides of a box.
func (r *rules) walls(p *position, box int) (n int) {
	for _, line := range r.sidesOf(box) {
		if p.drawn.has(line) {
			n++
		}
	}
	return n
}

func (r *rules) Start() position { return position{} }

func (r *rules) Turn(p *position) game.Seat {
	if p.drawn.len() == len(r.lines) {
		return game.Over
	}
	return p.turn
}

func (r *rules) Moves(p *position, buf []int) []int {
	for _, line := range r.lines {
		if !p.drawn.has(line) {
			buf = append(buf, line)
		}
	}
	return buf
}

func (r *rules) Apply(p *position, line int) {
	p.drawn.add(line)
	took := false
	for _, box := range r.beside[line] {
		if r.walls(p, box) == 4 {
			p.boxes[p.turn].add(box)
			took = true
		}
	}
	if !took || !r.extraMove {
		p.turn ^= 1
	}
}

func (r *rules) Scores(p *position) []int { return []int{p.boxes[0].len(), p.boxes[1].len()} }
