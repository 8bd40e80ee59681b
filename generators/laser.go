package generators

import (
	"context"
	"errors"
	"io"
	"math"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/write/pdf"
)

// In millimetres.
const (
	bedMargin = 2    // of wood left round the edge of a sheet
	webSlack  = 0.05 // added to the gap between parts, so that rounding never thins a web
)

// wood is the medium of laser cutters.
type wood struct {
	*job
	bed  draw.Rect
	room draw.Rect // where finished parts may lie
	kerf float64
	pens burn.Pens
}

// A blank is a part that is ready to cut, and once nested, its place.
type blank struct {
	burn.Part
	job     burn.Job
	sheet   int
	toSheet draw.Matrix
}

func newWood(j *job) (medium, error) {
	o := j.order
	w := &wood{job: j, kerf: o.Length(kit.Kerf)}
	w.bed.W, w.bed.H = o.Pair(bedParam)
	w.room = w.bed.Inset(bedMargin + w.kerf)
	o.Mono, o.Paper, o.Margin = true, w.bed, w.room.X
	o.Room = func(landscape bool) draw.Rect {
		if landscape == (w.room.W > w.room.H) {
			return w.room
		}
		return draw.Box(w.room.Y, w.room.X, w.room.H, w.room.W)
	}
	o.Sheets = w.cost
	if s := o.Setup; o.Inset() && (s.Board == nil || s.Board.HasCells()) {
		return nil, w.noPoints()
	}
	var err error
	w.pens, err = pensOf(o)
	return w, err
}

func (w *wood) lay(ctx context.Context, parts *kit.Contents) (*layout, error) {
	layers, sheets, err := w.arrange(ctx, parts)
	if err != nil {
		return nil, err
	}
	beds, err := w.write(ctx, sheets)
	if err != nil || beds == nil {
		return &layout{document: &draw.Document{}}, err
	}

	l := &layout{document: w.document(), findings: soundness(beds), notes: w.advice(beds, layers)}
	for _, b := range beds {
		l.document.Sheets = append(l.document.Sheets, b.Preview(w.order.Lang))
	}
	for _, p := range panelsOf(layers) {
		l.board = append(l.board, w.readable(beds[p.sheet], parts.Board, p))
	}
	assembly := w.assembly(layers)
	l.cuts = func(format Format, stem string) []File {
		var files []File
		for i, b := range beds {
			files = append(files, File{numbered(stem, "."+string(format), i, len(beds)), func(ctx context.Context, out io.Writer) error {
				return w.writeCuts(ctx, out, b, format)
			}})
		}
		if assembly != nil {
			files = append(files, File{stem + "-assembly.pdf", func(ctx context.Context, out io.Writer) error {
				return pdf.Write(ctx, out, assembly, func(int) {})
			}})
		}
		return files
	}
	return l, nil
}

// arrange returns the layers of the board, and the blanks of each sheet.
func (w *wood) arrange(ctx context.Context, parts *kit.Contents) ([]layer, [][]*blank, error) {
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

func (w *wood) document() *draw.Document {
	return &draw.Document{Title: w.order.Title, Lang: string(w.order.Lang), Theme: burn.Theme()}
}

func (w *wood) style(pitch float64) burn.Style {
	return burn.Style{Hatch: w.order.Text(darkParam) == "hatch", Pitch: pitch}
}

// pieces makes each piece ready to cut. Copies share the work.
func (w *wood) pieces(ctx context.Context, parts []kit.Part) ([]*blank, error) {
	var blanks []*blank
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
			return nil, bedParam.Errorf("the %s is %.4g × %.4g mm and does not fit a bed of %g × %g mm; use a bed of at least %.0fx%.0f for it",
				p.Name, r.W, r.H, w.bed.W, w.bed.H, math.Ceil(r.W+edge), math.Ceil(r.H+edge))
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
	return p.Name == q.Name && sameSlice(p.Outline, q.Outline) && sameSlice(p.Holes, q.Holes) && sameSlice(p.Art, q.Art)
}

func sameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

func (w *wood) blank(p burn.Part) (*blank, error) {
	job, ok := p.Cut(w.kerf)
	switch {
	case ok:
		return &blank{Part: p, job: job}, nil
	case w.kerf > 0:
		return nil, kit.Kerf.Errorf("%g mm is too large for the details of the %s; check it with kerf-test (0.15 to 0.25 is usual), or make the part larger", w.kerf, p.Name)
	}
	return nil, errors.New("the outline of the " + p.Name + " crosses itself")
}
