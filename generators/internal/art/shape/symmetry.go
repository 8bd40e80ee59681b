package shape

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Whole completes the right half of a shape, which is one open line, with its
// mirror image.
func Whole(half draw.Path) draw.Path {
	p, left := slices.Clone(half), half.Transform(draw.Mirror())
	if end := left[len(left)-1].To; end.X != 0 {
		p = p.Line(end.X, end.Y)
	}
	for i := len(left) - 1; i > 0; i-- {
		p = append(p, draw.Segment{Op: left[i].Op, C1: left[i].C2, C2: left[i].C1, To: left[i-1].To})
	}
	return p.Close()
}

// Pair returns a shape and its mirror image, which must not overlap it.
func Pair(p draw.Path) draw.Path { return draw.Join(p, p.Transform(draw.Mirror())) }

// BothWays returns a drawing and its mirror image, which may overlap it.
func BothWays(d draw.Drawing) draw.Drawing { return slices.Concat(d, d.Transform(draw.Mirror())) }

// Around returns n copies of a shape, evenly turned about the origin.
func Around(n int, p draw.Path) draw.Path {
	var copies draw.Path
	for i := range n {
		copies = append(copies, p.Transform(draw.Turn(360*float64(i)/float64(n)))...)
	}
	return copies
}
