package scenery

import (
	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// These are ornaments for frames. Each fills a unit square about the origin.

// Meander returns one turn of a Greek key that joins up with the next.
func Meander() draw.Path {
	var corners []draw.Pt
	for _, c := range [][2]float64{
		{0, 9}, {0, 8}, {1, 8}, {1, 0}, {9, 0}, {9, 7}, {3, 7}, {3, 2.5}, {6.5, 2.5}, {6.5, 3.5}, {4, 3.5},
		{4, 6}, {8, 6}, {8, 1}, {2, 1}, {2, 8}, {10, 8}, {10, 9},
	} {
		corners = append(corners, draw.XY(c[0]/10-.5, c[1]/10-.45))
	}
	return draw.Polygon(corners...)
}

// Palmette returns a Greek fan of leaves.
func Palmette() draw.Path {
	leaf := draw.From(0, -.1).Curve(-.17, -.62, -.1, -.78, 0, -.84).Curve(.1, -.78, .17, -.62, 0, -.1).Close()
	foot := draw.XY(0, .3)
	p := draw.Circle(foot.Add(draw.XY(0, .06)), .1)
	for i := -3.0; i <= 3; i++ {
		p = draw.Join(p, leaf.Transform(draw.Place(foot, 1-.045*i*i, 29*i)))
	}
	return p
}

// Laurel returns two leaves and a berry.
func Laurel() draw.Path {
	return draw.Join(shape.Leaf(draw.XY(-.46, -.03), draw.XY(.42, -.42), .22), shape.Leaf(draw.XY(-.46, .03), draw.XY(.42, .42), .22), shape.Dot(.24, 0, .07))
}

// Beads returns a ring and a bead.
func Beads() draw.Path { return draw.Join(draw.Annulus(draw.Pt{}, .32, .2), shape.Dot(.5, 0, .09)) }

// Beaded returns the frame for what belongs to no one game.
func Beaded(hue draw.Hue) board.Frame {
	return board.Frame{Hue: hue, Trim: board.Gilded(Beads()), Emblem: board.Gilded(draw.Star(8, .52, .3))}
}
