package domino

import (
	"math"
	"strconv"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
)

// In millimetres: a row to write in, and the gap between two games.
const rowHeight, gutter = 7, 5

var note = draw.Type(font.Sans, font.Smallest, draw.Soft)

// A Ledger is a form with a column for each player and a row for each round.
type Ledger struct {
	Names  []string // faint, to be written over
	Points string   // heads a round's points, beside which the total is kept
	Result string   // labels the last row
	Rounds int      // the fewest rows that a game needs
}

// Form fills an area with as many ledgers as fit.
func (l Ledger) Form(p *Pen, area draw.Rect) {
	for _, r := range blocks(area, 12+28*float64(len(l.Names)), rowHeight*float64(l.Rounds+3)) {
		l.draw(p, r)
	}
}

func (l Ledger) draw(p *Pen, r draw.Rect) {
	const names, heads, margin = 8.5, 4.5, 9
	body := draw.Box(r.X+margin, r.Y+names+heads, r.W-margin, r.H-names-heads-names)
	p.panel(r, draw.Box(r.X, r.Y+names, r.W, heads), draw.Box(r.X, body.Bottom(), r.W, names))
	p.Add(note.Middle(draw.XY(r.X+margin/2, body.Y-heads/2), p.Say("dominokit.round")),
		p.label().Left(draw.XY(r.X+2.5, r.Bottom()-3), l.Result))

	rows := math.Floor(body.H / rowHeight)
	for i := range int(rows) {
		y := body.Y + body.H*float64(i)/rows
		p.rule(draw.From(r.X, y).Line(r.Right(), y), draw.Hairline)
		p.Add(note.Middle(draw.XY(r.X+margin/2, y+body.H/rows/2), strconv.Itoa(i+1)))
	}
	width, total := body.W/float64(len(l.Names)), p.Say("dominokit.total")
	for i, name := range l.Names {
		x := body.X + width*float64(i)
		p.rule(draw.From(x, r.Y).Line(x, body.Bottom()), draw.Fine)
		p.Add(note.Left(draw.XY(x+1, r.Y+2.8), note.Shorten(name, width-1.2)))
		if width < 2*note.Width(total)+3 {
			p.Add(note.Middle(draw.XY(x+width/2, body.Y-heads/2), total)) // there is room for the running total alone
			continue
		}
		p.rule(draw.From(x+width/2, body.Y).Line(x+width/2, body.Bottom()).Dashed(.5, .9), draw.Hairline)
		p.Add(note.Middle(draw.XY(x+width/4, body.Y-heads/2), l.Points), note.Middle(draw.XY(x+3*width/4, body.Y-heads/2), total))
	}
}

// A Track is a form on which each player crosses off points as they come.
type Track struct {
	Names      []string
	Step, Last int      // the marks run Step, 2·Step… Last
	Boxes      []string // head the sums after the marks, if there are any
}

// Form fills an area with as many tracks as fit.
func (t Track) Form(p *Pen, area draw.Rect) {
	_, lines, pitch := t.grid(area)
	height := 3 + float64(lines)*min(6.5, pitch)
	for _, r := range blocks(area, area.W, height*float64(len(t.Names))) {
		p.panel(r)
		for i, name := range t.Names {
			h := r.H / float64(len(t.Names))
			t.draw(p, draw.Box(r.X, r.Y+h*float64(i), r.W, h), name)
		}
	}
}

// columns returns the widths of a name and of a box.
func (Track) columns(r draw.Rect) (name, box float64) { return .17 * r.W, max(10.5, .085*r.W) }

// grid sets a player's marks in the fewest full lines that leave room for their digits.
func (t Track) grid(r draw.Rect) (across, lines int, pitch float64) {
	name, box := t.columns(r)
	width, marks := r.W-name-box*float64(len(t.Boxes))-2, t.Last/t.Step
	for lines = 1; ; lines++ {
		across, pitch = marks/lines, width/float64(marks/lines)
		if marks%lines == 0 && (pitch > note.Width(strconv.Itoa(t.Last))+2 || across == 1) {
			return across, lines, pitch
		}
	}
}

func (t Track) draw(p *Pen, r draw.Rect, player string) {
	name, box := t.columns(r)
	p.rule(draw.From(r.X, r.Y).Line(r.Right(), r.Y).Move(r.X+name, r.Y).Line(r.X+name, r.Bottom()), draw.Hairline)
	p.Add(note.Left(draw.XY(r.X+1, r.Y+2.8), player))
	for i, head := range t.Boxes {
		x := r.Right() - box*float64(len(t.Boxes)-i)
		p.rule(draw.From(x, r.Y).Line(x, r.Bottom()), draw.Hairline)
		p.Add(note.Centred(draw.XY(x+box/2, r.Y+2.8), head))
	}
	across, lines, pitch := t.grid(r)
	leading := min(pitch, (r.H-2)/float64(lines))
	for i := range across * lines {
		at := draw.XY(r.X+name+1+pitch*(float64(i%across)+.5), r.Centre().Y+leading*(float64(i/across)-float64(lines-1)/2))
		mark := draw.Circle(at, .45*leading).Fill(p.hue.Pale()).Edged(p.hue.Deep(), draw.Hairline)
		if (i+1)*t.Step == t.Last && t.Boxes == nil {
			mark = mark.Edged(p.hue.Deep(), draw.Medium) // the winning post
		}
		digits := strconv.Itoa((i + 1) * t.Step)
		p.Add(mark, draw.Type(font.Sans, .42*leading, p.hue.Deep()).Fit(digits, .7*leading).Middle(at, digits))
	}
}

// blocks divides an area into as many equal parts of at least w by h as it holds, or one.
func blocks(area draw.Rect, w, h float64) (parts []draw.Rect) {
	columns, rows := max(1, math.Floor((area.W+gutter)/(w+gutter))), max(1, math.Floor((area.H+gutter)/(h+gutter)))
	w, h = (area.W+gutter)/columns, (area.H+gutter)/rows
	for y := range int(rows) {
		for x := range int(columns) {
			parts = append(parts, draw.Box(area.X+w*float64(x), area.Y+h*float64(y), w-gutter, h-gutter))
		}
	}
	return parts
}

// panel clears a place to write in, with tinted bands across it.
func (p *Pen) panel(r draw.Rect, bands ...draw.Rect) {
	p.Add(r.Path().Fill(draw.Paper))
	for _, band := range bands {
		p.Add(band.Path().Fill(p.hue.Pale()).Edged(p.hue.Deep(), draw.Hairline))
	}
	p.rule(r.Path(), draw.Medium)
}

func (p *Pen) rule(line draw.Path, weight float64) { p.Add(line.Stroke(p.hue.Deep(), weight)) }

func (p *Pen) label() draw.Style { return draw.Type(font.SerifBold, 9*font.Pt, p.hue.Deep()) }
