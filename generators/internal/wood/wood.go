// Package wood puts a kit's parts on the beds of a laser cutter: it splits the
// board into panels, adds the box, allows for the kerf, nests the parts, and
// reads every file back.
package wood

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/parts"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/box"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/wood/nest"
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
	order           *kit.Request
	gauge           bool // the kit measures the kerf, so it needs none
	bed             draw.Rect
	room            draw.Rect // where finished parts may lie
	kerf, thickness float64
	speeds          *speeds // nil unless they were given
	pens            burn.Pens
}

// A Blank is a part that is ready to cut, and once nested, its place.
type Blank struct {
	burn.Part
	ToSheet draw.Matrix

	job      burn.Job
	back     *burn.Job   // the marks on its other face, as seen from behind; nil if it has none
	fromBack draw.Matrix // from those marks to the part
	dark     bool        // it is of the dark wood
	sheet    int
}

// New returns the press that a request asks for.
func New(r *kit.Request, recipe kit.Recipe) (*Press, error) {
	w := &Press{order: r, gauge: recipe.WoodOnly, kerf: r.Length(kit.Kerf), thickness: r.Length(kit.Thickness)}
	w.bed.W, w.bed.H = r.Pair(kit.Bed)
	w.room = w.bed.Inset(bedMargin + w.kerf)
	if s := r.Setup; r.Inset() && (s.Board == nil || s.Board.HasCells()) {
		return nil, w.noPoints()
	}
	var err error
	if w.speeds, err = speedsOf(r); err != nil {
		return nil, err
	}
	w.pens, err = pensOf(r)
	return w, err
}

// Sheet implements [kit.Medium].
func (w *Press) Sheet() draw.Rect { return w.bed }

// Margin implements [kit.Medium].
func (w *Press) Margin() float64 { return w.room.X }

// Room implements [kit.Medium].
func (w *Press) Room(landscape bool) draw.Rect {
	room := w.wholeRoom()
	if landscape == (room.W > room.H) {
		return room
	}
	return draw.Box(room.Y, room.X, room.H, room.W)
}

// wholeRoom returns the room for a board in one piece. In a box it is the lid,
// and the floor, which is larger, must fit the bed too.
func (w *Press) wholeRoom() draw.Rect {
	if w.order.On(kit.Box) {
		return w.room.Inset(box.LidMargin(w.thickness))
	}
	return w.room
}

// roomFor returns the room for a board, or for each of its panels if it must be split.
func (w *Press) roomFor(board nest.Item) draw.Rect {
	if w.order.On(kit.Box) && !board.Fits(w.wholeRoom()) {
		return w.room.Inset(box.PanelMargin(w.thickness))
	}
	return w.wholeRoom()
}

// bedFor returns the least bed that takes a part with the two longest of some sides.
func (w *Press) bedFor(sides ...float64) msg.Message {
	sides = slices.Sorted(slices.Values(sides))
	edge, last := 2*w.room.X, len(sides)-1
	return msg.Raw(fmt.Sprintf("%.0fx%.0f", math.Ceil(sides[last]+edge), math.Ceil(sides[last-1]+edge)))
}

// A Set is everything that a kit cuts.
type Set struct {
	Sheets [][]*Blank // those of the light wood first

	layers         []layer // of the board, the top one first
	inlays, pieces []*Blank
	box            *casing // nil if there is none
}

// Lay implements [kit.Press].
func (w *Press) Lay(ctx context.Context, parts *kit.Contents) (*kit.Layout, error) {
	s, err := w.Arrange(ctx, parts)
	if err != nil {
		return nil, err
	}
	beds, err := w.write(ctx, s.Sheets)
	if err != nil || beds == nil {
		return &kit.Layout{Document: &draw.Document{}}, err
	}
	l := &kit.Layout{
		Document: w.document(), Findings: []rules.Finding{soundness(beds)}, Notes: w.advice(beds, s, parts.Reverse),
		Cutter: cutter{w, beds, w.assembly(s, parts.Reverse)},
	}
	if s.box != nil && l.Findings[0].Grade == rules.Proved { // a box is put together from sound cuts
		l.Findings = append(l.Findings, verdict(s.box.written(beds, w.kerf)))
	}
	for _, b := range withBacks(beds) {
		l.Document.Sheets = append(l.Document.Sheets, b.Preview(w.order.Lang))
	}
	for _, p := range panelsOf(s.layers) {
		l.Board = append(l.Board, w.readable(beds[p.sheet], parts.Board, p.Outline, p.ToSheet))
		if p.back != nil {
			l.Back = append(l.Back, w.readableBack(beds[p.sheet].back, parts, p))
		}
	}
	return l, nil
}

// Arrange makes every blank, and gives each its place on a sheet.
func (w *Press) Arrange(ctx context.Context, parts *kit.Contents) (s *Set, err error) {
	s = &Set{}
	if s.pieces, err = w.pieces(ctx, parts.Pieces); err != nil {
		return nil, err
	}
	if parts.Board != nil {
		if s.layers, s.inlays, err = w.board(ctx, parts.Board, parts.Reverse); err != nil {
			return nil, err
		}
	}
	if s.pieces == nil && s.layers == nil {
		return s, nil
	}
	if w.order.On(kit.Box) {
		if s.box, err = w.encase(parts, s); err != nil {
			return nil, err
		}
	}
	s.Sheets = w.nest(slices.Concat(panelsOf(s.layers), s.box.blanks(), s.inlays, s.pieces))
	if w.order.TwoWoods() && !s.Sheets[len(s.Sheets)-1][0].dark {
		return nil, kit.Woods.Refuse("wood.nothing-dark")
	}
	return s, nil
}

func (w *Press) document() *draw.Document {
	return &draw.Document{Title: w.order.Title, Lang: string(w.order.Lang), Theme: burn.Theme()}
}

func (w *Press) style(pitch float64) burn.Style {
	return burn.Style{Hatch: w.order.Text(kit.Dark) == "hatch", Pitch: pitch}
}

// pieces makes each piece ready to cut. Copies share the work.
func (w *Press) pieces(ctx context.Context, pieces []kit.Part) ([]*Blank, error) {
	var blanks []*Blank
	for i, p := range pieces {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i > 0 && isCopy(p, pieces[i-1]) {
			b := *blanks[i-1]
			blanks = append(blanks, &b)
			continue
		}
		if r := p.Bounds(); !itemOf(p.Outline).Fits(w.room) {
			return nil, kit.Bed.Refuse("wood.too-large", p.Name, r.Size(), w.bed.Size(), w.bedFor(r.W, r.H))
		}
		part, dark := w.style(0).Part(p), w.order.TwoWoods() && p.Piece != nil && parts.IsDark(p.Piece.Colour)
		if dark {
			part = part.Unfilled()
		}
		b, err := w.blank(part)
		if err != nil {
			return nil, err
		}
		b.dark = dark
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
