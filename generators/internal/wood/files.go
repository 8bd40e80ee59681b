package wood

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/write/cutsvg"
	"github.com/boardpress/boardpress/generators/internal/write/dxf"
	"github.com/boardpress/boardpress/generators/internal/write/pdf"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A bed is one sheet of wood, written and checked.
type bed struct {
	burn.Sheet
	blanks []*Blank
	svg    []byte
	faults []msg.Message
}

// write makes each sheet's SVG, and reads it back.
func (w *Press) write(ctx context.Context, sheets [][]*Blank) ([]*bed, error) {
	var beds []*bed
	for i, blanks := range sheets {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		title := w.order.Say("wood.sheet-title", msg.Raw(w.order.Title), msg.Int(i+1), msg.Int(len(sheets)))
		b := &bed{Sheet: burn.Sheet{W: w.bed.W, H: w.bed.H, Title: title, Recipe: font.Printable(w.order.Command())}, blanks: blanks}
		for _, p := range blanks {
			b.Put(p.job, p.ToSheet)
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
func (w *Press) expected(b *bed) proof.Bed {
	var holes, outlines []proof.Edge
	for _, p := range b.blanks {
		edge := func(path draw.Path, hole bool) proof.Edge {
			e := proof.Edge{Part: p.Name, Hole: hole}
			for _, at := range area.Polygon(path.Transform(p.ToSheet)) {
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
func soundness(beds []*bed) rules.Finding {
	cuts := 0
	for i, b := range beds {
		if b.faults != nil {
			return rules.Finding{Claim: rules.CanCut, Grade: rules.Refuted}.Saying(msg.New("wood.unsound", msg.Int(i+1), msg.Join("; ", b.faults...)))
		}
		cuts += len(b.Holes) + len(b.Outlines)
	}
	return rules.Finding{Claim: rules.CanCut, Grade: rules.Proved}.Saying(msg.New("wood.sound", msg.Int(cuts), msg.Int(len(beds)), msg.Int(burn.Web)))
}

// readable describes where a bed's file shows a panel of the board.
func (w *Press) readable(b *bed, board *kit.Board, p *Blank) proof.Piece {
	piece := board.OnSheet(b.svg, area.Polygon(p.Outline.Transform(p.ToSheet)), p.ToSheet)
	piece.Ignore, piece.CutOut = cutsvg.Hex(w.pens.Cut), true
	return piece
}

// files returns a file for each bed, and the assembly pages if there are any.
func (w *Press) files(beds []*bed, assembly *draw.Document, stem, extension string) ([]kit.File, error) {
	contents := func(b *bed) ([]byte, error) { return b.svg, nil }
	if extension == ".dxf" {
		pens, err := w.dxfPens()
		if err != nil {
			return nil, err
		}
		contents = func(b *bed) ([]byte, error) { return w.dxf(b, pens) }
	}
	var files []kit.File
	for i, b := range beds {
		files = append(files, kit.File{Name: kit.Numbered(stem, extension, i, len(beds)), Write: func(ctx context.Context, out io.Writer) error {
			file, err := contents(b)
			if err = cmp.Or(ctx.Err(), err); err == nil {
				_, err = out.Write(file)
			}
			return err
		}})
	}
	if assembly != nil {
		files = append(files, kit.File{Name: stem + "-assembly.pdf", Write: func(ctx context.Context, out io.Writer) error {
			return pdf.Write(ctx, out, assembly, func(int) {})
		}})
	}
	return files, nil
}

// dxf returns a bed's DXF, checked as its SVG was.
func (w *Press) dxf(b *bed, pens burn.Pens) ([]byte, error) {
	file := dxf.File(b.Sheet, pens)
	cuts, err := proof.ReadDXFCuts(file, dxf.Through, dxf.Score)
	if err != nil {
		return nil, fmt.Errorf("reading the cuts back: %w", err)
	}
	if faults := cuts.Check(w.expected(b)); faults != nil {
		return nil, msg.Error("wood.bad-dxf", msg.Quote(b.Title), msg.Join("; ", faults...))
	}
	return file, nil
}

// dxfPens returns the pens for DXF, where an engraved area is only its edge.
// That takes the colour of scores unless it is given one, since some programs
// cut through every other colour.
func (w *Press) dxfPens() (burn.Pens, error) {
	pens := w.pens
	if !w.order.Has(kit.EngraveColour) {
		pens.Engrave = pens.Score
	}
	if cut := dxf.Index(pens.Cut); cut == dxf.Index(pens.Score) || cut == dxf.Index(pens.Engrave) {
		return pens, kit.CutColour.Refuse("wood.dxf-colours")
	}
	return pens, nil
}
