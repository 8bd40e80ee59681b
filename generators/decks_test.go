package generators

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/catalogue/ordertest"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof/audit"
	"github.com/boardpress/boardpress/rules"
)

func TestAMissingOrDoubledTileOrCardRefutesTheKit(t *testing.T) {
	for _, p := range Products() {
		if p.Game == nil || p.Game.Family != rules.Dominoes && p.Game.Family != rules.Cards {
			continue
		}
		j, whole := partsOf(t, p.ID, "")
		name := whole.Pieces[5].Piece.String()
		for want, pieces := range map[string][]kit.Part{
			name + ": 1 too few":  slices.Delete(slices.Clone(whole.Pieces), 5, 6),
			name + ": 1 too many": slices.Replace(slices.Clone(whole.Pieces), 6, 7, whole.Pieces[5]),
		} {
			report, err := audit.Report(t.Context(), j.request, &kit.Contents{Pieces: pieces}, &kit.Layout{}, rules.Quick)
			require.NoError(t, err)
			assert.False(t, report.Playable, p.ID)
			assert.ErrorContains(t, &RefutedError{report}, want, p.ID)
		}
	}
}

func TestDominoesAndCardsHaveTheirSizesAndOneBack(t *testing.T) {
	for _, c := range []struct {
		product, flags string
		n              int
		w, h           float64
	}{
		{"dominoes", "", 28, 48, 24},
		{"domino-goat", "domino=6cm", 28, 60, 30},
		{"domino-french", "laser=true", 28, 48, 24},
		{"nine", "", 36, 57.2, 88.9},
		{"stukalka", "card-size=poker", 52, 63.5, 88.9},
	} {
		_, k := partsOf(t, c.product, c.flags)
		backed := slices.DeleteFunc(k.Pieces, func(p kit.Part) bool { return p.Back == nil })
		require.Len(t, backed, c.n, c.product)
		for _, p := range backed {
			assert.InDelta(t, c.w, p.Bounds().W, 1e-9)
			assert.InDelta(t, c.h, p.Bounds().H, 1e-9)
			assert.Equal(t, backed[0].Back, p.Back)
			assert.True(t, p.Back.Bounds().Holds(p.Bounds().Inset(-4)), "%s: the pattern stops short of the bleed", c.product)
		}
	}
}

func TestEveryScoreSheetAndBoxStaysOnItsPage(t *testing.T) {
	for product, players := range map[string]string{
		"dominoes": "4", "domino-goat": "4", "domino-blitz": "8", "domino-bergen": "4", "domino-sevastopol": "3",
		"domino-fives": "4", "domino-french": "5", "nine": "6", "stukalka": "7",
	} {
		for _, flags := range []string{"paper=a5 lang=ru", "paper=a3", "paper=letter margin=25", "paper=297x210"} {
			j, k := partsOf(t, product, flags+" players="+players)
			require.NotEmpty(t, k.Pages, "%s %s", product, flags)
			for _, page := range k.Pages {
				assert.True(t, j.press.Room(false).Holds(page.Art.Bounds()), "%s %s", product, flags)
			}
		}
	}
}

func TestAScoreSheetKeepsItsWordsApart(t *testing.T) {
	for _, p := range Products() {
		if p.Game == nil || p.Game.Family != rules.Dominoes {
			continue
		}
		most := p.Params()[1].Values()
		_, k := partsOf(t, p.ID, "paper=a5 lang=ru players="+most[len(most)-1])
		var seen []draw.Rect
		for _, text := range k.Pages[0].Art.Texts() {
			require.False(t, slices.ContainsFunc(seen, text.Bounds().Meets), "%s: %q runs into other words", p.ID, text.String)
			seen = append(seen, text.Bounds())
		}
	}
}

func TestDominoAndCardRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"nine", "players=5", "shared equally"},
		{"domino-blitz", "players=9", "four to eight"},
		{"domino-goat", "players=3", "two pairs"},
		{"stukalka", "laser=true", "paper only"},
		{"domino-fives", "ends=3", "use 2 or 4"},
		{"dominoes", "paper=100x150", "--parts pieces,rules"},
		{"dominoes", "domino=200 paper=a5", "use larger paper"},
		{"nine", "deck-thickness=100", "from 4 to 60"},
	} {
		_, err := Build(t.Context(), c[0], ordertest.Settings(c[1])...)
		var input *rules.InputError
		require.ErrorAs(t, err, &input, c)
		assert.ErrorContains(t, err, c[2])
	}
}
