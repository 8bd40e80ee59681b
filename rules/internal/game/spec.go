package game

import (
	"context"

	"github.com/boardpress/boardpress/layouts"
)

// A Spec is a game with all its options chosen. Families return one.
type Spec struct {
	Board  *layouts.Board // nil if the game has none
	Sides  []Side         // one for each seat; nil for a puzzle
	Pieces []Stock
	Engine Engine // nil if there is nothing to play move by move
	Start  *Scene // the set-up picture, where it is not the engine's start
	Facts  []Fact
	Puzzle Puzzle // zero unless the game is one

	// Faults are the reasons why the board does not suit the game. A spec
	// with faults needs nothing else but Board.
	Faults []layouts.Fault

	// Verify works out the claims that depend on the rules.
	Verify func(ctx context.Context, effort Effort) []Finding
}

// A Fact is a number from the rules that their printed text quotes, such as
// the captures that win.
type Fact struct {
	Name  string
	Value int
}

// Effort says how hard verification tries.
type Effort uint8

const (
	// Quick runs before every print, in some tens of milliseconds for a
	// built-in board.
	Quick Effort = iota
	// Thorough adds the searches and samples.
	Thorough
)
