package domino

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestAPlayerSeesOnlyItsOwnHand(t *testing.T) {
	view := func(p position, seat game.Seat) position {
		p.stock = set(p.stock.len())
		for other := range p.seats {
			if other != seat {
				p.hands[other] = set(p.hands[other].len())
			}
		}
		return p
	}
	for _, v := range []Variant{Draw(), Goat(), Blitz(), Bergen(), Sevastopol(), Fives(4), French()} {
		for _, players := range []int{int(v.fewest), 4} {
			gametest.SeesNothingHidden(t, newRules(v, players).guide(), 3, view)
		}
	}
	gametest.SeesNothingHidden(t, newRules(Blitz(), 5).guide(), 10, view) // the opener knows something of the stock
}
