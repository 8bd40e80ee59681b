package barbican

import (
	"fmt"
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

func builtIn(t *testing.T, players int) game.Spec {
	b, err := layouts.Builtin("barbican")
	require.NoError(t, err)
	require.Empty(t, b.Faults())
	return New(b, players)
}

// own sets up a board with the sites a and b above m, and x and y below it.
func own(t *testing.T, players int, lines, zones string) game.Spec {
	b, err := layouts.Parse("mine.yaml", []byte("version: 1\nsites: {a: [0, 2], b: [2, 2], m: [1, 1], x: [0, 0], y: [2, 0]}\nlines: ["+lines+"]\nzones: {"+zones+"}\n"))
	require.NoError(t, err)
	return New(b, players)
}

const (
	cross     = "{sites: [a, m, y]}, {sites: [b, m, x]}"
	bothZones = "rim: [a, b], court: [x, y]"
)

func TestPawnsAndPlacing(t *testing.T) {
	for players, each := range map[int]int{2: 12, 3: 8, 4: 6, 5: 5, 6: 4} {
		s := builtIn(t, players)
		assert.Equal(t, game.Counters(s.Sides, each), s.Pieces)
		assert.Len(t, s.Sides, players)

		m := gametest.Play(t, s, "")
		for placed := range players * each {
			require.Equal(t, game.Seat(placed%players), m.Turn())
			require.Len(t, m.Moves(), 25-placed, "any free point of the rim")
			_, err := m.Play(m.Moves()[0])
			require.NoError(t, err)
		}
		for back := range 2 * players {
			require.Equal(t, game.Seat(players-1-back%players), m.Turn(), "the last to place moves first, and the order turns round")
			_, err := m.Play(m.Moves()[0])
			require.NoError(t, err)
		}
	}
}

func TestMoves(t *testing.T) {
	s := builtIn(t, 2)
	for _, c := range []struct{ rule, position, from, moves string }{
		{"a pawn steps any way along a line", "blue: s4", "s4", "s3 s5 r6 r7 g2"},
		{"it jumps either side, and may turn", "blue: s4 s3; red: g2", "s4", "s5 r6 r7 s2 r4 r5 c3 c5"},
		{"but only one pawn", "blue: r6; red: s4 s3 s5 r5 r7 r8 g2", "r6", "r4"},
		{"two ways to one point are one move", "blue: r2; red: r3 s2", "r2", "r1 r4 s1 s3 g1"},
		{"it may leave a gate outwards", "blue: g2", "g2", "s4 c3 c5"},
		{"it stays in the court, even by a jump", "blue: c3 r1; red: c2 g2", "c3", "c4 k2 c1 k1"},
	} {
		assert.ElementsMatch(t, strings.Fields(c.moves), gametest.From(gametest.Play(t, s, c.position), c.from), c.rule)
	}
	assert.Len(t, gametest.From(gametest.Play(t, s, "blue: g2; red: c3 r9"), "g2"), 1+24, "over a pawn in the court, it lands anywhere in it")
	assert.NotContains(t, gametest.Play(t, s, "blue: g2; red: s4 c3").Moves(), game.Pass)
	assert.Subset(t, gametest.Play(t, s, "blue: g2; red: s4 c3 c5").Moves(), []string{game.Pass, "g2-k2"}, "a jump is never forced")
	assert.Equal(t, []string{"s4"}, gametest.Sites(s, gametest.Play(t, s, "blue: r7; red: s4", "r7-g2"), game.Red), "nor does it capture")
}

func TestHoldingEveryGateKeepsNobodyOut(t *testing.T) {
	s := builtIn(t, 2)
	assert.Equal(t, []game.Seat{0}, gametest.Winners(t, gametest.Play(t, s, "blue: s4; red: g1 g2 g3 g4 g5", "s4-c3")))
}

func TestThreePlayTheLastRoundOut(t *testing.T) {
	s, position := builtIn(t, 3), "blue: g1; red: g2 c1; gold: g3 g4; turn: red"
	assert.Equal(t, game.Seat(0), gametest.Play(t, s, position, "g2-c3").Turn())
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, gametest.Play(t, s, position, "g2-c3", "g1-s2")))
	assert.Equal(t, []game.Seat{0, 1}, gametest.Winners(t, gametest.Play(t, s, position, "g2-c3", "g1-c2")))
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, gametest.Play(t, builtIn(t, 2), "blue: g1; red: g2; turn: red", "g2-c3")), "two do not")
}

func TestTenRoundsWithoutAnEntryEndTheGame(t *testing.T) {
	s := builtIn(t, 2)
	idle := slices.Repeat([]string{"r1-r2", "r9-r10", "r2-r1", "r10-r9"}, 5)
	play := func(moves ...string) game.Match { return gametest.Play(t, s, "blue: r1 g2; red: r9 c9", moves...) }
	assert.NotEqual(t, game.Over, play(idle[:19]...).Turn())
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, play(idle...)), "most in the court")
	assert.NotEqual(t, game.Over, play(slices.Concat(idle[:16], []string{"g2-c3", "c9-c10"}, idle[:18])...).Turn(), "an entry starts the count again")
}

