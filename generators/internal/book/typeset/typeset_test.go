package typeset

import (
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
)

// The property tests are the same on every run, unless -rapid.seed says otherwise.
var _ = flag.Set("rapid.seed", "1")

var roman, bold = draw.Type(font.Serif, 4, draw.Ink), draw.Type(font.SerifBold, 4, draw.Ink)

func texts(lines []Line) []string {
	all := make([]string, len(lines))
	for i, l := range lines {
		for _, s := range l {
			all[i] += s.Text
		}
	}
	return all
}

func TestLinesFitAndLoseNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var spans []Span
		typed := ""
		for i, text := range rapid.SliceOf(rapid.StringOf(rapid.RuneFrom([]rune("aWiщ-.\u00a0   ")))).Draw(t, "texts") {
			spans, typed = append(spans, Span{[]draw.Style{roman, bold}[i%2], text}), typed+text
		}
		n, narrow := rapid.IntRange(0, 5).Draw(t, "n"), rapid.Float64Range(8, 60).Draw(t, "narrow")
		lines := Measure(spans...).BreakAround(n, narrow, 60)
		for i, l := range lines {
			require.LessOrEqual(t, l.Width(), 60+1e-6)
			require.True(t, i >= n || l.Width() <= narrow+1e-6, "line %d runs into the picture", i)
		}
		letters := func(s string) string { return strings.Join(strings.Fields(s), "") }
		require.Equal(t, letters(typed), letters(strings.Join(texts(lines), "")))
	})
}

func TestLinesAreEvenAndKeepBoundWordsTogether(t *testing.T) {
	width := roman.Width("aaa aa") + .01
	assert.Equal(t, []string{"aaa", "aa aa", "aaaaa"}, texts(Measure(Span{roman, "aaa aa aa aaaaa"}).Break(width)), "filling each line in turn leaves one very short")
	assert.Equal(t, []string{"aaa", "a aa"}, texts(Measure(Span{roman, "aaa a\u00a0aa"}).Break(width)))
	assert.Equal(t, []string{"aaa", "aa,"}, texts(Measure(Span{roman, "aaa "}, Span{bold, "aa"}, Span{roman, ","}).Break(width)))
}

// lines returns a galley of n slugs, each 1 high, with penalties before some.
func lines(n int, penalties map[int]Penalty) *Galley {
	var g Galley
	for i := range n {
		g.Avoid(penalties[i])
		g.Add(Slug{Height: 1})
	}
	return &g
}

// lengths returns how many slugs go on each page of 20.
func lengths(g *Galley) []int {
	pages, _ := g.Pages(20)
	var counts []int
	for _, p := range pages {
		counts = append(counts, len(p))
	}
	return counts
}

func TestPageBreaks(t *testing.T) {
	assert.Equal(t, []int{20}, lengths(lines(20, nil)))
	assert.Equal(t, []int{20, 15}, lengths(lines(35, nil)))
	assert.Equal(t, []int{19, 16}, lengths(lines(35, map[int]Penalty{20: Dire})), "a heading goes over with its text")
	assert.Equal(t, []int{14, 7}, lengths(lines(21, nil)), "the last page is not left nearly empty")

	g := lines(17, nil)
	g.Float(Slug{Height: 6}, g.Y)
	for range 12 {
		g.Add(Slug{Height: 1})
	}
	assert.Equal(t, []int{17, 13}, lengths(g), "a picture goes over with the lines beside it")
}

func TestPagesHoldEverySlugOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var g Galley
		heights := rapid.SliceOfN(rapid.Float64Range(.1, 20), 1, 60).Draw(t, "heights")
		for _, h := range heights {
			g.Avoid(rapid.SampledFrom([]Penalty{0, Welcome, Poor, Dire}).Draw(t, "penalty"))
			g.Add(Slug{Height: h})
		}
		pages, _ := g.Pages(20)
		var got []float64
		for _, p := range pages {
			require.LessOrEqual(t, p.Height(), 20+1e-6)
			for _, s := range p {
				got = append(got, s.Height)
			}
		}
		require.Equal(t, heights, got)
	})
}

func TestHalvesAreLevel(t *testing.T) {
	left, right := lines(10, map[int]Penalty{5: Dire, 4: Dire}).Halves()
	assert.Equal(t, [2]int{6, 4}, [2]int{len(left), len(right)})
}
