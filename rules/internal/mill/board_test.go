package mill

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

// sketch returns a board of numbered sites, with no thought for its drawing.
func sketch(sites int, lines ...[]int) *layouts.Board {
	b := &layouts.Board{}
	for site := range sites {
		b.Sites = append(b.Sites, layouts.Site{Name: fmt.Sprint(site)})
	}
	for _, line := range lines {
		b.Lines = append(b.Lines, layouts.Line{Sites: line})
	}
	return b
}

func grades(findings []game.Finding, claim game.Claim) (grades []game.Grade) {
	for _, f := range findings {
		if f.Claim == claim {
			grades = append(grades, f.Grade)
		}
	}
	return grades
}

func TestRowsFollowLines(t *testing.T) {
	assert.Empty(t, rowsOf(sketch(3, []int{0, 1}, []int{1, 2})), "two lines that meet are no row")
	ring := sketch(5, []int{0, 1, 2, 3, 4})
	assert.Len(t, rowsOf(ring), 3)
	ring.Lines[0].Closed = true
	assert.Len(t, rowsOf(ring), 5)
}

func TestFaults(t *testing.T) {
	oneWay := Small.Board()
	oneWay.Lines[0].OneWay = true
	for says, s := range map[string]game.Spec{
		"too few for the 6 counters; add at least 1":  New(Small, sketch(5), 2),
		"too few for the 18 counters; add at least 9": New(Big, Small.Board(), 3),
		"takes at most 64":                            New(Big, sketch(65), 2),
		"the line a1-b1-c1 is one-way":                New(Small, oneWay, 2),
		"no line has three sites":                     New(Morris, sketch(24), 2),
	} {
		require.Len(t, s.Faults, 1, says)
		assert.Contains(t, s.Faults[0].Detail, says)
	}
}

func TestASideThatCannotWinIsRefutedAtOnce(t *testing.T) {
	for name, c := range map[string]struct {
		setup game.Spec
		want  []game.Grade
	}{
		"no rows":               {New(Small, sketch(6, []int{0, 1}), 2), []game.Grade{game.Refuted, game.Refuted}},
		"no rows, many sites":   {New(Small, sketch(64), 2), []game.Grade{game.Refuted, game.Refuted}},
		"no rows, big":          {New(Big, sketch(18), 3), []game.Grade{game.Refuted, game.Refuted, game.Refuted}},
		"two rows and no more":  {New(Small, sketch(6, []int{0, 1, 2}, []int{3, 4, 5}), 2), []game.Grade{game.Witnessed, game.Refuted}},
		"one row in many sites": {New(Small, sketch(64, []int{0, 1, 2}), 2), []game.Grade{game.Witnessed, game.Witnessed}},
		"one row, big":          {New(Big, sketch(64, []int{0, 1, 2}), 3), []game.Grade{game.Witnessed, game.Witnessed, game.Witnessed}},
	} {
		assert.Equal(t, c.want, grades(c.setup.Verify(t.Context(), game.Quick), game.EachSideCanWin), name)
	}
}

func TestSmallIsSolvedOnLargeBoards(t *testing.T) {
	// Rows of three alone never give two threats at once. Two lines of five that cross do.
	for want, b := range map[string]*layouts.Board{"draw": Morris.Board(), "first": sketch(30, []int{1, 2, 9, 3, 4}, []int{5, 6, 9, 7, 8})} {
		findings := New(Small, b, 2).Verify(t.Context(), game.Thorough)
		assert.Equal(t, want, findings[len(findings)-1].Value.Word)
	}
}

func TestBothSolversAgree(t *testing.T) {
	source := rng.New(1)
	met := map[string]bool{}
	for range 30 {
		sites := []int{0, 1, 2, 3, 4, 5, 6, 7}
		var lines [][]int
		for range 1 + source.Intn(4) {
			rng.Shuffle(&source, sites)
			lines = append(lines, slices.Clone(sites[:3+source.Intn(2)]))
		}
		r := newRules(Small, sketch(len(sites), lines...), 2)
		graph := verify.Explore(t.Context(), r, smallGraph)
		want := graph.BestPlay(graph.Solve()[0]).Value.Word
		assert.Equal(t, want, verify.ShortBestPlay(t.Context(), r, Small.counters(), lookahead).Value.Word, lines)
		met[want] = true
	}
	assert.Len(t, met, 2, "both wins and draws")
}

func BenchmarkVerify(b *testing.B) {
	for name, s := range map[string]game.Spec{
		"small": builtIn(Small, 2), "big": builtIn(Big, 3), "morris": builtIn(Morris, 2),
		"small on 64 sites": New(Small, sketch(64, []int{61, 62, 63}), 2), "morris on 64 sites": New(Morris, layouts.Grid(8, 8), 2),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s.Verify(b.Context(), game.Thorough)
			}
		})
	}
}
