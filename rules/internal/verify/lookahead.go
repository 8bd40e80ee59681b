package verify

import (
	"context"
	"math"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// ForcedWin returns the seat that can force a win within depth moves, counting
// both sides', in a game for two with no chance, or Over if neither can. It
// follows only one defence where one is enough, so it needs far fewer positions
// than [Explore]. It reports false if it would need more than budget.
func ForcedWin[P comparable, M any](ctx context.Context, g game.Game[P, M], depth, budget int) (winner game.Seat, ok bool) {
	l := newLookahead(ctx, g, depth, budget)
	return l.winner(depth), l.budget >= 0
}

// ShortBestPlay reports best-play for a game that always ends within depth
// moves, by [ForcedWin]. A forced win comes with one of its games as Moves.
func ShortBestPlay[P comparable, M any](ctx context.Context, g game.Game[P, M], depth, budget int) game.Finding {
	l := newLookahead(ctx, g, depth, budget)
	switch winner := l.winner(depth); {
	case l.budget < 0:
		return Unsolved()
	case winner == game.Over:
		return Solved(winner, msg.New("solved.searched", msg.New("solved.draw")))
	default:
		f := Solved(winner, msg.New("solved.searched", msg.New("solved.win."+ordinals[winner])))
		f.Moves = Notate(g, l.line(depth))
		return f
	}
}

func newLookahead[P comparable, M any](ctx context.Context, g game.Game[P, M], depth, budget int) *lookahead[P, M] {
	l := &lookahead[P, M]{ctx: ctx, game: g, budget: budget, at: make([]P, depth+1), moves: make([][]M, depth+1)}
	l.at[depth] = g.Start()
	return l
}

// winner returns the seat that can force a win from the start, or Over.
func (l *lookahead[P, M]) winner(depth int) game.Seat {
	for l.seat = range game.Seat(len(ordinals)) {
		if l.known = map[P]bounds{}; l.forces(depth) && l.budget >= 0 {
			return l.seat
		}
	}
	return game.Over
}

// line returns a game in which the seat wins, once it is known to force a win.
func (l *lookahead[P, M]) line(depth int) (line []M) {
	l.budget = math.MaxInt // it retraces a search that is known to end
	for ; depth > 0 && l.game.Turn(&l.at[depth]) != game.Over; depth-- {
		for _, m := range l.game.Moves(&l.at[depth], nil) {
			l.at[depth-1] = l.at[depth]
			if l.game.Apply(&l.at[depth-1], m); l.forces(depth - 1) {
				line = append(line, m)
				break
			}
		}
	}
	return line
}

// A lookahead keeps one position and one list of moves for each remaining depth.
type lookahead[P comparable, M any] struct {
	ctx    context.Context
	game   game.Game[P, M]
	seat   game.Seat // who is trying to win
	budget int       // negative once it has run out
	known  map[P]bounds
	at     []P
	moves  [][]M
}

// bounds are depths that are known to be too little for a win, and enough for
// one; 0 if none is.
type bounds struct{ tooLittle, enough int16 }

// forces reports whether the seat can force a win from the position at a depth.
func (l *lookahead[P, M]) forces(depth int) bool {
	if l.budget--; l.budget%checkEvery == 0 && l.ctx.Err() != nil {
		l.budget = -1
	}
	p := &l.at[depth]
	turn := l.game.Turn(p)
	switch {
	case turn == game.Over:
		scores := l.game.Scores(p)
		return scores[l.seat] > scores[1-l.seat]
	case depth == 0 || l.budget < 0:
		return false
	case depth <= 2: // too many to keep, and quick to work out again
		return l.search(depth, turn)
	}
	b := l.known[*p]
	switch d := int16(depth); {
	case d <= b.tooLittle:
		return false
	case b.enough > 0 && d >= b.enough:
		return true
	case l.search(depth, turn):
		b.enough = d
	default:
		b.tooLittle = d
	}
	l.known[*p] = b
	return b.enough == int16(depth)
}

func (l *lookahead[P, M]) search(depth int, turn game.Seat) bool {
	l.moves[depth] = l.game.Moves(&l.at[depth], l.moves[depth][:0])
	for _, m := range l.moves[depth] {
		l.at[depth-1] = l.at[depth]
		l.game.Apply(&l.at[depth-1], m)
		// The seat needs one move that wins, and its opponent one that escapes.
		if wins := l.forces(depth - 1); wins == (turn == l.seat) {
			return wins
		}
	}
	return turn != l.seat
}
