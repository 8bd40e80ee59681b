package wood

import (
	"bytes"
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/catalogue/ordertest"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// cutting returns the press for a product, and its parts.
func cutting(t require.TestingT, product, flags string) (*Press, *kit.Contents) {
	r, err := ordertest.Request(context.Background(), product, "laser=true "+flags)
	require.NoError(t, err)
	recipe := ordertest.Recipe(product)
	w, err := New(r, recipe)
	require.NoError(t, err)
	parts, err := recipe.Make(context.Background(), &kit.Order{Request: *r, Medium: w})
	require.NoError(t, err)
	return w, parts
}

// newCutter returns a press for parts of a test's own.
func newCutter(t require.TestingT, flags string) *Press {
	w, _ := cutting(t, "tokens", "to=1 "+flags)
	return w
}

func TestAKerfTooLargeForTheDetailsIsRefused(t *testing.T) {
	plate := draw.Box(0, 0, 30, 30).Path()
	slotted := draw.From(0, 0).Line(10, 0).Line(10, 8).Line(10.5, 8).Line(10.5, 0).Line(30, 0).Line(30, 30).Line(0, 30).Close()
	for _, p := range []kit.Part{
		{Name: msg.Raw("drilled plate"), Outline: plate, Holes: []draw.Path{draw.Circle(draw.XY(9, 9), .25)}},
		{Name: msg.Raw("slit plate"), Outline: plate, Holes: []draw.Path{draw.Box(5, 5, .5, 9).Path()}},
		{Name: msg.Raw("slotted plate"), Outline: slotted},
	} {
		_, err := newCutter(t, "kerf=0.4").Lay(t.Context(), &kit.Contents{Pieces: []kit.Part{p}})
		require.NoError(t, err)
		_, err = newCutter(t, "kerf=0.6").Lay(t.Context(), &kit.Contents{Pieces: []kit.Part{p}})
		assert.ErrorContains(t, err, "--kerf: 0.6 mm is too large for the details of the "+p.Name.String())
	}
}

func TestAThinWebIsRefuted(t *testing.T) {
	l, err := newCutter(t, "").Lay(t.Context(), &kit.Contents{Pieces: []kit.Part{
		{Name: msg.Raw("washer"), Outline: draw.Circle(draw.Pt{}, 10), Holes: []draw.Path{draw.Circle(draw.Pt{}, 9.2)}},
	}})
	require.NoError(t, err)
	assert.Equal(t, rules.Refuted, l.Findings[0].Grade)
	assert.Contains(t, l.Findings[0].Detail, "the washer leaves a web under 1 mm")
}

func TestReadBackNeedsEveryPanelAsWritten(t *testing.T) {
	for product, flags := range map[string]string{"siege": "size=360 style=inset", "draughts": "size=360 dark=hatch"} {
		w, parts := cutting(t, product, flags)
		l, err := w.Lay(t.Context(), parts)
		require.NoError(t, err)
		faults := func(pieces []proof.Piece) int {
			found, err := proof.Check(parts.Board.Layout, pieces...)
			require.NoError(t, err)
			return len(found)
		}
		require.Zero(t, faults(l.Board))
		for i := range l.Board {
			unscored := slices.Clone(l.Board)
			unscored[i].SVG = bytes.ReplaceAll(unscored[i].SVG, []byte("#0000FF"), []byte("none"))
			assert.NotZero(t, faults(unscored), "%s without the scores of panel %d", product, i+1)
		}
	}
}
