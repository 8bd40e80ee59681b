package rules

import "slices"

// A Replay is a worked example, as the engine played it.
type Replay struct {
	Before Scene // with the paths of the moves, and the pieces that they take
	After  Scene
	Scores []int // nil unless the moves end the game
}

// Replay plays legal moves from a position, or from the start if position is
// empty. On a board, a position reads like "white: a1 c3*; black: d4; turn:
// black", where * marks a king.
func (s *Setup) Replay(position string, moves ...string) (Replay, error) {
	m, err := s.Begin(position)
	if err != nil {
		return Replay{}, err
	}
	r := Replay{Before: m.Scene()}
	for _, move := range moves {
		before := m.Scene()
		paths, err := m.game.Play(move)
		if err != nil {
			return Replay{}, err
		}
		r.Before.Paths = append(r.Before.Paths, paths...)
		r.Before.Taken = append(r.Before.Taken, taken(before, m.Scene(), paths)...)
	}
	r.After, r.Scores = m.Scene(), m.Scores()
	return r, nil
}

// taken returns the sites that lost a piece in a move, other than by its
// walking away.
func taken(before, after Scene, paths [][]int) []int {
	var sites []int
	remaining := slices.Clone(after.Placed)
	for _, p := range before.Placed {
		if i := slices.Index(remaining, p); i >= 0 {
			remaining = slices.Delete(remaining, i, i+1)
			continue
		}
		moved := slices.ContainsFunc(paths, func(path []int) bool { return len(path) > 1 && path[0] == p.Site })
		if !moved && !slices.Contains(sites, p.Site) {
			sites = append(sites, p.Site)
		}
	}
	return sites
}
