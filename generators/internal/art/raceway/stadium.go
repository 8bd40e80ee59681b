package raceway

import (
	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/scenery"
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/layouts"
)

// Stadium returns the look of Hard Finish.
func Stadium() board.Look {
	chequer := board.Gilded(draw.Box(-.5, -.25, .25, .25).Path(), draw.Box(-.25, 0, .25, .25).Path(),
		draw.Box(0, -.25, .25, .25).Path(), draw.Box(.25, 0, .25, .25).Path())
	return board.Look{
		Hue: draw.Teal, Trim: chequer, Emblem: board.Gilded(trophy().Transform(draw.Scale(.75))),
		Dot: .32, Counter: .98, Under: arena, Over: signposts,
		Zones: []board.Zone{
			{Name: "start", Mark: draw.Drawing{shape.Dot(0, 0, .9).Fill(draw.Blue.Deep()), flag().Fill(draw.Paper)}},
			{Name: "finish", Mark: draw.Drawing{trophy().Transform(draw.Scale(1.1)).Fill(draw.Gold.Deep())}},
		},
	}
}

// arrowHue is green for an arrow that leads towards the finish, and otherwise red.
func arrowHue(s *board.Surface, l layouts.Link) draw.Hue {
	finish := s.At(s.Layout.Zone("finish")[0])
	if s.At(l.To).Sub(finish).Len() < s.At(l.From).Sub(finish).Len() {
		return draw.Green
	}
	return draw.Red
}

// arena draws the lanes, and a broad arrow under each line that is one.
func arena(s *board.Surface) {
	// Without colour, lanes are narrow and grey, and arrows slim and black.
	sand, lane, girth := quiet(s, draw.Gold.Mid(), draw.Gold.Pale()), .41, 1.0
	if s.Order.Mono {
		lane, girth = .2, .6
	}
	var lanes draw.Path
	for _, l := range s.Layout.Links("track") {
		lanes = append(lanes, ribbon(s, l, lane)...)
	}
	s.Add(lanes.Fill(sand))
	s.Stamp(draw.Drawing{draw.Star(12, .74, .5).Fill(quiet(s, draw.Gold.Solid(), draw.Gold.Mid()))}, s.At(s.Layout.Zone("finish")[0]), 1, 15)
	for _, l := range s.Layout.Links("arrow") {
		paint := arrowHue(s, l).Mid()
		if s.Order.Mono {
			paint = draw.Ink
		} else {
			s.Add(draw.Circle(s.At(l.From), .43*s.Pitch).Fill(paint))
		}
		if s.Layout.Lines[l.Line].Centre != nil {
			s.Add(ribbon(s, l, .15*girth).Fill(paint))
			continue
		}
		from, to := s.At(l.From), s.At(l.To)
		tip := to.Sub(from).Len()/s.Pitch - s.Dot
		shaft := draw.Polygon(draw.XY(0, -.15), draw.XY(tip-.38, -.15), draw.XY(tip-.38, -.32), draw.XY(tip+.03, 0),
			draw.XY(tip-.38, .32), draw.XY(tip-.38, .15), draw.XY(0, .15))
		s.Stamp(draw.Drawing{shaft.Transform(draw.Matrix{A: 1, D: girth}).Fill(paint)}, from, 1, to.Sub(from).Angle())
	}
	if !s.Diagram {
		inCorners(s, .76, [4]draw.Drawing{scenery.Hare(), scenery.Hedgehog(), scenery.Snail(), scenery.Tortoise()})
	}
}

// signposts marks each site where an arrow starts with a small one.
func signposts(s *board.Surface) {
	pointer := draw.Polygon(draw.XY(-.55, -.2), draw.XY(0, -.2), draw.XY(0, -.5), draw.XY(.65, 0), draw.XY(0, .5), draw.XY(0, .2), draw.XY(-.55, .2))
	for _, l := range s.Layout.Links("arrow") {
		hue, from := arrowHue(s, l), s.At(l.From)
		sign := draw.Drawing{shape.Dot(0, 0, .87).Fill(hue.Deep()), pointer.Fill(draw.Paper)}
		if s.Diagram || hue == draw.Red && s.Order.Mono {
			sign = draw.Drawing{pointer.Fill(hue.Deep())}
		}
		s.Stamp(sign, from, s.Dot, s.Point(s.Layout.Course(l)[1]).Sub(from).Angle())
	}
}

func trophy() draw.Path {
	return draw.Join(
		draw.From(-.42, -.6).Line(.42, -.6).Curve(.42, 0, .25, .14, .07, .2).Line(.07, .42).Line(.32, .5).Line(.32, .64).
			Line(-.32, .64).Line(-.32, .5).Line(-.07, .42).Line(-.07, .2).Curve(-.25, .14, -.42, 0, -.42, -.6).Close(),
		draw.Annulus(draw.XY(-.44, -.28), .23, .14), draw.Annulus(draw.XY(.44, -.28), .23, .14),
	)
}

func flag() draw.Path {
	return draw.Join(shape.Stick(-.36, -.6, -.36, .62, .055), draw.From(-.36, -.6).Line(.62, -.26).Line(-.36, .08).Close())
}
