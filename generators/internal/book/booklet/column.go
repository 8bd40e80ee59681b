package booklet

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/book/ruletext"
	"github.com/boardpress/boardpress/generators/internal/book/typeset"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
)

// A column is a galley with the house style.
type column struct {
	typeset.Galley
	hue           draw.Hue
	width, height float64 // of a page's body
	measure       float64 // of running text, which on a wide page leaves room for diagrams
	em, leading   float64
	gutter        float64
	fit           fit
	waste         float64 // the height of the gaps left to wait for diagrams, and a share of that of cramped text

	// Down to floatBottom, a diagram stands on the right and leaves text this much.
	floatBottom, narrow float64
}

// longestLine is the measure, in ems, that holds about 70 letters.
const longestLine = 32

func newColumn(f format, fit fit) *column {
	em := f.em * fit.size
	c := &column{width: f.body.W, height: f.body.H, measure: f.body.W, em: em, leading: 1.36 * em * fit.leading, gutter: 1.5 * em, fit: fit}
	if c.width > (longestLine+6)*em {
		c.measure = (longestLine - 2.5) * f.em
	}
	return c
}

// style returns a face at a multiple of the size of running text.
func (c *column) style(face font.Face, size float64, paint draw.Paint) draw.Style {
	return draw.Type(face, max(size*c.em, font.Smallest), paint)
}

func (c *column) bodyStyle() draw.Style    { return c.style(font.Serif, 1, draw.Ink) }
func (c *column) captionStyle() draw.Style { return c.style(font.Sans, .86, draw.Ink) }

// words measures text in a style, with the faces that go with it for emphasis.
func words(text ruletext.Rich, style draw.Style) typeset.Paragraph {
	spans := make([]typeset.Span, len(text))
	for i, run := range text {
		spans[i] = typeset.Span{Style: style, Text: run.Text}
		switch sans := style.Face == font.Sans || style.Face == font.SansBold; {
		case sans && (run.Bold || run.Italic):
			spans[i].Face = font.SansBold
		case run.Bold:
			spans[i].Face = font.SerifBold
		case run.Italic:
			spans[i].Face = font.SerifItalic
		}
	}
	return typeset.Measure(spans...)
}

func plain(text string, style draw.Style) typeset.Paragraph {
	return typeset.Measure(typeset.Span{Style: style, Text: text})
}

// baseline returns how far down a line of a height its letters stand.
func baseline(height, size float64) float64 { return height/2 + .3*size }

// A box is a drawing with its top left corner at the origin.
type box struct {
	art  typeset.Art
	w, h float64
}

// put adds another box at a place, and grows to hold it.
func (b *box) put(other box, x, y float64) {
	b.art.Put(other.art, draw.XY(x, y))
	b.w, b.h = max(b.w, x+other.w), max(b.h, y+other.h)
}

// stack sets lines of type of a size one under another.
func stack(lines []typeset.Line, size float64) box {
	var b box
	for _, line := range lines {
		b.art.Put(line.Draw(draw.Pt{}), draw.XY(0, b.h+baseline(1.26*size, size)))
		b.w, b.h = max(b.w, line.Width()), b.h+1.26*size
	}
	return b
}

// wrap sets plain text no wider than width.
func wrap(text string, style draw.Style, width float64) box {
	return stack(plain(text, style).Break(width), style.Size)
}

func (c *column) addBox(b box) { c.Add(typeset.Slug{Height: b.h, Art: b.art}) }

// addAt adds a box, moved from where it would go.
func (c *column) addAt(b box, x, y float64) {
	var moved box
	moved.put(b, x, y)
	c.addBox(moved)
}

// skip leaves a gap, measured in lines.
func (c *column) skip(lines float64) { c.Y += lines * c.leading }

// belowFloat returns where the whole width is free again.
func (c *column) belowFloat() float64 {
	if c.floatBottom == 0 {
		return 0
	}
	return c.floatBottom + .4*c.leading
}

// clear moves below any diagram that stands at the side.
func (c *column) clear() {
	c.waste += max(0, c.belowFloat()-c.Y)
	c.Y = max(c.Y, c.belowFloat())
}

// aside returns an empty column of another measure, in the same style.
func (c *column) aside(measure float64) *column {
	other := *c
	other.Galley, other.floatBottom, other.width, other.measure = typeset.Galley{}, 0, measure, measure
	return &other
}

// blocks sets blocks one after another.
func (c *column) blocks(blocks []ruletext.Block) {
	for i, b := range blocks {
		if i > 0 {
			c.gap(blocks[i-1], b)
		}
		c.block(b)
	}
}

// twoColumns sets something across the whole width, in two columns that stay on one page.
func (c *column) twoColumns(set func(half *column)) {
	c.clear()
	half := c.aside(c.place(2))
	set(half)
	left, right := half.Halves()
	both := typeset.Slug{Height: max(left.Height(), right.Height())}
	for i, slugs := range []typeset.Page{left, right} {
		for _, s := range slugs {
			at := draw.XY(float64(i)*(half.width+c.gutter), s.Top)
			both.Art.Put(s.Art, at)
			for _, ref := range s.Refs {
				both.Refs = append(both.Refs, ref.Moved(at))
			}
		}
	}
	c.Add(both)
}

