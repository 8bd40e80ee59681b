package crossing

import (
	"cmp"
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

// bestPlay solves the race, and then the count unless the race is won before it.
// Take-backs would multiply the positions, so a count of those is left aside.
func (t timed) bestPlay(ctx context.Context) game.Finding {
	graph := verify.ExploreWithin(ctx, t.rules, mostPositions, mostMoves)
	if graph == nil {
		return verify.Unsolved()
	}
	race := graph.Solve()[0]
	f := graph.BestPlay(race)
	switch {
	case race.Winner != game.Over && int(race.Moves) <= t.Limits().Turns:
		return f
	case t.tallied:
		return f.Saying(msg.New("crossing.uncounted", f.Reason(), msg.Int(t.turns)))
	}
	lead := t.solveCount(ctx, graph)
	if ctx.Err() != nil {
		return verify.Unsolved()
	}
	f.Value.Word = [...]string{"second", "draw", "first"}[1+lead]
	return f.Saying(msg.New("solved.all", msg.Int(len(graph.Positions)), msg.New("crossing.counted."+f.Value.Word, msg.Int(t.turns))))
}

// solveCount works back from the last move. It returns 1 if the first seat can
// force a win, -1 if the second can, and otherwise 0.
func (t timed) solveCount(ctx context.Context, graph *verify.Graph[position, move]) int8 {
	// The seats move in turn, so each pass changes the values of one seat's
	// positions and reads only the other's.
	values := make([]int8, len(graph.Positions))
	var toMove [seats][]int32
	for i := range graph.Positions {
		p := &graph.Positions[i]
		if t.rules.Turn(p) == game.Over {
			values[i] = 1 - 2*int8(t.winner(p))
			continue
		}
		if toMove[p.turn] = append(toMove[p.turn], int32(i)); p.turn == 0 {
			values[i] = int8(cmp.Compare(t.distance(p, 1), t.distance(p, 0)))
		}
	}
	choose := func(seat game.Seat, sign int8) (changed bool) {
		for _, i := range toMove[seat] {
			best := int8(-1)
			for _, next := range graph.Successors(int(i)) {
				best = max(best, sign*values[next])
			}
			changed, values[i] = changed || values[i] != sign*best, sign*best
		}
		return changed
	}
	for range t.turns {
		choose(1, -1)
		if !choose(0, 1) || ctx.Err() != nil {
			break
		}
	}
	return values[0]
}
