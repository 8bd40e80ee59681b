package dots

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

// New sets the game up on a grid of boxes.
func New(columns, rows int, extraMove bool) game.Spec {
	r := newRules(columns, rows, extraMove)
	mirror := game.Fact{Name: "mirror"}
	if r.mirrorWins() {
		mirror.Value = 1
	}
	return game.Spec{
		Sides: sides, Engine: r.guide(), Verify: r.verify,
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
		findings = append(findings, verify.Solved(1, msg.New("solved.dots.mirror")))
	}
	return append(findings, verify.Contest[position, int]{Guide: r.guide(), Limit: len(r.lines)}.Findings(ctx)...)
}

func (r *rules) guide() search.Guide[position, int] {
	return search.Guide[position, int]{
		Game: r, Sides: sides, Pace: 900_000 / (len(r.lines) + 20), Perfect: r.perfect,
		Worth: func(p *position, seat game.Seat) int { return p.boxes[seat].len() },
		// Only the first box that can be taken is tried, since the order seldom matters.
		Sharp: func(p *position, line int) bool {
			closes := func(l int) bool { return !p.drawn.has(l) && r.closes(p, l) > 0 }
			return closes(line) && r.lines[slices.IndexFunc(r.lines, closes)] == line
		},
	}
}

// closes counts the boxes that a line would take.
func (r *rules) closes(p *position, line int) (n int) {
	for _, box := range r.beside[line] {
		if r.walls(p, box) == 3 {
			n++
		}
	}
	return n
}
