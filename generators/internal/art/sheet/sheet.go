// Package sheet draws the games that are played on the paper itself: lotto
// cards, and the grids and strips of the pencil games.
package sheet

import (
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
)

// surround is the white edge, in millimetres, between a card's frame and the
// line that it is cut along.
const surround = 1.5

// A Spread is like cards on one page, edge to edge, so that one cut serves two.
type Spread struct {
	Landscape bool
	Cards     []draw.Rect // in reading order
}

// A Fit returns the size that a card would take within a width and a height,
// and how good it would be at that size.
type Fit func(w, h float64) (width, height, merit float64)

// Arrange returns the best way to put n cards on a page. The page stays upright
// unless turning it is clearly better.
func Arrange(o *kit.Order, n int, fit Fit) Spread {
	const clearly = 1.08
	var best Spread
	most := 0.0
	for _, landscape := range []bool{false, true} {
		room := o.Medium.Room(landscape).Inset(draw.Hairline)
		for columns := 1; columns <= n; columns++ {
			rows := (n + columns - 1) / columns
			w, h, merit := fit(room.W/float64(columns)-2*surround, room.H/float64(rows)-2*surround)
			if landscape {
				merit /= clearly
			}
			if best.Cards != nil && merit <= most {
				continue
			}
			block := draw.Around(room.Centre(), float64(columns)*(w+2*surround), float64(rows)*(h+2*surround))
			best, most = Spread{Landscape: landscape}, merit
			for _, slot := range Divide(block, columns, rows)[:n] {
				best.Cards = append(best.Cards, slot.Inset(surround))
			}
		}
	}
	return best
}

// Divide splits an area into equal parts, row by row.
func Divide(area draw.Rect, columns, rows int) []draw.Rect {
	parts := make([]draw.Rect, columns*rows)
	w, h := area.W/float64(columns), area.H/float64(rows)
	for i := range parts {
		parts[i] = draw.Box(area.X+float64(i%columns)*w, area.Y+float64(i/columns)*h, w, h)
	}
	return parts
}

// Cuts returns the lines to cut along round some cards.
func Cuts(cards []draw.Rect) draw.Shape {
	var cuts draw.Path
	for _, card := range cards {
		cuts = draw.Join(cuts, card.Inset(-surround).Path())
	}
	return cuts.Stroke(draw.Soft, draw.Hairline)
}

// narrowestBand is the width of frame that holds a title of 7 pt.
const narrowestBand = 4.4

// bandFor returns the width of the frame round a card of a size.
func bandFor(w, h float64) float64 { return max(narrowestBand, 3+min(w, h)/28) }

// pageBand returns the width of the frame round a whole page.
func pageBand(room draw.Rect) float64 { return max(narrowestBand, .8*bandFor(room.W, room.H)) }

// ruling returns the lines between the cells of a grid.
func ruling(area draw.Rect, columns, rows int) draw.Path {
	var lines draw.Path
	for i := 1; i < columns; i++ {
		x := area.X + area.W*float64(i)/float64(columns)
		lines = lines.Move(x, area.Y).Line(x, area.Bottom())
	}
	for i := 1; i < rows; i++ {
		y := area.Y + area.H*float64(i)/float64(rows)
		lines = lines.Move(area.X, y).Line(area.Right(), y)
	}
	return lines
}

// ring marks the place of a move in a diagram.
func ring(at draw.Pt, radius float64) draw.Shape {
	return draw.Circle(at, radius).Stroke(draw.Red.Deep(), max(draw.Medium, radius/7))
}
