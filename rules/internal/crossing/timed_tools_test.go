//go:build tools

package crossing

import (
	"testing"

	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestToolsFairBeatsSpoilers(t *testing.T) {
	for _, v := range variants {
		t.Run(v.ID, func(t *testing.T) { gametest.FairBeatsSpoilers(t, timedOn(t, v).contest(), 10) })
	}
}
