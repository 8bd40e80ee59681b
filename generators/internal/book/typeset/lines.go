// Package typeset breaks paragraphs into lines, and a column of lines and
// pictures into pages. Both breakers weigh all the ways at once, rather than
// filling each line or page in turn.
package typeset

import (
	"math"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/draw"
)

// A Span is a stretch of text in one style.
type Span struct {
	draw.Style
	Text string
}

// A Line is spans that stand on one baseline.
type Line []Span

// Width returns the line's length.
func (l Line) Width() float64 {
	width := 0.0
	for _, s := range l {
		width += s.Width(s.Text)
	}
	return width
}

// Draw sets the line from a point on its baseline.
func (l Line) Draw(at draw.Pt) Art {
	d := make(draw.Drawing, len(l))
	for i, s := range l {
		if i > 0 {
			at.X += l[i-1].Width(l[i-1].Text)
		}
		d[i] = s.Left(at, s.Text)
	}
	return Art{{drawing: d}}
}

// plus returns the line with a span added, joined to the last if they look alike.
func (l Line) plus(s Span) Line {
	if last := len(l) - 1; last >= 0 && l[last].Style == s.Style {
		l[last].Text += s.Text
		return l
	}
	return append(l, s)
}

// A word is what lies between two places where a line may end.
type word struct {
	spans        Line
	width, space float64 // space is that of the gap after it
}

// A Paragraph is text that has been measured, ready to be broken at any width.
type Paragraph []word

// Measure splits spans into words at their ordinary spaces.
func Measure(spans ...Span) Paragraph {
	var p Paragraph
	open := false
	for _, s := range spans {
		for i, part := range strings.Split(s.Text, " ") {
			if i > 0 && open {
				p[len(p)-1].space, open = p[len(p)-1].gap(), false
			}
			if part == "" {
				continue
			}
			if !open {
				p, open = append(p, word{}), true
			}
			// A no-break space has done its work now, and a reader who
			// searches the file types an ordinary one.
			part = strings.ReplaceAll(part, "\u00a0", " ")
			w := &p[len(p)-1]
			w.spans, w.width = w.spans.plus(Span{s.Style, part}), w.width+s.Width(part)
		}
	}
	return p
}

// Widths returns the least width that splits no word, and the width on one line.
func (p Paragraph) Widths() (least, most float64) {
	for _, w := range p {
		least, most = max(least, w.width), most+w.width+w.space
	}
	return least, most
}

// Break returns the paragraph's lines, with as even a right edge as it can.
func (p Paragraph) Break(width float64) []Line { return p.BreakAround(0, width, width) }

// BreakAround is [Paragraph.Break] with the first n lines made narrow, to pass a picture.
func (p Paragraph) BreakAround(n int, narrow, wide float64) []Line {
	if n == 0 {
		narrow = wide
	} else if narrow == wide {
		n = 0
	}
	p = p.within(narrow)

	// best[i*(n+1)+k] is the best way to set words i onwards after k narrow lines.
	type choice struct {
		cost float64
		end  int
	}
	best := make([]choice, (len(p)+1)*(n+1))
	for i := len(p) - 1; i >= 0; i-- {
		for k := range min(n, i) + 1 {
			width, length := narrow, 0.0
			if k == n {
				width = wide
			}
			chosen := choice{cost: math.Inf(1)}
			for end := i + 1; end <= len(p); end++ {
				if length += p[end-1].width; length > width+1e-9 && end > i+1 {
					break
				}
				cost := lineCost(length/width, end == len(p), end-i) + best[end*(n+1)+min(k+1, n)].cost
				if cost <= chosen.cost {
					chosen = choice{cost, end}
				}
				length += p[end-1].space
			}
			best[i*(n+1)+k] = chosen
		}
	}

	var lines []Line
	for i := 0; i < len(p); {
		end := best[i*(n+1)+min(len(lines), n)].end
		lines, i = append(lines, p[i:end].line()), end
	}
	return lines
}

// gap returns the width of a space after the word, which is set in the word's own style.
func (w word) gap() float64 { return w.spans[len(w.spans)-1].Width(" ") }

// lineCost says how poor a line looks, given the share of its width that it fills.
func lineCost(fill float64, last bool, words int) float64 {
	const anyLine, loneWord = 0.05, 0.06
	switch {
	case !last:
		return anyLine + (1-fill)*(1-fill)
	case words == 1 && fill < .25:
		return anyLine + loneWord
	}
	return anyLine
}

func (p Paragraph) line() Line {
	var l Line
	for i, w := range p {
		for _, s := range w.spans {
			l = l.plus(s)
		}
		if i+1 < len(p) && w.space > 0 {
			l[len(l)-1].Text += " "
		}
	}
	return l
}

// within returns the paragraph with every word that is wider than width taken
// apart: at its spaces and hyphens, or failing that wherever it must be.
func (p Paragraph) within(width float64) Paragraph {
	if !slices.ContainsFunc(p, func(w word) bool { return w.width > width+1e-9 }) {
		return p
	}
	var parts Paragraph
	for _, w := range p {
		if w.width <= width+1e-9 {
			parts = append(parts, w)
			continue
		}
		var part word
		for _, s := range w.spans {
			for _, r := range s.Text {
				advance := s.Width(string(r))
				if part.spans != nil && r == ' ' {
					part.space = part.gap()
					parts, part = append(parts, part), word{}
					continue
				}
				if part.spans != nil && (part.width+advance > width || strings.HasSuffix(part.spans[len(part.spans)-1].Text, "-")) {
					parts, part = append(parts, part), word{}
				}
				part.spans, part.width = part.spans.plus(Span{s.Style, string(r)}), part.width+advance
			}
		}
		if part.spans != nil {
			if w.space > 0 {
				part.space = part.gap()
			}
			parts = append(parts, part)
		}
	}
	return parts
}
