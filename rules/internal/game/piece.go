package game

import "fmt"

// A Piece is one thing that players handle.
type Piece struct {
	Kind   PieceKind
	Colour Colour // the side that it belongs to, if any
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

func (c Colour) String() string {
	return [...]string{"neutral", "white", "black", "blue", "red", "gold", "green"}[c]
}

// String describes the piece for a message, such as "red counter" or "domino 6:5".
func (p Piece) String() string {
	name := p.Kind.String()
	if p.Colour != Neutral {
		name = p.Colour.String() + " " + name
	}
	switch {
	case p.Suit != 0 || p.Kind == Domino || p.Kind == Card:
		return fmt.Sprintf("%s %d:%d", name, p.Value, p.Suit)
	case p.Value != 0:
		return fmt.Sprintf("%s %d", name, p.Value)
	}
	return name
}

// A Stock is a number of like pieces that a game needs.
type Stock struct {
	Piece Piece
	Count int
}

// A Side is the owner of a seat.
type Side struct {
	Key    string // names the side in positions and findings, such as "white"
	Name   Text
	Colour Colour
}

// SidesOf returns sides that are named after their colours.
func SidesOf(colours ...Colour) []Side {
	names := map[Colour]Text{
		White: {EN: "White", RU: "Белые"}, Black: {EN: "Black", RU: "Чёрные"}, Blue: {EN: "Blue", RU: "Синие"},
		Red: {EN: "Red", RU: "Красные"}, Gold: {EN: "Yellow", RU: "Жёлтые"}, Green: {EN: "Green", RU: "Зелёные"},
	}
	sides := make([]Side, len(colours))
	for i, c := range colours {
		sides[i] = Side{Key: c.String(), Name: names[c], Colour: c}
	}
	return sides
}

// Players returns n sides that own no pieces and are known by number.
func Players(n int) []Side {
	sides := make([]Side, n)
	for i := range sides {
		sides[i] = Side{
			Key:  fmt.Sprint("player", i+1),
			Name: Text{EN: fmt.Sprint("Player ", i+1), RU: fmt.Sprint("Игрок ", i+1)},
		}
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
