package generators

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/wood/panel"
	"github.com/boardpress/boardpress/rules"
)

// In millimetres.
const (
	pocketPlay = 0.4 // by which a pocket is wider than a counter
	holeRim    = 1.6 // the least wood between a hole and a joint
	cellMiddle = 12  // the most that a joint keeps from the middle of a cell
)

// A layer is one thickness of a board: one panel, or several.
type layer struct {
	name   rules.Text
	panels []*blank
	first  int // the number of its first panel
}

func panelsOf(layers []layer) (panels []*blank) {
	for _, l := range layers {
		panels = append(panels, l.panels...)
	}
	return panels
}

func (w *wood) noPoints() error {
	return kit.Style.Errorf("inset is for games played on points, and %s has none; leave --style out", w.product.ID)
}

// layers returns the board as parts that fit the bed, the top layer first.
func (w *wood) layers(ctx context.Context, b *kit.Board) ([]layer, error) {
	if b == nil {
		return nil, nil
	}
	whole := w.style(b.FromLayout.Factor()).Part(b.Part)
	layers, parts := []layer{{name: kit.T("board", "доска")}}, []burn.Part{whole}
	if w.order.Inset() {
		pockets, err := w.pockets(b)
		if err != nil {
			return nil, err
		}
		// The base shows what the pockets take out of the top.
		layers = []layer{{name: kit.T("top layer", "верхний слой")}, {name: kit.T("base", "основание")}}
		parts = []burn.Part{whole.Pierced(pockets), whole.Within(draw.Join(pockets...))}
	}
	first, seams := 1, panel.Seams{}
	for i, p := range parts {
		l := &layers[i]
		p.Name, l.first = l.name.EN, first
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

func (w *wood) pockets(b *kit.Board) ([]draw.Path, error) {
	if b.Layout == nil || b.Counter == 0 {
		return nil, w.noPoints()
	}
	diameter := b.Counter + pocketPlay
	if web := b.Layout.Room()*b.FromLayout.Factor() - diameter; web < burn.Web {
		return nil, kit.Style.Errorf("pockets would leave under %d mm of wood between them; make the board larger, or leave --style out", burn.Web)
	}
	var pockets []draw.Path
	for _, site := range b.Layout.Sites {
		pockets = append(pockets, draw.Circle(b.FromLayout.Apply(draw.Pt(site.At)), diameter/2))
	}
	return pockets, nil
}

// split returns a layer of the board as numbered panels, unless it fits the bed.
// It bridges the seams of the layer before, and replaces them with its own.
func (w *wood) split(ctx context.Context, p burn.Part, b *kit.Board, first int, seams *panel.Seams) ([]burn.Part, error) {
	r := p.Outline.Bounds()
	if itemOf(p.Outline).Fits(w.room) {
		return []burn.Part{p}, nil
	}
	windows, made, err := panel.Board{W: r.Right(), H: r.Bottom(), Sites: b.Seams.Sites, Clear: b.Seams.Clear, Keep: keepOut(p, b), Under: *seams}.Split(w.room)
	*seams = made
	cannot := func(reason string) error {
		return bedParam.Errorf("the %s is %.4g × %.4g mm, and on a bed of %g × %g mm %s; use a larger bed, or another size of board",
			p.Name, r.W, r.H, w.bed.W, w.bed.H, reason)
	}
	if errors.Is(err, panel.ErrTooMany) {
		return nil, cannot(fmt.Sprintf("it would take more than %d panels", panel.Most))
	} else if err != nil {
		return nil, cannot("its joints cannot keep clear of the places where pieces stand")
	}
	var panels []burn.Part
	for i, window := range windows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		part, whole := p.Panel(window)
		if !whole {
			return nil, cannot("a panel would fall apart")
		}
		// A number is least in the way at the corner that is furthest from the middle.
		extent := window.Bounds()
		away := extent.Centre().Sub(r.Centre())
		corner := extent.Centre().Add(draw.XY(math.Copysign(extent.W/2, away.X), math.Copysign(extent.H/2, away.Y)))
		part.Name = fmt.Sprintf("%s's panel %d", p.Name, first+i)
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
func (w *wood) assembly(layers []layer) *draw.Document {
	if len(layers) == 0 || len(layers) == 1 && len(layers[0].panels) == 1 {
		return nil
	}
	o, d := w.order, w.document()
	for _, l := range layers {
		var steps []string
		if len(l.panels) > 1 {
			steps = append(steps,
				o.Say("Lay the panels face up as shown. Each has its number engraved on it.",
					"Разложите части лицом вверх, как на рисунке. На каждой выгравирован её номер."),
				o.Say("Press each knob down into its socket. Leave the joints dry for a board that packs away, or glue them.",
					"Вдавите каждый выступ сверху в его паз. Без клея доска останется разборной."))
		}
		if len(layers) > 1 {
			steps = append(steps,
				o.Say("Glue the top layer onto the base with their edges flush, so that the marks on the base show in the pockets.",
					"Приклейте верхний слой к основанию край в край, чтобы рисунок основания был виден в гнёздах."),
				o.Say("Keep the discs that fall out of the pockets. Glue one under each piece, so that it stands proud and is easy to lift.",
					"Сохраните кружки, выпавшие из гнёзд. Приклейте по одному под каждую фишку: так её будет легко взять."))
		}
		var panels []burn.Panel
		for i, p := range l.panels {
			panels = append(panels, burn.Panel{Job: p.job, Number: l.first + i, Sheet: p.sheet + 1})
		}
		d.Sheets = append(d.Sheets, burn.Assembly(o.Title+": "+l.name.In(o.Lang), panels, steps, o.Lang))
	}
	return d
}
