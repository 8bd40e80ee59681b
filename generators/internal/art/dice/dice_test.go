package dice

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

type vector [3]int

func (v vector) plus(w vector, times int) vector {
	return vector{v[0] + times*w[0], v[1] + times*w[1], v[2] + times*w[2]}
}

func (v vector) reversed() vector { return vector{}.plus(v, -1) }

// A pose is a face of a cube of edge 2: its centre, and the ways that the net's
// x and y run on it.
type pose struct{ centre, x, y vector }

// fold rolls the net's faces round a cube.
func fold() map[[2]int]pose {
	poses := map[[2]int]pose{{1, 1}: {vector{0, 0, 1}, vector{1, 0, 0}, vector{0, 1, 0}}}
	for range netFaces {
		for _, f := range netFaces {
			for _, d := range []int{-1, 1} {
				if p, ok := poses[[2]int{f.x - d, f.y}]; ok {
					poses[[2]int{f.x, f.y}] = pose{vector{}.plus(p.x, d), vector{}.plus(p.centre, -d), p.y}
				}
				if p, ok := poses[[2]int{f.x, f.y - d}]; ok {
					poses[[2]int{f.x, f.y}] = pose{vector{}.plus(p.y, d), p.x, vector{}.plus(p.centre, -d)}
				}
			}
		}
	}
	return poses
}

func TestTheNetFoldsIntoADie(t *testing.T) {
	poses, shown := fold(), map[vector]int{}
	for _, f := range netFaces {
		shown[poses[[2]int{f.x, f.y}].centre] = f.pips
	}
	require.Len(t, shown, 6)
	for centre, n := range shown {
		assert.Equal(t, 7, n+shown[centre.reversed()])
		assert.Len(t, pips(n, draw.Pt{}, 1).Flatten(.1), n)
	}

	tabs := map[vector]int{} // by the middle of the cube's edge
	for i, from := range netRim {
		to := netRim[(i+1)%len(netRim)]
		for at, p := range poses {
			dx, dy := from.x+to.x-2*at[0]-1, from.y+to.y-2*at[1]-1
			if edge := p.centre.plus(p.x, dx).plus(p.y, dy); dx*dx+dy*dy == 1 && from.tab {
				tabs[edge]++
			}
		}
	}
	assert.Len(t, tabs, 7, "each of the seven open edges has a tab")
	for _, n := range tabs {
		assert.Equal(t, 1, n)
	}
}

func holds(outline draw.Path, p draw.Pt) (in bool) {
	corners := outline.Flatten(.1)[0]
	for i, a := range corners[1:] {
		if b := corners[i]; (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			in = !in
		}
	}
	return in
}

func TestTheWoodenFacesFillTheCubesShellOnce(t *testing.T) {
	for _, size := range [][2]float64{{20, 3}, {15, 3}, {30, 2.7}, {60, 12}} {
		edge, thickness := size[0], size[1]
		faces := jointed(edge, thickness)
		// Points just either side of every cut.
		var marks []float64
		for _, x := range []float64{edge/2 - .01, edge/2 - thickness + .01, edge/2 - thickness - .01, (edge-2*thickness)/6 + .01, (edge-2*thickness)/6 - .01} {
			marks = append(marks, x, -x)
		}
		for i := range len(marks) * len(marks) * len(marks) {
			x, y, z := marks[i%len(marks)], marks[i/len(marks)%len(marks)], marks[i/len(marks)/len(marks)]
			wood, shell := 0, 0
			for n, view := range [][3]float64{{x, y, z}, {y, z, x}, {x, z, y}} {
				if math.Abs(view[2]) < edge/2-thickness {
					continue
				}
				face := faces[n]
				if shell = 1; view[2] < 0 {
					face = faces[5-n]
				}
				if holds(face.Outline, draw.XY(view[0], view[1])) {
					wood++
				}
			}
			require.Equal(t, shell, wood, "%v at %g, %g, %g", size, x, y, z)
		}
		for _, face := range faces {
			assert.True(t, draw.Around(draw.Pt{}, edge, edge).Inset(thickness).Holds(face.Art.Bounds()), "a pip is on a joint")
		}
	}
}

func TestTheSpinnerHasSixEqualSides(t *testing.T) {
	s := Spinner(&kit.Order{}, 18, draw.Wine)
	corners := s.Outline.Flatten(.1)[0]
	require.Len(t, corners, 7)
	for i, c := range corners[1:] {
		assert.InDelta(t, c.Len(), c.Sub(corners[i]).Len(), 1e-9)
	}
	var words []string
	for _, text := range s.Art.Texts() {
		words = append(words, text.String)
	}
	assert.ElementsMatch(t, []string{"1", "2", "3", "4", "5", "6", "match"}, words)
}
