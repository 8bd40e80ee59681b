package wood

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/parts"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/wood/nest"
	"github.com/boardpress/boardpress/rules"
)

// gap returns the distance between finished parts on a sheet.
func (w *Press) gap() float64 { return burn.Web + 2*w.kerf + webSlack }

// Cost implements [kit.Medium]. It rises with the panels, and with the sheets
// that they and the pieces fill.
func (w *Press) Cost(width, height float64, seams kit.Seams) int {
	var items []nest.Item
	for _, r := range panelPlan(width, height, seams).Estimate(w.roomFor(nest.Item{W: width, H: height})) {
		items = append(items, nest.Item{W: r.W, H: r.H})
	}
	if w.order.Inset() {
		items = append(items, items...)
	}
	panels := len(items)
	if s := w.order.Setup; s != nil && seams.Counter > 0 {
		bare := func(rules.Piece, float64) (draw.Drawing, draw.Paint) { return nil, draw.None }
		for _, disc := range parts.Discs(s.Pieces, seams.Counter, bare) {
			items = append(items, itemOf(disc.Outline))
		}
	}
	for _, p := range seams.Others {
		items = append(items, itemOf(p.Outline))
	}
	if panels == 0 || slices.ContainsFunc(items, func(it nest.Item) bool { return !it.Fits(w.room) }) {
		return int(width * height) // it cannot be made, and growing will not help
	}
	_, sheets := nest.Pack(items, w.room, w.gap())
	return panels + sheets
}

func itemOf(outline draw.Path) nest.Item {
	_, _, round := outline.AsCircle()
	return nest.Item{W: outline.Bounds().W, H: outline.Bounds().H, Round: round}
}

// nest gives each blank its place, and returns the blanks of each sheet. A sheet
// is of one wood, and the light ones come first.
func (w *Press) nest(all []*Blank) (sheets [][]*Blank) {
	for _, dark := range []bool{false, true} {
		blanks := slices.DeleteFunc(slices.Clone(all), func(b *Blank) bool { return b.dark != dark })
		items := make([]nest.Item, len(blanks))
		for i, b := range blanks {
			items[i] = itemOf(b.Outline)
		}
		places, n := nest.Pack(items, w.room, w.gap())
		first := len(sheets)
		sheets = append(sheets, make([][]*Blank, n)...)
		for i, b := range blanks {
			b.sheet, b.ToSheet = first+places[i].Sheet, placing(b.Outline, places[i].Centre, places[i].Turned)
			sheets[b.sheet] = append(sheets[b.sheet], b)
		}
	}
	return sheets
}

// placing returns the transform that centres an outline on a point.
func placing(outline draw.Path, centre draw.Pt, turned bool) draw.Matrix {
	turn := 0.0
	if turned {
		turn = 90
	}
	return draw.Shift(outline.Bounds().Centre().Mul(-1)).Then(draw.Place(centre, 1, turn))
}
