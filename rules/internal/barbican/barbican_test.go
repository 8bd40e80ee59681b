package barbican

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
		assert.Contains(t, m.Moves(), "r1-s1")
	}
}

func TestMoves(t *testing.T) {
	s := builtIn(t, 2)
	for _, c := range []struct{ rule, position, from, moves string }{
		{"a pawn steps any way along a line", "blue: s4", "s4", "s3 s5 r6 r7 g2"},
		{"it neither jumps nor captures", "blue: s4 s3; red: s5 g2", "s4", "r6 r7"},
		{"it may leave a gate outwards", "blue: g2", "g2", "s4 c3 c5"},
		{"it stays in the court", "blue: c3 r1", "c3", "c2 c4 k2"},
	} {
		assert.ElementsMatch(t, strings.Fields(c.moves), gametest.From(gametest.Play(t, s, c.position), c.from), c.rule)
	}
	assert.Equal(t, []string{game.Pass}, gametest.Play(t, s, "blue: g2; red: s4 c3 c5").Moves())
}

func TestTheLastPawnInWins(t *testing.T) {
	s, position := builtIn(t, 3), "blue: r1; red: g2 c1; gold: g3 g4; turn: red"
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, gametest.Play(t, s, position, "g2-c3")))
	assert.NotEqual(t, game.Over, gametest.Play(t, s, position, "c1-c2", "g3-c6").Turn())
}

func TestAJamIsADraw(t *testing.T) {
	b, err := layouts.Parse("jam.yaml", []byte(`{version: 1, sites: {a: [0, 0], b: [1, 0], c: [2, 0], d: [3, 0], e: [4, 0]},
  lines: [{sites: [a, b, c, d, e], one-way: true}], zones: {rim: [a, b], court: [d, e]}}`))
	require.NoError(t, err)
	m := gametest.Play(t, New(b, 2), "blue: b d; red: a c e")
	assert.Empty(t, gametest.Winners(t, m))
}

func TestItIsAGoodGameAtEveryTable(t *testing.T) {
	for players := 2; players <= 6; players++ {
		gametest.GoodGame(t, builtIn(t, players))
	}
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

	// Blue must take the one way in, and can then only go on.
	forced := claims("{sites: [a, m, y], one-way: true}, {sites: [b, m, x], one-way: true}")["each-side-can-win red"]
	assert.Equal(t, game.Refuted, forced.Grade)
	assert.Equal(t, []string{"a", "b"}, forced.Sites)
	assert.Contains(t, forced.Detail, "mine.yaml:2")
}
