package area

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// A Fence is a set of lines that others keep away from. Like a [Region], it is
// not safe for concurrent use.
type Fence struct{ grid *grid }

// NewFence returns an empty fence for lines that lie mostly in a rectangle.
func NewFence(extent draw.Rect) Fence {
	const spacing = 4
	return Fence{newGrid(extent, int(extent.W*extent.H/(spacing*spacing)))}
}

// Add adds lines to the fence.
func (f Fence) Add(lines ...Line) {
	for _, l := range lines {
		for i := 1; i < len(l.points); i++ {
			f.grid.add(segment{l.points[i-1], l.points[i]})
		}
	}
}

// Within reports whether the fence comes within a distance of a point.
func (f Fence) Within(distance float64, p draw.Pt) bool {
	return slices.ContainsFunc(f.grid.near(segment{p, p}, distance), func(i int32) bool { return f.grid.segments[i].distance(p) <= distance })
}

// Clear returns the parts of a line that are at least a distance from the fence.
func (f Fence) Clear(l Line, distance float64) []Line {
	return l.without(l.spans(func(s segment, found []span) []span { return f.beside(s, distance, found) }))
}

// Extend adds a line to the fence, and returns the parts of it that are new:
// those that do not run along the fence or along the line itself.
func (f Fence) Extend(l Line) []Line {
	// A line that only crosses or grazes another is close to it for less than longest.
	const same, longest = 4 * Tolerance, 1
	old := l.spans(func(s segment, found []span) []span {
		defer f.grid.add(s)
		return f.beside(s, same, found)
	})
	least := min(longest, l.Len()-1e-6)
	return l.without(slices.DeleteFunc(old, func(s span) bool { return s.to-s.from < least }))
}

// beside appends the stretches of a segment that are within a distance of the fence.
func (f Fence) beside(s segment, distance float64, found []span) []span {
	d := s.step()
	add := func(from, to float64) {
		if from, to = max(from, 0), min(to, 1); from < to {
			found = append(found, span{from, to})
		}
	}
	for _, i := range f.grid.near(s, distance) {
		rail := f.grid.segments[i]
		for _, post := range [2]draw.Pt{rail.a, rail.b} {
			if rest := distance*distance*dot(d, d) - s.side(post)*s.side(post); rest > 0 {
				middle, half := dot(post.Sub(s.a), d), math.Sqrt(rest)
				add((middle-half)/dot(d, d), (middle+half)/dot(d, d))
			}
		}
		r := rail.step()
		width := distance * r.Len()
		along, across := solve(dot(s.a.Sub(rail.a), r), dot(d, r), 0, dot(r, r)), solve(rail.side(s.a), cross(r, d), -width, width)
		add(max(along.from, across.from), min(along.to, across.to))
	}
	return found
}

// solve returns the values of t for which start + t·rate is from lo to hi.
func solve(start, rate, lo, hi float64) span {
	switch {
	case rate != 0:
		a, b := (lo-start)/rate, (hi-start)/rate
		return span{min(a, b), max(a, b)}
	case lo <= start && start <= hi:
		return span{0, 1}
	}
	return span{}
}

// A Region is a filled path that lines can be trimmed to. Its fence is its edge.
type Region struct {
	Fence
	extent draw.Rect
}

// NewRegion returns the region that a path fills.
func NewRegion(p draw.Path) Region {
	r := Region{extent: p.Bounds().Inset(-0.1)}
	r.grid = newGrid(r.extent, 4*len(p))
	for _, points := range p.Flatten(Tolerance) {
		r.Add(Line{points: distinct(append(points, points[0]))})
	}
	return r
}

// Contains reports whether a point is in the region.
func (r Region) Contains(p draw.Pt) bool {
	winding := 0
	for _, i := range r.grid.near(segment{draw.XY(min(r.extent.X, p.X), p.Y), p}, 0) {
		winding += r.grid.segments[i].winds(p)
	}
	return winding != 0
}

// Inside returns the parts of lines that are in the region, and not along its edge.
func (r Region) Inside(lines ...Line) []Line {
	var inside []Line
	for _, l := range lines {
		if l.Bounds().Meets(r.extent) {
			inside = append(inside, r.trim(l, func(p draw.Pt) bool { return !r.Contains(p) || r.Within(1.5/perMM, p) })...)
		}
	}
	return inside
}

// Outside returns the parts of lines that are out of the region, or along its edge.
func (r Region) Outside(lines ...Line) []Line {
	var outside []Line
	for _, l := range lines {
		outside = append(outside, r.trim(l, func(p draw.Pt) bool { return r.Contains(p) && !r.Within(2*Tolerance, p) })...)
	}
	return outside
}

// trim splits a line where it crosses the edge, and drops each piece whose middle is unwanted.
func (r Region) trim(l Line, unwanted func(draw.Pt) bool) []Line {
	var cuts []float64
	return l.without(l.spans(func(s segment, found []span) []span {
		cuts = append(cuts[:0], 0, 1)
		for _, i := range r.grid.near(s, 2./perMM) {
			e := r.grid.segments[i]
			if from, to := e.side(s.a), e.side(s.b); from*to < 0 && s.side(e.a)*s.side(e.b) <= 0 {
				cuts = append(cuts, from/(from-to))
			}
			// A line that runs along the edge parts from it at a corner.
			if d := s.step(); s.distance(e.a) < 2./perMM {
				cuts = append(cuts, max(0, min(1, dot(e.a.Sub(s.a), d)/dot(d, d))))
			}
		}
		slices.Sort(cuts)
		for i := 1; i < len(cuts); i++ {
			if cuts[i] > cuts[i-1] && unwanted(s.a.Toward(s.b, (cuts[i-1]+cuts[i])/2)) {
				found = append(found, span{cuts[i-1], cuts[i]})
			}
		}
		return found
	}))
}
