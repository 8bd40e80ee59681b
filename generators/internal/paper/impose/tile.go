package impose

import (
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/templates/msg"
)

// A tile is the part of a board that goes on one sheet.
type tile struct {
	grid
	row, column int
	window      draw.Rect // in the board's coordinates
	shift       draw.Pt   // from those to the sheet's
}

// tileName returns a name such as B2: a letter for the column, a number for the row.
func tileName(row, column int) string {
	name := string(rune('A'+column%26)) + strconv.Itoa(row+1)
	if column >= 26 {
		name = string(rune('A'+column/26-1)) + name
	}
	return name
}

func (t *tile) flaps() (right, below bool) { return t.column < len(t.xs)-2, t.row < len(t.ys)-2 }

// extent returns the tile's window with its flaps.
func (t *tile) extent() draw.Rect {
	r := t.window
	right, below := t.flaps()
	if right {
		r.W += flap
	}
	if below {
		r.H += flap
	}
	return r
}

// tileLeaves puts each tile on a sheet. If all the loose pieces fit in the
// space under the tiles they go there; otherwise they are returned.
func (p *Paper) tileLeaves(k *kit.Contents, tiles []*tile, loose []kit.Part) ([]leaf, []kit.Part) {
	const gap = 2
	room := p.Room(tiles[0].landscape)
	advice, adviceHeight := advise(room, p.glueAdvice(loose), 0)
	shares := make([]share, len(tiles))
	left := loose
	if len(loose) > 0 {
		s := bestSpread(loose, room, func(rows []row) spread {
			return shareOut(rows, k.Filler, room.W, adviceHeight, func(i int, _ []row) (float64, bool) {
				if i == len(tiles) {
					return 0, false
				}
				return room.H - 2*trimRoom - tiles[i].extent().H - gap, true
			})
		})
		if len(s.left) == 0 {
			shares, left = s.sheets, nil
		}
	}

	xs := tiles[0].xs
	board := k.Board.ArtFor(kit.Joins{xs[1 : len(xs)-1]})
	leaves := make([]leaf, len(tiles))
	for i, t := range tiles {
		// Draw what goes under the tile from y = 0 down, and then centre the two together.
		sh, top := shares[i], draw.XY(room.Centre().X, 0)
		var under draw.Drawing
		if sh.advised {
			under, top.Y = slices.Clone(advice), adviceHeight
		}
		under.Add(drawRows(sh.rows, top)...)
		under.Put(sh.filler, draw.Shift(top.Add(draw.XY(0, heightOf(sh.rows)+fillerGap))))
		place := draw.Around(room.Centre(), t.extent().W, t.extent().H)
		if under != nil {
			spare := room.H - 2*trimRoom - place.H - gap - under.Bounds().Bottom()
			below := gap + min(spare/3, 8)
			place.Y -= (below + under.Bounds().Bottom()) / 2
			under = under.Transform(draw.Shift(draw.XY(0, place.Bottom()+below)))
		}
		t.shift = place.Origin().Sub(t.window.Origin())
		art, label := draw.Drawing{board.Clip(t.window)}, p.say("paper.board")
		if len(tiles) > 1 {
			label = p.say("paper.tile", msg.Raw(tileName(t.row, t.column)))
		}
		art.Add(p.trimmings(t)...)
		art = append(art.Transform(draw.Shift(t.shift)), under...)
		leaves[i] = leaf{
			label: label, front: draw.Drawing{art.Clip(room)}, landscape: t.landscape,
			board: true, note: p.glueNote(sh, loose), tile: t,
		}
	}
	return leaves, left
}

// trimmings returns a tile's cutting line and its glue flaps. Each flap names
// the tile that covers it, and has marks where that tile's corners go.
func (p *Paper) trimmings(t *tile) draw.Drawing {
	var d draw.Drawing
	w := t.window
	glue := func(length float64, neighbour string, m draw.Matrix) {
		area := draw.Box(-length/2, draw.Hairline, length, flap-draw.Hairline)
		var marks draw.Path
		for _, x := range []float64{area.X + draw.Fine, area.Right() - draw.Fine} {
			marks = marks.Move(x, 1).Line(x, flap-1)
		}
		text := p.say("paper.flap", msg.Raw(neighbour))
		if small.Width(text) > length-4 {
			text = neighbour
		}
		d.Put(draw.Drawing{area.Path().Fill(draw.Grey.Pale()), marks.Stroke(draw.Ink, draw.Medium), small.Middle(area.Centre(), text)}, m)
	}
	right, below := t.flaps()
	if right {
		glue(w.H, tileName(t.row, t.column+1), draw.Place(draw.XY(w.Right(), w.Centre().Y), 1, -90))
	}
	if below {
		glue(w.W, tileName(t.row+1, t.column), draw.Shift(draw.XY(w.Centre().X, w.Bottom())))
	}
	return append(d, t.extent().Inset(-draw.Hairline).Path().Stroke(draw.Soft, draw.Hairline).AsCut())
}

// locator returns a small map of the tiles, with this one dark.
func (t *tile) locator(area draw.Rect) draw.Drawing {
	if t.count() == 1 {
		return nil
	}
	w, h := t.xs[len(t.xs)-1], t.ys[len(t.ys)-1]
	scale := min(area.W/w, area.H/h)
	m := draw.Place(draw.XY(area.Right()-w*scale, area.Y), scale, 0)
	d := draw.Drawing{t.window.Path().Transform(m).Fill(draw.Soft)}
	for _, other := range t.tiles() {
		d.Add(other.window.Path().Transform(m).Stroke(draw.Ink, draw.Hairline))
	}
	return d
}
