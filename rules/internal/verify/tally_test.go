package verify

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/boardpress/boardpress/rules/internal/game"
)

// The ends of Wilson's interval are the shares from which the sampled one lies
// just 1.96 standard deviations away.
func TestTheIntervalSolvesWilsonsEquation(t *testing.T) {
	for _, n := range []int{1, 10, 20, 300} {
		for wins := range n + 1 {
			share := float64(wins) / float64(n)
			least, most := interval(share, n)
			for _, p := range []float64{least, most} {
				assert.InDelta(t, 1.96*1.96*p*(1-p)/float64(n), (share-p)*(share-p), 1e-12)
			}
			assert.Less(t, least, most)
		}
	}
}

func TestCautionsOfBalance(t *testing.T) {
	for _, c := range []struct {
		first, second, drawn, timed, cut int
		warning                          string
	}{
		{first: 60, second: 40},
		{first: 8, second: 2},
		{first: 6400, second: 3600},
		{first: 5, second: 5, drawn: 90},
		{drawn: 100},
		{first: 40, second: 40, cut: 20},
		{first: 75, second: 25, warning: "lopsided, and harder to win as Red"},
		{first: 39, second: 40, cut: 21, warning: "often left unfinished"},
		{first: 20, second: 20, timed: 60, warning: "last until the limit"},
		{cut: 10, warning: "seldom finished"},
	} {
		count := newTally(2)
		add := func(games int, scores []int, by game.Limit) {
			for range games {
				count.add(scores, 10, by)
			}
		}
		add(c.first, []int{1, 0}, game.NoLimit)
		add(c.second, []int{0, 1}, game.NoLimit)
		add(c.drawn, []int{0, 0}, game.NoLimit)
		add(c.timed, []int{0, 0}, game.TurnLimit)
		add(c.cut, nil, game.NoLimit)
		f := count.balance(game.SidesOf(game.Blue, game.Red), Players{Kind: "random"}, 50)
		assert.Equal(t, c.warning != "", f.Caution, "%+v", c)
		assert.Contains(t, f.Detail, c.warning)
	}
}
