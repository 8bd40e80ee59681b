// Package shape holds the plain shapes that artwork is built from. Each is
// wound clockwise, so that shapes which overlap in one path merge.
package shape

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Polygon returns the closed path through pairs of coordinates.
func Polygon(xy ...float64) draw.Path {
	var corners []draw.Pt
	for pair := range slices.Chunk(xy, 2) {
		corners = append(corners, draw.XY(pair[0], pair[1]))
	}
	return draw.Polygon(corners...)
}

// Box returns a rectangle, from its top left corner.
func Box(x, y, w, h float64) draw.Path { return draw.Box(x, y, w, h).Path() }

// Dot returns a circle.
func Dot(x, y, radius float64) draw.Path { return draw.Circle(draw.XY(x, y), radius) }

// Oval returns an ellipse, turned clockwise.
func Oval(x, y, rx, ry, degrees float64) draw.Path {
	return Dot(0, 0, 1).Transform(draw.Matrix{A: rx, D: ry}.Then(draw.Place(draw.XY(x, y), 1, degrees)))
}

// Lozenge returns a rhombus that stands on a corner.
func Lozenge(x, y, w, h float64) draw.Path { return Polygon(x, y-h/2, x+w/2, y, x, y+h/2, x-w/2, y) }

// Capsule returns the area within a radius of a segment.
func Capsule(from, to draw.Pt, radius float64) draw.Path {
	start := from.Add(draw.Polar(radius, to.Sub(from).Angle()+90))
	turn := to.Add(from).Sub(start)
	return draw.From(start.X, start.Y).Arc(from, 180).Line(turn.X, turn.Y).Arc(to, 180).Close()
}

// Stick is [Capsule] for coordinates.
func Stick(x0, y0, x1, y1, radius float64) draw.Path {
	return Capsule(draw.XY(x0, y0), draw.XY(x1, y1), radius)
}

// Arch returns a round-headed doorway that stands on a point.
func Arch(x, y, w, h float64) draw.Path {
	return draw.From(x-w/2, y).Line(x-w/2, y-h+w/2).Arc(draw.XY(x, y-h+w/2), 180).Line(x+w/2, y).Close()
}

// Leaf returns a pointed oval of a width between two points.
func Leaf(from, to draw.Pt, width float64) draw.Path {
	middle, aside := from.Toward(to, .5), draw.Polar(width, to.Sub(from).Angle()-90)
	left, right := middle.Add(aside), middle.Sub(aside)
	return draw.From(from.X, from.Y).Quad(left.X, left.Y, to.X, to.Y).Quad(right.X, right.Y, from.X, from.Y).Close()
}

// Sprout returns a leaf that grows from a point, leaning clockwise from upright.
func Sprout(x, y, length, degrees float64) draw.Path {
	from := draw.XY(x, y)
	return Leaf(from, from.Add(draw.Polar(length, degrees-90)), .42*length)
}

// Cross returns an upright cross about the origin, whose arms are twice half wide.
func Cross(half, reach float64) draw.Path {
	return Whole(draw.From(0, -reach).Line(half, -reach).Line(half, -half).Line(reach, -half).Line(reach, half).Line(half, half).Line(half, reach).Line(0, reach))
}
