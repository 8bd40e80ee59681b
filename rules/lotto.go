package rules

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/rules/internal/lotto"
)

// The limits of lotto.
const (
	MaxLottoCard     = lotto.MaxCard     // the number of a seed's last card
	MaxLottoDrawSize = lotto.MaxDrawSize // the bytes in a called list
)

type (
	// A LottoCard has a Number and a count of Balls. Size gives its rows and
	// columns, and At the number in a cell, or 0 for a blank or the free centre.
	LottoCard = lotto.Card
	// A LottoDraw is the balls Called so far, in order, out of a count of
	// Balls. Next draws one more, by no seed, and Text gives the form to save.
	LottoDraw = lotto.Draw
	// A LottoResult says how a card stands: its complete Lines, whether it is
	// Full, the balls LineOn and FullOn that made it so, and what is Missing.
	// LineCall and FullCall say which calls those balls were, counted from 1.
	LottoResult = lotto.Result
)

var ballsParam = Param{
	Name: "balls", Kind: ChoiceParam, Default: "90", Topic: PlayTopic, Common: true,
	Label: Text{EN: "Balls", RU: "Бочонков"},
	Help:  Text{EN: "how many balls are in the bag", RU: "сколько бочонков в мешке"},
	Choices: []Choice{
		{Value: "90", Label: Text{EN: "90, cards of 3 × 9", RU: "90, карточки 3 × 9"}},
		{Value: "99", Label: Text{EN: "99, cards of 3 × 10", RU: "99, карточки 3 × 10"}},
		{Value: "75", Label: Text{EN: "75, cards of 5 × 5", RU: "75, карточки 5 × 5"}},
	},
}

// LottoBalls returns the declaration of lotto's ball count.
func LottoBalls() Param { return ballsParam }

func checkBalls(balls int) error {
	if !slices.Contains(lotto.Forms, balls) {
		return ballsParam.notAChoice(strconv.Itoa(balls))
	}
	return nil
}

// A Lotto is the cards of one ball count and seed, which are the same on every
// platform and in every release. It is safe for concurrent use, and all its
// errors are [*InputError].
//
// With 90 or 99 balls, a card is found by dealing those before it, which are
// then kept: about 10 MB for all of them. Reuse a Lotto to check many claims.
type Lotto struct {
	balls  int
	series *lotto.Series
}

// NewLotto returns the cards for 90, 99 or 75 balls and a seed.
func NewLotto(balls int, seed uint64) (*Lotto, error) {
	if err := checkBalls(balls); err != nil {
		return nil, err
	}
	return &Lotto{balls, lotto.NewSeries(balls, seed)}, nil
}

// Card returns a card by its number, from 1 to [MaxLottoCard].
func (l *Lotto) Card(number int) (LottoCard, error) {
	if number < 1 || number > MaxLottoCard {
		return LottoCard{}, &InputError{Param: "card", Message: fmt.Sprintf("there is no card %d; give a number from 1 to %d", number, MaxLottoCard)}
	}
	return l.series.Card(number), nil
}

// Check returns how a card stands after the called balls, which are in order.
func (l *Lotto) Check(number int, called []int) (LottoResult, error) {
	judge, err := l.judge(called)
	if err != nil {
		return LottoResult{}, err
	}
	card, err := l.Card(number)
	if err != nil {
		return LottoResult{}, err
	}
	return judge.Check(&card), nil
}

// Winners returns the cards from first to last that have a complete line, in
// the order of their first lines, and by number where those came together.
// [LottoFullCards] ranks those of them that are full.
func (l *Lotto) Winners(first, last int, called []int) ([]LottoResult, error) {
	judge, err := l.judge(called)
	if err = cmp.Or(err, checkCards(first, last)); err != nil {
		return nil, err
	}
	winners := []LottoResult{}
	for number := first; number <= last; number++ {
		if card := l.series.Card(number); judge.HasWon(&card) {
			winners = append(winners, judge.Check(&card))
		}
	}
	slices.SortFunc(winners, func(a, b LottoResult) int { return cmp.Or(a.LineCall-b.LineCall, a.Card-b.Card) })
	return winners, nil
}

// Verify checks the cards from first to last: that each is well formed, that
// their strips hold every ball, and that no card or row repeats. It may also
// return the error of ctx.
func (l *Lotto) Verify(ctx context.Context, first, last int) ([]Finding, error) {
	if err := checkCards(first, last); err != nil {
		return nil, err
	}
	l.series.Prepare(last)
	return lotto.Audit(ctx, l.balls, first, last, l.series.Card)
}

// LottoFullCards returns the results whose cards are full, in the order in
// which they filled, and by number where that was together.
func LottoFullCards(results []LottoResult) []LottoResult {
	full := slices.DeleteFunc(slices.Clone(results), func(r LottoResult) bool { return !r.Full })
	slices.SortFunc(full, func(a, b LottoResult) int { return cmp.Or(a.FullCall-b.FullCall, a.Card-b.Card) })
	return full
}

func (l *Lotto) judge(called []int) (*lotto.Judge, error) {
	d := LottoDraw{Balls: l.balls, Called: called}
	if err := lotto.Validate(d); err != nil {
		return nil, &InputError{Param: "called", Message: err.Error()}
	}
	return lotto.NewJudge(d), nil
}

func checkCards(first, last int) error {
	if first < 1 || last > MaxLottoCard || first > last {
		return &InputError{Param: "cards", Message: fmt.Sprintf("%d-%d will not do; give a rising range within 1-%d", first, last, MaxLottoCard)}
	}
	return nil
}

var cardRange = regexp.MustCompile(`^\s*(\d{1,9})(?:\s*(?:[-–—…:]|\.\.\.?)\s*(\d{1,9}))?\s*$`)

// ParseLottoCards reads a range of cards such as "1-500", or one card's number.
func ParseLottoCards(text string) (first, last int, err error) {
	m := cardRange.FindStringSubmatch(text)
	if m == nil {
		return 0, 0, &InputError{Param: "cards", Message: fmt.Sprintf("%s is not a range of cards; write it like 1-500, within 1-%d", quote(text), MaxLottoCard)}
	}
	first, _ = strconv.Atoi(m[1]) // the pattern admits only digits
	last, _ = strconv.Atoi(cmp.Or(m[2], m[1]))
	return first, last, checkCards(first, last)
}

// ParseLottoDraw reads a saved draw, or a called list as people type or save
// it: with any usual separator, a heading, leading zeros, in UTF-8 or UTF-16.
// If balls is 0, the count is the one that a saved draw names, or else 90. The
// [*InputError] names a number that is out of range or was called twice.
func ParseLottoDraw(data []byte, balls int) (LottoDraw, error) {
	if err := checkBalls(cmp.Or(balls, lotto.Classic)); err != nil {
		return LottoDraw{}, err
	}
	d, err := lotto.ParseDraw(data, balls)
	if err != nil {
		return d, &InputError{Param: "called", Message: err.Error()}
	}
	return d, nil
}

// LottoNickname returns a ball's traditional call, or "" if it has none.
func LottoNickname(ball int, lang Lang) string { return lotto.Nickname(ball, lang) }

// LottoLetter returns the letter of BINGO that is called with a ball, or ""
// unless there are 75 balls.
func LottoLetter(balls, ball int) string { return lotto.Letter(balls, ball) }

// LottoColumn returns the column of a card, from 0, that a ball belongs in.
func LottoColumn(balls, ball int) int { return lotto.ColumnOf(balls, ball) }
