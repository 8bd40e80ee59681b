package riders

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// Notation gives "e3-e5" for a move that takes nothing, and "c3xe5xe7", with
// every landing, for one that does.
func (r *rules) Notation(p *position, m move) string {
	switch {
	case m == move{}:
		return game.Pass
	case m.taken == set{}:
		return strings.Join(r.board.Names(int(m.from), int(m.to)), "-")
	}
	return strings.Join(r.board.Names(r.Paths(p, m)[0]...), "x")
}

func (r *rules) Paths(p *position, m move) [][]int {
	if m == (move{}) {
		return nil
	}
	path := []int{int(m.to)}
	if p.squares[m.from].rider && r.horseshoe[m.to] {
		landings := r.gallop(p, int(m.from), nil)
		end := slices.IndexFunc(landings, func(l landing) bool { return l.at == int(m.to) && l.taken == m.taken })
		for i := landings[end].previous; i != 0; i = landings[i].previous {
			path = append(path, landings[i].at)
		}
	}
	path = append(path, int(m.from))
	slices.Reverse(path)
	return [][]int{path}
}

// Parse reads a placement, in which * marks a rider and "points: 4 7" gives
// White's and Black's, and "charge: 2" says that the armies have turned round
// once. Pieces that are not on the board count as captured.
func (r *rules) Parse(text string) (position, error) {
	placement, err := game.ParsePlacement(r.board, sides, text, "points", "charge")
	p := position{turn: placement.Turn}
	for _, placed := range placement.Pieces {
		if placed.King && !r.horseshoe[placed.Site] {
			return p, fmt.Errorf("the rider on %s is not on a horseshoe", r.board.Sites[placed.Site].Name)
		}
		p.put(placed.Site, piece{uint8(placed.Seat + 1), placed.King})
	}
	for _, c := range placement.Other {
		if c.Key == "charge" {
			n, err := c.Number(1, charges)
			if err != nil {
				return p, err
			}
			p.charge = uint8(n - 1)
			continue
		}
		points, err := c.Tally(len(sides), math.MaxInt16)
		if err != nil {
			return p, err
		}
		for seat, n := range points {
			p.points[seat] = int16(n)
		}
	}
	return p, err
}

// Show gives a rider as a king.
func (r *rules) Show(p *position) game.Scene {
	var scene game.Scene
	for site, c := range p.squares {
		if c.owner == 0 {
			continue
		}
		shown := game.Piece{Colour: sides[c.owner-1].Colour}
		if c.rider {
			shown.Kind = game.King
		}
		scene.Placed = append(scene.Placed, game.Placed{Site: site, Piece: shown})
	}
	return scene
}
