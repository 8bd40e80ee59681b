package barbican

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// Notation gives "r7" for a placing and "r7-s4" for a step or a jump.
func (r *rules) Notation(p *position, m move) string {
	if m == pass {
		return game.Pass
	}
	return strings.Join(r.board.Names(r.Paths(p, m)[0]...), "-")
}

func (r *rules) Paths(_ *position, m move) [][]int {
	if m == pass {
		return nil
	}
	return [][]int{slices.Compact([]int{int(m.from), int(m.to)})}
}

// Parse reads a placement in which every pawn has been placed. A side that it
// leaves out has not won.
func (r *rules) Parse(text string) (position, error) {
	placement, err := game.ParsePlacement(r.board, r.sides, text)
	p := position{turn: placement.Turn}
	var present [maxSeats]bool
	for _, pawn := range placement.Pieces {
		r.put(&p, pawn.Seat, pawn.Site)
		if present[pawn.Seat] = true; !r.inCourt[pawn.Site] {
			p.outside[pawn.Seat]++
		}
	}
	for seat := range r.sides {
		if !present[seat] {
			p.outside[seat] = uint8(r.each)
		}
	}
	return p, err
}

func (r *rules) Show(p *position) game.Scene {
	var scene game.Scene
	for site, owner := range p.owners {
		if owner != 0 {
			scene.Placed = append(scene.Placed, game.Placed{Site: site, Piece: game.Piece{Colour: r.sides[owner-1].Colour}})
		}
	}
	return scene
}
