package msg

import (
	"slices"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// A Lang is a language of kits and of the program's own words.
type Lang string

// The languages that a [Text] has fields for.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// A grammar is what a catalogue cannot say about its language.
type grammar struct {
	lang    Lang
	point   string        // between a number and its fraction
	plurals []plural.Form // in the order that {n|…|…} lists them
}

// grammars has a row for each folder of messages. The first stands in for any
// other language.
var grammars = []grammar{
	{English, ".", []plural.Form{plural.One, plural.Other}},
	{Russian, ",", []plural.Form{plural.One, plural.Few, plural.Many}},
}

// Langs returns every language, English first.
func Langs() []Lang {
	langs := make([]Lang, len(grammars))
	for i, g := range grammars {
		langs[i] = g.lang
	}
	return langs
}

// Name returns what a language calls itself.
func (l Lang) Name() string { return New("msg.language").In(l) }

// Plural returns which form of a noun follows a number, counted from 0, and how
// many forms the language has.
func (l Lang) Plural(n int) (form, forms int) { return l.grammar().form(n), len(l.grammar().plurals) }

func (l Lang) grammar() grammar {
	return grammars[max(0, slices.IndexFunc(grammars, func(g grammar) bool { return g.lang == l }))]
}

// form returns which of a noun's forms follows a whole number.
func (g grammar) form(n int) int {
	const cycle = 1_000_000 // plural rules look no further than this
	form := plural.Cardinal.MatchPlural(language.Make(string(g.lang)), max(n, -n)%cycle, 0, 0, 0, 0)
	return max(0, slices.Index(g.plurals, form))
}

// A Text is a name or a label, already worded. It is comparable, and suits
// tables and JSON.
type Text struct {
	EN string `json:"en"`
	RU string `json:"ru"`
}

// origins leads from a Text back to its Message, for the languages that have
// no field. It stays empty while there are none.
var origins sync.Map

// T returns a message of the catalogue as a Text.
func T(id string, args ...Message) Text {
	m := New(id, args...)
	t := Text{m.In(English), m.In(Russian)}
	if len(grammars) > 2 {
		origins.Store(t, m)
	}
	return t
}

// In returns the text in one language, or in English if it has none in that.
func (t Text) In(lang Lang) string {
	switch lang {
	case English:
		return t.EN
	case Russian:
		return t.RU
	}
	if m, ok := origins.Load(t); ok {
		return m.(Message).In(lang)
	}
	return t.EN
}
