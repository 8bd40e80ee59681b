package mill

import (
	"fmt"
	"math"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// Notation gives "d1" for a counter put down and "a1-d1" for one moved,
// followed by "xg7" for each capture.
func (r *rules) Notation(_ *position, m move) string {
	if m == (move{}) {
		return game.Pass
	}
	name := r.board.Sites[m.to.First()].Name
	if m.from != 0 {
		name = r.board.Sites[m.from.First()].Name + "-" + name
	}
	for _, taken := range r.board.Names(m.taken.Sites()...) {
		name += "x" + taken
	}
	return name
}

func (r *rules) Paths(_ *position, m move) [][]int {
	if m == (move{}) {
		return nil
	}
	return [][]int{append(m.from.Sites(), m.to.First())}
}

// Parse also reads "hand: 2 3" and "taken: 1 0", with a number for each seat.
// Without them, nothing has been captured and the other counters are in hand.
// "round: 2" is the second round.
func (r *rules) Parse(text string) (position, error) {
	placement, err := game.ParsePlacement(r.board, r.sides, text, "hand", "taken", "round")
	if err != nil {
		return position{}, err
	}
	p := r.Start()
	p.turn = placement.Turn
	for _, piece := range placement.Pieces {
		if p.hand[piece.Seat] == 0 {
			return p, fmt.Errorf("%s has only %d counters", r.sides[piece.Seat].Key, r.each())
		}
		p.men[piece.Seat] |= game.SetOf(piece.Site)
		p.hand[piece.Seat]--
	}
	for _, c := range placement.Other {
		if c.Key == "round" {
			n, err := c.Number(1, r.rounds)
			if err != nil {
				return p, err
			}
			p.round = uint8(n - 1)
			continue
		}
		counts := &p.hand
		if c.Key == "taken" {
			counts = &p.taken
		}
		tally, err := c.Tally(len(r.sides), math.MaxUint8)
		if err != nil {
			return p, err
		}
		for seat, n := range tally {
			counts[seat] = uint8(n)
		}
	}
	return p, nil
}

func (r *rules) Show(p *position) game.Scene {
	var scene game.Scene
	for seat, side := range r.sides {
		for site := range p.men[seat].All() {
			scene.Placed = append(scene.Placed, game.Placed{Site: site, Piece: game.Piece{Colour: side.Colour}})
		}
	}
	return scene
}
