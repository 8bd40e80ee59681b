package typeset

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// A Slug is something that no page break may pass through: a line, a picture
// or a row of a table.
type Slug struct {
	Height float64
	Art    Art    // y runs down from the slug's top
	Mark   string // a name by which its page can be found
	Refs   []Ref

	Top     float64 // set by the galley, and counted from the top of a page on a [Page]
	penalty Penalty // for starting a page with it
}

// A Ref is a link to the page of a mark. That page's number is printed up to
// a point, once it is known.
type Ref struct {
	Mark   string
	Area   draw.Rect
	Style  draw.Style
	Number draw.Pt
}

// Moved returns the reference at another place.
func (r Ref) Moved(by draw.Pt) Ref {
	r.Area, r.Number = r.Area.Transform(draw.Shift(by)), r.Number.Add(by)
	return r
}

// A Penalty says how much a page break is to be avoided.
type Penalty float64

// The penalties. Beside them, a page that is left a third empty costs about 10.
const (
	Welcome   Penalty = -1.5 // before a section
	Reluctant Penalty = 2    // inside a paragraph
	Poor      Penalty = 12   // between things that belong together
	Dire      Penalty = 1e3  // after a heading, or one line from the end of a paragraph
)

// A Galley is a column of any length, to be cut into pages.
type Galley struct {
	Y       float64 // where the next slug goes
	slugs   []Slug
	penalty Penalty
}

// Avoid sets the penalty for a break before the next slug, unless a worse one is set.
func (g *Galley) Avoid(p Penalty) {
	if g.penalty == 0 || p > g.penalty {
		g.penalty = p
	}
}

// Add appends a slug and moves below it.
func (g *Galley) Add(s Slug) {
	g.Float(s, g.Y)
	g.Y += s.Height
}

// Float appends a slug that others stand beside, here or further down.
func (g *Galley) Float(s Slug, top float64) {
	s.Top, s.penalty, g.penalty = top, g.penalty, 0
	g.slugs = append(g.slugs, s)
}

// A cut is a place where a page may start.
type cut struct {
	slug       int
	top, above float64 // the top of all that follows, and the bottom of all before
}

// cuts returns the places that no slug reaches across, and then the end.
func (g *Galley) cuts() []cut {
	tops := make([]float64, len(g.slugs)+1)
	tops[len(g.slugs)] = math.Inf(1)
	for i, s := range slices.Backward(g.slugs) {
		tops[i] = min(s.Top, tops[i+1])
	}
	var cuts []cut
	bottom := 0.0
	for i, s := range g.slugs {
		if i == 0 || tops[i] >= bottom-1e-9 {
			cuts = append(cuts, cut{i, tops[i], bottom})
		}
		bottom = max(bottom, s.Top+s.Height)
	}
	return append(cuts, cut{slug: len(g.slugs), above: bottom})
}

func (g *Galley) between(from, to cut) Page {
	page := Page(slices.Clone(g.slugs[from.slug:to.slug]))
	for i := range page {
		page[i].Top -= from.top
	}
	return page
}

// Halves cuts the galley into two columns of about one height.
func (g *Galley) Halves() (left, right Page) {
	cuts := g.cuts()
	first, last := cuts[0], cuts[len(cuts)-1]
	best, least := last, last.above-first.top
	for _, c := range cuts[1 : len(cuts)-1] {
		// A penalty counts as so many millimetres.
		if cost := max(c.above-first.top, last.above-c.top) + 4*float64(g.slugs[c.slug].penalty); cost < least {
			best, least = c, cost
		}
	}
	return g.between(first, best), g.between(best, last)
}

// A Page is the slugs that share one.
type Page []Slug

// Height returns how much of the page is used.
func (p Page) Height() float64 {
	height := 0.0
	for _, s := range p {
		height = max(height, s.Top+s.Height)
	}
	return height
}

// Pages cuts the galley into pages of a height, and says how poor they look.
// Few pages are best, evenly filled, and the last of them not nearly empty.
func (g *Galley) Pages(height float64) (pages []Page, cost float64) {
	cuts := g.cuts()
	last := len(cuts) - 1
	costs, next := make([]float64, len(cuts)), make([]int, len(cuts)) // of the best pages from each cut on
	for i := last - 1; i >= 0; i-- {
		costs[i] = math.Inf(1)
		for j := i + 1; j <= last; j++ {
			fill := (cuts[j].above - cuts[i].top) / height
			if fill > 1+1e-9 && j > i+1 {
				break
			}
			total := pageCost(fill, j == last) + costs[j]
			if j < last {
				total += float64(g.slugs[cuts[j].slug].penalty)
			}
			if total <= costs[i] {
				costs[i], next[i] = total, j
			}
		}
	}
	for i := 0; i < last; i = next[i] {
		pages = append(pages, g.between(cuts[i], cuts[next[i]]))
	}
	return pages, costs[0]
}

func pageCost(fill float64, last bool) float64 {
	const anyPage, overflow, leastLast = 11, 1e6, 0.42
	switch {
	case fill > 1+1e-9:
		return overflow
	case last:
		short := max(0, leastLast-fill)
		return anyPage + 500*short*short
	}
	return anyPage + 100*(1-fill)*(1-fill)
}
