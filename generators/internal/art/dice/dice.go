// Package dice makes dice: folded from paper, spun on a matchstick, or jointed
// from wood.
package dice

import (
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// Usual returns the edge of a die, in millimetres, if the user chooses none.
func Usual(o *kit.Order) float64 {
	if o.Wood {
		return max(20, Least(o))
	}
	return 18
}

// Smallest is the shortest edge of any die, in millimetres. Thick wood needs more.
const Smallest = 12

// Least returns the shortest edge that can be folded or jointed.
func Least(o *kit.Order) float64 {
	if o.Wood {
		return max(Smallest, 5*o.Length(kit.Thickness))
	}
	return Smallest
}

// Make returns the parts of one die in the order's medium.
func Make(o *kit.Order, edge float64, hue draw.Hue) []kit.Part {
	if o.Wood {
		return jointed(edge, o.Length(kit.Thickness))
	}
	return []kit.Part{net(o, edge, hue)}
}

// Advice returns a line for the summary on putting a die together.
func Advice(o *kit.Order) msg.Message {
	if o.Wood {
		return msg.New("dice.glue")
	}
	return msg.New("dice.fold")
}

// spots holds each face's pips, on a grid from −1 to 1.
var spots = [7][][2]float64{
	1: {{0, 0}},
	2: {{1, -1}, {-1, 1}},
	3: {{1, -1}, {0, 0}, {-1, 1}},
	4: {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
	5: {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}},
	6: {{-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}},
}

// pips returns a number's pips for a square face of a size.
func pips(n int, at draw.Pt, size float64) draw.Path {
	radius := .095 * size
	if n == 1 {
		radius *= 1.5
	}
	var p draw.Path
	for _, s := range spots[n] {
		p = append(p, draw.Circle(at.Add(draw.XY(s[0], s[1]).Mul(.255*size)), radius)...)
	}
	return p
}

// Picture returns a die that shows a number, as it looks in a diagram.
func Picture(n int, size float64) draw.Drawing {
	return draw.Drawing{
		draw.Around(draw.Pt{}, size, size).Rounded(size/6).Fill(draw.Paper).Edged(draw.Ink, draw.Fine),
		pips(n, draw.Pt{}, size).Fill(draw.Ink),
	}
}

// whole returns the piece that a die counts as.
func whole() *rules.Piece { return &rules.Piece{Kind: rules.Die} }
