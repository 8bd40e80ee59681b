//go:build tools

package agon

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsFairBeatsSpoilers(t *testing.T) {
	gametest.FairBeatsSpoilers(t, newRules(newBoard()).contest(), 10)
}
