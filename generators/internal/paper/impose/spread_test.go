package impose

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/art/parts"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

func counters(c rules.Colour, n int, diameter float64) []kit.Part {
	return parts.Copies(parts.Disc(rules.Piece{Colour: c}, diameter, parts.Plain), n)
}

func TestRowsAreEvenAndKeepSidesApartWhereTidy(t *testing.T) {
	pieces := slices.Concat(counters(rules.Blue, 10, 20), counters(rules.Red, 3, 20), counters(rules.Gold, 1, 60))
	for tidy, want := range map[tidiness][]int{bySide: {5, 5, 3, 1}, bySize: {7, 6, 1}, dense: {8, 6}} {
		var lengths []int
		for _, r := range tidy.rows(pieces, draw.Box(0, 0, 190, 260)) {
			lengths = append(lengths, len(r.slots))
		}
		assert.Equal(t, want, lengths, "tidiness %d", tidy)
	}
}

func TestASmallPartIsCentredInItsRow(t *testing.T) {
	rows := dense.rows(slices.Concat(counters(rules.Blue, 1, 30), counters(rules.Red, 1, 10)), draw.Box(0, 0, 190, 260))
	for _, item := range drawRows(rows, draw.Pt{}) {
		if _, _, round := item.(draw.Shape).Path.AsCircle(); round {
			assert.InDelta(t, rows[0].h/2, item.Bounds().Centre().Y, 1e-6)
		}
	}
}

func TestTidinessNeverCostsASheet(t *testing.T) {
	p := &Paper{W: 210, H: 297, Margin: 10}
	// Twelve rows of eight fill the sheet, and each side alone would take seven.
	leaves, err := p.pieceLeaves(slices.Concat(counters(rules.Blue, 49, 21), counters(rules.Red, 47, 21)), nil)
	require.NoError(t, err)
	require.Len(t, leaves, 1)
	assert.Equal(t, "glue the pieces to card", leaves[0].note, "with no room for a heading, the footer has the advice")
}

func TestAFillerTurnsToFit(t *testing.T) {
	tall := func(w, h float64) (kit.Part, bool) {
		return kit.Part{Outline: draw.Box(0, 0, 50, 120).Path()}, w >= 50 && h >= 120
	}
	assert.InDelta(t, 120, fill(tall, 190, 130).Bounds().H, 1)
	assert.InDelta(t, 50, fill(tall, 190, 60).Bounds().H, 1)
	assert.Nil(t, fill(tall, 190, 40))
}
