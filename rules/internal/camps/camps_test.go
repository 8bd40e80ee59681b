package camps

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
)

func TestPerft(t *testing.T) {
	for name, c := range map[string]struct {
		setup game.Spec
		want  []uint64
	}{
		"corners 3x3":          {Corners(3, 3, false), []uint64{26, 677, 23547}},
		"corners 4x3":          {Corners(4, 3, false), []uint64{33, 1107, 49318}},
		"corners 3x3 standard": {Corners(3, 3, true), []uint64{12, 144, 2784}},
		"halma":                {Halma(Two, false), []uint64{30, 900, 35880}},
		"halma standard":       {Halma(Two, true), []uint64{40, 1600, 85440}},
	} {
		assert.Equal(t, c.want, gametest.Perft(t, gametest.Play(t, c.setup, ""), 3), name)
	}
}

func TestMoves(t *testing.T) {
	halma, corners, salta := Halma(Four, false), Corners(3, 3, false), Salta()
	for _, c := range []struct {
		rule           string
		setup          game.Spec
		position, from string
		to             string
	}{
		{"blue never steps straight back", halma, "blue: h8", "h8", "g9 i7 i9"},
		{"nor does gold", halma, "gold: h8; turn: gold", "h8", "g7 i7 i9"},
		{"nor does red", halma, "red: h8; turn: red", "h8", "g7 g9 i7"},
		{"nor does green", halma, "green: h8; turn: green", "h8", "g7 g9 i9"},
		{"standard steps go eight ways", Halma(Two, true), "blue: h8", "h8", "g7 g8 g9 h7 h9 i7 i8 i9"},
		{"jumps go backwards and along ranks, over either side", halma, "blue: h8 g7; red: i8", "h8", "f6 j8 g9 i7 i9"},
		{"a chain turns, and stops anywhere", corners, "white: a1 b1; black: c2 d4", "a1", "a2 b2 c1 c3 e5"},
		{"a chain does not end where it began", corners, "white: a1; black: b1 c2 b3 a2", "a1", "b2 c1 c3 a3"},
		{"a jump needs a free square", corners, "white: a1; black: b1 c1", "a1", "a2 b2"},
		{"standard corners has no diagonals", Corners(3, 3, true), "white: d4; black: e5 d5", "d4", "c4 e4 d3 d6"},
		{"salta steps both ways", salta, "white: e5#1", "e5", "d4 f4 d6 f6"},
		{"salta jumps forwards only, and need not", salta, "white: e5#1; black: f6#1 d4#2", "e5", "d6 f4 g7"},
		{"black's forwards is down", salta, "black: e5#1; white: f6#1 d4#2; turn: black", "e5", "d6 f4 c3"},
		{"salta jumps no friend", salta, "white: a1#1 b2#2 j2#3", "a1", ""},
		{"salta has no straight jump", salta, "white: a1#1; black: a2#1 b1#2", "a1", "b2"},
		{"salta jumps once", salta, "white: a1#1; black: b2#1 d4#2", "a1", "c3"},
	} {
		assert.ElementsMatch(t, strings.Fields(c.to), gametest.From(gametest.Play(t, c.setup, c.position), c.from), c.rule)
	}
}

func TestAChainTakesNothingAndShowsItsRoute(t *testing.T) {
	s := Corners(3, 3, false)
	m := gametest.Play(t, s, "white: a1 b1; black: c2 d4")
	paths, err := m.Play("a1-e5")
	require.NoError(t, err)
	assert.Equal(t, []string{"a1", "c1", "c3", "e5"}, s.Board.Names(paths[0]...))
	assert.Equal(t, []string{"c2", "d4"}, gametest.Sites(s, m, game.Black))
}

func TestASideWithNoMovePasses(t *testing.T) {
	const shutIn = "white: a1#1; black: b2#1 c3#2"
	assert.Equal(t, []string{game.Pass}, gametest.Play(t, Salta(), shutIn).Moves())
	assert.Equal(t, game.Seat(1), gametest.Play(t, Salta(), shutIn, game.Pass).Turn())
}

