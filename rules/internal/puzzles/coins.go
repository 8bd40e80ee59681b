package puzzles

import (
	"cmp"
	"context"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

const (
	coinCount = 10
	rowCount  = 5
	rowLength = 4
)

// A coinAnswer is five straight lines, each through two points given as x, y,
// x, y. The coins lie where the lines cross.
type coinAnswer struct {
	key   string
	lines [rowCount][4]float64
}

// The names are Dudeney's. The proportions spread the coins as widely as each
// kind of answer allows, so that real coins fit on a card.
var coinAnswers = []coinAnswer{
	{"star", symmetrical(17, 13, 4, -9)},
	{"dart", symmetrical(13, 8, 28, 55)},
	{"compasses", symmetrical(5, 3, 16, -32)},
	{"funnel", symmetrical(16, 52, 26, 20)},
	{"scissors", symmetrical(27, 28, 5, 9)},
	{"nail", [rowCount][4]float64{
		{1, 2, 36, 27}, {14, 4, 29, 2}, {18, 12, 40, -4}, {21, 4, 37, 25}, {24, 25, 38, 1}}},
}

func (a coinAnswer) name() game.Text { return msg.T("puzzle.answer." + a.key) }

// symmetrical returns the x axis, and two pairs of mirrored lines that meet
// the axes at the given places.
func symmetrical(x1, y1, x2, y2 float64) [rowCount][4]float64 {
	return [rowCount][4]float64{{0, 0, 1, 0}, {x1, 0, 0, y1}, {-x1, 0, 0, y1}, {x2, 0, 0, y2}, {-x2, 0, 0, y2}}
}

func (a coinAnswer) coins() []layouts.Point {
	var coins []layouts.Point
	for i, l := range a.lines {
		for _, m := range a.lines[:i] {
			dx, dy, ex, ey := l[2]-l[0], l[3]-l[1], m[2]-m[0], m[3]-m[1]
			t := ((m[0]-l[0])*ey - (m[1]-l[1])*ex) / (dx*ey - dy*ex)
			coins = append(coins, layouts.Point{X: l[0] + t*dx, Y: l[1] + t*dy})
		}
	}
	return coins
}

// Coins sets up the puzzle of laying ten coins in five straight rows of four.
func Coins() game.Spec {
	coin := game.Piece{Kind: game.Counter, Colour: game.Gold}
	return game.Spec{
		Pieces: []game.Stock{{Piece: coin, Count: coinCount}},
		Facts:  []game.Fact{{Name: "rows", Value: rowCount}, {Name: "length", Value: rowLength}},
		Puzzle: game.Puzzle{Solutions: coinSolutions, Judge: judgeCoins},
		Verify: verifyCoins,
	}
}

func coinSolutions() []game.Solution {
	var solutions []game.Solution
	for _, a := range coinAnswers {
		f := game.Figure{Coins: a.coins()}
		for _, row := range rowsOf(f.Coins) {
			f.Rows = append(f.Rows, [2]layouts.Point{f.Coins[row[0]], f.Coins[row[len(row)-1]]})
		}
		solutions = append(solutions, game.Solution{Key: a.key, Name: a.name(), Figure: f})
	}
	return solutions
}

// rowsOf returns the coins, in order, of each straight row of four or more.
func rowsOf(coins []layouts.Point) [][]int {
	const slack = 1e-3 // as a share of the row's length
	var rows [][]int
	for i, a := range coins {
		for _, b := range coins[:i] {
			var row []int
			for k, c := range coins {
				if c.DistanceToPath([]layouts.Point{a, b}) <= slack*a.Distance(b) {
					row = append(row, k)
				}
			}
			slices.SortFunc(row, func(p, q int) int { return cmp.Compare(a.Distance(coins[p]), a.Distance(coins[q])) })
			if len(row) >= rowLength {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// patternOf returns the pattern of coins that solve the puzzle.
func patternOf(coins []layouts.Point) (pattern, error) {
	if len(coins) != coinCount {
		return pattern{}, msg.Error("puzzle.coins.count", msg.Int(len(coins)), msg.Int(coinCount))
	}
	rows := rowsOf(coins)
	if slices.ContainsFunc(rows, func(row []int) bool { return len(row) > rowLength }) {
		return pattern{}, msg.Error("puzzle.coins.long-row", msg.Int(rowLength))
	}
	if len(rows) != rowCount {
		return pattern{}, msg.Error("puzzle.coins.rows", msg.Int(len(rows)), msg.Int(rowLength), msg.Int(rowCount))
	}
	var p pattern
	for i, row := range rows {
		for n, coin := range row {
			p[i][n] = slices.IndexFunc(rows, func(other []int) bool { return !slices.Equal(other, row) && slices.Contains(other, coin) })
			if p[i][n] < 0 || slices.Contains(p[i][:n], p[i][n]) {
				return pattern{}, msg.Error("puzzle.coins.stacked")
			}
		}
	}
	return p.canonical(), nil
}

func judgeCoins(f game.Figure) (string, error) {
	p, err := patternOf(f.Coins)
	if err != nil {
		return "", err
	}
	for _, a := range coinAnswers {
		if known, _ := patternOf(a.coins()); known == p {
			return a.key, nil
		}
	}
	return "", msg.Error("puzzle.coins.unknown", msg.Int(len(coinAnswers)))
}

// verifyCoins counts the answers from both sides. Five rows of four need
// twenty places from ten coins, and two rows share one coin at most, so every
// two rows cross at a coin of their own. No answer can then lie outside
// [allPatterns], and each of those is shown by coins.
func verifyCoins(context.Context, game.Effort) []game.Finding {
	missing := allPatterns()
	possible := len(missing)
	for _, a := range coinAnswers {
		p, err := patternOf(a.coins())
		if err != nil {
			return verdict(game.Refuted, game.Value{}, msg.New("msg.about", a.name().Message(), msg.Of(err)))
		}
		delete(missing, p)
	}
	grade, shown := game.Proved, possible-len(missing)
	if shown < possible {
		grade = game.Witnessed
	}
	return verdict(grade, game.Number(shown), msg.New("puzzle.coins.counted", msg.Int(rowCount), msg.Int(possible), msg.Int(shown)))
}
