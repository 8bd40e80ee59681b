package fifteen

import (
	"context"
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// budget is the most positions that one search for a shortest solution visits.
const budget = 40_000_000

// New sets the puzzle up with Loyd's four problems. The engine starts, as he
// did, with 14 and 15 exchanged.
func New() game.Spec {
	r := newRules(swapped)
	s := r.setup(r.verifyLoyd)
	s.Puzzle.Scramble = r.scramble
	return s
}

// From sets the puzzle up to verify one arrangement, written row by row. It
// offers no scrambles.
func From(position string) (game.Spec, error) {
	r := newRules(box{})
	var err error
	if r.start, err = r.Parse(position); err != nil {
		return game.Spec{}, err
	}
	return r.setup(r.verifyStart), nil
}

func (r *rules) setup(verify func(context.Context, game.Effort) []game.Finding) game.Spec {
	inOrder := r.Show(&ordered)
	s := game.Spec{
		Board: r.board, Engine: game.NewEngine(r), Start: &inOrder, Verify: verify,
		Facts:  []game.Fact{{Name: "magic", Value: magicTotal}},
		Puzzle: game.Puzzle{Solutions: r.solutions},
	}
	for _, p := range inOrder.Placed {
		s.Pieces = append(s.Pieces, game.Stock{Piece: p.Piece, Count: 1})
	}
	return s
}

// solutions replays the known answers. One that fails is refuted by
// [rules.verifyLoyd], and so never printed.
func (r *rules) solutions() []game.Solution {
	var solutions []game.Solution
	for _, p := range loyd {
		end, _ := r.replay(p.from, p.known)
		solutions = append(solutions, game.Solution{
			Key: p.key, Name: p.name, From: r.Show(&p.from), To: r.Show(&end), Moves: r.notate(p.known),
		})
	}
	return solutions
}

func (r *rules) verifyLoyd(ctx context.Context, effort game.Effort) []game.Finding {
	var findings []game.Finding
	for _, p := range loyd {
		f := r.replayKnown(p)
		if effort == game.Thorough && f.Grade != game.Refuted {
			f = r.fewestMoves(ctx, p)
		}
		findings = append(findings, f)
	}
	return findings
}

func (r *rules) replayKnown(p problem) game.Finding {
	f := game.Finding{Claim: game.Solutions, Subject: p.key, Grade: game.Refuted, Moves: r.notate(p.known)}
	switch end, err := r.replay(p.from, p.known); {
	case err != nil:
		f.Detail = "the printed answer does not replay: " + err.Error()
	case !p.solvedBy(end):
		f.Detail = "the printed answer does not solve the problem"
	default:
		f.Grade, f.Detail = game.Witnessed, fmt.Sprintf("the printed answer replays, and solves the problem in %d moves", len(p.known))
	}
	return f
}

func (r *rules) fewestMoves(ctx context.Context, p problem) game.Finding {
	f := game.Finding{Claim: game.FewestMoves, Subject: p.key, Grade: game.Unknown}
	s, goals := solver{rules: r, ctx: ctx, budget: budget}, p.goals()
	line, ok := s.shortest(p.from, goals)
	if !ok {
		f.Detail = fmt.Sprintf("the search gave up after %d positions", budget)
		return f
	}
	f.Grade, f.Value, f.Moves = game.Proved, game.Number(len(line)), r.notate(line)
	f.Detail = fmt.Sprintf("a search of %d positions rules out every shorter line", budget-s.budget)
	if len(goals) > 1 {
		f.Detail += fmt.Sprintf(" to a goal, of which %d are within reach", len(goals))
	}
	if len(p.known) > len(line) {
		f.Grade, f.Detail = game.Refuted, fmt.Sprintf("the answer that is printed as the shortest takes %d moves", len(p.known))
	}
	return f
}

// verifyStart says whether the start can be put in order, and if it can, how.
// The fewest moves are left out where they are beyond the budget.
func (r *rules) verifyStart(ctx context.Context, effort game.Effort) []game.Finding {
	const subject = "position"
	disorders, rows := r.start.disorders(), r.start.rowsUnderGap()
	count := fmt.Sprintf("pairs of tiles out of order (%d) and rows below the gap (%d) add up to %d", disorders, rows, disorders+rows)
	f := game.Finding{Claim: game.CanFinish, Subject: subject, Grade: game.Proved, Detail: "it can be solved: " + count + ", which is even"}
	if !r.start.reaches(&ordered) {
		f.Grade = game.Refuted
		f.Detail = "it cannot be solved: " + count + ", which is odd; every slide keeps that sum odd, and in the solved box it is 0; " +
			"lift out any two tiles and exchange them to mend it"
	}
	if f.Grade == game.Refuted || effort == game.Quick {
		return []game.Finding{f}
	}
	fewest := r.fewestMoves(ctx, problem{key: subject, from: r.start, exact: []box{ordered}})
	if f.Moves = fewest.Moves; fewest.Grade == game.Proved {
		f.Detail += slideAdvice(f.Moves)
		return []game.Finding{f, fewest}
	}
	if line, ok := r.anyLine(r.start); ok {
		f.Moves = r.notate(line)
		f.Detail += slideAdvice(f.Moves) + fmt.Sprintf("\nthose %d moves may not be the fewest", len(line))
	}
	return []game.Finding{f}
}

func slideAdvice(moves []string) string {
	if len(moves) == 0 {
		return "\nthe tiles are in order already"
	}
	return "\nslide these tiles in turn: " + strings.Join(moves, " ")
}
