package cards

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/gametest"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

// A turn is a position, some moves, and who then has which choice.
type turn struct {
	position, line string
	seat           game.Seat
	want           string
}

func checkTurns(t *testing.T, s game.Spec, cases map[string]turn) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			m := gametest.Play(t, s, c.position, strings.Fields(c.line)...)
			assert.Equal(t, c.seat, m.Turn())
			assert.ElementsMatch(t, strings.Fields(c.want), m.Moves())
		})
	}
}

func TestNineMoves(t *testing.T) {
	const deal = "player2: 9h 9s 6d; player3: 9c 8h"
	checkTurns(t, Nine(4, Hearts), map[string]turn{
		"hearts open":           {deal, "", 1, "9h"},
		"a row before a nine":   {deal, "9h", 2, "8h"},
		"either way, no gaps":   {"rows: 9h 9c Tc; player1: 8h Th 7h Jc Qc 8s", "", 0, "8h Th Jc"},
		"any nine":              {"rows: 9h; player1: 9s 9d Jh", "", 0, "9s 9d"},
		"a pass":                {"rows: 9h; player1: Ts 7h", "", 0, "pass"},
		"no way round the ends": {"rows: 9h Th Jh Qh Kh Ah; player1: 6h 6c", "", 0, "pass"},
	})
	checkTurns(t, Nine(4, Clubs), map[string]turn{"clubs open": {deal, "", 2, "9c"}})
}

func TestNineSettlement(t *testing.T) {
	m := gametest.Play(t, Nine(3, Hearts), "rows: 9h; player1: 6s; player2: Th; paid: 2 1 0", "pass", "Th")
	require.Equal(t, game.Over, m.Turn())
	assert.Equal(t, []int{-4, 5, -1}, m.Scores())
}

func TestStukalkaCalls(t *testing.T) {
	const deal = "trump: 7h; spare: As Ks Qs; player1: Jd Qd Kd"
	checkTurns(t, Stukalka(4), map[string]turn{
		"no passing the spare hand": {deal, "knock", 1, "knock swap"},
		"once it is taken":          {deal, "swap", 1, "knock pass"},
		"the dealer may":            {deal, "knock knock knock", 3, "knock swap pass"},
		"its taker leads":           {deal, "knock swap pass knock", 1, "As Ks Qs"},
		"or the first to knock":     {deal, "knock knock knock pass", 0, "Jd Qd Kd"},
		"those who pass sit out":    {deal, "knock swap pass pass As", 0, "Jd Qd Kd"},
	})
}

func TestStukalkaTricks(t *testing.T) {
	deal := func(first, second, third string) string {
		return fmt.Sprintf("trump: 7h; player1: %s; player2: %s; player3: %s", first, second, third)
	}
	const lead, idle, idle2 = "Ts 2c 3c", "2d 3d 4d", "5d 6d 7d"
	checkTurns(t, Stukalka(4), map[string]turn{
		"the ace of trumps":      {deal("Ah Kh Qh", idle, idle2), "", 0, "Ah"},
		"the marriage":           {deal("Kh Qh As", idle, idle2), "", 0, "Kh"},
		"a king alone":           {deal("Kh Qs As", idle, idle2), "", 0, "Kh Qs As"},
		"later leads are free":   {deal(lead, "Ks Ah 9c", idle), "Ts Ks 2d", 1, "Ah 9c"},
		"even from a marriage":   {"trump: 7h; player1: Kh Qh; player2: 2d 3d; won: 1", "", 0, "Kh Qh"},
		"only the leader's duty": {deal("2h 2c 3c", "Ah Kh Qh", idle), "2h", 1, "Ah Kh Qh"},
		"head the trick":         {deal(lead, "Ks 6s Ah", idle), "Ts", 1, "Ks"},
		"follow, though lower":   {deal(lead, "9s 6s Ah", idle), "Ts", 1, "9s 6s"},
		"beat the best":          {deal(lead, "Qs 5d 6d", "Js Ks 2h"), "Ts Qs", 2, "Ks"},
		"trump":                  {deal(lead, "2h 9h Ad", idle), "Ts", 1, "2h 9h"},
		"overtrump":              {deal(lead, "9h 5d 6d", "2h Jh Ad"), "Ts 9h", 2, "Jh"},
		"undertrump":             {deal(lead, "9h 5d 6d", "2h Kd Ad"), "Ts 9h", 2, "2h"},
		"follow a trumped trick": {deal(lead, "9h 5d 6d", "2s As Ah"), "Ts 9h", 2, "2s As"},
		"any card":               {deal(lead, "Ad 9c 5d", idle), "Ts", 1, "Ad 9c 5d"},
		"a discard never wins":   {deal(lead, "Ad 9c 5d", idle), "Ts Ad 2d", 0, "2c 3c"},
		"the least trump wins":   {deal(lead, "2h 5d 6d", "As 8d 9d"), "Ts 2h As", 1, "5d 6d"},
	})
}

