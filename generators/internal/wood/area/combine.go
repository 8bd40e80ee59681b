package area

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Combine returns the area that keep accepts. Keep is told which shapes cover
// a place, in rising order, and must refuse a place that none covers.
//
// The result's subpaths never cross. Outlines run clockwise and holes the
// other way, so both fill rules agree on it. A subpath that comes through
// whole keeps its curves.
func Combine(shapes []draw.Path, keep func(covering []int) bool) draw.Path {
	rings := ringsOf(shapes)
	if rings == nil {
		return nil
	}
	m := newMesh(rings)
	m.classify(keep)
	return m.trace()
}

// Merge returns the area that a path fills, in the form that [Combine] gives.
func Merge(p draw.Path) draw.Path {
	return Combine([]draw.Path{p}, func(covering []int) bool { return len(covering) > 0 })
}

// Intersect returns the area that both paths fill.
func Intersect(p, q draw.Path) draw.Path {
	extent := q.Bounds()
	near := slices.DeleteFunc(Subpaths(p), func(s draw.Path) bool { return !s.Bounds().Meets(extent) })
	return Combine([]draw.Path{draw.Join(near...), q}, func(covering []int) bool { return len(covering) == 2 })
}

// Subtract returns the area that p fills and q does not.
func Subtract(p, q draw.Path) draw.Path {
	return Combine([]draw.Path{p, q}, func(covering []int) bool { return slices.Equal(covering, []int{0}) })
}

// A mesh is the plane as a set of rings divides it.
type mesh struct {
	rings []ring
	nodes []draw.Pt
	edges []edge
	at    []int32         // for each node, the first of its edges, or -1
	bands map[int][]*ring // the rings that reach into each level band of the plane

	windings []winding // scratch space for sides
	covering []int
}

// A winding is how often a shape goes round the two sides of an edge.
type winding struct {
	shape int
	sides [2]int
}

// An edge joins two nodes, however many rings run along it.
type edge struct {
	ends  [2]int32
	next  [2]int32 // the next edge at each end, or -1
	ring  int32    // the first to run along it, from ends[0] to ends[1]
	kept  [2]bool  // the areas on its right, going from each end
	known bool
	used  bool
}

// A step is one ring's run along an edge, from one of its ends.
type step struct {
	segment
	edge, from int32
}

func bandOf(y float64) int { return int(y / (4 * perMM)) }

// end returns which of the edge's ends a node is.
func (e *edge) end(node int32) int32 {
	if e.ends[0] == node {
		return 0
	}
	return 1
}

func newMesh(rings []ring) *mesh {
	m := &mesh{rings: rings, nodes: snap(rings)}
	m.at, m.edges, m.bands = slices.Repeat([]int32{-1}, len(m.nodes)), make([]edge, 0, 5*len(m.nodes)/4), map[int][]*ring{}
	for i := range rings {
		r := &rings[i]
		for band := bandOf(r.extent.Y); band <= bandOf(r.extent.Bottom()); band++ {
			m.bands[band] = append(m.bands[band], r)
		}
		r.steps = make([]step, 0, len(r.nodes))
		for k := 1; k < len(r.nodes); k++ {
			from, to := r.nodes[k-1], r.nodes[k]
			e := m.at[from]
			for e >= 0 && m.edges[e].ends[1-m.edges[e].end(from)] != to {
				e = m.after(e, from)
			}
			if e < 0 {
				e = int32(len(m.edges))
				m.edges = append(m.edges, edge{ends: [2]int32{from, to}, next: [2]int32{m.at[from], m.at[to]}, ring: int32(i)})
				m.at[from], m.at[to] = e, e
			}
			r.steps = append(r.steps, step{segment{m.nodes[from], m.nodes[to]}, e, m.edges[e].end(from)})
		}
	}
	return m
}

// after returns the edge that follows e in a node's list, or -1.
func (m *mesh) after(e, node int32) int32 { return m.edges[e].next[m.edges[e].end(node)] }

// classify works out which sides of each edge are kept. Where only two edges
// meet they have the same sides, which spares most of the work.
func (m *mesh) classify(keep func([]int) bool) {
	for i := range m.edges {
		e := &m.edges[i]
		node := e.ends[0]
		other, second := m.at[node], m.after(m.at[node], node)
		if other == int32(i) {
			other = second
		}
		if second >= 0 && m.after(second, node) < 0 && m.edges[other].known {
			end := m.edges[other].end(node)
			e.kept = [2]bool{m.edges[other].kept[1-end], m.edges[other].kept[end]}
		} else {
			e.kept = m.sides(int32(i), keep)
		}
		e.known = true
	}
}

