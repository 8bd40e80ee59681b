package generators

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/catalogue/ordertest"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/proof/audit"
	"github.com/boardpress/boardpress/rules"
)

func TestOneSizeGivesTheOthers(t *testing.T) {
	_, bySize := partsOf(t, "siege", "size=25cm")
	assert.InDelta(t, 250, bySize.Board.Bounds().W, 1e-6)
	_, byCell := partsOf(t, "siege", "cell="+strconv.FormatFloat(bySize.Board.FromLayout.Factor(), 'f', -1, 64))
	_, byPiece := partsOf(t, "siege", "piece="+strconv.FormatFloat(bySize.Pieces[0].Bounds().W, 'f', -1, 64))
	assert.InDelta(t, 250, byCell.Board.Bounds().W, 1e-6)
	assert.InDelta(t, 250, byPiece.Board.Bounds().W, 1e-6)

	assert.Equal(t, 1, buildKit(t, "siege", "size=page paper=a5 parts=board").Sheets())
}

func TestCountersAreComfortableByDefault(t *testing.T) {
	for _, p := range Products() {
		if p.Game == nil {
			continue
		}
		_, parts := partsOf(t, p.ID, "seed=1")
		for _, part := range parts.Pieces {
			if part.Piece != nil && part.Piece.Kind == rules.Counter {
				require.GreaterOrEqual(t, part.Bounds().W, 18-1e-6, p.ID)
			}
		}
	}
}

func TestPiecesFitIsRefutedByAWrongKit(t *testing.T) {
	j, parts := partsOf(t, "siege", "")
	piecesFit := func(parts *kit.Contents) rules.Finding {
		report, err := audit.Report(t.Context(), j.request, parts, &kit.Layout{}, rules.Quick)
		require.NoError(t, err)
		return report.Findings[slices.IndexFunc(report.Findings, func(f rules.Finding) bool { return f.Claim == rules.PiecesFit })]
	}
	assert.Equal(t, rules.Proved, piecesFit(parts).Grade)

	short := *parts
	short.Pieces = parts.Pieces[1:]
	assert.Equal(t, rules.Refuted, piecesFit(&short).Grade)
	assert.Equal(t, "blue counter: 1 too few", piecesFit(&short).Detail)

	_, large := partsOf(t, "siege", "piece=30")
	large.Board = parts.Board
	assert.Contains(t, piecesFit(large).Detail, "pieces are 30.0 mm wide, but")
}

func TestDuplexGivesOneSidedSheetsBlankBacks(t *testing.T) {
	single := buildKit(t, "siege", "size=400 parts=board,pieces")
	double := buildKit(t, "siege", "size=400 parts=board,pieces duplex=long")
	require.Equal(t, 2*single.Sheets(), double.Sheets())
	for i := range double.Sheets() {
		assert.Equal(t, i%2 == 1, len(double.layout.Document.Sheet(i).Drawing) == 0, "page %d", i+1)
	}
}

func TestSeamsFollowTheGrid(t *testing.T) {
	for _, flags := range []string{"size=400", "size=555 paper=letter", "cell=20 paper=a5 margin=17"} {
		tiles := buildKit(t, "halma", flags).layout.Board
		require.Greater(t, len(tiles), 1)
		for _, tile := range tiles {
			for _, corner := range tile.Window {
				p := tile.ToBoard(corner)
				for _, v := range []float64{p.X, p.Y} {
					if v > -.5 && v < 15.5 {
						assert.InDelta(t, .5, math.Abs(v-math.Round(v)), 1e-3, flags)
					}
				}
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const title = `<b>"A" & (B)\</b>`
	k, err := Build(t.Context(), "siege", rules.Set("title", title))
	require.NoError(t, err)
	checkPDF(t, k, kitFiles(t, k, "kit.pdf")[0])
	for _, file := range kitFiles(t, k, "kit.svg") {
		assert.NotContains(t, strings.ToLower(string(file)), "<b>")
	}
	assert.Equal(t, `boardpress make siege --title '`+title+`'`, k.Command)
}

func TestBadOptionsNameTheirCause(t *testing.T) {
	for flags, want := range map[string]string{
		"size=0":                  "--size: \"0\" is out of range",
		"size=50m":                "to 2000 mm",
		"size=60":                 "too small to handle; for 8 mm, give --size",
		"piece=7":                 "from 8 to",
		"cell=250":                "the limit is 2000 mm",
		"size=200 cell=20":        "give only one of",
		"margin=120":              "use a narrower margin",
		"title=漢":                 "the fonts cannot print",
		"title=🎲":                 "U+1F3B2",
		"players=3":               "use 2",
		"rules=standard":          "use source",
		"count=3":                 "no such option",
		"size=2000 paper=100x100": "use larger paper",
	} {
		_, err := Build(t.Context(), "siege", ordertest.Settings(flags)...)
		var input *rules.InputError
		require.ErrorAs(t, err, &input, flags)
		assert.ErrorContains(t, err, want, flags)
	}
}

func TestPaperDiceAreNotGluedToCard(t *testing.T) {
	for _, id := range []string{"dice", "three-petals", "hard-finish", "backgammon"} {
		words := strings.Join(pageTexts(buildKit(t, id, "")), " ")
		assert.Contains(t, words, "all but the dice to card", id)
		assert.NotContains(t, words, "the pieces to card", id)
	}
}
