package wood

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/templates/msg"
)

// advice says what to cut, and what to do with it.
func (w *Press) advice(beds []*bed, s *Set, back *kit.Back) []msg.Message {
	q := quoteFor(beds)
	stock := float64(len(beds)) * w.bed.W * w.bed.H
	work := msg.New("wood.order-of-work")
	if w.kerf > 0 {
		work = msg.Join(" ", work, msg.New("wood.with-kerf", msg.Num(w.kerf)))
	} else if !w.gauge {
		work = msg.Join(" ", work, msg.New("wood.without-kerf"))
	}
	lines := []msg.Message{msg.Join(" ",
		msg.New("wood.sheets", msg.Int(len(beds)), w.bed.Size(), msg.Int(q.parts)),
		msg.New("wood.material", msg.Num(q.used/100), msg.Num(stock/100), msg.Num(100*q.used/stock)),
		msg.New("wood.lengths", msg.Num(q.cut/1000), msg.Num(q.scored/1000), msg.Num(q.engraved/100)),
	), work}
	if w.speeds != nil {
		lines = append(lines, q.time(*w.speeds))
	}
	if dark := slices.IndexFunc(beds, func(b *bed) bool { return b.Dark }); dark >= 0 {
		lines = append(lines, msg.New("wood.two-woods", msg.Int(dark), msg.Int(len(beds)-dark)))
	}
	if back != nil {
		lines = append(lines, msg.New("wood.turn-over"))
	}
	for _, l := range s.layers {
		if len(l.panels) > 1 {
			lines = append(lines, msg.New("wood.panels", l.name, msg.Int(len(l.panels))))
		}
	}
	if w.order.Inset() && s.layers != nil {
		lines = append(lines, msg.New("wood.glue-layers"))
	}
	if s.inlays != nil {
		lines = append(lines, msg.New("wood.step.inlay"))
	}
	if s.box != nil {
		lines = append(lines, s.box.advice())
	}
	if o := w.order; o.Setup != nil {
		lines = append(lines, msg.New("wood.rules", msg.Raw(o.CommandFor(o.RulesSettings()))))
	}
	return lines
}
