package proof

import (
	"math"
	"slices"
)

// A Block is a box whose edges follow the three axes.
type Block struct{ Lo, Hi [3]float64 }

// Meet returns the space that two blocks share, unless that is no more than a cut's error.
func (b Block) Meet(c Block) (Block, bool) {
	for axis := range 3 {
		b.Lo[axis], b.Hi[axis] = max(b.Lo[axis], c.Lo[axis]), min(b.Hi[axis], c.Hi[axis])
		if b.Hi[axis]-b.Lo[axis] <= accuracy {
			return b, false
		}
	}
	return b, true
}

func (b Block) grown(d float64) Block {
	for axis := range 3 {
		b.Lo[axis], b.Hi[axis] = b.Lo[axis]-d, b.Hi[axis]+d
	}
	return b
}

func (b Block) moved(axis int, d float64) Block {
	b.Lo[axis], b.Hi[axis] = b.Lo[axis]+d, b.Hi[axis]+d
	return b
}

// A body is blocks that do not overlap.
type body []Block

func (s body) meets(b Block) bool {
	return slices.ContainsFunc(s, func(c Block) bool { _, meet := b.Meet(c); return meet })
}

// fills reports whether no part of a block is left empty.
func (s body) fills(b Block) bool {
	for i, c := range s {
		shared, meet := b.Meet(c)
		if !meet {
			continue
		}
		// What is left of b is up to two slices along each axis.
		for axis := range 3 {
			below, above := b, b
			below.Hi[axis], above.Lo[axis] = shared.Lo[axis], shared.Hi[axis]
			if !s[i+1:].fills(below) || !s[i+1:].fills(above) {
				return false
			}
			b.Lo[axis], b.Hi[axis] = shared.Lo[axis], shared.Hi[axis]
		}
		return true
	}
	_, solid := b.Meet(b)
	return !solid
}

// finished returns the edge that a square-cornered cut leaves, which is half a
// kerf inside it, or outside for a hole.
func finished(cut []point, halfKerf float64, hole bool) []point {
	corners, turning := cut[:len(cut)-1], 0.0
	for i, p := range corners {
		turning += p.X*cut[i+1].Y - p.Y*cut[i+1].X
	}
	if turning < 0 != hole {
		halfKerf = -halfKerf
	}
	edge := make([]point, len(corners))
	for i, p := range corners {
		in, out := heading(corners[(i+len(corners)-1)%len(corners)], p), heading(p, cut[i+1])
		reach := halfKerf / (1 + dot(in, out))
		edge[i] = point{X: p.X - reach*(in.Y+out.Y), Y: p.Y + reach*(in.X+out.X)}
	}
	return edge
}

// strips returns rectangles that fill square-cornered edges, by the even-odd rule.
func strips(edges [][]point) []box {
	var xs []float64
	for _, edge := range edges {
		for _, p := range edge {
			xs = append(xs, p.X)
		}
	}
	slices.Sort(xs)
	xs = slices.CompactFunc(xs, func(a, b float64) bool { return math.Abs(a-b) < accuracy/4 })
	var all []box
	for i := 1; i < len(xs); i++ {
		var ys []float64
		for _, edge := range edges {
			for k, p := range edge {
				if middle, q := (xs[i-1]+xs[i])/2, edge[(k+1)%len(edge)]; p.X < middle != (q.X < middle) {
					ys = append(ys, p.Y)
				}
			}
		}
		slices.Sort(ys)
		for pair := range slices.Chunk(ys, 2) {
			all = append(all, box{point{X: xs[i-1], Y: pair[0]}, point{X: xs[i], Y: pair[1]}})
		}
	}
	return all
}
