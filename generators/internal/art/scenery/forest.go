package scenery

import (
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// HareHead returns a hare's head in one paint, with its features in another.
func HareHead(fur, features draw.Paint) draw.Drawing {
	head := draw.From(0, .02).Line(.05, .02).Curve(.02, -.4, .12, -.86, .36, -.93).Curve(.56, -.7, .46, -.24, .28, .1).
		Curve(.42, .22, .54, .46, .5, .62).Curve(.45, .84, .2, .94, 0, .94)
	return draw.Drawing{
		shape.Whole(head).Fill(fur),
		shape.Pair(draw.From(.16, -.06).Quad(.14, -.55, .33, -.76).Quad(.38, -.42, .16, -.06).Close()).Fill(features),
		shape.Pair(shape.Dot(.22, .41, .07)).Fill(features),
		shape.Whole(draw.From(0, .57).Line(.09, .57).Line(.018, .66).Quad(.05, .76, .17, .72).Quad(.08, .84, 0, .74)).Fill(features),
	}
}

// WolfHead returns a wolf's head in one paint, with its features in another.
func WolfHead(fur, features draw.Paint) draw.Drawing {
	head := draw.From(0, -.44).Line(.2, -.42).Line(.54, -.84).Quad(.68, -.55, .62, -.2).Line(.82, .1).Line(.66, .12).
		Line(.74, .34).Line(.52, .34).Line(.52, .52).Line(.28, .54).Line(.17, .86).Quad(.1, .96, 0, .96)
	return draw.Drawing{
		shape.Whole(head).Fill(fur),
		shape.Pair(shape.Polygon(.33, -.39, .51, -.63, .52, -.28)).Fill(features),
		shape.Pair(draw.From(.13, .14).Quad(.2, -.03, .44, -.06).Quad(.38, .15, .13, .14).Close()).Fill(features),
		shape.Pair(shape.Polygon(.13, .2, .21, .52, .17, .6)).Fill(features),
		shape.Whole(draw.From(0, .66).Line(.11, .66).Quad(.1, .8, 0, .83)).Fill(features),
	}
}

// Paw returns a paw print.
func Paw() draw.Path {
	pad := shape.Whole(draw.From(0, 0).Curve(.25, 0, .3, .3, .46, .5).Curve(.54, .76, .25, .8, 0, .7))
	return draw.Join(pad, shape.Pair(shape.Dot(.25, -.5, .21)), shape.Pair(shape.Dot(.62, -.06, .19)))
}

// FirOutline returns the shape of a fir tree.
func FirOutline() draw.Path {
	return shape.Whole(draw.From(0, -1).Quad(.12, -.66, .34, -.44).Line(.17, -.44).Quad(.28, -.12, .52, .08).Line(.27, .08).
		Quad(.42, .42, .7, .64).Quad(.35, .72, .08, .7).Line(.08, .96).Line(0, .96))
}

// Fir returns a fir tree.
func Fir() draw.Drawing {
	return draw.Drawing{FirOutline().Fill(draw.Green.Mid()), shape.Box(-.08, .7, .16, .26).Fill(draw.Umber.Deep())}
}

// Toadstools returns a large toadstool and a small one.
func Toadstools() draw.Drawing {
	one := draw.Drawing{
		shape.Whole(draw.From(0, -.1).Line(.13, -.1).Quad(.14, .3, .22, .62).Quad(.1, .68, 0, .68)).Fill(draw.Umber.Mid()),
		shape.Whole(draw.From(0, -.62).Curve(.36, -.62, .6, -.34, .62, -.06).Quad(.3, .04, 0, .04)).Fill(draw.Red.Deep()),
		draw.Join(shape.Dot(-.3, -.2, .08), shape.Dot(.02, -.4, .09), shape.Dot(.32, -.18, .07)).Fill(draw.Paper),
	}
	return append(one.Transform(draw.Place(draw.XY(-.2, 0), .9, -5)), one.Transform(draw.Place(draw.XY(.45, .3), .48, 12))...)
}