func TestStukalkaSettlement(t *testing.T) {
	const last = "trump: 7h; player1: 9h; player2: 6s; player3: 2d; player4: Kc; won: 1 0 0 1; turn: player4"
	for _, c := range []struct {
		position, line string
		want           []int
		pot            string
	}{
		{last, "Kc 9h 6s 2d", []int{7, -18, -18, 2, -3}, "Next pot: 30"},
		{last + "; pot: 30", "Kc 9h 6s 2d", []int{20, -30, -30, 10, 0}, "Next pot: 60"},
		{last + "; pot: 30; chips: 100 12", "Kc 9h 6s 2d", []int{20, -12, -30, 10, 0}, "Next pot: 42"},
		{last + "; chips: 100 12", "Kc 9h 6s 2d", []int{7, -12, -18, 2, -3}, "Next pot: 24"},
		{"trump: 7h; spare: As Ks Qs", "swap pass pass pass pass", []int{12, -3, -3, -3, -3}, "Next pot: 0"},
	} {
		m := gametest.Play(t, Stukalka(5), c.position, strings.Fields(c.line)...)
		require.Equal(t, game.Over, m.Turn())
		assert.Equal(t, c.want, m.Scores())
		groups := m.Scene().Groups
		assert.Equal(t, c.pot, groups[len(groups)-1].Name.EN)
	}
}

func TestPlayoutsEndAndKeepEveryCard(t *testing.T) {
	for _, players := range []int{2, 3, 4, 6} {
		playOut(t, Nine(players, Hearts), 36, 36/players)
	}
	for players := 4; players <= 7; players++ {
		playOut(t, Stukalka(players), 52, 3)
	}
}

// playOut plays seeded deals, in which the table must always hold just the
// cards of the kit, and no chip may appear or vanish.
func playOut(t *testing.T, s game.Spec, cards, hand int) {
	var kit set
	for _, stock := range s.Pieces {
		if stock.Piece.Kind == game.Card {
			kit |= cardOf(stock.Piece.Value, Suit(stock.Piece.Suit)).set()
		}
	}
	require.Equal(t, cards, kit.len())
	for _, g := range s.Start.Groups {
		if g.Key == "hand" {
			assert.Len(t, g.Pieces, hand)
		}
	}
	for seed := range uint64(40) {
		m, r := gametest.Play(t, s, ""), rng.New(seed)
		fines := 0
		for n := 0; m.Turn() != game.Over; n++ {
			require.Less(t, n, 300)
			moves := m.Moves()
			_, err := m.Play(moves[r.Intn(len(moves))])
			require.NoError(t, err)
			var seen set
			count := 0
			for _, g := range m.Scene().Groups {
				for _, p := range g.Pieces {
					seen, count = seen|cardOf(p.Value, Suit(p.Suit)).set(), count+1
				}
				_, _ = fmt.Sscanf(g.Name.EN, "Next pot: %d", &fines) // other groups leave it as it is
			}
			require.True(t, seen == kit && count == cards, "seed %d, move %d", seed, n)
		}
		for _, gain := range m.Scores() {
			fines += gain
		}
		assert.Zero(t, fines, "seed %d", seed)
	}
}

func TestBadPositions(t *testing.T) {
	const two = "trump: 7h; player1: 2s 3s 4s; player2: 5s 6s 7s"
	nine, stukalka := Nine(2, Hearts), Stukalka(4)
	for _, c := range []struct {
		game.Spec
		position, want string
	}{
		{nine, "player1: 9h; rows: 9h", "9h is named twice"},
		{nine, "player1: 2h", "not in this deck"},
		{nine, "player1: 10h", "is not a card"},
		{nine, "player1: 9h; player2: 9s", "nobody holds"},
		{nine, "rows: 9h Jh", "joins [Jh] to a nine"},
		{nine, "player3: 9h", "no player called"},
		{nine, "paid: 1 2 3", "takes 1 to 2"},
		{nine, "turn: nobody", "names no player"},
		{stukalka, "player1: 2s 3s 4s", "needs a trump"},
		{stukalka, "trump: 7h; player1: 2s 3s 4s", "two players"},
		{stukalka, two + "; player3: As", "player3 holds 1 cards"},
		{stukalka, two + "; pot: 10", "does not divide"},
		{stukalka, two + "; pot: -3", "is not a number"},
		{stukalka, two + "; spare: As", "the spare hand has 3"},
	} {
		_, err := c.Engine.Begin(c.position)
		assert.ErrorContains(t, err, c.want, c.position)
	}
}
