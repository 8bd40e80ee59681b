// Package cards draws playing cards: their faces and backs, the box that holds
// them, and the hands and tricks of the rule figures.
package cards

import (
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/art/tabletop"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Deck is the size, language and colour of a pack of cards.
type Deck struct {
	W, H float64
	Lang rules.Lang
	Mono bool     // red suits are then drawn in outline
	Hue  draw.Hue // of the backs and the box
}

// The suits, as a [rules.Piece] numbers them.
const (
	spades = iota
	hearts
	clubs
	diamonds
)

const (
	jack = 11 + iota
	queen
	king
	ace
)

// In millimetres: the radius of a corner, the strip beside the picture that
// holds the index, and the blank above the picture.
const corner, indexStrip, headroom = 3.2, 8.4, 7.5

// suitShapes are a hundred units high, about the origin.
var suitShapes = [...]draw.Path{
	spades:   shape.TraceWhole("M0 -52 C13 -27 44 -13 44 11 C44 35 14 40 4 20 C5 36 10 44 17 50"),
	hearts:   shape.TraceWhole("M0 -25 C6 -55 46 -56 46 -20 C46 6 14 23 0 50"),
	clubs:    shape.TraceWhole("M0 -50 C24 -50 30 -23 12 -8 C31 -21 48 -8 48 9 C48 34 16 40 4 16 C5 34 10 44 17 50"),
	diamonds: shape.TraceWhole("M0 -52 Q16 -22 39 0 Q16 22 0 52"),
}

func red(suit int) bool { return suit == hearts || suit == diamonds }

func suitPaint(suit int) draw.Paint {
	if red(suit) {
		return draw.Red.Deep()
	}
	return draw.Ink
}

// pip returns a suit's sign of a height, turned over if it is below the middle.
func (d Deck) pip(suit int, at draw.Pt, height float64) draw.Shape {
	turn := 0.0
	if at.Y > 1e-9 {
		turn = 180
	}
	outline := suitShapes[suit].Transform(draw.Place(at, height/100, turn))
	if d.Mono && red(suit) {
		return outline.Fill(draw.Red.Mid()).Edged(draw.Ink, height/22)
	}
	return outline.Fill(suitPaint(suit))
}

// index returns what stands for a rank in the corner.
func (d Deck) index(rank int) string {
	if rank < jack {
		return strconv.Itoa(rank)
	}
	return strings.Fields(msg.New("deck.indices").In(d.Lang))[rank-jack]
}

// pipPlaces returns the conventional layout of a number, with the outer columns
// and rows at ±1.
func pipPlaces(n int) (places []draw.Pt) {
	sides := [...][]float64{4: {-1, 1}, 5: {-1, 1}, 6: {-1, 0, 1}, 7: {-1, 0, 1}, 8: {-1, 0, 1}, 9: {-1, -1. / 3, 1. / 3, 1}, 10: {-1, -1. / 3, 1. / 3, 1}}
	middle := [...][]float64{2: {-1, 1}, 3: {-1, 0, 1}, 5: {0}, 7: {-.5}, 8: {-.5, .5}, 9: {0}, 10: {-2. / 3, 2. / 3}}
	for _, y := range sides[n] {
		places = append(places, draw.XY(-1, y), draw.XY(1, y))
	}
	for _, y := range middle[n] {
		places = append(places, draw.XY(0, y))
	}
	return places
}

// bothWays returns a drawing together with itself upside down.
func bothWays(half draw.Drawing) draw.Drawing { return append(half.Transform(draw.Turn(180)), half...) }

// face draws a card about the origin.
func (d Deck) face(p rules.Piece) draw.Drawing {
	x, top, text := indexStrip/2+.3-d.W/2, -d.H/2, d.index(p.Value)
	art := bothWays(draw.Drawing{
		draw.Type(font.SerifBold, 7.4, suitPaint(p.Suit)).Fit(text, indexStrip-1.9).Centred(draw.XY(x, top+8.8), text),
		d.pip(p.Suit, draw.XY(x, top+13.7), 5.2),
	})
	switch p.Value {
	case jack, queen, king:
		art.Add(d.court(p)...)
	case ace:
		art.Add(d.wreath(p.Suit)...)
		art.Add(d.pip(p.Suit, draw.Pt{}, 22))
	default:
		for _, at := range pipPlaces(p.Value) {
			art.Add(d.pip(p.Suit, draw.XY(at.X*.2*d.W, at.Y*.32*d.H), 12.6))
		}
	}
	return art
}

// wreath rings an ace with leaves and berries.
func (d Deck) wreath(suit int) draw.Drawing {
	sprig := draw.Drawing{
		shape.TraceWhole("M0 -21.5 C1.7 -19.6 1.6 -18.2 0 -16.8").Fill(draw.Gold.Solid()).Edged(draw.Gold.Deep(), draw.Hairline),
		draw.Circle(draw.Polar(18.2, -82.5), .55).Fill(suitPaint(suit)),
	}
	art := draw.Drawing{draw.Circle(draw.Pt{}, 16).Fill(draw.Ground).Edged(draw.Gold.Deep(), draw.Fine)}
	for i := range 24 {
		art.Put(sprig, draw.Turn(15*float64(i)))
	}
	return art
}

// back is the same on every card, and either way up.
func (d Deck) back() draw.Drawing {
	art := append(tabletop.Trellis(d.W, d.H, 7, d.Hue), tabletop.Medallion(17, d.Hue)...)
	for i := range 8 {
		art.Put(draw.Drawing{
			shape.TraceWhole("M0 -14 C4.6 -10.6 3.4 -7 0 -3.8").Fill(draw.Gilt),
			shape.TraceWhole("M0 -11.6 C1.9 -10 1.5 -8.2 0 -6.6").Fill(d.Hue.Solid()),
			draw.Circle(draw.Polar(12.6, -67.5), .95).Fill(draw.Reverse),
		}, draw.Turn(45*float64(i)))
	}
	return append(art, draw.Annulus(draw.Pt{}, 2.8, 1.7).Fill(draw.Gilt), draw.Circle(draw.Pt{}, 1).Fill(draw.Reverse))
}

// Cards returns a part for each card of a stock.
func (d Deck) Cards(stock []rules.Stock) (cards []kit.Part) {
	edge, back := draw.Around(draw.Pt{}, d.W, d.H).Rounded(corner), d.back()
	for _, s := range stock {
		for i := 0; i < s.Count && s.Piece.Kind == rules.Card; i++ {
			cards = append(cards, kit.Part{
				Name: msg.New("part.playing-card"), Piece: &s.Piece, Outline: edge, Art: d.face(s.Piece), Back: back, BackBleed: d.Hue.Solid(),
			})
		}
	}
	return cards
}
