package area

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Offset returns the area inside a closed subpath with its edge moved out by
// d, or in if d is negative. A circle stays a circle, and a corner no sharper
// than a right angle stays a corner. The area may gain holes, fall apart or
// vanish.
func Offset(p draw.Path, d float64) draw.Path {
	if centre, radius, ok := p.AsCircle(); ok {
		if radius+d <= 0 {
			return nil
		}
		return draw.Circle(centre, radius+d)
	}
	if d == 0 {
		return Merge(p)
	}
	points := distinct(p.Flatten(Tolerance)[0])
	if len(points) > 1 && points[0].Sub(points[len(points)-1]).Len() < 1./perMM {
		points = points[:len(points)-1]
	}
	if len(points) < 3 {
		return nil
	}
	if size, _ := measure(points); size*d < 0 {
		slices.Reverse(points)
	}
	const squareCorner = math.Pi/2 + 1e-3
	grown := alongside(points, math.Abs(d), squareCorner)
	if d > 0 {
		return Merge(grown)
	}
	// What is outside grows inwards.
	return Subtract(p, draw.Join(p.Bounds().Inset(d-1).Path(), grown))
}

// Stroke returns a path that fills what a round pen covers along p. It
// overlaps itself until it has been through [Combine].
func Stroke(p draw.Path, width float64) draw.Path {
	var band draw.Path
	for _, line := range p.Flatten(2 * Tolerance) {
		if line = distinct(line); len(line) == 1 {
			band = append(band, draw.Circle(line[0], width/2)...)
			continue
		}
		back := slices.Clone(line[1 : len(line)-1])
		slices.Reverse(back)
		band = append(band, alongside(append(line, back...), width/2, math.Pi/8)...)
	}
	return band
}

func distinct(points []draw.Pt) []draw.Pt {
	return slices.CompactFunc(points, func(p, q draw.Pt) bool { return p.Sub(q).Len() < 1e-6 })
}

// alongside returns the path at a distance on the left of a polygon, going
// round its corners in turns of at most sharpest. It winds once more than the
// polygon round everything in between, and at least as often elsewhere.
func alongside(points []draw.Pt, d, sharpest float64) draw.Path {
	var out []draw.Pt
	for i, p := range points {
		before, after := p.Sub(points[(i+len(points)-1)%len(points)]), points[(i+1)%len(points)].Sub(p)
		turn := math.Atan2(cross(before, after), dot(before, after))
		if turn < -math.Pi+1e-9 {
			turn = math.Pi // the end of a line
		}
		left := func(turned, distance float64) draw.Pt {
			return p.Add(draw.Polar(distance, before.Angle()-90+turned*180/math.Pi))
		}
		if turn < 0 && 2*d*math.Tan(-turn/2) > min(before.Len(), after.Len()) {
			out = append(out, left(0, d), p, left(turn, d)) // the edges are too short to meet
			continue
		}
		n := max(1, math.Ceil(turn/sharpest))
		for k := 0.5; k < n; k++ {
			out = append(out, left(k*turn/n, d/math.Cos(turn/n/2)))
		}
	}
	return draw.Polygon(out...)
}
