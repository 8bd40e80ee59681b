package wood

import (
	"context"
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/cuttest"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/templates/msg"
)

// The property tests are the same on every run, unless -rapid.seed says otherwise.
var _ = flag.Set("rapid.seed", "1")

// trueWithin is how near, in millimetres, a finished edge must be to its place.
const trueWithin = 0.02

// A burning simulates a cut file. It shares no geometry with the code that wrote it.
type burning struct {
	cuts [][]layouts.Point
	kerf float64
}

func burnPaths(kerf float64, paths ...draw.Path) burning {
	b := burning{kerf: kerf}
	for _, line := range draw.Join(paths...).Flatten(0.001) {
		var cut []layouts.Point
		for _, p := range line {
			cut = append(cut, layouts.Point(p))
		}
		b.cuts = append(b.cuts, cut)
	}
	return b
}

// leaves reports whether a point is in the part after the beam has been round its cuts.
func (b burning) leaves(p draw.Pt) bool {
	in := false
	for _, cut := range b.cuts {
		for i := 1; i < len(cut); i++ {
			from, to := cut[i-1], cut[i]
			if p.Y < min(from.Y, to.Y)-b.kerf || p.Y > max(from.Y, to.Y)+b.kerf {
				continue
			}
			if layouts.Point(p).DistanceToPath(cut[i-1:i+1]) < b.kerf/2 {
				return false
			}
			if (from.Y > p.Y) != (to.Y > p.Y) && p.X < from.X+(p.Y-from.Y)/(to.Y-from.Y)*(to.X-from.X) {
				in = !in
			}
		}
	}
	return in
}

// burnBlanks writes blanks to files, and returns what the files make of each,
// in the blank's own coordinates.
func burnBlanks(t require.TestingT, w *Press, blanks []*Blank) []burning {
	beds, err := w.write(context.Background(), w.nest(blanks))
	require.NoError(t, err)
	made := make([]burning, len(blanks))
	for _, bed := range beds {
		require.Empty(t, bed.faults)
		file := cuttest.Read(t, bed.svg)
		holes, outlines := file.Group("holes"), file.Group("outlines")
		for i, b := range bed.blanks {
			cuts := draw.Join(outlines[i], draw.Join(holes[:len(b.Holes)]...))
			made[slices.Index(blanks, b)], holes = burnPaths(w.kerf, cuts.Transform(b.ToSheet.Inverse())), holes[len(b.Holes):]
		}
	}
	return made
}

// straddles returns pairs of points just either side of a clockwise edge, the
// inner first. It passes over the very tips of corners, which a round beam
// cannot reach from inside.
func straddles(edge draw.Path, kerf float64) (pairs [][2]draw.Pt) {
	points := edge.Flatten(0.002)[0]
	var corners []draw.Pt
	for i, p := range points[:len(points)-1] {
		before := points[(i+len(points)-2)%(len(points)-1)]
		if math.Abs(math.Remainder(points[i+1].Sub(p).Angle()-p.Sub(before).Angle(), 360)) > 25 {
			corners = append(corners, p)
		}
	}
	for i := 1; i < len(points); i++ {
		step := points[i].Sub(points[i-1])
		inwards := draw.Polar(trueWithin, step.Angle()+90)
		for k, n := 0.5, math.Ceil(step.Len()/4); k < n; k++ {
			at := points[i-1].Toward(points[i], k/n)
			if !slices.ContainsFunc(corners, func(c draw.Pt) bool { return c.Sub(at).Len() < 2*kerf+0.2 }) {
				pairs = append(pairs, [2]draw.Pt{at.Add(inwards), at.Sub(inwards)})
			}
		}
	}
	return pairs
}

// anyShape draws a clockwise shape about the origin that lies between half its radius and the whole.
func anyShape(t *rapid.T, r float64) draw.Path {
	square := draw.Around(draw.Pt{}, 1.4*r, rapid.Float64Range(1.1, 1.4).Draw(t, "height")*r)
	u := r / 10
	shapes := []draw.Path{
		draw.Circle(draw.Pt{}, r), square.Path(), square.Rounded(rapid.Float64Range(.5, r/2).Draw(t, "corner")),
		draw.Star(rapid.IntRange(3, 8).Draw(t, "points"), r, .6*r),
		draw.From(-7*u, -7*u).Line(-2*u, -7*u).Line(-2*u, -5*u).Line(2*u, -5*u).Line(2*u, -7*u).Line(7*u, -7*u).Line(7*u, 7*u).Line(-7*u, 7*u).Close(),
		draw.From(-7*u, -7*u).Quad(0, -4*u, 7*u, -7*u).Curve(9*u, -2*u, 4*u, 2*u, 7*u, 7*u).Line(-7*u, 7*u).Close(),
	}
	return shapes[rapid.IntRange(0, len(shapes)-1).Draw(t, "shape")].Transform(draw.Turn(rapid.Float64Range(0, 360).Draw(t, "turn")))
}

