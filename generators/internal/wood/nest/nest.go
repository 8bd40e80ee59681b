// Package nest packs parts onto as few sheets as it can. Discs go in staggered
// rows, in whatever room the other parts leave.
package nest

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// slack forgives rounding errors, in millimetres.
const slack = 1e-6

// An Item is a rectangle, or the disc that fills it.
type Item struct {
	W, H  float64
	Round bool
}

// Fits reports whether the item fits a sheet, one way round or the other.
func (it Item) Fits(room draw.Rect) bool {
	return min(it.W, it.H) <= min(room.W, room.H)+slack && max(it.W, it.H) <= max(room.W, room.H)+slack
}

// A Place is where an item goes.
type Place struct {
	Sheet  int
	Centre draw.Pt
	Turned bool // by a right angle
}

// A sheet holds items that have each been grown by half the gap, and so may touch.
type sheet struct {
	free  []draw.Rect // every largest rectangle that only discs intrude on
	discs []disc
}

// A packing is one attempt.
type packing struct {
	room   draw.Rect
	sheets []*sheet
	places []Place
}

// Pack places every item in the room of some sheet, at least gap from the
// others, and returns the number of sheets. Each item must fit the room.
func Pack(items []Item, room draw.Rect, gap float64) (places []Place, sheets int) {
	grown := make([]Item, len(items))
	var boxes, discs []int
	for i, it := range items {
		if grown[i] = (Item{it.W + gap, it.H + gap, it.Round}); it.Round {
			discs = append(discs, i)
		} else {
			boxes = append(boxes, i)
		}
	}
	larger := func(a, b int) int { return cmp.Compare(coarse(grown[b].W*grown[b].H), coarse(grown[a].W*grown[a].H)) }
	slices.SortStableFunc(boxes, larger)
	slices.SortStableFunc(discs, larger)

	var best *packing
	for _, prefer := range []func(w, h float64) bool{
		func(float64, float64) bool { return true },
		func(w, h float64) bool { return w <= h },
		func(w, h float64) bool { return w >= h },
	} {
		p := &packing{room: room.Inset(-gap / 2), places: make([]Place, len(items))}
		for _, i := range boxes {
			p.places[i] = p.placeBox(grown[i], prefer)
		}
		p.placeDiscs(grown, discs)
		if best == nil || len(p.sheets) < len(best.sheets) {
			best = p
		}
		if boxes == nil || len(best.sheets) == 1 {
			break
		}
	}

	// Sheets are numbered in the order of their first items.
	var order []int
	for i, place := range best.places {
		if !slices.Contains(order, place.Sheet) {
			order = append(order, place.Sheet)
		}
		best.places[i].Sheet = slices.Index(order, place.Sheet)
	}
	return best.places, len(best.sheets)
}

// coarse rounds a value, so that rounding errors do not reorder like items.
func coarse(v float64) int64 { return int64(v*1000 + .5) }

func (p *packing) sheet(i int) *sheet {
	if i == len(p.sheets) {
		p.sheets = append(p.sheets, &sheet{free: []draw.Rect{p.room}})
	}
	return p.sheets[i]
}

// placeBox puts a rectangle on the first sheet with room for it, as far left
// and then up as it will go, the preferred way round if it can.
func (p *packing) placeBox(it Item, prefer func(w, h float64) bool) Place {
	ways := []Place{{}, {Turned: true}}
	if !prefer(it.W, it.H) {
		slices.Reverse(ways)
	}
	for i := 0; ; i++ {
		s := p.sheet(i)
		for _, place := range ways {
			w, h := it.W, it.H
			if place.Turned {
				w, h = h, w
			}
			if at := slices.IndexFunc(s.free, func(r draw.Rect) bool { return w <= r.W+2*slack && h <= r.H+2*slack }); at >= 0 {
				box := draw.Box(s.free[at].X, s.free[at].Y, w, h)
				s.take(box)
				return Place{i, box.Centre(), place.Turned}
			}
		}
	}
}

// take removes a rectangle from the free room.
func (s *sheet) take(box draw.Rect) {
	var rest []draw.Rect
	for _, r := range s.free {
		if !r.Meets(box.Inset(slack)) {
			rest = append(rest, r)
			continue
		}
		rest = append(rest,
			draw.Box(r.X, r.Y, box.X-r.X, r.H), draw.Box(box.Right(), r.Y, r.Right()-box.Right(), r.H),
			draw.Box(r.X, r.Y, r.W, box.Y-r.Y), draw.Box(r.X, box.Bottom(), r.W, r.Bottom()-box.Bottom()))
	}
	slices.SortStableFunc(rest, func(a, b draw.Rect) int { return cmp.Compare(coarse(b.W*b.H), coarse(a.W*a.H)) })
	s.free = s.free[:0]
	for _, r := range rest {
		if r.W > slack && r.H > slack && !slices.ContainsFunc(s.free, func(larger draw.Rect) bool { return larger.Holds(r) }) {
			s.free = append(s.free, r)
		}
	}
	slices.SortStableFunc(s.free, func(a, b draw.Rect) int {
		return cmp.Or(cmp.Compare(coarse(a.X), coarse(b.X)), cmp.Compare(coarse(a.Y), coarse(b.Y)))
	})
}
