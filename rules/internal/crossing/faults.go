package crossing

import (
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// Needs returns the zones that the rules read.
func (v *Variant) Needs() []game.Need {
	var needs []game.Need
	for seat, zones := range v.starts {
		use := "fault.crossing.start"
		if v.marked {
			use = "fault.crossing.scout-start"
		}
		for _, zone := range zones {
			needs = append(needs, game.Need{Zone: zone, Single: v.marked, Use: msg.New(use, v.who(game.Seat(seat)))})
		}
	}
	return needs
}

func (v *Variant) who(seat game.Seat) msg.Message { return game.Who(v.sides[seat].Key) }

func list(b *layouts.Board, sites game.SiteSet) msg.Message { return game.Names(b, sites.Sites()...) }

// zoneFaults checks that the zones are of the right size, and apart.
func (v *Variant) zoneFaults(b *layouts.Board) []layouts.Fault {
	var faults []layouts.Fault
	zones := slices.Concat(v.starts[:]...)
	for i, zone := range zones {
		sites := b.Zone(zone)
		fault := func(sites []int, words msg.Message) { faults = append(faults, game.ZoneFault(zone, sites, words)) }
		switch first := b.Zone(zones[0]); {
		case len(sites) > mostCounters:
			fault(sites, msg.New("fault.crossing.crowded", msg.Quote(zone), msg.Int(len(sites)), msg.Int(mostCounters), msg.Int(len(sites)-mostCounters)))
		case len(sites) != len(first):
			fault(slices.Concat(sites, first), msg.New("fault.crossing.unequal", msg.Quote(zone), msg.Int(len(sites)), msg.Quote(zones[0]), msg.Int(len(first))))
		}
		for _, other := range zones[:i] {
			if shared := game.SetOf(sites...) & game.SetOf(b.Zone(other)...); shared != 0 {
				fault(shared.Sites(), msg.New("fault.crossing.shared", list(b, shared), msg.Quote(other), msg.Quote(zone)))
			}
		}
	}
	return faults
}

// playFaults checks that the start is legal, that each side could finish on an
// empty board, and that each gets a first move.
func (r *rules) playFaults() []layouts.Fault {
	if faults := r.startFaults(); faults != nil {
		return faults
	}
	var faults []layouts.Fault
	for seat := range game.Seat(seats) {
		if r.distance(&r.start, seat) >= far {
			faults = append(faults, r.goalFault(seat))
		} else if !r.canOpen(seat) {
			faults = append(faults, r.openingFault(seat))
		}
	}
	return faults
}

func (r *rules) startFaults() []layouts.Fault {
	var faults []layouts.Fault
	for site := range r.start.men[0].All() {
		for enemy := range (r.guarded[site] & r.start.men[1]).All() {
			faults = append(faults, game.Fault([]int{site, enemy},
				msg.New("fault.crossing.adjacent", r.who(0), r.who(1), game.Names(r.board, site), game.Names(r.board, enemy))))
		}
	}
	return faults
}

// goalFault explains why a side could not finish even on an empty board.
func (r *rules) goalFault(seat game.Seat) layouts.Fault {
	side, men, goal := r.who(seat), r.start.men[seat], r.goal.men[seat]
	for _, toGoal := range r.compass[seat].toGoal {
		var region game.SiteSet
		for site, steps := range toGoal {
			if steps < far {
				region |= game.SetOf(site)
			}
		}
		switch supply := (region & men).Len(); {
		case r.marked && supply < men.Len():
			return game.Fault(men.Sites(), msg.New("fault.crossing.watched", side, list(r.board, men)))
		case supply < (region & goal).Len():
			words := msg.New("fault.crossing.unfilled", side, list(r.board, region&goal), msg.Int(supply))
			if kinds := r.kinds[seat]; kinds != nil {
				words = msg.New("fault.crossing.unfilled-along", side, list(r.board, region&goal), msg.Int(supply), msg.Raw(kinds[0]))
			}
			return game.Fault((region & goal).Sites(), words)
		}
	}
	return game.Fault(men.Sites(), msg.New("fault.crossing.narrow", side, list(r.board, men)))
}

// canOpen reports whether a side can make a step on its first turn.
func (r *rules) canOpen(seat game.Seat) bool {
	if seat == 0 {
		return r.stepsOf(&r.start, nil) != nil
	}
	return slices.ContainsFunc(r.Moves(&r.start, nil), func(m move) bool {
		p := r.start
		r.Apply(&p, m)
		return r.stepsOf(&p, nil) != nil
	})
}

func (r *rules) openingFault(seat game.Seat) layouts.Fault {
	side, men := r.who(seat), r.start.men[seat]
	if r.shy {
		return game.Fault(men.Sites(), msg.New("fault.crossing.blocked", side, list(r.board, men)))
	}
	return game.Fault(men.Sites(), msg.New("fault.crossing.blocked-along", side, list(r.board, men), msg.Raw(r.kinds[seat][0])))
}
