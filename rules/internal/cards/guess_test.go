package cards

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/search"
)

// backs leaves only the size of each hand but a seat's own.
func backs(hands *[mostPlayers]set, seat game.Seat) {
	for other, hand := range hands {
		if game.Seat(other) != seat {
			hands[other] = set(hand.len())
		}
	}
}

func TestAPlayerSeesOnlyItsOwnHand(t *testing.T) {
	gametest.SeesNothingHidden(t, Nine(4, Hearts).Engine.(search.Guide[ninePosition, move]), 5, func(p ninePosition, seat game.Seat) ninePosition {
		backs(&p.hands, seat)
		return p
	})
	gametest.SeesNothingHidden(t, Stukalka(7).Engine.(search.Guide[stukalkaPosition, move]), 10, func(p stukalkaPosition, seat game.Seat) stukalkaPosition {
		backs(&p.hands, seat)
		p.spare, p.stock, p.aside = set(p.spare.len()), set(p.stock.len()), set(p.aside.len())
		return p
	})
}
