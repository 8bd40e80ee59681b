package nest

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

type disc struct {
	centre   draw.Pt
	diameter float64
}

// placeDiscs places discs, which come largest first, a size at a time.
func (p *packing) placeDiscs(items []Item, discs []int) {
	for len(discs) > 0 {
		diameter, alike := items[discs[0]].W, 1
		for alike < len(discs) && coarse(items[discs[alike]].W) == coarse(diameter) {
			alike++
		}
		for i := 0; alike > 0; {
			s := p.sheet(i)
			centres := s.mostDiscs(diameter, alike)
			if centres == nil {
				i++
			}
			for _, c := range centres {
				p.places[discs[0]], discs, alike = Place{Sheet: i, Centre: c}, discs[1:], alike-1
				s.discs = append(s.discs, disc{c, diameter})
			}
		}
	}
}

// mostDiscs returns the centres of as many discs, up to a limit, as any one
// pattern puts in any one free rectangle.
func (s *sheet) mostDiscs(diameter float64, limit int) []draw.Pt {
	var best []draw.Pt
	for _, r := range s.free {
		if r = r.Inset(diameter/2 - 2*slack); r.W < 0 || r.H < 0 {
			continue
		}
		for _, pattern := range []pattern{{down: true, staggered: true}, {staggered: true}, {down: true}} {
			var centres []draw.Pt
			for c := range pattern.centres(r, diameter) {
				overlaps := func(d disc) bool {
					v, reach := d.centre.Sub(c), (d.diameter+diameter)/2-10*slack
					return v.X*v.X+v.Y*v.Y < reach*reach
				}
				if slices.ContainsFunc(s.discs, overlaps) {
					continue
				}
				if centres = append(centres, c); len(centres) == limit {
					break
				}
			}
			if len(centres) > len(best) {
				best = centres
			}
		}
	}
	return best
}

// A pattern is a way to lay discs in rows.
type pattern struct {
	down      bool // the rows run down the sheet
	staggered bool
}

// centres yields the pattern's points in a rectangle, row by row.
func (p pattern) centres(r draw.Rect, diameter float64) func(yield func(draw.Pt) bool) {
	length, depth := r.W, r.H
	if p.down {
		length, depth = depth, length
	}
	shift := 0.0
	if p.staggered {
		shift = min(diameter/2, length) // a narrow strip still takes a zigzag
	}
	spacing := math.Sqrt(diameter*diameter - shift*shift)
	return func(yield func(draw.Pt) bool) {
		for row := 0.0; row*spacing <= depth; row++ {
			for along := shift * math.Mod(row, 2); along <= length; along += diameter {
				c := draw.XY(along, row*spacing)
				if p.down {
					c = draw.XY(c.Y, c.X)
				}
				if !yield(r.Origin().Add(c)) {
					return
				}
			}
		}
	}
}
