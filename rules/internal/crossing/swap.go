package crossing

import (
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

// A swap is the puzzle for one: both sides must arrive, and nobody passes.
type swap struct{ *rules }

func (s swap) solved(p *position) bool { return p.men == s.goal.men }

func (s swap) Turn(p *position) game.Seat {
	if s.solved(p) || len(s.stepsOf(p, make([]move, 0, 64))) == 0 {
		return game.Over
	}
	return p.turn
}

// solve looks for a shortest solution.
func (s swap) solve(ctx context.Context, budget int) verify.Trail {
	return verify.Seek(ctx, s, verify.Quest[position]{
		Goal: s.solved, Shortest: true, Budget: budget,
		// The side that needs longer sets the pace, as the two take turns.
		Estimate: func(p *position) int { return max(2*s.distance(p, p.turn)-1, 2*s.distance(p, 1-p.turn)) },
	})
}

// swapFinding reports a search for the swap. A swap that cannot be done does
// not spoil the race, so it is a caution and refutes nothing.
func swapFinding(t verify.Trail) game.Finding {
	f := game.Finding{Claim: game.FewestMoves, Subject: "swap", Grade: game.Proved, Moves: t.Line}
	switch t.Grade {
	case game.Witnessed:
		f.Value = game.Number(len(t.Line))
		return f.Saying(msg.New("solved.swap.fewest", msg.Int(len(t.Line))))
	case game.Refuted:
		f.Value.Word, f.Caution = "none", true
		return f.Saying(msg.New("solved.swap.none", msg.Int(t.Positions)))
	}
	f.Grade = game.Unknown
	return f.Saying(msg.New("solved.swap.unknown", msg.Int(t.Positions)))
}
