package rules

import "github.com/boardpress/boardpress/rules/internal/lotto"

// A LottoCard is one card of a [Lotto].
//
// It is declared elsewhere, as:
//
//	type LottoCard struct {
//		Balls  int // in the bag: 90, 99 or 75
//		Number int // from 1
//	}
//
//	// Size returns the card's rows and columns.
//	func (*LottoCard) Size() (rows, columns int)
//
//	// At returns the number in a cell, counted from 0 at the top left. A blank
//	// cell, and the free centre of a 75-ball card, give 0.
//	func (*LottoCard) At(row, column int) int
type LottoCard = lotto.Card

// A LottoDraw is the balls that have been called in one game.
//
// It is declared elsewhere, as:
//
//	type LottoDraw struct {
//		Balls  int   // 90, 99 or 75
//		Called []int // in the order of calling
//	}
//
//	// Next draws a ball that has not been called, and adds it to the draw. It
//	// reports false when the bag is empty. The ball comes from the system's secure
//	// generator, so neither a seed nor a saved draw can foretell it.
//	func (*LottoDraw) Next() (ball int, ok bool)
//
//	// Text returns the draw as it is saved: a heading that names the ball count,
//	// and a ball on each line.
//	func (*LottoDraw) Text() []byte
type LottoDraw = lotto.Draw

// A LottoResult says how a card stands after some balls have been called.
//
// It is declared elsewhere, as:
//
//	type LottoResult struct {
//		Card    int   // the card's number
//		Lines   int   // how many are complete
//		Full    bool  // every number of it has been called
//		LineOn  *int  // the ball that completed the first line; nil if none has
//		FullOn  *int  // the ball that completed the card
//		Missing []int // its numbers that have not been called, rising
//		// LineCall and FullCall say which calls those balls were, from 1; 0 for none.
//		LineCall int
//		FullCall int
//		// Complete holds the numbers of each complete line: rows, then columns,
//		// then diagonals.
//		Complete [][]int
//	}
type LottoResult = lotto.Result
