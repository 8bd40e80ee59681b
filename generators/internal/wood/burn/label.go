package burn

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/draw/outline"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
)

// ringed returns a small text about the origin, in a ring that tells it from a
// board's own figures, and the radius that it needs clear.
func ringed(text string) (glyphs draw.Path, radius float64) {
	glyphs = outline.Text(draw.Type(font.SansBold, font.Smallest, draw.Ink).Middle(draw.Pt{}, text))
	ring := math.Hypot(glyphs.Bounds().W, glyphs.Bounds().H)/2 + .7
	return draw.Join(glyphs, draw.Annulus(draw.Pt{}, ring, ring-draw.Fine)), ring + .3
}

// Tagged returns the part with a small ringed text at a point of a frame, in
// place of the whole of each ornament that it would touch.
func (p Part) Tagged(text string, at draw.Pt, band float64) Part {
	glyphs, radius := ringed(text)
	spot := draw.Around(at, 2*radius, 2*radius)
	for _, mark := range area.Subpaths(p.Engrave) {
		if r := mark.Bounds(); max(r.W, r.H) < band && r.Meets(draw.Around(at, 2*radius, 2*radius)) {
			spot = spot.Union(r.Inset(-area.Tolerance))
		}
	}
	p.Engrave = draw.Join(area.Subtract(p.Engrave, spot.Path()), area.Merge(glyphs.Transform(draw.Shift(at))))
	return p
}

// Labelled returns the part with a small ringed text in the clear spot that is nearest
// to a point. On an engraved area the text is left standing. If no spot is
// clear, it makes one.
func (p Part) Labelled(text string, near draw.Pt) Part {
	const step = 0.5
	glyphs, radius := ringed(text)
	wood, engraved, r := area.NewRegion(p.face()), area.NewRegion(p.Engrave), p.Outline.Bounds()
	scored := area.NewFence(r)
	scored.Add(p.Scores...)
	const crowded = 1e6 // a spot with marks on it counts as this much further
	spot, least := r.Centre(), math.Inf(1)
	for y := r.Y; y < r.Bottom(); y += step {
		for x := r.X; x < r.Right(); x += step {
			at := draw.XY(x, y)
			cost := at.Sub(near).Len()
			if cost >= least {
				continue
			}
			if scored.Within(radius, at) || engraved.Within(radius, at) {
				cost += crowded
			}
			if cost < least && !wood.Within(radius+.5, at) && wood.Contains(at) {
				spot, least = at, cost
			}
		}
	}
	glyphs = glyphs.Transform(draw.Shift(spot))
	switch {
	case least >= crowded:
		p.Engrave = draw.Join(area.Subtract(p.Engrave, draw.Circle(spot, radius)), area.Merge(glyphs))
	case engraved.Contains(spot):
		p.Engrave = area.Subtract(p.Engrave, glyphs)
	default:
		p.Engrave = draw.Join(p.Engrave, area.Merge(glyphs))
	}
	return p
}
