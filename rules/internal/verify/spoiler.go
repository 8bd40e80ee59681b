package verify

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
)

// A spoiler plays one game to obstruct it. It knows the game only by its guide,
// its scenes and the paths of its moves.
type spoiler[P, M comparable] struct {
	guide  search.Guide[P, M]
	seat   game.Seat
	choose func(play *game.Play[P, M], moves []M, r *rng.Source) int
}

const nowhere = -1

// ends returns where a move's piece comes from and goes to. A piece that is put
// down comes from nowhere, and a pass goes nowhere too.
func ends[P, M comparable](g game.Staged[P, M], p *P, m M) (from, to int) {
	switch paths := g.Paths(p, m); {
	case len(paths) == 0 || len(paths[0]) == 0:
		return nowhere, nowhere
	case len(paths[0]) == 1:
		return nowhere, paths[0][0]
	default:
		return paths[0][0], paths[0][len(paths[0])-1]
	}
}

// held returns the sites of a seat's pieces.
func held[P, M comparable](g search.Guide[P, M], p *P, seat game.Seat) (sites []int) {
	for _, placed := range g.Game.Show(p).Placed {
		if placed.Piece.Colour == g.Sides[seat].Colour {
			sites = append(sites, placed.Site)
		}
	}
	return sites
}

// dawdle makes the spoiler move at random half the time, and otherwise get on.
func (s *spoiler[P, M]) dawdle(ctx context.Context) {
	player := s.guide.Player(search.ToWin)
	s.choose = func(play *game.Play[P, M], moves []M, r *rng.Source) int {
		if r.Intn(2) == 0 {
			return r.Intn(len(moves))
		}
		return player.Choose(ctx, play, moves, 0, r)
	}
}

// shuffle makes the spoiler take its last move back if it can, and otherwise
// keep to the same piece.
func (s *spoiler[P, M]) shuffle() {
	lastFrom, lastTo := nowhere, nowhere
	s.choose = func(play *game.Play[P, M], moves []M, r *rng.Source) int {
		choice := Best(len(moves), r, func(i int) int {
			switch from, to := ends(s.guide.Game, &play.At, moves[i]); {
			case from == nowhere || from != lastTo:
				return 0
			case to != lastFrom:
				return 1
			}
			return 2
		})
		lastFrom, lastTo = ends(s.guide.Game, &play.At, moves[choice])
		return choice
	}
}

// idle makes the spoiler leave some pieces where they start, for as long as the
// rules allow, and play the rest without looking ahead. From one round of games
// to the next it leaves one piece, a third of them, and two thirds.
func (s *spoiler[P, M]) idle(ctx context.Context, round int) {
	var left []int
	player := s.guide.Player(search.ToWin)
	s.choose = func(play *game.Play[P, M], moves []M, r *rng.Source) int {
		var free []M
		for _, m := range moves {
			from, _ := ends(s.guide.Game, &play.At, m)
			if left == nil && from != nowhere {
				left = held(s.guide, &play.At, s.seat)
				rng.Shuffle(r, left)
				left = left[:min(len(left), max(1, len(left)*(round%3)/3))]
			}
			if !slices.Contains(left, from) {
				free = append(free, m)
			}
		}
		if free == nil {
			return r.Intn(len(moves))
		}
		return slices.Index(moves, free[player.Choose(ctx, play, free, 0, r)])
	}
}

// squat makes the spoiler walk its pieces to the places that its rivals need,
// and stay there. From one round of games to the next it sits on their goals,
// on their ways through, and round one goal that it keeps empty.
func (s *spoiler[P, M]) squat(ground *survey, round int) {
	rival := func(other game.Seat) bool { return !s.guide.Together(s.seat, other) }
	wanted, hole := ground.places(rival, round%3 == 0), nowhere
	if round%3 == 2 {
		hole, wanted = ground.pen(rival)
	}
	s.choose = func(play *game.Play[P, M], moves []M, r *rng.Source) int {
		own := held(s.guide, &play.At, s.seat)
		// It keeps a piece free to move, so that the rest need not.
		appeal := ground.appeal(wanted[:min(len(wanted), max(1, len(own)-1))], own)
		if slices.Contains(own, hole) {
			appeal = layouts.Steps(ground.neighbours, hole)
			return Best(len(moves), r, func(i int) int { // it digs the hole out
				if from, to := ends(s.guide.Game, &play.At, moves[i]); from != nowhere && appeal[to] > appeal[from] {
					return -appeal[from]
				}
				return -len(appeal)
			})
		} else if hole != nowhere {
			appeal[hole] = -2 * len(appeal)
		}
		return Best(len(moves), r, func(i int) int {
			switch from, to := ends(s.guide.Game, &play.At, moves[i]); {
			case to == nowhere:
				return 0
			case from == nowhere:
				return appeal[to]
			default:
				return appeal[to] - appeal[from]
			}
		})
	}
}

// deny makes the spoiler search, less far than an honest player, for the move
// that leaves its rivals worst off.
func (s *spoiler[P, M]) deny(ctx context.Context, honestBudget int) {
	player := s.guide.Player(search.ToDeny)
	s.choose = func(play *game.Play[P, M], moves []M, r *rng.Source) int {
		return player.Choose(ctx, play, moves, honestBudget/4, r)
	}
}