func TestCamps(t *testing.T) {
	start := func(s game.Spec, c game.Colour) string {
		return strings.Join(gametest.Sites(s, gametest.Play(t, s, ""), c), " ")
	}
	assert.Equal(t, "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 a3 b3 c3 d3 a4 b4 c4 a5 b5", start(Halma(Two, false), game.Blue))
	assert.Equal(t, "m1 n1 o1 p1 m2 n2 o2 p2 n3 o3 p3 o4 p4", start(Halma(Four, false), game.Green))
	assert.Equal(t, "e6 f6 g6 h6 e7 f7 g7 h7 e8 f8 g8 h8", start(Corners(4, 3, false), game.Black))

	var counts []int
	for _, stock := range Halma(Two, false).Pieces {
		counts = append(counts, stock.Count)
	}
	assert.Equal(t, []int{19, 13, 19, 13}, counts)
}

func TestWinning(t *testing.T) {
	s := Corners(3, 3, false)
	const most = "f7 f8 g6 g7 g8 h6 h7"
	for rule, c := range map[string]struct{ position, move string }{
		"by filling the goal":          {"white: e5 h8 " + most + "; black: d1", "e5-f6"},
		"round a piece that stayed":    {"white: e5 a1 " + most + "; black: h8", "e5-f6"},
		"when the other side fills it": {"white: h8 " + most + "; black: e5; turn: black", "e5-f6"},
	} {
		assert.NotEqual(t, game.Over, gametest.Play(t, s, c.position).Turn(), rule)
		assert.Equal(t, []game.Seat{0}, gametest.Winners(t, gametest.Play(t, s, c.position, c.move)), rule)
	}
	assert.NotEqual(t, game.Over, gametest.Play(t, s, "white: a1; black: f6 h8 "+most).Turn(), "the goal holds no white piece")
}

func TestCornersCountsAMixedGoalOnlyAfterTenRounds(t *testing.T) {
	s := Corners(3, 3, false)
	assert.NotEqual(t, game.Over, gametest.Play(t, s, "", "c3-d4", "f6-e5", "d4-f6").Turn())

	// White's camp is full again, and holds a black piece. Both sides then mark time.
	line := append([]string{"c3-d4", "g7-c3"}, slices.Repeat([]string{"d4-e4", "f6-f5", "e4-d4", "f5-f6"}, 5)...)
	assert.Equal(t, game.Seat(1), gametest.Play(t, s, "", line[:19]...).Turn())
	assert.Equal(t, []game.Seat{1}, gametest.Winners(t, gametest.Play(t, s, "", line[:20]...)))
}

// allBut lists the sites of a camp but for one.
func allBut(s game.Spec, zone, site string) string {
	return strings.Join(slices.DeleteFunc(s.Board.Names(s.Board.Zone(zone)...), func(name string) bool { return name == site }), " ")
}

func TestOnePieceWinsHalmaAgainstASideThatStaysHome(t *testing.T) {
	s := Halma(Two, false)
	m := gametest.Play(t, s, "blue: l13; red: h8 "+allBut(s, "large red", "m14"), "l13-m14")
	assert.Equal(t, []game.Seat{0}, gametest.Winners(t, m))
	assert.Contains(t, s.Facts, game.Fact{Name: "grace", Value: 0})
}

func TestPartnersWinTogether(t *testing.T) {
	s := Halma(Partners, false)
	position := fmt.Sprintf("blue: m13 %s; gold: l5 %s; red: h8; green: h10", allBut(s, "red", "n14"), allBut(s, "green", "n3"))
	assert.Equal(t, []game.Seat{0}, gametest.Winners(t, gametest.Play(t, Halma(Four, false), position, "m13-n14")))

	m := gametest.Play(t, s, position, "m13-n14", "l5-m4", "h8-g7", "h10-g11")
	assert.Equal(t, game.Seat(1), m.Turn(), "blue is home and sits out")
	_, err := m.Play("m4-n3")
	require.NoError(t, err)
	assert.Equal(t, []game.Seat{0, 1}, gametest.Winners(t, m))
}

