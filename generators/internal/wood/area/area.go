// Package area combines, grows and trims the shapes that a laser burns.
//
// It works on the grid of thousandths that the files are written in, where
// every test of which side a point lies on is exact. So no shape, however
// degenerate, can make it fail or loop, which canvas's operations do not
// promise.
package area

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Tolerance is how far, in millimetres, a flattened curve may stray.
const Tolerance = 0.005

type segment struct{ a, b draw.Pt }

func (s segment) step() draw.Pt { return s.b.Sub(s.a) }

// side is positive if p is on the right of the segment's line, as it is drawn.
func (s segment) side(p draw.Pt) float64 { return cross(s.step(), p.Sub(s.a)) }

func (s segment) distance(p draw.Pt) float64 {
	d := s.step()
	t := max(0, min(1, dot(p.Sub(s.a), d)/max(dot(d, d), 1e-18)))
	return s.a.Toward(s.b, t).Sub(p).Len()
}

// winds returns what the segment adds to the winding number of a point to the
// right of it on the page. Clockwise is positive.
func (s segment) winds(p draw.Pt) int {
	switch {
	case s.b.Y <= p.Y && p.Y < s.a.Y && s.side(p) > 0:
		return 1
	case s.a.Y <= p.Y && p.Y < s.b.Y && s.side(p) < 0:
		return -1
	}
	return 0
}

func cross(u, v draw.Pt) float64 { return u.X*v.Y - u.Y*v.X }
func dot(u, v draw.Pt) float64   { return u.X*v.X + u.Y*v.Y }

// Subpaths returns the subpaths of a path, which share its memory.
func Subpaths(p draw.Path) []draw.Path {
	var subpaths []draw.Path
	start := 0
	for i := 1; i <= len(p); i++ {
		if i == len(p) || p[i].Op == draw.MoveOp {
			subpaths, start = append(subpaths, p[start:i:i]), i
		}
	}
	return subpaths
}

// Reverse returns a closed subpath wound the other way.
func Reverse(p draw.Path) draw.Path {
	if p[len(p)-1].Op == draw.CloseOp {
		p = p[:len(p)-1]
	}
	q := append(make(draw.Path, 0, len(p)+1), draw.Segment{Op: draw.MoveOp, To: p[len(p)-1].To})
	for i, s := range slices.Backward(p[1:]) {
		q = append(q, draw.Segment{Op: s.Op, C1: s.C2, C2: s.C1, To: p[i].To})
	}
	return q.Close()
}

// Measure returns the area that a path encloses, positive if it runs
// clockwise, and its length.
func Measure(p draw.Path) (area, length float64) {
	for _, line := range p.Flatten(Tolerance / 5) {
		a, l := measure(line)
		area, length = area+a, length+l
	}
	return area, length
}

func measure(line []draw.Pt) (area, length float64) {
	for i := 1; i < len(line); i++ {
		area += cross(line[i-1].Sub(line[0]), line[i].Sub(line[0])) / 2
		length += line[i].Sub(line[i-1]).Len()
	}
	return area, length
}

func bounds(points []draw.Pt) draw.Rect {
	lo, hi := draw.XY(math.Inf(1), math.Inf(1)), draw.XY(math.Inf(-1), math.Inf(-1))
	for _, p := range points {
		lo, hi = draw.XY(min(lo.X, p.X), min(lo.Y, p.Y)), draw.XY(max(hi.X, p.X), max(hi.Y, p.Y))
	}
	return draw.Box(lo.X, lo.Y, hi.X-lo.X, hi.Y-lo.Y)
}

// Polygon returns the corners of a closed subpath, and the first again. Those
// of a circle are on the true circle, from which its curves stray a little.
func Polygon(p draw.Path) []draw.Pt {
	points := p.Flatten(Tolerance)[0]
	if centre, radius, ok := p.AsCircle(); ok {
		for i, at := range points {
			points[i] = centre.Toward(at, radius/at.Sub(centre).Len())
		}
	}
	return points
}
