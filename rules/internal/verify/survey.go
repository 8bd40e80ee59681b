package verify

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

// A survey is what watching some games shows about a board.
type survey struct {
	neighbours [][]int
	// By seat and site: how often its pieces came there, and stood there when it won.
	traffic, goals [][]int
}

// survey watches the games that were finished.
func (c Contest[P, M]) survey(bouts []bout[M]) *survey {
	g, seats := c.Guide.Game, len(c.Guide.Sides)
	s := &survey{neighbours: c.Board.Neighbours()}
	for range seats {
		s.traffic, s.goals = append(s.traffic, make([]int, len(s.neighbours))), append(s.goals, make([]int, len(s.neighbours)))
	}
	for _, b := range bouts {
		if b.Scores == nil { // it would count only its last few sites, over and over
			continue
		}
		p := g.Start()
		for _, m := range b.Moves {
			if seat := g.Turn(&p); seat >= 0 {
				if _, to := ends(g, &p, m); to != nowhere {
					s.traffic[seat][to]++
				}
			}
			g.Apply(&p, m)
		}
		for _, winner := range game.Winners(b.Scores) {
			for _, site := range held(c.Guide, &p, winner) {
				s.goals[winner][site]++
			}
		}
	}
	return s
}

// places lists every site, those that some seats most need first: as goals, or
// else as ways through.
func (s *survey) places(of func(game.Seat) bool, goals bool) []int {
	n := len(s.neighbours)
	sites, traffic, ended := make([]int, n), make([]int, n), make([]int, n)
	for site := range sites {
		sites[site] = site
		for seat := range s.traffic {
			if of(game.Seat(seat)) {
				traffic[site] += s.traffic[seat][site]
				if goals {
					ended[site] += s.goals[seat][site]
				}
			}
		}
	}
	slices.SortStableFunc(sites, func(a, b int) int { return cmp.Or(ended[b]-ended[a], traffic[b]-traffic[a]) })
	return sites
}

// pen returns the goal of some seats that is easiest to wall in, and the wall:
// the sites within a step or a jump of it, nearest first.
func (s *survey) pen(of func(game.Seat) bool) (hole int, wall []int) {
	hole = nowhere
	for site := range s.neighbours {
		wanted := false
		for seat, goals := range s.goals {
			wanted = wanted || of(game.Seat(seat)) && goals[site] > 0
		}
		if !wanted {
			continue
		}
		round := slices.Clone(s.neighbours[site])
		for _, next := range s.neighbours[site] {
			for _, beyond := range s.neighbours[next] {
				if beyond != site && !slices.Contains(round, beyond) {
					round = append(round, beyond)
				}
			}
		}
		if hole == nowhere || len(round) < len(wall) {
			hole, wall = site, round
		}
	}
	return hole, wall
}

// appeal says how much a squatter likes each site: a target best, the first most,
// and any other for being near a target that it does not yet hold.
func (s *survey) appeal(targets, own []int) []int {
	open := slices.DeleteFunc(slices.Clone(targets), func(site int) bool { return slices.Contains(own, site) })
	appeal := layouts.Steps(s.neighbours, open...)
	for site, steps := range appeal {
		if appeal[site] = -steps; steps < 0 {
			appeal[site] = -len(appeal)
		}
	}
	for i, site := range targets {
		appeal[site] = 2*len(appeal) - i
	}
	return appeal
}
