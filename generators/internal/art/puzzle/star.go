// Package puzzle makes the kits of the four puzzles.
package puzzle

import (
	"context"
	"strconv"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// Star returns the recipe for the star of 34.
func Star() kit.Recipe {
	ring := draw.Drawing{draw.Annulus(draw.Pt{}, .84, .76).Fill(draw.Blue.Deep()), draw.Around(draw.Pt{}, .56, .56).Path().Fill(draw.Blue.Deep())}
	tilted := draw.Drawing{draw.Annulus(draw.Pt{}, .84, .76).Fill(draw.Red.Deep()), draw.Star(2, .44, .44).Fill(draw.Red.Deep())}
	look := board.Look{
		Hue: draw.Plum, Dot: .29, Counter: .74, Margin: .06,
		Trim:   board.Gilded(draw.Star(4, .42, .13), draw.Circle(draw.XY(.5, 0), .05)),
		Emblem: board.Gilded(draw.Star(8, .52, .3)),
		Zones:  []board.Zone{{Name: "upright", Fill: draw.Blue.Pale(), Mark: ring}, {Name: "tilted", Fill: draw.Red.Pale(), Mark: tilted}},
		Under:  starlight,
	}
	r := board.Recipe("star-34", look)
	// In a small diagram the numbers matter more than the lines.
	small := look
	small.Counter, small.Margin, small.Face = .94, 0, bareNumber
	r.Example, r.Figure = "--size 100", small.Figure
	r.Answers = func(_ context.Context, o *kit.Order) ([]kit.Answer, error) {
		var answers []kit.Answer
		for i, s := range o.Setup.Puzzle().Solutions() {
			answers = append(answers, kit.Answer{
				Title: o.Say("puzzlekit.answer", msg.Int(i+1)),
				Draw:  func(w, h float64) draw.Drawing { return small.Figure(o, s.To, w, h) },
			})
		}
		return answers, nil
	}
	return r
}

func bareNumber(p rules.Piece, diameter float64) (draw.Drawing, draw.Paint) {
	style := draw.Type(font.SansBold, max(font.Smallest, .6*diameter), draw.Ink)
	return draw.Drawing{style.Middle(draw.Pt{}, strconv.Itoa(p.Value))}, draw.Paper
}

// starlight tints the two squares, sets the total in a sun between them, and
// scatters small stars in the corners of the card.
func starlight(s *board.Surface) {
	tint := func(zone string, paint draw.Paint) {
		var corners []draw.Pt
		for _, site := range s.Layout.Zone(zone) {
			corners = append(corners, s.At(site))
		}
		s.Add(draw.Polygon(corners...).Fill(paint))
	}
	tint("upright", draw.Blue.Pale())
	tint("tilted", draw.Red.Pale())
	var crossings []draw.Pt
	for _, line := range s.Layout.Lines {
		crossings = append(crossings, s.At(line.Sites[1]))
	}
	s.Add(draw.Polygon(crossings...).Fill(draw.Paper))

	centre := s.Field.Centre()
	total, _ := s.Order.Setup.Fact("total")
	if !s.Diagram {
		s.Stamp(draw.Drawing{
			draw.Star(16, 1.2, .86).Fill(draw.Gold.Mid()), draw.Circle(draw.Pt{}, .8).Fill(s.Hue.Deep()), draw.Circle(draw.Pt{}, .76).Fill(draw.Ground),
		}, centre, 1, 0)
		sparkle := draw.Drawing{draw.Star(4, 1, .26).Fill(s.Hue.Mid())}
		for quarter := range 4 {
			for _, spark := range []struct{ x, y, size float64 }{{2.42, 2.42, .3}, {2.58, 1.84, .13}, {1.84, 2.58, .13}} {
				s.Stamp(sparkle, centre.Add(draw.Turn(90*float64(quarter)).Apply(draw.XY(spark.x, spark.y)).Mul(s.Pitch)), spark.size, 0)
			}
		}
	}
	s.Add(draw.Type(font.SerifBold, max(font.Smallest, .92*s.Pitch), s.Hue.Deep()).Middle(centre, strconv.Itoa(total)))
}