func TestHalfAPairWinsNothing(t *testing.T) {
	s := Halma(Partners, false)
	position := fmt.Sprintf("blue: n14 %s; gold: h8; red: c3 %s; green: d13 %s; turn: green",
		allBut(s, "red", "n14"), allBut(s, "blue", "c3"), allBut(s, "gold", "c14"))
	assert.Equal(t, []game.Seat{2, 3}, gametest.Winners(t, gametest.Play(t, s, position, "d13-c14")))
}

func TestAPartnerWhoIsHomeStaysHome(t *testing.T) {
	s := Halma(Partners, false)
	position := fmt.Sprintf("blue: h2 %s; gold: h8; red: n14; green: h10; turn: red", allBut(s, "red", "n14"))
	m := gametest.Play(t, s, position, "n14-m13", "h10-g11")
	assert.Equal(t, game.Seat(1), m.Turn(), "though the red piece has left a gap in blue's goal")
}

const (
	whiteGoal = "b8 d8 f8 h8 j8 a9 c9 e9 g9 i9 b10 d10 f10 h10 j10"
	blackGoal = "i3 g3 e3 c3 a3 j2 h2 f2 d2 b2 i1 g1 e1 c1 a1"
)

// marked numbers the sites of a Salta side in order.
func marked(sites string) string {
	words := strings.Fields(sites)
	for i := range words {
		words[i] += fmt.Sprint("#", i+1)
	}
	return strings.Join(words, " ")
}

func TestSaltaStart(t *testing.T) {
	s := Salta()
	written := "white: " + marked("a1 c1 e1 g1 i1 b2 d2 f2 h2 j2 a3 c3 e3 g3 i3") +
		"; black: " + marked("j10 h10 f10 d10 b10 i9 g9 e9 c9 a9 j8 h8 f8 d8 b8")
	assert.Equal(t, gametest.Play(t, s, written).Scene(), gametest.Play(t, s, "").Scene())

	_, err := s.Engine.Begin("white: a1")
	assert.ErrorContains(t, err, "a1 needs a mark")
}

// saltaEnding has every piece in place but each side's one star.
func saltaEnding(white, black string) string {
	return "white: " + marked(strings.Replace(whiteGoal, "b8", white, 1)) + "; black: " + marked(strings.Replace(blackGoal, "i3", black, 1))
}

func TestSaltaScoresTheTurnsThatTheLoserLacks(t *testing.T) {
	for _, c := range []struct {
		white, black, turn, moves string
		scores                    []int
	}{
		{"c7", "h4", "white", "c7-b8 h4-i3", []int{0, 0}},
		{"c7", "f6", "white", "c7-b8 f6-g5 g5-h4 h4-i3", []int{2, 0}},
		{"d6", "h4", "white", "d6-c7 h4-i3 c7-b8", []int{0, 1}},
		{"e5", "h4", "white", "e5-d6 h4-i3 d6-c7 c7-b8", []int{0, 2}},
		{"b8", "h4", "black", "h4-i3", []int{0, 0}},
		{"c7", "h4", "black", "h4-i3 c7-b8", []int{0, 1}},
	} {
		m := gametest.Play(t, Salta(), saltaEnding(c.white, c.black)+"; turn: "+c.turn, strings.Fields(c.moves)...)
		require.Equal(t, game.Over, m.Turn(), c.moves)
		assert.Equal(t, c.scores, m.Scores(), c.moves)
	}
}

func TestSaltaKeepsTheOrder(t *testing.T) {
	swapped := strings.Replace(whiteGoal, "b8 d8", "d8 b8", 1)
	m := gametest.Play(t, Salta(), "white: "+marked(swapped)+"; black: "+marked(blackGoal))
	assert.Equal(t, game.Seat(0), m.Turn())
}

