package generators

import (
	"context"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof/explain"
	"github.com/boardpress/boardpress/rules"
)

// Explain verifies a game as [Verify] does, and returns a kit of one sheet: a
// plan of the board with every site named and the faults marked, above the
// findings in English. The kit's Report holds those findings. A game that
// cannot be played is no error.
func Explain(ctx context.Context, game string, settings ...rules.Setting) (*Kit, error) {
	j, err := newJob(ctx, game, settings)
	if err != nil {
		return nil, err
	}
	if j.order.Setup == nil {
		return nil, &rules.InputError{Message: j.product.ID + " is not a game, so it has no claims; name a game"}
	}
	k, err := j.build(ctx, rules.Thorough)
	if err != nil {
		return nil, err
	}
	theme, err := draw.LoadTheme(j.order.Text(kit.Theme))
	if err != nil {
		return nil, err
	}
	sheet := explain.Sheet(j.order.Title, j.order.Setup.Board, k.Report, printable)
	return &Kit{
		Product: j.product, Settings: j.order.Given(), Command: j.command(), Report: k.Report, Summary: j.summary(k.Report),
		layout: &layout{document: &draw.Document{Title: j.order.Title, Lang: string(rules.English), Theme: theme, Sheets: []draw.Sheet{sheet}}},
	}, nil
}
