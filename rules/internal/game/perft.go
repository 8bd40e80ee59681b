package game

import "context"

// Perft counts the lines of play of exactly depth moves from a position. It
// allocates once for each level, not for each position.
func Perft[P comparable, M any](ctx context.Context, g Game[P, M], from P, depth int) (uint64, error) {
	if depth == 0 {
		return 1, nil
	}
	w := walker[P, M]{game: g, done: ctx.Done(), at: make([]P, depth+1), moves: make([][]M, depth+1)}
	w.at[depth] = from
	return w.count(depth), ctx.Err()
}

// A walker keeps one position and one list of moves for each remaining depth.
type walker[P comparable, M any] struct {
	game  Game[P, M]
	done  <-chan struct{}
	at    []P
	moves [][]M
}

func (w *walker[P, M]) count(depth int) (lines uint64) {
	p := &w.at[depth]
	if w.game.Turn(p) == Over {
		return 0
	}
	w.moves[depth] = w.game.Moves(p, w.moves[depth][:0])
	switch depth {
	case 1:
		return uint64(len(w.moves[1]))
	case 2:
		return w.countReplies(p, w.moves[2])
	}
	select {
	case <-w.done:
		return 0
	default:
	}
	for _, m := range w.moves[depth] {
		w.at[depth-1] = *p
		w.game.Apply(&w.at[depth-1], m)
		lines += w.count(depth - 1)
	}
	return lines
}

// countReplies counts the last two moves without recursion, since nearly all the positions are there.
func (w *walker[P, M]) countReplies(p *P, moves []M) (lines uint64) {
	g, next, replies := w.game, &w.at[1], w.moves[1]
	for _, m := range moves {
		*next = *p
		if g.Apply(next, m); g.Turn(next) != Over {
			replies = g.Moves(next, replies[:0])
			lines += uint64(len(replies))
		}
	}
	w.moves[1] = replies
	return lines
}
