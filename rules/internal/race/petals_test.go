package race

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

// edited returns a built-in board, with pairs of old and new text replaced in its file.
func edited(t testing.TB, id string, pairs ...string) *layouts.Board {
	t.Helper()
	b, err := layouts.Builtin(id)
	require.NoError(t, err)
	b, err = layouts.Parse("my.yaml", []byte(strings.NewReplacer(pairs...).Replace(string(b.Format()))))
	require.NoError(t, err)
	return b
}

type faultCase struct {
	edits       []string
	says, sites string
}

func (c faultCase) check(t *testing.T, s game.Spec) {
	t.Helper()
	require.NotEmpty(t, s.Faults)
	assert.Regexp(t, `^my\.yaml:\d+: .*`+c.says, s.Board.Describe(s.Faults[0]))
	assert.ElementsMatch(t, strings.Fields(c.sites), s.Board.Names(s.Faults[0].Sites...))
}

func TestPetalsMoves(t *testing.T) {
	s := ThreePetals(edited(t, "three-petals"))
	for rule, c := range map[string]struct{ position, moves string }{
		"any throw enters":               {"die: 2", "enter"},
		"one counter takes it all":       {"blue: 3 8; die: 5", "enter 3-8 8-13"},
		"other colours' marks are steps": {"blue: 9 blue blue blue; die: 3", "9-12"},
		"the track runs on past blue's":  {"red: 29 red red red; turn: red; die: 4", "29-3"},
		"the turn leads to the path":     {"red: 9 red red red; turn: red; die: 3", "9-r2"},
		"nothing blocks":                 {"blue: 3 blue blue blue; red: 4 4; die: 2", "3-5"},
		"no exact throw":                 {"blue: b3 29 blue blue; die: 6", "b3-blue 29-blue"},
	} {
		assert.ElementsMatch(t, strings.Fields(c.moves), gametest.Play(t, s, c.position).Moves(), rule)
	}
}

func TestPetalsMeetings(t *testing.T) {
	s := ThreePetals(edited(t, "three-petals"))
	m := gametest.Play(t, s, "blue: 5; red: 9 9 16; gold: 7; die: 4", "5-9")
	assert.Equal(t, []string{"16"}, gametest.Sites(s, m, game.Red), "a whole stack goes back")
	assert.Equal(t, []string{"7"}, gametest.Sites(s, m, game.Gold), "one that is passed stays")

	m = gametest.Play(t, s, "blue: 5 9; die: 4", "5-9")
	assert.Equal(t, []string{"9", "9"}, gametest.Sites(s, m, game.Blue), "friends share a site")

	m = gametest.Play(t, s, "gold: 1; die: 6", "enter")
	assert.Equal(t, []string{"1"}, gametest.Sites(s, m, game.Blue), "entering ignores the number")
	assert.Empty(t, gametest.Sites(s, m, game.Gold), "and hits")

	assert.Equal(t, game.Seat(1), gametest.Play(t, s, "", "6", "enter", "1").Turn(), "a six earns no second throw")
}

func TestPetalsEndsWithTheLastCounter(t *testing.T) {
	s := ThreePetals(edited(t, "three-petals"))
	assert.Equal(t, game.Chance, gametest.Play(t, s, "gold: g3 gold gold; turn: gold; die: 1", "g3-gold").Turn())
	m := gametest.Play(t, s, "gold: g3 gold gold gold; turn: gold; die: 1", "g3-gold")
	assert.Equal(t, []game.Seat{2}, gametest.Winners(t, m))
	assert.Equal(t, []string{"gold", "gold2", "gold3", "gold4"}, gametest.Sites(s, m, game.Gold))
}

func TestPetalsIsAGoodGame(t *testing.T) {
	gametest.GoodGame(t, ThreePetals(edited(t, "three-petals")))
}

func TestPetalsFaults(t *testing.T) {
	for name, c := range map[string]faultCase{
		"shared path":  {[]string{"red-path: [", "red-path: [b1, "}, "in two paths", "b1"},
		"two-way line": {[]string{"zones:", "  - [2, b2]\nzones:"}, "no direction", "2 b2"},
		"open track":   {[]string{"    closed: true\n", ""}, "the track stops at 30 before red", "30"},
		"fork":         {[]string{"zones:", "  - {sites: [2, 28], one-way: true}\nzones:"}, "forks at 2", "2 3 28"},
		"wrong turn":   {[]string{"blue-turn: [30]", "blue-turn: [29]"}, "blue cannot get home from 29", "29"},
		"loop": {[]string{"    closed: true\n", "", "[1, 2, 3, 4, 5, ", "[1, 2, 3, 4]\n    one-way: true\n  - {sites: [4, 2], one-way: true}\n  - sites: [5, "},
			"blue runs round 2, 3, 4 for ever", "2 3 4"},
		"unused": {[]string{"\nsites:", "\nsites:\n  x: [4, 6]", "zones:", "  - {sites: [x, 2], one-way: true}\nzones:"}, "ever reach x", "x"},
	} {
		t.Run(name, func(t *testing.T) { c.check(t, ThreePetals(edited(t, "three-petals", c.edits...))) })
	}
}
