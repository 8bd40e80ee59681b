package panel

import (
	"cmp"
	"math"
	"slices"
)

// In millimetres.
const (
	slack     = 1e-6
	narrowest = 24 // panel
	reach     = 7  // the least room that a panel leaves for its knobs
)

// mostFailures is how often a seam is tried at one place.
const mostFailures = 3

// An axis is the places where seams may cross one side of a board.
type axis struct {
	length float64
	places []place
}

type place struct {
	at    float64
	cost  float64 // in millimetres of unevenness
	clean bool    // it runs between sites, and clearance of them all
}

// A span is the stretch of an axis that a cell takes.
type span struct{ from, to float64 }

func newAxis(length float64, sites []float64, cells []span, clearance float64, failed, under []float64) axis {
	slices.Sort(sites)
	sites = slices.CompactFunc(sites, func(a, b float64) bool { return math.Abs(a-b) < slack })
	candidates := []float64{length / 2}
	for at := 1.0; at < length; at++ {
		candidates = append(candidates, at)
	}
	for i := 1; i < len(sites); i++ {
		candidates = append(candidates, (sites[i-1]+sites[i])/2)
	}
	slices.Sort(candidates)
	cells = slices.Compact(slices.SortedFunc(slices.Values(cells), func(a, b span) int { return cmp.Compare(a.from, b.from) }))

	a := axis{length: length}
	for _, at := range candidates {
		failures := 0.0
		for _, f := range failed {
			if math.Abs(at-f) < 1 {
				failures++
			}
		}
		if failures >= mostFailures {
			continue
		}
		i, _ := slices.BinarySearch(sites, at)
		before, after := math.Inf(1), math.Inf(1)
		if i > 0 {
			before = at - sites[i-1]
		}
		if i < len(sites) {
			after = sites[i] - at
		}
		const wall = 0.01
		cuts := slices.ContainsFunc(cells, func(c span) bool { return c.from+wall < at && at < c.to-wall })
		p := place{at: at, clean: i > 0 && i < len(sites) && min(before, after) > clearance-slack && !cuts}
		if p.clean {
			p.cost = math.Abs(before - after) // midway is best
		} else if len(sites) > 0 {
			p.cost = 200 + 3*max(0, clearance-min(before, after))
		}
		if slices.ContainsFunc(under, func(u float64) bool { return math.Abs(at-u) < narrowest/2 }) {
			p.cost += 150
		}
		p.cost += 30 * failures
		a.places = append(a.places, p)
	}
	return a
}

// divide returns the lines that part the axis into the fewest spans that fit a
// room, or one span more if that makes every seam clean.
// The lines are nil if there are none.
func (a axis) divide(room float64) (lines []float64, allClean bool) {
	if a.length <= room+slack {
		return []float64{0, a.length}, true
	}
	if room < narrowest+reach {
		return nil, false
	}
	clean := axis{a.length, slices.DeleteFunc(slices.Clone(a.places), func(p place) bool { return !p.clean })}
	fewest := int(math.Ceil((a.length - reach) / (room - reach)))
	for n := fewest; n <= min(fewest+2, Most); n++ {
		if lines := a.into(n, room); lines != nil {
			for _, spans := range []int{n, n + 1} {
				if better := clean.into(spans, room); better != nil {
					return better, true
				}
			}
			return lines, false
		}
	}
	return nil, false
}

// into returns the cheapest lines that make n spans, or nil.
func (a axis) into(n int, room float64) []float64 {
	type route struct {
		at, cost float64
		previous *route
	}
	routes := []*route{{}}
	for k := 1; k <= n; k++ {
		places, longest := a.places, room-reach
		if k == n {
			places, longest = []place{{at: a.length}}, room
		}
		var next []*route
		for _, p := range places {
			for len(routes) > 0 && p.at-routes[0].at > longest+slack {
				routes = routes[1:]
			}
			var best *route
			for _, r := range routes {
				if p.at-r.at < narrowest {
					break
				}
				if best == nil || r.cost < best.cost-slack {
					best = r
				}
			}
			if best != nil {
				next = append(next, &route{p.at, best.cost + p.cost + math.Abs(p.at-a.length*float64(k)/float64(n)), best})
			}
		}
		if routes = next; routes == nil {
			return nil
		}
	}
	var lines []float64
	for r := routes[0]; r != nil; r = r.previous {
		lines = append(lines, r.at)
	}
	slices.Reverse(lines)
	return lines
}
