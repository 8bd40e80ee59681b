package search

import (
	"cmp"
	"hash/maphash"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// This is alpha-beta search with a transposition table. Values are those of the
// seat that is choosing. With more than two seats it supposes that every rival
// is against it, which keeps the pruning, and a throw of a die is worth the mean
// of its faces.

const (
	mostDepth = 60  // players' moves
	mostPlies = 127 // with throws and sharp moves
	mostSharp = 8   // moves beyond the depth

	decided   = 1 << 28 // a value beyond this is a certain win, and below its negative a loss
	won       = decided + mostPlies
	boundless = 1 << 30
)

// A ply is the working space for one step along the line being searched.
type ply[P, M comparable] struct {
	at     P
	turns  int
	moves  []M
	order  []ranked
	killer M // the move that last refuted one at the ply before
}

type ranked struct{ move, value int }

func byValue(a, b ranked) int { return cmp.Compare(b.value, a.value) }

// An entry is what is known of a position, for the side that moves in it. The
// table never drops one, so the hash's random seed changes no result.
type entry struct {
	least, most int32 // bounds on the value
	move        int32 // the best
	depth       int32 // mostPlies if every line was followed to its end
}

// advance makes a move from ply n, and returns the position of the next.
func (s *Player[P, M]) advance(n int, m M, byPlayer bool) *P {
	from, to := &s.plies[n], &s.plies[n+1]
	to.at, to.turns = from.at, from.turns
	if byPlayer {
		to.turns++
	}
	s.guide.Game.Apply(&to.at, m)
	s.spend(1)
	return &to.at
}

// value returns the value of ply n's position, or a bound on it that is outside
// the window from low to high.
func (s *Player[P, M]) value(n, depth, low, high int) int {
	p := &s.plies[n].at
	turn := s.guide.Game.Turn(p)
	if turn == game.Over {
		return s.result(s.guide.Game.Scores(p), n)
	}
	if limit := s.reached(n); limit != game.NoLimit {
		return s.result(s.guide.Game.(game.Limited[P]).Adjudge(p, limit), n)
	}
	switch {
	case n == mostPlies, depth <= 0 && (s.guide.Sharp == nil || turn == game.Chance):
		return s.judge(p)
	case depth > 0 && s.Looked >= s.stop:
		s.hurried = true
		return 0
	case turn == game.Chance:
		return s.mean(n, depth)
	}
	search := s.best
	if depth <= 0 {
		search = s.settle
	}
	if s.isRival(turn) {
		return -search(n, depth, -1, -high, -low)
	}
	return search(n, depth, 1, low, high)
}

// reached returns the limit that ends the game at ply n. Repetitions are looked
// for only among the positions already played, and only a few moves ahead.
func (s *Player[P, M]) reached(n int) game.Limit {
	const near = 4
	switch at := &s.plies[n]; {
	case s.limits.Repeats > 0 && n <= near && s.play.Seen(&at.at)+1 >= s.limits.Repeats:
		return game.RepeatLimit
	case s.limits.Turns > 0 && at.turns >= s.limits.Turns:
		return game.TurnLimit
	}
	return game.NoLimit
}

// after returns the value of a player's move at ply n. Here and below, values
// are multiplied by a sign that makes them the mover's.
func (s *Player[P, M]) after(n int, m M, depth, sign, low, high int) int {
	s.advance(n, m, true)
	if sign > 0 {
		return s.value(n+1, depth-1, low, high)
	}
	return -s.value(n+1, depth-1, -high, -low)
}

// mean returns the value of a position in which Chance is to move.
func (s *Player[P, M]) mean(n, depth int) int {
	at := &s.plies[n]
	at.moves = s.guide.Game.Moves(&at.at, at.moves[:0])
	var sum int64
	for _, m := range at.moves {
		s.advance(n, m, false)
		sum += int64(s.value(n+1, depth, -boundless, boundless))
	}
	return int(sum / int64(len(at.moves)))
}

// settle plays out the sharp moves. The mover may instead rest on the position
// as it is, if it has a move that is not sharp.
func (s *Player[P, M]) settle(n, depth, sign, low, high int) int {
	at := &s.plies[n]
	// The first look at each move may overrun the budget, but not without end.
	if depth <= -mostSharp || s.Looked >= s.stop+s.guide.Pace {
		return sign * s.judge(&at.at)
	}
	at.moves = s.guide.Game.Moves(&at.at, at.moves[:0])
	all, best := len(at.moves), -boundless
	if at.moves = slices.DeleteFunc(at.moves, func(m M) bool { return !s.guide.Sharp(&at.at, m) }); len(at.moves) < all {
		best = sign * s.judge(&at.at)
	}
	for i := 0; i < len(at.moves) && best < high; i++ {
		best = max(best, s.after(n, at.moves[i], depth, sign, max(low, best), high))
	}
	return best
}

// best returns the value of the mover's best move.
func (s *Player[P, M]) best(n, depth, sign, low, high int) int {
	at := &s.plies[n]
	key := maphash.Comparable(s.seed, at.at)
	if s.limits.Turns > 0 && s.limits.Turns-s.play.Turns <= mostDepth {
		key += uint64(at.turns) // the end is in sight, so it matters when a position arises
	}
	known, ok := s.table[key]
	if !ok {
		known.move = -1
	} else if value, ok := known.answer(n, depth, low, high); ok {
		if known.depth < mostPlies {
			s.guesses++
		}
		return value
	}

	guesses, best := s.guesses, -boundless
	for _, next := range s.arrange(n, depth, sign, int(known.move)) {
		value := s.after(n, at.moves[next.move], depth, sign, max(low, best), high)
		if s.hurried {
			return 0
		}
		if value > best {
			best, known.move = value, int32(next.move)
		}
		if best >= high {
			at.killer = at.moves[next.move]
			break
		}
	}

	known.least, known.most, known.depth = -boundless, boundless, int32(depth)
	if best > low {
		known.least = int32(sooner(best, n))
	}
	if best < high {
		known.most = int32(sooner(best, n))
	}
	if guesses == s.guesses {
		known.depth = mostPlies
	}
	s.table[key] = known
	return best
}

// answer returns the entry's value at ply n, if it spares a search.
func (e entry) answer(n, depth, low, high int) (value int, ok bool) {
	least, most := sooner(int(e.least), -n), sooner(int(e.most), -n)
	switch {
	case int(e.depth) < depth:
		return 0, false
	case e.least > -boundless && (least >= high || e.least == e.most):
		return least, true
	}
	return most, e.most < boundless && most <= low
}

// sooner returns the value of a win or a loss if it came so many plies sooner.
func sooner(value, plies int) int {
	switch {
	case value >= decided:
		return value + plies
	case value <= -decided:
		return value - plies
	}
	return value
}

// arrange lists the moves of ply n, the most promising first: the best of an
// earlier search, the killer, and, if there is far to go, the rest as they look.
func (s *Player[P, M]) arrange(n, depth, sign, hint int) []ranked {
	at := &s.plies[n]
	at.moves, at.order = s.guide.Game.Moves(&at.at, at.moves[:0]), at.order[:0]
	guesses, look, front := s.guesses, depth > 2 && s.guide.Worth != nil, 0
	for i, m := range at.moves {
		next := ranked{move: i}
		switch {
		case i == hint:
			next.value = boundless
		case m == at.killer:
			next.value = decided
		case look:
			if p := s.advance(n, m, true); s.guide.Game.Turn(p) == game.Over {
				next.value = decided / 2
			} else {
				next.value = sign * s.judge(p)
			}
		}
		if at.order = append(at.order, next); next.value >= decided {
			at.order[front], at.order[i] = next, at.order[front]
			front++
		}
	}
	if s.guesses = guesses; look {
		front = len(at.order)
	}
	slices.SortStableFunc(at.order[:front], byValue)
	return at.order
}
