package crossing

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Variant is one of the games.
type Variant struct {
	ID    string
	sides []game.Side
	// starts names the zones where each side's counters start. For marked
	// counters they are the headquarters and the post.
	starts [seats][]string
	kinds  [seats][]layouts.Kind // the lines that each side uses; nil for all

	shy     bool // no counter may step next to one of the other side
	marked  bool // a side's two counters differ, and change places with each other
	locking bool // a counter that is locked in a home counts as the owner's
	tallied bool // taking a move straight back counts against a side when the turns run out
	puzzle  bool // the board also holds the swap

	pattern *pattern // of invented boards
}

// The variants.
var (
	Hares = &Variant{
		ID: "hares-and-wolves", shy: true, tallied: true, puzzle: true, pattern: &haresPattern,
		sides: []game.Side{
			{Key: "hares", Name: msg.T("piece.side.hares"), Colour: game.White},
			{Key: "wolves", Name: msg.T("piece.side.wolves"), Colour: game.Black},
		},
		starts: [seats][]string{{"hares"}, {"wolves"}},
	}
	Scouts = &Variant{
		ID: "scouts", shy: true, marked: true, pattern: &scoutsPattern,
		sides:  game.SidesOf(game.Blue, game.Red),
		starts: [seats][]string{{"blue-headquarters", "blue-post"}, {"red-headquarters", "red-post"}},
	}
	Away = &Variant{
		ID: "away-and-home", locking: true, tallied: true, pattern: &awayPattern,
		sides:  game.SidesOf(game.Red, game.Green),
		starts: [seats][]string{{"green-home"}, {"red-home"}},
		kinds:  [seats][]layouts.Kind{{layouts.Double}, {layouts.Single}},
	}
)

// on returns the variant's rules on a board, or the reasons why the board does
// not suit it.
func (v *Variant) on(b *layouts.Board) (*rules, []layouts.Fault) {
	if faults := append(game.PlainBoardFaults(b), v.zoneFaults(b)...); faults != nil {
		return nil, faults
	}
	r := &rules{Variant: v, board: b, guarded: make([]game.SiteSet, len(b.Sites))}
	if v.shy {
		r.guarded = game.SetsOf(b.Neighbours())
	}
	for seat, zones := range v.starts {
		r.steps[seat] = game.SetsOf(b.Neighbours(v.kinds[seat]...))
		for _, zone := range zones {
			r.start.men[seat] |= game.SetOf(b.Zone(zone)...)
		}
		r.goal.men[1-seat] = r.start.men[seat]
	}
	if v.marked {
		r.postScouts()
	}
	for seat := range game.Seat(seats) {
		r.compass[seat] = r.newCompass(seat)
	}
	return r, r.playFaults()
}

// postScouts makes each side's goal its own start with the scouts exchanged,
// and closes the surroundings of its headquarters to the enemy.
func (r *rules) postScouts() {
	r.goal.men = r.start.men
	for seat, zones := range r.starts {
		headquarters, post := r.board.Zone(zones[0])[0], r.board.Zone(zones[1])[0]
		r.start.leader[seat], r.goal.leader[seat] = uint8(headquarters), uint8(post)
		for site := range r.steps[1-seat] {
			r.steps[1-seat][site] &^= r.guarded[headquarters] | game.SetOf(headquarters)
		}
	}
}
