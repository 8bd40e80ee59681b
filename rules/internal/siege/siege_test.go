package siege

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

// reserve keeps enough attackers on the board for a game to go on.
const reserve = " c1 d1 e1 a3 a4 g3 g4"

func TestBoardIsTheCrossOfAsalto(t *testing.T) {
	b := Board()
	assert.Len(t, b.Sites, 33)
	assert.Len(t, b.Links(layouts.Double), 52)
	assert.Len(t, b.Links(layouts.Single), 20)
	for site, diagonals := range b.Neighbours(layouts.Single) {
		if slices.Contains([]string{"d2", "b4", "d4", "f4", "d6"}, b.Sites[site].Name) {
			assert.Len(t, diagonals, 4)
		}
	}
	assert.ElementsMatch(t, strings.Fields("c5 d5 e5 c6 d6 e6 c7 d7 e7"), b.Names(b.Zone(fortressZone)...))
	assert.Equal(t, []game.Fact{{Name: "fortress", Value: 9}, {Name: "garrison", Value: 7}, {Name: "patience", Value: 10}, {Name: "captures", Value: 18}}, New(b).Facts)
}

func TestDefendersChooseTheirPostsAndThenAttackersMove(t *testing.T) {
	s := New(Board())
	assert.Len(t, gametest.Play(t, s, "").Moves(), 9*8/2)
	m := gametest.Play(t, s, "", "c7+e7")
	assert.Equal(t, attacking, m.Turn())
	assert.ElementsMatch(t, []string{"b5-c5", "c4-c5", "d4-d5", "e4-e5", "f5-e5"}, m.Moves())
}

func TestMoves(t *testing.T) {
	for _, c := range []struct{ rule, position, from, want string }{
		{"an attacker never retreats or takes a diagonal", "defenders: c7 e7; turn: attackers; attackers: d4" + reserve, "d4", "c4 e4 d5"},
		{"an attacker never jumps", "defenders: d5 e7; turn: attackers; attackers: d4" + reserve, "d4", "c4 e4"},
		{"a defender steps along any line", "defenders: d6 c2; attackers:" + reserve, "d6", "c5 d5 e5 c6 e6 c7 d7 e7"},
		{"but only along lines", "defenders: d5 c2; attackers:" + reserve, "d5", "c5 e5 d4 d6"},
		{"a capture is optional and may stop early", "defenders: d5 e7; attackers: d4 c3" + reserve, "d5", "c5 e5 d6 xd3 xd3xb3"},
		{"a capture needs a free point behind", "defenders: d5 e7; attackers: d4 d3" + reserve, "d5", "c5 e5 d6"},
		{"a defender never jumps the other", "defenders: c7 d7; attackers:" + reserve, "c7", "c6 d6"},
		{"a capture may go backwards", "defenders: d1 e7; attackers: d2 c5 b5 a5 a3 a4 g3 g4", "d1", "c1 e1 xd3"},
		{"a capture may be diagonal", "defenders: c7 d7; attackers: d6 c6 c5" + reserve, "c7", "xe5"},
	} {
		t.Run(c.rule, func(t *testing.T) {
			assert.ElementsMatch(t, strings.Fields(c.want), gametest.From(gametest.Play(t, New(Board()), c.position), c.from))
		})
	}
}

func TestSidesWithNoMove(t *testing.T) {
	s := New(Board())
	m := gametest.Play(t, s, "defenders: c7 d7; attackers: e7 c6 d6 e6 c5 d5 e5 a3")
	assert.Equal(t, []game.Seat{attacking}, gametest.Winners(t, m), "seven points shut the defenders in")

	for rule, position := range map[string]string{
		"defenders outside the fortress":  "defenders: c1 d1; attackers: e1 c2 d2 e2 c3 d3 e3",
		"one defender inside and one out": "defenders: c7 c1; attackers: d7 e7 c6 d6 e6 c5 d5 e5 d1 e1 c2 d2 c3 e3",
		"attackers":                       "defenders: c5 e5; attackers: c7 d7 e7 c6 d6 e6 d5; turn: attackers",
	} {
		assert.Equal(t, []string{game.Pass}, gametest.Play(t, s, position).Moves(), rule)
	}
}

