//go:build tools

package riders

import (
	"fmt"
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsItIsAGoodGameOnShortAndLongTerms(t *testing.T) {
	for _, terms := range []Terms{usual, {20, 0}, {25, 0}, {30, 0}, {15, 6}, {15, 9}, {30, 6}, {30, 9}} {
		t.Run(fmt.Sprint(terms.Target, "-", terms.Captures), func(t *testing.T) { gametest.GoodGame(t, New(terms)) })
	}
}

func TestToolsFairBeatsSpoilers(t *testing.T) {
	gametest.FairBeatsSpoilers(t, newRules(usual).contest(), 10)
}
