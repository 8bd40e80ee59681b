package dice

import (
	"strconv"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/templates/msg"
)

// A netFace is a square of the net, counted in edges.
type netFace struct{ x, y, pips int }

// The net is a cross on its side. The last face is the lid: it has no tab, so
// it can be pressed down from outside.
var netFaces = []netFace{{0, 1, 2}, {1, 1, 1}, {2, 1, 5}, {1, 0, 3}, {1, 2, 4}, {3, 1, 6}}

// netRim runs clockwise round the net, a corner at a time. Of each two edges
// that meet in the cube, one has a tab.
var netRim = []struct {
	x, y int
	tab  bool // on the edge that starts here
}{
	{0, 1, false}, {1, 1, true}, {1, 0, true}, {2, 0, true}, {2, 1, false}, {3, 1, false}, {4, 1, false},
	{4, 2, false}, {3, 2, false}, {2, 2, true}, {2, 3, true}, {1, 3, true}, {1, 2, false}, {0, 2, true},
}

// net returns a die to fold and glue.
func net(o *kit.Order, edge float64, hue draw.Hue) kit.Part {
	at := func(x, y int) draw.Pt { return draw.XY(float64(x), float64(y)).Mul(edge) }
	var art draw.Drawing
	for _, f := range netFaces {
		centre := at(f.x, f.y).Add(draw.XY(edge/2, edge/2))
		face := draw.Around(centre, edge, edge)
		art.Add(face.Path().Fill(hue.Mid()), face.Inset(.05*edge).Rounded(.15*edge).Fill(draw.Paper), pips(f.pips, centre, .92*edge).Fill(hue.Deep()))
	}

	// The folds round the middle face and before the lid; then one for each tab.
	folds := draw.Join(draw.Polygon(at(1, 1), at(2, 1), at(2, 2), at(1, 2)), draw.Polyline(at(3, 1), at(3, 2)))
	depth, word := max(4, .28*edge), o.Say("part.glue")
	var rim []draw.Pt
	for i, corner := range netRim {
		next := netRim[(i+1)%len(netRim)]
		from, to := at(corner.x, corner.y), at(next.x, next.y)
		if rim = append(rim, from); !corner.tab {
			continue
		}
		tab := draw.Place(from, 1, to.Sub(from).Angle())
		rim = append(rim, tab.Apply(draw.XY(.8*depth, -depth)), tab.Apply(draw.XY(edge-.8*depth, -depth)))
		folds = append(folds, draw.Polyline(from, to)...)
		art.Put(draw.Drawing{draw.Type(font.Sans, max(font.Smallest, .4*depth), draw.Soft).Middle(draw.XY(edge/2, -depth/2), word)}, tab)
	}
	art.Add(folds.Dashed(1.2, .9).Stroke(draw.Ink, draw.Hairline))
	return kit.Part{Name: msg.New("part.die"), Outline: draw.Polygon(rim...), Art: art, Piece: whole()}
}

// Spinner returns a hexagon that spins on a matchstick and comes to rest on one
// of six numbered sides. It is as tall as the net of a die with that edge.
func Spinner(o *kit.Order, edge float64, hue draw.Hue) kit.Part {
	radius := max(22, 1.45*edge)
	side := draw.Polar(radius, 60)
	var rim []draw.Pt
	var art draw.Drawing
	// Opposite sides add up to seven, and high and low take turns.
	for i, n := range []int{1, 4, 2, 6, 3, 5} {
		turn := draw.Turn(60 * float64(i))
		rim = append(rim, turn.Apply(side))
		paint := hue.Pale()
		if i%2 == 1 {
			paint = hue.Mid()
		}
		art.Put(draw.Drawing{
			draw.Polygon(draw.Pt{}, side, draw.Polar(radius, 120)).Fill(paint),
			pips(n, draw.XY(0, .69*radius), .36*radius).Fill(draw.Ink),
			draw.Type(font.SansBold, .22*radius, hue.Deep()).Middle(draw.XY(0, .4*radius), strconv.Itoa(n)),
		}, turn)
	}
	hub := draw.Type(font.Sans, font.Smallest, draw.Ink)
	art.Add(
		draw.Circle(draw.Pt{}, 5.6).Fill(draw.Paper).Edged(hue.Deep(), draw.Fine),
		draw.From(-1, 0).Line(1, 0).Move(0, -1).Line(0, 1).Stroke(draw.Ink, draw.Fine),
		hub.Middle(draw.XY(0, -2.5), o.Say("part.spinner.hub")),
	)
	return kit.Part{Name: msg.New("part.spinner"), Outline: draw.Polygon(rim...), Art: art}
}
