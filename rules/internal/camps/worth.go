package camps

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

// A chart is the cost of an army's pieces on each square, where they are all alike.
type chart [squares]int

// newChart makes a piece cost more the further it is from the far corner, and
// more steeply so, which brings stragglers on. It always costs less in the goal.
func (r *rules) newChart(a *army) (c chart) {
	walk := &a.toGoal[0]
	direct := r.bySquare(layouts.Steps(r.board.Neighbours(), r.sites[a.goals[0]]))
	for q := range c {
		c[q] = 8*walk[q] + 4*direct[q] + 12*walk[q]*walk[q]/walk[a.starts[0]]
	}
	rim := 0
	for _, q := range a.goals {
		rim = max(rim, c[q])
	}
	for q := range c {
		if !a.goal.has(square(q)) {
			c[q] = max(c[q], rim+walk[q]) + 12
		}
	}
	return c
}

// progress is the worth of an army whose pieces are alike.
func (r *rules) progress(c *chart, p *position, seat game.Seat) (worth int) {
	const few, arrival, step = 3, 2000, 24
	a, men := &r.armies[seat], &p.men[seat]
	if p.home[seat] {
		return (few + 1) * arrival
	}
	for q := range men.all() {
		worth -= c[q]
	}
	outside := len(a.goals) - a.goal.shared(men)
	if outside > few {
		return worth
	}
	// The last few make for the gaps, which may be far from the corner.
	stragglers := men.without(&a.goal)
	for q := range stragglers.all() {
		nearest := a.toGoal[0][a.starts[0]]
		for i, gap := range a.goals {
			if !men.has(gap) {
				nearest = min(nearest, a.toGoal[i][q])
			}
		}
		worth -= step * nearest
	}
	return worth + (few+1-outside)*arrival
}

// formation is the worth of a marked army. Its rows must arrive from the front,
// or they shut one another out, so of two steps it prefers one that leaves no
// piece nearer its goal than a piece of a row ahead.
func (r *rules) formation(p *position, seat game.Seat) (worth int) {
	const step, early, row = 4, 3, 5
	a := &r.armies[seat]
	ahead, furthest := 0, 0
	for mark := maxMarks - 1; mark >= 0; mark-- {
		steps := a.toGoal[mark][p.marks[seat][mark]]
		worth -= step*steps + early*max(0, ahead-steps)
		if furthest = max(furthest, steps); mark%row == 0 {
			ahead = furthest
		}
	}
	return worth
}
