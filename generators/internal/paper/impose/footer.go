package impose

import (
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
)

// The footer's measurements, in millimetres.
const (
	rulerLength = 50
	rulerRow    = 7 // a gap, and the ruler beside the caption
	leading     = 3
	mapWidth    = 15
)

var small = draw.Type(font.Sans, font.Smallest, draw.Soft)

// ReserveFooter makes room for the footer.
func (p *Paper) ReserveFooter() {
	width := min(p.W, p.H) - (p.W - p.Room(false).W) - mapWidth
	p.footer = rulerRow + leading*float64(1+len(small.Wrap(p.Note, width))+len(small.Wrap(p.Recipe, width)))
}

// foot returns a sheet's footer: a ruler that shows whether the printer kept
// the size, what the sheet is, and how to make it again.
func (p *Paper) foot(l leaf) draw.Drawing {
	room := p.Room(l.landscape)
	x, y, width := room.X, room.Bottom()+rulerRow-1, room.W-mapWidth

	ruler := draw.From(x+draw.Fine, y).Line(x+draw.Fine+rulerLength, y)
	for mm := 0; mm <= rulerLength; mm += 5 {
		at, height := x+draw.Fine+float64(mm), 2-float64(mm%10)/5
		ruler = ruler.Move(at, y).Line(at, y-height)
	}
	advice := p.say("paper.ruler")
	if rulerLength+2+small.Width(advice) > width {
		advice = p.say("paper.ruler-short")
	}
	d := draw.Drawing{ruler.Stroke(draw.Ink, draw.Hairline), small.Left(draw.XY(x+rulerLength+2, y), advice)}

	caption := draw.Type(font.SansBold, font.Smallest, draw.Ink)
	y += leading + .3
	if l.note != "" {
		l.label += " · " + l.note
	}
	label := caption.Shorten(l.label, width)
	if left := width - caption.Width(" · "+label); left > 15 {
		label = caption.Shorten(p.Title, left) + " · " + label
	}
	d.Add(caption.Left(draw.XY(x, y), label))
	lines := small.Wrap(p.Recipe, width)
	if l.board {
		lines = append(small.Wrap(p.Note, width), lines...)
	}
	for _, line := range lines {
		y += leading
		d.Add(small.Left(draw.XY(x, y), line))
	}
	if l.tile != nil {
		d.Add(l.tile.locator(draw.Box(room.Right()-mapWidth+2, room.Bottom()+2.5, mapWidth-2.2, min(p.footer-2.7, mapWidth)))...)
	}
	return d
}
