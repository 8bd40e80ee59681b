// Package wood puts a kit's parts on the beds of a laser cutter: it splits the
// board into panels, allows for the kerf, nests the parts, and reads every file back.
package wood

import (
	"context"
	"math"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// In millimetres.
const (
	bedMargin = 2    // of wood left round the edge of a sheet
	webSlack  = 0.05 // added to the gap between parts, so that rounding never thins a web
)

// A Press is the medium of laser cutters.
type Press struct {
	order *kit.Request
	gauge bool // the kit measures the kerf, so it needs none
	bed   draw.Rect
	room  draw.Rect // where finished parts may lie
	kerf  float64
	pens  burn.Pens
}

// A Blank is a part that is ready to cut, and once nested, its place.
type Blank struct {
	burn.Part
	ToSheet draw.Matrix

	job   burn.Job
	sheet int
}

// New returns the press that a request asks for.
func New(r *kit.Request, recipe kit.Recipe) (*Press, error) {
	w := &Press{order: r, gauge: recipe.WoodOnly, kerf: r.Length(kit.Kerf)}
	w.bed.W, w.bed.H = r.Pair(kit.Bed)
	w.room = w.bed.Inset(bedMargin + w.kerf)
	if s := r.Setup; r.Inset() && (s.Board == nil || s.Board.HasCells()) {
		return nil, w.noPoints()
	}
	var err error
	w.pens, err = pensOf(r)
	return w, err
}

// Sheet implements [kit.Medium].
func (w *Press) Sheet() draw.Rect { return w.bed }

// Margin implements [kit.Medium].
func (w *Press) Margin() float64 { return w.room.X }

// Room implements [kit.Medium].
func (w *Press) Room(landscape bool) draw.Rect {
	if landscape == (w.room.W > w.room.H) {
		return w.room
	}
	return draw.Box(w.room.Y, w.room.X, w.room.H, w.room.W)
}

// Joins implements [kit.Medium]. A joint does not break a word.
func (*Press) Joins(_, _ float64, _ kit.Seams) []float64 { return nil }

// Lay implements [kit.Press].
func (w *Press) Lay(ctx context.Context, parts *kit.Contents) (*kit.Layout, error) {
	layers, sheets, err := w.Arrange(ctx, parts)
	if err != nil {
		return nil, err
	}
	beds, err := w.write(ctx, sheets)
	if err != nil || beds == nil {
		return &kit.Layout{Document: &draw.Document{}}, err
	}

	assembly := w.assembly(layers)
	l := &kit.Layout{
		Document: w.document(), Findings: []rules.Finding{soundness(beds)}, Notes: w.advice(beds, layers),
		Cuts: func(stem, extension string) ([]kit.File, error) { return w.files(beds, assembly, stem, extension) },
	}
	for _, b := range beds {
		l.Document.Sheets = append(l.Document.Sheets, b.Preview(w.order.Lang))
	}
	for _, p := range panelsOf(layers) {
		l.Board = append(l.Board, w.readable(beds[p.sheet], parts.Board, p))
	}
	return l, nil
}

// Arrange returns the layers of the board, and the blanks of each sheet.
func (w *Press) Arrange(ctx context.Context, parts *kit.Contents) ([]Layer, [][]*Blank, error) {
	pieces, err := w.pieces(ctx, parts.Pieces)
	if err != nil {
		return nil, nil, err
	}
	layers, err := w.layers(ctx, parts.Board)
	if err != nil {
		return nil, nil, err
	}
	return layers, w.nest(append(panelsOf(layers), pieces...)), nil
}

func (w *Press) document() *draw.Document {
	return &draw.Document{Title: w.order.Title, Lang: string(w.order.Lang), Theme: burn.Theme()}
}

func (w *Press) style(pitch float64) burn.Style {
	return burn.Style{Hatch: w.order.Text(kit.Dark) == "hatch", Pitch: pitch}
}

// pieces makes each piece ready to cut. Copies share the work.
func (w *Press) pieces(ctx context.Context, parts []kit.Part) ([]*Blank, error) {
	var blanks []*Blank
	for i, p := range parts {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i > 0 && isCopy(p, parts[i-1]) {
			b := *blanks[i-1]
			blanks = append(blanks, &b)
			continue
		}
		if r := p.Bounds(); !itemOf(p.Outline).Fits(w.room) {
			edge := 2 * w.room.X
			return nil, kit.Bed.Refuse("wood.too-large", p.Name, r.Size(), w.bed.Size(), msg.Num(math.Ceil(r.W+edge)), msg.Num(math.Ceil(r.H+edge)))
		}
		b, err := w.blank(w.style(0).Part(p))
		if err != nil {
			return nil, err
		}
		blanks = append(blanks, b)
	}
	return blanks, nil
}

// isCopy reports whether two parts share their drawings.
func isCopy(p, q kit.Part) bool {
	return sameSlice(p.Outline, q.Outline) && sameSlice(p.Holes, q.Holes) && sameSlice(p.Art, q.Art)
}

func sameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

func (w *Press) blank(p burn.Part) (*Blank, error) {
	job, ok := p.Cut(w.kerf)
	switch {
	case ok:
		return &Blank{Part: p, job: job}, nil
	case w.kerf > 0:
		return nil, kit.Kerf.Refuse("wood.kerf-too-large", msg.Num(w.kerf), p.Name)
	}
	return nil, msg.Error("wood.crosses-itself", p.Name)
}
