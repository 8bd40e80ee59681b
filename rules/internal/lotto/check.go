package lotto

// A Result says how a card stands after some balls have been called.
type Result struct {
	Card    int   `json:"card"`    // the card's number
	Lines   int   `json:"lines"`   // how many are complete
	Full    bool  `json:"full"`    // every number of it has been called
	LineOn  *int  `json:"line_on"` // the ball that completed the first line; nil if none has
	FullOn  *int  `json:"full_on"` // the ball that completed the card
	Missing []int `json:"missing"` // its numbers that have not been called, rising

	// LineCall and FullCall say which calls those balls were, from 1; 0 for none.
	LineCall int `json:"-"`
	FullCall int `json:"-"`
	// Complete holds the numbers of each complete line: rows, then columns,
	// then diagonals.
	Complete [][]int `json:"-"`
}

// A line is a straight run of cells in a grid.
type line struct{ first, step, length int }

var wholeCard = line{0, 1, maxCells}

func linesOf(balls int) []line {
	rows, columns := size(balls)
	var lines []line
	for row := range rows {
		lines = append(lines, line{row * columns, 1, columns})
	}
	if balls != Square {
		return lines
	}
	for column := range columns {
		lines = append(lines, line{column, columns, rows})
	}
	return append(lines, line{0, columns + 1, rows}, line{columns - 1, columns - 1, rows})
}

// A Judge checks cards against one draw.
type Judge struct {
	called []int
	callOf [maxBalls + 1]int // 0 for a blank, and never for a ball not yet called
	lines  []line
}

const never = maxBalls + 1

// NewJudge returns the judge of a valid draw.
func NewJudge(d Draw) *Judge {
	j := &Judge{called: d.Called, lines: linesOf(d.Balls)}
	for ball := 1; ball <= d.Balls; ball++ {
		j.callOf[ball] = never
	}
	for i, ball := range d.Called {
		j.callOf[ball] = i + 1
	}
	return j
}

// finished returns the call that completed a line, or never.
func (j *Judge) finished(c *Card, l line) int {
	call := 0
	for i := range l.length {
		call = max(call, j.callOf[c.cells[l.first+i*l.step]])
	}
	return call
}

// firstLine returns the call that completed a card's first line, or never.
func (j *Judge) firstLine(c *Card) int {
	call := never
	for _, l := range j.lines {
		call = min(call, j.finished(c, l))
	}
	return call
}

// HasWon reports whether a card has a complete line.
func (j *Judge) HasWon(c *Card) bool { return j.firstLine(c) != never }

// Check returns how a card stands.
func (j *Judge) Check(c *Card) Result {
	r := Result{Card: c.Number, Missing: []int{}}
	for _, l := range j.lines {
		if j.finished(c, l) == never {
			continue
		}
		numbers := make([]int, 0, perRow)
		for i := range l.length {
			if n := c.cells[l.first+i*l.step]; n != 0 {
				numbers = append(numbers, int(n))
			}
		}
		r.Complete = append(r.Complete, numbers)
	}
	r.Lines = len(r.Complete)
	if call := j.firstLine(c); call != never {
		r.LineCall, r.LineOn = call, new(j.called[call-1])
	}
	if call := j.finished(c, wholeCard); call != never {
		r.Full, r.FullCall, r.FullOn = true, call, new(j.called[call-1])
	}
	for _, n := range c.numbers() {
		if j.callOf[n] == never {
			r.Missing = append(r.Missing, n)
		}
	}
	return r
}
