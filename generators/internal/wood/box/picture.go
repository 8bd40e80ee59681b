package box

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/templates/msg"
)

// project returns where a point shows, seen from above the front right corner.
func project(p [3]float64) draw.Pt { return draw.XY(.92*p[x]+.5*p[y], .22*p[x]-.42*p[y]-.9*p[z]) }

// Exploded returns a picture of the box taken apart, that fits an area. The
// face is the lid's, in the coordinates of its outline.
func (b *Box) Exploded(face draw.Drawing, room draw.Rect, lang msg.Lang) draw.Drawing {
	apart := .2*b.Size[x] + b.Size[z]
	lid := b.Lid
	lid.away = [3]float64{y: -.8, z: (.24*b.Size[x]+.47*b.Size[y])/apart + 1.1}
	plates := append(slices.Clone(b.Plates), lid)

	var whole draw.Rect
	for _, p := range plates {
		whole = whole.Union(p.Outline.Transform(p.onPage(apart, 0)).Bounds())
	}
	const tagRoom = 14
	scale := min((room.W-2*tagRoom)/whole.W, (room.H-tagRoom)/whole.H, 1.5)
	toRoom := draw.Place(draw.XY(room.Centre().X-scale*whole.Centre().X, room.Y+4-scale*whole.Y), scale, 0)

	var d, tags draw.Drawing
	var named []string
	for _, p := range plates {
		thickness := p.Block.Hi[p.Normal()] - p.Block.Lo[p.Normal()]
		far, near := p.onPage(apart, 0).Then(toRoom), p.onPage(apart, thickness).Then(toRoom)
		if p.Normal() == y {
			far, near = near, far
		}
		d.Add(p.solid(far, near)...)
		if name := p.Name.In(lang); !slices.Contains(named, name) {
			named = append(named, name)
			tags.Add(tag(name, near.Apply(p.tagSpot()))...)
		}
	}
	d.Put(face, lid.onPage(apart, lid.Block.Hi[z]-lid.Block.Lo[z]).Then(toRoom))
	return append(d, tags...)
}

// onPage returns the projection of the plate's outline, at a depth into its thickness.
func (p Plate) onPage(apart, depth float64) draw.Matrix {
	at := func(q draw.Pt) draw.Pt {
		spot := p.ToBox(q)
		spot[p.Normal()] += depth
		for axis := range spot {
			spot[axis] += apart * p.away[axis]
		}
		return project(spot)
	}
	origin := at(draw.Pt{})
	right, down := at(draw.XY(1, 0)).Sub(origin), at(draw.XY(0, 1)).Sub(origin)
	return draw.Matrix{A: right.X, B: right.Y, C: down.X, D: down.Y, E: origin.X, F: origin.Y}
}

// solid draws the plate's burnt edges between two faces, and then the nearer face.
func (p Plate) solid(far, near draw.Matrix) draw.Drawing {
	var d draw.Drawing
	corners := area.Polygon(p.Outline)
	for i := 1; i < len(corners); i++ {
		a, b := corners[i-1], corners[i]
		d.Add(draw.Polygon(far.Apply(a), far.Apply(b), near.Apply(b), near.Apply(a)).Fill(burn.Engraved))
	}
	d.Add(p.Outline.Transform(near).Fill(burn.Timber).Edged(burn.Engraved, draw.Hairline))
	for _, hole := range p.Holes {
		d.Add(hole.Transform(near).Fill(burn.Engraved))
	}
	if p.Guides != nil && !p.mirrored { // on the other wall they face away
		d.Add(p.Guides.Transform(near).Stroke(burn.Scored, draw.Fine))
	}
	return d
}

// tagSpot returns a point of the plate that no nearer plate hides.
func (p Plate) tagSpot() draw.Pt {
	r := p.Outline.Bounds()
	switch {
	case p.Normal() == z:
		return draw.XY(.75*r.W, .93*r.H)
	case p.Guides != nil && !p.mirrored:
		return draw.XY(.15*r.W, .6*r.H)
	}
	return r.Centre()
}

func tag(name string, at draw.Pt) draw.Drawing {
	style := draw.Type(font.SansBold, 9*font.Pt, draw.Ink)
	return draw.Drawing{draw.Around(at, style.Width(name)+3, 5).Rounded(1.2).Fill(draw.Paper).Edged(draw.Ink, draw.Hairline), style.Middle(at, name)}
}
