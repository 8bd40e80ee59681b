package gametest

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

// Playouts times an engine on games of random moves, each of at most limit moves.
func Playouts[P comparable, M any](b *testing.B, g game.Game[P, M], limit int) {
	random, p, made := rng.New(1), new(P), 0
	var moves []M
	for b.Loop() {
		*p = g.Start()
		for n := 0; n < limit && g.Turn(p) != game.Over; n++ {
			moves = g.Moves(p, moves[:0])
			g.Apply(p, moves[random.Intn(len(moves))])
			made++
		}
	}
	b.ReportMetric(float64(made)/b.Elapsed().Seconds(), "moves/s")
}
