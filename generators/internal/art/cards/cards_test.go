package cards

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/rules"
)

var bridge = Deck{W: 57.2, H: 88.9, Lang: rules.English}

func TestACardShowsItsRankInPipsAndInTwoCorners(t *testing.T) {
	russian := bridge
	russian.Lang = rules.Russian
	for deck, indices := range map[Deck][]string{bridge: {"J", "Q", "K", "A"}, russian: {"В", "Д", "К", "Т"}} {
		for suit := range 4 {
			for rank := 2; rank <= ace; rank++ {
				face := deck.face(rules.Piece{Value: rank, Suit: suit})
				want := fmt.Sprint(rank)
				if rank >= jack {
					want = indices[rank-jack]
				} else {
					assert.Len(t, face, rank+4, "the pips, two indices and their signs")
				}
				texts := face.Texts()
				require.Len(t, texts, 2)
				assert.Equal(t, []string{want, want}, []string{texts[0].String, texts[1].String})
				assert.InDelta(t, 180, math.Abs(texts[0].Angle-texts[1].Angle), 1e-9)
				assert.True(t, draw.Around(draw.Pt{}, deck.W, deck.H).Inset(1).Holds(face.Bounds()), "%s of suit %d", want, suit)
			}
		}
	}
}

func TestTheTwelveCourtsDifferAndKeepToTheirPanel(t *testing.T) {
	mono := Deck{Mono: true}
	seen := map[string]bool{}
	for suit := range 4 {
		for rank := jack; rank <= king; rank++ {
			portrait := mono.portrait(rules.Piece{Value: rank, Suit: suit})
			assert.True(t, draw.Box(-49, 0, 98, beltLine+1).Holds(portrait.Bounds()), "%d of suit %d: %v", rank, suit, portrait.Bounds())
			var lines []draw.Path
			for _, item := range portrait {
				lines = append(lines, item.(draw.Shape).Path)
			}
			seen[fmt.Sprint(lines)] = true
		}
	}
	assert.Len(t, seen, 12)
}

// The walls are measured between the upright folds, as a ruler would find them.
func TestTheBoxFoldsRoundItsDeck(t *testing.T) {
	for _, thickness := range []float64{4, 15.6, 23.4, 60} {
		n := bridge.Box(thickness).net(&kit.Order{}, rear, front)
		var creases, levels []float64
		for _, fold := range n.folds.Flatten(1) {
			if from, to := fold[0], fold[1]; from.X == to.X {
				creases = append(creases, from.X)
				assert.InDelta(t, bridge.H+1.5, to.Y-from.Y, .6)
			} else {
				levels = append(levels, from.Y)
			}
		}
		creases = append(creases, n.outline.Bounds().Right())
		require.Len(t, creases, 5)
		for i, want := range []float64{bridge.W, thickness, bridge.W, thickness} {
			assert.InDelta(t, want+1.5, creases[i+1]-creases[i], .6, "wall %d", i)
		}
		assert.InDelta(t, creases[2]-creases[1], levels[1]-levels[0], 1e-9, "the lid spans the opening")
	}
}

func TestSmallPaperGetsTheBoxInHalvesOrNotAtAll(t *testing.T) {
	for room, want := range map[draw.Rect]int{{W: 190, H: 264}: 1, {W: 128, H: 177}: 2, {W: 80, H: 120}: 0} {
		o := &kit.Order{Medium: kit.Plain{Upright: room}}
		assert.Len(t, bridge.Box(23.4).Pages(o), want)
	}
}
