package called

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/rules/internal/lotto"
)

var (
	dateForm = regexp.MustCompile(`^(\d\d?[./-]\d\d?[./-]\d{4}|\d{4}[./-]\d\d?[./-]\d\d?(T\S+)?|[0-3]?\d[./][01]\d[./]\d\d)[.:]?$`)
	// otherForm matches numbers that no ball is mistaken for: a year, a day
	// of one, a time, a place in an order, and money.
	otherForm = regexp.MustCompile(`^(?i:(19|20)\d\d(\D.*)?|[0-3]?\d/(0?\d|1[012])|[0-2]?\d(:[0-5]\d)+\pL*|[\d.]+[ap]m|\d+(st|nd|rd|th|-\pL+)|\p{Sc}.+|.+\p{Sc})[.:]?$`)
)

// headingLength returns how many of the words of a row above the first ball are
// a heading: all, none, or a label such as "Called:". It is not sure of a row
// with a number that may or may not be a ball.
func headingLength(words []word, below []row) (n int, sure bool) {
	if !slices.ContainsFunc(words, isProse) || lostForm.MatchString(words[0].text) || every(words, isSpelt) {
		return 0, true
	}
	for n < len(words) && (isProse(words[n]) || explained(words, n)) {
		n++
	}
	label, rest := words[:n], words[n:]
	switch {
	case n == 0 || n == len(words):
		return n, true
	case label[n-1].number && !label[n-1].marked():
		return n, false // in "Game 4 17 90", the 4 may be either
	case namesBalls(label):
		return n, len(rest) > 1 || !mayBeTotal(rest[0], below)
	case !every(rest, isNumber) || slices.ContainsFunc(label, numbered.has):
		return n, false
	}
	return n, len(below) == 0 && (label[n-1].marked() || len(rest) > 2)
}

// isProse reports whether a word could not be a mistyped ball.
func isProse(w word) bool {
	return !strings.ContainsFunc(w.text, unicode.IsDigit) && !lostForm.MatchString(w.text) || dateForm.MatchString(w.text)
}

// isSpelt reports whether a word is a number in letters, such as "twenty-two".
func isSpelt(w word) bool {
	return every(strings.Split(w.text, "-"), func(part string) bool { return spelt.has(word{text: part}) })
}

// explained reports whether a word with digits is clearly something other than
// a ball, as in "Game 2", "25 December" and "90 balls".
func explained(words []word, i int) bool {
	var before, after word
	for _, w := range words[:i] {
		if !fillers.has(w) {
			before = w
		}
	}
	if i+1 < len(words) {
		after = words[i+1]
	}
	switch w := words[i]; {
	case otherForm.MatchString(w.text):
		return !before.marked() || !ballLabels.has(before) // "Called: 2032" is a slip
	case w.letter != "" || lostForm.MatchString(w.text):
		return false
	case games.has(before) && before.marked() && after.number && !w.marked():
		return false // "Game: 4 17"
	case before.number && fillers.has(words[i-1]):
		return true // "Game 2 of 5"
	}
	return games.has(before) || numbered.has(before) || months.has(before) || months.has(after) || units.has(after)
}

// namesBalls reports whether a label says that the called balls follow it.
func namesBalls(label []word) bool {
	names := func(w word) bool { return ballLabels.has(w) || games.has(w) }
	return slices.ContainsFunc(label, names) && every(label, func(w word) bool {
		return names(w) || fillers.has(w) || months.has(w) || strings.ContainsFunc(w.text, unicode.IsDigit)
	})
}

// mayBeTotal reports whether the number in "Balls: 90" or "Called: 5" could say
// how many there are, in the bag or below.
func mayBeTotal(w word, below []row) bool {
	count := 0
	for _, r := range below {
		count += len(r.words)
	}
	return w.letter == "" && count > 0 && (w.value == count || w.value == len(below) || slices.Contains(lotto.Forms, w.value))
}
