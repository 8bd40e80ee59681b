//go:build tools

package barbican

import (
	"fmt"
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsItIsAGoodGameAtEveryTable(t *testing.T) {
	for players := 2; players <= maxSeats; players++ {
		t.Run(fmt.Sprint(players), func(t *testing.T) { gametest.GoodGame(t, builtIn(t, players)) })
	}
}

func TestToolsFairBeatsSpoilers(t *testing.T) {
	for _, players := range []int{2, maxSeats} {
		t.Run(fmt.Sprint(players), func(t *testing.T) {
			gametest.FairBeatsSpoilers(t, newRules(builtIn(t, players).Board, players).contest(), 10)
		})
	}
}
