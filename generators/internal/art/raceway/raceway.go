// Package raceway holds the looks of the races: a flower, a stadium and a
// backgammon table. The first two follow whatever board they are given.
package raceway

import (
	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/layouts"
)

// ribbon returns the area within a distance, in pitches, of a link.
func ribbon(s *board.Surface, l layouts.Link, distance float64) draw.Path {
	radius := distance * s.Pitch
	course := s.Layout.Course(l)
	from, to := s.At(l.From), s.At(l.To)
	if len(course) == 2 {
		return shape.Capsule(from, to, radius)
	}
	centre := s.Point(*s.Layout.Lines[l.Line].Centre)
	if turn := s.Point(course[1]).Sub(centre); turn.X*(from.Y-centre.Y) > turn.Y*(from.X-centre.X) {
		from, to = to, from // so that it runs clockwise
	}
	sweep := to.Sub(centre).Angle() - from.Sub(centre).Angle()
	if sweep < 0 {
		sweep += 360
	}
	start := from.Add(draw.Polar(radius, from.Sub(centre).Angle()))
	return draw.From(start.X, start.Y).Arc(centre, sweep).Arc(to, 180).Arc(centre, -sweep).Arc(from, 180).Close()
}

// inCorners puts a figure of radius 1 in each corner of the field that has room
// for it, at a size in pitches. Those on the right are mirrored to face inwards.
func inCorners(s *board.Surface, size float64, figures [4]draw.Drawing) {
	for i, at := range s.Field.Inset(size * s.Pitch).Corners() {
		figure := figures[i]
		if at.X > s.Field.Centre().X {
			figure = figure.Transform(draw.Mirror())
		}
		if s.IsFree(at, size+.45) {
			s.Stamp(figure, at, size, 0)
		}
	}
}

// quiet returns the usual paint, or a paler one where that would hide something:
// the pieces in a diagram, or the scored arrowheads on wood.
func quiet(s *board.Surface, usual, paler draw.Paint) draw.Paint {
	if s.Diagram || s.Order.Wood {
		return paler
	}
	return usual
}
