package verify

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
)

// A Contest samples a game between players who search.
type Contest[P, M comparable] struct {
	Guide search.Guide[P, M]
	Limit int // the moves after which a game is cut short
	// Board is set for a game that a player could try to stall by moving pieces
	// about on it. Only then are the spoilers tried.
	Board *layouts.Board
	// Budget is the positions that a player looks at for a move. If it is 0, it
	// is as many as the sample can afford.
	Budget int
	// TimedOut is set for a game that counts its turns in its positions. It reports
	// whether a finished game was ended by that count.
	TimedOut func(p *P) bool
	// Lucky is set for a game of dice or deals. Its sample is larger, and needs no
	// random moves to vary the opening.
	Lucky bool
	// Opening is set for a game of rounds. It picks out the moves that open each
	// one, which are then the random ones, so that every round is varied alike.
	Opening func(p *P) bool
}

// What the samples may cost, in moves at the guide's pace, and their sizes.
const (
	balanceCost, spoilerCost   = 70, 15
	balanceGames, spoilerGames = 100, 20
)

// Findings reports balance, and resists-stalling against each spoiler.
func (c Contest[P, M]) Findings(ctx context.Context) []game.Finding {
	c, opening := c.fitted(ctx)
	if c.Board == nil {
		return []game.Finding{c.balance(ctx, opening)}
	}
	first := RunOf(ctx).size(c.games())
	planned := first + len(spoilers)*RunOf(ctx).size(spoilerGames)
	return append([]game.Finding{c.balance(part(ctx, 0, planned), opening)}, c.stalling(part(ctx, first, planned))...)
}

// Balance reports balance alone.
func (c Contest[P, M]) Balance(ctx context.Context) game.Finding {
	c, opening := c.fitted(ctx)
	return c.balance(ctx, opening)
}

// Stalling reports resists-stalling alone.
func (c Contest[P, M]) Stalling(ctx context.Context) []game.Finding {
	c, _ = c.fitted(ctx)
	return c.stalling(ctx)
}

// fitted plays a few hasty games to learn how long one is. It returns the contest
// with a budget to suit, and the number of random moves that vary an opening.
func (c Contest[P, M]) fitted(ctx context.Context) (fitted Contest[P, M], opening int) {
	const games, longGame = 4, 20 // moves for each seat
	turns, seats := 0, len(c.Guide.Sides)
	for n := range games {
		turns += c.play(ctx, n, 0, seats, nil).Turns
	}
	if c.Budget == 0 {
		c.Budget = min(c.Guide.Pace, balanceCost*c.Guide.Pace/c.games()*games/max(1, turns))
	}
	switch {
	case c.Lucky:
		return c, 0
	case turns >= games*longGame*seats:
		return c, 2 * seats
	}
	return c, seats
}

// games returns the usual size of the sample for balance.
func (c Contest[P, M]) games() int {
	if c.Lucky {
		return 3 * balanceGames
	}
	return balanceGames
}

func (c Contest[P, M]) balance(ctx context.Context, opening int) game.Finding {
	records := c.series(ctx, c.games(), balanceCost, func(n int) bout[M] { return c.play(ctx, n, c.Budget, opening, nil) })
	t := newTally(len(c.Guide.Sides))
	for _, b := range records {
		t.add(b.Scores, b.Turns, b.Ended)
	}
	return t.balance(c.Guide.Sides, c.players(), c.Limit)
}

func (c Contest[P, M]) players() Players {
	return Players{Kind: searching, Positions: max(1, c.Budget)}
}

// A bout is a game of a sample, and the positions that were looked at in it.
type bout[M any] struct {
	Record[M]
	cost int
}

// play plays the nth game of a sample, in which the first moves are random. The
// spoiler is nil if every player is honest.
func (c Contest[P, M]) play(ctx context.Context, n, budget, opening int, s *spoiler[P, M]) bout[M] {
	r, honest := rng.New(uint64(n), uint64(len(c.Guide.Sides))), c.Guide.Player(search.ToWin)
	play := game.Begin(c.Guide.Game, c.Guide.Game.Start()).Remember()
	record := playOut(play, &r, c.Limit, func(moves []M) int {
		switch {
		case s != nil && play.Turn() == s.seat:
			return s.choose(play, moves, &r)
		case c.opens(play, opening) || ctx.Err() != nil:
			return r.Intn(len(moves))
		}
		return honest.Choose(ctx, play, moves, budget, &r)
	})
	if c.TimedOut != nil && record.Scores != nil && c.TimedOut(&play.At) {
		record.Ended = game.TurnLimit
	}
	return bout[M]{record, honest.Looked}
}

// opens reports whether the next move belongs to an opening of so many moves.
func (c Contest[P, M]) opens(play *game.Play[P, M], moves int) bool {
	if c.Opening != nil && moves > 0 {
		return c.Opening(&play.At)
	}
	return play.Turns < moves
}

// series plays the games of a sample on every core. Unless their number was
// asked for, it stops early once they have cost more than was allowed for.
func (c Contest[P, M]) series(ctx context.Context, games, cost int, play func(n int) bout[M]) []bout[M] {
	const batch = 10
	run := RunOf(ctx)
	affordable := func(spent int) bool { return run.Games > 0 || spent < cost*c.Guide.Pace*5/4 }
	bouts := make([]bout[M], run.size(games))
	played, spent := 0, 0
	for played < len(bouts) && affordable(spent) && ctx.Err() == nil {
		next := bouts[played:min(played+batch, len(bouts))]
		inParallel(len(next), func(i int) { next[i] = play(played + i) })
		for _, b := range next {
			played, spent = played+1, spent+b.cost
		}
		run.report(played, len(bouts))
	}
	run.report(len(bouts), len(bouts))
	return bouts[:played]
}

// inParallel calls do with every number below n.
func inParallel(n int, do func(i int)) {
	var next atomic.Int32
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for i := int(next.Add(1)); i <= n; i = int(next.Add(1)) {
				do(i - 1)
			}
		})
	}
	workers.Wait()
}
