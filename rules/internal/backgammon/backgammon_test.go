package backgammon

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

func TestOpeningPlays(t *testing.T) {
	s, plays, total := New(), map[string]int{}, 0
	for high := 1; high <= 6; high++ {
		for low := 1; low <= high; low++ {
			n := len(gametest.Play(t, s, fmt.Sprint("dice: ", high, low)).Moves())
			plays[fmt.Sprint(high, "-", low)], total = n, total+n
		}
	}
	assert.Equal(t, 447, total)
	assert.Subset(t, plays, map[string]int{"2-1": 15, "6-5": 7, "2-2": 75, "5-5": 4})
}

func TestLegalPlays(t *testing.T) {
	// Black's point n is White's 25−n.
	for rule, c := range map[string]struct {
		position string
		plays    []string
	}{
		"a double is played four times":   {"white: 24; black: 2; dice: 5 5", []string{"24/19 19/14 14/9 9/4"}},
		"a closed point cannot be passed": {"white: 24; black: 7x2 6x2; dice: 6 5", []string{"pass"}},
		"either die may go first":         {"white: 24; black: 7x2; dice: 6 5", []string{"24/19 19/13"}},
		"a hit in passing is its own play": {
			"white: 24; black: 7; dice: 6 5", []string{"24/18* 18/13", "24/19 19/13"}},
		"the larger die is forced":                    {"white: 24; black: 12x2; dice: 5 6", []string{"24/18"}},
		"the smaller if it alone fits":                {"white: 24; black: 7x2 12x2; dice: 6 5", []string{"24/19"}},
		"both dice if possible":                       {"white: 24 9; black: 5x2 11x2; dice: 6 4", []string{"24/18 9/5"}},
		"the bar comes first":                         {"white: bar 13; black: 6x2 10x2; dice: 6 4", []string{"bar/21 13/7"}},
		"entering hits":                               {"white: barx2; black: 6 4x2; dice: 6 4", []string{"bar/19*"}},
		"an exact die bears off below a higher point": {"white: 6 2; black: 20x2 21x2; dice: 2 2", []string{"2/off"}},
		"a hit counter stops the bearing off":         {"white: bar 2; black: 1; dice: 2 2", []string{"bar/23 23/21 21/19 19/17"}},
		"shut out":                                    {"white: bar 13; black: 6x2 4x2; dice: 6 4", []string{"pass"}},
		"two on the bar":                              {"white: barx2 13; black: 6x2; dice: 6 4", []string{"bar/21"}},
		"all home before bearing off":                 {"white: 20 2; black: 1; dice: 2 2", []string{"20/18 18/16 16/14 14/12"}},
		"home and off in one turn":                    {"white: 12 1; black: 1; dice: 6 1", []string{"12/6 6/5", "12/6 1/off"}},
		"a large die takes the highest": {
			"white: 4 3 2; black: 1; dice: 6 5", []string{"4/off 3/off"}},
		"but not while one is higher": {"white: 6 2; black: 22x2; dice: 3 3", []string{"pass"}},
		"black runs the other way":    {"white: 7; black: 24; turn: black; dice: 6 6", []string{"24/18* 18/12 12/6 6/off"}},
	} {
		t.Run(rule, func(t *testing.T) { assert.ElementsMatch(t, c.plays, gametest.Play(t, New(), c.position).Moves()) })
	}
}

func TestAHitCounterGoesToTheBar(t *testing.T) {
	s := New()
	m := gametest.Play(t, s, "white: 24; black: 7 3; dice: 6 5", "24/18* 18/13")
	assert.Equal(t, []string{"13"}, gametest.Sites(s, m, game.White))
	assert.Equal(t, []string{"22", "bar"}, gametest.Sites(s, m, game.Black))
}

