package mill

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestStrongIsPerfectAtTheSmallMill(t *testing.T) {
	gametest.NeverSlips(t, newRules(Small, Small.Board(), 2).guide(), 2000)
}
