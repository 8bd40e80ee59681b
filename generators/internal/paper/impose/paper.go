// Package impose lays a kit out on paper: it tiles the board, packs the
// pieces, puts backs behind their fronts, and gives each sheet its footer.
package impose

import (
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Duplex is the edge on which a printer turns the paper over.
type Duplex string

// The ways to print.
const (
	OneSided  Duplex = "none"
	LongEdge  Duplex = "long"
	ShortEdge Duplex = "short"
)

// Paper is the sheet, the printer's habits, and what the footer says.
type Paper struct {
	W, H, Margin float64
	Duplex       Duplex
	BackOffset   draw.Pt // as seen from behind, with the front's top at the top

	Registered bool // a machine cuts it, so it has marks to register by, and no two parts share a cut

	Lang   rules.Lang
	Hue    draw.Hue
	Title  string
	Note   string // one line on the board's sheets, such as its provenance
	Recipe string // the command that makes the kit again

	footer float64
}

func (p *Paper) say(id string, args ...msg.Message) string { return msg.New(id, args...).In(p.Lang) }

func (p *Paper) sheet(landscape bool) draw.Rect {
	if landscape {
		return draw.Box(0, 0, p.H, p.W)
	}
	return draw.Box(0, 0, p.W, p.H)
}

// Room returns the area of a sheet inside the margin and above the footer.
func (p *Paper) Room(landscape bool) draw.Rect {
	room := p.sheet(landscape).Inset(p.Margin)
	room.H -= p.footer
	if p.Registered {
		room.X, room.W = room.X+markRoom, room.W-2*markRoom
	}
	return room
}

// markRoom is the width, in millimetres, of the strip on each side that has the
// registration marks.
const markRoom = 6

// Marks returns the registration marks of a sheet: a cross in each corner.
func (p *Paper) Marks(sheet draw.Rect) (marks draw.Path) {
	const arm = 2.25
	for _, c := range sheet.Inset(p.Margin + arm + draw.Fine).Corners() {
		marks = marks.Move(c.X-arm, c.Y).Line(c.X+arm, c.Y).Move(c.X, c.Y-arm).Line(c.X, c.Y+arm)
	}
	return marks
}

// Behind returns the transform that puts a back on its page. The back is drawn
// as seen with the sheet turned over sideways; a printer that tumbles the
// sheet instead needs it upside down.
func (p *Paper) Behind(sheet draw.Rect) draw.Matrix {
	m := draw.Shift(p.BackOffset)
	switch sideways := (p.Duplex == LongEdge) == (sheet.H >= sheet.W); {
	case p.Duplex == OneSided:
		return draw.Scale(1) // it is glued on
	case !sideways:
		return m.Then(draw.Place(draw.XY(sheet.W, sheet.H), 1, 180))
	}
	return m
}
