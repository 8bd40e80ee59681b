package area

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// A grid finds the segments near a place. They are numbered as they are added.
type grid struct {
	segments      []segment
	origin        draw.Pt
	size          float64 // of a square
	columns, rows int
	heads         []int32 // each square's last entry, counted from 1
	entries       []entry
	seen          []int32 // the last search that found each segment
	search        int32
	found         []int32
}

type entry struct{ segment, previous int32 }

// newGrid returns a grid for about n segments. Those outside the bounds are
// still found, only more slowly.
func newGrid(bounds draw.Rect, n int) *grid {
	size := max(bounds.W, bounds.H, 1) / min(math.Sqrt(float64(n))+1, 400)
	g := &grid{origin: bounds.Origin(), size: size, columns: int(bounds.W/size) + 1, rows: int(bounds.H/size) + 1}
	g.heads = make([]int32, g.columns*g.rows)
	g.segments, g.seen, g.entries = make([]segment, 0, n), make([]int32, 0, n), make([]entry, 0, 2*n)
	return g
}

// squares visits every square that comes within pad of a segment.
func (g *grid) squares(s segment, pad float64, visit func(square int)) {
	a, b := s.a.Sub(g.origin).Mul(1/g.size), s.b.Sub(g.origin).Mul(1/g.size)
	if a.X > b.X {
		a, b = b, a
	}
	pad = pad/g.size + 1e-6
	clamp := func(v float64, n int) int { return max(0, min(n-1, int(v))) }
	first, last := clamp(a.X-pad, g.columns), clamp(b.X+pad, g.columns)
	height := func(x float64) float64 { return a.Y + (b.Y-a.Y)*max(0, min(1, (x-a.X)/max(b.X-a.X, 1e-12))) }
	for column := first; column <= last; column++ {
		y0, y1 := a.Y, b.Y
		if column > first {
			y0 = height(float64(column) - pad)
		}
		if column < last {
			y1 = height(float64(column+1) + pad)
		}
		if y0 > y1 {
			y0, y1 = y1, y0
		}
		for row, end := clamp(y0-pad, g.rows), clamp(y1+pad, g.rows); row <= end; row++ {
			visit(row*g.columns + column)
		}
	}
}

func (g *grid) add(s segment) {
	g.squares(s, 0, func(square int) {
		g.entries = append(g.entries, entry{int32(len(g.segments)), g.heads[square]})
		g.heads[square] = int32(len(g.entries))
	})
	g.segments, g.seen = append(g.segments, s), append(g.seen, 0)
}

// near returns the segments that come within pad of s, and some more. The
// next search overwrites the result.
func (g *grid) near(s segment, pad float64) []int32 {
	g.search++
	g.found = g.found[:0]
	g.squares(s, pad, func(square int) {
		for at := g.heads[square]; at > 0; at = g.entries[at-1].previous {
			if i := g.entries[at-1].segment; g.seen[i] != g.search {
				g.seen[i], g.found = g.search, append(g.found, i)
			}
		}
	})
	return g.found
}
