//go:build tools

package riders

import (
	"fmt"
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsItIsAGoodGameOnAllTerms(t *testing.T) {
	for _, target := range []int{15, 20, 25, 30} {
		for _, captures := range []int{0, 6, 9} {
			t.Run(fmt.Sprint(target, "-", captures), func(t *testing.T) { gametest.GoodGame(t, New(Terms{target, captures})) })
		}
	}
}

func TestToolsFairBeatsSpoilers(t *testing.T) {
	for _, terms := range []Terms{usual, {30, 9}} {
		t.Run(fmt.Sprint(terms.Target), func(t *testing.T) { gametest.FairBeatsSpoilers(t, newRules(terms).contest(), 10) })
	}
}
