package web

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/rules"
)

// mostWinners is how many of each kind of winner the screen lists.
const mostWinners = 8

// A claim is one card, checked.
type claim struct {
	rules.LottoResult
	Rows [][]ball
}

// winners are the cards in play that have won, earliest first.
type winners struct {
	Full, Line         []rules.LottoResult
	MoreFull, MoreLine int // how many are left off each list
}

// judge fills in the claim and the winners, as far as they were asked for.
func (v *nightView) judge() error {
	seed, number := rules.Seed(), cardParam
	if v.Seed == "" {
		return seed.Refuse("night.no-seed")
	}
	settings, err := rules.Parse([]rules.Param{seed, number}, rules.Set(seed.Name, v.Seed), rules.Set(number.Name, cmp.Or(v.Card, "1")))
	if err != nil {
		return err
	}
	cards, err := rules.NewLotto(v.Balls(), settings.Seed())
	if err == nil && v.Card != "" {
		v.Claim, err = v.check(cards, settings.Int(number))
	}
	if err == nil && v.Cards != "" {
		v.Winners, err = v.rank(cards)
	}
	return err
}

func (v *nightView) check(cards *rules.Lotto, number int) (*claim, error) {
	card, err := cards.Card(number)
	if err != nil {
		return nil, err
	}
	result, err := cards.Check(number, v.draw.Called)
	if err != nil {
		return nil, err
	}
	rows, columns := card.Size()
	c, inLines := &claim{result, make([][]ball, rows)}, slices.Concat(result.Complete...)
	for row := range rows {
		for column := range columns {
			b := v.ball(card.At(row, column))
			b.InLine = b.Number != 0 && slices.Contains(inLines, b.Number)
			c.Rows[row] = append(c.Rows[row], b)
		}
	}
	return c, nil
}

func (v *nightView) rank(cards *rules.Lotto) (*winners, error) {
	first, last, err := rules.ParseLottoCards(v.Cards)
	if err != nil {
		return nil, err
	}
	lines, err := cards.Winners(first, last, v.draw.Called)
	if err != nil {
		return nil, err
	}
	full := rules.LottoFullCards(lines)
	return &winners{
		Full: full[:min(len(full), mostWinners)], MoreFull: max(0, len(full)-mostWinners),
		Line: lines[:min(len(lines), mostWinners)], MoreLine: max(0, len(lines)-mostWinners),
	}, nil
}
