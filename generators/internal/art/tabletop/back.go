// Package tabletop holds what dominoes and cards share: their backs, and the
// layout of their rule figures.
package tabletop

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// Trellis returns a pattern for a back of w by h about the origin, with cells
// of about a size. It has no border: it repeats with the size of the back, and
// runs on a cell past it, so that a shifted print or a stray cut marks no piece.
func Trellis(w, h, cell float64, hue draw.Hue) draw.Drawing {
	columns, rows := 2*math.Round(w/cell/2), 2*math.Round(h/cell/2)
	across, down := w/columns, h/rows
	const reach = 4 // millimetres: how far a printer may shift a back
	nx, ny := columns/2+math.Ceil(reach/across), rows/2+math.Ceil(reach/down)

	var lines, studs draw.Path
	for k := 1 - nx - ny; k < nx+ny; k++ {
		from, to := max(-nx, k-ny), min(nx, k+ny)
		lines = lines.Move(from*across, (k-from)*down).Line(to*across, (k-to)*down)
	}
	r := min(across, down) / 6
	for i := -2 * nx; i <= 2*nx; i++ {
		for j := 1 - 2*ny - math.Abs(math.Mod(i, 2)); j <= 2*ny; j += 2 {
			x, y := i*across/2, j*down/2
			studs = studs.Move(x, y-r).Line(x+r, y).Line(x, y+r).Line(x-r, y).Close()
		}
	}
	return draw.Drawing{shape.Pair(lines).Stroke(draw.Gilt, draw.Hairline), studs.Fill(hue.Mid())}
}

// Medallion returns a gilt ring of a radius that clears the trellis for an emblem.
func Medallion(radius float64, hue draw.Hue) draw.Drawing {
	return draw.Drawing{
		draw.Circle(draw.Pt{}, radius).Fill(hue.Solid()).Edged(draw.Gilt, draw.Fine),
		draw.Circle(draw.Pt{}, .89*radius).Stroke(draw.Gilt, draw.Hairline),
	}
}
