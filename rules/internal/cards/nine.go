package cards

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

const nineChips = 60 // every count of players can share them

var nines = deck(9) &^ deck(10)

type nine struct {
	table
	opener card
}

type ninePosition struct {
	hands [mostPlayers]set
	stock set // not yet dealt
	rows  set
	last  card               // what the last move laid
	paid  [mostPlayers]int16 // for passes
	turn  game.Seat          // who plays, or is dealt to
}

// Nine sets up the game that opens with the nine of a suit. The players must
// divide 36.
func Nine(players int, first Suit) game.Spec {
	g := &nine{table{game.Players(players), deck(6)}, cardOf(9, first)}
	return setup(g, g.table, g.guess, nil,
		[]game.Stock{{Piece: game.Piece{Kind: game.Chip, Colour: game.Gold}, Count: nineChips}},
		game.Fact{Name: "hand", Value: g.deck.len() / players}, game.Fact{Name: "chips", Value: nineChips / players})
}

func (g *nine) Start() ninePosition { return ninePosition{stock: g.deck} }

func (g *nine) Turn(p *ninePosition) game.Seat {
	switch {
	case p.stock != 0:
		return game.Chance
	case g.winner(p) >= 0:
		return game.Over
	}
	return p.turn
}

func (g *nine) winner(p *ninePosition) int { return slices.Index(p.hands[:g.players()], 0) }

func (g *nine) Moves(p *ninePosition, buf []move) []move {
	hand := p.hands[p.turn]
	switch next := hand & (p.rows<<1 | p.rows>>1); {
	case p.stock != 0:
		return appendCards(buf, p.stock)
	case p.rows == 0:
		return append(buf, g.opener)
	case next != 0:
		return appendCards(buf, next)
	case hand&nines != 0:
		return appendCards(buf, hand&nines)
	}
	return append(buf, pass)
}

func (g *nine) Apply(p *ninePosition, m move) {
	switch {
	case p.stock != 0:
		p.stock &^= m.set()
		p.hands[p.turn] |= m.set()
	case m == pass:
		p.paid[p.turn]++
		p.last = m
	default:
		p.hands[p.turn] &^= m.set()
		p.rows |= m.set()
		p.last = m
	}
	p.turn = g.after(p.turn)
	g.findOpener(p)
}

func (g *nine) findOpener(p *ninePosition) {
	if p.stock == 0 && p.rows == 0 {
		p.turn = game.Seat(slices.IndexFunc(p.hands[:], func(hand set) bool { return hand.has(g.opener) }))
	}
}

func (g *nine) Scores(p *ninePosition) []int {
	scores := make([]int, g.players())
	for seat := range scores {
		stake := 1 + int(p.paid[seat])
		scores[seat] -= stake
		scores[g.winner(p)] += stake
	}
	return scores
}

func (g *nine) guess(p *ninePosition, seat game.Seat, r *rng.Source) { g.redeal(&p.hands, seat, r) }
