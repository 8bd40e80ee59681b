package wood

import (
	"cmp"
	"context"
	"fmt"
	"image/color"
	"io"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/write/dxf"
	"github.com/boardpress/boardpress/generators/internal/write/lightburn"
	"github.com/boardpress/boardpress/generators/internal/write/pdf"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A cutter has the files of a set that has been laid out.
type cutter struct {
	*Press
	beds     []*bed
	assembly *draw.Document // may be nil
}

// Files implements [kit.Cutter].
func (c cutter) Files(stem, extension string) ([]kit.File, error) {
	if extension == ".dxf" {
		if err := c.checkDXFPens(); err != nil {
			return nil, err
		}
	}
	var files []kit.File
	for _, b := range withBacks(c.beds) {
		files = append(files, kit.File{Name: stem + b.suffix + extension, Write: func(ctx context.Context, out io.Writer) error {
			file, err := c.contents(b, extension)
			if err = cmp.Or(ctx.Err(), err); err == nil {
				_, err = out.Write(file)
			}
			return err
		}})
	}
	if c.assembly != nil {
		files = append(files, kit.File{Name: stem + "-assembly.pdf", Write: func(ctx context.Context, out io.Writer) error {
			return pdf.Write(ctx, out, c.assembly, func(int) {})
		}})
	}
	return files, nil
}

// contents returns a bed's file, checked as its SVG was.
func (c cutter) contents(b *bed, extension string) (file []byte, err error) {
	var cuts proof.Cuts
	switch extension {
	case ".dxf":
		file = dxf.File(b.Sheet, c.dxfPens())
		cuts, err = proof.ReadDXFCuts(file, dxf.Score, dxf.Through, dxf.Holes)
	case ".lbrn2":
		file = lightburn.File(b.Sheet)
		cuts, err = proof.ReadProjectCuts(file, b.W, b.H, "score")
	default:
		return b.svg, nil
	}
	if err != nil {
		return nil, fmt.Errorf("reading the cuts back: %w", err)
	}
	if faults := cuts.Check(c.expected(b)); faults != nil {
		return nil, msg.Error("wood.bad-file", msg.Quote(b.Title), msg.Join("; ", faults...))
	}
	return file, nil
}

// dxfPens returns the pens for DXF, where an engraved area is only its edge.
// That takes the colour of scores unless it is given one, since some programs
// cut through every other colour.
func (c cutter) dxfPens() burn.Pens {
	pens := c.pens
	if !c.order.Has(kit.EngraveColour) {
		pens.Engrave = pens.Score
	}
	return pens
}

// checkDXFPens refuses colours that DXF cannot tell apart, and blames one that the user chose.
func (c cutter) checkDXFPens() error {
	type pen struct {
		option rules.Param
		colour color.RGBA
	}
	pens := c.dxfPens()
	for _, cut := range []pen{{kit.CutColour, pens.Cut}, {kit.HoleColour, pens.Hole}} {
		for _, mark := range []pen{{kit.ScoreColour, pens.Score}, {kit.EngraveColour, pens.Engrave}} {
			if dxf.Index(cut.colour) != dxf.Index(mark.colour) {
				continue
			}
			if c.order.Has(mark.option) {
				return mark.option.Refuse("wood.dxf-colours")
			}
			return cut.option.Refuse("wood.dxf-colours")
		}
	}
	return nil
}

// Cautions implements [kit.Cutter].
func (c cutter) Cautions(extension string) []msg.Message {
	if extension != ".dxf" {
		return nil
	}
	// K40 Whisperer cuts through whatever is not blue.
	const blue = 5
	var options []msg.Message
	if dxf.Index(c.pens.Score) != blue {
		options = append(options, msg.Option(kit.ScoreColour.Name, ""))
	}
	if c.order.Has(kit.EngraveColour) && dxf.Index(c.pens.Engrave) != blue {
		options = append(options, msg.Option(kit.EngraveColour.Name, ""))
	}
	if options == nil {
		return nil
	}
	return []msg.Message{msg.New("wood.not-blue", msg.And(options...))}
}
