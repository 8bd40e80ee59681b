package search

import (
	"context"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/templates/msg"
)

// Begin makes a guide a [game.Engine].
func (g Guide[P, M]) Begin(position string) (game.Match, error) {
	from := g.Game.Start()
	if strings.TrimSpace(position) != "" {
		var err error
		if from, err = g.Game.Parse(position); err != nil {
			return nil, err
		}
	}
	return &match[P, M]{g, game.Begin(g.Game, from).Remember()}, nil
}

type match[P, M comparable] struct {
	guide Guide[P, M]
	play  *game.Play[P, M]
}

func (m *match[P, M]) Turn() game.Seat   { return m.play.Turn() }
func (m *match[P, M]) Scores() []int     { return m.play.Scores() }
func (m *match[P, M]) Scene() game.Scene { return m.guide.Game.Show(&m.play.At) }
func (m *match[P, M]) Clone() game.Match { return &match[P, M]{m.guide, m.play.Clone()} }

func (m *match[P, M]) Moves() (names []string) {
	for _, move := range m.play.Moves(nil) {
		names = append(names, m.guide.Game.Notation(&m.play.At, move))
	}
	return names
}

func (m *match[P, M]) Paths() (paths [][][]int) {
	for _, move := range m.play.Moves(nil) {
		paths = append(paths, m.guide.Game.Paths(&m.play.At, move))
	}
	return paths
}

func (m *match[P, M]) Play(name string) ([][]int, error) {
	for _, move := range m.play.Moves(nil) {
		if m.guide.Game.Notation(&m.play.At, move) == name {
			paths := m.guide.Game.Paths(&m.play.At, move)
			m.play.Apply(move)
			return paths, nil
		}
	}
	if m.Turn() == game.Over {
		return nil, msg.Error("match.after-end", msg.Quote(name))
	}
	return nil, msg.Error("match.illegal", msg.Quote(name), msg.Join(", ", msg.Raws(m.Moves()...)...))
}

func (m *match[P, M]) Choose(ctx context.Context, level game.Level, seed uint64) (int, error) {
	r := rng.New(seed)
	choice := m.guide.Choose(ctx, m.play, m.play.Moves(nil), level, &r)
	return choice, ctx.Err()
}

func (m *match[P, M]) Perft(ctx context.Context, depth int) (uint64, error) {
	return game.Perft(ctx, m.guide.Game, m.play.At, depth)
}
