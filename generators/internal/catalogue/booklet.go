package catalogue

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/book/booklet"
	"github.com/boardpress/boardpress/generators/internal/book/saddle"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/kit"
	"github.com/boardpress/boardpress/generators/internal/paper/impose"
	"github.com/boardpress/boardpress/rules"
)

var (
	bookletGames = rules.Param{
		Name: "games", Kind: rules.TextParam, Default: "all", Max: 2000, Topic: rules.KitTopic, Common: true,
		Label: kit.T("Games", "Игры"),
		Help:  kit.T("the games, in order, with commas between; or all", "игры по порядку, через запятую; или all — все"),
	}
	bookletFold = rules.Param{
		Name: "fold", Kind: rules.SwitchParam, Default: "false", Topic: rules.PaperTopic, Common: true,
		Label: kit.T("Fold", "Сложить книжкой"),
		Help:  kit.T("two pages a side, in the order for folding and stapling", "по две страницы на стороне, чтобы сложить и скрепить"),
	}
)

func bookletComponent() Product {
	games := bookletGames
	for _, g := range rules.Games() {
		games.Items = append(games.Items, rules.Choice{Value: g.ID, Label: g.Title})
	}
	duplex := kit.WithDefault(kit.Duplex, "")
	duplex.Help.EN += " (short with --fold, and otherwise none)"
	duplex.Help.RU += " (с --fold — short, иначе none)"
	return Product{Title: kit.T("Book of rules", "Книга правил"), Recipe: kit.Recipe{
		ID: "booklet", Hue: draw.Navy, PaperOnly: true, Bound: true, Example: "--games siege,halma,lotto --lang ru --fold",
		Params: slices.Concat([]rules.Param{games, bookletFold, duplex}, bookletVariants()),
		Make:   makeBooklet,
	}}
}

// bookletVariants returns --rules and --players, with every choice that some game has.
func bookletVariants() []rules.Param {
	variants := []rules.Param{
		{Name: "rules", Help: kit.T("which rules to print, for the games that have them", "какие правила печатать для игр, где они есть")},
		{Name: "players", Help: kit.T("how many will play, for the games that allow it", "сколько человек играет — для игр, где это возможно")},
	}
	for _, g := range rules.Games() {
		for _, p := range g.Params() {
			for i := range variants {
				if v := &variants[i]; v.Name == p.Name {
					v.Kind, v.Label, v.Topic = p.Kind, p.Label, p.Topic
					v.Choices = append(v.Choices, p.Choices...)
				}
			}
		}
	}
	for i, v := range variants {
		slices.SortFunc(v.Choices, func(a, b rules.Choice) int {
			x, _ := strconv.Atoi(a.Value)
			y, _ := strconv.Atoi(b.Value)
			return cmp.Or(x-y, strings.Compare(a.Value, b.Value))
		})
		variants[i].Choices = slices.Compact(v.Choices)
	}
	return variants
}

func makeBooklet(ctx context.Context, o *kit.Order) (*kit.Contents, error) {
	games, err := bookletList(o.Text(bookletGames))
	if err != nil {
		return nil, err
	}
	book := booklet.Anthology{Order: o, W: o.Medium.Sheet().W, H: o.Medium.Sheet().H, Margin: o.Medium.Margin(), Multiple: 1}
	press := saddle.Press{
		W: max(o.Medium.Sheet().W, o.Medium.Sheet().H), H: min(o.Medium.Sheet().W, o.Medium.Sheet().H), Margin: o.Medium.Margin(),
		Duplex: impose.Duplex(cmp.Or(o.Text(kit.Duplex), string(impose.ShortEdge))), Lang: o.Lang,
	}
	press.BackOffset.X, press.BackOffset.Y = o.Pair(kit.BackOffset)
	if o.On(bookletFold) {
		book.W, book.H, book.Multiple = press.W/2, press.H, saddle.PagesPerSheet
		book.Margin += max(math.Abs(press.BackOffset.X), math.Abs(press.BackOffset.Y))
		if min(book.W, book.H)-2*book.Margin < booklet.NarrowestPage {
			return nil, bookletFold.Errorf("a folded page of %g × %g mm leaves under %d mm for the text; use larger paper or a narrower margin",
				book.W, book.H, booklet.NarrowestPage)
		}
	}

	variants := bookletVariants()
	for _, g := range games {
		recipe := recipeFor(g)
		order, err := bookletOrder(ctx, *o, g, recipe, variants)
		if err != nil {
			return nil, err
		}
		book.Games = append(book.Games, booklet.Game{Order: order, Recipe: recipe})
	}
	pages, err := book.Pages(ctx)
	if err != nil {
		return nil, err
	}
	notes := bookletVariantNotes(o, games, variants)
	if o.On(bookletFold) {
		return &kit.Contents{Bound: press.Impose(pages), OldNotes: append(notes, press.Advice(len(pages))...)}, nil
	}
	sides := "on one side or both"
	if o.Has(kit.Duplex) && press.Duplex != impose.OneSided {
		sides = fmt.Sprintf("on both sides, turning on the %s edge", press.Duplex)
	}
	return &kit.Contents{Bound: pages, OldNotes: append(notes, fmt.Sprintf(
		"%d pages of %g × %g mm, in reading order. Print them %s, or add --fold for a half-size book to fold and staple.", len(pages), book.W, book.H, sides))}, nil
}

