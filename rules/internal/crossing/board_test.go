package crossing

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

// parse reads a board file, adding the sites a to z if it names none.
func parse(t testing.TB, file string) *layouts.Board {
	t.Helper()
	if !strings.Contains(file, "\nsites:") {
		file += "\nsites:\n"
		for name := 'a'; name <= 'z'; name++ {
			file += fmt.Sprintf("  %c: [%d, 0]\n", name, name-'a')
		}
	}
	b, err := layouts.Parse("my.yaml", []byte(file))
	require.NoError(t, err)
	return b
}

// field returns a square board of single lines, with the hares along its bottom
// and the wolves along its top.
func field(side, counters int) *layouts.Board {
	b := layouts.Grid(side, side)
	hares, wolves := layouts.Zone{Name: "hares"}, layouts.Zone{Name: "wolves"}
	for i := range counters {
		hares.Sites, wolves.Sites = append(hares.Sites, i), append(wolves.Sites, side*side-1-i)
	}
	b.Zones = []layouts.Zone{hares, wolves}
	return b
}

func TestFaults(t *testing.T) {
	const (
		road   = "lines: [[a, b, c, d, e, f, g, h]]\n"
		scouts = "zones: {blue-headquarters: [a], blue-post: [%s], red-headquarters: [h], red-post: [%s]}"
	)
	for _, c := range []struct {
		variant           *Variant
		file, sites, says string
	}{
		{Hares, road + "zones: {hares: [a], wolves: [g, h]}", "g h a", `my.yaml:2: the zone "wolves" has 2 sites and "hares" has 1`},
		{Hares, road + "zones: {hares: [a, b, c, d, e, f, g], wolves: [h]}", "a b c d e f g", "at most 6 counters"},
		{Hares, road + "zones: {hares: [a, c], wolves: [c, h]}", "c", "two counters would start on c"},
		{Hares, road + "zones: {hares: [a], wolves: [b]}", "a b", "may never stand on joined sites"},
		{Hares, road + "zones: {hares: [a], wolves: [c]}", "a", "no first move for hares"},
		{Hares, "lines: [[d, e, f, g, h], [g, i]]\nzones: {hares: [e, f], wolves: [h, i]}", "h i", "no first move for wolves"},
		{Hares, "lines: [{sites: [a, b, c], one-way: true}]\nzones: {hares: [a], wolves: [c]}", "a b c", "my.yaml:1: the line a-b-c is one-way"},
		{Scouts, road + fmt.Sprintf(scouts, "g", "c"), "g h", "may never stand on joined sites"},
		{Scouts, road + fmt.Sprintf(scouts, "f", "c"), "a f", "no room to pass each other"},
		{Scouts, "lines: [[a, b, c, d, e, f, g, h], [g, i, j]]\n" + fmt.Sprintf(scouts, "j", "c"), "a j", "without passing next to the enemy's headquarters"},
		{Away, road + "zones: {green-home: [a], red-home: [h]}", "h", "red must fill h, but 0 of its counters can get there along lines of kind double"},
	} {
		t.Run(c.says, func(t *testing.T) {
			b := parse(t, c.file)
			faults := c.variant.New(t.Context(), b).Faults
			require.NotEmpty(t, faults)
			assert.Contains(t, b.Describe(faults[0]), c.says)
			assert.Equal(t, c.sites, strings.Join(b.Names(faults[0].Sites...), " "))
		})
	}
	assert.Contains(t, Hares.New(t.Context(), field(9, 3)).Faults[0].Detail, "at most 64; remove 17")
}

func TestSidesThatCannotPassAreRefutedAtOnce(t *testing.T) {
	s := Hares.New(t.Context(), parse(t, "lines: [[a, b, c, d, e, f, g, h]]\nzones: {hares: [a], wolves: [h]}"))
	findings := s.Verify(t.Context(), game.Quick)
	assert.Equal(t, game.Refuted, gametest.Finding(t, findings, game.CanFinish, "").Grade)
	hares := gametest.Finding(t, findings, game.EachSideCanWin, "hares")
	assert.Equal(t, game.Refuted, hares.Grade)
	assert.Equal(t, []string{"h"}, hares.Sites)
	assert.Contains(t, hares.Detail, "my.yaml:11: hares can never win")

	assert.Equal(t, "none", gametest.Finding(t, findings, game.FewestMoves, "swap").Value.Word)
	assert.Contains(t, s.Facts, game.Fact{Name: "swap", Value: 0})
}

func TestAMoveThatFillsBothHomesWinsForTheMover(t *testing.T) {
	// A counter on m shuts in both the red guest on a and the green guest on x.
	s := Away.New(t.Context(), parse(t, `lines: [{sites: [a, m, n, b, c, x, y, z], kind: double}, [x, m, n, y, z, a, b, c]]
zones: {green-home: [a, b], red-home: [x, y]}`))
	require.Empty(t, s.Faults)
	r := rulesOn(t, Away, s.Board)
	p, err := r.Parse("red: a y; green: b x")
	require.NoError(t, err)
	m, _ := s.Board.Index("m")
	p.men[0] |= game.SetOf(m)
	for last := range game.Seat(seats) {
		p.turn = 1 - last
		assert.Equal(t, game.Win(seats, last), r.Scores(&p))
	}
}

func TestTheLargestBoardIsStillPlayable(t *testing.T) {
	r := rulesOn(t, Hares, field(8, mostCounters))
	s, findings := game.Spec{Engine: r.timed().guide()}, r.timed().verify(t.Context(), game.Quick)
	for seat, side := range Hares.sides {
		f := gametest.Finding(t, findings, game.EachSideCanWin, side.Key)
		assert.Equal(t, []game.Seat{game.Seat(seat)}, gametest.Winners(t, gametest.Play(t, s, "", f.Moves...)))
	}
}

func BenchmarkLargeBoards(b *testing.B) {
	for _, size := range [][2]int{{5, 3}, {6, 4}, {8, 2}, {8, mostCounters}} {
		b.Run(fmt.Sprintf("%d sites, %d counters", size[0]*size[0], size[1]), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Hares.New(b.Context(), field(size[0], size[1])).Verify(b.Context(), game.Thorough)
			}
		})
	}
}