// tracks returns a board of lines, with no thought for its drawing. Its first
// sites are the rim, and its last the court.
func tracks(sites, pawns int, lines ...layouts.Line) *layouts.Board {
	b, all := &layouts.Board{Lines: lines}, make([]int, sites)
	for site := range all {
		all[site], b.Sites = site, append(b.Sites, layouts.Site{Name: fmt.Sprint("p", site)})
	}
	b.Zones = []layouts.Zone{{Name: rimZone, Sites: all[:pawns]}, {Name: courtZone, Sites: all[sites-pawns:]}}
	return b
}

func TestALongWayInAllowsMoreRounds(t *testing.T) {
	var road layouts.Line
	for site := range 16 {
		road.Sites = append(road.Sites, site)
	}
	assert.Contains(t, New(tracks(16, 2, road), 2).Facts, game.Fact{Name: "patience", Value: 30})
}

func TestABoardThatSuitsTheBareRaceIsNeverRefused(t *testing.T) {
	random, suited := rng.New(1), 0
	for range 1000 {
		players := 2 + random.Intn(2)
		pawns := players + random.Intn(2)
		sites := 2*pawns + random.Intn(3)
		lines := make([]layouts.Line, sites-1+random.Intn(3))
		for i := range lines {
			from := random.Intn(sites - 1)
			lines[i] = layouts.Line{Sites: []int{from, from + 1 + random.Intn(sites-1-from)}, OneWay: random.Intn(6) > 0}
		}
		b := tracks(sites, pawns, lines...)
		if faults(b, players) != nil {
			continue
		}
		r := newRules(b, players)
		findings := r.verify(t.Context(), game.Quick)
		if r.suitsBareRace(t.Context(), game.Quick) {
			suited++
			require.False(t, slices.ContainsFunc(findings, isRefuted), lines)
		}
	}
	assert.Greater(t, suited, 20)
}

func TestEachMoveHasItsOwnNameAndResult(t *testing.T) {
	gametest.MovesDiffer(t, newRules(builtIn(t, 3).Board, 3), 5)
}

func TestFaultsNameTheSites(t *testing.T) {
	for _, c := range []struct {
		players                     int
		lines, zones, sites, detail string
	}{
		{2, cross, "rim: [a, b], court: [b, x]", "b", "cannot start in the court"},
		{3, cross, bothZones, "a b", "too few for 3 players"},
		{2, cross, "rim: [a, b], court: [x]", "x", "room for 1 of the 2 pawns"},
		{2, "{sites: [m, a], one-way: true}, {sites: [b, m, x]}, {sites: [x, y]}", bothZones, "a", "no first move"},
		{2, "{sites: [a, m, b]}, {sites: [x, m], one-way: true}, {sites: [x, y]}", bothZones, "a b m", "never reach the court"},
		{2, "{sites: [a, m, b]}, {sites: [m, x]}, {sites: [y, m], one-way: true}", bothZones, "y", "no pawn can reach y"},
	} {
		s := own(t, c.players, c.lines, c.zones)
		require.Len(t, s.Faults, 1, c.detail)
		assert.Contains(t, s.Faults[0].Detail, c.detail)
		assert.Equal(t, strings.Fields(c.sites), s.Board.Names(s.Faults[0].Sites...), c.detail)
	}
}

func TestTooManySites(t *testing.T) {
	b := &layouts.Board{}
	for i := range maxSites + 2 {
		b.Sites = append(b.Sites, layouts.Site{Name: fmt.Sprint("p", i)})
	}
	assert.Contains(t, New(b, 2).Faults[0].Detail, "at most 128; remove 2, such as those from p128 on")
}

func TestASmallBoardIsSolved(t *testing.T) {
	claims := func(lines string) map[string]game.Finding {
		byName := map[string]game.Finding{}
		for _, f := range own(t, 2, lines, bothZones).Verify(t.Context(), game.Quick) {
			byName[strings.TrimSpace(string(f.Claim)+" "+f.Subject)] = f
		}
		return byName
	}
	open := claims(cross)
	assert.Equal(t, "first", open["best-play"].Value.Word)
	assert.Equal(t, game.Witnessed, open["each-side-can-win red"].Grade)

	// Each side has a way of its own, so whoever moves first wins.
	forced := claims("{sites: [a, x], one-way: true}, {sites: [b, y], one-way: true}, {sites: [m, x], one-way: true}")["each-side-can-win blue"]
	assert.Equal(t, game.Refuted, forced.Grade)
	assert.Equal(t, []string{"a", "b"}, forced.Sites)
	assert.Contains(t, forced.Detail, "mine.yaml:2")
}

func TestTheVerifierCatchesTheBlockadeOfTheBareRace(t *testing.T) {
	r := newRules(builtIn(t, 2).Board, 2)
	c := r.contest()
	c.Budget, c.Limit, r.bare = 200, 300, true
	assert.True(t, gametest.Cautioned(gametest.Stalling(t, c, 6)...))
}

func TestASparedBoardIsCautioned(t *testing.T) {
	findings := []game.Finding{{Claim: game.EachSideCanWin, Grade: game.Refuted}}
	newRules(builtIn(t, 2).Board, 2).explain(findings, true)
	assert.Equal(t, game.Unknown, findings[0].Grade)
	assert.True(t, findings[0].Caution)
}
