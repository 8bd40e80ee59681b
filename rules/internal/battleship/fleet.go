// Package battleship is the sea battle on two grids of ten by ten.
//
// Each player hides one ship of four cells, two of three, three of two and
// four of one. Ships are straight and never touch, not even at a corner. A
// player who hits shoots again, and a miss passes the turn. The first to sink
// the other's fleet wins.
package battleship

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/rng"
	"github.com/boardpress/boardpress/templates/msg"
)

// Side is the number of cells along a grid.
const Side = 10

const cells = Side * Side

// lengths are those of a fleet's ships, longest first. Placed in this order,
// each ship finds room wherever the earlier ones lie.
var lengths = [len(Fleet{})]int{4, 3, 3, 2, 2, 2, 1, 1, 1, 1}

// A Ship lies from a cell, counted from 0 at the top left, to the right or down.
type Ship struct {
	Column, Row int  // its first cell
	Length      int  // in cells
	Down        bool // or else it lies to the right
}

// A Fleet is one player's ships, longest first.
type Fleet [10]Ship

// A set holds cells, counted row by row.
type set [2]uint64

func (s set) with(cell int) set {
	s[cell/64] |= 1 << (cell % 64)
	return s
}

func (s set) has(cell int) bool { return s[cell/64]>>(cell%64)&1 != 0 }
func (s set) union(t set) set   { return set{s[0] | t[0], s[1] | t[1]} }
func (s set) meets(t set) bool  { return s[0]&t[0]|s[1]&t[1] != 0 }
func (s set) holds(t set) bool  { return s.union(t) == s }

// end returns the ship's last cell.
func (s Ship) end() (column, row int) {
	if s.Down {
		return s.Column, s.Row + s.Length - 1
	}
	return s.Column + s.Length - 1, s.Row
}

func (s Ship) afloat() bool {
	column, row := s.end()
	return s.Length > 0 && min(s.Column, s.Row) >= 0 && max(column, row) < Side
}

// area returns the ship's cells and those within a distance of them.
func (s Ship) area(distance int) (area set) {
	right, bottom := s.end()
	for row := max(0, s.Row-distance); row <= min(Side-1, bottom+distance) && s.Length > 0; row++ {
		for column := max(0, s.Column-distance); column <= min(Side-1, right+distance); column++ {
			area = area.with(row*Side + column)
		}
	}
	return area
}

func cellName(column, row int) string { return string(rune('a'+column)) + strconv.Itoa(row+1) }

// String gives "c5" for one cell, and "c5-c7" for more.
func (s Ship) String() string {
	if s.Length == 1 {
		return cellName(s.Column, s.Row)
	}
	return cellName(s.Column, s.Row) + "-" + cellName(s.end())
}

func parseShip(text string) (Ship, error) {
	from, to, long := strings.Cut(text, "-")
	if !long {
		to = from
	}
	var first, last rune
	var top, bottom int
	_, err := fmt.Sscanf(from+" "+to, "%c%d %c%d", &first, &top, &last, &bottom)
	s := Ship{int(first - 'a'), top - 1, 1 + int(last-first) + bottom - top, bottom > top}
	if err != nil || !s.afloat() || s.String() != text {
		return s, fmt.Errorf("%q is neither a cell nor a straight run of cells", text)
	}
	return s, nil
}

// area returns the cells within a distance of the ships that have been placed.
func (f *Fleet) area(distance int) (area set) {
	for _, s := range f {
		area = area.union(s.area(distance))
	}
	return area
}

// berths appends the places where ship i can lie clear of those before it.
func (f *Fleet) berths(i int, buf []Ship) []Ship {
	taken := f.area(1)
	for cell := range cells {
		for _, down := range []bool{false, true} {
			s := Ship{cell % Side, cell / Side, lengths[i], down}
			if (s.Length > 1 || !down) && s.afloat() && !taken.meets(s.area(0)) {
				buf = append(buf, s)
			}
		}
	}
	return buf
}

// Check returns an error that says why the fleet is not legal.
func (f *Fleet) Check() error {
	for i, s := range f {
		switch {
		case s.Length != lengths[i]:
			return msg.Error("fault.fleet.length", msg.Int(i+1), msg.Int(s.Length), msg.Int(lengths[i]))
		case !s.afloat():
			return msg.Error("fault.fleet.aground", msg.Int(i+1))
		}
		if j := slices.IndexFunc(f[:i], func(t Ship) bool { return t.area(1).meets(s.area(0)) }); j >= 0 {
			return msg.Error("fault.fleet.touching", msg.Raw(s.String()), msg.Raw(f[j].String()))
		}
	}
	return nil
}

// Fleets returns the first n fleets of a seed. No two cover the same cells,
// and a fleet does not depend on n.
func Fleets(seed uint64, n int) []Fleet {
	var fleets []Fleet
	var berths []Ship
	seen := map[set]bool{}
	for r := rng.New(seed, cells); len(fleets) < n; {
		var f Fleet
		for i := range f {
			berths = f.berths(i, berths[:0])
			f[i] = berths[r.Intn(len(berths))]
		}
		if !seen[f.area(0)] {
			seen[f.area(0)] = true
			fleets = append(fleets, f)
		}
	}
	return fleets
}
