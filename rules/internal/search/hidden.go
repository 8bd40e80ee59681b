package search

import (
	"math/bits"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

// Hidden says how to search a game of hidden hands. A player imagines deal after
// deal that fits what it can see, and in each plays every move out to the end of
// the round, by the guide's habit. The guide's Worth is then the running score,
// and must hold in a finished game too.
type Hidden[P comparable] struct {
	// Guess deals again whatever a seat cannot see. The result must not depend on
	// how that lay before, and must leave the seat the same moves.
	Guess func(p *P, seat game.Seat, r *rng.Source)
	// Counted, if set, reports whether a round of an unfinished game has just ended.
	Counted func(p *P) bool
}

// Redeal gathers piles of pieces, one piece to a bit, and deals each as many as it had.
func Redeal[S ~uint64](r *rng.Source, piles ...*S) {
	var pool S
	for _, pile := range piles {
		pool |= *pile
	}
	pieces := make([]S, 0, 64)
	for ; pool != 0; pool &= pool - 1 {
		pieces = append(pieces, pool&-pool)
	}
	rng.Shuffle(r, pieces)
	for _, pile := range piles {
		n := bits.OnesCount64(uint64(*pile))
		*pile = 0
		for _, piece := range pieces[:n] {
			*pile |= piece
		}
		pieces = pieces[n:]
	}
}

// imagine returns the move that does best over as many deals as the budget allows.
func (s *Player[P, M]) imagine(moves []M, r *rng.Source) int {
	sums := make([]int, len(moves))
	for deals := 0; deals == 0 || s.Looked < s.stop; deals++ {
		s.plies[0].at = s.play.At
		s.guide.Hidden.Guess(&s.plies[0].at, s.seat, r)
		luck := r.Uint64() // every move meets the same, which makes them easier to compare
		for i, m := range moves {
			s.luck = rng.New(luck)
			sums[i] += s.playOut(m)
		}
	}
	// Habit settles a tie.
	if usual := s.guide.habit(&s.plies[0].at, moves, r); sums[usual] == slices.Max(sums) {
		return usual
	}
	return slices.Index(sums, slices.Max(sums))
}

// playOut returns the seat's lead at the end of the round that follows a move.
func (s *Player[P, M]) playOut(m M) int {
	g, counted, at := s.guide.Game, s.guide.Hidden.Counted, &s.plies[1]
	p := s.advance(0, m, true)
	for turn := g.Turn(p); turn != game.Over && (counted == nil || !counted(p)); turn = g.Turn(p) {
		at.moves = g.Moves(p, at.moves[:0])
		if turn == game.Chance {
			g.Apply(p, at.moves[s.luck.Intn(len(at.moves))])
			s.spend(1)
		} else {
			g.Apply(p, at.moves[s.guide.habit(p, at.moves, &s.luck)])
			s.spend(len(at.moves))
		}
	}
	return s.judge(p)
}
