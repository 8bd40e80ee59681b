package booklet

import (
	"github.com/boardpress/boardpress/generators/internal/book/ruletext"
	"github.com/boardpress/boardpress/generators/internal/book/typeset"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
)

// table sets a table with rules between its rows.
func (c *column) table(t ruletext.Table) {
	body := c.style(font.Sans, .94, draw.Ink)
	padX, padY := .5*c.em, .2*c.em
	cells := make([][]typeset.Paragraph, len(t.Rows))
	least, most := make([]float64, len(t.Rows[0])), make([]float64, len(t.Rows[0]))
	for i, row := range t.Rows {
		style := body
		if i == 0 {
			style = c.style(font.SansBold, .94, c.hue.Deep())
		}
		for j, cell := range row {
			p := words(cell, style)
			narrowest, oneLine := p.Widths()
			cells[i], least[j], most[j] = append(cells[i], p), max(least[j], narrowest+2*padX), max(most[j], oneLine+2*padX)
		}
	}
	if sum(least) > c.room() || sum(most) > 2*c.room() {
		c.clear()
	}
	room := c.room()
	if sum(least) > room {
		room = c.width
	}
	widths := share(room, least, most)

	c.skip(.1)
	for i, row := range cells {
		var text box
		x := 0.0
		for j, cell := range row {
			text.put(stack(cell.Break(widths[j]-2*padX+1e-6), body.Size), x+padX, padY)
			x += widths[j]
		}
		b := box{h: text.h + padY}
		switch {
		case i == 0 && text.art == nil:
			continue // the table has no headings
		case i == 0:
			b.art.Add(draw.Box(0, 0, x, b.h).Path().Fill(c.hue.Pale()), rule(draw.Fine, x-draw.Fine, b.h-draw.Fine/2).Stroke(c.hue.Deep(), draw.Fine))
			c.Avoid(typeset.Poor)
		default:
			b.art.Add(rule(draw.Fine, x-draw.Fine, b.h-draw.Hairline/2).Stroke(c.hue.Mid(), draw.Hairline))
			if c.Avoid(2 * typeset.Poor); i == 1 || i == len(cells)-1 {
				c.Avoid(typeset.Dire)
			}
		}
		b.put(text, 0, 0)
		c.addBox(b)
	}
	c.skip(.25)
}

// share divides room between columns that each need least and could use most.
func share(room float64, least, most []float64) []float64 {
	widths := make([]float64, len(least))
	for i := range widths {
		switch {
		case sum(most) <= room:
			widths[i] = most[i] * min(1.25, room/sum(most))
		case sum(least) >= room:
			widths[i] = least[i] * room / sum(least)
		default:
			widths[i] = least[i] + (most[i]-least[i])*(room-sum(least))/(sum(most)-sum(least))
		}
	}
	return widths
}

func sum(values []float64) float64 {
	total := 0.0
	for _, v := range values {
		total += v
	}
	return total
}
