package impose

import (
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

// A tidiness says which parts may share a row. Tidier rows take more room.
type tidiness uint8

const (
	bySide tidiness = iota // each side's pieces of one size have rows of their own
	bySize                 // large parts and small ones have
	dense
)

var tidiestFirst = []tidiness{bySide, bySize, dense}

// A slot is a part, turned if need be, with the room that it takes.
type slot struct {
	part kit.Part
	turn draw.Matrix
	size draw.Rect
}

// A row is parts in a straight line, which scissors can cut off as a strip.
type row struct {
	slots []slot
	w, h  float64
	lead  float64 // the part of h that is a gap above them
}

// similar is the ratio of heights that still looks well in one row.
const similar = 1.7

func (s slot) ratio(other slot) float64 { return max(s.size.H/other.size.H, other.size.H/s.size.H) }

func (t tidiness) mixes(a, b slot) bool {
	if t == bySide && a.part.Piece != nil && b.part.Piece != nil {
		return a.part.Piece.Colour == b.part.Piece.Colour && a.ratio(b) < 1.01
	}
	return t == dense || a.ratio(b) < similar
}

// rows lays parts out in their order, in rows as wide as a room. A part that is
// too large for the room is turned.
func (t tidiness) rows(parts []kit.Part, room draw.Rect) []row {
	slots := make([]slot, len(parts))
	for i, part := range parts {
		s := slot{part, draw.Turn(0), part.Bounds().Inset(-surround)}
		if s.size.W > room.W || s.size.H > room.H {
			s.turn = draw.Turn(90)
			s.size = s.size.Transform(s.turn)
		}
		slots[i] = s
	}
	var rows []row
	for len(slots) > 0 {
		n := 1
		for n < len(slots) && t.mixes(slots[0], slots[n]) {
			n++
		}
		full := wrap(slots[:n], room.W, n)
		// Rows of one length look better than full rows and a straggler.
		if even := wrap(slots[:n], room.W, (n+len(full)-1)/len(full)); heightOf(even) <= heightOf(full)+1e-9 {
			full = even
		}
		if t == bySide && rows != nil && rows[len(rows)-1].slots[0].ratio(slots[0]) >= similar {
			const gap = 3
			full[0].lead, full[0].h = gap, full[0].h+gap
		}
		rows, slots = append(rows, full...), slots[n:]
	}
	return rows
}

// wrap breaks slots into rows that are no wider than width and hold at most most.
func wrap(slots []slot, width float64, most int) []row {
	var rows []row
	for _, s := range slots {
		if last := len(rows) - 1; last < 0 || rows[last].w+s.size.W > width || len(rows[last].slots) == most {
			rows = append(rows, row{})
		}
		r := &rows[len(rows)-1]
		r.slots, r.w, r.h = append(r.slots, s), r.w+s.size.W, max(r.h, s.size.H)
	}
	return rows
}

func heightOf(rows []row) (height float64) {
	for _, r := range rows {
		height += r.h
	}
	return height
}

// fitting returns the first rows that fit a width and a height, and the rest.
func fitting(rows []row, w, h float64) (fit, rest []row) {
	n := 0
	for ; n < len(rows) && rows[n].w <= w && rows[n].h <= h; n++ {
		h -= rows[n].h
	}
	return rows[:n], rows[n:]
}

// drawRows centres rows below a point, and each part in the height of its row.
func drawRows(rows []row, top draw.Pt) draw.Drawing {
	var d draw.Drawing
	for _, r := range rows {
		x := top.X - r.w/2
		for _, s := range r.slots {
			d.Put(printed(s.part, true), s.turn.Then(draw.Shift(draw.XY(x+s.size.W/2, top.Y+(r.lead+r.h)/2).Sub(s.size.Centre()))))
			x += s.size.W
		}
		top.Y += r.h
	}
	return d
}
