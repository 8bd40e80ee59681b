package generators

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
)

// check fills in the kit's report: the claims of the rules, and those that
// need the parts and the sheets.
func (j *job) check(ctx context.Context, k *Kit, parts *kit.Contents, effort rules.Effort) error {
	if setup := j.order.Setup; setup != nil {
		var err error
		if k.Report, err = setup.Verify(ctx, effort); err != nil {
			return err
		}
		var drawn []rules.Finding
		if k.layout.board != nil && parts.Board.Layout != nil {
			f, err := readBack(setup, parts.Board.Layout, k.layout.board)
			if err != nil {
				return err
			}
			drawn = append(drawn, f)
		}
		if len(setup.Pieces) > 0 {
			drawn = append(drawn, piecesFit(setup.Pieces, parts))
		}
		// These read best straight after the structure.
		after := slices.IndexFunc(k.Report.Findings, func(f rules.Finding) bool { return f.Claim == rules.Structure }) + 1
		k.Report.Findings = slices.Insert(k.Report.Findings, after, drawn...)
	}
	k.Report.Add(slices.Concat(parts.Findings, k.layout.findings)...)
	return ctx.Err()
}

func readBack(setup *rules.Setup, b *layouts.Board, pieces []proof.Piece) (rules.Finding, error) {
	faults, err := proof.Check(b, pieces...)
	if err != nil || faults != nil {
		return setup.Refute(rules.DrawingMatches, faults), err
	}
	found := fmt.Sprintf("%d points and %d links", len(b.Sites), len(b.Links()))
	if b.HasCells() {
		found = fmt.Sprintf("%d cells and their neighbours", len(b.Sites))
	}
	return rules.Finding{Claim: rules.DrawingMatches, Grade: rules.Proved,
		Detail: fmt.Sprintf("%s, read back from the SVG of %s, are those of the rules", found, count(len(pieces), "sheet"))}, nil
}

// boardPiece describes where a written sheet shows part of the board.
func boardPiece(svg []byte, b *kit.Board, window []draw.Pt, toSheet draw.Matrix) proof.Piece {
	toBoard := b.FromLayout.Then(toSheet).Inverse()
	piece := proof.Piece{SVG: svg, ToBoard: func(p layouts.Point) layouts.Point { return layouts.Point(toBoard.Apply(draw.Pt(p))) }}
	for _, p := range window {
		piece.Window = append(piece.Window, layouts.Point(p))
	}
	return piece
}

// piecesFit compares the pieces that the kit prints with those that the rules
// need, and measures them against the board.
func piecesFit(needed []rules.Stock, k *kit.Contents) rules.Finding {
	surplus := map[rules.Piece]int{}
	total, spares, widest := 0, 0, 0.0
	for _, s := range needed {
		surplus[s.Piece] -= s.Count
		total += s.Count
	}
	for _, part := range k.Pieces {
		switch {
		case part.Piece == nil:
			continue
		case part.Spare:
			spares++
		default:
			surplus[*part.Piece]++
		}
		if kind := part.Piece.Kind; kind == rules.Counter || kind == rules.King || kind == rules.Token {
			widest = max(widest, part.Bounds().W)
		}
	}

	var faults []string
	for _, piece := range slices.SortedFunc(maps.Keys(surplus), func(a, b rules.Piece) int { return strings.Compare(a.String(), b.String()) }) {
		if n := surplus[piece]; n < 0 {
			faults = append(faults, fmt.Sprintf("%s: %d too few", piece, -n))
		} else if n > 0 {
			faults = append(faults, fmt.Sprintf("%s: %d too many", piece, n))
		}
	}
	detail := fmt.Sprintf("the kit has the %s that the rules need", count(total, "piece"))
	if spares > 0 {
		detail += fmt.Sprintf(" and %d spare", spares)
	}
	if b := k.Board; b != nil && b.Layout != nil && widest > 0 {
		room := b.Layout.Room() * b.FromLayout.Factor()
		detail += fmt.Sprintf("; they are %.1f mm wide, and every site has room for %.1f", widest, room)
		if widest > room+1e-6 {
			faults = append(faults, fmt.Sprintf("pieces are %.1f mm wide, but some sites have room for only %.1f", widest, room))
		}
	}
	if faults != nil {
		return rules.Finding{Claim: rules.PiecesFit, Grade: rules.Refuted, Detail: strings.Join(faults, "; ")}
	}
	return rules.Finding{Claim: rules.PiecesFit, Grade: rules.Proved, Detail: detail}
}
