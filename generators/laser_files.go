package generators

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/write/cutsvg"
	"github.com/boardpress/boardpress/generators/internal/write/dxf"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
)

// A bed is one sheet of wood, written and checked.
type bed struct {
	burn.Sheet
	blanks []*blank
	svg    []byte
	faults []string
}

// write makes each sheet's SVG, and reads it back.
func (w *wood) write(ctx context.Context, sheets [][]*blank) ([]*bed, error) {
	var beds []*bed
	for i, blanks := range sheets {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		title := w.order.Title + fmt.Sprintf(w.order.Say(", sheet %d of %d", ", лист %d из %d"), i+1, len(sheets))
		b := &bed{Sheet: burn.Sheet{W: w.bed.W, H: w.bed.H, Title: title, Recipe: printable(w.command())}, blanks: blanks}
		for _, p := range blanks {
			b.Put(p.job, p.toSheet)
		}
		b.svg = cutsvg.File(b.Sheet, w.pens)
		cuts, err := proof.ReadSVGCuts(b.svg, cutsvg.Hex(w.pens.Cut))
		if err != nil {
			return nil, fmt.Errorf("reading the cuts back: %w", err)
		}
		b.faults, beds = cuts.Check(w.expected(b)), append(beds, b)
	}
	return beds, nil
}

// expected describes the parts that a bed's file should make.
func (w *wood) expected(b *bed) proof.Bed {
	var holes, outlines []proof.Edge
	for _, p := range b.blanks {
		edge := func(path draw.Path, hole bool) proof.Edge {
			e := proof.Edge{Part: p.Name, Hole: hole}
			for _, at := range area.Polygon(path.Transform(p.toSheet)) {
				e.Points = append(e.Points, layouts.Point(at))
			}
			return e
		}
		for _, hole := range p.Holes {
			holes = append(holes, edge(hole, true))
		}
		outlines = append(outlines, edge(p.Outline, false))
	}
	return proof.Bed{W: b.W, H: b.H, Kerf: w.kerf, Web: burn.Web, Edges: append(holes, outlines...)}
}

// soundness returns the verdict on the files.
func soundness(beds []*bed) []rules.Finding {
	cuts := 0
	for i, b := range beds {
		if b.faults != nil {
			return []rules.Finding{{Claim: rules.CanCut, Grade: rules.Refuted, Detail: fmt.Sprintf("on sheet %d, %s", i+1, strings.Join(b.faults, "; "))}}
		}
		cuts += len(b.Holes) + len(b.Outlines)
	}
	return []rules.Finding{{Claim: rules.CanCut, Grade: rules.Proved, Detail: fmt.Sprintf(
		"%s, read back from the SVG of %s, are closed, true to size and on the bed; nothing overlaps, is burnt twice or leaves a web under %d mm",
		count(cuts, "cut"), count(len(beds), "sheet"), burn.Web)}}
}

// readable describes where a bed's file shows a panel of the board.
func (w *wood) readable(b *bed, board *kit.Board, p *blank) proof.Piece {
	piece := boardPiece(b.svg, board, area.Polygon(p.Outline.Transform(p.toSheet)), p.toSheet)
	piece.Ignore, piece.CutOut = cutsvg.Hex(w.pens.Cut), true
	return piece
}

// writeCuts writes a bed's file. A DXF is checked as its SVG was.
func (w *wood) writeCuts(ctx context.Context, out io.Writer, b *bed, format Format) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	file := b.svg
	if format == DXF {
		pens, err := w.dxfPens()
		if err != nil {
			return err
		}
		file = dxf.File(b.Sheet, pens)
		cuts, err := proof.ReadDXFCuts(file, dxf.Through, dxf.Score)
		if err != nil {
			return fmt.Errorf("reading the cuts back: %w", err)
		}
		if faults := cuts.Check(w.expected(b)); faults != nil {
			return fmt.Errorf("the DXF of %q is faulty: %s; write .svg instead", b.Title, strings.Join(faults, "; "))
		}
	}
	_, err := out.Write(file)
	return err
}

// dxfPens returns the pens for DXF, where an engraved area is only its edge.
// That takes the colour of scores unless it is given one, since some programs
// cut through every other colour.
func (w *wood) dxfPens() (burn.Pens, error) {
	pens := w.pens
	if !w.order.Has(engraveColour) {
		pens.Engrave = pens.Score
	}
	if cut := dxf.Index(pens.Cut); cut == dxf.Index(pens.Score) || cut == dxf.Index(pens.Engrave) {
		return pens, cutColour.Errorf("DXF has only seven basic colours, and cuts would share one with other lines; choose colours that differ more")
	}
	return pens, nil
}
