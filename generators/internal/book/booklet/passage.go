package booklet

import (
	"github.com/boardpress/boardpress/generators/internal/book/ruletext"
	"github.com/boardpress/boardpress/generators/internal/book/typeset"
	"github.com/boardpress/boardpress/generators/internal/draw"
)

// In ems: the least width of text beside a diagram, and of a caption.
const leastBeside, leastCaption = 15.5, 10.5

// passage sets text and its diagrams after a block, and returns its own last
// block. A lone diagram stands beside the end of the text if there is room;
// otherwise the diagrams come under it.
func (c *column) passage(p passage, before ruletext.Block) ruletext.Block {
	float, floats := c.float(p)
	start := len(p.blocks)
	if floats {
		start = c.floatStart(p.blocks, float)
	}
	for i, b := range p.blocks {
		c.gap(before, b)
		if p.figures == nil && c.spreads(p.blocks[i:]) {
			c.twoColumns(func(half *column) { half.blocks(p.blocks[i:]) })
			return p.blocks[len(p.blocks)-1]
		}
		if _, afterHeading := before.(ruletext.Heading); floats && i >= start && (c.Y >= c.floatBottom && !afterHeading || i >= anchor(p.blocks)) {
			if !c.fit.packed || c.belowFloat()-c.Y > c.heightIn(c.beside(float), p.blocks[i:])-c.leading {
				c.clear()
			}
			c.setFloat(float)
			floats = false
		}
		c.block(b)
		before = b
	}
	if start == len(p.blocks) && p.figures != nil {
		c.skip(.5)
		c.Avoid(typeset.Poor)
		c.gallery(p.figures)
		c.skip(.4)
	}
	return before
}

// spreads reports whether the sections that close a text should go in two
// columns from here, now that no diagram needs the side of the page.
func (c *column) spreads(rest []ruletext.Block) bool {
	h, isHeading := rest[0].(ruletext.Heading)
	return c.fit.spread && c.measure < c.width && isHeading && !h.Minor && c.floatBottom-c.Y < 3*c.leading &&
		c.heightIn(c.place(2), rest) < .8*c.height
}

// float returns a passage's diagram as it would stand at the side, if it can.
func (c *column) float(p passage) (b box, ok bool) {
	if len(p.figures) != 1 || len(p.blocks) == 0 {
		return box{}, false
	}
	f, most := p.figures[0], min(c.width-c.gutter-leastBeside*c.em, .52*c.width)
	picture := c.picture(f, c.width)
	if picture.w > most && picture.w*f.shrink < most && len(f.panels) == 1 {
		picture = c.picture(f, most)
	}
	framed := c.captioned(f, picture, max(picture.w, (leastCaption+1)*c.em))
	b.w = max(framed.w, c.width-c.measure-c.gutter)
	b.put(framed, (b.w-framed.w)/2, 0)
	return b, b.w <= most && b.h <= .62*c.height
}

// anchor returns the last block at which a diagram may start and still be
// beside its text: the last paragraph or list, with any headings over it.
func anchor(blocks []ruletext.Block) int {
	i := len(blocks) - 1
	for ; i > 0; i-- {
		if _, ok := blocks[i-1].(ruletext.Heading); !ok {
			break
		}
	}
	return i
}

// floatStart returns the first block that a diagram can stand beside and still
// reach the end of the text. Unless the fit is packed, it is in the same section.
func (c *column) floatStart(blocks []ruletext.Block, float box) int {
	start := anchor(blocks)
	for ; start > 0; start-- {
		h, isHeading := blocks[start].(ruletext.Heading)
		if isHeading && !h.Minor && !c.fit.packed || c.heightIn(c.beside(float), blocks[start-1:]) > float.h+2*c.leading {
			break
		}
	}
	return anchor(blocks[:start+1])
}

// heightIn returns the height of blocks in a measure.
func (c *column) heightIn(measure float64, blocks []ruletext.Block) float64 {
	trial := c.aside(measure)
	trial.blocks(blocks)
	return trial.Y
}

