package game

import (
	"fmt"

	"github.com/boardpress/boardpress/templates/msg"
)

// A Piece is one thing that players handle.
type Piece struct {
	Kind   PieceKind // its form
	Colour Colour    // the side that it belongs to, if any
	// Value and Suit tell pieces of one kind apart: a token's number, a
	// marked counter's count and family of marks, a domino's two halves
	// (the larger first), a card's rank (ace 14) and suit.
	Value, Suit int
}

// A PieceKind is the physical form of a piece.
type PieceKind uint8

// The kinds of piece.
const (
	Counter PieceKind = iota // a disc in a side's colour
	King                     // a counter that shows a crown
	Crown                    // a small disc laid on a counter to make it a king
	Token                    // a numbered disc
	Chip                     // a plain disc, for stakes or for covering
	Die
	Domino
	Card
	Tile // a numbered square
	Stick
)

// String returns the kind's key, such as "counter".
func (k PieceKind) String() string {
	return [...]string{"counter", "king", "crown", "token", "chip", "die", "domino", "card", "tile", "stick"}[k]
}

// A Colour names a side's look. Each colour has a symbol of its own too.
type Colour uint8

// The colours of sides.
const (
	Neutral Colour = iota
	White
	Black
	Blue
	Red
	Gold
	Green
)

// String returns the colour's key, such as "gold".
func (c Colour) String() string {
	return [...]string{"neutral", "white", "black", "blue", "red", "gold", "green"}[c]
}

// Name describes the piece for a message, such as "red counter" or "domino 6:5".
func (p Piece) Name() msg.Message {
	name := msg.New("piece.kind." + p.Kind.String())
	if p.Colour != Neutral {
		name = msg.New("piece.colour."+p.Colour.String(), name)
	}
	switch {
	case p.Suit != 0 || p.Kind == Domino || p.Kind == Card:
		return msg.New("piece.pair", name, msg.Int(p.Value), msg.Int(p.Suit))
	case p.Value != 0:
		return msg.New("piece.numbered", name, msg.Int(p.Value))
	}
	return name
}

// String returns the piece's name in English.
func (p Piece) String() string { return p.Name().String() }

// A Stock is a number of like pieces that a game needs.
type Stock struct {
	Piece Piece
	Count int // how many of it
}

// A Side is the owner of a seat.
type Side struct {
	Key    string // names the side in positions and findings, such as "white"
	Name   Text   // as it is printed
	Colour Colour // Neutral if it owns no pieces
}

// Who names a side within a sentence, by its key: a colour, hares or wolves.
func Who(key string) msg.Message { return msg.New("piece.who." + key) }

// SidesOf returns sides that are named after their colours.
func SidesOf(colours ...Colour) []Side {
	sides := make([]Side, len(colours))
	for i, c := range colours {
		sides[i] = Side{Key: c.String(), Name: msg.T("piece.side." + c.String()), Colour: c}
	}
	return sides
}

// Players returns n sides that own no pieces and are known by number.
func Players(n int) []Side {
	sides := make([]Side, n)
	for i := range sides {
		sides[i] = Side{Key: fmt.Sprint("player", i+1), Name: msg.T("piece.player", msg.Int(i+1))}
	}
	return sides
}

// Counters returns the stock of each side's plain counters.
func Counters(sides []Side, each int) []Stock {
	stock := make([]Stock, len(sides))
	for i, s := range sides {
		stock[i] = Stock{Piece{Kind: Counter, Colour: s.Colour}, each}
	}
	return stock
}
