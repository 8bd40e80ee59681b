package verify

import (
	"context"
	"math"
	"sync"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// Oracle returns a guide's Perfect for a game of two with no chance. It solves the
// game when it is first asked, within the budgets of [ExploreWithin], and keeps
// the verdicts. If they do not suffice, it never knows anything.
func Oracle[P comparable, M any](g game.Game[P, M], budget, mostMoves int) func(ctx context.Context, p *P, moves []M) []M {
	o := &oracle[P, M]{game: g, budget: budget, mostMoves: mostMoves}
	return o.perfect
}

type oracle[P comparable, M any] struct {
	game              game.Game[P, M]
	budget, mostMoves int

	lock     sync.Mutex
	tooLarge bool
	graph    *Graph[P, M]
	verdicts []Verdict
}

// perfect returns the moves that win soonest, or else draw, or else lose latest.
func (o *oracle[P, M]) perfect(ctx context.Context, p *P, moves []M) (best []M) {
	o.lock.Lock()
	defer o.lock.Unlock()
	at, ok := o.find(ctx, p)
	if !ok {
		return nil
	}
	mover, most := o.game.Turn(p), math.MinInt32
	for i, next := range o.graph.Successors(at) {
		worth := 0
		if v := o.verdicts[next]; v.Winner == mover {
			worth = math.MaxInt32 - int(v.Moves)
		} else if v.Winner != game.Over {
			worth = int(v.Moves) - math.MaxInt32
		}
		if worth > most {
			best, most = best[:0], worth
		}
		if worth == most {
			best = append(best, moves[i])
		}
	}
	return best
}

// find returns a position's number. One that the graph lacks, since it was set
// up by hand, gets a new graph.
func (o *oracle[P, M]) find(ctx context.Context, p *P) (at int, ok bool) {
	if o.graph != nil {
		if at, ok := o.graph.index.find(o.graph.Positions, p); ok {
			return at, true
		}
	}
	if o.tooLarge {
		return 0, false
	}
	graph := explore(ctx, o.game, *p, o.budget, o.mostMoves)
	if graph == nil {
		o.tooLarge = ctx.Err() == nil
		return 0, false
	}
	o.graph, o.verdicts = graph, graph.Solve()
	return 0, true
}
