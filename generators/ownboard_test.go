package generators

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
)

func TestInventedCrossingsFitOneSheet(t *testing.T) {
	for _, id := range []string{"hares-and-wolves", "scouts", "away-and-home"} {
		for seed, length := range []string{"short", "medium", "long"} {
			k := buildKit(t, id, fmt.Sprintf("invent=true seed=%d length=%s parts=board", seed, length))
			checkPages(t, k)
			checkClaims(t, k)
			assert.Equal(t, 1, k.Sheets(), k.Command)
		}
	}
}

func TestBoardsOfPointsAreDrawnAtAnyAngleAndScale(t *testing.T) {
	for _, id := range []string{"mill", "big-mill", "hares-and-wolves", "scouts", "away-and-home"} {
		b := builtInBoard(t, id)
		for i, site := range b.Sites {
			b.Sites[i].At = layouts.Point{X: .5*site.At.X - .7*site.At.Y, Y: .7*site.At.X + .5*site.At.Y}
		}
		k, err := Build(t.Context(), id, ownBoard(string(b.Format())))
		require.NoError(t, err, id)
		checkPages(t, k)
		checkClaims(t, k)
	}
}

func TestAMillThatNobodyCanWinIsNotMade(t *testing.T) {
	const ladder = `sites: {a: [0, 0], b: [1, 0], c: [2, 0], d: [0, 1], e: [1, 1], f: [2, 1]}
lines: [[a, b], [b, c], [d, e], [e, f], [a, d], [c, f]]`
	_, err := Build(t.Context(), "mill", ownBoard(ladder))
	var refuted *RefutedError
	require.ErrorAs(t, err, &refuted)
	assert.ErrorContains(t, err, "my.yaml: no line has three sites")
}

func TestInventedRacesPrintWithTheirSeed(t *testing.T) {
	for seed := range 12 {
		k := buildKit(t, "hard-finish", fmt.Sprintf("invent=true parts=board seed=%d", seed))
		assert.Contains(t, pageTexts(k)[0], fmt.Sprint("--seed ", seed))
	}
}

func TestRacesOnOwnBoards(t *testing.T) {
	const spiral = `sites: {1: [0, 0], 2: [1, 0], 3: [2, 0], 4: [3, 0], 5: [3, 1.5], 6: [2, 1.5], 7: [1, 1.5], 8: [0, 1.5]}
lines:
  - {sites: [1, 2, 3, 4, 5, 6, 7, 8], kind: track, one-way: true}
  - {sites: [7, 2], kind: arrow, one-way: true}
zones: {start: [1], finish: [8]}`
	flower, err := layouts.Builtin("three-petals")
	require.NoError(t, err)
	for i := range flower.Sites {
		flower.Sites[i].At.X *= -1.3
	}
	for id, file := range map[string]string{"hard-finish": spiral, "three-petals": string(flower.Format())} {
		k, err := Build(t.Context(), id, ownBoard(file))
		require.NoError(t, err)
		checkPages(t, k)
		checkClaims(t, k)
	}
}

// The board file lets a line pass nearer to a site than the usual points reach.
func TestPointsShrinkWhereALinePassesClose(t *testing.T) {
	for _, id := range []string{"mill", "big-mill", "siege", "hares-and-wolves", "scouts", "away-and-home", "three-petals", "barbican", "hard-finish"} {
		t.Run(id, func(t *testing.T) {
			b := builtInBoard(t, id)
			sound := func() bool {
				j, err := newJob(t.Context(), id, []rules.Setting{ownBoard(string(b.Format()))}, rules.Quick)
				return err == nil && j.request.Setup.Sound()
			}
			require.True(t, squeeze(b, sound))
			k, err := Build(t.Context(), id, ownBoard(string(b.Format())), rules.Set("parts", "board"))
			require.NoError(t, err)
			checkClaims(t, k)
		})
	}
}

// squeeze moves a site to just over a quarter of a pitch from a line that is not
// its own, and reports whether it found a way that leaves the board sound.
func squeeze(b *layouts.Board, sound func() bool) bool {
	const stretch = 2 // so that there is room beside the middle of a link
	for i, site := range b.Sites {
		b.Sites[i].At = layouts.Point(draw.Pt(site.At).Mul(stretch))
	}
	for _, link := range b.Links() {
		course := b.Course(link)
		for _, share := range []float64{.5, .6, .4} {
			from, to := draw.Pt(course[len(course)/2-1]), draw.Pt(course[len(course)/2])
			for _, side := range []float64{90, -90} {
				at := layouts.Point(from.Toward(to, share).Add(draw.Polar(.255, to.Sub(from).Angle()+side)))
				for i, site := range b.Sites {
					if i == link.From || i == link.To || site.At.Distance(at) > 2*stretch {
						continue
					}
					if b.Sites[i].At = at; b.Faults() == nil && sound() {
						return true
					}
					b.Sites[i].At = site.At
				}
			}
		}
	}
	return false
}
