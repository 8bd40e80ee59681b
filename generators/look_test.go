package generators

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

func TestNoSeamCutsATitle(t *testing.T) {
	for _, id := range []string{"halma", "agon", "ringo", "barbican", "backgammon", "international-draughts"} {
		for _, flags := range []string{"", "lang=ru paper=letter", "size=500", "laser=true size=420"} {
			j, k := partsOf(t, id, "parts=board "+flags)
			var art draw.Drawing
			var joins kit.Joins
			frame := k.Board.Frame
			k.Board.Frame = func(at kit.Joins) draw.Drawing {
				art, joins = frame(at), at
				return art
			}
			_, err := j.press.Lay(t.Context(), j.request.Chosen(k))
			require.NoError(t, err)
			titles := slices.DeleteFunc(art.Texts(), func(text draw.Text) bool { return text.String != strings.ToUpper(j.request.Title) })
			assert.True(t, joins[0] == nil || len(titles) >= 2, "%s %s", id, flags)
			for _, title := range titles {
				for _, x := range joins[0] {
					assert.False(t, title.Bounds().Meets(draw.Box(x, 0, 0, k.Board.Bounds().H)), "%s %s: the seam at %.0f mm", id, flags, x)
				}
			}
		}
	}
}

func TestSparesShowTheirSideWithoutColour(t *testing.T) {
	for _, id := range []string{"scouts", "salta", "siege"} {
		_, k := partsOf(t, id, "theme=ink")
		marks := map[rules.Colour][]draw.Path{}
		for _, p := range k.Pieces {
			if !p.Spare {
				continue
			}
			marks[p.Piece.Colour] = nil
			for _, item := range p.Art {
				marks[p.Piece.Colour] = append(marks[p.Piece.Colour], item.(draw.Shape).Path)
			}
		}
		sides := slices.Collect(maps.Values(marks))
		require.Len(t, sides, 2, id)
		assert.NotEqual(t, sides[0], sides[1], id)
	}
}

func TestAnEnvelopeHoldsItsPieces(t *testing.T) {
	for flags, want := range map[string]bool{"": true, "piece=80 count=1": false, "count=200": false} {
		_, k := partsOf(t, "counters", flags)
		_, made := k.Filler(190, 200)
		assert.Equal(t, want, made, flags)
	}
}
