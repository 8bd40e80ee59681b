package impose

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// In millimetres: how far colour runs past a cut, and the room that a part
// takes on each side for that.
const bleed, surround = 0.7, 0.9

// printed returns a part with its bleed and its cutting lines.
func printed(part kit.Part, withBleed bool) draw.Drawing {
	var d draw.Drawing
	if withBleed && part.Bleed != draw.None {
		d.Add(part.Outline.Fill(part.Bleed).Edged(part.Bleed, 2*bleed))
	}
	d.Add(part.Art...)
	for _, hole := range part.Holes {
		d.Add(hole.Fill(draw.Paper))
	}
	cuts := draw.Join(append([]draw.Path{part.Outline}, part.Holes...)...)
	if withBleed && part.Bleed != draw.None && part.Bleed != draw.Paper {
		d.Add(cuts.Stroke(draw.Paper, draw.Medium)) // so that the line shows on a dark piece
	}
	return append(d, cuts.Stroke(draw.Ink, draw.Hairline).AsCut())
}

// pieceLeaves gives loose parts sheets of their own, under a heading where
// there is room for one.
func (p *Paper) pieceLeaves(parts []kit.Part, filler kit.Filler) ([]leaf, error) {
	room := p.Room(false)
	heading, height := p.heading(room, p.glueAdvice(parts))
	s := bestSpread(parts, room, func(rows []row) spread {
		return shareOut(rows, filler, room.W, height, func(i int, left []row) (float64, bool) {
			return room.H, len(left) > 0 && i < maxSheets && left[0].w <= room.W && left[0].h <= room.H
		})
	})
	if len(s.left) > 0 {
		largest := slices.MaxFunc(s.left[0].slots, func(a, b slot) int { return cmp.Compare(a.size.H, b.size.H) })
		return nil, tooLarge(largest.part, room, len(s.sheets))
	}
	var leaves []leaf
	for _, sh := range s.sheets {
		l, top := leaf{label: p.say("paper.pieces"), note: p.glueNote(sh, parts)}, draw.XY(room.Centre().X, room.Y)
		if sh.advised {
			if sh.filler == nil { // a short sheet looks best a little above the middle
				top.Y += (room.H - height - heightOf(sh.rows)) / 3
			}
			l.front.Put(heading, draw.Shift(draw.XY(0, top.Y)))
			top.Y += height
		}
		l.front.Add(drawRows(sh.rows, top)...)
		top.Y += heightOf(sh.rows) + fillerGap
		top.Y += max(0, room.Bottom()-top.Y-2*surround-sh.filler.Bounds().H) / 2
		l.front.Put(sh.filler, draw.Shift(top))
		leaves = append(leaves, l)
	}
	return leaves, nil
}

// hasDice reports whether some parts are paper dice, which would not fold if
// they were glued to card.
func hasDice(parts []kit.Part) bool {
	return slices.ContainsFunc(parts, func(p kit.Part) bool { return p.Piece != nil && p.Piece.Kind == rules.Die })
}

// glueAdvice says what to do with the sheets that hold some parts.
func (p *Paper) glueAdvice(parts []kit.Part) string {
	if hasDice(parts) {
		return p.say("paper.glue-but-dice")
	}
	return p.say("paper.glue-pieces")
}

// glueNote is the advice in brief, for the footer of a sheet that has pieces
// and no room to say what to do with them. For any other sheet it is empty.
func (p *Paper) glueNote(sh share, parts []kit.Part) string {
	switch {
	case len(sh.rows) == 0 || sh.advised:
		return ""
	case hasDice(parts):
		return p.say("paper.glue-but-dice-short")
	}
	return p.say("paper.glue-pieces-short")
}

// heading returns the title and what to do with a sheet, from y = 0 down.
func (p *Paper) heading(room draw.Rect, advice string) (d draw.Drawing, height float64) {
	title := draw.Type(font.SerifBold, 20*font.Pt, p.Hue.Deep()).Fit(p.Title, room.W)
	d.Add(title.Centred(draw.XY(room.Centre().X, 6), title.Shorten(p.Title, room.W)))
	lines, height := advise(room, advice, 8)
	return append(d, lines...), height
}

// advise sets advice below a y, and returns where the room after it ends.
func advise(room draw.Rect, advice string, y float64) (d draw.Drawing, bottom float64) {
	style := draw.Type(font.SerifItalic, 10*font.Pt, draw.Soft)
	for _, line := range style.Wrap(advice, min(room.W, 140)) {
		y += 4.5
		d.Add(style.Centred(draw.XY(room.Centre().X, y), line))
	}
	return d, y + 3
}

func tooLarge(part kit.Part, room draw.Rect, sheets int) error {
	if sheets >= maxSheets {
		return kit.Paper.Refuse("paper.many-pieces", msg.Int(maxSheets))
	}
	size := part.Bounds()
	return kit.Paper.Refuse("paper.too-large", part.Name, msg.Num(size.W), msg.Num(size.H), msg.Num(room.W), msg.Num(room.H))
}
