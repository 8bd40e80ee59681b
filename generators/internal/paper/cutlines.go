package paper

import (
	"context"
	"fmt"
	"image/color"
	"io"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/paper/impose"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/write/cutsvg"
	"github.com/boardpress/boardpress/templates/msg"
)

// cutLinePens are the usual colours of cutters: red cuts, and blue does not.
var cutLinePens = burn.Pens{Cut: color.RGBA{R: 0xFF}, Hole: color.RGBA{R: 0xFF}, Score: color.RGBA{B: 0xFF}, Width: 0.025}

// addCutLines gives a layout a file of cuts for each page of parts, named by
// that page's number. The pages of a run are cut alike, so they share one.
func (p *Press) addCutLines(l *kit.Layout, laid impose.Layout) error {
	type page struct {
		number int
		burn.Sheet
	}
	var pages []page
	add := func(number int, s draw.Sheet) {
		job := burn.Job{Scores: []draw.Path{p.paper.Marks(draw.Box(0, 0, s.W, s.H))}}
		for _, cut := range s.Drawing.Cuts() {
			edges := area.Subpaths(cut)
			job.Outlines, job.Holes = append(job.Outlines, edges[0]), append(job.Holes, edges[1:]...)
		}
		if job.Outlines != nil {
			title := p.order.Say("paper.cuts-title", msg.Raw(p.order.Title), msg.Int(number))
			pages = append(pages, page{number, burn.Sheet{W: s.W, H: s.H, Job: job, Title: title, Recipe: p.paper.Recipe}})
		}
	}
	if add(1, laid.Run.Common); pages != nil && laid.Run.Len > 1 {
		l.Notes = append(l.Notes, msg.New("paper.cuts-run", msg.Int(laid.Run.Sheets())))
	}
	for i, s := range laid.Sheets {
		add(laid.Run.Sheets()+i+1, s)
	}
	if pages == nil {
		return kit.CutLines.Refuse("paper.nothing-to-cut")
	}
	l.Notes = append(l.Notes, msg.New("paper.cuts"))
	l.Beside = func(stem string) (files []kit.File) {
		for _, page := range pages {
			files = append(files, kit.File{Name: fmt.Sprintf("%s-cuts-%d.svg", stem, page.number), Write: func(_ context.Context, w io.Writer) error {
				_, err := w.Write(cutsvg.File(page.Sheet, cutLinePens))
				return err
			}})
		}
		return files
	}
	return nil
}
