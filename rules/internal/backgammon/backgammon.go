// Package backgammon plays backgammon without the doubling cube.
//
// Each player throws both dice, again if the totals tie. The higher total
// starts, and may play that throw or throw afresh. Each side numbers the points
// from its own home and runs from 24 down to 1. A die moves one counter, and a
// double is played four times. A counter cannot stop, even in passing, on a
// point that two enemies hold; a lone enemy is hit to the bar, and must enter
// before its side plays anything else. As many dice as possible must be played,
// and if only one of two can be, the larger. Once all of a side's counters are
// home they are borne off, by the exact number, or from the highest point by a
// larger one. The first to bear off all wins 1 point, or 2 if the loser has
// borne off none.
package backgammon

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

// Places are numbered as the side that stands on them counts.
const (
	off      = 0
	homeEdge = 6
	points   = 24
	bar      = points + 1
	counters = 15
)

// An army is the number of a side's counters in each place.
type army [bar + 1]uint8

// highest returns the place of the counter with the furthest to go.
func (a *army) highest() int8 {
	place := int8(bar)
	for place > off && a[place] == 0 {
		place--
	}
	return place
}

type throw [2]int8 // a die is 0 until it is thrown

func (t throw) total() int8 { return t[0] + t[1] }

type phase uint8

const (
	playing  phase = iota
	opening        // the players throw to see who starts
	choosing       // the starter may play the opening throw, or throw again
)

type position struct {
	armies [2]army
	seat   game.Seat
	phase  phase
	dice   throw
	rival  throw // White's opening throw, while Black makes its own
}

// A step moves one counter by one die.
type step struct{ from, to int8 }

// A move is one die if it is Chance's. Otherwise it is a whole turn, which is a
// pass if it has no steps.
type move struct {
	steps [4]step
	count int8
	die   int8
	again bool // the opening throw is declined
}

type rules struct {
	board *layouts.Board
	sites [2][]int // each side's site for each place but off
}

func (r *rules) Start() position {
	start := army{24: 2, 13: 5, 8: 3, 6: 5}
	return position{armies: [2]army{start, start}, phase: opening}
}

func (r *rules) Turn(p *position) game.Seat {
	switch {
	case p.armies[0][off] == counters || p.armies[1][off] == counters:
		return game.Over
	case p.dice[1] == 0:
		return game.Chance
	}
	return p.seat
}

func (r *rules) Scores(p *position) []int {
	scores := make([]int, 2)
	for seat, a := range p.armies {
		if a[off] == counters {
			if scores[seat] = 1; p.armies[1-seat][off] == 0 {
				scores[seat] = 2
			}
		}
	}
	return scores
}

func (r *rules) Moves(p *position, buf []move) []move {
	if p.dice[1] == 0 {
		for die := range int8(6) {
			buf = append(buf, move{die: die + 1})
		}
		return buf
	}
	buf = p.plays(buf)
	if p.phase == choosing {
		return append(buf, move{again: true})
	}
	return buf
}

// play makes one step, and reports whether it hits.
func (p *position) play(s step) (hit bool) {
	own, enemy := &p.armies[p.seat], &p.armies[1-p.seat]
	own[s.from]--
	own[s.to]++
	if hit = s.to != off && enemy[bar-s.to] == 1; hit {
		enemy[bar-s.to] = 0
		enemy[bar]++
	}
	return hit
}

func (r *rules) Apply(p *position, m move) {
	switch {
	case m.again:
		p.phase, p.dice = playing, throw{}
	case m.die == 0:
		for _, s := range m.steps[:m.count] {
			p.play(s)
		}
		p.seat, p.phase, p.dice = 1-p.seat, playing, throw{}
	case p.dice[0] == 0:
		p.dice[0] = m.die
	default:
		if p.dice[1] = m.die; p.phase == opening {
			p.settleOpening()
		}
	}
}

// settleOpening acts on a whole opening throw.
func (p *position) settleOpening() {
	white, black := p.rival, p.dice
	p.rival = throw{}
	switch {
	case p.seat == 0:
		p.seat, p.rival, p.dice = 1, p.dice, throw{}
	case white.total() == black.total():
		p.seat, p.dice = 0, throw{}
	case white.total() > black.total():
		p.seat, p.dice, p.phase = 0, white, choosing
	default:
		p.phase = choosing
	}
}