// beside returns the width that a diagram leaves for text.
func (c *column) beside(float box) float64 { return min(c.measure, c.width-c.gutter-float.w) }

// setFloat puts a diagram at the side, under any that is there already.
func (c *column) setFloat(b box) {
	drop := .25 * c.em // level with the tops of the letters beside it
	top := max(c.Y, c.belowFloat())
	// The slug reaches as far as lines are narrowed, so that none of them starts a page.
	float := typeset.Slug{Height: drop + b.h + .35*c.leading}
	float.Art.Put(b.art, draw.XY(c.width-b.w, drop))
	c.Float(float, top)
	c.floatBottom, c.narrow = top+float.Height, min(c.room(), c.beside(b))
	if c.narrow < (leastBeside+2)*c.em {
		c.waste += b.h / 5
	}
}

// gallery sets figures across the page, as many to a row as fit.
func (c *column) gallery(figures []*figure) {
	c.clear()
	for places := 0; len(figures) > 0; {
		// A short last row keeps the places of the row above.
		if n := c.abreast(figures); n < len(figures) || n > places {
			places = n
		}
		n := min(places, len(figures))
		if places == 1 {
			c.lone(figures[0])
		} else {
			c.row(figures[:n], places)
		}
		if figures = figures[n:]; len(figures) > 0 {
			c.skip(.8)
		}
	}
}

// abreast returns into how many places to divide the row that starts the
// figures. They may shrink a little to share it.
func (c *column) abreast(figures []*figure) int {
	n, widest := 0, 0.0
	for _, f := range figures {
		picture, place := c.picture(f, c.width), c.place(n+1)
		widest = max(widest, .82*picture.w, leastCaption*c.em)
		if f.panels == nil || widest > place || picture.h+c.caption(f, place).h > .8*c.height {
			break
		}
		n++
	}
	if n == 3 && len(figures) == 4 {
		return 2 // rather than leave one by itself
	}
	return max(n, 1)
}

// place returns the width of each of n figures in a row.
func (c *column) place(n int) float64 { return (c.width+c.gutter)/float64(n) - c.gutter }

func (c *column) row(figures []*figure, places int) {
	place, tallest := c.place(places), 0.0
	for _, f := range figures {
		tallest = max(tallest, c.picture(f, place).h)
	}
	var row box
	for i, f := range figures {
		picture := c.picture(f, place)
		row.put(c.captioned(f, picture, min(place, max(picture.w, 16*c.em))), float64(i)*(place+c.gutter), tallest-picture.h)
	}
	c.addBox(row)
}

// lone sets one figure across the page, with its caption at the side if there is room.
func (c *column) lone(f *figure) {
	picture := c.picture(f, c.width)
	if left := c.width - picture.w - c.gutter; f.panels != nil && left >= leastCaption*c.em {
		if caption := c.caption(f, min(left, 20*c.em)); caption.h <= picture.h+c.leading {
			var b box
			b.put(picture, 0, 0)
			b.put(caption, picture.w+c.gutter, max(0, picture.h-caption.h))
			c.addBox(b)
			return
		}
	}
	indent := 0.0
	if f.panels != nil {
		x := max(0, (c.measure-picture.w)/2)
		c.addAt(picture, x, 0)
		c.skip(.3)
		c.Avoid(typeset.Dire)
		if picture.w >= 18*c.em {
			indent = x
		}
	}
	c.small(words(f.caption, c.captionStyle()), c.captionStyle().Size, indent, max(c.measure-2*indent, picture.w))
}

// small sets lines of small type that are best kept together.
func (c *column) small(p typeset.Paragraph, size, indent, width float64) {
	for i, line := range p.Break(width) {
		if i > 0 {
			c.Avoid(typeset.Dire / 2)
		}
		c.addAt(stack([]typeset.Line{line}, size), indent, 0)
	}
}
