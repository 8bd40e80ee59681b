package verify

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

// A Record is one game, played from the start.
type Record[M any] struct {
	Moves  []M        // those of Chance included
	Turns  int        // the moves that players made
	Scores []int      // nil if the game was cut short
	Ended  game.Limit // the printed limit that ended it, if one did
}

// Playout plays one game, cutting it short once the players have made limit moves.
func Playout[P comparable, M any](g game.Game[P, M], player Player[P, M], r *rng.Source, limit int) Record[M] {
	play := game.Begin(g, g.Start())
	return playOut(play, r, limit, func(moves []M) int { return player(&play.At, moves, r) })
}

func playOut[P comparable, M any](play *game.Play[P, M], r *rng.Source, limit int, choose func(moves []M) int) Record[M] {
	var line, moves []M
	for turn := play.Turn(); turn != game.Over && play.Turns < limit; turn = play.Turn() {
		moves = play.Moves(moves[:0])
		if turn == game.Chance {
			line = append(line, moves[r.Intn(len(moves))])
		} else {
			line = append(line, moves[choose(moves)])
		}
		play.Apply(line[len(line)-1])
	}
	return Record[M]{line, play.Turns, play.Scores(), play.Reached()}
}

// Dealt returns the position after a seeded deal, when a player first has a
// move to make.
func Dealt[P comparable, M any](g game.Game[P, M], seed uint64) P {
	p, r := g.Start(), rng.New(seed)
	var moves []M
	for g.Turn(&p) == game.Chance {
		moves = g.Moves(&p, moves[:0])
		g.Apply(&p, moves[r.Intn(len(moves))])
	}
	return p
}

// Notate writes out a line of play from the start.
func Notate[P comparable, M any](g game.Game[P, M], moves []M) []string {
	line := make([]string, len(moves))
	p := g.Start()
	for i, m := range moves {
		line[i] = g.Notation(&p, m)
		g.Apply(&p, m)
	}
	return line
}

// Replay plays a written line from the start, through the legal moves alone.
func Replay[P comparable, M any](g game.Game[P, M], line []string) (*game.Play[P, M], error) {
	play := game.Begin(g, g.Start())
	var moves []M
	for n, name := range line {
		if play.Turn() == game.Over {
			return play, fmt.Errorf("move %d, %s, comes after the end", n+1, name)
		}
		moves = play.Moves(moves[:0])
		i := slices.IndexFunc(moves, func(m M) bool { return g.Notation(&play.At, m) == name })
		if i < 0 {
			return play, fmt.Errorf("move %d, %s, is not legal", n+1, name)
		}
		play.Apply(moves[i])
	}
	return play, nil
}
