// Package saddle imposes a book for saddle stitch: two pages on each side of a
// sheet, so that sheets laid in a pile and folded together read in order.
package saddle

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/paper/impose"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// PagesPerSheet is the number that a book's length must divide by.
const PagesPerSheet = 4

// thickest is the most sheets that fold together well.
const thickest = 10

// A Press is the paper and how the printer turns it.
type Press struct {
	W, H, Margin float64 // W is the side that the fold halves
	Duplex       impose.Duplex
	BackOffset   draw.Pt // as seen from behind, with the front's top at the top
	Lang         rules.Lang
}

// Signatures returns how many sheets each folded bundle of a book has. There
// are as few as can be, and they are as alike as can be.
func Signatures(pages int) []int {
	sheets := pages / PagesPerSheet
	signatures := make([]int, (sheets+thickest-1)/thickest)
	for i := range sheets {
		signatures[i%len(signatures)]++
	}
	return signatures
}

// Impose returns the sides of the sheets, each front followed by its back. The
// pages must be half a sheet wide, and fill whole sheets.
func (p Press) Impose(pages []draw.Sheet) []draw.Sheet {
	var sides []draw.Sheet
	signatures := Signatures(len(pages))
	for s, sheets := range signatures {
		n := sheets * PagesPerSheet
		for i := range sheets {
			front, back := p.spread(pages[n-1-2*i], pages[2*i]), p.spread(pages[2*i+1], pages[n-2-2*i])
			front.Drawing.Add(p.foldMark())
			if len(signatures) > 1 {
				name := msg.New("book.signature", msg.Int(s+1), msg.Int(len(signatures)))
				front.Drawing.Add(p.spine(msg.New("book.spine", name, msg.Int(i+1)).In(p.Lang)))
				if i == 0 {
					front.Bookmarks = []draw.Bookmark{{Title: name.In(p.Lang)}}
				}
			}
			back.Drawing = back.Drawing.Transform(p.behind())
			sides = append(sides, front, back)
		}
		pages = pages[n:]
	}
	return sides
}

func (p Press) spread(left, right draw.Sheet) draw.Sheet {
	s := draw.Sheet{W: p.W, H: p.H}
	s.Drawing.Add(left.Drawing...)
	s.Drawing.Put(right.Drawing, draw.Shift(draw.XY(p.W/2, 0)))
	return s
}

// behind returns the transform that puts a back on its page. Paper that is fed
// again by hand is turned as a short-edge printer turns it.
func (p Press) behind() draw.Matrix {
	if p.Duplex != impose.LongEdge {
		return draw.Shift(p.BackOffset)
	}
	return draw.Shift(p.BackOffset).Then(draw.Place(draw.XY(p.W, p.H), 1, 180))
}

// foldMark returns a short dashed line at each end of the fold.
func (p Press) foldMark() draw.Shape {
	const length = 9
	x, top, bottom := p.W/2, p.Margin+draw.Fine, p.H-p.Margin-draw.Fine
	return draw.From(x, top).Line(x, top+length).Move(x, bottom).Line(x, bottom-length).Dashed(1.8, 1.8).Stroke(draw.Soft, draw.Hairline)
}

// spine returns a label that lies along the fold, where the binding hides it.
func (p Press) spine(label string) draw.Text {
	middle := draw.XY(p.W/2, p.H/2)
	return draw.Type(font.Sans, font.Smallest, draw.Soft).Middle(middle, label).Turned(middle, 90)
}

// Advice says how to print a book of so many pages and fold it.
func (p Press) Advice(pages int) []msg.Message {
	page, sheet := draw.Box(0, 0, p.W/2, p.H), draw.Box(0, 0, p.W, p.H)
	lines := []msg.Message{msg.New("book.folded", msg.Int(pages), page.Size(), msg.Int(pages/PagesPerSheet), sheet.Size())}
	if p.Duplex == impose.OneSided {
		lines = append(lines, msg.New("book.by-hand"), msg.New("book.try-first"))
	} else {
		lines = append(lines, msg.Join(" ", msg.New("book.turn."+string(p.Duplex)), msg.New("book.one-side")))
	}
	signatures := Signatures(pages)
	if len(signatures) == 1 {
		return append(lines, msg.New("book.staple"))
	}
	var ranges []string
	first := 1
	for _, n := range signatures {
		ranges, first = append(ranges, fmt.Sprintf("%d–%d", first, first+n-1)), first+n
	}
	return append(lines, msg.New("book.signatures", msg.Int(len(signatures)), msg.Raw(strings.Join(ranges, ", "))))
}
