package game

import "maps"

// Limits are the printed rules that end a game by its history, which no
// position holds. A zero limit is none.
type Limits struct {
	Turns   int // the moves that the players make in all
	Repeats int // the times that one position may arise, the last of which ends the game
}

// A Limit is the one of the [Limits] that has ended a game.
type Limit uint8

// The limits.
const (
	NoLimit Limit = iota
	TurnLimit
	RepeatLimit
)

// A Limited game has [Limits]. Its own methods know nothing of them, so [Perft]
// and the exact solver see the game without them, and a [Play] adds them.
type Limited[P comparable] interface {
	Limits() Limits
	// Adjudge gives the scores of a game that a limit has ended at p.
	Adjudge(p *P, by Limit) []int
}

// A Counting game keeps a count in its positions, such as the moves since a
// capture. A player sees a position repeat whatever the count.
type Counting[P comparable] interface {
	// Uncounted returns the position with its counts cleared.
	Uncounted(p *P) P
}

// A Play is a game in progress: a position, and the history that the game's
// [Limits] need. Every match, sample and witness is played through one.
type Play[P comparable, M any] struct {
	At    P
	Turns int // the moves that players have made

	game     Game[P, M]
	limits   Limits
	counting Counting[P] // nil if the game is not
	seen     map[P]int   // nil unless positions are counted
}

// Begin starts a play from a position.
func Begin[P comparable, M any](g Game[P, M], from P) *Play[P, M] {
	play := &Play[P, M]{At: from, game: g}
	play.counting, _ = g.(Counting[P])
	if limited, ok := g.(Limited[P]); ok {
		if play.limits = limited.Limits(); play.limits.Repeats > 0 {
			play.Remember()
		}
	}
	return play
}

// Remember makes the play count its positions from now on, even if no rule does.
func (y *Play[P, M]) Remember() *Play[P, M] {
	if y.seen == nil {
		y.seen = map[P]int{y.look(&y.At): 1}
	}
	return y
}

// Seen returns how often a player has been to move in a position.
func (y *Play[P, M]) Seen(p *P) int { return y.seen[y.look(p)] }

func (y *Play[P, M]) look(p *P) P {
	if y.counting != nil {
		return y.counting.Uncounted(p)
	}
	return *p
}

// Limits returns those of the game.
func (y *Play[P, M]) Limits() Limits { return y.limits }

// Reached returns the limit that has ended the game. A move that ends it by the
// game's own rules reaches none.
func (y *Play[P, M]) Reached() Limit {
	switch {
	case y.limits == Limits{} || y.game.Turn(&y.At) == Over:
		return NoLimit
	case y.limits.Repeats > 0 && y.Seen(&y.At) >= y.limits.Repeats:
		return RepeatLimit
	case y.limits.Turns > 0 && y.Turns >= y.limits.Turns:
		return TurnLimit
	}
	return NoLimit
}

// Turn returns who is to move.
func (y *Play[P, M]) Turn() Seat {
	if y.Reached() != NoLimit {
		return Over
	}
	return y.game.Turn(&y.At)
}

// Moves appends the legal moves to buf. A finished game has none.
func (y *Play[P, M]) Moves(buf []M) []M {
	if y.Turn() == Over {
		return buf
	}
	return y.game.Moves(&y.At, buf)
}

// Apply makes a legal move.
func (y *Play[P, M]) Apply(m M) {
	if y.game.Turn(&y.At) != Chance {
		y.Turns++
	}
	y.game.Apply(&y.At, m)
	if y.seen != nil && y.game.Turn(&y.At) >= 0 {
		y.seen[y.look(&y.At)]++
	}
}

// Scores gives each player's result, or nil if the game is not over.
func (y *Play[P, M]) Scores() []int {
	if limit := y.Reached(); limit != NoLimit {
		return y.game.(Limited[P]).Adjudge(&y.At, limit)
	}
	if y.game.Turn(&y.At) != Over {
		return nil
	}
	return y.game.Scores(&y.At)
}

// Clone returns a play that goes on by itself from the same point.
func (y *Play[P, M]) Clone() *Play[P, M] {
	clone := *y
	clone.seen = maps.Clone(y.seen)
	return &clone
}
