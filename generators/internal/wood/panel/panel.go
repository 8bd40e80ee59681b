// Package panel splits a board that is larger than the bed into panels that
// lock together like a jigsaw.
//
// Seams run straight across the board, between its sites where they can and
// round them where they cannot. Every curve of a joint is wider than any kerf,
// so that both halves can be cut true.
package panel

import (
	"errors"
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

// Most is the limit on the number of panels.
const Most = 100

// The reasons that a board cannot be split.
var (
	ErrTooMany = errors.New("too many panels")
	ErrCrowded = errors.New("no room for joints")
)

// A Board is a rectangle from the origin, and the places that seams avoid.
type Board struct {
	W, H  float64
	Sites []draw.Pt
	Clear float64     // a seam is best this far from every site, as on the border of a cell
	Cells []draw.Rect // round each cell; a natural seam cuts none
	Keep  []Disc      // no seam or joint enters these
	Under Seams       // those of a layer that it is glued to, which it bridges if it can
}

// A Disc is a round part of a board.
type Disc struct {
	Centre draw.Pt
	Radius float64
}

// Seams are where a board is split.
type Seams = kit.Joins

// Estimate returns the likely bounds of the panels, or nil if there would be too many.
func (b Board) Estimate(room draw.Rect) []draw.Rect {
	g := b.divide(room, Seams{})
	if g.count() > Most {
		return nil
	}
	size := func(axis, i int) float64 {
		lines := g.lines[axis]
		if i == len(lines)-2 {
			return lines[i+1] - lines[i]
		}
		return min(lines[i+1]-lines[i]+(1+knobHeight)*knobRadii[0], g.room[axis])
	}
	var panels []draw.Rect
	for row, y := range g.lines[1][:len(g.lines[1])-1] {
		for column, x := range g.lines[0][:len(g.lines[0])-1] {
			panels = append(panels, draw.Box(x, y, size(0, column), size(1, row)))
		}
	}
	return panels
}

// Split returns the outlines of the panels in reading order. Each fits the
// room, one way round or the other.
func (b Board) Split(room draw.Rect) ([]draw.Path, Seams, error) {
	// A seam that fails is tried elsewhere: at first only for a price, since the
	// fault may lie with a seam that it crosses.
	const attempts = 300
	var failed Seams
	for attempt := range attempts {
		g := b.divide(room, failed)
		if g.count() > Most {
			if attempt == 0 {
				return nil, Seams{}, ErrTooMany
			}
			break
		}
		panels, faulty := g.join(b.Keep)
		if faulty == nil {
			return panels, Seams{g.lines[0][1 : len(g.lines[0])-1], g.lines[1][1 : len(g.lines[1])-1]}, nil
		}
		for _, s := range faulty {
			failed[s.axis] = append(failed[s.axis], s.at)
		}
	}
	return nil, Seams{}, ErrCrowded
}

// A grid is a board's straight seams. Axis 0 is x and axis 1 is y.
type grid struct {
	lines   [2][]float64 // from 0 to the board's size; nil if there is no way
	room    [2]float64
	natural bool // every seam runs between sites and cells
}

func (g grid) count() int {
	if g.lines[0] == nil || g.lines[1] == nil {
		return Most + 1
	}
	return (len(g.lines[0]) - 1) * (len(g.lines[1]) - 1)
}

// divide returns the better grid of both ways round: one with natural seams
// unless it has over twice the panels, and otherwise the one with fewer.
func (b Board) divide(room draw.Rect, failed Seams) grid {
	var sites [2][]float64
	var cells [2][]span
	for _, p := range b.Sites {
		sites[0], sites[1] = append(sites[0], p.X), append(sites[1], p.Y)
	}
	for _, r := range b.Cells {
		cells[0], cells[1] = append(cells[0], span{r.X, r.Right()}), append(cells[1], span{r.Y, r.Bottom()})
	}
	across := newAxis(b.W, sites[0], cells[0], b.Clear, failed[0], b.Under[0])
	down := newAxis(b.H, sites[1], cells[1], b.Clear, failed[1], b.Under[1])
	in := func(w, h float64) grid {
		xs, cleanX := across.divide(w)
		ys, cleanY := down.divide(h)
		return grid{[2][]float64{xs, ys}, [2]float64{w, h}, cleanX && cleanY}
	}
	cost := func(g grid) int {
		switch {
		case g.count() > Most:
			return math.MaxInt
		case g.natural:
			return g.count()
		}
		return 2*g.count() + 1
	}
	upright, turned := in(room.W, room.H), in(room.H, room.W)
	if cost(turned) < cost(upright) {
		return turned
	}
	return upright
}

// join gives every seam its joints, and returns the panels or the seams that
// could not be made.
func (g grid) join(keep []Disc) (panels []draw.Path, faulty []*seam) {
	// seams[axis][i][k] is the part of line i between lines k and k+1 of the other axis.
	var seams [2][][]*seam
	var inner []*seam
	for axis, lines := range g.lines {
		others := g.lines[1-axis]
		seams[axis] = make([][]*seam, len(lines))
		for i, at := range lines {
			for k := 1; k < len(others); k++ {
				s := &seam{axis: axis, at: at, from: others[k-1], to: others[k]}
				seams[axis][i] = append(seams[axis][i], s)
				if i > 0 && i < len(lines)-1 {
					s.spare, inner = g.room[axis]-(at-lines[i-1]), append(inner, s)
				}
			}
		}
	}
	j := joiner{keep: keep, seams: inner}
	for _, step := range []func(*seam) bool{j.skirt, j.lock} {
		if faulty = slices.DeleteFunc(slices.Clone(inner), step); len(faulty) > 0 {
			return nil, faulty
		}
	}

	for row := range len(g.lines[1]) - 1 {
		for column := range len(g.lines[0]) - 1 {
			sides := [2][2]*seam{{seams[0][column][row], seams[0][column+1][row]}, {seams[1][row][column], seams[1][row+1][column]}}
			bottom, left := sides[1][1].points(), sides[0][0].points()
			slices.Reverse(bottom)
			slices.Reverse(left)
			p := draw.Polygon(slices.Concat(sides[1][0].points()[1:], sides[0][1].points()[1:], bottom[1:], left[1:])...)
			for axis, size := range [2]float64{p.Bounds().W, p.Bounds().H} {
				if size > g.room[axis]+slack {
					return nil, sides[axis][:]
				}
			}
			panels = append(panels, p)
		}
	}
	return panels, nil
}
