package burn

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// Preview returns a picture of the sheet at true size, with a key below it.
func (s Sheet) Preview(lang rules.Lang) draw.Sheet {
	const narrowest, keyHeight, edge = 110, 15, 4
	page := draw.Sheet{W: max(s.W, narrowest), H: s.H + keyHeight, Bookmarks: []draw.Bookmark{{Title: s.Title}}}
	wood := Timber
	if s.Dark {
		wood = DarkTimber
	}
	d := slices.Concat(draw.Drawing{draw.Box(0, 0, s.W, s.H).Path().Fill(waste)}, s.Turned.blanks(wood), s.Turned.edges(Engraved), s.picture(wood))

	heading, small := draw.Type(font.SansBold, 10*font.Pt, draw.Ink), draw.Type(font.Sans, 9*font.Pt, draw.Ink)
	d.Add(heading.Left(draw.XY(edge, s.H+6), heading.Shorten(s.Title, page.W-2*edge)))
	at := draw.XY(edge, s.H+11.5)
	for _, key := range []struct {
		paint draw.Paint
		name  msg.Message
	}{{severed, msg.New("wood.key.cut")}, {Scored, msg.New("wood.key.score")}, {Engraved, msg.New("wood.key.engrave")}} {
		name := key.name.In(lang)
		d.Add(draw.Box(at.X, at.Y-2.4, 2.6, 2.6).Path().Fill(key.paint), small.Left(at.Add(draw.XY(3.8, 0)), name))
		at.X += small.Width(name) + 7
	}
	d.Add(small.Right(draw.XY(page.W-edge, at.Y), msg.New("wood.preview").In(lang)))
	page.Drawing = d
	return page
}

// A Panel is part of a board, where it lies in that board.
type Panel struct {
	Job
	Number, Sheet int
}

// Instructions returns an A4 page with numbered steps, and the room under them.
func Instructions(title string, steps []string) (draw.Sheet, draw.Rect) {
	const margin = 15
	page := draw.Sheet{W: 210, H: 297, Bookmarks: []draw.Bookmark{{Title: title}}}
	room := draw.Box(0, 0, page.W, page.H).Inset(margin)
	heading, body := draw.Type(font.SerifBold, 20*font.Pt, draw.Ink).Fit(title, room.W), draw.Type(font.Serif, 11*font.Pt, draw.Ink)
	y := room.Y + 6
	page.Drawing.Add(heading.Left(draw.XY(room.X, y), heading.Shorten(title, room.W)))
	y += 3
	for i, step := range steps {
		y += 1.5
		page.Drawing.Add(body.Left(draw.XY(room.X, y+5), fmt.Sprint(i+1, ".")))
		for _, line := range body.Wrap(step, room.W-6) {
			y += 5
			page.Drawing.Add(body.Left(draw.XY(room.X+6, y), line))
		}
	}
	room.Y, room.H = y+8, room.Bottom()-y-8
	return page, room
}

// Assembly returns a page that shows how the panels of one layer of a board go
// together, with the dark inlays in their places.
func Assembly(title string, panels []Panel, inlays []Job, steps []string, lang rules.Lang) draw.Sheet {
	page, room := Instructions(title, steps)
	var whole draw.Rect
	for _, p := range panels {
		whole = whole.Union(p.Outlines[0].Bounds())
	}
	scale := min(1, room.W/whole.W, room.H/whole.H)
	toPage := draw.Place(draw.XY(room.Centre().X-scale*whole.Centre().X, room.Y-scale*whole.Y), scale, 0)
	var joints draw.Drawing
	for _, p := range panels {
		page.Drawing.Put(p.picture(Timber), toPage)
		edge := p.Outlines[0].Transform(toPage)
		joints.Add(edge.Stroke(severed, draw.Medium))
		if len(panels) > 1 {
			joints.Put(p.badge(lang), draw.Shift(edge.Bounds().Centre()))
		}
	}
	for _, inlay := range inlays {
		page.Drawing.Put(inlay.picture(DarkTimber), toPage)
	}
	page.Drawing.Add(joints...)
	return page
}

func (p Panel) badge(lang rules.Lang) draw.Drawing {
	return draw.Drawing{
		draw.Around(draw.Pt{}, 14, 13).Rounded(2).Fill(draw.Paper).Edged(severed, draw.Fine),
		draw.Type(font.SansBold, 20*font.Pt, draw.Ink).Middle(draw.XY(0, -2), fmt.Sprint(p.Number)),
		draw.Type(font.Sans, 8*font.Pt, draw.Ink).Middle(draw.XY(0, 3.6), msg.New("wood.on-sheet", msg.Int(p.Sheet)).In(lang)),
	}
}
