package cards

import (
	"math/bits"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

const (
	tricks = 3 // and so the cards in a hand
	stake  = 3 // from each player, so that the pot always divides into tricks
)

// purse is each player's chips: their colour, value and number.
var purse = []struct {
	colour       game.Colour
	value, count int
}{{game.White, 1, 5}, {game.Red, 5, 4}, {game.Blue, 25, 3}}

func purseWorth() (worth int) {
	for _, c := range purse {
		worth += c.value * c.count
	}
	return worth
}

type stukalka struct{ table }

type stage uint8

const (
	dealing stage = iota
	calling
	playing
	settled
)

type stukalkaPosition struct {
	hands   [mostPlayers]set
	spare   set // empty once it is taken
	stock   set
	aside   set  // hands thrown in, and tricks turned down
	trump   card // turned up on the stock
	trick   [mostPlayers]card
	won     [mostPlayers]uint8
	in      uint8              // a bit for each seat that plays
	carried int16              // the last deal's fines, which take the place of stakes
	lost    [mostPlayers]int16 // of each purse, in earlier deals
	leader  game.Seat
	turn    game.Seat // who calls or plays, or is dealt to
	stage   stage
}

// Stukalka sets up the game with a spare hand.
func Stukalka(players int) game.Spec {
	g := &stukalka{table{game.Players(players), deck(2)}}
	var chips []game.Stock
	for _, c := range purse {
		chips = append(chips, game.Stock{Piece: game.Piece{Kind: game.Chip, Colour: c.colour, Value: c.value}, Count: c.count * players})
	}
	return setup(g, g.table, g.guess, g.prudent, chips,
		game.Fact{Name: "stake", Value: stake}, game.Fact{Name: "pot", Value: stake * players},
		game.Fact{Name: "share", Value: stake * players / tricks}, game.Fact{Name: "purse", Value: purseWorth()})
}

func (g *stukalka) dealer() game.Seat { return game.Seat(g.players() - 1) }

func (p *stukalkaPosition) plays(seat game.Seat) bool { return p.in>>seat&1 != 0 }

// played returns the cards of the trick, which stays on the table until the next lead.
func (p *stukalkaPosition) played() (s set) {
	for _, c := range p.trick {
		s |= c.set()
	}
	return s &^ pass.set()
}

func (p *stukalkaPosition) leading() bool {
	n := p.played().len()
	return n == 0 || n == bits.OnesCount8(p.in)
}

// best returns the seat whose card is winning the trick.
func (p *stukalkaPosition) best() game.Seat {
	best := p.leader
	for seat, c := range p.trick {
		top := p.trick[best]
		if c != 0 && (c.suit() == top.suit() && c > top || c.suit() != top.suit() && c.suit() == p.trump.suit()) {
			best = game.Seat(seat)
		}
	}
	return best
}

func (g *stukalka) Start() stukalkaPosition { return stukalkaPosition{stock: g.deck} }

func (g *stukalka) Turn(p *stukalkaPosition) game.Seat {
	switch p.stage {
	case dealing:
		return game.Chance
	case settled:
		return game.Over
	}
	return p.turn
}

func (g *stukalka) Moves(p *stukalkaPosition, buf []move) []move {
	switch {
	case p.stage == dealing:
		return appendCards(buf, p.stock)
	case p.stage == playing && p.leading():
		return appendCards(buf, leads(p))
	case p.stage == playing:
		return appendCards(buf, replies(p))
	}
	if buf = append(buf, knock); p.spare != 0 {
		buf = append(buf, swap)
	}
	if p.spare == 0 || p.turn == g.dealer() {
		buf = append(buf, pass)
	}
	return buf
}

func leads(p *stukalkaPosition) set {
	hand := p.hands[p.turn]
	trump := func(rank int) set { return hand & cardOf(rank, p.trump.suit()).set() }
	switch {
	case hand.len() < tricks:
		return hand
	case trump(ace) != 0:
		return trump(ace)
	case trump(king) != 0 && trump(queen) != 0:
		return trump(king)
	}
	return hand
}

// replies returns the suit led, or else trumps, and of those the cards that
// would head the trick if there are any.
func replies(p *stukalkaPosition) set {
	hand := p.hands[p.turn]
	for _, suit := range []Suit{p.trick[p.leader].suit(), p.trump.suit()} {
		if bound := hand.of(suit); bound != 0 {
			if higher := bound.above(p.trick[p.best()]); higher != 0 {
				return higher
			}
			return bound
		}
	}
	return hand
}

func (g *stukalka) Apply(p *stukalkaPosition, m move) {
	switch p.stage {
	case dealing:
		g.deal(p, m)
	case calling:
		g.call(p, m)
	default:
		g.play(p, m)
	}
}

func (g *stukalka) deal(p *stukalkaPosition, c card) {
	p.stock &^= c.set()
	switch {
	case p.hands[p.turn].len() < tricks:
		p.hands[p.turn] |= c.set()
		p.turn = g.after(p.turn)
	case p.spare.len() < tricks:
		p.spare |= c.set()
	default:
		p.trump, p.stage = c, calling
	}
}

// call makes a player's one call. The first seat cannot drop out, and so is the
// first to have knocked if nobody takes the lead with the spare hand.
func (g *stukalka) call(p *stukalkaPosition, m move) {
	hand := &p.hands[p.turn]
	switch m {
	case pass:
		p.aside, *hand = p.aside|*hand, 0
	case swap:
		p.aside, *hand, p.spare, p.leader = p.aside|*hand, p.spare, 0, p.turn
		fallthrough
	default:
		p.in |= 1 << p.turn
	}
	switch {
	case p.turn != g.dealer():
		p.turn++
	case bits.OnesCount8(p.in) == 1:
		p.won[p.leader], p.stage = tricks, settled
	default:
		p.turn, p.stage = p.leader, playing
	}
}

func (g *stukalka) play(p *stukalkaPosition, c card) {
	if p.leading() {
		p.aside, p.trick, p.leader = p.aside|p.played(), [mostPlayers]card{}, p.turn
	}
	p.hands[p.turn] &^= c.set()
	p.trick[p.turn] = c
	for p.turn = g.after(p.turn); !p.plays(p.turn); {
		p.turn = g.after(p.turn)
	}
	if p.turn != p.leader {
		return
	}
	p.turn = p.best()
	if p.won[p.turn]++; p.hands[p.turn] == 0 {
		p.stage = settled
	}
}

// pot returns the chips being played for, and what each player paid for that.
func (g *stukalka) pot(p *stukalkaPosition) (pot, each int) {
	if p.carried > 0 {
		return int(p.carried), 0
	}
	return stake * g.players(), stake
}

// settle returns each player's gain, and the fines, which make the next pot.
// Nobody pays more than they have.
func (g *stukalka) settle(p *stukalkaPosition) (gains []int, fines int) {
	pot, each := g.pot(p)
	gains = make([]int, g.players())
	for seat := range gains {
		gains[seat] = int(p.won[seat])*pot/tricks - each
		if p.plays(game.Seat(seat)) && p.won[seat] == 0 {
			fine := min(pot, purseWorth()-int(p.lost[seat])-each)
			gains[seat] -= fine
			fines += fine
		}
	}
	return gains, fines
}

func (g *stukalka) Scores(p *stukalkaPosition) []int {
	gains, _ := g.settle(p)
	return gains
}

// guess forgets the tricks that have been turned down.
func (g *stukalka) guess(p *stukalkaPosition, seat game.Seat, r *rng.Source) {
	g.redeal(&p.hands, seat, r, &p.spare, &p.stock, &p.aside)
}

// prudent knocks with a high trump or two of any size, and otherwise takes the
// spare hand or drops out. It plays its cards at random.
func (g *stukalka) prudent(p *stukalkaPosition, moves []move, r *rng.Source) int {
	trumps := p.hands[p.turn].of(p.trump.suit())
	switch {
	case p.stage == playing:
		return r.Intn(len(moves))
	case trumps.len() > 1 || trumps&deck(10) != 0:
		return 0
	}
	return len(moves) - 1
}
