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
	for _, pass := range s.Passes(pens) {
		if pass.Paths == nil {
			continue
		}
		paint := fmt.Sprintf(`fill="none" stroke=%q stroke-width="%s"`, Hex(pass.Colour), draw.AppendNumber(nil, pens.Width))
		if pass.Fill {
			paint = fmt.Sprintf(`fill=%q stroke="none"`, Hex(pass.Colour))
		}
		b = fmt.Appendf(b, "<g id=%q>\n", pass.Name)
		for _, p := range pass.Paths {
			b = fmt.Appendf(svg.AppendPath(append(b, `<path d="`...), p), "\" %s/>\n", paint)
		}
		b = append(b, "</g>\n"...)
	}
	return append(b, "</svg>\n"...)
}
