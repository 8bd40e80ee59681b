package catalogue

import (
	"context"
	"math"
	"strconv"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/parts"
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

func calibration() Product {
	duplex := kit.WithDefault(kit.Duplex, "long")
	duplex.Choices, duplex.Common = duplex.Choices[1:], true
	return Product{Title: msg.T("calibration.title"), Recipe: kit.Recipe{
		ID: "calibration", Hue: draw.Navy, PaperOnly: true, Example: "--duplex short", Params: []rules.Param{duplex},
		Make: calibrationSheet,
	}}
}

// calibrationSheet puts a cross on the front and scales behind it. Held to the
// light, the cross shows how far the printer moves the back.
func calibrationSheet(_ context.Context, o *kit.Order) (*kit.Contents, error) {
	const reach = 32 // of the cross, in millimetres
	const band = 7
	room := o.Medium.Room(false)
	inside := room.Inset(2 + band)
	front, top := instructions(inside, o.Title,
		o.Say("calibration.print"),
		o.Say("calibration.measure"),
		o.Say("calibration.margin"),
		o.Say("calibration.hold"))
	back, backTop := instructions(inside, o.Say("calibration.back"),
		o.Say("calibration.back.read"),
		o.Say("calibration.back.give"),
		o.Say("calibration.back.add"))
	top = max(top, backTop)
	if inside.Bottom()-top < 2*reach+4 || inside.W < 2*reach+4 {
		return nil, kit.Paper.Refuse("calibration.no-room")
	}
	centre := draw.XY(room.Centre().X, max(room.Centre().Y, top+reach+2))

	ticks := board.Gilded(shape.Box(-.5, .28, 1, .08), shape.Box(-.29, -.36, .08, .7), shape.Box(.21, -.04, .08, .38))
	target := draw.Join(draw.Annulus(draw.Pt{}, .36, .27), shape.Cross(.04, .52).Transform(draw.Turn(45)))
	front = append(board.Frame{Hue: draw.Navy, Trim: ticks, Emblem: board.Gilded(target)}.Draw(room.Inset(2), band), front...)
	front.Add(room.Inset(draw.Fine).Path().Stroke(draw.Ink, draw.Fine))
	front.Put(testSquare(reach), draw.Shift(centre))
	if below := centre.Y + reach; inside.Bottom()-below > 45 && inside.W > 130 {
		middle := draw.XY(centre.X, (below+inside.Bottom())/2)
		front.Put(sideSamples(o), draw.Shift(middle))
		back.Put(offsetForm(), draw.Shift(middle))
	}
	back.Add(draw.Around(centre, 2*reach, 2*reach).Rounded(3).Stroke(draw.Navy.Mid(), draw.Fine))
	back.Put(offsetScale("X"), draw.Shift(centre.Add(draw.XY(0, -22))))
	back.Put(offsetScale("Y"), draw.Place(centre.Add(draw.XY(22, 0)), 1, 90))
	return &kit.Contents{Pages: []kit.Page{{Label: o.Say("calibration.front"), Art: front, Back: back}}}, nil
}

// testSquare returns the square of 60 mm, ruled like a measure, under the cross.
func testSquare(reach float64) draw.Drawing {
	const half = 30
	var marks draw.Path
	for mm := 5 - half; mm < half; mm += 5 {
		marks = marks.Move(float64(mm), half).Line(float64(mm), half-3+math.Abs(float64(mm%10))/4)
	}
	return draw.Drawing{
		draw.Around(draw.Pt{}, 2*half, 2*half).Path().Fill(draw.Paper).Edged(draw.Ink, draw.Hairline),
		shape.Around(4, marks).Stroke(draw.Ink, draw.Hairline),
		shape.Around(2, draw.From(0, 0).Line(9, 0).Arc(draw.Pt{}, 90).Close()).Fill(draw.Gold.Mid()),
		draw.Annulus(draw.Pt{}, 9.6, 9).Fill(draw.Navy.Deep()),
		draw.From(-reach, 0).Line(reach, 0).Move(0, -reach).Line(0, reach).Stroke(draw.Ink, draw.Medium),
	}
}

// sideSamples returns a counter of each side, about the origin.
func sideSamples(o *kit.Order) draw.Drawing {
	const diameter, step = 18, 21
	caption := o.Say("calibration.sides")
	d := draw.Drawing{draw.Type(font.SerifItalic, 10*font.Pt, draw.Soft).Centred(draw.XY(0, 14), caption)}
	for i, c := range sideColours {
		d.Put(parts.Picture(rules.Piece{Colour: c}, diameter, parts.Plain), draw.Shift(draw.XY(step*(float64(i)-float64(len(sideColours)-1)/2), -3)))
	}
	return d
}

// offsetForm returns the option with blanks for the two readings, about the origin.
func offsetForm() draw.Drawing {
	style := draw.Type(font.SansBold, 14*font.Pt, draw.Navy.Deep())
	d := draw.Drawing{style.Right(draw.XY(-8, 2), "--back-offset"), style.Centred(draw.XY(17.5, 3), ",")}
	for i, name := range []string{"X", "Y"} {
		blank := draw.Box(-5+25*float64(i), -6, 20, 12)
		d.Add(blank.Rounded(1.5).Stroke(draw.Navy.Deep(), draw.Fine), draw.Type(font.Sans, 8*font.Pt, draw.Soft).Centred(draw.XY(blank.Centre().X, 10), name))
	}
	return d
}

// offsetScale returns a scale from −10 to 10 mm along the x axis.
func offsetScale(name string) draw.Drawing {
	figures := draw.Type(font.Sans, font.Smallest, draw.Ink)
	d := draw.Drawing{draw.Type(font.SansBold, 14*font.Pt, draw.Ink).Middle(draw.XY(-15, 1), name)}
	for half := -20; half <= 20; half++ {
		x, length := float64(half)/2, 1.5
		switch {
		case half%10 == 0:
			length = 5
			d.Add(figures.Centred(draw.XY(x, -1), strconv.Itoa(half/2)))
		case half%2 == 0:
			length = 3
		}
		d.Add(draw.From(x, 0).Line(x, length).Stroke(draw.Ink, draw.Hairline))
	}
	return d
}

// instructions sets a heading and paragraphs at the top of a page, and returns
// where they end.
func instructions(room draw.Rect, heading string, paragraphs ...string) (d draw.Drawing, bottom float64) {
	width := min(room.W-10, 140)
	x, y := room.Centre().X-width/2, room.Y+14
	title := draw.Type(font.SerifBold, 20*font.Pt, draw.Navy.Deep()).Fit(heading, width)
	d.Add(title.Left(draw.XY(x, y), title.Shorten(heading, width)))
	body := draw.Type(font.Serif, 10.5*font.Pt, draw.Ink)
	y += 2
	for _, paragraph := range paragraphs {
		y += 2
		for _, line := range body.Wrap(paragraph, width) {
			y += 5
			d.Add(body.Left(draw.XY(x, y), line))
		}
	}
	return d, y + 4
}
