package area

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// The property tests are the same on every run, unless -rapid.seed says otherwise.
var _ = flag.Set("rapid.seed", "1")

func windingAt(p draw.Path, at draw.Pt) int {
	turned := 0.0
	for _, line := range p.Flatten(Tolerance) {
		for i := 1; i < len(line); i++ {
			turned += math.Remainder(line[i].Sub(at).Angle()-line[i-1].Sub(at).Angle(), 360)
		}
	}
	return int(math.Round(turned / 360))
}

func size(p draw.Path) float64 {
	a, _ := Measure(p)
	return a
}

// awkward draws shapes on a small lattice, so that edges and corners often
// coincide, or all but.
func awkward(t *rapid.T) []draw.Path {
	point := rapid.Custom(func(t *rapid.T) draw.Pt {
		coordinate := func() float64 {
			return float64(rapid.IntRange(0, 6).Draw(t, "mm")) + float64(rapid.IntRange(-1, 1).Draw(t, "error"))*0.0007
		}
		return draw.XY(coordinate(), coordinate())
	})
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) draw.Path {
		points := rapid.SliceOfN(point, 1, 9).Draw(t, "points")
		if len(points) == 2 {
			return draw.Circle(points[0], points[0].Sub(points[1]).Len())
		}
		return draw.Polygon(points...)
	}), 1, 6).Draw(t, "shapes")
}

func TestCombineAgreesWithTheShapesAtEveryPoint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shapes := awkward(t)
		// The top shape decides, and every other one is kept.
		result := Combine(shapes, func(covering []int) bool { return len(covering) > 0 && covering[len(covering)-1]%2 == 0 })
		edges := NewRegion(draw.Join(shapes...))
		for x := -.29; x < 6.5; x += .61 {
			for y := -.17; y < 6.5; y += .53 {
				at, want := draw.XY(x, y), 0
				for i, s := range shapes {
					if windingAt(s, at) != 0 {
						want = 1 - i%2
					}
				}
				if !edges.Within(0.02, at) {
					require.Equal(t, want, windingAt(result, at), "at %v", at)
				}
			}
		}
	})
}

func TestSnappedRingsMeetOnlyAtNodes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// At this scale the whole drawing is a few dozen pixels wide.
		scale := draw.Scale(rapid.Float64Range(0.001, 0.01).Draw(t, "scale"))
		var shapes []draw.Path
		for _, s := range awkward(t) {
			shapes = append(shapes, s.Transform(scale))
		}
		rings := ringsOf(shapes)
		if rings == nil {
			return
		}
		m := newMesh(rings)
		for i, e := range m.edges {
			s := segment{m.nodes[e.ends[0]], m.nodes[e.ends[1]]}
			for _, f := range m.edges[:i] {
				require.Empty(t, appendCrossing(nil, s, segment{m.nodes[f.ends[0]], m.nodes[f.ends[1]]}))
			}
			require.False(t, slices.ContainsFunc(m.nodes, func(p draw.Pt) bool { return p != s.a && p != s.b && s.distance(p) < 1e-9 }))
		}
	})
}

func TestCombineKeepsWholeCurvesAndPartsCorners(t *testing.T) {
	washer := Subtract(draw.Circle(draw.Pt{}, 10), draw.Circle(draw.Pt{}, 4))
	assert.InEpsilon(t, math.Pi*(100-16), size(washer), 0.001)
	for _, ring := range Subpaths(washer) {
		_, _, round := ring.AsCircle()
		assert.True(t, round)
	}
	assert.Len(t, Subpaths(Merge(draw.Join(draw.Box(0, 0, 1, 1).Path(), draw.Box(1, 1, 1, 1).Path()))), 2)
	assert.Len(t, Subpaths(Merge(draw.Join(draw.Box(0, 0, 1, 1).Path(), draw.Box(1, 0, 1, 1).Path()))), 1)
}

func TestOffsetAndStrokeHaveTheAreasOfGeometry(t *testing.T) {
	box := draw.Box(0, 0, 10, 6)
	assert.InDelta(t, 12*8, size(Offset(box.Path(), 1)), 1e-6)
	assert.InDelta(t, 8*4, size(Offset(Reverse(box.Path()), -1)), 1e-6)
	assert.InDelta(t, 12*8-(4-math.Pi)*9, size(Offset(box.Rounded(2), 1)), 0.05)
	assert.InDelta(t, 8*4, size(Offset(box.Rounded(.5), -1)), 0.05)
	assert.Nil(t, Offset(box.Path(), -3.1))
	assert.InDelta(t, 20+math.Pi, size(Merge(Stroke(draw.From(0, 0).Line(10, 0), 2))), 0.05)
	assert.InDelta(t, 20*math.Pi, size(Merge(Stroke(draw.Circle(draw.Pt{}, 5), 2))), 0.1)
}

func lengths(lines []Line) (mm []float64) {
	for _, l := range lines {
		mm = append(mm, math.Round(l.Len()*10)/10)
	}
	return mm
}

func TestAFenceKeepsOnlyWhatIsNew(t *testing.T) {
	f := NewFence(draw.Box(0, 0, 20, 20))
	extend := func(p draw.Path) []float64 { return lengths(f.Extend(Lines(p)[0])) }
	assert.Equal(t, []float64{10}, extend(draw.From(0, 5).Line(10, 5)))
	assert.Equal(t, []float64{10}, extend(draw.From(5, 0).Line(5, 10)), "a crossing")
	assert.Equal(t, []float64{4}, extend(draw.From(14, 5).Line(7, 5)), "an overlap")
	assert.Equal(t, []float64{3}, extend(draw.From(0, 9).Line(3, 9).Line(0, 9)), "there and back")
	assert.Len(t, extend(draw.Circle(draw.XY(10, 15), 3)), 1)
	assert.Empty(t, extend(draw.Circle(draw.Pt{}, 3).Transform(draw.Place(draw.XY(10, 15), 1, 17))), "the same circle, turned")
	assert.Equal(t, []float64{3, 1}, lengths(f.Clear(Lines(draw.From(12, 0).Line(12, 8))[0], 2)))
}

func TestARegionTrimsLines(t *testing.T) {
	r := NewRegion(draw.Box(0, 0, 10, 10).Path())
	through, along := Lines(draw.From(-2, 5).Line(13, 5)), Lines(draw.From(-2, 0).Line(13, 0))
	assert.Equal(t, []float64{10}, lengths(r.Inside(through...)))
	assert.Equal(t, []float64{2, 3}, lengths(r.Outside(through...)))
	assert.Empty(t, r.Inside(along...))
	assert.Equal(t, []float64{15}, lengths(r.Outside(along...)))
	assert.Equal(t, []float64{6.3}, lengths(r.Inside(Lines(draw.Circle(draw.XY(0, 5), 2))...)), "a loop broken once")
}
