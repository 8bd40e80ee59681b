package domino

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/art/tabletop"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

// A laid tile has a place on the table, measured in halves.
type laid struct {
	piece      rules.Piece
	hub, fresh bool
	at         draw.Pt
	turn       float64
}

func (t laid) double() bool { return t.piece.Value == t.piece.Suit }

// Figure draws the chain with the hands below it and, until play begins, the stock.
func (l Look) Figure(o *kit.Order, scene rules.Scene, w, h float64) draw.Drawing {
	w = min(w, tabletop.Widest)
	return tabletop.Largest(w, h, 5.5, 2, func(half float64) draw.Drawing {
		chain := l.table(arrange(scene, w/half-.2), half)
		var hands []draw.Drawing
		for _, g := range scene.Groups {
			switch {
			case tabletop.Is(g, "hand"):
				hands = append(hands, tabletop.Labelled(g.Name.In(o.Lang), l.hand(g.Pieces, .85*half, true)))
			case tabletop.Is(g, "stock") && chain == nil && g.Pieces != nil:
				hands = append(hands, tabletop.Labelled(g.Name.In(o.Lang), l.hand(g.Pieces, .6*half, false)))
			}
		}
		return tabletop.Stack(chain, tabletop.Flow(w, hands...))
	})
}

func (l Look) table(tiles []laid, half float64) draw.Drawing {
	var d, marks draw.Drawing
	for _, t := range tiles {
		place := draw.Place(t.at.Mul(half), 1, t.turn)
		d.Put(l.picture(t.piece, half), place)
		if t.fresh {
			marks.Add(tabletop.Highlight(edge(half).Transform(place)))
		}
	}
	return append(d, marks...)
}

// hand stands tiles side by side.
func (l Look) hand(pieces []rules.Piece, half float64, faceUp bool) (d draw.Drawing) {
	for i, p := range pieces {
		tile := draw.Drawing{edge(half).Fill(l.Hue.Mid()).Edged(l.Hue.Deep(), draw.Hairline)}
		if faceUp {
			tile = l.picture(p, half)
		}
		d.Put(tile, draw.Place(draw.XY(1.14*half*float64(i), 0), 1, 90))
	}
	return d
}

// arrange places a scene's chain. A row with no branches snakes to stay within
// a width.
func arrange(scene rules.Scene, width float64) []laid {
	row, up, down := line(scene, "row"), line(scene, "up"), line(scene, "down")
	if up != nil || down != nil {
		width = math.Inf(1)
	}
	snake(row, width)
	for _, t := range row {
		if t.hub {
			branch(up, t.at, -90)
			branch(down, t.at, 90)
		}
	}
	return append(append(row, up...), down...)
}

func line(scene rules.Scene, key string) (tiles []laid) {
	for _, g := range scene.Groups {
		for _, p := range g.Pieces {
			if tabletop.Is(g, key) {
				tiles = append(tiles, laid{piece: p, hub: tabletop.Is(g, "hub"), fresh: tabletop.Is(g, "new")})
			}
		}
	}
	return tiles
}

// advance lays a tile from a point in a direction, across it if it is a
// double, and returns the point where the next begins.
func (t *laid) advance(from draw.Pt, direction float64) draw.Pt {
	step := draw.Polar(2, direction)
	if t.turn = direction; t.double() {
		step, t.turn = step.Mul(.5), direction+90
	}
	t.at = from.Add(step.Mul(.5))
	return from.Add(step)
}

func branch(tiles []laid, hub draw.Pt, direction float64) {
	from := hub.Add(draw.Polar(1, direction))
	for i := range tiles {
		from = tiles[i].advance(from, direction)
	}
}

// snake lays tiles rightwards. At the edge one goes down, and the row runs back.
// The bend waits until no double takes part in it.
func snake(tiles []laid, width float64) {
	var from draw.Pt
	direction := 0.0
	for i := range tiles {
		t, ahead := &tiles[i], from.Add(draw.Polar(3, direction)).X
		plain := i > 0 && i+1 < len(tiles) && !t.double() && !tiles[i+1].double()
		room := direction == 0 && ahead < width-1 || direction != 0 && ahead > -1
		if room || !plain {
			from = t.advance(from, direction)
			continue
		}
		corner := from.Add(draw.Polar(-.5, direction)).Add(draw.XY(0, .5))
		if tiles[i-1].double() {
			corner.Y += .5
		}
		from = t.advance(corner, 90).Add(draw.Polar(.5, direction)).Add(draw.XY(0, .5))
		direction = 180 - direction
	}
}
