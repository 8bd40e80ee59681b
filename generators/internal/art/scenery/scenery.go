// Package scenery holds the pictures and ornaments that any kit may use, and
// finds room for them on any board. A picture is upright, made of fills alone,
// and fits a circle of radius 1 about the origin.
package scenery

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Gilded turns an outline of radius 1 into a frame's trim or emblem, turned clockwise.
func Gilded(outline draw.Path, degrees float64) draw.Drawing {
	return board.Gilded(outline.Transform(draw.Place(draw.Pt{}, .5, degrees)))
}

// Grove stands three of a picture about a point in a corner of the field, within
// a pitch of it.
func Grove(s *board.Surface, picture draw.Drawing, at draw.Pt) {
	outwards := at.Sub(s.Field.Centre())
	for _, spot := range []struct{ x, y, size float64 }{{-.52, .42, .4}, {.46, -.54, .4}, {.32, .36, .54}} {
		offset := draw.XY(spot.x*math.Copysign(1, outwards.X), spot.y*math.Copysign(1, outwards.Y))
		s.Stamp(picture, at.Add(offset.Mul(s.Pitch)), spot.size, 0)
	}
}
