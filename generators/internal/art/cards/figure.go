package cards

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/tabletop"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

// A small deck draws the cards of a figure, which are too small for a full
// layout of pips but keep an index that can be read.
type small struct{ Deck }

// Figure returns the function that draws a scene with the cards of a hue.
func Figure(hue draw.Hue) func(o *kit.Order, scene rules.Scene, w, h float64) draw.Drawing {
	return func(o *kit.Order, scene rules.Scene, w, h float64) draw.Drawing {
		w = min(w, tabletop.Widest)
		return tabletop.Largest(w, h, 9.5, 5.5, func(width float64) draw.Drawing {
			return small{Deck{W: width, H: 1.45 * width, Lang: o.Lang, Mono: o.Mono, Hue: hue}}.scene(scene.Groups, w)
		})
	}
}

// scene puts what lies on the table above the hands. Once the rows of Nine have
// begun, the table is seen from the first player's seat.
func (s small) scene(groups []rules.Group, width float64) draw.Drawing {
	rows := s.rows(groups)
	over := slices.ContainsFunc(groups, func(g rules.Group) bool { return tabletop.Is(g, "hand") && g.Pieces == nil })
	var table, hands, notes []draw.Drawing
	for _, g := range groups {
		name := g.Name.In(s.Lang)
		switch {
		case tabletop.Is(g, "pot"), tabletop.Is(g, "hand") && over:
			notes = append(notes, tabletop.Labelled(name, nil))
		case g.Pieces == nil:
		case tabletop.Is(g, "trick"), tabletop.Is(g, "trump"):
			card := s.fan(g.Pieces, width, s.face)
			if tabletop.Is(g, "new") {
				card.Add(tabletop.Highlight(s.edge()))
			}
			table = append(table, tabletop.Labelled(name, card))
		case tabletop.Is(g, "spare"):
			table = append(table, tabletop.Labelled(name, s.fan(g.Pieces, width, s.faceDown)))
		case tabletop.Is(g, "hand") && (rows == nil || hands == nil):
			hands = append(hands, tabletop.Labelled(name, s.fan(g.Pieces, width, s.face)))
		}
	}
	return tabletop.Stack(rows, tabletop.Flow(width, table...), tabletop.Flow(width, hands...), tabletop.Flow(width, notes...))
}

// rows lays each suit out in a line of its own, with the ranks in columns.
func (s small) rows(groups []rules.Group) (d draw.Drawing) {
	var cards []rules.Piece
	var fresh rules.Piece
	for _, g := range groups {
		if tabletop.Is(g, "rows") && g.Pieces != nil {
			if cards = append(cards, g.Pieces...); tabletop.Is(g, "new") {
				fresh = g.Pieces[0]
			}
		}
	}
	slices.SortStableFunc(cards, func(a, b rules.Piece) int { return a.Suit - b.Suit })
	y := 0.0
	for i, p := range cards {
		if i > 0 && p.Suit != cards[i-1].Suit {
			y += s.H + .8
		}
		card := s.face(p)
		if p == fresh {
			card.Add(tabletop.Highlight(s.edge()))
		}
		d.Put(card, draw.Shift(draw.XY(float64(p.Value)*(s.W+.8), y)))
	}
	return d
}

// fan overlaps cards so that their indices show, in lines no wider than width.
func (s small) fan(cards []rules.Piece, width float64, side func(rules.Piece) draw.Drawing) (d draw.Drawing) {
	step := s.strip()
	most := max(1, int((width-s.W-1)/step)+1)
	lines := (len(cards) + most - 1) / most
	across := (len(cards) + lines - 1) / lines
	for i, p := range cards {
		d.Put(side(p), draw.Shift(draw.XY(float64(i%across)*step, float64(i/across)*(s.H+.8))))
	}
	return d
}

// strip returns the width that the index takes.
func (s small) strip() float64 { return max(3.3, .38*s.W) }

func (s small) edge() draw.Path { return draw.Box(0, 0, s.W, s.H).Rounded(s.W / 12) }

func (s small) faceDown(rules.Piece) draw.Drawing {
	return draw.Drawing{s.edge().Fill(s.Hue.Mid()).Edged(s.Hue.Deep(), draw.Hairline)}
}

func (s small) face(p rules.Piece) draw.Drawing {
	d := draw.Drawing{s.edge().Fill(draw.Paper).Edged(draw.Ink, draw.Hairline)}
	sign := func(at draw.Pt, height float64) {
		d.Put(draw.Drawing{s.pip(p.Suit, draw.Pt{}, height)}, draw.Shift(at))
	}
	x, style := s.strip()/2, draw.Type(font.SansBold, max(font.Smallest, .3*s.W), suitPaint(p.Suit))
	d.Add(style.Centred(draw.XY(x, .5+.8*style.Size), s.index(p.Value)))
	sign(draw.XY(x, .9+1.3*style.Size), .75*style.Size)
	sign(draw.XY(.66*s.W, s.H-.36*s.W), .5*s.W)
	return d
}
