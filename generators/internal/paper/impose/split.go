package impose

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

// In millimetres: the glue flap on a tile's right and bottom seams, and the
// room on every side of a tile for its cutting line and marks.
const flap, trimRoom = 7, 0.4

// A grid is a board split into tiles. Each list runs from 0 to the board's size.
type grid struct {
	xs, ys    []float64
	landscape bool
}

func (g grid) count() int { return (len(g.xs) - 1) * (len(g.ys) - 1) }

// Sheets returns the number of sheets that a board is split across.
func (p *Paper) Sheets(w, h float64, seams kit.Seams) int { return p.split(w, h, seams).count() }

// split returns the fewest tiles over both orientations of the paper.
func (p *Paper) split(w, h float64, seams kit.Seams) grid {
	var xs, ys []float64
	for _, site := range seams.Sites {
		xs, ys = append(xs, site.X), append(ys, site.Y)
	}
	in := func(landscape bool) grid {
		room := p.Room(landscape)
		return grid{divide(w, room.W, xs, seams.Clear), divide(h, room.H, ys, seams.Clear), landscape}
	}
	upright, sideways := in(false), in(true)
	if sideways.count() < upright.count() {
		return sideways
	}
	return upright
}

// divide splits a length into the fewest and most even spans that fit a room,
// with every seam at least clear from the sites. If the sites are too dense
// for that, the seams come as near to it as they can.
func divide(length, room float64, sites []float64, clearance float64) []float64 {
	const slack = 1e-6
	if length <= room+slack {
		return []float64{0, length}
	}
	last := room - 2*trimRoom // the last span has no flap
	for ; ; clearance *= 0.8 {
		places := seamPlaces(length, sites, clearance-slack)
		// Going back from the end finds the fewest spans, and the earliest place
		// for each seam that leaves room for the rest.
		var earliest []float64
		for end, span := length, last; end > span+slack; span = last - flap {
			i, _ := slices.BinarySearch(places, end-span-slack)
			if i == len(places) || places[i] >= end {
				earliest = nil
				break
			}
			end = places[i]
			earliest = append(earliest, end)
		}
		if earliest == nil {
			continue
		}
		slices.Reverse(earliest)
		seams := []float64{0}
		for i, best := range earliest {
			from := seams[i]
			even := from + (length-from)/float64(len(earliest)-i+1)
			for _, at := range places {
				if at > earliest[i] && at <= from+last-flap+slack && math.Abs(at-even) < math.Abs(best-even) {
					best = at
				}
			}
			seams = append(seams, best)
		}
		return append(seams, length)
	}
}

// seamPlaces returns, rising, the places along a length that are clear of
// sites: every millimetre, and the exact edges of each site's clearance.
func seamPlaces(length float64, sites []float64, clearance float64) []float64 {
	sites = slices.Compact(slices.Sorted(slices.Values(sites)))
	var places []float64
	for at := 1.0; at < length; at++ {
		places = append(places, at)
	}
	for _, site := range sites {
		places = append(places, site-clearance-1e-6, site+clearance+1e-6)
	}
	slices.Sort(places)
	return slices.DeleteFunc(places, func(at float64) bool {
		i, _ := slices.BinarySearch(sites, at-clearance)
		return at <= 0 || at >= length || i < len(sites) && sites[i] < at+clearance
	})
}

// tiles returns the grid's tiles in reading order.
func (g grid) tiles() []*tile {
	var tiles []*tile
	for row := range len(g.ys) - 1 {
		for column := range len(g.xs) - 1 {
			window := draw.Box(g.xs[column], g.ys[row], g.xs[column+1]-g.xs[column], g.ys[row+1]-g.ys[row])
			tiles = append(tiles, &tile{grid: g, row: row, column: column, window: window})
		}
	}
	return tiles
}
