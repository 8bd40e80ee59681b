package country

import (
	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/scenery"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Mill is the look of the small mill.
func Mill() board.Look { return millLook(draw.Umber, .2, .54) }

// BigMill is the look of the big mill.
func BigMill() board.Look { return millLook(draw.Wine, .29, .88) }

// millLook makes each point a millstone, and stands windmills and wheat in the
// spaces between the lines.
func millLook(hue draw.Hue, dot, counter float64) board.Look {
	return board.Look{
		Hue: hue, Trim: scenery.Gilded(scenery.Ear(), 90), Emblem: scenery.Gilded(scenery.Sails(), 0),
		Margin: .04, Dot: dot, Counter: counter,
		Under: func(s *board.Surface) {
			survey := scenery.Survey{Least: .36, Most: 1.3, Site: counter / 2, Apart: .18}
			clearings := survey.Clearings(s)
			if clearings == nil { // a crowded board of the user's makes do with smaller pictures
				survey.Least, survey.Apart = .15, .1
				clearings = survey.Clearings(s)
			}
			for i, c := range clearings {
				// Of four like spaces, the first and the last are opposite corners.
				if c.Radius < max(.3, .9*clearings[0].Radius) || i%3 != 0 {
					s.Stamp(scenery.Sheaf(), c.At, .85*c.Radius, 0)
					continue
				}
				s.Add(draw.Circle(c.At, c.Radius*s.Pitch).Fill(draw.Gold.Pale()))
				s.Stamp(scenery.Windmill(), c.At, .94*c.Radius, 0)
			}
		},
		Over: func(s *board.Surface) {
			for site := 0; site < len(s.Layout.Sites) && !s.Diagram; site++ {
				s.Stamp(scenery.Millstone(draw.Umber.Mid()), s.At(site), s.Dot, 0)
			}
		},
	}
}