// bookletList returns the games that a list names, each once.
func bookletList(list string) ([]rules.Game, error) {
	var games []rules.Game
	for name := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ';' }) {
		named, err := bookletNamed(strings.TrimSpace(name))
		if err != nil {
			return nil, bookletGames.Errorf("%v", err)
		}
		for _, g := range named {
			if !slices.ContainsFunc(games, func(other rules.Game) bool { return other.ID == g.ID }) {
				games = append(games, g)
			}
		}
	}
	if games == nil {
		return nil, bookletGames.Errorf("the list is empty; name some games, as in siege,halma, or use all")
	}
	return games, nil
}

// bookletNamed returns what one item of the list stands for: all the games, one
// game, or several with only spaces between them.
func bookletNamed(name string) ([]rules.Game, error) {
	if strings.EqualFold(name, "all") || strings.EqualFold(name, "все") {
		return rules.Games(), nil
	}
	g, whole := rules.Find(name, "all")
	if whole == nil {
		return []rules.Game{g}, nil
	}
	var games []rules.Game
	var unknown error
	for word := range strings.FieldsSeq(name) {
		if g, err := rules.Find(word, "all"); err != nil {
			unknown = cmp.Or(unknown, err)
		} else {
			games = append(games, g)
		}
	}
	if unknown != nil && len(games) < 2 {
		return nil, whole // more likely one long name, misspelt
	}
	return games, unknown
}

// bookletOffers reports whether a game takes the book's value of --rules or --players.
func bookletOffers(o *kit.Order, g rules.Game, param rules.Param) bool {
	if param.Name == "players" {
		return slices.Contains(g.PlayersUnder(rules.RuleSet(o.Text(rules.Param{Name: "rules"}))), o.Int(param))
	}
	return slices.ContainsFunc(g.Params(), func(p rules.Param) bool { return p.Name == param.Name && slices.Contains(p.Values(), o.Text(param)) })
}

// bookletOrder turns the book's order into one game's.
func bookletOrder(ctx context.Context, o kit.Order, g rules.Game, recipe kit.Recipe, variants []rules.Param) (*kit.Order, error) {
	var given []rules.Setting
	for _, p := range variants {
		if bookletOffers(&o, g, p) {
			given = append(given, rules.Set(p.Name, o.Text(p)))
		}
	}
	var err error
	if o.Settings, err = rules.Parse(slices.Concat(g.Params(), recipe.Params), given...); err != nil {
		return nil, err
	}
	o.Title = g.Title.In(o.Lang)
	o.Setup, err = g.Setup(ctx, o.Settings)
	return &o, err
}

// bookletVariantNotes says which games --rules and --players did not reach.
func bookletVariantNotes(o *kit.Order, games []rules.Game, variants []rules.Param) []string {
	var notes []string
	for _, p := range variants {
		var reached []string
		for _, g := range games {
			if bookletOffers(o, g, p) {
				reached = append(reached, g.ID)
			}
		}
		switch {
		case !o.Has(p) || len(reached) == len(games):
		case reached == nil:
			notes = append(notes, fmt.Sprintf("--%s %s suits none of these games, so they are printed as usual.", p.Name, o.Text(p)))
		default:
			notes = append(notes, fmt.Sprintf("--%s %s applies to %s; the other games are printed as usual.", p.Name, o.Text(p), strings.Join(reached, ", ")))
		}
	}
	return notes
}