// sides counts the rings that a ray from the middle of an edge crosses.
func (m *mesh) sides(e int32, keep func([]int) bool) (kept [2]bool) {
	s := segment{m.nodes[m.edges[e].ends[0]], m.nodes[m.edges[e].ends[1]]}
	middle := s.a.Toward(s.b, .5)
	// The ray starts just left of the edge on the page, or below a level one.
	var near int32 = 1
	if d := s.step(); d.Y > 0 || d.Y == 0 && d.X > 0 {
		near = 0
	}
	m.windings = m.windings[:0]
	for _, r := range m.bands[bandOf(middle.Y)] {
		if !r.extent.Meets(draw.Around(middle, 0, 0)) {
			continue
		}
		if n := len(m.windings); n == 0 || m.windings[n-1].shape != r.shape {
			m.windings = append(m.windings, winding{shape: r.shape})
		}
		w := &m.windings[len(m.windings)-1]
		for i := range r.steps {
			switch step := &r.steps[i]; {
			case step.edge == e && step.from == near:
				w.sides[1-near]--
			case step.edge == e:
				w.sides[1-near]++
			case (step.a.Y <= middle.Y) != (step.b.Y <= middle.Y):
				turns := step.winds(middle)
				w.sides[0], w.sides[1] = w.sides[0]+turns, w.sides[1]+turns
			}
		}
	}
	for side := range kept {
		m.covering = m.covering[:0]
		for _, w := range m.windings {
			if w.sides[side] != 0 {
				m.covering = append(m.covering, w.shape)
			}
		}
		kept[side] = keep(m.covering)
	}
	return kept
}

// leaves reports whether the boundary of the kept area leaves a node by an edge.
func (e *edge) leaves(node int32) bool { return e.kept[e.end(node)] && !e.kept[1-e.end(node)] }

// trace follows the boundary of the kept area, with that area on the right.
func (m *mesh) trace() draw.Path {
	var p draw.Path
	var points []draw.Pt
	for i := range m.edges {
		first := &m.edges[i]
		if first.used || first.kept[0] == first.kept[1] {
			continue
		}
		node := first.ends[1]
		if first.kept[0] {
			node = first.ends[0]
		}
		points = append(points[:0], m.nodes[node])
		whole := true
		for e := first; e != nil && !e.used; e = m.turn(points[len(points)-2], node) {
			e.used, whole = true, whole && e.ring == first.ring && e.kept == first.kept
			node = e.ends[1-e.end(node)]
			points = append(points, m.nodes[node])
		}
		// Neighbours that flatten one curve differently leave slivers between them.
		if size, length := measure(points); math.Abs(size) < length*Tolerance*perMM/2 {
			continue
		}
		r := m.rings[first.ring]
		switch whole = whole && len(points) == len(r.nodes) && r.source[len(r.source)-1].Op == draw.CloseOp; {
		case whole && first.kept[0]:
			p = append(p, r.source...)
		case whole:
			p = append(p, Reverse(r.source)...)
		default:
			p = append(p, polygon(points)...)
		}
	}
	return p
}

// turn returns the boundary's next edge: the sharpest to the right, so that
// areas that meet at a corner stay apart.
func (m *mesh) turn(from draw.Pt, node int32) *edge {
	heading := m.nodes[node].Sub(from)
	angle := func(e *edge) float64 {
		out := m.nodes[e.ends[1-e.end(node)]].Sub(m.nodes[node])
		return math.Atan2(cross(heading, out), dot(heading, out))
	}
	var best *edge
	for i := m.at[node]; i >= 0; i = m.after(i, node) {
		if e := &m.edges[i]; e.leaves(node) && (best == nil || angle(e) > angle(best)) {
			best = e
		}
	}
	return best
}

// polygon returns a closed run of nodes in millimetres, without those that
// only lie along a straight edge.
func polygon(points []draw.Pt) draw.Path {
	const stray = 0.75 // as far as snapping bends an edge
	corners := []draw.Pt{points[0]}
	for i, since := 1, 0; i < len(points)-1; i++ {
		chord := segment{points[since], points[i+1]}
		if slices.ContainsFunc(points[since+1:i+1], func(p draw.Pt) bool { return chord.distance(p) > stray }) {
			corners, since = append(corners, points[i]), i
		}
	}
	return draw.Polygon(corners...).Transform(draw.Scale(1. / perMM))
}
