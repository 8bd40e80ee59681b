package scenery

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Tent returns a striped pavilion.
func Tent(hue draw.Hue) draw.Drawing {
	return draw.Drawing{
		shape.Whole(draw.From(0, -.62).Quad(.24, -.2, .64, -.02).Line(.56, .04).Line(.7, .68).Line(0, .68)).Fill(hue.Mid()),
		shape.Whole(draw.From(0, -.1).Line(.48, -.1).Line(.64, -.02).Quad(.5, .2, .38, .02).Quad(.25, .2, .13, .02).Quad(.06, .11, 0, .11)).Fill(hue.Deep()),
		shape.Whole(draw.From(0, .2).Quad(.05, .52, .22, .68).Line(0, .68)).Fill(hue.Deep()),
		shape.Polygon(-.02, -.56, -.02, -.98, .36, -.86, .02, -.74, .02, -.56).Fill(hue.Deep()),
	}
}

// Tower returns a watchtower with a pointed roof.
func Tower(hue draw.Hue) draw.Drawing {
	return draw.Drawing{
		shape.Whole(draw.From(0, -.3).Line(.42, -.3).Line(.42, -.04).Line(.3, .08).Line(.32, .44).Line(.42, .44).Line(.42, .34).Line(.54, .34).
			Line(.54, .44).Line(.64, .44).Line(.64, .76).Line(0, .76)).Fill(hue.Mid()),
		shape.Whole(draw.From(0, -1).Quad(.16, -.5, .52, -.3).Line(0, -.3)).Fill(hue.Deep()),
		draw.Join(shape.Arch(0, .76, .26, .38), shape.Arch(0, -.06, .1, .17), shape.Pair(shape.Arch(.24, -.06, .1, .17))).Fill(hue.Deep()),
	}
}

// Pennant returns a swallow-tailed flag on its staff. The middle of the cloth
// is at [PennantBadge].
func Pennant() draw.Path {
	return shape.Polygon(-.56, .74, -.56, -.72, -.44, -.72, -.44, -.62, .72, -.5, .46, -.18, .72, .14, -.44, .26, -.44, .74)
}

// PennantBadge is where a badge goes on a [Pennant].
var PennantBadge = draw.XY(-.02, -.18)

// Stake returns one sharpened log of a palisade.
func Stake() draw.Path { return shape.Polygon(0, -1, .4, -.4, .4, .9, -.4, .9, -.4, -.4) }

// Merlon returns one tooth of a battlement, with its share of the wall.
func Merlon() draw.Path {
	return shape.Polygon(-.62, .9, -.62, -.1, -.32, -.1, -.32, -.8, .32, -.8, .32, -.1, .62, -.1, .62, .9)
}

// Bunting returns one flag of a string of them, with its share of the string.
func Bunting() draw.Path {
	return shape.Polygon(-1, -.7, 1, -.7, 1, -.56, .66, -.56, 0, .8, -.66, -.56, -1, -.56)
}

// Castle returns a gatehouse that fills a unit square, and so is half the usual size.
func Castle() draw.Path {
	right := []draw.Pt{
		{X: .04, Y: -.5}, {X: .04, Y: -.42}, {X: .1, Y: -.42}, {X: .1, Y: -.5}, {X: .18, Y: -.5}, {X: .18, Y: -.32}, {X: .14, Y: -.27}, {X: .14, Y: -.02},
		{X: .26, Y: -.02}, {X: .26, Y: -.1}, {X: .23, Y: -.14}, {X: .23, Y: -.28}, {X: .3, Y: -.28}, {X: .3, Y: -.21}, {X: .34, Y: -.21}, {X: .34, Y: -.28},
		{X: .4, Y: -.28}, {X: .4, Y: -.21}, {X: .44, Y: -.21}, {X: .44, Y: -.28}, {X: .51, Y: -.28}, {X: .51, Y: -.14}, {X: .48, Y: -.1}, {X: .48, Y: .42}, {X: .12, Y: .42},
	}
	p := draw.Polyline(right...).Line(.12, .24).Arc(draw.XY(0, .24), -180)
	for _, corner := range slices.Backward(right) {
		p = p.Line(-corner.X, corner.Y)
	}
	return p.Close()
}
