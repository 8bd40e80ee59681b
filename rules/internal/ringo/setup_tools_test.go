//go:build tools

package ringo

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsFairBeatsSpoilers(t *testing.T) {
	gametest.FairBeatsSpoilers(t, newRules(newBoard()).contest(), 10)
}

func TestToolsWhiteWinsAsOftenAsThePageSays(t *testing.T) {
	assert.InDelta(t, .8, gametest.Balance(t, newRules(newBoard()).contest(), 0).Value.Shares[white], .1)
}
