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
				name := fmt.Sprintf(rules.Text{EN: "Signature %d of %d", RU: "Тетрадь %d из %d"}.In(p.Lang), s+1, len(signatures))
				front.Drawing.Add(p.spine(fmt.Sprintf(rules.Text{EN: "%s, sheet %d", RU: "%s, лист %d"}.In(p.Lang), name, i+1)))
				if i == 0 {
					front.Bookmarks = []draw.Bookmark{{Title: name}}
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

// Advice says, in English, how to print a book of so many pages and fold it.
func (p Press) Advice(pages int) []string {
	signatures := Signatures(pages)
	lines := []string{fmt.Sprintf("%d pages of %g × %g mm, on %s of %g × %g mm.", pages, p.W/2, p.H, sheets(pages/PagesPerSheet), p.W, p.H)}
	if p.Duplex == impose.OneSided {
		lines = append(lines,
			"Print the file's odd pages at 100% (actual size). Put the pile back, first sheet first, turned over about its short edge, and print the even pages.",
			"Try pages 1 and 2 on one sheet first: both sides must be the same way up.")
	} else {
		lines = append(lines, fmt.Sprintf(
			"Print at 100%% (actual size) on both sides, turning on the %s edge, with the printer's own booklet setting off. If it prints on one side only, add --duplex none.", p.Duplex))
	}
	if len(signatures) == 1 {
		return append(lines, "Keep the sheets in order, fold them together on the marks with the cover outside, and staple through the fold.")
	}
	var ranges []string
	first := 1
	for _, n := range signatures {
		ranges, first = append(ranges, fmt.Sprintf("%d–%d", first, first+n-1)), first+n
	}
	return append(lines, fmt.Sprintf(
		"Make %d signatures, of sheets %s. Fold each on the marks with its sheet 1 outside and staple it through the fold; then pile them in order and tape or sew the spine.",
		len(signatures), strings.Join(ranges, ", ")))
}

func sheets(n int) string {
	if n == 1 {
		return "1 sheet"
	}
	return fmt.Sprint(n, " sheets")
}