func anyKerf(t *rapid.T) string {
	return fmt.Sprintf("kerf=%.2f", float64(rapid.IntRange(0, 100).Draw(t, "kerf"))/100)
}

func TestEveryShapeComesOutAtItsSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, r := newCutter(t, anyKerf(t)), rapid.Float64Range(15, 95).Draw(t, "radius")
		outline, hole := anyShape(t, r), anyShape(t, .35*r)
		part := kit.Part{Name: msg.Raw("part"), Outline: outline, Holes: []draw.Path{hole}}
		if rapid.Bool().Draw(t, "anticlockwise") {
			outline, hole = outline.Transform(draw.Mirror()), hole.Transform(draw.Mirror())
			part.Outline, part.Holes[0] = outline, hole
			outline, hole = area.Reverse(outline), area.Reverse(hole)
		}
		blanks, err := w.pieces(t.Context(), []kit.Part{part})
		require.NoError(t, err)
		made := burnBlanks(t, w, blanks)[0]
		if centre, radius, round := outline.AsCircle(); round {
			outline = draw.From(centre.X+radius, centre.Y) // four curves are not round enough to measure by
			for range 12 {
				outline = outline.Arc(centre, 30)
			}
		}
		for _, pair := range straddles(outline, w.kerf) {
			require.True(t, made.leaves(pair[0]) && !made.leaves(pair[1]), "the outline is out at %v", pair[0])
		}
		for _, pair := range straddles(hole, w.kerf) {
			require.True(t, !made.leaves(pair[0]) && made.leaves(pair[1]), "the hole is out at %v", pair[0])
		}
	})
}

// Once they are cut, the panels must cover the board with no gap and no overlap.
func TestJointsFitAfterTheKerf(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := func(name string, lo, hi int) float64 { return float64(rapid.IntRange(lo, hi).Draw(t, name)) }
		w := newCutter(t, fmt.Sprintf("%s bed=%gx%g", anyKerf(t), side("bed width", 90, 120), side("bed height", 80, 120)))
		whole, pitch := draw.Box(0, 0, side("width", 125, 160), side("height", 50, 130)), side("pitch", 18, 30)
		b := &kit.Board{Part: kit.Part{Name: msg.Raw("board"), Outline: whole.Rounded(3)}, Seams: kit.Seams{Clear: pitch / 2}}
		for x := pitch / 2; x < whole.W; x += pitch {
			for y := pitch / 2; y < whole.H; y += pitch {
				b.Seams.Sites = append(b.Seams.Sites, draw.XY(x, y))
			}
		}
		layers, _, err := w.board(t.Context(), b, nil)
		require.NoError(t, err)
		made := burnBlanks(t, w, layers[0].panels)
		require.Greater(t, len(made), 1)
		for i, p := range layers[0].panels {
			for k, pair := range straddles(p.Outline, w.kerf) {
				if k%5 != 0 {
					continue
				}
				require.True(t, made[i].leaves(pair[0]) && !made[i].leaves(pair[1]), "panel %d is out at %v", i+1, pair[0])
				if whole.Inset(1).Holds(draw.Around(pair[1], 0, 0)) {
					require.True(t, slices.ContainsFunc(made, func(m burning) bool { return m.leaves(pair[1]) }), "there is a gap at %v", pair[1])
				}
			}
		}
	})
}

func TestTheKerfTestReadsTheKerfThatCutIt(t *testing.T) {
	for _, c := range []struct {
		flags, reads string
		beam         float64
	}{{"", "0.00", 0}, {"", "0.18", .18}, {"", "0.24", .24}, {"kerf=0.2", "0.14", .14}, {"lang=ru", "0,38", .38}, {"bed=100x100", "0.16", .16}} {
		w, parts := cutting(t, "kerf-test", c.flags)
		blanks, err := w.pieces(t.Context(), parts.Pieces)
		require.NoError(t, err)
		made := burnBlanks(t, w, blanks)
		comb, key := made[0], made[len(made)-1]
		comb.kerf, key.kerf = c.beam, c.beam
		width := func(b burning, middle draw.Pt) (mm float64) {
			const step = 0.002
			for x := -5.0; x < 5; x += step {
				if b.leaves(middle.Add(draw.XY(x, 0))) == b.leaves(middle) {
					mm += step
				}
			}
			return mm
		}
		texts := parts.Pieces[0].Art.Texts()
		label := texts[slices.IndexFunc(texts, func(text draw.Text) bool { return text.String == c.reads })].Bounds().Centre()
		slot := label.Add(draw.XY(0, math.Copysign(8, label.Y-parts.Pieces[0].Bounds().Centre().Y)))
		require.False(t, comb.leaves(slot))
		assert.InDelta(t, width(key, draw.XY(0, 5)), width(comb, slot), 0.01, c.reads)
	}
}
