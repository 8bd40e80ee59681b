package search

import (
	"context"
	"hash/maphash"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

// An Aim is what a player searches for.
type Aim uint8

// The aims.
const (
	ToWin  Aim = iota
	ToDeny     // to hold its rivals back, whatever becomes of itself
)

// A Player searches for moves, one at a time. It keeps its memory between
// moves but nothing that it has learnt, so a choice depends only on the play.
type Player[P, M comparable] struct {
	// Looked is the number of positions that the player has looked at in all.
	Looked int

	guide Guide[P, M]
	aim   Aim
	seed  maphash.Seed
	table map[uint64]entry
	plies []ply[P, M]
	luck  rng.Source // of a game that is played out

	// These hold for one choice.
	done    <-chan struct{}
	play    *game.Play[P, M]
	limits  game.Limits
	seat    game.Seat
	weights []int // by seat; a rival's is negative
	stop    int   // the value of Looked at which the budget is spent
	hurried bool  // the budget is spent, so the values in hand are worthless
	guesses int   // counts the values that did not come from the end of a game
}

// Player returns a new player.
func (g Guide[P, M]) Player(aim Aim) *Player[P, M] {
	return &Player[P, M]{guide: g, aim: aim, seed: maphash.MakeSeed(), table: map[uint64]entry{}, plies: make([]ply[P, M], mostPlies+1)}
}

// Choose returns which of the play's moves is best, by looking at about budget
// positions, and always at every move. It looks one move deeper at a time. Of
// moves that are as good, it takes one at random.
func (s *Player[P, M]) Choose(ctx context.Context, play *game.Play[P, M], moves []M, budget int, r *rng.Source) int {
	if len(moves) == 1 {
		s.Looked++
		return 0
	}
	s.done, s.play, s.limits, s.seat, s.stop = ctx.Done(), play, play.Limits(), play.Turn(), s.Looked+budget
	s.weights = s.guide.weights(s.weights[:0], s.seat, s.aim)
	if s.guide.Hidden != nil {
		return s.imagine(moves, r)
	}
	clear(s.table)
	for i := range s.plies {
		s.plies[i].killer = *new(M)
	}
	s.plies[0].at, s.plies[0].turns = play.At, play.Turns

	order := make([]ranked, len(moves))
	for i := range order {
		order[i].move = i
	}
	rng.Shuffle(r, order)
	for depth := 1; depth <= mostDepth; depth++ {
		s.guesses, s.hurried = 0, false
		best := s.rank(moves, order, depth)
		if s.Looked >= s.stop || s.guesses == 0 || best >= decided || best <= -decided {
			break
		}
	}
	return order[0].move
}

// spend takes some positions from the budget, or all of it once the context has ended.
func (s *Player[P, M]) spend(n int) {
	if s.Looked += n; s.Looked%1024 < n {
		select {
		case <-s.done:
			s.stop = 0
		default:
		}
	}
}

// rank searches the moves to a depth, sorts those that it had time for, and
// returns the value of the best.
func (s *Player[P, M]) rank(moves []M, order []ranked, depth int) int {
	best := -boundless
	for i := range order {
		next := s.advance(0, moves[order[i].move], true)
		// A player who leads gains nothing by coming round to a position again.
		again := s.play.Seen(next)
		value := s.value(1, depth-1, best, boundless)
		if s.hurried {
			order = order[:i]
			break
		}
		if s.aim == ToWin && value > 0 && value < decided {
			value /= 1 + again
		}
		order[i].value, best = value, max(best, value)
	}
	slices.SortStableFunc(order, byValue)
	return best
}

// judge returns the value of a position that is not looked into.
func (s *Player[P, M]) judge(p *P) int {
	s.guesses++
	return s.guide.weigh(p, s.weights)
}

func (s *Player[P, M]) isRival(seat game.Seat) bool { return s.weights[seat] < 0 }

// result returns the value of a game that has ended so many plies ahead. A win
// is better for being larger, and then for being sooner.
func (s *Player[P, M]) result(scores []int, n int) int {
	margin := boundless
	for other, score := range scores {
		if s.isRival(game.Seat(other)) {
			margin = min(margin, scores[s.seat]-score)
		}
	}
	const widest = 1000
	if s.guide.Beaten != nil && s.guide.Beaten(&s.play.At, s.seat) {
		margin = max(1, widest+margin)
	}
	switch size := won + min(widest, max(margin, -margin))*2*mostPlies - n; {
	case margin < 0:
		return -size
	case s.aim == ToDeny:
		return decided / 2
	case margin > 0:
		return size
	}
	return 0
}
