package dots

import (
	"context"
	"math"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

// New sets the game up on a grid of boxes.
func New(columns, rows int, extraMove bool) game.Spec {
	r := newRules(columns, rows, extraMove)
	mirror := game.Fact{Name: "mirror"}
	if r.mirrorWins() {
		mirror.Value = 1
	}
	return game.Spec{
		Sides: sides, Engine: search.Plain(r), Verify: r.verify,
		Facts: []game.Fact{
			{Name: "columns", Value: columns}, {Name: "rows", Value: rows}, {Name: "boxes", Value: columns * rows},
			{Name: "lines", Value: len(r.lines)}, mirror,
		},
	}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, int]{Games: 100, Limit: len(r.lines)})
	if effort == game.Quick {
		return findings
	}
	switch {
	case len(r.lines) <= mostSolved:
		findings = append(findings, r.bestPlay(ctx))
	case r.mirrorWins():
		findings = append(findings, game.Finding{Claim: game.BestPlay, Grade: game.Proved, Value: game.Value{Word: "second"},
			Detail: "by answering each line with the one opposite it, the second player takes the centre box and one of every opposite pair"})
	}
	const linesLookedAt = 5_000_000
	return append(findings, verify.Balance(ctx, r, sides, verify.Trial[position, int]{
		Player: r.careful, Kind: "careful", Games: min(1000, 2*linesLookedAt/len(r.lines)/len(r.lines)), Limit: len(r.lines),
	}))
}

// careful takes boxes when it can, and otherwise avoids giving one a third side.
func (r *rules) careful(p *position, moves []int, source *rng.Source) int {
	choice, best, ties := 0, math.MinInt, 0
	for i, line := range moves {
		worth := 0
		for _, box := range r.beside[line] {
			worth += [...]int{2: -1, 3: 3}[r.walls(p, box)]
		}
		if worth > best {
			best, ties = worth, 0
		}
		if worth == best {
			if ties++; source.Intn(ties) == 0 {
				choice = i
			}
		}
	}
	return choice
}
