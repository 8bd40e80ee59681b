package impose

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"pgregory.net/rapid"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/templates/msg"
)

// markedDeck returns cards that carry a word at one corner of each face. The
// card's top left corner is the top right when seen from behind.
func markedDeck(n int, w, h float64) []kit.Part {
	style := draw.Type(font.Sans, 3, draw.Ink)
	parts := make([]kit.Part, n)
	for i := range parts {
		card := draw.Box(5, 7, w, h)
		parts[i] = kit.Part{
			Name: msg.Raw("card"), Outline: card.Path(), BackBleed: draw.Red.Solid(),
			Art: draw.Drawing{style.Left(draw.XY(card.X+9, card.Y+6), "face"+strconv.Itoa(i))},
			Back: draw.Drawing{
				card.Inset(-10).Path().Fill(draw.Blue.Solid()), // a pattern that runs on past the card
				style.Left(draw.XY(card.Right()-9, card.Y+6), "back"+strconv.Itoa(i)),
			},
		}
	}
	return parts
}

// through returns where a point of a sheet's second page ends up, as seen
// through the paper from the front. The printer turns the sheet about one of
// its edges, and then misses its aim by drift, as seen with the sheet held
// upright from behind.
func (p *Paper) through(at, drift draw.Pt) draw.Pt {
	aboutUpright := p.Duplex == OneSided || (p.Duplex == LongEdge) == (p.H >= p.W)
	if aboutUpright {
		at.X = p.W - at.X
	} else {
		at.Y = p.H - at.Y
	}
	return at.Add(draw.XY(-drift.X, drift.Y))
}

func wordsOf(s draw.Sheet, prefix string) map[int]draw.Text {
	words := map[int]draw.Text{}
	for _, text := range s.Drawing.Texts() {
		var i int
		if _, err := fmt.Sscanf(text.String, prefix+"%d", &i); err == nil {
			words[i] = text
		}
	}
	return words
}

func TestAFlipPutsEachBackBehindItsFront(t *testing.T) {
	for _, sheet := range []draw.Pt{{X: 210, Y: 297}, {X: 215.9, Y: 279.4}, {X: 297, Y: 210}} {
		for _, duplex := range []Duplex{OneSided, LongEdge, ShortEdge} {
			for _, offset := range []draw.Pt{{}, {X: 2, Y: -1.5}, {X: 10, Y: 10}, {X: -10, Y: -10}} {
				// Cards lie turned, and dominoes upright; most counts leave a row part filled.
				for _, deck := range [][]kit.Part{markedDeck(1, 57.2, 88.9), markedDeck(13, 57.2, 88.9), markedDeck(52, 63.5, 88.9), markedDeck(23, 24, 48)} {
					p := &Paper{W: sheet.X, H: sheet.Y, Margin: 10, Duplex: duplex, BackOffset: offset}
					t.Run(fmt.Sprint(sheet, duplex, offset, len(deck)), func(t *testing.T) { checkFlip(t, p, deck) })
				}
			}
		}
	}
}

func checkFlip(t *testing.T, p *Paper, deck []kit.Part) {
	p.ReserveFooter()
	laid, err := p.Lay(&kit.Contents{Pieces: deck})
	require.NoError(t, err)
	drift := p.BackOffset.Mul(-1) // the offset is there to cancel it
	if p.Duplex == OneSided {
		drift = draw.Pt{} // backs that are glued on do not drift
	}
	seen := 0
	for i := 0; i < len(laid.Sheets); i += 2 {
		faces, backs := wordsOf(laid.Sheets[i], "face"), wordsOf(laid.Sheets[i+1], "back")
		require.Len(t, backs, len(faces))
		for n, face := range faces {
			back := backs[n]
			assert.InDelta(t, 0, p.through(back.At, drift).Sub(face.At).Len(), 1e-6, "card %d", n)
			above := func(text draw.Text) draw.Pt { return text.At.Add(draw.Polar(1, text.Angle-90)) }
			assert.InDelta(t, 0, p.through(above(back), drift).Sub(above(face)).Len(), 1e-6, "the back of card %d is upside down", n)
			seen++
		}
	}
	assert.Equal(t, len(deck), seen)
}

func TestABackBleedsOutwardsButNotOntoItsNeighbours(t *testing.T) {
	b := block{origin: draw.XY(20, 20), columns: 3, rows: 2, w: 30, h: 50}
	const n = 5
	for i := range n {
		for j := range n {
			shared := b.bled(i, n).Intersect(b.slot(j))
			assert.Equal(t, i == j, shared.W*shared.H > 0, "back %d over card %d", i, j)
		}
		for angle := 0.0; angle < 360; angle += 90 {
			shifted := b.slot(i).Transform(draw.Shift(draw.Polar(backBleed-.01, angle)))
			for _, corner := range shifted.Inset(.001).Corners() {
				covered := false
				for j := range n {
					covered = covered || b.bled(j, n).Holds(draw.Around(corner, 0, 0))
				}
				assert.True(t, covered, "card %d, shifted at %g°", i, angle)
			}
		}
	}
}

func TestNoSheetOfADeckIsAlmostEmpty(t *testing.T) {
	assert.Equal(t, []int{8, 8, 8, 8, 4}, shares(36, 8))
	assert.Equal(t, []int{14, 14}, shares(28, 27))
	for most := 1; most < 30; most++ {
		for n := most; n < 60; n++ {
			counts, sum := shares(n, most), 0
			require.Len(t, counts, int(math.Ceil(float64(n)/float64(most))))
			for _, count := range counts {
				require.True(t, count <= most && 2*count >= most, "%d in %ds: %v", n, most, counts)
				sum += count
			}
			require.Equal(t, n, sum)
		}
	}
}

func TestNoOffsetPushesABackIntoTheMargin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mm := func(name string, lo, hi float64) float64 { return rapid.Float64Range(lo, hi).Draw(t, name) }
		p := &Paper{
			W: mm("width", 148, 300), H: mm("height", 148, 300), Margin: 10, BackOffset: draw.XY(mm("x", -10, 10), mm("y", -10, 10)),
			Duplex: rapid.SampledFrom([]Duplex{LongEdge, ShortEdge}).Draw(t, "duplex"),
		}
		p.ReserveFooter()
		edge := draw.Box(0, 0, 57.2, 88.9).Path()
		card := kit.Part{Outline: edge, Back: draw.Drawing{edge.Fill(draw.Ink)}}
		leaves, err := p.deckLeaves(slices.Repeat([]kit.Part{card}, 36))
		require.NoError(t, err)
		for _, l := range leaves {
			require.True(t, p.sheet(false).Inset(p.Margin).Holds(l.back.Transform(p.Behind(p.sheet(false))).Bounds()))
		}
	})
}

// The property tests are the same on every run, unless -rapid.seed says otherwise.
var _ = flag.Set("rapid.seed", "1")
