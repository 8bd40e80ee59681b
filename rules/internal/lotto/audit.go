package lotto

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// The claims about a run of cards.
const (
	CardsValid     game.Claim = "cards-valid"
	StripsComplete game.Claim = "strips-complete"
	NoRepeats      game.Claim = "no-repeats"
)

// Audit checks every card from first to last, and the strips that they belong
// to. It looks at the finished cards alone, and shares no record with the dealer.
func Audit(ctx context.Context, balls, first, last int, card func(number int) Card) ([]game.Finding, error) {
	var fault msg.Message
	hands := make([]set, 0, last-first+1)
	rows := make([]uint64, 0, 3*cap(hands))
	for n := first; n <= last; n++ {
		if n%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		c := card(n)
		if why := c.fault(); !why.IsZero() && fault.IsZero() {
			fault = msg.New("lotto.fault", msg.Int(n), why)
		}
		hands = append(hands, setOf(c.cells[:]))
		for row := 0; row < 3 && balls != Square; row++ {
			rows = append(rows, c.rowKey(row))
		}
	}

	shape, distinct := "lotto.valid", "lotto.distinct"
	if balls == Square {
		shape, distinct = "lotto.valid-square", "lotto.distinct-square"
	}
	findings := []game.Finding{verdict(CardsValid, fault, msg.New(shape, msg.Int(first), msg.Int(last)))}
	if balls != Square {
		findings = append(findings, auditStrips(balls, first, last, card))
	}
	fault = msg.Message{}
	if i, j, found := firstRepeat(hands, func(s set) uint64 { return s[0] ^ bits.RotateLeft64(s[1], 13) }); found {
		fault = msg.New("lotto.same-numbers", msg.Int(first+i), msg.Int(first+j))
	} else if i, j, found := firstRepeat(rows, func(key uint64) uint64 { return key }); found {
		fault = msg.New("lotto.same-row", msg.Int(first+i/3), msg.Int(first+j/3))
	}
	return append(findings, verdict(NoRepeats, fault, msg.New(distinct, msg.Int(first), msg.Int(last)))), nil
}

func verdict(claim game.Claim, fault, otherwise msg.Message) game.Finding {
	f := game.Finding{Claim: claim, Grade: game.Proved}.Saying(cmp.Or(fault, otherwise))
	if !fault.IsZero() {
		f.Grade = game.Refuted
	}
	return f
}

// fault says what is wrong with a card, if anything is.
func (c *Card) fault() msg.Message {
	rows, columns := c.Size()
	var inRow [squareSide]int
	var seen set
	for column := range columns {
		above := 0
		for row := range rows {
			n := int(c.cells[row*columns+column])
			switch free := c.Balls == Square && row == rows/2 && column == columns/2; {
			case c.Balls == Square && free != (n == 0):
				return msg.New("lotto.fault.centre")
			case n == 0:
				continue
			case n > c.Balls || ColumnOf(c.Balls, n) != column:
				return msg.New("lotto.fault.column", msg.Int(n), msg.Int(column+1))
			case seen.has(n):
				return msg.New("lotto.fault.twice", msg.Int(n))
			case n < above && c.Balls != Square:
				return msg.New("lotto.fault.below", msg.Int(n), msg.Int(above))
			}
			seen.add(n)
			inRow[row]++
			above = n
		}
		if above == 0 {
			return msg.New("lotto.fault.empty", msg.Int(column+1))
		}
	}
	if row := slices.IndexFunc(inRow[:rows], func(n int) bool { return n != perRow }); row >= 0 && c.Balls != Square {
		return msg.New("lotto.fault.row", msg.Int(row+1), msg.Int(inRow[row]))
	}
	return msg.Message{}
}

// rowKey packs a row's numbers, a byte each.
func (c *Card) rowKey(row int) (key uint64) {
	_, columns := c.Size()
	for _, n := range c.cells[row*columns:][:columns] {
		if n != 0 {
			key = key<<8 | uint64(n)
		}
	}
	return key
}

// auditStrips checks that each strip holds every ball. Six cards of fifteen
// numbers that hold 1 to 90 hold each exactly once.
func auditStrips(balls, first, last int, card func(number int) Card) game.Finding {
	length := stripLength(balls)
	strips := 0
	for start := first - (first-1)%length; start <= last; start += length {
		var held set
		for n := range length {
			c := card(start + n)
			if outside := start+n < first || start+n > last; outside && !c.fault().IsZero() {
				return verdict(StripsComplete, msg.New("lotto.fault", msg.Int(start+n), c.fault()), msg.Message{})
			}
			hand := setOf(c.cells[:])
			held = set{held[0] | hand[0], held[1] | hand[1]}
		}
		for ball := 1; ball <= balls; ball++ {
			if !held.has(ball) {
				return verdict(StripsComplete, msg.New("lotto.strip-lacks", msg.Int(start), msg.Int(start+length-1), msg.Int(ball)), msg.Message{})
			}
		}
		strips++
	}
	holds := "lotto.strips-exact"
	if balls != length*perCard(balls) {
		holds = "lotto.strips-cover"
	}
	return verdict(StripsComplete, msg.Message{}, msg.New(holds, msg.Int(length), msg.Int(balls), msg.Int(strips)))
}

// firstRepeat returns the places of two equal items. Its table of indexes is
// several times smaller and quicker than a map.
func firstRepeat[T comparable](items []T, hash func(T) uint64) (i, j int, found bool) {
	const golden = 0x9e3779b97f4a7c15
	width := bits.Len(uint(3 * len(items) / 2))
	table := make([]int32, 1<<width) // an item's place, from 1
	for j, item := range items {
		slot := hash(item) * golden >> (64 - width)
		for ; table[slot] != 0; slot = (slot + 1) % (1 << width) {
			if i := int(table[slot]) - 1; items[i] == item {
				return i, j, true
			}
		}
		table[slot] = int32(j + 1)
	}
	return 0, 0, false
}
