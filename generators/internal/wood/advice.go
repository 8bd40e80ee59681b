package wood

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/templates/msg"
)

// advice says what to cut, and what to do with it.
func (w *Press) advice(beds []*bed, layers []Layer) []msg.Message {
	var parts int
	var used, cut, scored float64
	for _, b := range beds {
		parts += len(b.Outlines)
		for _, p := range b.blanks {
			size, _ := area.Measure(p.Outline)
			used += math.Abs(size)
		}
		cut, scored = cut+length(b.Outlines)+length(b.Holes), scored+length(b.Scores)
	}
	stock := float64(len(beds)) * w.bed.W * w.bed.H
	work := msg.New("wood.order-of-work")
	if w.kerf > 0 {
		work = msg.Join(" ", work, msg.New("wood.with-kerf", msg.Num(w.kerf)))
	} else if !w.gauge {
		work = msg.Join(" ", work, msg.New("wood.without-kerf"))
	}
	lines := []msg.Message{msg.Join(" ",
		msg.New("wood.sheets", msg.Int(len(beds)), w.bed.Size(), msg.Int(parts)),
		msg.New("wood.material", msg.Num(used/100), msg.Num(stock/100), msg.Num(100*used/stock)),
		msg.New("wood.lengths", msg.Num(cut/1000), msg.Num(scored/1000)),
	), work}
	for _, l := range layers {
		if len(l.panels) > 1 {
			lines = append(lines, msg.New("wood.panels", l.name, msg.Int(len(l.panels))))
		}
	}
	if len(layers) > 1 {
		lines = append(lines, msg.New("wood.glue-layers"))
	}
	if o := w.order; o.Setup != nil {
		lines = append(lines, msg.New("wood.rules", msg.Raw(o.CommandFor(o.RulesSettings()))))
	}
	return lines
}

func length(paths []draw.Path) float64 {
	_, l := area.Measure(draw.Join(paths...))
	return l
}
