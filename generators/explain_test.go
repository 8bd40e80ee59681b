package generators

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/rules"
)

// ringed returns the names that stand in a fault's ring.
func ringed(s draw.Sheet) (names []string) {
	for _, item := range s.Drawing {
		shape, _ := item.(draw.Shape)
		for _, text := range s.Drawing.Texts() {
			if shape.Fill == draw.Red.Mid() && shape.Bounds().Holds(text.Bounds()) {
				names = append(names, text.String)
			}
		}
	}
	return names
}

func TestExplainRingsTheSitesAtFault(t *testing.T) {
	const file = "sites: {a: [0, 0], b: [1, 0], c: [2, 0], d: [1, 1], остров: [3, 3]}\nlines: [[a, c], [a, d, b]]\n"
	k, err := Explain(t.Context(), "siege", ownBoard(file))
	require.NoError(t, err)
	assert.False(t, k.Report.Playable)
	require.Equal(t, 1, k.Sheets())
	assert.ElementsMatch(t, []string{"a", "b", "c", "остров"}, ringed(k.layout.Document.Sheet(0)))
	assert.Contains(t, string(kitFiles(t, k, "why.svg")[0]), "<svg")
	checkPDF(t, k, kitFiles(t, k, "why.pdf")[0])
}

func TestExplainDrawsAnyBoardInsideItsSheet(t *testing.T) {
	for _, file := range []string{
		"sites: {a: [0, 0]}",
		"sites: {a: [0, 0], b: [0, 0]}\nlines: [{sites: [a, b], centre: [0, 0], one-way: true}]",
		"sites: {棋: [-1000, 0], WWWWWWWWWWWWWWWWWWWWWWWW: [1000, 0.001], c: [1000, 0]}",
	} {
		k, err := Explain(t.Context(), "siege", ownBoard(file))
		require.NoError(t, err, file)
		s := k.layout.Document.Sheet(0)
		assert.True(t, draw.Box(0, 0, s.W, s.H).Holds(s.Drawing.Bounds()), file)
		checkPDF(t, k, kitFiles(t, k, "why.pdf")[0])
	}
}

func TestExplainReportsWhatVerifyDoes(t *testing.T) {
	k, err := Explain(t.Context(), "hard-finish", rules.Set("invent", "true"))
	require.NoError(t, err)
	assert.Empty(t, ringed(k.layout.Document.Sheet(0)))
	report, err := Verify(t.Context(), "hard-finish", k.Settings...)
	require.NoError(t, err)
	assert.Equal(t, report, k.Report, k.Command)

	_, err = Explain(t.Context(), "dice")
	assert.ErrorContains(t, err, "not a game")
}
