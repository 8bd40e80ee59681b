package domino

import (
	"strings"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/tabletop"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Sheet says what one game's score sheet holds.
type Sheet struct {
	Keys []Key // reminders, along the top
	Form Form
}

// A Key is a reminder of one rule.
type Key struct {
	// Tiles is a chain such as "6:6 6:3". Tiles with commas between stand
	// apart, as in a hand.
	Tiles   string
	Caption string
}

// A Form fills an area with places to write scores.
type Form func(s *Pen, area draw.Rect)

// A Pen is a score sheet being drawn.
type Pen struct {
	draw.Drawing
	*kit.Order
	hue draw.Hue
}

// The smallest area, in millimetres, that a score sheet can be drawn in.
const leastWidth, leastHeight = 110, 140

// ScoreSheet returns a game's score sheet.
func (l Look) ScoreSheet(o *kit.Order, sheet Sheet) (kit.Page, error) {
	room := o.Medium.Room(false)
	if room.W < leastWidth || room.H < leastHeight {
		return kit.Page{}, kit.Paper.Refuse("dominokit.no-room", msg.Int(leastWidth), msg.Int(leastHeight), msg.Num(room.W), msg.Num(room.H))
	}
	band := min(room.W, room.H) / 17
	frame := board.Frame{Hue: l.Hue, Title: o.Title, Emblem: board.Gilded(l.Emblem),
		Trim: board.Gilded(draw.Circle(draw.XY(-.25, .17), .11), draw.Circle(draw.XY(.25, -.17), .11))}
	p := &Pen{Drawing: frame.Draw(room, band), Order: o, hue: l.Hue}

	area := room.Inset(1.45 * band)
	width, height := area.W/float64(len(sheet.Keys)), 0.0
	for i, key := range sheet.Keys {
		d := l.key(key, width-4, min(5, area.W/32))
		p.Put(d, draw.Shift(draw.XY(area.X+(float64(i)+.5)*width, area.Y)))
		height = max(height, d.Bounds().Bottom())
	}
	area.Y, area.H = area.Y+height+4, area.H-height-4
	sheet.Form(p, area)
	return kit.Page{Label: o.Say("dominokit.score-sheet"), Section: kit.BoardSection, Art: p.Drawing}, nil
}

// key draws a reminder about x = 0, from y = 0 down.
func (l Look) key(k Key, width, half float64) draw.Drawing {
	var tiles []laid
	var pieces []rules.Piece
	for word := range strings.FieldsSeq(k.Tiles) {
		p := rules.Piece{Kind: rules.Domino, Value: int(word[0] - '0'), Suit: int(word[2] - '0')}
		tiles, pieces = append(tiles, laid{piece: p}), append(pieces, p)
	}
	branch(tiles, draw.Pt{}, 0)
	picture := l.table(tiles, half)
	if strings.Contains(k.Tiles, ",") {
		picture = l.hand(pieces, half, true)
	}
	d := tabletop.Stack(picture)
	d = d.Transform(draw.Shift(draw.XY(0, half-d.Bounds().H/2)))
	style := draw.Type(font.Serif, max(font.Smallest, .62*half), draw.Ink)
	for i, line := range style.Wrap(k.Caption, width) {
		d.Add(style.Centred(draw.XY(0, 2*half+1+1.22*style.Size*float64(i+1)), line))
	}
	return d
}
