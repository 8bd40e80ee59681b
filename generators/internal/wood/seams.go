package wood

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/wood/panel"
	"github.com/boardpress/boardpress/templates/msg"
)

// In millimetres.
const (
	holeRim    = 1.6 // the least wood between a hole and a joint
	cellMiddle = 12  // the most that a joint keeps from the middle of a cell
)

// A split is how one layer of a board is divided. It is empty for a layer in one piece.
type split struct {
	windows []draw.Path
	seams   kit.Joins
}

// split divides each layer of a board that does not fit the bed. A layer bridges
// the seams of the one before. The first has the holes, and the last the back.
func (w *Press) split(layers []layer, b *kit.Board, holes []draw.Path, back *kit.Back) ([]split, error) {
	splits, r := make([]split, len(layers)), b.Bounds()
	room := w.roomFor(itemOf(b.Outline))
	if itemOf(b.Outline).Fits(room) {
		return splits, nil
	}
	for i, l := range layers {
		plan := panelPlan(r.Right(), r.Bottom(), b.Seams)
		if plan.Keep = keepOut(b, holes); i > 0 {
			plan.Keep, plan.Under = keepOut(b, nil), splits[i-1].seams
		}
		frontOnly := plan
		if back != nil && i == len(layers)-1 {
			plan = withBack(plan, back)
		}
		var err error
		if splits[i].windows, splits[i].seams, err = plan.Split(room); err == nil {
			continue
		}
		if _, _, front := frontOnly.Split(room); front == nil {
			return nil, kit.Reverse.Refuse("wood.no-shared-seams", msg.Raw(back.Title), w.bedFor(r.W+w.room.W-room.W, r.H+w.room.H-room.H))
		}
		if errors.Is(err, panel.ErrTooMany) {
			return nil, w.cannotSplit(l.name, r, msg.New("wood.many-panels", msg.Int(panel.Most)))
		}
		return nil, w.cannotSplit(l.name, r, msg.New("wood.no-joints"))
	}
	return splits, nil
}

func panelPlan(w, h float64, s kit.Seams) panel.Board {
	return panel.Board{W: w, H: h, Sites: s.Sites, Clear: s.Clear, Cells: s.Cells}
}

func (w *Press) cannotSplit(name msg.Message, r draw.Rect, reason msg.Message) error {
	return kit.Bed.Refuse("wood.cannot-split", name, r.Size(), w.bed.Size(), reason)
}

// keepOut returns the discs that joints stay out of: the holes, and the points
// or the middles of the cells.
func keepOut(b *kit.Board, holes []draw.Path) []panel.Disc {
	var discs []panel.Disc
	for i, hole := range holes {
		if centre, radius, round := hole.AsCircle(); round {
			discs = append(discs, panel.Disc{Centre: centre, Radius: radius + holeRim})
			continue
		}
		// A seam may run along an inlay's square, but nothing may enter it.
		square := b.Inlays[i].Bounds()
		discs = append(discs, panel.Disc{Centre: square.Centre(), Radius: square.W / 2})
		for _, reach := range []float64{square.W / 4, rib(square)} {
			for _, corner := range square.Inset(reach).Corners() {
				discs = append(discs, panel.Disc{Centre: corner, Radius: reach})
			}
		}
	}
	radius, taken := b.Seams.Clear, discs
	if b.Layout == nil || b.Layout.HasCells() {
		radius = min(0.6*radius, cellMiddle) // the clearance reaches the cell's border, which a knob must cross
	}
	for _, site := range b.Seams.Sites {
		if !slices.ContainsFunc(taken, func(h panel.Disc) bool { return h.Centre.Sub(site).Len() < h.Radius }) {
			discs = append(discs, panel.Disc{Centre: site, Radius: radius})
		}
	}
	return discs
}

// panels cuts one layer into numbered panels, or leaves it whole if it has no windows.
func (w *Press) panels(ctx context.Context, whole burn.Part, windows []draw.Path, first int, band float64) ([]*Blank, error) {
	if windows == nil {
		b, err := w.blank(whole)
		return []*Blank{b}, err
	}
	var panels []*Blank
	for i, window := range windows {
		part, onePiece := whole.Panel(window)
		if !onePiece {
			return nil, w.cannotSplit(whole.Name, whole.Outline.Bounds(), msg.New("wood.falls-apart"))
		}
		part.Name = msg.New("wood.panel", whole.Name, msg.Int(first+i))
		b, err := w.blank(numbered(part, first+i, whole.Outline.Bounds(), band))
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		panels = append(panels, b)
	}
	return panels, nil
}

// numbered gives a panel its number where that is least in the way: far from
// the middle of the board, and if it has a corner of the frame, down the side from there.
func numbered(p burn.Part, n int, whole draw.Rect, band float64) burn.Part {
	extent := p.Outline.Bounds()
	away := extent.Centre().Sub(whole.Centre())
	outwards := func(r draw.Rect, inX, inY float64) draw.Pt {
		return r.Centre().Add(draw.XY(math.Copysign(r.W/2-inX, away.X), math.Copysign(r.H/2-inY, away.Y)))
	}
	spot, wood := outwards(whole, board.Track*band, board.TagReach*band), area.NewRegion(p.Outline)
	if band > 0 && wood.Contains(spot) && !wood.Within(band/2, spot) {
		return p.Tagged(strconv.Itoa(n), spot, band)
	}
	return p.Labelled(strconv.Itoa(n), outwards(extent, 0, 0))
}