func TestTenFruitlessMovesEachStopTheGame(t *testing.T) {
	s := New(Board())
	const stuck = "defenders: c7 a5; attackers: d7 e7 c6 d6 e6 b5 c5 d5 e5 f5 g5 a4 b4 c4 d4 e4 f4 g4 a3 b3 c3 d3 e3 f3 g3"
	passes := slices.Repeat([]string{game.Pass}, 2*patience)
	assert.NotEqual(t, game.Over, gametest.Play(t, s, stuck, passes[1:]...).Turn())
	assert.Equal(t, []game.Seat{attacking}, gametest.Winners(t, gametest.Play(t, s, stuck, passes...)), "they hold seven points or more")

	const open = "defenders: c7 e7; attackers: c6 d6 e6 c5 d5 e5 a3"
	toAndFro := slices.Repeat([]string{"c7-d7", "a3-b3", "d7-c7", "b3-a3"}, patience/2)
	assert.Equal(t, []game.Seat{defending}, gametest.Winners(t, gametest.Play(t, s, open, toAndFro...)), "six points are too few")
	stepUp := append(toAndFro[:2*patience-1], "b3-b4", "c7-d7")
	assert.Equal(t, attacking, gametest.Play(t, s, open, stepUp...).Turn(), "a step up starts the count again")
}

func TestSevenPointsAreNotEnoughWhileADefenderCanMove(t *testing.T) {
	for way, position := range map[string]string{
		"by a step":    "defenders: c5 e5; attackers: c7 d7 e7 c6 d6 e6 d5",
		"by a capture": "defenders: c5 c6; attackers: c7 d7 e7 d6 e6 d5 e5 b5 b4 c4 d4",
	} {
		assert.Equal(t, defending, gametest.Play(t, New(Board()), position).Turn(), way)
	}
}

func TestADefenderNeverLandsOnTheOther(t *testing.T) {
	m := gametest.Play(t, New(Board()), "defenders: d5 d3; attackers: d4"+reserve)
	assert.ElementsMatch(t, strings.Fields("d5-c5 d5-e5 d5-d6 d3-c3 d3-e3 d3-d2"), m.Moves())
}

func TestAChainMayEndWhereItBegan(t *testing.T) {
	moves := gametest.From(gametest.Play(t, New(Board()), "defenders: c3 e7; attackers: d3 e4 d5 c4"+reserve), "c3")
	loops := slices.DeleteFunc(moves, func(move string) bool { return !strings.HasSuffix(move, "xc3") })
	assert.Len(t, loops, 1, "either way round, it is one move")
}

func TestTheAttackersAreFavouredAsTheRulesSay(t *testing.T) {
	f := gametest.Balance(t, newRules(Board()).contest(), 20)
	assert.Greater(t, f.Value.Shares[attacking], .8)
	assert.True(t, f.Caution)
}

func TestEndings(t *testing.T) {
	s := New(Board())
	full := gametest.Play(t, s, "defenders: c1 e1; turn: attackers; attackers: c5 e5 c6 d6 e6 c7 d7 e7 d4", "d4-d5")
	assert.Equal(t, []game.Seat{attacking}, gametest.Winners(t, full))

	seven := gametest.Play(t, s, "defenders: d5 e7; attackers: d4"+reserve, "d5xd3")
	assert.Equal(t, attacking, seven.Turn(), "seven attackers can still win")
	six := gametest.Play(t, s, "defenders: d5 e7; attackers: d4 c1 d1 e1 a3 a4 g3", "d5xd3")
	assert.Equal(t, []game.Seat{defending}, gametest.Winners(t, six))
}

func TestUnfitBoardsNameTheirFault(t *testing.T) {
	b := Board()
	b.Lines = slices.DeleteFunc(b.Lines, func(l layouts.Line) bool {
		return l.Kind == layouts.Double && slices.Contains(b.Names(l.Sites...), "e7")
	})
	found := New(b).Faults
	require.Len(t, found, 1)
	assert.Equal(t, []string{"e7"}, b.Names(found[0].Sites...))

	b = Board()
	b.Zones[0].Sites = b.Zones[0].Sites[:2]
	assert.Contains(t, New(b).Faults[0].Detail, `"fortress"`)
}
