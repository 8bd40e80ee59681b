package ruletext

import (
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/rules"
)

// noBreak is a space at which a line may not end.
const noBreak = "\u00a0"

// A convention is one language's habits of typography.
type convention struct {
	quotes  [2][2]rune // outer and inner, opening and closing
	dash    string
	player  string
	leaning []string // short words that never end a line
	tailing []string // and those that never start one
}

var conventions = map[rules.Lang]convention{
	rules.English: {quotes: [2][2]rune{{'“', '”'}, {'‘', '’'}}, dash: "–", player: "player", leaning: []string{"a"}},
	rules.Russian: {
		quotes: [2][2]rune{{'«', '»'}, {'„', '“'}}, dash: "—", player: "игрок",
		leaning: strings.Fields("а в и к о с у я во до за из ко на не ни об от по со №"),
		tailing: strings.Fields("ли же бы"),
	},
}

// Polish gives plain text a language's quotes, dashes and no-break spaces.
func Polish(text string, lang rules.Lang) string { return polish(Rich{{Text: text}}, lang).String() }

func polish(runs Rich, lang rules.Lang) Rich {
	c := conventions[lang]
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
			letters[i] = c.quotes[depth%2][0]
			depth++
		case letter == '"':
			depth = max(depth-1, 0)
			letters[i] = c.quotes[depth%2][1]
		case letter == '\'' && opens:
			letters[i] = '‘'
		case letter == '\'':
			letters[i] = '’'
		}
		if letter != '"' && letter != '\'' {
			opens = unicode.IsSpace(letter) || strings.ContainsRune("([«„", letter)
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
		if at += len([]rune(word)) + 1; c.binds(strings.ToLower(strings.TrimLeft(word, "(“‘«„")), words[i+1]) {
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
	return isNumber(bare) && (word == c.player || bare != next && (word == c.dash || strings.TrimFunc(word, unicode.IsLetter) == ""))
}

func isNumber(word string) bool {
	return word != "" && word != "–" && strings.Trim(word, "0123456789–") == ""
}
