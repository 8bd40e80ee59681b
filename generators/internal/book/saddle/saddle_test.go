package saddle

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/paper/impose"
	"github.com/boardpress/boardpress/templates/msg"
)

// A mark is a page number in space. The sheet lies flat on a table about the
// origin, with x to the right, y away from the viewer and z up.
type mark struct {
	page          int
	at, up, faces [3]float64 // up is towards the top of the letters
}

// turn rolls a mark half a turn about an axis.
func (m mark) turn(axis int) mark {
	for i := range 3 {
		if i != axis {
			m.at[i], m.up[i], m.faces[i] = -m.at[i], -m.up[i], -m.faces[i]
		}
	}
	return m
}

// printed returns the numbers on a side as the printer lays them, face up.
func printed(side draw.Sheet) []mark {
	var marks []mark
	for _, text := range side.Drawing.Texts() {
		if page, err := strconv.Atoi(text.String); err == nil {
			top := draw.Polar(1, text.Angle-90)
			marks = append(marks, mark{page,
				[3]float64{text.At.X - side.W/2, side.H/2 - text.At.Y, .1}, [3]float64{math.Round(top.X), math.Round(-top.Y), 0}, [3]float64{0, 0, 1}})
		}
	}
	return marks
}

// read prints the sheets of one signature, piles and folds them, and returns
// the marks from the front of the book to the back.
func read(sides []draw.Sheet, duplex impose.Duplex) []mark {
	const xAxis, yAxis = 0, 1
	flip := yAxis // the short edge of a sheet that lies on its long one
	if duplex == impose.LongEdge {
		flip = xAxis
	}
	var book []mark
	for i := 0; i < len(sides); i += 2 {
		sheet := printed(sides[i])
		for _, m := range printed(sides[i+1]) {
			sheet = append(sheet, m.turn(flip))
		}
		for _, m := range sheet {
			// The first sheet is on top. The left half of the pile is folded under the right.
			if m.at[2] += float64(len(sides) - i); m.at[0] < 0 {
				m = m.turn(yAxis)
			}
			book = append(book, m)
		}
	}
	slices.SortFunc(book, func(a, b mark) int { return int(math.Copysign(1, b.at[2]-a.at[2])) })
	return book
}

func numbered(p Press, n int) []draw.Sheet {
	pages := make([]draw.Sheet, n)
	for i := range pages {
		pages[i] = draw.Sheet{W: p.W / 2, H: p.H, Drawing: draw.Drawing{draw.Type(font.Sans, 4, draw.Ink).Left(draw.XY(p.W/4, 20), strconv.Itoa(i+1))}}
	}
	return pages
}

func TestAPrintedAndFoldedBookReadsInOrderAndUpright(t *testing.T) {
	for _, duplex := range []impose.Duplex{impose.ShortEdge, impose.LongEdge, impose.OneSided} {
		for n := 4; n <= 200; n += 4 {
			p := Press{W: 297, H: 210, Margin: 10, Duplex: duplex}
			sides := p.Impose(numbered(p, n))
			var book []mark
			for _, sheets := range Signatures(n) {
				book, sides = append(book, read(sides[:2*sheets], duplex)...), sides[2*sheets:]
			}
			require.Empty(t, sides)
			require.Len(t, book, n)
			for i, m := range book {
				require.Equal(t, i+1, m.page, "%s, %d pages", duplex, n)
				require.Equal(t, 1.0, m.up[1], "%s: page %d of %d is upside down", duplex, i+1, n)
				require.Equal(t, i%2 == 0, m.faces[2] > 0, "%s: page %d of %d faces the wrong way", duplex, i+1, n)
				require.InDelta(t, p.H/2-20, m.at[1], 1e-6)
			}
		}
	}
}

func TestTheWrongFlipSpoilsTheBook(t *testing.T) {
	p := Press{W: 297, H: 210, Duplex: impose.LongEdge}
	second := read(p.Impose(numbered(p, 8)), impose.ShortEdge)[1]
	assert.Equal(t, 7, second.page)
	assert.Equal(t, -1.0, second.up[1])
}

func TestTheBackOffsetIsAsSeenFromBehindOnEitherEdge(t *testing.T) {
	for _, duplex := range []impose.Duplex{impose.ShortEdge, impose.LongEdge} {
		p := Press{W: 300, H: 200, Duplex: duplex, BackOffset: draw.XY(2, 3)}
		second := read(p.Impose(numbered(p, 4)), duplex)[1].turn(1)
		assert.InDelta(t, -75+2, second.at[0], 1e-6, duplex)
		assert.InDelta(t, 80-3, second.at[1], 1e-6, duplex)
	}
}

func TestSignatures(t *testing.T) {
	for pages, want := range map[int][]int{4: {1}, 40: {10}, 44: {6, 5}, 80: {10, 10}, 124: {8, 8, 8, 7}} {
		assert.Equal(t, want, Signatures(pages))
	}
}

func TestAdviceSaysHowToPrintAndFold(t *testing.T) {
	advice := func(duplex impose.Duplex, pages int) string {
		return msg.Join("\n", Press{W: 297, H: 210, Duplex: duplex}.Advice(pages)...).String()
	}
	assert.Contains(t, advice(impose.LongEdge, 8), "8 pages of 148.5 × 210 mm, on 2 sheets")
	assert.Contains(t, advice(impose.LongEdge, 8), "turning on the long edge")
	assert.Contains(t, advice(impose.OneSided, 8), "odd pages")
	assert.Contains(t, advice(impose.ShortEdge, 44), "2 signatures, of sheets 1–6, 7–11")
}
