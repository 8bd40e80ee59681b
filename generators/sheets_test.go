package generators

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/generators/internal/catalogue/ordertest"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/rules"
)

func TestSheetsThatCannotBeMadeAreRefused(t *testing.T) {
	for order, want := range map[string]string{
		"lotto count=0":                               "--count",
		"lotto count=100001":                          "from 1 to 100000",
		"lotto first=99999 count=3":                   "give --count 2 or fewer",
		"lotto per-page=6 paper=100x150":              "put fewer on a page",
		"battleship per-page=4 paper=a5":              "put fewer on a page",
		"dots-and-boxes grid=13":                      "from 2 to 12",
		"dots-and-boxes grid=12x12 cell=20":           "--cell: 12 × 12 boxes of 20 mm do not fit",
		"consequences paper=100x120":                  "too short",
		"lotto parts=pieces per-page=1 paper=12x12cm": "caller's sheet",
	} {
		product, flags, _ := strings.Cut(order, " ")
		_, err := Build(t.Context(), product, ordertest.Settings(flags)...)
		assert.ErrorAs(t, err, new(*rules.InputError), order)
		assert.ErrorContains(t, err, want, order)
	}
}

func TestEachBattleshipGameHasItsOwnFleet(t *testing.T) {
	k := buildKit(t, "battleship", "fleet=random seed=3 count=4 per-page=1 parts=board")
	assert.Contains(t, claimsOf(k), rules.Claim("fleets-legal"))
	var fleets []draw.Drawing
	for i := range k.Sheets() {
		fleet := k.layout.Document.Run.Fill(i, nil)
		assert.NotEmpty(t, fleet)
		assert.NotContains(t, fleets, fleet)
		fleets = append(fleets, fleet)
	}
	assert.Len(t, fleets, 4)
	assert.NotContains(t, buildKit(t, "battleship", "").Command, "seed", "blank sheets are not random")
}

func TestBattleshipIsLetteredForItsLanguage(t *testing.T) {
	for lang, want := range map[string]string{"en": "ABCDEFGHIJ", "ru": "АБВГДЕЖЗИК"} {
		letters := ""
		for _, text := range buildKit(t, "battleship", "per-page=1 lang="+lang).layout.Document.Sheet(0).Drawing.Texts() {
			if _, err := strconv.Atoi(text.String); err != nil && len([]rune(text.String)) == 1 {
				letters += text.String
			}
		}
		assert.Equal(t, want+want, letters)
	}
}

func TestDotsInEverySize(t *testing.T) {
	for _, grid := range []string{"2x2", "3x3", "2x12", "12x2", "7x7", "12x12"} {
		for _, flags := range []string{"paper=a5 lang=ru rules=standard", "paper=letter"} {
			k := buildKit(t, "dots-and-boxes", "grid="+grid+" "+flags)
			checkPages(t, k)
			checkClaims(t, k)
		}
	}
}

func TestEveryPlayerGetsAStrip(t *testing.T) {
	assert.Equal(t, 3, buildKit(t, "consequences", "players=5 parts=board").Sheets())
	assert.Equal(t, 7, buildKit(t, "consequences", "count=7 parts=board").Sheets())
}
