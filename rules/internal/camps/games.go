package camps

import (
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

var (
	eightWays = []layouts.Kind{layouts.Orthogonal, layouts.Diagonal}
	diagonals = []layouts.Kind{layouts.Diagonal}
)

// nobody is the troop of an empty site.
var nobody = troop{seat: game.Over}

// A Table says who plays Halma with whom.
type Table uint8

// The tables.
const (
	Two      Table = iota
	Four           // each for themselves
	Partners       // two neighbours against the other two
)

// Halma sets up the game on 16×16 squares. The board has a zone of 13 sites
// named after each side, and zones of 19 named "large blue" and "large red".
// The pieces are those for any table.
func Halma(table Table, standard bool) game.Spec {
	const size = 16
	b := layouts.Grid(size, size)
	b.Game = "halma"
	all := game.SidesOf(game.Blue, game.Gold, game.Red, game.Green) // clockwise from a1
	var small, large [4][]int
	var stock []game.Stock
	for corner, side := range all {
		small[corner], large[corner] = camp(size, corner, 4, 4, 3, 2), camp(size, corner, 5, 5, 4, 3, 2)
		b.Zones = append(b.Zones, layouts.Zone{Name: side.Key, Sites: small[corner]})
		most := small[corner]
		if corner%2 == 0 {
			most = large[corner]
			b.Zones = append(b.Zones, layouts.Zone{Name: "large " + side.Key, Sites: most})
		}
		stock = append(stock, game.Counters(all[corner:corner+1], len(most))...)
	}

	r := &rules{board: b, kinds: []troop{nobody}}
	corners, camps := []int{0, 1, 2, 3}, small
	switch table {
	case Two:
		corners, camps = []int{0, 2}, large
	case Partners:
		r.ending = pairHome
	}
	for _, corner := range corners {
		own := camps[corner]
		g := newGait(b, eightWays, eightWays, nil, nil)
		if !standard {
			far := layouts.Steps(b.Neighbours(layouts.Orthogonal), own[0])
			g = newGait(b, diagonals, eightWays, func(from, to int) bool { return far[to] >= far[from] }, nil)
		}
		r.join(all[corner], g, own, camps[(corner+2)%4])
	}
	return r.setup(stock)
}

// Corners sets up the game on 8×8 squares, with camps of the given size. Each
// is a zone named after its side.
func Corners(files, ranks int, standard bool) game.Spec {
	const size = 8
	b := layouts.Grid(size, size)
	b.Game = "corners"
	ways := eightWays
	if standard {
		ways = []layouts.Kind{layouts.Orthogonal}
	}
	rows := slices.Repeat([]int{files}, ranks)
	camps := [][]int{camp(size, 0, rows...), camp(size, 2, rows...)}
	r := &rules{board: b, kinds: []troop{nobody}, grace: 10}
	for seat, side := range game.SidesOf(game.White, game.Black) {
		b.Zones = append(b.Zones, layouts.Zone{Name: side.Key, Sites: camps[seat]})
		r.join(side, newGait(b, ways, ways, nil, nil), camps[seat], camps[1-seat])
	}
	return r.setup(game.Counters(r.sides, files*ranks))
}

// Salta sets up the game on 10×10 squares. A piece's Suit is its row, from 1
// for the stars at the back, and its Value the number of its marks. The zone
// "white goal" lists the squares that White must reach in the order of the
// setup's pieces, and likewise "black goal".
func Salta() game.Spec {
	const size, rows, advance = 10, 3, 7
	b := layouts.Grid(size, size)
	b.Game = "salta"
	r := &rules{board: b, sides: game.SidesOf(game.White, game.Black), kinds: []troop{nobody}, jumping: onceOverFoes, ending: playedOut}
	var stock []game.Stock
	for seat, side := range r.sides {
		// dark returns a rank's nth dark square from the left, as the side sees them.
		dark := func(rank, n int) int {
			site := rank*size + 2*n + rank%2
			if seat == 1 {
				return size*size - 1 - site
			}
			return site
		}
		goal := layouts.Zone{Name: side.Key + " goal"}
		for row := range rows {
			for n := range size / 2 {
				piece := game.Piece{Colour: side.Colour, Suit: row + 1, Value: n + 1}
				r.kinds = append(r.kinds, troop{game.Seat(seat), piece, []int{dark(row, n)}, []int{dark(row+advance, n)}})
				stock = append(stock, game.Stock{Piece: piece, Count: 1})
				goal.Sites = append(goal.Sites, dark(row+advance, n))
			}
		}
		b.Zones = append(b.Zones, goal)
		forwards := func(from, to int) bool { return (to/size > from/size) == (seat == 0) }
		r.gaits = append(r.gaits, newGait(b, diagonals, diagonals, nil, forwards))
	}
	return r.setup(stock)
}

// camp returns rows of the given lengths in a corner of a square grid, with
// the corner itself first. Corners are counted clockwise from a1.
func camp(size, corner int, rows ...int) []int {
	var sites []int
	for rank, length := range rows {
		for file := range length {
			x, y := file, rank
			if corner >= 2 {
				x = size - 1 - x
			}
			if corner == 1 || corner == 2 {
				y = size - 1 - y
			}
			sites = append(sites, y*size+x)
		}
	}
	return sites
}

// join seats a side whose pieces are all alike.
func (r *rules) join(side game.Side, g gait, start, goal []int) {
	r.kinds = append(r.kinds, troop{game.Seat(len(r.sides)), game.Piece{Colour: side.Colour}, start, goal})
	r.sides, r.gaits = append(r.sides, side), append(r.gaits, g)
}

func (r *rules) setup(stock []game.Stock) game.Spec {
	each := 0
	for _, t := range r.kinds {
		if t.seat == 0 {
			each += len(t.start)
		}
	}
	return game.Spec{
		Board: r.board, Sides: r.sides, Pieces: stock, Engine: r.guide(), Verify: r.verify,
		Facts: []game.Fact{{Name: "each", Value: each}, {Name: "grace", Value: r.grace}},
	}
}
