package ruletext

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/boardpress/boardpress/rules"
	"github.com/boardpress/boardpress/templates/msg"
)

// noBreak is a space at which a line may not end.
const noBreak = "\u00a0"

// A convention is one language's habits of typography.
type convention struct {
	quotes   []rune // outer and then inner, each opening and closing
	dash     string
	numbered []string // words that keep the number after them
	leaning  []string // short words that never end a line
	tailing  []string // and those that never start one
	alphabet *strings.Replacer
}

var conventions = sync.OnceValue(func() map[rules.Lang]convention {
	all := map[rules.Lang]convention{}
	for _, lang := range msg.Langs() {
		say := func(id string) string { return msg.New(id).In(lang) }
		list := func(id string) []string { return strings.Fields(say(id)) }
		quotes := []rune(say("typography.quotes"))
		all[lang] = convention{
			quotes: quotes, dash: say("typography.dash"),
			numbered: list("typography.numbered"), leaning: list("typography.leaning"), tailing: list("typography.tailing"),
			alphabet: strings.NewReplacer(append(list("typography.sorts-as"), string(quotes[0]), "")...),
		}
	}
	return all
})

// SortKey puts titles in a language's alphabetical order.
func SortKey(title string, lang rules.Lang) string {
	return conventions()[lang].alphabet.Replace(strings.ToLower(title))
}

// opening reports whether a letter opens a bracket or a quotation.
func (c convention) opening(letter rune) bool {
	return letter == '(' || letter == '[' || letter == '‘' || letter == c.quotes[0] || letter == c.quotes[2]
}

// Polish gives plain text a language's quotes, dashes and no-break spaces.
func Polish(text string, lang rules.Lang) string { return polish(Rich{{Text: text}}, lang).String() }

func polish(runs Rich, lang rules.Lang) Rich {
	c := conventions()[lang]
	marks := strings.NewReplacer("---", "—", " --", " "+c.dash, " – ", " "+c.dash+" ", "--", "–", "...", "…", "\t", " ")

	// Quotes and spaces depend on their neighbours, whatever run those are in.
	var letters []rune
	ends := make([]int, len(runs))
	for i, run := range runs {
		letters = append(letters, []rune(marks.Replace(run.Text))...)
		ends[i] = len(letters)
	}
	c.curl(letters)
	c.bind(letters)

	var polished Rich
	start := 0
	for i, run := range runs {
		if run.Text, start = string(letters[start:ends[i]]), ends[i]; run.Text != "" {
			polished = append(polished, run)
		}
	}
	return polished
}

// curl replaces straight quotes.
func (c convention) curl(letters []rune) {
	depth, opens := 0, true // a quote opens at the start, and after a space or another opening
	for i, letter := range letters {
		switch {
		case letter == '"' && opens:
			letters[i] = c.quotes[depth%2*2]
			depth++
		case letter == '"':
			depth = max(depth-1, 0)
			letters[i] = c.quotes[depth%2*2+1]
		case letter == '\'' && opens:
			letters[i] = '‘'
		case letter == '\'':
			letters[i] = '’'
		}
		if letter != '"' && letter != '\'' {
			opens = unicode.IsSpace(letter) || c.opening(letter)
		}
	}
}

// signs hold a sum together.
var signs = []string{"+", "−", "×", "=", ":"}

// bind replaces the spaces at which a line should not end.
func (c convention) bind(letters []rune) {
	words := strings.Split(string(letters), " ")
	at := -1
	for i, word := range words[:len(words)-1] {
		if at += len([]rune(word)) + 1; c.binds(strings.ToLower(strings.TrimLeftFunc(word, c.opening)), words[i+1]) {
			letters[at] = []rune(noBreak)[0]
		}
	}
}

// binds reports whether a word must stay on a line with the next.
func (c convention) binds(word, next string) bool {
	bare := strings.TrimRight(next, ".,;:!?)")
	switch {
	case slices.Contains(c.leaning, word) || slices.Contains(c.tailing, bare):
		return true
	case slices.Contains(signs, word) || slices.Contains(signs, next) || next == "–" || next == "—":
		return true
	case isNumber(word):
		return strings.IndexFunc(next, unicode.IsLetter) == 0 // with what it counts
	}
	// A number that names a player, or ends a clause, goes with the word before it.
	return isNumber(bare) && (slices.Contains(c.numbered, word) || bare != next && (word == c.dash || strings.TrimFunc(word, unicode.IsLetter) == ""))
}

func isNumber(word string) bool {
	return word != "" && word != "–" && strings.Trim(word, "0123456789–") == ""
}
