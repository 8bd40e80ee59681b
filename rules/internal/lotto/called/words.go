package called

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/rules/internal/lotto"
	"github.com/boardpress/boardpress/templates/msg"
)

// A row is one line of a list that holds something.
type row struct {
	line  int // from 1
	text  string
	words []word
}

// A word is what stands between separators.
type word struct {
	text   string
	end    int // the byte of its row that it ends before
	number bool
	value  int
	letter string // of BINGO
	mark   string // what sets it off as an item of a list: the sign in "1.", "1)", "1:", "1 -" or "#1"
}

func (w word) marked() bool { return w.mark != "" }

var (
	wordForm = regexp.MustCompile(`\pL+[:=]|[^\s\pZ,;|"'“”«»[\]()]+`)
	// numberForm allows for "#4", "B-4", "04", "4." and a spreadsheet's "4.0".
	numberForm = regexp.MustCompile(`^(?i:(#|No\.?)|(\pL)-?)?([-+]?\d+)(?:\.0+|([.:]))?$`)
	// lostForm matches what a spreadsheet shows in place of a number.
	lostForm = regexp.MustCompile(`^(?i:#?n/a|na|nan|null|-?inf|-?infinity)$|^#[\p{Lu}/0]+[!?]$|^#Н/Д$`)
)

// split returns the rows of a text without its comments, and the ball count
// that a saved draw's heading names.
func split(text string) (rows []row, saved int, err error) {
	for i, line := range lineEnd.Split(text, -1) {
		if balls := savedCount(line); balls != 0 {
			if saved != 0 && (rows != nil || balls != saved) {
				return nil, 0, msg.Error("called.at-line", msg.Int(i+1), msg.New("called.second-draw"))
			}
			saved = balls
		}
		if words := wordsOf(line); len(words) > 0 {
			rows = append(rows, row{i + 1, line, words})
		}
	}
	return rows, saved, nil
}

// savedCount returns the ball count if a line is a saved draw's heading, even
// one that has been through a spreadsheet.
func savedCount(line string) int {
	for _, balls := range lotto.Forms {
		if strings.Contains(line, "#") && slices.Equal(wordForm.FindAllString(line, -1), wordForm.FindAllString(fmt.Sprintf(lotto.SavedHeading, balls), -1)) {
			return balls
		}
	}
	return 0
}

// wordsOf splits a line at every separator, up to its comment. It joins "B 4"
// into one word, and drops bullets, dashes and a ball's nickname.
func wordsOf(line string) (words []word) {
	for _, at := range wordForm.FindAllStringIndex(line, -1) {
		w, last := wordOf(line[at[0]:at[1]]), len(words)-1
		if w.end = at[1]; strings.HasPrefix(line[w.end:], ")") {
			w.mark = ")"
		}
		switch {
		case w.text[0] == '#' && !w.number && !lostForm.MatchString(w.text): // "#4" is a ball, and "# 4" a comment
			return withoutNickname(words)
		case strings.Trim(w.text, "-–—*•·.=_:>→") == "":
			if last >= 0 {
				words[last].mark = w.text
			}
		case last >= 0 && w.number && w.letter == "" && letterOf(words[last].text) != "":
			w.text, w.letter = words[last].text+" "+w.text, letterOf(words[last].text)
			words[last] = w
		default:
			words = append(words, w)
		}
	}
	return withoutNickname(words)
}

func wordOf(text string) word {
	m := numberForm.FindStringSubmatch(text)
	if m == nil || m[2] != "" && letterOf(m[2]) == "" {
		return word{text: text, mark: text[len(strings.TrimRight(text, ":=")):]}
	}
	value, _ := strconv.Atoi(m[3]) // too many digits give a value that is out of range
	return word{text: text, number: true, value: value, letter: letterOf(m[2]), mark: cmp.Or(m[4], m[1])}
}

// letterOf returns the letter of BINGO that a word stands for, if any.
func letterOf(text string) string {
	if r, size := utf8.DecodeRuneInString(text); size != len(text) || !unicode.IsLetter(r) {
		return ""
	}
	for _, letter := range []string{"B", "I", "N", "G", "O"} {
		if lexicon("letter-" + strings.ToLower(letter)).has(word{text: text}) {
			return letter
		}
	}
	return ""
}

// withoutNickname drops the words after the last number if they are its
// nickname, as the caller prints it.
func withoutNickname(words []word) []word {
	n := len(words)
	for n > 0 && !words[n-1].number {
		n--
	}
	if n > 0 && n < len(words) && slices.ContainsFunc(msg.Langs(), func(lang msg.Lang) bool {
		return slices.EqualFunc(words[n:], wordForm.FindAllString(lotto.Nickname(words[n-1].value, lang), -1), func(w word, name string) bool {
			return plain(w.text) == plain(name)
		})
	}) {
		return words[:n]
	}
	return words
}

var spellings = strings.NewReplacer("ё", "е", "’", "")

// plain returns a word as a lexicon holds it.
func plain(text string) string {
	return spellings.Replace(strings.ToLower(strings.TrimRight(text, ".:=!")))
}

// A lexicon names a list of words in the catalogue. A list may be in any
// language, so it stands for those of them all.
type lexicon string

const (
	ballColumns   lexicon = "ball-columns"
	numberColumns lexicon = "number-columns"
	callColumns   lexicon = "call-columns"
	ballLabels    lexicon = "ball-labels"
	games         lexicon = "games"
	numbered      lexicon = "numbered"
	units         lexicon = "units"
	months        lexicon = "months"
	fillers       lexicon = "fillers"
	spelt         lexicon = "spelt"
)

var lexicons sync.Map // from a lexicon to its words

func (l lexicon) has(w word) bool {
	words, known := lexicons.Load(l)
	if !known {
		var all []string
		for _, lang := range msg.Langs() {
			all = append(all, strings.Fields(plain(msg.New("called.words."+string(l)).In(lang)))...)
		}
		words, _ = lexicons.LoadOrStore(l, all)
	}
	return slices.Contains(words.([]string), plain(w.text))
}

func isNumber(w word) bool { return w.number }

// every reports whether all the items pass a test.
func every[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
