package area

import (
	"cmp"
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// perMM is the number of grid steps in a millimetre. Coordinates on the grid
// are whole numbers small enough for their products to be exact.
const perMM = 1000

// A ring is one subpath of a shape, on the grid.
type ring struct {
	shape  int
	source draw.Path
	points []draw.Pt // the last is the first again
	nodes  []int32   // the nodes that it passes through, once snapped
	steps  []step    // between those nodes
	extent draw.Rect
}

func ringsOf(shapes []draw.Path) []ring {
	var rings []ring
	for shape, p := range shapes {
		for _, source := range Subpaths(p) {
			points := source.Flatten(Tolerance)[0]
			for i, at := range points {
				// Adding zero turns −0 into 0.
				points[i] = draw.XY(math.Round(at.X*perMM)+0, math.Round(at.Y*perMM)+0)
			}
			if points = slices.Compact(append(points, points[0])); len(points) > 3 {
				rings = append(rings, ring{shape: shape, source: source, points: points, extent: bounds(points)})
			}
		}
	}
	return rings
}

// snap makes a node of every corner and crossing, and bends each ring through
// all the nodes whose pixels it touches. This is snap rounding: afterwards two
// steps either are the same or meet only at their ends.
func snap(rings []ring) (nodes []draw.Pt) {
	for _, r := range rings {
		nodes = append(nodes, r.points[1:]...)
	}
	extent := bounds(nodes)
	steps := newGrid(extent, len(nodes))
	for _, r := range rings {
		for i := 1; i < len(r.points); i++ {
			s := segment{r.points[i-1], r.points[i]}
			for _, other := range steps.near(s, 0) {
				nodes = appendCrossing(nodes, s, steps.segments[other])
			}
			steps.add(s)
		}
	}
	slices.SortFunc(nodes, func(p, q draw.Pt) int {
		if p.X != q.X {
			return int(p.X - q.X)
		}
		return int(p.Y - q.Y)
	})
	nodes = slices.Compact(nodes)

	pixels := newGrid(extent, len(nodes))
	for _, p := range nodes {
		pixels.add(segment{p, p})
	}
	for i := range rings {
		r := &rings[i]
		r.nodes = make([]int32, 0, len(r.points))
		for k := 1; k < len(r.points); k++ {
			s := segment{r.points[k-1], r.points[k]}
			touched := slices.DeleteFunc(pixels.near(s, 1), func(n int32) bool { return !s.touches(nodes[n]) })
			slices.SortFunc(touched, func(m, n int32) int { return cmp.Compare(dot(nodes[m], s.step()), dot(nodes[n], s.step())) })
			r.nodes = append(r.nodes, touched[min(k-1, 1):]...)
		}
	}
	return nodes
}

// appendCrossing appends the pixel where two segments cross. If that is too
// near a pixel's edge to tell, it appends both, which does no harm.
func appendCrossing(nodes []draw.Pt, s, t segment) []draw.Pt {
	from, to := t.side(s.a), t.side(s.b)
	if from*to >= 0 || s.side(t.a)*s.side(t.b) >= 0 {
		return nodes
	}
	const doubt = 1e-6
	p := s.a.Toward(s.b, from/(from-to))
	for x := math.Floor(p.X + .5 - doubt); x <= p.X+.5+doubt; x++ {
		for y := math.Floor(p.Y + .5 - doubt); y <= p.Y+.5+doubt; y++ {
			nodes = append(nodes, draw.XY(x, y))
		}
	}
	return nodes
}

// touches reports whether the segment meets the pixel round p. Of its four
// corners, a pixel owns only the top left.
func (s segment) touches(p draw.Pt) bool {
	if (p.X-s.a.X)*(p.X-s.b.X) > 0 || (p.Y-s.a.Y)*(p.Y-s.b.Y) > 0 {
		return false
	}
	d, off := s.step(), 2*s.side(p)
	return math.Abs(off) < math.Abs(d.X)+math.Abs(d.Y) || off == d.X-d.Y
}