// room returns the width that text has here.
func (c *column) room() float64 {
	if c.Y < c.floatBottom {
		return c.narrow
	}
	return c.measure
}

// flow sets a paragraph round any diagram. The marker hangs in the indent.
func (c *column) flow(p typeset.Paragraph, indent float64, marker ...draw.Item) {
	beside := max(0, int(math.Ceil((c.floatBottom-c.Y)/c.leading)))
	if beside == 1 && c.narrow < .9*c.measure {
		c.Y, beside = c.floatBottom, 0 // one short line would look like a mistake
	}
	lines := p.BreakAround(beside, c.narrow-indent, c.measure-indent)
	for i, line := range lines {
		switch {
		case i == 0:
		case i == 1 || i == len(lines)-1:
			c.Avoid(typeset.Dire)
		default:
			c.Avoid(typeset.Reluctant)
		}
		slug := typeset.Slug{Height: c.leading}
		if i == 0 {
			slug.Art.Add(marker...)
		}
		slug.Art.Put(line.Draw(draw.Pt{}), draw.XY(indent, baseline(c.leading, c.em)))
		c.Add(slug)
	}
}

// gap leaves the space that goes between two blocks.
func (c *column) gap(before, b ruletext.Block) {
	_, afterHeading := before.(ruletext.Heading)
	_, afterItem := before.(ruletext.Item)
	h, isHeading := b.(ruletext.Heading)
	_, isItem := b.(ruletext.Item)
	switch {
	case afterHeading:
		c.skip(.15)
	case isHeading && h.Minor:
		c.skip(.6)
	case isHeading:
		c.skip(.85)
		c.Avoid(typeset.Welcome)
	case isItem:
		c.skip(.22)
		if c.Avoid(typeset.Reluctant); !afterItem {
			c.Avoid(typeset.Poor)
		}
	default:
		c.skip(.45)
	}
}

// block sets any block but a diagram.
func (c *column) block(b ruletext.Block) {
	switch b := b.(type) {
	case ruletext.Heading:
		c.heading(b, "")
	case ruletext.Paragraph:
		c.flow(words(b.Text, c.bodyStyle()), 0)
	case ruletext.Item:
		indent := 1.35 * c.em * float64(b.Depth)
		var marker draw.Drawing
		if style := c.style(font.SansBold, .95, c.hue.Deep()); b.Marker != "" {
			indent = max(indent, style.Width(b.Marker)+.35*c.em)
			marker.Add(style.Right(draw.XY(indent-max(.35*c.em, .95*c.em-style.Width(b.Marker)), baseline(c.leading, c.em)), b.Marker))
		}
		c.flow(words(b.Text, c.bodyStyle()), indent, marker...)
	case ruletext.Table:
		c.table(b)
	case ruletext.Known:
		c.callout(b.Text)
	}
}

// heading sets a heading, which a link may lead to by its mark. A section's
// has a rule that runs on to the end of the line.
func (c *column) heading(h ruletext.Heading, mark string) {
	const needed = 2.4 // in lines: the heading, its gap, and more than the one line that flow would move down
	if left := c.floatBottom - c.Y; left > 0 && left < needed*c.leading && c.narrow < c.measure {
		c.clear() // rather than start a section in the last of the room beside a diagram
	}
	style := c.style(font.SerifBold, 1.24, c.hue.Deep())
	if h.Minor {
		style = c.style(font.SansBold, 1.02, c.hue.Deep())
	}
	b := wrap(h.Text, style, c.room())
	if from := b.w + .6*c.em; !h.Minor && from < c.room()-c.em {
		b.art.Add(rule(from, c.room()-draw.Fine, b.h-.55*style.Size).Stroke(c.hue.Mid(), draw.Fine))
	}
	c.Add(typeset.Slug{Height: b.h, Art: b.art, Mark: mark})
	c.Avoid(typeset.Dire)
}

// callout sets a remark in a tinted panel, marked with a star.
func (c *column) callout(text ruletext.Rich) {
	pad, indent, width := .6*c.em, 2.3*c.em, c.room()
	p := words(text, c.style(font.SerifItalic, 1, draw.Ink))
	star := func(y float64) draw.Shape {
		return draw.Star(5, .55*c.em, .23*c.em).Transform(draw.Shift(draw.XY(indent/2, y))).Fill(c.hue.Deep())
	}
	lines := stack(p.Break(width-indent-pad), c.em)
	if lines.h > c.height/4 {
		c.flow(p, indent, star(c.leading/2)) // a panel could not be split between pages
		return
	}
	c.skip(.15)
	c.Avoid(typeset.Reluctant)
	panel := box{h: lines.h + 2*pad}
	panel.art.Add(draw.Box(0, 0, width, panel.h).Inset(draw.Hairline).Rounded(1.2).Fill(c.hue.Pale()).Edged(c.hue.Mid(), draw.Hairline), star(pad+.66*c.em))
	panel.put(lines, indent, pad)
	c.addBox(panel)
	c.skip(.15)
}
