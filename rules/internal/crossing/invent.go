package crossing

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Length is how long a game on an invented board should last.
type Length uint8

// The lengths.
const (
	Short Length = iota
	Medium
	Long
)

// What makes a board good. A seed's board depends on these, on the patterns
// and on the players who try it, so none of them may change.
const (
	leastShare    = 0.4 // of the sampled wins, for either side
	leastFinished = 95  // of every hundred sampled games
	safeMoves     = 10  // neither side can force a win in as few moves of its own
	safePositions = 5_000_000
	mostDrafts    = 100_000
	sampledGames  = 200
	moveLimit     = 400
)

// Invent returns the first board drafted from the seed that is a good game of
// the given length.
func (v *Variant) Invent(ctx context.Context, seed uint64, length Length) (*layouts.Board, error) {
	source := rng.New(seed, uint64(length))
	scale := v.pattern.scales[length]
	// A plot and its symmetry are kept for many drafts, or the few that are
	// easiest to please would crowd out the rest.
	const draftsPerPlot = 200
	for range mostDrafts / draftsPerPlot {
		l := v.pattern.survey(scale.plots[source.Intn(len(scale.plots))])
		orbits := l.orbits(l.mirror != nil && source.Intn(100) < l.mirrored)
		for range draftsPerPlot {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if links := l.draft(orbits, &source); links != nil {
				if b := l.board(v, links); v.isGood(ctx, b, scale.moves) {
					return b, nil
				}
			}
		}
	}
	return nil, msg.Error("fault.crossing.no-draft", msg.Int(seed), msg.Int(mostDrafts))
}

// isGood tries the cheapest tests first.
func (v *Variant) isGood(ctx context.Context, b *layouts.Board, moves span) bool {
	r, faults := v.on(b)
	return faults == nil && b.Faults() == nil &&
		r.isPromising(ctx, moves) &&
		(!v.puzzle || swap{r}.solve(ctx, swapPositions).Grade == game.Witnessed) &&
		r.isFair(ctx, moves) &&
		r.isSafe(ctx)
}

// isPromising plays a few games, which is enough to turn most drafts away.
func (r *rules) isPromising(ctx context.Context, moves span) bool {
	if 2*r.distance(&r.start, 0) > moves.most {
		return false
	}
	for _, round := range []struct {
		games, leeway int // in the length, as a percentage
		share         float64
	}{{7, 20, 0.1}, {30, 5, 0.33}} {
		f := r.balance(ctx, round.games)
		about := span{moves.least * (100 - round.leeway) / 100, moves.most * (100 + round.leeway) / 100}
		if f.Sample.Unfinished > 1 || !about.holds(f.Sample.Length) || slices.Min(f.Value.Shares) < round.share {
			return false
		}
	}
	return true
}

func (r *rules) isFair(ctx context.Context, moves span) bool {
	f := r.balance(ctx, sampledGames)
	return 100*(f.Sample.Games-f.Sample.Unfinished) >= leastFinished*sampledGames &&
		moves.holds(f.Sample.Length) && slices.Min(f.Value.Shares) >= leastShare
}

// isSafe proves that neither side can force an early win.
func (r *rules) isSafe(ctx context.Context) bool {
	winner, ok := verify.ForcedWin(ctx, r, seats*safeMoves, safePositions)
	return ok && winner == game.Over
}

// balance plays exactly so many games, whatever size of sample was asked for.
func (r *rules) balance(ctx context.Context, games int) game.Finding {
	return verify.Balance(verify.Run{}.In(ctx), r, r.sides, verify.Trial[position, move]{
		Player: r.seeker(), Kind: "goal-seeking", Games: games, Limit: moveLimit,
	})
}
