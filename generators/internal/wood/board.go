package wood

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/wood/panel"
	"github.com/boardpress/boardpress/templates/msg"
)

// In millimetres.
const (
	pocketPlay = 0.4 // by which a pocket is wider than a counter
	holeRim    = 1.6 // the least wood between a hole and a joint
	cellMiddle = 12  // the most that a joint keeps from the middle of a cell
)

// A Layer is one thickness of a board: one panel, or several.
type Layer struct {
	name   msg.Message
	panels []*Blank
	first  int // the number of its first panel
}

func panelsOf(layers []Layer) (panels []*Blank) {
	for _, l := range layers {
		panels = append(panels, l.panels...)
	}
	return panels
}

func (w *Press) noPoints() error {
	return kit.Style.Refuse("wood.no-points", msg.Raw(w.order.Product))
}

// layers returns the board as parts that fit the bed, the top layer first.
func (w *Press) layers(ctx context.Context, b *kit.Board) ([]Layer, error) {
	if b == nil {
		return nil, nil
	}
	whole := w.style(b.FromLayout.Factor()).Part(b.Part)
	layers, parts := []Layer{{name: msg.New("wood.board")}}, []burn.Part{whole}
	if w.order.Inset() {
		pockets, err := w.pockets(b)
		if err != nil {
			return nil, err
		}
		// The base shows what the pockets take out of the top.
		layers = []Layer{{name: msg.New("wood.top-layer")}, {name: msg.New("wood.base")}}
		parts = []burn.Part{whole.Pierced(pockets), whole.Within(draw.Join(pockets...))}
	}
	first, seams := 1, panel.Seams{}
	for i, p := range parts {
		l := &layers[i]
		p.Name, l.first = l.name, first
		panels, err := w.split(ctx, p, b, first, &seams)
		if err != nil {
			return nil, err
		}
		for _, p := range panels {
			cut, err := w.blank(p)
			if err != nil {
				return nil, err
			}
			l.panels = append(l.panels, cut)
		}
		first += len(panels)
	}
	return layers, nil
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

// split returns a layer of the board as numbered panels, unless it fits the bed.
// It bridges the seams of the layer before, and replaces them with its own.
func (w *Press) split(ctx context.Context, p burn.Part, b *kit.Board, first int, seams *panel.Seams) ([]burn.Part, error) {
	r := p.Outline.Bounds()
	if itemOf(p.Outline).Fits(w.room) {
		return []burn.Part{p}, nil
	}
	windows, made, err := panel.Board{W: r.Right(), H: r.Bottom(), Sites: b.Seams.Sites, Clear: b.Seams.Clear, Keep: keepOut(p, b), Under: *seams}.Split(w.room)
	*seams = made
	cannot := func(reason msg.Message) error {
		return kit.Bed.Refuse("wood.cannot-split", p.Name, r.Size(), w.bed.Size(), reason)
	}
	if errors.Is(err, panel.ErrTooMany) {
		return nil, cannot(msg.New("wood.many-panels", msg.Int(panel.Most)))
	} else if err != nil {
		return nil, cannot(msg.New("wood.no-joints"))
	}
	var panels []burn.Part
	for i, window := range windows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		part, whole := p.Panel(window)
		if !whole {
			return nil, cannot(msg.New("wood.falls-apart"))
		}
		// A number is least in the way at the corner that is furthest from the middle.
		extent := window.Bounds()
		away := extent.Centre().Sub(r.Centre())
		corner := extent.Centre().Add(draw.XY(math.Copysign(extent.W/2, away.X), math.Copysign(extent.H/2, away.Y)))
		part.Name = msg.New("wood.panel", p.Name, msg.Int(first+i))
		panels = append(panels, part.Labelled(strconv.Itoa(first+i), corner))
	}
	return panels, nil
}

// keepOut returns the discs that joints stay out of: the holes, and the points
// or the middles of the cells.
func keepOut(p burn.Part, b *kit.Board) []panel.Disc {
	var discs []panel.Disc
	for _, hole := range p.Holes {
		centre, radius, round := hole.AsCircle()
		if r := hole.Bounds(); !round {
			centre, radius = r.Centre(), math.Hypot(r.W, r.H)/2
		}
		discs = append(discs, panel.Disc{Centre: centre, Radius: radius + holeRim})
	}
	radius, holes := b.Seams.Clear, discs
	if b.Layout == nil || b.Layout.HasCells() {
		radius = min(0.6*radius, cellMiddle) // the clearance reaches the cell's border, which a knob must cross
	}
	for _, site := range b.Seams.Sites {
		if !slices.ContainsFunc(holes, func(h panel.Disc) bool { return h.Centre.Sub(site).Len() < h.Radius }) {
			discs = append(discs, panel.Disc{Centre: site, Radius: radius})
		}
	}
	return discs
}

// assembly returns the pages that show how the board goes together, or nil if it is one part.
func (w *Press) assembly(layers []Layer) *draw.Document {
	if len(layers) == 0 || len(layers) == 1 && len(layers[0].panels) == 1 {
		return nil
	}
	o, d := w.order, w.document()
	for _, l := range layers {
		var steps []string
		if len(l.panels) > 1 {
			steps = append(steps,
				o.Say("wood.step.lay"),
				o.Say("wood.step.press"))
		}
		if len(layers) > 1 {
			steps = append(steps,
				o.Say("wood.step.glue"),
				o.Say("wood.step.discs"))
		}
		var panels []burn.Panel
		for i, p := range l.panels {
			panels = append(panels, burn.Panel{Job: p.job, Number: l.first + i, Sheet: p.sheet + 1})
		}
		d.Sheets = append(d.Sheets, burn.Assembly(o.Title+": "+l.name.In(o.Lang), panels, steps, o.Lang))
	}
	return d
}
