package generators

import (
	"bytes"
	"context"
	"fmt"

	"github.com/boardpress/boardpress/generators/internal/book/booklet"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/paper/impose"
	"github.com/boardpress/boardpress/generators/internal/write/svg"
	"github.com/boardpress/boardpress/rules"
)

// leastRoom is the smallest width and height, in millimetres, that the margin
// and the footer may leave.
const leastRoom = 70

// paper is the medium of home printers.
type paper struct {
	*job
	impose.Paper
	theme *draw.Theme
}

func newPaper(j *job) (medium, error) {
	o := j.order
	p := &paper{job: j, Paper: impose.Paper{
		Margin: o.Length(kit.Margin), Duplex: impose.Duplex(o.Text(kit.Duplex)),
		Lang: o.Lang, Hue: j.product.recipe.Hue, Title: o.Title, Note: j.boardNote(),
	}}
	p.W, p.H = o.Pair(kit.Paper)
	p.BackOffset.X, p.BackOffset.Y = o.Pair(kit.BackOffset)

	tooSmall := kit.Margin.Errorf("%g mm leaves too little of a %g × %g mm sheet; use a narrower margin or larger paper", p.Margin, p.W, p.H)
	if min(p.W, p.H)-2*p.Margin < leastRoom {
		return nil, tooSmall
	}
	longest := printable(j.command())
	if !o.Has(rules.Seed()) {
		longest += " --seed 000000"
	}
	if !j.product.recipe.Footless {
		p.ReserveFooter(longest)
	}
	if p.Room(false).H < leastRoom/2 || p.Room(true).H < leastRoom/2 {
		return nil, tooSmall
	}
	o.Paper, o.Margin, o.Room, o.Sheets, o.Joins = draw.Box(0, 0, p.W, p.H), p.Margin, p.Room, p.Sheets, p.Joins
	o.Mono = o.Text(kit.Theme) == "ink"

	var err error
	p.theme, err = draw.LoadTheme(o.Text(kit.Theme))
	return p, err
}

// boardNote returns the line that keeps a reconstruction from passing as history.
func (j *job) boardNote() string {
	if s := j.order.Setup; s == nil || !s.BuiltIn || s.Game.Provenance != rules.Reconstructed || s.Rules == rules.Standard {
		return ""
	}
	return j.order.Say("A reconstruction: the original drawing is lost, and this board was designed to fit the rules.",
		"Реконструкция: исходный рисунок утрачен, это поле придумано по тексту правил.")
}

func (p *paper) lay(ctx context.Context, parts *kit.Contents) (*layout, error) {
	var rulePages []draw.Sheet
	if p.order.Setup != nil && p.order.Wants(kit.RulesSection) {
		var err error
		if rulePages, err = booklet.Pages(ctx, p.order, p.product.recipe); err != nil {
			return nil, err
		}
	}
	p.Recipe = printable(p.command())
	laid, err := p.Lay(parts)
	if err != nil {
		return nil, err
	}
	l := &layout{document: &draw.Document{
		Title: p.Title, Lang: string(p.Lang), Theme: p.theme, Run: laid.Run,
		Sheets: append(append(laid.Sheets, parts.Bound...), rulePages...),
	}}
	for _, tile := range laid.Tiles {
		var file bytes.Buffer
		if err := svg.Write(&file, laid.Sheets[tile.Sheet], p.theme, p.Title); err != nil {
			return nil, err
		}
		l.board = append(l.board, boardPiece(file.Bytes(), parts.Board, tile.Window.Corners(), draw.Shift(tile.Shift)))
	}
	if parts.Bound == nil {
		l.notes = p.advice(laid, l.document.Len())
	}
	return l, nil
}

// advice says how to print the kit and put it together.
func (p *paper) advice(laid impose.Layout, pages int) []string {
	sides := "on one side"
	if p.Duplex != impose.OneSided {
		sides = fmt.Sprintf("on both sides, turning on the %s edge", p.Duplex)
	}
	size := fmt.Sprintf("%g × %g mm", p.W, p.H)
	for _, c := range kit.Paper.Choices {
		if c.Value == p.order.Text(kit.Paper) {
			size += " (" + c.Label.EN + ")"
		}
	}
	lines := []string{fmt.Sprintf("%s of %s. Print at 100%% (actual size), %s.", count(pages, "page"), size, sides)}
	if len(laid.Tiles) > 1 {
		lines = append(lines, fmt.Sprintf("The board takes %d sheets: cut them out, and glue each onto the flap that names it.", len(laid.Tiles)))
	}
	if laid.Glued {
		lines = append(lines, "Glue each sheet of backs behind the sheet before it, or use --duplex if your printer can.")
	}
	if p.Duplex == impose.OneSided && p.BackOffset != (draw.Pt{}) {
		lines = append(lines, "Warning: --back-offset has no effect without --duplex long or --duplex short.")
	}
	return lines
}
