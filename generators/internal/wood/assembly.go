package wood

import (
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/templates/msg"
)

// assembly returns the pages that show how a set goes together, or nil if it needs none.
func (w *Press) assembly(s *Set, back *kit.Back) *draw.Document {
	r, d := w.order, w.document()
	for i, l := range s.layers {
		steps := w.steps(s, l, back)
		if steps == nil {
			continue
		}
		var panels []burn.Panel
		for k, p := range l.panels {
			panels = append(panels, burn.Panel{Job: p.job, Number: l.first + k, Sheet: p.sheet + 1})
		}
		var inlays []burn.Job
		for _, inlay := range s.inlays {
			if i == 0 {
				inlays = append(inlays, inlay.job)
			}
		}
		d.Sheets = append(d.Sheets, burn.Assembly(r.Say("wood.page-title", msg.Raw(r.Title), l.name), panels, inlays, steps, r.Lang))
	}
	if s.box != nil {
		d.Sheets = append(d.Sheets, s.box.assembly(r, s.inlays))
	}
	if d.Sheets == nil {
		return nil
	}
	return d
}

// steps says what to do with one layer of a board.
func (w *Press) steps(s *Set, l layer, back *kit.Back) (steps []string) {
	add := func(needed bool, ids ...string) {
		for _, id := range ids {
			if needed {
				steps = append(steps, w.order.Say(id))
			}
		}
	}
	add(back != nil && l.panels[0].back != nil, "wood.turn-over")
	add(len(l.panels) > 1, "wood.step.lay", "wood.step.press")
	add(w.order.Inset(), "wood.step.glue", "wood.step.discs")
	add(len(s.layers) > 1 && s.inlays != nil, "wood.step.glue-lattice")
	add(s.inlays != nil && l.first == 1, "wood.step.inlay")
	return steps
}
