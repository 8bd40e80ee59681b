package wood

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
	"github.com/boardpress/boardpress/generators/internal/wood/burn"
	"github.com/boardpress/boardpress/generators/internal/write/cutsvg"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// A bed is one sheet of wood, written and checked.
type bed struct {
	burn.Sheet
	blanks []*Blank
	suffix string // tells its file from the others
	back   *bed   // nil unless it is turned over and marked
	svg    []byte
	cuts   proof.Cuts // as read from that
	faults []msg.Message
}

// withBacks returns beds in the order of work, each followed by its back.
func withBacks(beds []*bed) (all []*bed) {
	for _, b := range beds {
		if all = append(all, b); b.back != nil {
			all = append(all, b.back)
		}
	}
	return all
}

// write makes each sheet's SVG, and reads it back.
func (w *Press) write(ctx context.Context, sheets [][]*Blank) ([]*bed, error) {
	var beds []*bed
	for i, blanks := range sheets {
		b := &bed{Sheet: burn.Sheet{W: w.bed.W, H: w.bed.H, Recipe: font.Printable(w.order.Command()), Dark: blanks[0].dark}, blanks: blanks}
		b.Title, b.suffix = w.nameSheet(sheets, i)
		for _, p := range blanks {
			b.Put(p.job, p.ToSheet)
		}
		b.back, beds = w.backOf(b), append(beds, b)
	}
	for _, b := range withBacks(beds) {
		b.svg = cutsvg.File(b.Sheet, w.pens)
		var err error
		if b.cuts, err = proof.ReadSVGCuts(b.svg, w.cutColours()...); err != nil {
			return nil, fmt.Errorf("reading the cuts back: %w", err)
		}
		if b.faults = b.cuts.Check(w.expected(b)); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return beds, nil
}

// nameSheet returns the title of sheet i, and the end of its file's name. Each
// wood's sheets are counted apart.
func (w *Press) nameSheet(sheets [][]*Blank, i int) (title, suffix string) {
	name, n := msg.Raw(w.order.Title), len(sheets)
	if w.order.TwoWoods() {
		light := slices.IndexFunc(sheets, func(blanks []*Blank) bool { return blanks[0].dark })
		if i < light {
			name, suffix, n = msg.New("wood.light-title", name), "-light", light
		} else {
			name, suffix, i, n = msg.New("wood.dark-title", name), "-dark", i-light, n-light
		}
	}
	return w.order.Say("wood.sheet-title", name, msg.Int(i+1), msg.Int(n)), kit.Numbered(suffix, "", i, n)
}

func (w *Press) cutColours() []string {
	return []string{cutsvg.Hex(w.pens.Cut), cutsvg.Hex(w.pens.Hole)}
}

// cutsOf returns a blank's outline and then its holes, as the bed's file cuts them.
func (b *bed) cutsOf(p *Blank) [][]layouts.Point {
	i, hole := slices.Index(b.blanks, p), 0
	for _, earlier := range b.blanks[:i] {
		hole += len(earlier.Holes)
	}
	cuts := [][]layouts.Point{b.cuts.Through(len(b.Holes) + i)}
	for k := range p.Holes {
		cuts = append(cuts, b.cuts.Through(hole+k))
	}
	return cuts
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
		if faults := slices.Concat(b.faults, cmp.Or(b.back, &bed{}).faults); faults != nil {
			return rules.Finding{Claim: rules.CanCut, Grade: rules.Refuted}.Saying(msg.New("wood.unsound", msg.Int(i+1), msg.Join("; ", faults...)))
		}
		cuts += len(b.Holes) + len(b.Outlines)
	}
	return rules.Finding{Claim: rules.CanCut, Grade: rules.Proved}.Saying(msg.New("wood.sound", msg.Int(cuts), msg.Int(len(beds)), msg.Int(burn.Web)))
}

// readable describes where a bed's file shows a panel of a board.
func (w *Press) readable(b *bed, board *kit.Board, outline draw.Path, toSheet draw.Matrix) proof.Piece {
	piece := board.OnSheet(b.svg, area.Polygon(outline.Transform(toSheet)), toSheet)
	piece.Ignore, piece.CutOut = w.cutColours(), true
	return piece
}
