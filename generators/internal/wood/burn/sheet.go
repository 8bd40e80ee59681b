package burn

import (
	"image/color"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// A Sheet is one bed's work.
type Sheet struct {
	W, H float64
	Job
	Title, Recipe string
	Dark          bool // it is of the dark wood
	Turned        Job  // on the back of a sheet, the parts that lie there to be marked
}

// Pens are the colours by which a cutter's software tells the kinds of work apart.
type Pens struct {
	Cut, Hole, Score, Engrave color.RGBA
	Width                     float64 // of a stroke
}

// The paints of a picture of wood.
var (
	waste      = draw.Grey.Pale()
	Timber     = draw.Umber.Pale()
	DarkTimber = draw.Umber.Mid()
	Engraved   = draw.Umber.Deep()
	Scored     = draw.Blue.Deep()
	severed    = draw.Red.Deep()
)

// Theme returns the colours for pictures of wood.
func Theme() *draw.Theme {
	var t draw.Theme
	for paint, c := range map[draw.Paint]uint32{
		draw.Paper: 0xFFFFFF, draw.Ink: 0x26211C, waste: 0xE9E9E9, Timber: 0xF0D9AE, DarkTimber: 0x9C6B45, Engraved: 0x5C3A21, Scored: 0x1446A0, severed: 0xD0202A,
	} {
		t[paint] = color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xFF}
	}
	return &t
}

// picture shows the job on a wood, with lines wide enough to see.
func (j Job) picture(wood draw.Paint) draw.Drawing {
	return slices.Concat(j.blanks(wood), j.Face(), j.edges(severed))
}

func (j Job) edges(paint draw.Paint) draw.Drawing {
	if j.Outlines == nil {
		return nil
	}
	return draw.Drawing{draw.Join(slices.Concat(j.Holes, j.Outlines)...).Stroke(paint, draw.Fine)}
}

func (j Job) blanks(wood draw.Paint) draw.Drawing {
	var d draw.Drawing
	for _, p := range j.Outlines {
		d.Add(p.Fill(wood))
	}
	for _, p := range j.Holes {
		d.Add(p.Fill(waste))
	}
	return d
}

// Face shows what the job engraves and scores.
func (j Job) Face() draw.Drawing {
	var d draw.Drawing
	for _, p := range j.Engrave {
		d.Add(p.Fill(Engraved))
	}
	if j.Scores != nil {
		d.Add(draw.Join(j.Scores...).Stroke(Scored, draw.Fine))
	}
	return d
}

// A Pass is one kind of work on a sheet.
type Pass struct {
	Name   string
	Paths  []draw.Path
	Colour color.RGBA
	Fill   bool // its paths are areas, not lines
}

// Passes returns the sheet's work in the order that it should be done, so that
// no part drops out before it is marked.
func (s Sheet) Passes(pens Pens) []Pass {
	passes := []Pass{
		{"engrave", s.Engrave, pens.Engrave, true}, {"score", s.Scores, pens.Score, false},
		{"holes", s.Holes, pens.Hole, false}, {"outlines", s.Outlines, pens.Cut, false},
	}
	for i, pass := range passes {
		passes[i].Paths = nil
		for _, p := range pass.Paths {
			passes[i].Paths = append(passes[i].Paths, rounder(p))
		}
	}
	return passes
}

// rounder redraws a large circle with eight curves, since four would stray by
// more than a cut may.
func rounder(p draw.Path) draw.Path {
	const large = 20
	centre, radius, ok := p.AsCircle()
	if !ok || radius < large {
		return p
	}
	p = draw.From(centre.X+radius, centre.Y)
	for range 8 {
		p = p.Arc(centre, 45)
	}
	return p.Close()
}
