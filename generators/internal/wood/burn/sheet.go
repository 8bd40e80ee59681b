package burn

import (
	"image/color"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// A Sheet is one bed's work.
type Sheet struct {
	W, H float64
	Job
	Title, Recipe string
}

// Pens are the colours by which a cutter's software tells the kinds of work apart.
type Pens struct {
	Cut, Score, Engrave color.RGBA
	Width               float64 // of a stroke
}

// The paints of a picture of wood.
var (
	waste    = draw.Grey.Pale()
	timber   = draw.Umber.Pale()
	engraved = draw.Umber.Deep()
	scored   = draw.Blue.Deep()
	severed  = draw.Red.Deep()
)

// Theme returns the colours for pictures of wood.
func Theme() *draw.Theme {
	var t draw.Theme
	for paint, c := range map[draw.Paint]uint32{
		draw.Paper: 0xFFFFFF, draw.Ink: 0x26211C, waste: 0xE9E9E9, timber: 0xF0D9AE, engraved: 0x5C3A21, scored: 0x1446A0, severed: 0xD0202A,
	} {
		t[paint] = color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xFF}
	}
	return &t
}

// picture shows the job on wood, with lines wide enough to see.
func (j Job) picture() draw.Drawing {
	var d draw.Drawing
	for _, p := range j.Outlines {
		d.Add(p.Fill(timber))
	}
	for _, p := range j.Holes {
		d.Add(p.Fill(waste))
	}
	for _, p := range j.Engrave {
		d.Add(p.Fill(engraved))
	}
	if j.Scores != nil {
		d.Add(draw.Join(j.Scores...).Stroke(scored, draw.Fine))
	}
	return append(d, draw.Join(draw.Join(j.Holes...), draw.Join(j.Outlines...)).Stroke(severed, draw.Fine))
}
