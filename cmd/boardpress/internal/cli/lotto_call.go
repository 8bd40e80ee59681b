package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/generators"
	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

func (t *terminal) lottoCall() *cobra.Command {
	cmd := &cobra.Command{
		Use: "call", Short: t.T("help.call"), Long: t.T("help.call.long", msg.New("caller.keys")), Args: noArgs,
		Example: "  boardpress lotto call --save game1.txt --lang ru",
	}
	lang, _ := generators.Products()[0].Takes("lang") // every product has it
	lang.Help = msg.T("help.call.lang")
	params := []rules.Param{rules.LottoBalls(), lang}
	t.addFlags(cmd, params)
	name := cmd.Flags().String(saveFlag, "", t.T("help.call.save"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		parsed, balls, err := lottoSettings(cmd, params)
		if err != nil {
			return err
		}
		c := &caller{terminal: t, lang: t.out.lang, prompts: isTerminal(t.in)}
		if parsed.Has(lang) {
			c.lang = rules.Lang(parsed.Text(lang))
		}
		if *name != "" {
			if c.file, err = openDrawFile(cmd.Context(), atHome(*name)); err != nil {
				return err
			}
			defer c.file.release()
		}
		if err := c.resume(balls); err != nil {
			return err
		}
		return c.run(cmd.Context())
	}
	return cmd
}

// A caller runs one draw. Only the balls go to standard output, so that it too
// is a called list.
type caller struct {
	*terminal
	draw    rules.LottoDraw
	lang    rules.Lang // of the nicknames
	file    *drawFile  // nil if the draw is not saved
	prompts bool
	seed    string // of the last card that was checked
}

// resume reads the saved draw, or starts a new one.
func (c *caller) resume(balls int) (err error) {
	if c.file == nil {
		c.draw, err = c.readDraw(nil, balls)
		return err
	}
	if c.draw, err = c.readDraw(c.file.data, balls); err != nil {
		return inFile(saveFlag, msg.Raw(c.file.name), err)
	}
	if err = c.file.ready(c.draw); err == nil && len(c.draw.Called) > 0 {
		c.notes.Say("caller.resuming", msg.Int(len(c.draw.Called)), spaced(c.draw.Called))
	}
	return err
}

// means reports whether a word is among the catalogue's for some key, in any language.
func means(word, key string) bool {
	return slices.ContainsFunc(msg.Langs(), func(lang msg.Lang) bool {
		return slices.Contains(strings.Fields(msg.New(key).In(lang)), word)
	})
}

func (c *caller) run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	typed := lines(ctx, c.in)
	for going := true; going && len(c.draw.Called) < c.draw.Balls; {
		if c.prompts {
			_, _ = io.WriteString(c.notes, c.T("caller.prompt", msg.Int(len(c.draw.Called)), msg.Int(c.draw.Balls)))
		}
		var line string
		select {
		case line, going = <-typed:
		case <-ctx.Done():
			going = false // Ctrl-C loses nothing, so it is as good a way to stop as any
		}
		word, rest, _ := strings.Cut(strings.ToLower(strings.TrimSpace(line)), " ")
		switch {
		case !going && c.prompts:
			c.notes.line("")
		case !going || means(word, "caller.keys.quit"):
			going = false
		case means(word, "caller.keys.list"):
			c.notes.Say("caller.list", spaced(c.draw.Called), spaced(slices.Sorted(slices.Values(c.draw.Called))))
		case means(word, "caller.keys.check"):
			c.notes.tell(msg.Of(c.check(strings.Fields(rest))))
		case word != "" && c.prompts:
			c.notes.Say("caller.keys") // a slip of the finger draws no ball
		default:
			if err := c.call(); err != nil {
				return err
			}
		}
	}
	c.sumUp()
	return nil
}

// call draws a ball, and saves it before anybody hears it.
func (c *caller) call() error {
	ball, _ := c.draw.Next()
	if c.file != nil {
		if err := c.file.add(c.draw); err != nil {
			return err
		}
	}
	c.out.line(strings.TrimSpace(fmt.Sprintf("%s %d  %s", rules.LottoLetter(c.draw.Balls, ball), ball, rules.LottoNickname(ball, c.lang))))
	return c.out.failure()
}

// check says how a card stands, from its seed and number, or its number alone.
func (c *caller) check(words []string) error {
	if len(words) == 1 && c.seed != "" {
		words = []string{c.seed, words[0]}
	}
	if len(words) != 2 {
		return msg.Error("caller.how-to-check")
	}
	parsed, err := rules.Parse([]rules.Param{rules.Seed(), cardParam}, rules.Set(rules.Seed().Name, words[0]), rules.Set(cardParam.Name, words[1]))
	if input, ok := errors.AsType[*rules.InputError](err); ok {
		return refusal(input.Words) // no flag was typed
	}
	report, err := newChecker(c.notes, parsed.Seed(), c.draw)
	if err != nil {
		return err
	}
	c.seed = words[0]
	return report.card(parsed.Int(cardParam))
}

func (c *caller) sumUp() {
	state := msg.New("caller.stopped", msg.Int(len(c.draw.Called)), msg.Int(c.draw.Balls))
	if len(c.draw.Called) == c.draw.Balls {
		state = msg.New("caller.finished", msg.Int(c.draw.Balls))
	}
	switch {
	case c.file != nil:
		c.notes.Say("caller.saved", state, msg.Raw(c.file.name))
	case c.prompts && len(c.draw.Called) > 0:
		c.notes.Say("caller.unsaved", state, spaced(c.draw.Called))
	default:
		c.notes.tell(state)
	}
}

// lines sends each line as it is typed, and closes at the end of the input. A
// read cannot be interrupted, which is why it has a goroutine of its own.
func lines(ctx context.Context, in io.Reader) <-chan string {
	typed := make(chan string)
	go func() {
		defer close(typed)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			select {
			case typed <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return typed
}
