//go:build tools

package siege

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsFairBeatsSpoilers(t *testing.T) {
	gametest.FairBeatsSpoilers(t, newRules(Board()).contest(), 10)
}
