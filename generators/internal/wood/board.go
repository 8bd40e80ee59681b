package wood

import (
	"cmp"
	"context"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/templates/msg"
)

// In millimetres.
const (
	pocketPlay = 0.4 // by which a pocket is wider than a counter
	leastRib   = 1.6 // of light wood, between an inlay and the edge of its square
)

// A layer is one thickness of a board: one panel, or several.
type layer struct {
	name   msg.Message
	panels []*Blank
	first  int // the number of its first panel
}

func panelsOf(layers []layer) (panels []*Blank) {
	for _, l := range layers {
		panels = append(panels, l.panels...)
	}
	return panels
}

func (w *Press) noPoints() error {
	return kit.Style.Refuse("wood.no-points", msg.Raw(w.order.Product))
}

// board returns a board's layers as panels that fit the bed, and its dark inlays.
func (w *Press) board(ctx context.Context, b *kit.Board, back *kit.Back) (layers []layer, inlays []*Blank, err error) {
	layers, holes := []layer{{name: msg.New("wood.board")}}, inlayHoles(b)
	if w.order.Inset() {
		if holes, err = w.pockets(b); err != nil {
			return nil, nil, err
		}
	}
	if w.order.Inset() || holes != nil && back != nil { // inlays would show through the game on the back
		layers = []layer{{name: msg.New("wood.top-layer")}, {name: msg.New("wood.base")}}
	}
	// The seams come first, so that the frame's words can keep clear of them.
	splits, err := w.split(layers, b, holes, back)
	if err != nil {
		return nil, nil, err
	}
	style := w.style(b.FromLayout.Factor())
	whole := style.Part(kit.Part{Outline: b.Outline, Holes: b.Holes, Art: b.ArtFor(splits[0].seams)})
	faces := []burn.Part{whole, {Outline: b.Outline}}
	if holes != nil {
		// What the holes take out of the top shows on the base, or on the inlays.
		taken := whole.Within(draw.Join(holes...))
		if faces[0] = whole.Pierced(holes); w.order.Inset() {
			faces[1] = taken
		} else if inlays, err = w.inlays(ctx, taken, holes); err != nil {
			return nil, nil, err
		}
	}
	first := 1
	for i := range layers {
		l := &layers[i]
		faces[i].Name, l.first = l.name, first
		if l.panels, err = w.panels(ctx, faces[i], splits[i].windows, first, b.Band); err != nil {
			return nil, nil, err
		}
		first += len(l.panels)
	}
	if last := len(layers) - 1; back != nil {
		w.markBack(layers[last].panels, b, back, splits[last].seams)
	}
	return layers, inlays, nil
}

// inlayHoles returns the holes of the lattice. Each is smaller than its square,
// since dark squares touch at their corners.
func inlayHoles(b *kit.Board) (holes []draw.Path) {
	for _, square := range b.Inlays {
		r := square.Bounds()
		holes = append(holes, r.Inset(rib(r)).Path())
	}
	return holes
}

func rib(square draw.Rect) float64 { return max(leastRib, .055*square.W) }

// inlays returns a dark square for each hole, with the marks that belong on it.
func (w *Press) inlays(ctx context.Context, marks burn.Part, holes []draw.Path) ([]*Blank, error) {
	var inlays []*Blank
	for _, hole := range holes {
		square := marks.Within(hole)
		square.Name, square.Outline = msg.New("wood.inlay"), hole
		b, err := w.blank(square)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		b.dark, inlays = true, append(inlays, b)
	}
	return inlays, nil
}

func (w *Press) pockets(b *kit.Board) ([]draw.Path, error) {
	if b.Layout == nil || b.Counter == 0 {
		return nil, w.noPoints()
	}
	diameter := b.Counter + pocketPlay
	if web := b.Layout.Room()*b.FromLayout.Factor() - diameter; web < burn.Web {
		return nil, kit.Style.Refuse("wood.thin-pockets", msg.Int(burn.Web))
	}
	var pockets []draw.Path
	for _, site := range b.Layout.Sites {
		pockets = append(pockets, draw.Circle(b.FromLayout.Apply(draw.Pt(site.At)), diameter/2))
	}
	return pockets, nil
}
