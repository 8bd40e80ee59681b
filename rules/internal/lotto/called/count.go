package called

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/templates/msg"
)

// dropCount removes the numbers that count the calls, as in "1. 26". Rows that
// look counted, but are not counted 1, 2, 3… with a ball each, are refused.
func (l *List) dropCount(rows []row, above row) ([]row, error) {
	for _, r := range rows {
		if i := slices.IndexFunc(r.words, func(w word) bool { return !w.number }); i >= 0 {
			return nil, l.refuse(r, msg.Of(l.notABall(r.words[i])))
		}
	}
	first, last := column(rows, 0), column(rows, -1)
	several := slices.ContainsFunc(rows, func(r row) bool { return len(r.words) > 1 })
	switch {
	case len(rows) == 0:
		return nil, nil
	case slices.ContainsFunc(rows, isItem), counts(first) && every(first, word.marked) && (!several || len(rows) > 1):
		return l.readCounted(unfold(rows), 0)
	case !several && !first[0].marked():
		return rows, nil
	case len(rows) > 1 && len(rows[0].words) == 2 && counts(last) && !counts(first):
		return l.readCounted(rows, 1)
	case several && len(rows) > 1 && (looksCounted(first, len(rows[0].words)) || len(rows[0].words) == 2 && first[0].value == 1):
		return l.readCounted(rows, 0)
	case several && looksCounted(last, len(rows[0].words)), countsAcross(rows):
		return nil, l.refuse(rows[0], msg.New("called.count-or-balls"))
	case namesColumns(above, rows):
		return nil, l.refuse(above, msg.New("called.which-column"))
	}
	return rows, nil
}

// column returns the first word of each row, or with -1 the last.
func column(rows []row, i int) []word {
	words := make([]word, len(rows))
	for n, r := range rows {
		words[n] = r.words[(i+len(r.words))%len(r.words)]
	}
	return words
}

// isItem reports whether a row starts as an item of a numbered list does.
func isItem(r row) bool {
	return len(r.words) > 1 && r.words[0].marked() && r.words[0].letter == "" && r.words[1].mark != r.words[0].mark
}

// unfold gives each item of "1. 26, 2. 48" a row of its own.
func unfold(rows []row) (items []row) {
	for _, r := range rows {
		for len(r.words) > 2 && r.words[2].mark == r.words[0].mark {
			items = append(items, row{r.line, r.text, r.words[:2]})
			r.words = r.words[2:]
		}
		items = append(items, r)
	}
	return items
}

// counts reports whether words are 1, 2, 3…
func counts(words []word) bool {
	for i, w := range words {
		if w.value != i+1 || w.letter != "" {
			return false
		}
	}
	return true
}

// looksCounted reports whether a column of rows of some width is too orderly
// for balls: it counts up or down, with slips, or is a count that was sorted.
// Rows of two are seldom all balls, so they need less to raise a doubt.
func looksCounted(words []word, width int) bool {
	reach, needed := 2, (len(words)+1)/2
	if width > 2 {
		reach, needed = 1, len(words)/2+1
	}
	near, before := 0, 0
	for _, w := range words {
		if step := max(w.value-before, before-w.value); step > 0 && step <= reach {
			near++
		}
		before = w.value
	}
	return len(words) > 1 && every(words, func(w word) bool { return w.letter == "" }) &&
		(near >= needed || every(words, func(w word) bool { return w.value <= len(words) }))
}

// countsAcross reports whether the calls may be counted along the rows: by a
// first row of 1, 2, 3…, or by every other number. With no marks that takes
// four counts, which start less than one true draw in ten million.
func countsAcross(rows []row) bool {
	if top := rows[0].words; len(rows) > 1 && len(top) > 2 && counts(top) && rows[1].words[0].value != len(top)+1 {
		return true
	}
	var halves [2][]word
	n := 0
	for _, r := range rows {
		for _, w := range r.words {
			halves[n%2] = append(halves[n%2], w)
			n++
		}
	}
	const unmarked, marked = 4, 2
	return slices.ContainsFunc(halves[:], func(half []word) bool {
		return len(half) >= unmarked && counts(half[:unmarked]) || len(half) >= marked && half[0].marked() && counts(half[:marked])
	})
}

// namesColumns reports whether a heading has a name for each of several
// numbers in the row below it, which are then unlikely all to be balls.
func namesColumns(above row, rows []row) bool {
	width := len(rows[0].words)
	names := slices.DeleteFunc(cellsOf(above.text, commaOf(rows[0].text)), func(name string) bool { return name == "" })
	isColumn := func(w word) bool { return ballColumns.has(w) || callColumns.has(w) }
	return width > 1 && (len(names) == width || len(above.words) == width && slices.ContainsFunc(above.words, isColumn) && !namesBalls(above.words))
}

// readCounted returns the balls of rows that have their call's number at a
// place, first or second. Marked numbers may wait for their balls at the end.
func (l *List) readCounted(rows []row, place int) (balls []row, err error) {
	for i, r := range rows {
		waiting := len(r.words) == 1 && r.words[0].marked()
		switch {
		case len(r.words) != 2 && !waiting:
			return nil, l.refuse(r, msg.New("called.count-and-ball", msg.Quote(strings.TrimSpace(r.text))))
		case r.words[place%len(r.words)].value != i+1:
			return nil, l.refuse(r, msg.New("called.miscounted", msg.Int(r.words[place%len(r.words)].value), msg.Int(i+1)))
		case waiting:
		case len(balls) < i:
			return nil, l.refuse(rows[len(balls)], msg.New("called.no-ball", msg.Int(len(balls)+1)))
		default:
			balls = append(balls, row{r.line, r.text, r.words[1-place:][:1]})
		}
	}
	l.Notes = append(l.Notes, msg.New("called.counted", msg.Int(len(rows))))
	between := " "
	if comma := commaOf(rows[0].text); rows[0].words[0].marked() {
		between = ". "
	} else if comma != 0 {
		between = string(comma)
	}
	l.entry = func(call, ball int) string {
		pair := [2]int{call, ball}
		return fmt.Sprint(pair[place], between, pair[1-place])
	}
	return balls, nil
}