func TestSaltaCountsTheStepsLeftWhenTheRoundsRunOut(t *testing.T) {
	for rule, c := range map[string]struct {
		white, black, moves string
		scores              []int
	}{
		"the nearer wins":           {"d6", "f6", "d6-c7 f6-g5", []int{1, 0}},
		"level is a draw":           {"d6", "g5", "d6-c7 g5-h4", []int{0, 0}},
		"steps across count too":    {"i7", "g5", "i7-h6 g5-h4", []int{0, 5}},
		"leaving in time":           {"d6", "b8", "d6-e5 b8-c7", []int{3, 0}},
		"a laggard is fined":        {"d6", "b8", "d6-c7 g3-h4", []int{7 + lateFine, 0}},
		"a loser cannot play on":    {"c7", "f6", "c7-b8 f6-e7", []int{4, 0}},
		"nor can one who was first": {"d6", "h4", "d6-e5 h4-i3", []int{0, 3}},
	} {
		m := gametest.Play(t, Salta(), saltaEnding(c.white, c.black)+"; rounds: 149", strings.Fields(c.moves)...)
		require.Equal(t, game.Over, m.Turn(), rule)
		assert.Equal(t, c.scores, m.Scores(), rule)
	}
}

func TestABeatenSaltaPlayerStillHurries(t *testing.T) {
	m := gametest.Play(t, Salta(), saltaEnding("b8", "h4")+"; turn: black; rounds: 90", "h4-g5")
	for range 2 {
		choice, err := m.Choose(t.Context(), game.Fair, 1)
		require.NoError(t, err)
		_, err = m.Play(m.Moves()[choice])
		require.NoError(t, err)
	}
	assert.Equal(t, []int{2, 0}, m.Scores())
}

func TestWhenTheRoundsRunOut(t *testing.T) {
	corners, four, partners := Corners(3, 3, false), Halma(Four, true), Halma(Partners, true)
	const last, lastOfFour = "; turn: black; rounds: 79", "; turn: green; rounds: 119"
	for rule, c := range map[string]struct {
		setup          game.Spec
		position, move string
		winners        []game.Seat
	}{
		"more in the goal wins":              {corners, "white: h8 d4; black: a1 b1 e5" + last, "e5-e4", []game.Seat{1}},
		"but not with one at home":           {corners, "white: d4; black: a1 b1 h8 e5" + last, "e5-e4", []game.Seat{0}},
		"leaving on the last turn":           {corners, "white: d4; black: a1 f6" + last, "f6-e6", []game.Seat{1}},
		"both at home are counted":           {corners, "white: c1 c2 g8; black: h8 e5" + last, "e5-e4", []game.Seat{0}},
		"level is a draw":                    {corners, "white: h8; black: a1 e5" + last, "e5-e4", nil},
		"the best of the rest":               {four, "blue: p16 p15 a1; gold: p1; red: b1; green: h8" + lastOfFour, "h8-h9", []game.Seat{1, 2}},
		"partners count together":            {partners, "blue: p16 p15; gold: p1; red: a1 b1; green: h8" + lastOfFour, "h8-h9", []game.Seat{0, 1}},
		"and lose for one another":           {partners, "blue: p16 p15; gold: a16; red: a1; green: h8" + lastOfFour, "h8-h9", []game.Seat{2, 3}},
		"one who is home has left":           {partners, "blue: p16 a1; red: " + allBut(partners, "red", "p16") + "; gold: h2; green: a16 a15 h8" + lastOfFour, "h8-h9", []game.Seat{0, 1}},
		"one who sits out is not waited for": {partners, "green: a16 " + allBut(partners, "gold", "a16") + "; red: h8; turn: red; rounds: 119", "h8-h9", []game.Seat{2, 3}},
	} {
		assert.NotEqual(t, game.Over, gametest.Play(t, c.setup, c.position).Turn(), rule)
		assert.Equal(t, c.winners, gametest.Winners(t, gametest.Play(t, c.setup, c.position, c.move)), rule)
	}
}

func TestBadPositions(t *testing.T) {
	for _, text := range []string{"white: a1#1 c1#1", "white: a1#1; black: a1#1", "white: a1#16", "rounds: 150"} {
		_, err := Salta().Engine.Begin(text)
		assert.Error(t, err, text)
	}
}
