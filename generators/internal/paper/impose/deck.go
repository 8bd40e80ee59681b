package impose

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

// In millimetres: a crop mark and its gap from the artwork, and how far a
// back runs past the cards to cover a printer that shifts it.
const cropMark, cropGap, backBleed = 2.5, 0.8, 4

// deckLeaves lays out parts that have backs. Those of one size lie edge to
// edge, so that one cut serves two, whichever way round takes fewer sheets.
func (p *Paper) deckLeaves(parts []kit.Part) ([]leaf, error) {
	var leaves []leaf
	// A machine needs no crop marks, but cuts round each part by itself.
	room, apart := p.backedRoom().Inset(cropMark+cropGap), 0.0
	if p.Registered {
		room, apart = p.backedRoom(), surround
	}
	for len(parts) > 0 {
		b := fitBlock(parts[0].Bounds().Inset(-apart), room)
		if b.columns*b.rows == 0 {
			return nil, tooLarge(parts[0], room, 0)
		}
		for _, n := range shares(alike(parts), b.columns*b.rows) {
			if len(leaves) == maxSheets {
				return nil, tooLarge(parts[0], room, len(leaves))
			}
			leaves, parts = append(leaves, p.deckLeaf(b, parts[:n], room)), parts[n:]
		}
	}
	return leaves, nil
}

// backedRoom returns the room for fronts whose backs stay inside the margin
// when they are moved by the back offset.
func (p *Paper) backedRoom() draw.Rect {
	room := p.Room(false)
	if p.Duplex == OneSided {
		return room
	}
	// Seen from the front, a back that moves right moves left.
	dx, dy := p.BackOffset.X, p.BackOffset.Y
	left, right, top, bottom := max(0, dx), max(0, -dx), max(0, -dy), max(0, dy-p.footer)
	return draw.Box(room.X+left, room.Y+top, room.W-left-right, room.H-top-bottom)
}

// alike counts the parts at the start that have one size.
func alike(parts []kit.Part) int {
	size := parts[0].Bounds()
	for n, part := range parts {
		if r := part.Bounds(); math.Abs(r.W-size.W)+math.Abs(r.H-size.H) > 1e-6 {
			return n
		}
	}
	return len(parts)
}

// shares deals n parts onto the fewest sheets. Sheets are filled in turn,
// unless that would leave the last less than half full.
func shares(n, most int) []int {
	counts := make([]int, (n+most-1)/most)
	even := n%most != 0 && 2*(n%most) < most
	for i := range counts {
		if counts[i] = min(n, most); even {
			left := len(counts) - i
			counts[i] = (n + left - 1) / left
		}
		n -= counts[i]
	}
	return counts
}

// deckLeaf centres one sheet's parts, under a heading if there is room for one.
func (p *Paper) deckLeaf(b block, parts []kit.Part, room draw.Rect) leaf {
	b.columns, b.rows = min(b.columns, len(parts)), (len(parts)+b.columns-1)/b.columns
	w, h := float64(b.columns)*b.w, float64(b.rows)*b.h
	heading, height := p.deckHeading(room)
	if h+height > room.H {
		heading, height = nil, 0
	}
	b.origin = draw.Around(room.Centre().Add(draw.XY(0, height/2)), w, h).Origin()
	l, used := b.lay(parts, p.W)
	if !p.Registered {
		l.front.Add(b.marks(used).Stroke(draw.Ink, draw.Hairline))
	}
	l.front.Put(heading, draw.Shift(draw.XY(0, b.origin.Y-height)))
	l.label = p.say("paper.parts")
	return l
}

// deckHeading returns the title and what to do with the sheet, from y = 0 down.
func (p *Paper) deckHeading(room draw.Rect) (d draw.Drawing, height float64) {
	advice := p.say("paper.cut-marks")
	if p.Registered {
		advice = p.say("paper.cut-by-machine")
	} else if p.Duplex == OneSided {
		advice = p.say("paper.glue-backs-first")
	}
	d, height = p.heading(room, advice)
	return d, height + 6 // clear of the crop marks
}

// A block is a grid of like parts.
type block struct {
	origin        draw.Pt
	columns, rows int
	w, h, turn    float64
}

func fitBlock(size, room draw.Rect) block {
	fit := func(w, h, turn float64) block {
		return block{columns: int(room.W / w), rows: int(room.H / h), w: w, h: h, turn: turn}
	}
	upright, turned := fit(size.W, size.H, 0), fit(size.H, size.W, 90)
	if turned.columns*turned.rows > upright.columns*upright.rows {
		return turned
	}
	return upright
}

func (b block) slot(i int) draw.Rect {
	return draw.Box(b.origin.X+float64(i%b.columns)*b.w, b.origin.Y+float64(i/b.columns)*b.h, b.w, b.h)
}

// bled returns slot i of n, widened on each side where it has no neighbour.
func (b block) bled(i, n int) draw.Rect {
	past := func(free bool) float64 {
		if free {
			return backBleed
		}
		return 0
	}
	r, column := b.slot(i), i%b.columns
	left, right := past(column == 0), past(column == b.columns-1 || i == n-1)
	top, bottom := past(i < b.columns), past(i+b.columns >= n)
	return draw.Box(r.X-left, r.Y-top, r.W+left+right, r.H+top+bottom)
}

// lay draws both sides of a sheet. A back's pattern may run on past its part:
// it shows round the outside of the block, and never on a neighbour.
func (b block) lay(parts []kit.Part, sheetWidth float64) (l leaf, used draw.Rect) {
	var faces, backs draw.Drawing
	behind := func(r draw.Rect) draw.Rect { return draw.Box(sheetWidth-r.Right(), r.Y, r.W, r.H) }
	for i, part := range parts {
		slot := b.slot(i)
		centred := draw.Shift(part.Bounds().Centre().Mul(-1))
		faces.Put(printed(part, false), centred.Then(draw.Place(slot.Centre(), 1, b.turn)))
		back := part.Back.Transform(centred.Then(draw.Place(behind(slot).Centre(), 1, -b.turn)))
		backs.Add(back.Clip(behind(b.bled(i, len(parts)))))
		if part.Bleed != draw.None {
			l.front.Add(slot.Inset(-bleed).Path().Fill(part.Bleed))
		}
		if part.BackBleed != draw.None {
			l.back.Add(behind(slot).Inset(-backBleed).Path().Fill(part.BackBleed))
		}
		used = used.Union(slot)
	}
	l.back.Add(backs...)
	l.front.Add(faces...)
	return l, used
}

// marks returns crop marks round the slots in use.
func (b block) marks(used draw.Rect) (marks draw.Path) {
	outer, inner := used.Inset(-cropGap-cropMark+draw.Hairline), used.Inset(-cropGap)
	for x := used.X; x < used.Right()+b.w/2; x += b.w {
		marks = marks.Move(x, outer.Y).Line(x, inner.Y).Move(x, inner.Bottom()).Line(x, outer.Bottom())
	}
	for y := used.Y; y < used.Bottom()+b.h/2; y += b.h {
		marks = marks.Move(outer.X, y).Line(inner.X, y).Move(inner.Right(), y).Line(outer.Right(), y)
	}
	return marks
}
