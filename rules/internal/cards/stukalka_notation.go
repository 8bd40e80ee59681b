package cards

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// Notation gives a card such as "Th" or "As", or the call "knock", "swap" or "pass".
func (*stukalka) Notation(_ *stukalkaPosition, m move) string { return notation(m) }

func (*stukalka) Paths(*stukalkaPosition, move) [][]int { return nil }

// Parse reads a position such as
//
//	trump: 7h; player1: Ah 9s 2c; player3: Kd 8h 4s; pot: 24; turn: player3
//
// in which those who hold cards are playing and turn has the lead. "won" gives
// each player's tricks so far, "chips" what each had before the deal, and "pot"
// fines that were carried over. With a "spare" hand the calls are still to come,
// and players who are not named are dealt the lowest cards that are left.
func (g *stukalka) Parse(text string) (stukalkaPosition, error) {
	p := stukalkaPosition{stock: g.deck, stage: playing}
	clauses, err := game.ParseClauses(text)
	for i := 0; i < len(clauses) && err == nil; i++ {
		err = g.read(&p, clauses[i])
	}
	if err != nil {
		return p, err
	}
	if p.trump == 0 {
		return p, errors.New("the position needs a trump")
	}
	if p.spare != 0 {
		p.stage, p.turn, p.in = calling, 0, 0
		for seat := range g.players() {
			if p.hands[seat] == 0 {
				p.hands[seat] = p.stock.lowest(tricks)
				p.stock &^= p.hands[seat]
			}
		}
	}
	p.leader = p.turn
	return p, g.check(&p)
}

func (g *stukalka) read(p *stukalkaPosition, c game.Clause) (err error) {
	switch seat := g.seat(c.Key); {
	case c.Key == "turn":
		p.turn, err = g.turn(c)
	case c.Key == "won":
		var won []int
		won, err = c.Numbers(g.players(), 0, mostChips)
		for i, n := range won {
			p.won[i] = uint8(min(n, tricks))
		}
	case c.Key == "chips":
		var chips []int
		chips, err = c.Numbers(g.players(), stake, mostChips)
		for i, n := range chips {
			p.lost[i] = int16(purseWorth() - n)
		}
	case c.Key == "pot":
		var pot int
		pot, err = c.Number(0, mostChips)
		p.carried = int16(pot)
	case c.Key == "trump" && len(c.Words) == 1:
		var cards []card
		if cards, _, err = p.stock.take(c.Words); err == nil {
			p.trump = cards[0]
		}
	case c.Key == "spare":
		_, p.spare, err = p.stock.take(c.Words)
	case seat >= 0:
		_, p.hands[seat], err = p.stock.take(c.Words)
		p.in |= 1 << seat
	default:
		err = fmt.Errorf("%q is neither a player nor one trump card", c.Key)
	}
	return err
}

func (g *stukalka) check(p *stukalkaPosition) error {
	left, holders := tricks, 0
	for _, n := range p.won {
		left -= int(n)
	}
	for seat, side := range g.sides {
		if n := p.hands[seat].len(); n > 0 || p.plays(game.Seat(seat)) || p.won[seat] > 0 {
			if holders++; n != left {
				return fmt.Errorf("%s holds %d cards with %d tricks to play", side.Key, n, left)
			}
		}
	}
	switch {
	case p.carried%tricks != 0:
		return fmt.Errorf("a pot of %d does not divide by %d", p.carried, tricks)
	case p.spare != 0 && (p.spare.len() != tricks || left != tricks):
		return fmt.Errorf("the spare hand has %d cards, and is taken before any trick", tricks)
	case holders < 2 || p.hands[p.turn] == 0:
		return errors.New("two players must hold cards, and one of them have the turn")
	}
	return nil
}

// Show gives a "trick" group for each card on the table, in order of play, with
// "new" in the key of the one that heads it. Then come a "hand" for each player
// who is still in, the face-down "spare" hand, the "trump", the "stock", the
// cards put "aside", and the "pot", which has only a name.
func (g *stukalka) Show(p *stukalkaPosition) game.Scene {
	var groups []game.Group
	for i := range g.players() {
		seat := (int(p.leader) + i) % g.players()
		if c := p.trick[seat]; c != 0 {
			groups = append(groups, game.Group{Key: "trick", Name: g.sides[seat].Name, Pieces: c.set().pieces()})
			if game.Seat(seat) == p.best() {
				groups[len(groups)-1].Key += " new"
			}
		}
	}
	gains, fines := g.settle(p)
	for seat, side := range g.sides {
		switch {
		case p.stage == settled:
			groups = append(groups, game.Group{Key: "hand", Name: withChips(side.Name, gains[seat]), Pieces: p.hands[seat].pieces()})
		case p.hands[seat] != 0:
			groups = append(groups, game.Group{Key: "hand", Name: side.Name, Pieces: p.hands[seat].pieces()})
		}
	}
	pot, _ := g.pot(p)
	name := noted(msg.T("piece.group.pot"), strconv.Itoa(pot))
	if p.stage == settled {
		name = noted(msg.T("piece.group.next-pot"), strconv.Itoa(fines))
	}
	return game.Scene{Groups: append(groups,
		game.Group{Key: "spare", Name: msg.T("piece.group.spare"), Pieces: p.spare.pieces()},
		game.Group{Key: "trump", Name: msg.T("piece.group.trump"), Pieces: (p.trump.set() & g.deck).pieces()},
		game.Group{Key: "stock", Name: stockName, Pieces: p.stock.pieces()},
		game.Group{Key: "aside", Pieces: p.aside.pieces()},
		game.Group{Key: "pot", Name: name},
	)}
}
