package called

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/templates/msg"
)

// A table is rows of cells under a header that names the column of balls.
type table struct {
	header row
	comma  rune
	names  []string
	balls  int // their column
	rows   []row
	cells  [][]string // of each row
}

// commaOf returns what parts the cells of a line, or 0 if nothing does.
func commaOf(line string) rune {
	for _, comma := range "\t;|," {
		if strings.ContainsRune(line, comma) {
			return comma
		}
	}
	return 0
}

func cellsOf(line string, comma rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = comma, true, comma != '\t'
	cells, _ := reader.Read() // a line that cannot be read has no cells
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// named reports whether a column's name is a word of a lexicon, as "Ball no." is.
func (l lexicon) named(name string) bool {
	words := wordsOf(name)
	return slices.ContainsFunc(words, l.has) && every(words, func(w word) bool { return l.has(w) || fillers.has(w) || numberColumns.has(w) })
}

// tableOf returns the table that a row is the header of, or nil.
func tableOf(header row, rows []row) *table {
	t := &table{header: header, comma: commaOf(header.text), rows: rows}
	t.names = cellsOf(header.text, t.comma)
	t.balls = slices.IndexFunc(t.names, ballColumns.named)
	sure := t.balls >= 0
	if !sure {
		t.balls = slices.IndexFunc(t.names, numberColumns.named)
	}
	if len(t.names) < 2 || t.balls < 0 || slices.ContainsFunc(t.names, func(name string) bool { return wordOf(name).number }) {
		return nil
	}
	for _, r := range rows {
		t.cells = append(t.cells, cellsOf(r.text, t.comma))
	}
	if every(t.cells, t.tooWide) {
		return nil // a title with a comma in it
	}
	// "Number" may as well head the calls' numbers, and a column with no name may hold more balls.
	for c, name := range t.names {
		numbers := t.numbers(c)
		rival := c != t.balls && (!sure && len(numbers) == len(rows) || name == "") && !steps(numbers, 1)
		if rival || c == t.balls && !sure && looksCounted(numbers, 2) {
			return nil
		}
	}
	return t
}

func (t *table) tooWide(cells []string) bool {
	return strings.Join(cells[min(len(cells), len(t.names)):], "") != ""
}

// numbers returns those cells of a column that are numbers.
func (t *table) numbers(c int) (numbers []word) {
	for _, cells := range t.cells {
		if c >= len(cells) {
			continue
		}
		if words := wordsOf(cells[c]); len(words) == 1 && words[0].number {
			numbers = append(numbers, words[0])
		}
	}
	return numbers
}

// steps reports whether numbers go up by a step from 0 or 1.
func steps(numbers []word, step int) bool {
	for i, w := range numbers {
		if w.value != numbers[0].value+i*step || numbers[0].value > 1 {
			return false
		}
	}
	return true
}

// countColumn returns the column that counts the calls, or -1.
func (t *table) countColumn() int {
	for c, name := range t.names {
		numbers := t.numbers(c)
		unnamed := len(numbers) == len(t.rows) && looksCounted(numbers, 2) && !steps(numbers, 0)
		if c != t.balls && numbers != nil && (callColumns.named(name) || unnamed) {
			return c
		}
	}
	return -1
}

// decimalComma matches a whole number as a spreadsheet may write it.
var decimalComma = regexp.MustCompile(`^(\d+),0+$`)

// readTable returns the cells of the column of balls.
func (l *List) readTable(t *table) (balls []row, err error) {
	if slices.ContainsFunc(t.names[t.balls+1:], ballColumns.named) {
		return nil, l.refuse(t.header, msg.New("called.which-column"))
	}
	l.Notes = append(l.Notes, msg.New("called.table", msg.Int(t.header.line), msg.Quote(t.names[t.balls])))
	count, call := t.countColumn(), -1
	var empty []row
	for i, cells := range t.cells {
		r := t.rows[i]
		if strings.Count(r.text, `"`)%2 == 1 && strings.Contains(string(t.comma)+r.text, string(t.comma)+`"`) {
			return nil, l.refuse(r, msg.New("called.open-cell")) // its next line could pass for a row
		}
		waiting := len(cells) == 1 && count > 0 && wordOf(cells[0]).value == call+1 // the next call's number, or a ball?
		if waiting || len(cells) <= t.balls || t.tooWide(cells) {
			return nil, l.refuse(r, msg.New("called.ragged", msg.Quote(strings.TrimSpace(r.text)), msg.Int(len(t.names))))
		}
		if r.words = wordsOf(decimalComma.ReplaceAllString(cells[t.balls], "$1")); r.words == nil {
			empty = append(empty, r)
			continue
		}
		for _, hole := range empty {
			l.Notes = append(l.Notes, msg.New("called.empty-cell", msg.Int(hole.line)))
		}
		if count >= 0 && count < len(cells) && wordOf(cells[count]).number {
			before := call
			if call = wordOf(cells[count]).value; call <= before {
				return nil, l.refuse(r, msg.New("called.out-of-order", msg.Int(call), msg.Int(before)))
			}
		}
		if len(r.words) > 1 && every(r.words, isNumber) {
			return nil, l.refuse(r, msg.New("called.crowded-cell", msg.Quote(cells[t.balls])))
		}
		balls, empty = append(balls, r), nil
	}
	l.entry = func(_, ball int) string {
		cells := make([]string, len(t.names))
		if cells[t.balls] = strconv.Itoa(ball); count >= 0 {
			cells[count] = strconv.Itoa(call + 1)
		}
		return strings.Join(cells, string(t.comma))
	}
	return balls, nil
}
