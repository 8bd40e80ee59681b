// Package burn turns parts into what a laser does to wood: areas to engrave,
// lines to score, and cuts that allow for the kerf.
package burn

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/templates/msg"
)

// Web is the least wood, in millimetres, that may be left between two cuts.
const Web = 1

// A Part is one piece of wood, at its finished size.
type Part struct {
	Name    msg.Message
	Outline draw.Path
	Holes   []draw.Path
	Engrave draw.Path // merged, as by [area.Combine]
	Scores  []area.Line
}

// face returns the path that fills the part.
func (p Part) face() draw.Path {
	if p.Holes == nil {
		return p.Outline
	}
	return area.Subtract(p.Outline, draw.Join(p.Holes...))
}

// Within returns the part with only the marks that lie in a window.
func (p Part) Within(window draw.Path) Part {
	p.Engrave, p.Scores = area.Intersect(p.Engrave, window), area.NewRegion(window).Inside(p.Scores...)
	return p
}

// Pierced returns the part with more holes, and without the marks where they are.
func (p Part) Pierced(holes []draw.Path) Part {
	p.Holes = slices.Concat(p.Holes, holes)
	return p.Within(p.face())
}

// Panel returns as much of the part as lies in a window whose edge crosses no
// hole. It reports false unless that is one piece.
func (p Part) Panel(window draw.Path) (Part, bool) {
	p.Outline = area.Intersect(p.Outline, window)
	inside := area.NewRegion(p.Outline)
	p.Holes = slices.DeleteFunc(slices.Clone(p.Holes), func(hole draw.Path) bool { return !inside.Contains(hole[0].To) })
	return p.Within(window), len(area.Subpaths(p.Outline)) == 1
}

// Unfilled returns a piece for a dark wood, which is dark without being engraved:
// if its face is filled, the marks that were left standing are engraved instead.
func (p Part) Unfilled() Part {
	const filled = 0.6 // the least share of the face that a fill reaches round
	face, _ := area.Measure(p.Outline)
	engraved, _ := area.Measure(p.Engrave)
	for _, edge := range area.Subpaths(p.Engrave) {
		if size, _ := area.Measure(edge); size > filled*math.Abs(face) && engraved > size/2 {
			p.Engrave = area.Combine([]draw.Path{p.Engrave, edge}, func(covering []int) bool { return len(covering) == 1 })
			break
		}
	}
	return p
}

// A Job is the paths that a laser follows, in the order that it should.
type Job struct {
	Engrave, Scores, Holes, Outlines []draw.Path
}

// Marks returns the job that marks the part, and does not cut it out.
func (p Part) Marks() (j Job) {
	if p.Engrave != nil {
		j.Engrave = []draw.Path{p.Engrave}
	}
	for _, l := range p.Scores {
		j.Scores = append(j.Scores, l.Path())
	}
	return j
}

// Cut returns the job that makes the part with a beam of a width. It reports
// false if the beam would burn away a hole, a slot or a notch.
func (p Part) Cut(kerf float64) (Job, bool) {
	j := p.Marks()
	outline, ok := follow(p.Outline, kerf/2)
	j.Outlines = []draw.Path{outline}
	for _, hole := range p.Holes {
		cut, fits := follow(hole, -kerf/2)
		j.Holes, ok = append(j.Holes, cut), ok && fits
	}
	return j, ok
}

// follow returns the path at a distance outside an edge, and whether it keeps
// to the whole of that edge. Inner corners are bound to come out round.
func follow(edge draw.Path, distance float64) (draw.Path, bool) {
	cut := area.Offset(edge, distance)
	if len(area.Subpaths(cut)) != 1 {
		return nil, false
	}
	if _, _, round := edge.AsCircle(); round || distance == 0 {
		return cut, true
	}
	beam, points := area.NewRegion(cut), edge.Flatten(area.Tolerance)[0]
	for i := 1; i < len(points); i++ {
		if !beam.Within(2*math.Abs(distance)+2*area.Tolerance, points[i-1].Toward(points[i], .5)) {
			return nil, false
		}
	}
	return cut, true
}

// Put adds a transformed copy of another job.
func (j *Job) Put(other Job, m draw.Matrix) {
	put := func(to *[]draw.Path, paths []draw.Path) {
		for _, p := range paths {
			*to = append(*to, p.Transform(m))
		}
	}
	put(&j.Engrave, other.Engrave)
	put(&j.Scores, other.Scores)
	put(&j.Holes, other.Holes)
	put(&j.Outlines, other.Outlines)
}
