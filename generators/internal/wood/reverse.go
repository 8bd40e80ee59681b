package wood

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/wood/panel"
	"github.com/boardpress/boardpress/templates/msg"
)

// turnedOver returns the transform that turns something over from left to right.
// It is its own inverse.
func turnedOver(width float64) draw.Matrix { return draw.Matrix{A: -1, D: 1, E: width} }

// withBack returns a plan whose seams also suit the game on the back.
func withBack(plan panel.Board, back *kit.Back) panel.Board {
	toFront := draw.Shift(back.At).Then(turnedOver(plan.W))
	plan.Keep, plan.Cells = slices.Clone(plan.Keep), slices.Clone(plan.Cells)
	for _, d := range keepOut(back.Board, nil) {
		d.Centre = toFront.Apply(d.Centre)
		plan.Keep, plan.Cells = append(plan.Keep, d), append(plan.Cells, draw.Around(d.Centre, 2*d.Radius, 2*d.Radius))
	}
	return plan
}

// markBack gives each panel its share of the game on the back.
func (w *Press) markBack(panels []*Blank, front *kit.Board, back *kit.Back, seams kit.Joins) {
	over := turnedOver(front.Bounds().W)
	var joins kit.Joins
	for _, x := range seams[0] {
		joins[0] = append(joins[0], front.Bounds().W-x-back.At.X)
	}
	for _, y := range seams[1] {
		joins[1] = append(joins[1], y-back.At.Y)
	}
	whole := w.style(back.Board.FromLayout.Factor()).Part(kit.Part{Outline: front.Outline, Art: back.Board.ArtFor(joins).Transform(draw.Shift(back.At))})
	for _, p := range panels {
		marks := whole.Within(p.Outline.Transform(over)).Marks()
		p.back, p.fromBack = &marks, over
	}
}

// toBackSheet returns the transform from a panel's back to its sheet, turned over.
func (w *Press) toBackSheet(p *Blank) draw.Matrix {
	return p.fromBack.Then(p.ToSheet).Then(turnedOver(w.bed.W))
}

// backOf returns the work on the back of a bed, or nil if there is none. It cuts nothing.
func (w *Press) backOf(front *bed) *bed {
	b := &bed{Sheet: burn.Sheet{W: front.W, H: front.H, Title: w.order.Say("wood.back-title", msg.Raw(front.Title)), Recipe: front.Recipe}}
	for _, p := range front.blanks {
		if p.back != nil {
			b.Put(*p.back, w.toBackSheet(p))
			b.Turned.Put(burn.Job{Outlines: []draw.Path{p.Outline}}, p.ToSheet.Then(turnedOver(w.bed.W)))
		}
	}
	if b.Turned.Outlines == nil {
		return nil
	}
	b.suffix = front.suffix + "-back"
	return b
}

// readableBack describes where the file of a bed's back shows a panel of the second game.
func (w *Press) readableBack(b *bed, parts *kit.Contents, p *Blank) proof.Piece {
	back := parts.Reverse
	return w.readable(b, back.Board, p.Outline.Transform(p.fromBack.Then(draw.Shift(back.At.Mul(-1)))), draw.Shift(back.At).Then(w.toBackSheet(p)))
}
