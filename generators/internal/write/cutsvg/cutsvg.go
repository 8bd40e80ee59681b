// Package cutsvg writes a bed's work in the small part of SVG that cutters'
// software reads alike: millimetres, and plain paths that each carry their own
// colours.
package cutsvg

import (
	"fmt"
	"html"
	"image/color"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/write/svg"
)

// Hex returns a colour as it is written.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B) }

// File returns one sheet's file.
func File(s burn.Sheet, pens burn.Pens) []byte {
	b := fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="%[1]smm" height="%[2]smm" viewBox="0 0 %[1]s %[2]s">
<title>%[3]s</title>
<desc>%[4]s</desc>
`, draw.AppendNumber(nil, s.W), draw.AppendNumber(nil, s.H), html.EscapeString(s.Title), html.EscapeString(s.Recipe))
	group := func(id string, paths []draw.Path, paint string) {
		if paths == nil {
			return
		}
		b = fmt.Appendf(b, "<g id=%q>\n", id)
		for _, p := range paths {
			b = svg.AppendPath(append(b, `<path d="`...), rounder(p))
			b = fmt.Appendf(b, "\" %s/>\n", paint)
		}
		b = append(b, "</g>\n"...)
	}
	stroke := func(c color.RGBA) string {
		return fmt.Sprintf(`fill="none" stroke=%q stroke-width="%s"`, Hex(c), draw.AppendNumber(nil, pens.Width))
	}
	group("engrave", s.Engrave, fmt.Sprintf(`fill=%q stroke="none"`, Hex(pens.Engrave)))
	group("score", s.Scores, stroke(pens.Score))
	group("holes", s.Holes, stroke(pens.Cut))
	group("outlines", s.Outlines, stroke(pens.Cut))
	return append(b, "</svg>\n"...)
}

// rounder redraws a large circle with eight curves, since four would stray by
// more than a cut may.
func rounder(p draw.Path) draw.Path {
	const large = 20
	centre, radius, ok := p.AsCircle()
	if !ok || radius < large {
		return p
	}
	p = draw.From(centre.X+radius, centre.Y)
	for range 8 {
		p = p.Arc(centre, 45)
	}
	return p.Close()
}
