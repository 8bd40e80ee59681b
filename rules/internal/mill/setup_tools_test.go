//go:build tools

package mill

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsBigIsAGoodGame(t *testing.T) {
	gametest.GoodGame(t, builtIn(Big, 2))
	gametest.GoodGame(t, builtIn(Big, 3))
}
