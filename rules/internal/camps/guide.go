package camps

import (
	"context"
	"math"
	"sync"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

// One move in so many is random: for a player who tries, and for one who is
// meant to lose.
const trying, dawdling = 25, 4

// limit is the number of moves after which a playout is cut short.
const limit = 3000

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	g := newPilot(r)
	findings := verify.Witnesses(ctx, r, r.sides, verify.Search[position, move]{
		Games: 20, Limit: limit,
		For: func(winner game.Seat) verify.Player[position, move] {
			return g.player(func(seat game.Seat) bool { return seat == winner || r.ending == pairHome && seat == winner^1 })
		},
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, r.contest().Findings(ctx)...)
}

func (r *rules) guide() search.Guide[position, move] {
	pilot := sync.OnceValue(func() *pilot { return newPilot(r) })
	g := search.Guide[position, move]{
		Game: r, Sides: r.sides, Pace: 2_000_000 / len(r.board.Sites) / len(r.sides),
		Worth: func(p *position, seat game.Seat) int { return pilot().worth(p, seat) },
	}
	if r.ending == pairHome {
		g.Allied = func(a, b game.Seat) bool { return a == b^1 }
	}
	return g
}

func (r *rules) contest() verify.Contest[position, move] {
	return verify.Contest[position, move]{Guide: r.guide(), Limit: 400 * len(r.sides), Board: r.board}
}

// A pilot leads pieces home, which random play never does.
type pilot struct {
	*rules
	steps [][][]int // by kind, site of its goal, and site: the fewest steps to the former, or -1
	depth [][]int   // by kind and site: how far inside the goal it lies, or 0 outside it
}

func newPilot(r *rules) *pilot {
	g := &pilot{r, make([][][]int, len(r.kinds)), make([][]int, len(r.kinds))}
	backwards := make([][][]int, len(r.gaits))
	for seat, gait := range r.gaits {
		backwards[seat] = make([][]int, len(gait.steps))
		for from, steps := range gait.steps {
			for _, to := range steps {
				backwards[seat][to] = append(backwards[seat][to], from)
			}
		}
	}
	beside := r.board.Neighbours(layouts.Orthogonal)
	for k, t := range r.kinds {
		if kind(k) == empty {
			continue
		}
		far := layouts.Steps(beside, t.start[0])
		nearest := math.MaxInt
		for _, site := range t.goal {
			nearest = min(nearest, far[site])
		}
		g.depth[k] = make([]int, len(far))
		for _, site := range t.goal {
			g.steps[k] = append(g.steps[k], layouts.Steps(backwards[t.seat], site))
			g.depth[k][site] = 1 + far[site] - nearest
		}
	}
	return g
}

// player returns one who makes the move that most lowers its piece's cost.
// Seats that do not try make many more random moves.
func (g *pilot) player(tries func(game.Seat) bool) verify.Player[position, move] {
	return func(p *position, moves []move, r *rng.Source) int {
		slip := dawdling
		if tries(p.turn) {
			slip = trying
		}
		if len(moves) == 1 || r.Intn(slip) == 0 {
			return r.Intn(len(moves))
		}
		row, before := g.leadingRow(p, p.turn), 0
		return verify.Best(len(moves), r, func(i int) int {
			m := moves[i]
			if i == 0 || m.from != moves[i-1].from {
				before = g.cost(p, row, m.from, m.from)
			}
			return before - g.cost(p, row, m.from, m.to)
		})
	}
}

// worth measures a seat's standing by the cost of all its pieces. A piece or a
// row that arrives makes the rest look further off, so it earns more than that.
func (g *pilot) worth(p *position, seat game.Seat) int {
	const arrival, wholeRow = 100, 10_000
	row := g.leadingRow(p, seat)
	worth := -wholeRow * row
	for site, k := range p.cells[:len(g.board.Sites)] {
		if k == empty || g.kinds[k].seat != seat {
			continue
		}
		if worth -= g.cost(p, row, uint8(site), uint8(site)); g.depth[k][site] > 0 && g.kinds[k].piece.Suit >= row {
			worth += arrival
		}
	}
	return worth
}

// leadingRow returns the highest suit of a seat's that is not yet in place.
// Salta's rows must arrive from the front, or they shut one another out.
func (g *pilot) leadingRow(p *position, seat game.Seat) (suit int) {
	for k := range g.kinds {
		if t := &g.kinds[k]; t.seat == seat && p.cells[t.goal[0]] != kind(k) {
			suit = max(suit, t.piece.Suit)
		}
	}
	return suit
}

// cost says how badly the piece on one site would stand on another. Inside its
// goal, deeper is better, which keeps the way in clear. Outside, the cost is
// the square of the steps to a place that is still to be filled, so stragglers
// come first. Rows behind the leading one wait some ranks short.
func (g *pilot) cost(p *position, row int, piece, at uint8) int {
	k := p.cells[piece]
	t := &g.kinds[k]
	least := len(g.board.Sites)
	for i, site := range t.goal {
		if n := g.steps[k][i][at]; n >= 0 && (p.cells[site] != k || site == int(piece)) {
			least = min(least, n)
		}
	}
	if t.piece.Suit < row {
		short := int(g.board.Sites[t.goal[0]].At.Y - g.board.Sites[at].At.Y)
		if t.seat == 1 {
			short = -short
		}
		early := max(0, 1+row-t.piece.Suit-short)
		return least + 4*early*early
	}
	if depth := g.depth[k][at]; depth > 0 {
		return 1 - depth
	}
	return least * least
}
