package crossing

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

// A plainGame is the rules written a second time, as simply as possible. A
// state has a letter for each site, and then the digit of the seat to move. The
// first side's counters are a and A, and the second's b and B.
type plainGame struct {
	variant *Variant
	board   *layouts.Board
	start   string
	goals   [seats]string
	near    [][]int
	steps   [seats][][]int
}

func newPlainGame(v *Variant, b *layouts.Board) plainGame {
	g := plainGame{variant: v, board: b, near: b.Neighbours(), steps: [seats][][]int{b.Neighbours(), b.Neighbours()}}
	write := func(zonesAndLetters ...string) string {
		state := []byte(strings.Repeat(".", len(b.Sites)))
		for pair := range slices.Chunk(zonesAndLetters, 2) {
			for _, site := range b.Zone(pair[0]) {
				state[site] = pair[1][0]
			}
		}
		return string(state)
	}
	switch v {
	case Hares:
		g.start, g.goals = write("hares", "a", "wolves", "b"), [seats]string{write("wolves", "a"), write("hares", "b")}
	case Scouts:
		g.start = write("blue-headquarters", "A", "blue-post", "a", "red-headquarters", "B", "red-post", "b")
		g.goals = [seats]string{write("blue-headquarters", "a", "blue-post", "A"), write("red-headquarters", "b", "red-post", "B")}
	case Away:
		g.start, g.goals = write("green-home", "a", "red-home", "b"), [seats]string{write("red-home", "a"), write("green-home", "b")}
		g.steps = [seats][][]int{b.Neighbours(layouts.Double), b.Neighbours(layouts.Single)}
	}
	g.start += "0"
	return g
}

func owner(letter byte) int  { return strings.IndexByte("ab", letter|' ') }
func mover(state string) int { return int(state[len(state)-1] - '0') }

func (g plainGame) winner(state string) int {
	for _, seat := range []int{1 - mover(state), mover(state)} {
		home, rest := 0, true
		for site, want := range []byte(g.goals[seat]) {
			locked := g.variant == Away && owner(state[site]) == 1-seat &&
				!slices.ContainsFunc(g.steps[1-seat][site], func(to int) bool { return state[to] == '.' })
			if want != '.' && state[site] == want {
				home++
			} else if want != '.' && !locked {
				rest = false
			}
		}
		if home > 0 && rest {
			return seat
		}
	}
	return -1
}

func (g plainGame) next(state string) (states []string) {
	seat := mover(state)
	watched := func(site int) bool {
		headquarters := g.start[site] == "BA"[seat]
		return g.variant != Away && owner(state[site]) == 1-seat || headquarters
	}
	passed := state[:len(state)-1] + fmt.Sprint(1-seat)
	for from := range g.board.Sites {
		for _, to := range g.steps[seat][from] {
			if owner(state[from]) == seat && state[to] == '.' && !watched(to) && !slices.ContainsFunc(g.near[to], watched) {
				after := []byte(passed)
				after[from], after[to] = '.', state[from]
				states = append(states, string(after))
			}
		}
	}
	if states == nil {
		return []string{passed}
	}
	return states
}

// solve sweeps every state again and again, until no more can be decided.
func (g plainGame) solve() (states int, canWin [seats]bool, value string) {
	next, won := map[string][]string{}, map[string]int{}
	var visit func(state string)
	visit = func(state string) {
		if _, seen := next[state]; seen {
			return
		}
		if w := g.winner(state); w >= 0 {
			next[state], won[state], canWin[w] = nil, w+1, true
			return
		}
		next[state] = g.next(state)
		for _, n := range next[state] {
			visit(n)
		}
	}
	visit(g.start)
	for before := map[string]int(nil); len(before) < len(won); {
		before = maps.Clone(won)
		for state, options := range next {
			me, other := mover(state)+1, 2-mover(state)
			switch {
			case before[state] != 0:
			case slices.ContainsFunc(options, func(n string) bool { return before[n] == me }):
				won[state] = me
			case !slices.ContainsFunc(options, func(n string) bool { return before[n] != other }):
				won[state] = other
			}
		}
	}
	return len(next), canWin, []string{"draw", "first", "second"}[won[g.start]]
}

// randomBoard returns a graph of a few sites, with no thought for its drawing.
func randomBoard(v *Variant, source *rng.Source) *layouts.Board {
	b := &layouts.Board{}
	sites, counters, odds := 8+source.Intn(3), 1+source.Intn(2), 28
	switch v {
	case Scouts:
		counters = 1
	case Away:
		sites, odds = sites-3, 80
	}
	for site := range sites {
		b.Sites = append(b.Sites, layouts.Site{Name: fmt.Sprint(site)})
		for other := range site {
			if source.Intn(100) < odds {
				b.Lines = append(b.Lines, layouts.Line{Sites: []int{other, site}, Kind: []layouts.Kind{layouts.Single, layouts.Double}[source.Intn(2)]})
			}
		}
	}
	for i, name := range slices.Concat(v.starts[:]...) {
		b.Zones = append(b.Zones, layouts.Zone{Name: name, Sites: []int{i * counters, i*counters + 1}[:counters]})
	}
	return b
}

func TestVerifyAgreesWithBruteForce(t *testing.T) {
	for _, v := range variants {
		t.Run(v.ID, func(t *testing.T) {
			source := rng.New(1)
			met := map[string]int{}
			for boards := 0; boards < 40; {
				b := randomBoard(v, &source)
				s := v.New(t.Context(), b)
				if s.Faults != nil {
					continue
				}
				boards++
				states, canWin, value := newPlainGame(v, b).solve()
				findings := s.Verify(t.Context(), game.Quick)
				for seat, side := range v.sides {
					want := map[bool]game.Grade{true: game.Witnessed, false: game.Refuted}[canWin[seat]]
					require.Equal(t, want, gametest.Finding(t, findings, game.EachSideCanWin, side.Key).Grade, "%s", b.Format())
				}
				if !canWin[0] || !canWin[1] {
					met["refuted"]++
					continue
				}
				best := rulesOn(t, v, b).timed().bestPlay(t.Context())
				if value != "draw" || v.tallied { // or else the count decides
					require.Equal(t, value, best.Value.Word, "%s", b.Format())
				}
				require.Contains(t, best.Detail, fmt.Sprintf("all %d positions", states))
				met[value]++
			}
			assert.GreaterOrEqual(t, len(met), 3, "the boards are too alike to show much: %v", met)
		})
	}
}
