// Package domino draws dominoes: the tiles, their chains in the rule figures,
// and the score sheets.
package domino

import (
	"github.com/boardpress/boardpress/generators/internal/art/tabletop"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

// A Look is what makes one game's set its own.
type Look struct {
	Hue    draw.Hue
	Emblem draw.Path // about one unit across, centred on the origin
}

// pipPlaces gives the pips of each number on a grid of three by three, for a
// tile that lies along the x axis. A six runs the long way.
var pipPlaces = [7][]draw.Pt{
	1: {{}},
	2: {{X: -1, Y: 1}, {X: 1, Y: -1}},
	3: {{X: -1, Y: 1}, {}, {X: 1, Y: -1}},
	4: {{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}},
	5: {{X: -1, Y: -1}, {X: 1, Y: -1}, {}, {X: -1, Y: 1}, {X: 1, Y: 1}},
	6: {{X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {Y: 1}, {X: 1, Y: 1}},
}

func edge(half float64) draw.Path { return draw.Around(draw.Pt{}, 2*half, half).Rounded(half / 10) }

// face returns the pips and the bar of a tile that lies along the x axis about
// the origin, with Value on the left. Its halves are squares of a side.
func (l Look) face(p rules.Piece, half float64) draw.Drawing {
	var d draw.Drawing
	for i, n := range []int{p.Value, p.Suit} {
		for _, place := range pipPlaces[n] {
			centre := place.Mul(.255 * half).Add(draw.XY((float64(i)-.5)*half, 0))
			d.Add(draw.Circle(centre, .095*half).Fill(draw.Ink))
		}
	}
	return append(d, draw.Around(draw.Pt{}, max(.035*half, .2), .8*half).Path().Fill(l.Hue.Deep()))
}

// picture returns a tile as it looks in a figure.
func (l Look) picture(p rules.Piece, half float64) draw.Drawing {
	return append(draw.Drawing{edge(half).Fill(draw.Ground).Edged(draw.Ink, draw.Hairline)}, l.face(p, half)...)
}

// Tiles returns a part for each domino of a stock.
func (l Look) Tiles(stock []rules.Stock, length float64) []kit.Part {
	half := length / 2
	back := l.back(half)
	pin := draw.Drawing{
		draw.Circle(draw.Pt{}, .062*half).Fill(l.Hue.Deep()),
		draw.Circle(draw.Pt{}, .038*half).Fill(draw.Gold.Solid()),
	}
	var tiles []kit.Part
	for _, s := range stock {
		for range s.Count {
			tiles = append(tiles, kit.Part{
				Name: s.Piece.Name(), Piece: &s.Piece, Outline: edge(half), Art: append(l.face(s.Piece, half), pin...),
				Bleed: draw.Ground, Back: back, BackBleed: l.Hue.Solid(),
			})
		}
	}
	return tiles
}

// back is the same on every tile, and either way round.
func (l Look) back(half float64) draw.Drawing {
	d := tabletop.Trellis(2*half, half, half/6, l.Hue)
	badge := append(tabletop.Medallion(.33*half, l.Hue), l.Emblem.Transform(draw.Scale(.41*half)).Fill(draw.Gilt))
	d.Put(badge, draw.Place(draw.XY(-half/2, 0), 1, -90))
	d.Put(badge, draw.Place(draw.XY(half/2, 0), 1, 90))
	return d
}
