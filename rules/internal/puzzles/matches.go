package puzzles

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

const matchCount = 9

type stick = [2]layouts.Point

func upright(x float64) stick  { return stick{{X: x}, {X: x, Y: 1}} }
func level(x, y float64) stick { return stick{{X: x, Y: y}, {X: x + 1, Y: y}} }

// glyphs are the signs that matches can form, one match high and starting at
// the origin. The letters are Cyrillic, and their O is the same ring as a nought.
var glyphs = []struct {
	sign   string
	sticks []stick
}{
	{"1", []stick{upright(0)}},
	{"0", []stick{upright(0), level(0, 1), upright(1), level(0, 0)}},
	{"С", []stick{upright(0), level(0, 1), level(0, 0)}},
	{"Т", []stick{upright(.5), level(0, 1)}},
}

// hundreds are the two answers: the number, and the Russian word for it.
var hundreds = []struct{ signs, reading string }{{"100", "100"}, {"СТ0", "СТО"}}

// Matches sets up the riddle of making a hundred from nine matches.
func Matches() game.Spec {
	return game.Spec{
		Pieces: []game.Stock{{Piece: game.Piece{Kind: game.Stick}, Count: matchCount}},
		Puzzle: game.Puzzle{Solutions: matchSolutions, Judge: judgeMatches},
		Verify: verifyMatches,
	}
}

func matchSolutions() []game.Solution {
	var solutions []game.Solution
	for _, h := range hundreds {
		solutions = append(solutions, game.Solution{
			Key: h.reading, Name: msg.T("puzzle.matches.reading", msg.Raw(h.reading)), Figure: game.Figure{Sticks: spell(h.signs)},
		})
	}
	return solutions
}

// spell lays signs out from left to right.
func spell(signs string) (sticks []stick) {
	const spacing = .45
	left := 0.0
	for _, sign := range signs {
		for _, g := range glyphs {
			if g.sign == string(sign) {
				sticks = append(sticks, moved(g.sticks, layouts.Point{X: left}, 1)...)
			}
		}
		_, hi := extent(sticks)
		left = hi.X + spacing
	}
	return sticks
}

// moved returns sticks shifted, and then shrunk so that unit becomes 1.
func moved(sticks []stick, by layouts.Point, unit float64) []stick {
	sticks = slices.Clone(sticks)
	for i := range sticks {
		for end, p := range sticks[i] {
			sticks[i][end] = layouts.Point{X: (p.X + by.X) / unit, Y: (p.Y + by.Y) / unit}
		}
	}
	return sticks
}

func extent(sticks []stick) (lo, hi layouts.Point) {
	lo, hi = sticks[0][0], sticks[0][0]
	for _, s := range sticks {
		for _, p := range s {
			lo, hi = layouts.Point{X: min(lo.X, p.X), Y: min(lo.Y, p.Y)}, layouts.Point{X: max(hi.X, p.X), Y: max(hi.Y, p.Y)}
		}
	}
	return lo, hi
}

// reach is how far, in matches, an end may lie from its ideal place. Real
// matches are thick, so they never meet in a point.
const reach = .25

func judgeMatches(f game.Figure) (string, error) {
	if len(f.Sticks) != matchCount {
		return "", msg.Error("puzzle.matches.count", msg.Int(len(f.Sticks)), msg.Int(matchCount))
	}
	length := f.Sticks[0][0].Distance(f.Sticks[0][1])
	if slices.ContainsFunc(f.Sticks, func(s stick) bool { return math.Abs(s[0].Distance(s[1])-length) >= length/100 }) {
		return "", msg.Error("puzzle.matches.uneven")
	}
	lo, _ := extent(f.Sticks)
	var signs strings.Builder
	for _, group := range columns(moved(f.Sticks, layouts.Point{X: -lo.X, Y: -lo.Y}, length)) {
		signs.WriteString(recognise(group))
	}
	for _, h := range hundreds {
		if h.signs == signs.String() {
			return h.reading, nil
		}
	}
	return "", msg.Error("puzzle.matches.wrong", msg.Quote(signs.String()))
}

// columns splits sticks wherever a clear upright gap runs between them.
func columns(sticks []stick) (groups [][]stick) {
	left := func(s stick) float64 { return min(s[0].X, s[1].X) }
	slices.SortFunc(sticks, func(a, b stick) int { return cmp.Compare(left(a), left(b)) })
	right := math.Inf(-1)
	for _, s := range sticks {
		if left(s) > right+reach {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], s)
		right = max(right, s[0].X, s[1].X)
	}
	return groups
}

// recognise returns the sign that a group of sticks forms, or "?".
func recognise(group []stick) string {
	lo, _ := extent(group)
	group = moved(group, layouts.Point{X: -lo.X}, 1)
	absent := func(want stick) bool {
		return !slices.ContainsFunc(group, func(s stick) bool {
			return max(s[0].Distance(want[0]), s[1].Distance(want[1])) < reach || max(s[1].Distance(want[0]), s[0].Distance(want[1])) < reach
		})
	}
	for _, g := range glyphs {
		if len(g.sticks) == len(group) && !slices.ContainsFunc(g.sticks, absent) {
			return g.sign
		}
	}
	return "?"
}

// verifyMatches grades the answers as witnessed, for a riddle may have others.
func verifyMatches(context.Context, game.Effort) []game.Finding {
	var readings []string
	for _, s := range matchSolutions() {
		reading, err := judgeMatches(s.Figure)
		if err != nil {
			return verdict(game.Refuted, game.Value{}, msg.New("msg.about", msg.Raw(s.Key), msg.Of(err)))
		}
		readings = append(readings, reading)
	}
	return verdict(game.Witnessed, game.Number(len(readings)), msg.New("puzzle.matches.shown", msg.Int(matchCount), msg.And(msg.Raws(readings...)...)))
}