func TestScores(t *testing.T) {
	for black, points := range map[string]int{"6x14": 1, "6x15": 2, "6x14 13": 2, "6x14 bar": 2} {
		m := gametest.Play(t, New(), "white: 1; dice: 2 1; black: "+black, "1/off")
		assert.Equal(t, game.Over, m.Turn())
		assert.Equal(t, []int{points, 0}, m.Scores(), black)
	}
}

func TestTheHigherThrowStartsAndMayThrowAgain(t *testing.T) {
	s := New()
	assert.Equal(t, game.Chance, gametest.Play(t, s, "", "6", "1", "3", "4").Turn(), "a tie")
	white := gametest.Play(t, s, "", "6", "1", "3", "4", "6", "5", "1", "2")
	assert.Equal(t, game.Seat(0), white.Turn())
	assert.Subset(t, white.Moves(), []string{"24/18 18/13", "again"})

	black := gametest.Play(t, s, "", "1", "2", "2", "2", "again", "6", "5")
	assert.Equal(t, game.Seat(1), black.Turn())
	assert.Len(t, black.Moves(), 7, "the second throw stands")
}

func TestBadPositions(t *testing.T) {
	for _, text := range []string{"white: 25", "white: 6x16", "white: 1", "dice: 7 1", "dice: 3", "turn: red", "cube: 2"} {
		_, err := New().Engine.Begin(text)
		assert.Error(t, err, text)
	}
}

// allows reports whether the side to move can play a die from a place.
func (p *position) allows(from, die int8) bool {
	own, to := &p.armies[p.seat], from-die
	switch {
	case own[from] == 0, own[bar] > 0 && from != bar:
		return false
	case to > off:
		return p.armies[1-p.seat][bar-to] < 2
	}
	highest := own.highest()
	return highest <= homeEdge && (to == off || from == highest)
}

// everyEnd tries the dice in every order on every counter, with no short cut,
// and keeps the ends that use the most dice and then the most pips.
func everyEnd(p position) map[[2]army]bool {
	best, ends := -1, map[[2]army]bool{}
	var try func(p position, dice []int8, used int)
	try = func(p position, dice []int8, used int) {
		if used > best {
			best, ends = used, map[[2]army]bool{}
		}
		if used == best {
			ends[p.armies] = true
		}
		for from := int8(1); from <= bar && len(dice) > 0; from++ {
			if next := p; p.allows(from, dice[0]) {
				next.play(step{from, max(off, from-dice[0])})
				try(next, dice[1:], used+100+int(dice[0]))
			}
		}
	}
	if a, b := p.dice[0], p.dice[1]; a == b {
		try(p, []int8{a, a, a, a}, 0)
	} else {
		try(p, []int8{a, b}, 0)
		try(p, []int8{b, a}, 0)
	}
	return ends
}

func TestPlaysAgreeWithBruteForce(t *testing.T) {
	r, random := newRules(board()), rng.New(1)
	for range 30 {
		for p := r.Start(); r.Turn(&p) != game.Over; {
			moves := r.Moves(&p, nil)
			if r.Turn(&p) != game.Chance && p.phase == playing {
				ends := map[[2]army]bool{}
				for _, m := range moves {
					next := p
					r.Apply(&next, m)
					ends[next.armies] = true
				}
				require.Equal(t, len(moves), len(ends), "two plays end alike in %v", p)
				require.True(t, maps.Equal(everyEnd(p), ends), "%v", p)
			}
			r.Apply(&p, moves[random.Intn(len(moves))])
		}
	}
}

func TestBoard(t *testing.T) {
	b := board()
	assert.Empty(t, b.Faults())
	assert.InDelta(t, 1, b.Room(), 1e-9, "a point is one counter wide")
	home := b.Names(b.Zone("white-home")...)
	slices.Sort(home)
	assert.Equal(t, []string{"1", "2", "3", "4", "5", "6"}, home)
}

func BenchmarkVerify(b *testing.B) {
	for b.Loop() {
		New().Verify(b.Context(), game.Thorough)
	}
}

func BenchmarkPlayout(b *testing.B) { gametest.Playouts(b, newRules(board()), 1000) }
