package cards

import (
	"math"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/art/tabletop"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

// In millimetres: the play round the deck, the tab that is glued, the tongue
// that tucks in, the radius of the thumb notch, and the colour past the cut.
const play, tab, tongue, notch, boxBleed = 1.5, 8, 14, 8, .7

// A Box is a tuck box, by its inside measurements.
type Box struct {
	W, H, D float64
	deck    Deck
}

// Box returns the box for a deck of a thickness.
func (d Deck) Box(thickness float64) Box { return Box{d.W + play, d.H + play, thickness + play, d} }

// A net is a flat piece that folds up.
type net struct {
	outline, folds draw.Path
	art            draw.Drawing
}

// A wall is one face of the box with the side to its right.
type wall uint8

const (
	rear wall = iota // carries the lid
	front
)

// net joins walls in a row from x = 0, with a tab on the left. The rim is at y = 0.
func (b Box) net(o *kit.Order, walls ...wall) net {
	dust := min(.8*b.D+4, b.W/2-1)
	var n net
	n.outline = draw.From(-tab, b.H-3).Line(-tab, 3).Line(0, 0)
	n.folds = draw.From(0, 0).Line(0, b.H)
	var floor []draw.Pt
	for i, w := range walls {
		x := float64(i) * (b.W + b.D)
		side, end := x+b.W, x+b.W+b.D
		if w == rear {
			n.outline = n.outline.Line(x, -b.D).Line(x+.8, -b.D).Quad(x+.8, -b.D-tongue, x+12, -b.D-tongue).
				Line(side-12, -b.D-tongue).Quad(side-.8, -b.D-tongue, side-.8, -b.D).Line(side, -b.D)
			n.folds = n.folds.Move(x, -b.D).Line(side, -b.D).Move(x, 0).Line(side, 0)
		} else {
			n.outline = n.outline.Line(x+b.W/2-notch, 0).Arc(draw.XY(x+b.W/2, 0), -180)
		}
		n.outline = n.outline.Line(side, 0).Line(side+2, -dust).Line(end-2, -dust).Line(end, 0)
		n.folds = n.folds.Move(side, 0).Line(end, 0).Move(side, 0).Line(side, b.H).Move(x, b.H).Line(end, b.H)
		if i+1 < len(walls) {
			n.folds = n.folds.Move(end, 0).Line(end, b.H)
		}
		floor = append(floor, draw.XY(x, b.H), draw.XY(x, b.H+b.D), draw.XY(side, b.H+b.D), draw.XY(side, b.H),
			draw.XY(side+2, b.H+dust), draw.XY(end-2, b.H+dust), draw.XY(end, b.H))
		n.art.Put(b.wall(o, w), draw.Shift(draw.XY(x, 0)))
	}
	for i := len(floor) - 1; i >= 0; i-- {
		n.outline = n.outline.Line(floor[i].X, floor[i].Y)
	}
	n.outline = n.outline.Close()
	glued := draw.Polygon(draw.XY(-tab, 3), draw.XY(0, 0), draw.XY(0, b.H), draw.XY(-tab, b.H-3))
	n.art.Add(glue(o, glued, -90)...)
	return n
}

// glue leaves a flap bare, since glue takes badly on toner.
func glue(o *kit.Order, flap draw.Path, turn float64) draw.Drawing {
	centre := flap.Bounds().Centre()
	return draw.Drawing{flap.Fill(draw.Paper), draw.Type(font.Sans, 8*font.Pt, draw.Soft).Middle(centre, o.Say("part.glue")).Turned(centre, turn)}
}

func (b Box) wall(o *kit.Order, w wall) (art draw.Drawing) {
	face := draw.Box(0, 0, b.W, b.H)
	title := func(at draw.Pt, size, width, turn float64) {
		style := draw.Type(font.SerifBold, size, draw.Reverse).Fit(o.Title, width)
		art.Add(style.Middle(at, style.Shorten(o.Title, width)).Turned(at, turn))
	}
	if b.D > 5 {
		title(draw.XY(b.W+b.D/2, b.H/2), min(8, b.D/2), b.H-12, 90)
	}
	if w == rear {
		panel := face.Inset(4)
		art.Add(b.deck.back().Transform(draw.Shift(face.Centre())).Clip(panel), panel.Path().Stroke(draw.Gilt, draw.Medium))
		for suit := range suitShapes {
			art.Add(suitShapes[suit].Transform(draw.Place(draw.XY(b.W/2+9*(float64(suit)-1.5), -b.D/2), min(6, b.D/2)/100, 180)).Fill(draw.Gilt))
		}
		return append(art, glue(o, draw.Box(0, b.H, b.W, b.D).Path(), 0)...)
	}

	// The queen of hearts looks out of an arched window.
	const width, height, sill = 46, 57, 69
	window := shape.Arch(b.W/2, sill, width, height)
	art.Add(window.Fill(draw.Ground))
	art.Put(b.deck.portrait(rules.Piece{Value: queen, Suit: hearts}), draw.Place(draw.XY(b.W/2, sill-beltLine*.48), .48, 0))
	art.Add(window.Stroke(draw.Gilt, draw.Bold), draw.From((b.W-width)/2, b.H-6).Line((b.W+width)/2, b.H-6).Stroke(draw.Gilt, draw.Fine))
	title(draw.XY(b.W/2, (sill+b.H-6)/2), 8.5, width, 0)
	return art
}

func (b Box) drawing(n net) draw.Drawing {
	solid := b.deck.Hue.Solid()
	d := append(draw.Drawing{n.outline.Fill(solid).Edged(solid, 2*boxBleed)}, n.art...)
	return append(d, n.folds.Dashed(1.5, 1.5).Stroke(draw.Gilt, draw.Hairline),
		n.outline.Stroke(draw.Paper, draw.Medium), n.outline.Stroke(draw.Ink, draw.Hairline).AsCut())
}

// Pages returns the box on one sheet or, on small paper, in two halves. It
// returns none if even a half does not fit.
func (b Box) Pages(o *kit.Order) []kit.Page {
	if page, ok := b.page(o, rear, front); ok {
		return []kit.Page{page}
	}
	first, ok := b.page(o, rear)
	second, _ := b.page(o, front)
	if !ok {
		return nil
	}
	return []kit.Page{first, second}
}

func (b Box) page(o *kit.Order, walls ...wall) (page kit.Page, fits bool) {
	room, art := o.Medium.Room(false), b.drawing(b.net(o, walls...))
	if art.Bounds().W > room.W {
		art = art.Transform(draw.Turn(90))
	}
	size := art.Bounds()
	if size.W > room.W || size.H > room.H {
		return page, false
	}
	page = kit.Page{Label: o.Say("deck.box"), Section: kit.PiecesSection}
	words := b.instructions(o, len(walls) == 1, math.Min(room.W, 140))
	const gap = 12
	if whole := tabletop.Stack(words, art); whole.Bounds().H+gap <= room.H {
		art = append(art, words.Transform(draw.Shift(draw.XY(size.Centre().X-words.Bounds().Centre().X, size.Y-gap-words.Bounds().Bottom())))...)
	}
	page.Art.Put(art, draw.Shift(room.Centre().Sub(art.Bounds().Centre())))
	return page, true
}

func (b Box) instructions(o *kit.Order, halves bool, width float64) draw.Drawing {
	steps := []string{
		o.Say("deck.box.print"),
		o.Say("deck.box.glue-tab"),
		o.Say("deck.box.fold"),
	}
	if halves {
		steps[1] = o.Say("deck.box.glue-halves")
	}
	d := draw.Drawing{draw.Type(font.SerifBold, width/20, b.deck.Hue.Deep()).Centred(draw.Pt{}, o.Say("deck.box.title"))}
	style := draw.Type(font.SerifItalic, max(font.Smallest, width/40), draw.Soft)
	for i, line := range style.Wrap(strings.Join(steps, " "), width) {
		d.Add(style.Centred(draw.XY(0, 2+1.3*style.Size*float64(i+1)), line))
	}
	return d
}
