package rules

import "github.com/boardpress/boardpress/rules/internal/battleship"

// A Fleet is one battleship player's ten ships, longest first.
//
// It is declared elsewhere, as:
//
//	type Fleet [10]Ship
//
//	// Check returns an error that says why the fleet is not legal.
//	func (*Fleet) Check() error
type Fleet = battleship.Fleet

// A Ship lies from a cell, counted from 0 at the top left, to the right or down.
//
// It is declared elsewhere, as:
//
//	type Ship struct {
//		Column, Row int  // its first cell
//		Length      int  // in cells
//		Down        bool // or else it lies to the right
//	}
//
//	// String gives "c5" for one cell, and "c5-c7" for more.
//	func (Ship) String() string
type Ship = battleship.Ship

// Fleets returns the first n fleets of a seed. They are legal and all different.
func Fleets(seed uint64, n int) []Fleet { return battleship.Fleets(seed, n) }
