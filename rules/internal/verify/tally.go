package verify

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// Players describes who played a sample.
type Players struct {
	Kind      string // such as "random"; the catalogue words it as sample.players.KIND
	Positions int    // looked at for a move, by players who search
}

const searching = "searching"

func (p Players) words() msg.Message {
	if p.Kind == searching {
		return msg.New("sample.searchers", msg.Int(p.Positions))
	}
	return msg.New("sample.players." + p.Kind)
}

// A tally counts how the games of a sample ended.
type tally struct {
	game.Sample
	wins    []float64 // by seat; a shared win is divided
	lengths []int     // of the finished games
	timed   int       // the games that the printed limit on turns ended
}

func newTally(seats int) *tally { return &tally{wins: make([]float64, seats)} }

// add counts a game, which has no scores if it was cut short.
func (t *tally) add(scores []int, turns int, by game.Limit) {
	if t.Games++; scores == nil {
		t.Unfinished++
		return
	}
	t.lengths = append(t.lengths, turns)
	if by == game.TurnLimit {
		t.timed++
	}
	winners := game.Winners(scores)
	if winners == nil {
		t.Drawn++
	}
	for _, w := range winners {
		t.wins[w] += 1 / float64(len(winners))
	}
}

// sample returns the counts so far.
func (t *tally) sample(players Players) *game.Sample {
	s := t.Sample
	s.Player, s.Positions = players.Kind, players.Positions
	if slices.Sort(t.lengths); t.lengths != nil {
		s.Length = t.lengths[len(t.lengths)/2]
	}
	return &s
}

// balance reports each side's share of the wins.
func (t *tally) balance(sides []game.Side, players Players, limit int) game.Finding {
	f := game.Finding{Claim: game.Balance, Grade: game.Sampled, Sample: t.sample(players)}
	if t.lengths == nil {
		f.Grade, f.Caution = game.Unknown, true
		return f.Saying(msg.New("sample.none-ended", msg.Int(t.Games), players.words(), msg.Int(limit)))
	}
	won := len(t.lengths) - t.Drawn
	parts := make([]msg.Message, len(sides))
	for i, side := range sides {
		share := rounded(t.wins[i] / float64(max(1, won)))
		f.Value.Shares, parts[i] = append(f.Value.Shares, share), msg.New("sample.share", side.Name.Message(), percent(share))
		f.Sample.Margin = max(f.Sample.Margin, margin(share, won))
	}
	words := msg.New("sample.balance", msg.Int(t.Games), players.words(), msg.Join(", ", parts...), percent(f.Sample.Margin),
		msg.Int(t.Drawn), msg.Int(t.Unfinished), msg.Int(limit), msg.Int(f.Sample.Length))
	if won == 0 {
		words = msg.New("sample.no-wins", msg.Int(t.Games), players.words(), msg.Int(t.Drawn), msg.Int(t.Unfinished), msg.Int(limit), msg.Int(f.Sample.Length))
	}
	return cautioning(f, t.warning(sides, f.Value.Shares, won), words)
}

// warning says what a player should know of a game's balance, if anything.
func (t *tally) warning(sides []game.Side, shares []float64, won int) msg.Message {
	switch {
	case 5*t.Unfinished > t.Games:
		return msg.New("sample.seldom-finished")
	case 2*(t.Unfinished+t.timed) > t.Games:
		return msg.New("sample.often-timed")
	}
	_, most := interval(slices.Min(shares), won)
	return lopsided(sides, shares, most)
}

// lopsided warns of a side that has under 70% of an even share of the wins, if the
// most that its true share can be is under 80%.
func lopsided(sides []game.Side, shares []float64, most float64) msg.Message {
	if least, even := slices.Min(shares), 1/float64(len(sides)); least < 0.7*even && most < 0.8*even {
		return msg.New("sample.lopsided", sides[slices.Index(shares, least)].Name.Message())
	}
	return msg.Message{}
}

// cautioning returns the finding with its evidence, led by a warning if there is one.
func cautioning(f game.Finding, warning, evidence msg.Message) game.Finding {
	if f.Caution = !warning.IsZero(); f.Caution {
		evidence = msg.New("sample.caution", warning, evidence)
	}
	return f.Saying(evidence)
}

// interval returns Wilson's 95% confidence interval for a share of n games.
func interval(share float64, n int) (least, most float64) {
	if n == 0 {
		return 0, 1
	}
	const z = 1.96
	k := z * z / float64(n)
	// The conversions keep a machine from fusing a product with a sum, which
	// would round differently.
	middle, spread := share+float64(k/2), math.Sqrt(float64(k*share*(1-share))+float64(k*k/4))
	return (middle - spread) / (1 + k), (middle + spread) / (1 + k)
}

// margin returns how far the confidence interval reaches from a share.
func margin(share float64, n int) float64 {
	least, most := interval(share, n)
	return rounded(max(share-least, most-share))
}

func rounded(share float64) float64 { return math.Round(1000*share) / 1000 }

func percent(share float64) msg.Message { return msg.Int(int(math.Round(100 * share))) }
