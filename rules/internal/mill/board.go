package mill

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// Board returns the variant's own board. Its points are named like the
// squares of a chessboard.
func (v Variant) Board() *layouts.Board {
	switch v {
	case Small:
		return draft("mill", [][]spot{
			{{0, 0}, {1, 0}, {2, 0}}, {{0, 1}, {1, 1}, {2, 1}}, {{0, 2}, {1, 2}, {2, 2}},
			{{0, 0}, {0, 1}, {0, 2}}, {{1, 0}, {1, 1}, {1, 2}}, {{2, 0}, {2, 1}, {2, 2}},
		})
	case Big:
		return draft("big-mill", nestedSquares(7, 3, 4))
	}
	return draft("big-mill", nestedSquares(6, 3))
}

// A spot is a file and a rank.
type spot struct{ x, y int }

// nestedSquares returns the lines of three squares, one inside another, and of
// the cross-lines that join them at the given files.
func nestedSquares(width int, files ...int) [][]spot {
	const squares = 3
	var lines [][]spot
	for depth := range squares {
		side := []spot{{depth, depth}}
		for _, file := range files {
			side = append(side, spot{file, depth})
		}
		lines = append(lines, append(side, spot{width - depth, depth}))
	}
	for _, file := range files {
		lines = append(lines, []spot{{file, 0}, {file, 1}, {file, 2}})
	}
	// Those are the bottom's lines. Each other side's are the last side's, turned.
	for i := range 3 * len(lines) {
		var turned []spot
		for _, s := range lines[i] {
			turned = append(turned, spot{width - s.y, s.x})
		}
		lines = append(lines, turned)
	}
	return lines
}

// draft returns the board that some lines make.
func draft(id string, lines [][]spot) *layouts.Board {
	spots := slices.Concat(lines...)
	slices.SortFunc(spots, func(a, b spot) int { return cmp.Or(a.y-b.y, a.x-b.x) })
	spots = slices.Compact(spots)

	b := &layouts.Board{Game: id}
	for _, s := range spots {
		b.Sites = append(b.Sites, layouts.Site{Name: fmt.Sprintf("%c%d", 'a'+s.x, s.y+1), At: layouts.Point{X: float64(s.x), Y: float64(s.y)}})
	}
	for _, run := range lines {
		line := layouts.Line{Kind: layouts.Single}
		for _, s := range run {
			line.Sites = append(line.Sites, slices.Index(spots, s))
		}
		b.Lines = append(b.Lines, line)
	}
	return b
}

// rowsOf returns every three sites that follow one another on a line.
func rowsOf(b *layouts.Board) []game.SiteSet {
	var rows []game.SiteSet
	for site, rays := range b.Rays() {
		for _, ray := range rays {
			if row := game.SetOf(site) | game.SetOf(ray[:min(len(ray), rowLength-1)]...); row.Len() == rowLength {
				rows = append(rows, row)
			}
		}
	}
	slices.Sort(rows)
	return slices.Compact(rows)
}

var noRows = msg.New("fault.mill.no-rows")

// faults returns the reasons why the variant cannot be played on a board.
func (v Variant) faults(b *layouts.Board) []layouts.Fault {
	if faults := game.PlainBoardFaults(b); faults != nil {
		return faults
	}
	switch {
	case len(b.Sites) < v.counters():
		return game.Faults(nil, msg.New("fault.mill.small", msg.Int(len(b.Sites)), msg.Int(v.counters()), msg.Int(v.counters()-len(b.Sites))))
	case v == Morris && rowsOf(b) == nil:
		return game.Faults(nil, noRows)
	}
	return nil
}
