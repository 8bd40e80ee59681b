package impose

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

// A spread is rows of pieces on sheets, and what else found room there.
type spread struct {
	sheets []share
	left   []row // that fit on none of them
}

// A share is what one sheet holds, from the top down.
type share struct {
	advised bool // there is room to say what to do with the pieces
	rows    []row
	filler  draw.Drawing // with the middle of its top edge at the origin
}

// fillerGap is the room above a filler, in millimetres.
const fillerGap = 6

// shareOut puts rows on sheets. Free gives the height that sheet i has for
// them, or false if there are to be no more sheets. The advice takes its height
// only from what the rows leave. The filler goes after the last row.
func shareOut(rows []row, filler kit.Filler, width, advice float64, free func(i int, left []row) (float64, bool)) spread {
	s := spread{left: rows}
	for height, ok := free(0, rows); ok; height, ok = free(len(s.sheets), s.left) {
		var sh share
		sh.rows, s.left = fitting(s.left, width, height)
		height -= heightOf(sh.rows)
		if sh.advised = len(sh.rows) > 0 && height >= advice; sh.advised {
			height -= advice
		}
		if filler != nil && len(s.left) == 0 {
			if sh.filler = fill(filler, width, height-fillerGap); sh.filler != nil {
				filler = nil
			}
		}
		s.sheets = append(s.sheets, sh)
	}
	return s
}

// fill returns a filler's part for a space, on its side if it will not stand.
func fill(filler kit.Filler, w, h float64) draw.Drawing {
	for _, degrees := range []float64{0, 90} {
		if part, ok := filler(w-2*surround, h-2*surround); ok {
			turn := draw.Turn(degrees)
			size := part.Bounds().Inset(-surround).Transform(turn)
			return printed(part, false).Transform(turn.Then(draw.Shift(draw.XY(-size.Centre().X, -size.Y))))
		}
		w, h = h, w
	}
	return nil
}

// cost ranks spreads: by the pieces left over, the sheets used, the sheets with
// no advice, and whether the filler was left out.
func (s spread) cost() []int {
	bare, unfilled := 0, 1
	for _, sh := range s.sheets {
		if len(sh.rows) > 0 && !sh.advised {
			bare++
		}
		if sh.filler != nil {
			unfilled = 0
		}
	}
	return []int{min(len(s.left), 1), len(s.sheets), bare, unfilled}
}

// bestSpread returns the tidiest of the spreads that cost least.
func bestSpread(parts []kit.Part, room draw.Rect, lay func([]row) spread) spread {
	var spreads []spread
	for _, t := range tidiestFirst {
		spreads = append(spreads, lay(t.rows(parts, room)))
	}
	return slices.MinFunc(spreads, func(a, b spread) int { return slices.Compare(a.cost(), b.cost()) })
}
