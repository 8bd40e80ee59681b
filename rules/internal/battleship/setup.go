package battleship

import (
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

// sample is the fleet in the set-up picture.
var sample = Fleet{
	{1, 1, 4, false}, {8, 0, 3, true}, {0, 6, 3, true}, {3, 4, 2, true}, {6, 8, 2, false}, {8, 5, 2, false},
	{0, 3, 1, false}, {6, 3, 1, false}, {3, 8, 1, false}, {9, 9, 1, false},
}

// New sets the game up.
func New() game.Spec {
	r := rules{}
	return game.Spec{
		Sides: sides, Engine: search.Guide[position, Ship]{Game: r, Sides: sides, Habit: hunt}, Verify: r.verify, Start: new(r.Show(&position{seas: [2]sea{{fleet: sample}}})),
		Facts: []game.Fact{{Name: "side", Value: Side}, {Name: "ships", Value: len(lengths)}},
	}
}

func (r rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	const longest = allShips + 2*cells
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, Ship]{Games: 50, Limit: longest})
	if effort == game.Quick {
		return findings
	}
	return append(findings, verify.Balance(ctx, hidden{}, sides, verify.Trial[position, Ship]{Player: hunt, Kind: "hunting", Games: 1000, Limit: longest}))
}

// hidden leaves the fleets to chance, so that a sample counts only the shots.
type hidden struct{ rules }

func (h hidden) Turn(p *position) game.Seat {
	if p.placing() {
		return game.Chance
	}
	return h.rules.Turn(p)
}

// hunt shoots at random, but finishes a ship that it has hit and wastes no shot
// beside a sunk one. It uses only what its own shots have shown.
func hunt(p *position, moves []Ship, r *rng.Source) int {
	target := &p.seas[p.turn^1]
	useless, promising := target.cleared(), set{}
	for cell := range cells {
		if !target.shots.has(cell) || !target.ships.has(cell) || useless.has(cell) {
			continue
		}
		// The rest of a wounded ship is beside a hit, and never at its corner.
		column, row := cell%Side, cell/Side
		promising = promising.union(Ship{column, row, 1, false}.area(1))
		for _, corner := range [][2]int{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			useless = useless.union(Ship{column + corner[0], row + corner[1], 1, false}.area(0))
		}
	}
	choice, ties := 0, 0
	for i, m := range moves {
		if cell := m.Row*Side + m.Column; !useless.has(cell) && (promising == set{} || promising.has(cell)) {
			if ties++; r.Intn(ties) == 0 {
				choice = i
			}
		}
	}
	return choice
}
