// Package rings holds the looks of the games on round boards.
package rings

import (
	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/parts"
	"github.com/boardpress/boardpress/generators/internal/art/scenery"
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
)

// Ringo is a German game, so oak grows in the corners round its castle.
func Ringo() board.Look {
	flag := draw.Drawing{
		draw.From(-.5, -.8).Curve(-.1, -1.05, .3, -.5, .8, -.75).Line(.8, .1).Curve(.3, .35, -.1, -.2, -.5, .05).Close().Fill(draw.Paper).Edged(draw.Gold.Deep(), .07),
		draw.Box(-.58, -.95, .12, 1.9).Path().Fill(draw.Gold.Deep()),
	}
	start := func(c rules.Colour) board.Zone {
		return board.Zone{Name: c.String(), Mark: draw.Drawing{parts.Symbol(c, .85).Fill(draw.Ink)}}
	}
	return board.Look{
		Hue: draw.Green, Margin: .1, Counter: .94,
		Trim:   board.Gilded(draw.Annulus(draw.Pt{}, .38, .25), draw.Box(-.5, -.05, .16, .1).Path(), draw.Box(.34, -.05, .16, .1).Path()),
		Emblem: board.Gilded(draw.Annulus(draw.Pt{}, .48, .39), draw.Annulus(draw.Pt{}, .3, .21), draw.Circle(draw.Pt{}, .11)),
		Zones: []board.Zone{
			{Name: "neutral", Fill: draw.Gold.Pale(), Mark: flag, Edge: draw.Gold.Deep()},
			{Name: "centre", Fill: draw.Red.Pale(), Edge: draw.Red.Deep()},
			start(rules.Black), start(rules.White),
		},
		Under: func(s *board.Surface) {
			rings := layouts.Steps(s.Layout.Neighbours(), s.Layout.Zone("centre")...)
			for site, sectors := range layouts.Steps(s.Layout.Neighbours(layouts.Ring), s.Layout.Zone("neutral")...) {
				if sectors > 0 && (rings[site]+sectors)%2 == 0 {
					s.Add(s.Cell(site).Fill(draw.Green.Mid()))
				}
			}
			for i, corner := range s.Field.Inset(1.3 * s.Pitch).Corners() {
				if !s.Diagram {
					s.Stamp(oak(), corner, .92, 90*float64(i)-45)
				}
			}
		},
		Over: func(s *board.Surface) {
			s.Stamp(draw.Drawing{scenery.Castle().Fill(draw.Red.Deep())}, s.At(s.Layout.Zone("centre")[0]), 1.15, 0)
		},
	}
}

// oak returns an acorn between leaves.
func oak() draw.Drawing {
	half := draw.From(0, 0).Line(.02, -.12).Curve(.2, -.14, .24, -.3, .09, -.3).Curve(.32, -.36, .34, -.55, .11, -.52).
		Curve(.3, -.62, .26, -.78, .08, -.73).Curve(.16, -.9, .08, -1, 0, -1).Close()
	leaf := draw.Drawing{half.Fill(draw.Green.Deep()), half.Transform(draw.Mirror()).Fill(draw.Green.Mid())}
	var side draw.Drawing
	side.Put(leaf, draw.Place(draw.XY(.1, .2), 1.75, 94))
	side.Put(leaf, draw.Place(draw.XY(.06, .1), 1.05, 48))
	return append(shape.BothWays(side),
		draw.From(-.2, -.4).Curve(-.24, -.8, -.1, -.92, 0, -1).Curve(.1, -.92, .24, -.8, .2, -.4).Close().Fill(draw.Umber.Mid()),
		draw.From(-.25, -.46).Line(.25, -.46).Quad(.27, -.16, .03, -.14).Line(.03, .24).Line(-.03, .24).Line(-.03, -.14).Quad(-.27, -.16, -.25, -.46).Close().Fill(draw.Umber.Deep()),
	)
}
