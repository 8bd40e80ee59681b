package booklet

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/generators/internal/book/ruletext"
	"github.com/boardpress/boardpress/rules"
)

// glance returns the game's players, time and pieces.
func (c *chapter) glance() []detail {
	o := c.order
	players := c.players()
	if c.text.Players == "" && len(c.counts()) > 1 {
		players += fmt.Sprintf(o.SayPair(" (shown for %d)", " (здесь — %d)"), o.Setup.Players)
	}
	pieces := cmp.Or(c.text.Pieces, piecesPhrase(o.Setup.Pieces, o.Lang), o.SayPair("Pencils and paper", "Карандаши и бумага"))
	return []detail{
		{playersIcon, o.SayPair("Players", "Игроков"), players},
		{timeIcon, o.SayPair("Time", "Время"), c.minutes()},
		{piecesIcon, o.SayPair("You need", "Понадобится"), pieces},
	}
}

func (c *chapter) minutes() string {
	return c.text.Minutes + c.order.SayPair("\u00a0min", "\u00a0мин")
}

// counts returns the numbers that can play by the rules being printed.
func (c *chapter) counts() []int { return c.order.Setup.Game.PlayersUnder(c.order.Setup.Rules) }

// players returns the numbers that can play, such as "2–4" or "2 or 4".
func (c *chapter) players() string {
	counts := c.counts()
	first, last := counts[0], counts[len(counts)-1]
	switch {
	case c.text.Players != "":
		return c.text.Players
	case len(counts) == 1:
		return strconv.Itoa(first)
	case last-first+1 == len(counts):
		return fmt.Sprintf("%d–%d", first, last)
	}
	var others []string
	for _, n := range counts[:len(counts)-1] {
		others = append(others, strconv.Itoa(n))
	}
	return fmt.Sprint(strings.Join(others, ", "), c.order.SayPair(" or ", " или "), last)
}

// ruleSet names the rules that are printed, if the game has others too.
func (c *chapter) ruleSet() string {
	switch s := c.order.Setup; {
	case len(s.Game.RuleSets) < 2:
		return ""
	case s.Rules == rules.Standard:
		return c.order.SayPair("Standard rules", "Общепринятые правила")
	}
	return c.order.SayPair("Rules as in the source", "Правила по источнику")
}

// provenance says how far the game is historical.
func (c *chapter) provenance() string {
	o := c.order
	switch provenance, standard := o.Setup.Game.Provenance, o.Setup.Rules == rules.Standard; {
	case !o.Setup.BuiltIn:
		return o.SayPair("This board is a new one, not the game’s usual board.", "Это новое поле: обычно в эту игру играют на другом.")
	case provenance == rules.Traditional:
		return o.SayPair("Traditional: the board is the one known for this game.", "Традиционная игра: поле то самое, на котором в неё принято играть.")
	case provenance == rules.Reconstructed && standard:
		return o.SayPair("The standard game. Our source describes another, which we have reconstructed.",
			"Общепринятый вариант. В нашем источнике описан другой, и тот — реконструкция.")
	case provenance == rules.Reconstructed:
		return o.SayPair("Reconstructed: we designed the board, or part of the rules, to fit an incomplete description.",
			"Реконструкция: поле или часть правил мы придумали сами по неполному описанию.")
	case standard:
		return o.SayPair("Described in our source, a Russian collection of games, with slightly different rules.",
			"Игра описана в нашем источнике, русском сборнике игр, с немного другими правилами.")
	}
	return o.SayPair("Described in our source, a Russian collection of games.", "Игра описана в нашем источнике, русском сборнике игр.")
}

// The forms of nouns and adjectives, as ruletext.Form numbers them.
var (
	kindNouns = map[rules.PieceKind]rules.Text{
		rules.Counter: {EN: "counter|counters", RU: "фишка|фишки|фишек"},
		rules.King:    {EN: "king|kings", RU: "король|короля|королей"},
		rules.Crown:   {EN: "crown|crowns", RU: "корона|короны|корон"},
		rules.Token:   {EN: "numbered token|numbered tokens", RU: "жетон с числом|жетона с числами|жетонов с числами"},
		rules.Chip:    {EN: "chip|chips", RU: "жетон|жетона|жетонов"},
		rules.Die:     {EN: "die|dice", RU: "кубик|кубика|кубиков"},
		rules.Domino:  {EN: "domino|dominoes", RU: "костяшка домино|костяшки домино|костяшек домино"},
		rules.Card:    {EN: "card|cards", RU: "карта|карты|карт"},
		rules.Tile:    {EN: "tile|tiles", RU: "плитка|плитки|плиток"},
		rules.Stick:   {EN: "stick|sticks", RU: "палочка|палочки|палочек"},
	}
	colourAdjectives = map[rules.Colour]rules.Text{
		rules.White: {EN: "white|white", RU: "белая|белые|белых"},
		rules.Black: {EN: "black|black", RU: "чёрная|чёрные|чёрных"},
		rules.Blue:  {EN: "blue|blue", RU: "синяя|синие|синих"},
		rules.Red:   {EN: "red|red", RU: "красная|красные|красных"},
		rules.Gold:  {EN: "yellow|yellow", RU: "жёлтая|жёлтые|жёлтых"},
		rules.Green: {EN: "green|green", RU: "зелёная|зелёные|зелёных"},
	}
)

func inflect(forms rules.Text, lang rules.Lang, n int) string {
	return strings.Split(forms.In(lang), "|")[ruletext.Form(lang, n)]
}

func counted(n int, forms rules.Text, lang rules.Lang) string {
	return fmt.Sprintf("%d\u00a0%s", n, inflect(forms, lang, n))
}

// piecesPhrase lists pieces kind by kind, and counters by colour too.
func piecesPhrase(stock []rules.Stock, lang rules.Lang) string {
	var phrases []string
	for kind := rules.Counter; kind <= rules.Stick; kind++ {
		var colours []rules.Colour
		counts, total := map[rules.Colour]int{}, 0
		for _, s := range stock {
			if s.Piece.Kind != kind || s.Count == 0 {
				continue
			}
			if !slices.Contains(colours, s.Piece.Colour) {
				colours = append(colours, s.Piece.Colour)
			}
			counts[s.Piece.Colour] += s.Count
			total += s.Count
		}
		switch {
		case total == 0:
		case kind != rules.Counter || len(colours) == 1 || counts[rules.Neutral] > 0:
			phrases = append(phrases, counted(total, kindNouns[kind], lang))
		case len(colours) > 2 && !slices.ContainsFunc(colours, func(c rules.Colour) bool { return counts[c] != counts[colours[0]] }):
			phrases = append(phrases, counted(total/len(colours), kindNouns[kind], lang)+rules.Text{EN: " each", RU: " на игрока"}.In(lang))
		default:
			var each []string
			for _, c := range colours {
				each = append(each, counted(counts[c], colourAdjectives[c], lang))
			}
			last := len(each) - 1
			phrases = append(phrases, strings.Join(each[:last], ", ")+rules.Text{EN: " and ", RU: " и "}.In(lang)+each[last]+" "+
				inflect(kindNouns[kind], lang, counts[colours[last]]))
		}
	}
	return strings.Join(phrases, ", ")
}

// summary returns the players and the time, for the contents.
func (c *chapter) summary() string {
	counts, players := c.counts(), c.players()
	if c.text.Players == "" {
		players += " " + inflect(rules.Text{EN: "player|players", RU: "игрок|игрока|игроков"}, c.order.Lang, counts[len(counts)-1])
	}
	return players + " · " + c.minutes()
}
