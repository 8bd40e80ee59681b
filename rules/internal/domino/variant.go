package domino

import "github.com/boardpress/boardpress/rules/internal/game"

// A Variant is one game's own deal, opening, matching and scoring.
type Variant struct {
	fewest  game.Seat             // players
	hand    func(players int) int // the tiles dealt to each
	opening func(t tile) int      // the tile in any hand that ranks highest opens
	// partner gives the half that may be laid against an open number.
	partner func(open uint8) uint8
	wild    set // tiles that fit anywhere, either way round

	ends    side // 2, or 4 if the first double branches
	reserve int  // the tiles of the stock that are never drawn
	long    bool // a turn may lay any number of tiles
	pairs   bool // the players who sit opposite are partners
	drain   bool // an empty hand ends the round only once the stock is gone

	// earn gives the points for laying a tile, which is already on the chain.
	earn func(c *chain, s side) int
	// settle gives each seat's points at the end of a round.
	settle  func(hands []set) points
	penalty bool // points count against a player
	// target gives the total that ends the game, or oneRound.
	target func(players int) int
}

// oneRound is the target of a game that is over after its first round.
const oneRound = 0

// Draw is the ordinary game, of which the others are changes.
func Draw() Variant {
	return Variant{
		fewest:  2,
		hand:    byPlayers(2, 7, 5),
		opening: highestDouble,
		partner: func(open uint8) uint8 { return open },
		ends:    2,
		earn:    func(*chain, side) int { return 0 },
		settle:  winnerTakesAll,
		target:  everyone(100),
	}
}

// Goat is for two pairs, who each write down their own pips. The pair that
// reaches 101 loses.
func Goat() Variant {
	v := Draw()
	v.fewest, v.hand, v.opening = 4, everyone(7), first(tile{1, 1}, lowestDouble)
	v.pairs, v.settle, v.penalty, v.target = true, pairsPips, true, everyone(101)
	return v
}

// Blitz lets up to eight players lay as many tiles in a turn as will go.
func Blitz() Variant {
	v := Draw()
	v.fewest, v.hand, v.opening, v.long = 4, byPlayers(4, 7, 5, 4, 4, 3), lightest, true
	v.target = everyone(300)
	return v
}

// Bergen scores for making the two ends alike.
func Bergen() Variant {
	v := Draw()
	v.hand, v.opening, v.reserve = byPlayers(2, 6, 6, 5), lowestDouble, 2
	v.earn, v.settle, v.target = likeEnds, bergenBonus, byPlayers(2, 15, 15, 10)
	return v
}

// Sevastopol is the ordinary game with four ends.
func Sevastopol() Variant {
	v := Draw()
	v.ends, v.target = 4, everyone(50)
	return v
}

// Fives scores whenever its two or four ends add up to a multiple of five.
func Fives(ends int) Variant {
	v := Draw()
	v.hand, v.opening, v.ends = everyone(7), first(doubleFive, lowestDouble), side(ends)
	v.earn, v.settle, v.target = multipleOfFive, roundedFines, everyone(oneRound)
	return v
}

// French joins halves that add up to seven, and has four wild tiles.
func French() Variant {
	const sum = 7
	v := Draw()
	v.hand, v.opening = everyone(5), heaviest
	v.partner = func(open uint8) uint8 { return sum - open }
	v.wild = where(func(t tile) bool { return t.pips()%sum == 0 })
	v.drain, v.settle, v.penalty, v.target = true, ownPips, true, everyone(oneRound)
	return v
}

// everyone gives one number for every count of players.
func everyone(value int) func(players int) int { return byPlayers(0, value) }

// byPlayers lists a number for each count of players from the fewest. The last
// holds for all larger counts.
func byPlayers(fewest int, values ...int) func(players int) int {
	return func(players int) int { return values[min(players-fewest, len(values)-1)] }
}
