package rules

import (
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// The families of games share these types, and cannot import this package, so
// here they are aliases. Since go doc shows nothing of an alias, each comment ends
// with the declaration, which "go test ./rules -run Aliases -update" copies in.

// A Lang is a language that kits are printed in.
//
// It is declared elsewhere, as:
//
//	type Lang string
//
//	// Name returns what a language calls itself.
//	func (Lang) Name() string
//
//	// Plural returns which form of a noun follows a number, counted from 0, and how
//	// many forms the language has.
//	func (Lang) Plural(n int) (form, forms int)
type Lang = msg.Lang

// The languages.
const (
	English Lang = msg.English
	Russian Lang = msg.Russian
)

// A Text is a name or a label in every language.
//
// It is declared elsewhere, as:
//
//	type Text struct {
//		EN string
//		RU string
//	}
//
//	// In returns the text in one language, or in English if it has none in that.
//	func (Text) In(lang Lang) string
//
//	// Message returns the text as an argument.
//	func (Text) Message() msg.Message
type Text = msg.Text

// A Piece is one thing that players handle.
//
// It is declared elsewhere, as:
//
//	type Piece struct {
//		Kind   PieceKind // its form
//		Colour Colour    // the side that it belongs to, if any
//		// Value and Suit tell pieces of one kind apart: a token's number, a
//		// marked counter's count and family of marks, a domino's two halves
//		// (the larger first), a card's rank (ace 14) and suit.
//		Value, Suit int
//	}
//
//	// Name describes the piece for a message, such as "red counter" or "domino 6:5".
//	func (Piece) Name() msg.Message
//
//	// String returns the piece's name in English.
//	func (Piece) String() string
type Piece = game.Piece

// A PieceKind is the physical form of a piece.
//
// It is declared elsewhere, as:
//
//	type PieceKind uint8
//
//	// String returns the kind's key, such as "counter".
//	func (PieceKind) String() string
type PieceKind = game.PieceKind

// The kinds of piece.
const (
	Counter PieceKind = game.Counter // a disc in a side's colour
	King    PieceKind = game.King    // a counter that shows a crown
	Crown   PieceKind = game.Crown   // a small disc laid on a counter to make it a king
	Token   PieceKind = game.Token   // a numbered disc
	Chip    PieceKind = game.Chip    // a plain disc, for stakes or for covering
	Die     PieceKind = game.Die
	Domino  PieceKind = game.Domino
	Card    PieceKind = game.Card
	Tile    PieceKind = game.Tile // a numbered square
	Stick   PieceKind = game.Stick
)

// A Colour names a side's look. Each colour has a symbol of its own too.
//
// It is declared elsewhere, as:
//
//	type Colour uint8
//
//	// String returns the colour's key, such as "gold".
//	func (Colour) String() string
type Colour = game.Colour

// The colours of sides.
const (
	Neutral Colour = game.Neutral
	White   Colour = game.White
	Black   Colour = game.Black
	Blue    Colour = game.Blue
	Red     Colour = game.Red
	Gold    Colour = game.Gold
	Green   Colour = game.Green
)

// A Stock is a number of like pieces that a game needs.
//
// It is declared elsewhere, as:
//
//	type Stock struct {
//		Piece Piece
//		Count int // how many of it
//	}
type Stock = game.Stock

// A Side is the owner of a seat.
//
// It is declared elsewhere, as:
//
//	type Side struct {
//		Key    string    // names the side in positions and findings, such as "white"
//		Name   game.Text // as it is printed
//		Colour Colour    // Neutral if it owns no pieces
//	}
type Side = game.Side

// A Scene is a position as an onlooker sees it, ready to be drawn. Its sites
// are indices into the Sites of the setup's board.
//
// It is declared elsewhere, as:
//
//	type Scene struct {
//		Placed []Placed // on the board; pieces on one site are listed bottom first
//		Groups []Group  // off the board: hands, chains, dice, pieces borne off
//		Paths  [][]int  // the moves being shown, each as the sites passed through
//		Taken  []int    // the sites of the pieces that those moves capture
//	}
type Scene = game.Scene

// A Placed piece stands on a site of the board.
//
// It is declared elsewhere, as:
//
//	type Placed struct {
//		Site  int // an index into the board's Sites
//		Piece Piece
//	}
type Placed = game.Placed

// A Group is a row of pieces off the board, such as a hand.
//
// It is declared elsewhere, as:
//
//	type Group struct {
//		Key    string    // tells the drawing what the group is, such as "hand" or "chain"
//		Name   game.Text // its caption; may be empty
//		Pieces []Piece   // from left to right
//	}
type Group = game.Group
