package rules

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/templates/msg"
)

// lookalikes evens out the ways to type a choice: "xTool S1", "4 × 3", or "А4"
// on a Russian keyboard.
var lookalikes = strings.NewReplacer("-×-", "x", "-х-", "x", "-x-", "x", "×", "x", "х", "x", "а", "a", "к", "k", "ё", "е")

// sizeWords are said around the name of a size, as in "US Letter" or "A4 paper".
var sizeWords = []string{"us", "din", "iso", "paper", "size", "формат", "бумага", "лист"}

// plain keeps what matters in a choice as it was typed.
func (p Param) plain(text string) string {
	if strings.HasPrefix(text, "-") {
		return text // -2 is not 2
	}
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return unicode.IsSpace(r) || r == '-' || r == '_' })
	if p.Kind == SizeParam {
		words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(sizeWords, word) })
	}
	return lookalikes.Replace(strings.Join(words, "-"))
}

// choice finds a choice by its value or, failing that, by its label in any language.
func (p Param) choice(text string) (Choice, bool) {
	typed := p.plain(text)
	same := func(name string) bool { return strings.EqualFold(name, text) || typed != "" && p.plain(name) == typed }
	i := slices.IndexFunc(p.Choices, func(c Choice) bool { return same(c.Value) })
	if i < 0 && typed != "" {
		i = slices.IndexFunc(p.Choices, func(c Choice) bool {
			return slices.ContainsFunc(msg.Langs(), func(lang Lang) bool { return same(c.Label.In(lang)) })
		})
	}
	if i < 0 {
		return Choice{}, false
	}
	return p.Choices[i], true
}

// choices lists the choices as each front end offers them.
func (p Param) choices() msg.Message {
	items := make([]msg.Message, len(p.Choices))
	for i, c := range p.Choices {
		items[i] = msg.Choice(p.Name, c.Value)
	}
	return msg.Or(items...)
}

// choicesOrRange lists the choices, or gives the ends of a long run of numbers.
func (p Param) choicesOrRange() msg.Message {
	const mostListed = 6
	if n := len(p.Choices); n > mostListed {
		first, _ := strconv.Atoi(p.Choices[0].Value)
		if last, err := strconv.Atoi(p.Choices[n-1].Value); err == nil && last-first == n-1 {
			return msg.New("value.run", msg.Int(first), msg.Int(last))
		}
	}
	return p.choices()
}

func (p Param) notAChoice(text string) error {
	if p.refusal.IsZero() {
		return p.Refuse("value.not-choice", msg.Quote(text), p.choicesOrRange())
	}
	return p.Refuse("value.not-choice-since", msg.Quote(text), p.refusal, p.choicesOrRange())
}

// refuseForm refuses a malformed value, and offers the named choices too.
func (p Param) refuseForm(words msg.Message) error {
	if len(p.Choices) == 0 {
		return Refusal(p.Name, words)
	}
	return p.Refuse("value.or-choice", words, p.choices())
}

func (p Param) parseList(text string) (string, error) {
	var items []string
	for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		words := strings.Fields(item)
		if c, ok := p.choice(strings.TrimSpace(item)); ok { // a label may be several words
			words = []string{c.Value}
		}
		for _, word := range words {
			switch c, ok := p.choice(word); {
			case ok:
				items = append(items, c.Value)
			case slices.Contains([]string{"all", "все", "всё"}, strings.ToLower(word)):
				items = append(items, p.Values()...)
			default:
				return "", p.notAChoice(word)
			}
		}
	}
	if items == nil {
		return "", p.Refuse("value.empty-list", p.choices())
	}
	return strings.Join(items, ","), nil
}
