package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

const (
	cardsFlag      = "cards"
	calledFlag     = "called"
	calledFileFlag = "called-file"
)

var cardParam = rules.Param{Name: "card", Kind: rules.IntParam, Min: 1, Max: rules.MaxLottoCard, Help: msg.T("help.check.card")}

func (t *terminal) lottoCheck() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check", Short: t.T("help.check"),
		Example: "  boardpress lotto check --seed 42 --card 7 --called \"22 32 41 65 85\"\n" +
			"  boardpress lotto check --seed 42 --cards 1-500 --called-file game1.txt",
	}
	seed := rules.Seed()
	seed.Help = msg.T("help.check.seed")
	params := []rules.Param{seed, cardParam, rules.LottoBalls()}
	t.addFlags(cmd, params)
	cards := cmd.Flags().String(cardsFlag, "", t.T("help.check.cards"))
	cmd.Flags().Var(&flagValue{list: true}, calledFlag, t.T("help.check.called"))
	cmd.Flags().String(calledFileFlag, "", t.T("help.check.called-file"))
	asJSON := t.addJSONFlag(cmd)
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed(calledFlag) {
			args = nil // they are the rest of a list that was typed without quotes
		}
		return cmp.Or(noArgs(cmd, args), need(cmd, "check.need.balls", calledFlag, calledFileFlag),
			need(cmd, "check.need.card", cardParam.Name, cardsFlag), need(cmd, "check.need.seed", seed.Name))
	}

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		parsed, balls, err := lottoSettings(cmd, params)
		if err != nil {
			return err
		}
		draw, err := t.calledBalls(cmd, args, balls)
		if err != nil {
			return err
		}
		c, err := newChecker(t.out, parsed.Seed(), draw)
		if err != nil {
			return err
		}
		if c.json = *asJSON; parsed.Has(cardParam) {
			return c.card(parsed.Int(cardParam))
		}
		return c.winners(*cards)
	}
	return cmd
}

func (t *terminal) calledBalls(cmd *cobra.Command, rest []string, balls int) (rules.LottoDraw, error) {
	if typed := cmd.Flag(calledFlag); typed.Changed {
		return t.readDraw([]byte(strings.Join(append([]string{typed.Value.String()}, rest...), " ")), balls)
	}
	var data []byte
	var err error
	file := cmd.Flag(calledFileFlag).Value.String()
	name := msg.Raw(file)
	if file == standardStream {
		name = msg.New("check.standard-input")
		data, err = readFrom(cmd.Context(), rules.MaxLottoDrawSize, func() (io.ReadCloser, error) { return io.NopCloser(t.in), nil })
	} else {
		data, err = readFile(cmd.Context(), file, rules.MaxLottoDrawSize)
	}
	if err != nil {
		return rules.LottoDraw{}, cannotRead(calledFileFlag, file, err)
	}
	draw, err := t.readDraw(data, balls)
	return draw, inFile(calledFileFlag, name, err)
}

// A checker writes up how cards stand after a draw.
type checker struct {
	out   *stream
	lotto *rules.Lotto
	seed  uint64
	draw  rules.LottoDraw
	json  bool
}

func newChecker(out *stream, seed uint64, draw rules.LottoDraw) (*checker, error) {
	lotto, err := rules.NewLotto(draw.Balls, seed)
	return &checker{out: out, lotto: lotto, seed: seed, draw: draw}, err
}

func (c *checker) heading(cards msg.Message) {
	c.out.Say("check.heading", cards, msg.Int(c.seed), msg.Int(c.draw.Balls), msg.Int(len(c.draw.Called)))
}

func (c *checker) card(number int) error {
	result, err := c.lotto.Check(number, c.draw.Called)
	if err != nil {
		return err
	}
	if c.json {
		return writeJSON(c.out, result)
	}
	card, err := c.lotto.Card(number)
	if err != nil {
		return err
	}
	c.heading(msg.New("check.card", msg.Int(number)))
	c.out.line("\n" + cardPicture(&card, result.Missing))
	if result.Lines == 0 {
		c.out.Say("check.no-line")
	} else {
		c.out.Say("check.lines", msg.Int(result.Lines), msg.Int(*result.LineOn), msg.Int(result.LineCall))
	}
	for _, line := range result.Complete {
		c.out.line("  " + spaced(line).String())
	}
	if result.Full {
		c.out.Say("check.full", msg.Int(*result.FullOn), msg.Int(result.FullCall))
	} else {
		c.out.Say("check.missing", spaced(result.Missing))
	}
	return nil
}

// cardPicture draws a card, with brackets round the numbers that have been called.
func cardPicture(card *rules.LottoCard, missing []int) string {
	var text strings.Builder
	rows, columns := card.Size()
	for row := range rows {
		line := " "
		for column := range columns {
			switch ball := card.At(row, column); {
			case ball == 0 && rows == columns:
				line += " [ *]" // the free centre
			case ball == 0:
				line += "   . "
			case slices.Contains(missing, ball):
				line += fmt.Sprintf("  %2d ", ball)
			default:
				line += fmt.Sprintf(" [%2d]", ball)
			}
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

func (c *checker) winners(cards string) error {
	first, last, err := rules.ParseLottoCards(cards)
	if err != nil {
		return err
	}
	winners, err := c.lotto.Winners(first, last, c.draw.Called)
	if err != nil {
		return err
	}
	if c.json {
		return writeJSON(c.out, winners)
	}
	c.heading(msg.New("check.cards", msg.Int(first), msg.Int(last)))
	if len(winners) == 0 {
		c.out.Say("check.no-winner")
		return nil
	}
	c.out.Say("check.line-winners")
	for _, w := range winners {
		won := winner(w.Card, *w.LineOn, w.LineCall)
		if w.Full {
			c.out.Say("check.winner.full", won)
		} else {
			c.out.Say("check.winner.lacks", won, msg.Int(w.Lines), msg.Int(len(w.Missing)))
		}
	}
	full := rules.LottoFullCards(winners)
	if len(full) == 0 {
		c.out.Say("check.none-full")
		return nil
	}
	c.out.Say("check.full-winners")
	for _, w := range full {
		c.out.tell(winner(w.Card, *w.FullOn, w.FullCall))
	}
	return nil
}

func winner(card, ball, call int) msg.Message {
	return msg.New("check.winner", msg.Int(card), msg.Int(ball), msg.Int(call))
}
