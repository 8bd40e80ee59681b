package game

// A Scene is a position as an onlooker sees it, ready to be drawn.
type Scene struct {
	Placed []Placed // on the board; pieces on one site are listed bottom first
	Groups []Group  // off the board: hands, chains, dice, pieces borne off
	Paths  [][]int  // the moves being shown, each as the sites passed through
	Taken  []int    // the sites of the pieces that those moves capture
}

// A Placed piece stands on a site.
type Placed struct {
	Site  int // an index into the board's Sites
	Piece Piece
}

// A Group is a row of pieces off the board.
type Group struct {
	Key    string  // tells the drawing what the group is, such as "hand" or "chain"
	Name   Text    // its caption; may be empty
	Pieces []Piece // from left to right
}
