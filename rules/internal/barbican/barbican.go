// Package barbican plays Barbican: two to six sides race their pawns from the
// rim of the board, through the gates of a wall, into the court.
//
// The source gives only the numbers of pawns, so the rest is a reconstruction.
// The sides take turns to place their pawns on free points of the rim. Then the
// order of play turns round, so that the last to place moves first. A pawn steps
// along a line to the next point, if that is free, or jumps a pawn that stands
// there, onto any free point joined to it; one that enters by jumping a pawn in
// the court may land anywhere in it. Nothing is captured. A pawn in the court
// moves only within it, and a side with no step may pass.
//
// The game ends when a side brings its last pawn in, though three or more play
// the round out, or once ten rounds have gone by without a pawn entering; a board
// with long ways in allows more. Those with most pawns in the court win.
//
// A board has at most 128 sites, and these zones:
//
//   - rim: where pawns are placed. Each side has 12, 8, 6, 5 or 4 pawns, for two
//     to six players, or fewer if the rim is too small for that many.
//   - court: the goal, with a site for every pawn of every side.
//   - gates: optional, and only for the drawing, which puts a wall through them.
//
// Lines may be of any kind, and one-way lines are followed only as they point.
package barbican

import (
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

const maxSites, maxSeats = 128, 6

type position struct {
	owners  [maxSites]uint8 // a pawn's seat plus one, or 0
	outside [maxSeats]uint8 // each side's pawns that are not in the court, placed or not
	lag     [maxSeats]int16 // the costs of each side's pawns, kept up as they move
	idle    uint16          // the moves since a pawn was placed or entered the court
	inHand  uint8           // all sides' pawns that are still to be placed
	turn    game.Seat
}

// A move is a step or a jump, or with both ends the same, a placing.
type move struct{ from, to uint8 }

var pass = move{maxSites, maxSites}

type rules struct {
	board    *layouts.Board
	sides    []game.Side
	each     int
	patience int // the rounds without an entry that end the game
	rim      []int
	inCourt  [maxSites]bool
	steps    [][]int
	landings [][]int // where a jump over each site may end, for a pawn outside the court
	cost     []int   // how badly a pawn stands on each site
	// bare leaves only the steps, in a race that the first side home ends at once.
	// It can be blockaded, and serves only to judge boards that were drawn for it.
	bare bool
}

func newRules(b *layouts.Board, players int) *rules {
	r := &rules{
		board: b, sides: game.SidesOf(game.Blue, game.Red, game.Gold, game.Green, game.White, game.Black)[:players],
		each: pawnsEach(b, players), patience: 10, rim: b.Zone(rimZone), steps: steps(b), landings: b.Neighbours(),
	}
	for _, site := range b.Zone(courtZone) {
		r.inCourt[site], r.landings[site] = true, append(r.landings[site], b.Zone(courtZone)...)
	}
	away := distances(r.steps, b.Zone(courtZone))
	for _, site := range r.rim {
		r.patience = max(r.patience, (2*away[site]+9)/10*10) // twice the longest walk, in tens
	}
	r.cost = r.costs(away)
	return r
}

// steps returns where a pawn may go from each site.
func steps(b *layouts.Board) [][]int {
	steps, court := b.Neighbours(), b.Zone(courtZone)
	for _, from := range court {
		steps[from] = slices.DeleteFunc(steps[from], func(to int) bool { return !slices.Contains(court, to) })
	}
	return steps
}

func (r *rules) Start() position {
	p := position{inHand: uint8(r.each * len(r.sides))}
	for seat := range r.sides {
		p.outside[seat] = uint8(r.each)
	}
	return p
}

// last returns the seat that places last, and so begins each round of moves.
func (r *rules) last() game.Seat { return game.Seat(len(r.sides) - 1) }

// stalled reports whether the rounds allowed without an entry have gone by.
func (r *rules) stalled(p *position) bool { return int(p.idle) >= r.patience*len(r.sides) }

func (r *rules) Turn(p *position) game.Seat {
	mayEnd := p.turn == r.last() || len(r.sides) == 2 || r.bare
	if r.stalled(p) || mayEnd && slices.Contains(p.outside[:len(r.sides)], 0) {
		return game.Over
	}
	return p.turn
}

func (r *rules) Scores(p *position) []int {
	outside := p.outside[:len(r.sides)]
	scores := make([]int, len(outside))
	for seat, n := range outside {
		if n == slices.Min(outside) && n < slices.Max(outside) {
			scores[seat] = 1
		}
	}
	return scores
}

func (r *rules) Moves(p *position, buf []move) []move {
	if p.inHand > 0 {
		for _, site := range r.rim {
			if p.owners[site] == 0 {
				buf = append(buf, move{uint8(site), uint8(site)})
			}
		}
		return buf
	}
	canStep := false
	for from, steps := range r.steps {
		if p.owners[from] != uint8(p.turn+1) {
			continue
		}
		var reached [maxSites]bool
		add := func(to int) {
			if p.owners[to] == 0 && !reached[to] {
				buf, reached[to] = append(buf, move{uint8(from), uint8(to)}), true
			}
		}
		landings := r.landings
		if r.inCourt[from] {
			landings = r.steps
		}
		for _, next := range steps {
			if p.owners[next] == 0 {
				canStep = true
				add(next)
			} else if !r.bare {
				for _, to := range landings[next] {
					add(to)
				}
			}
		}
	}
	if !canStep {
		return append(buf, pass)
	}
	return buf
}

func (r *rules) Apply(p *position, m move) {
	seats := game.Seat(len(r.sides))
	if p.inHand > 0 {
		r.put(p, p.turn, int(m.to))
		if p.inHand--; p.inHand > 0 || r.bare {
			p.turn = (p.turn + 1) % seats
		}
		return
	}
	p.idle++
	if m != pass {
		p.owners[m.from] = 0
		p.lag[p.turn] -= int16(r.cost[m.from])
		r.put(p, p.turn, int(m.to))
		if r.inCourt[m.to] && !r.inCourt[m.from] {
			p.outside[p.turn]--
			p.idle = 0
		}
	}
	if r.bare {
		p.turn, p.idle = (p.turn+1)%seats, 0
	} else {
		p.turn = (p.turn + r.last()) % seats
	}
}

// put stands a pawn on a free site.
func (r *rules) put(p *position, seat game.Seat, site int) {
	p.owners[site] = uint8(seat + 1)
	p.lag[seat] += int16(r.cost[site])
}
