package game

import (
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/templates/msg"
)

// A Need is a zone that a game's rules read. A family is handed only a board
// that meets its needs.
type Need struct {
	Zone   string
	Single bool        // it has exactly one site, and otherwise at least one
	Use    msg.Message // what it is for, to tell those who draw their own board
}

// Needs returns the needs of a game that builds its own board.
func Needs(zones ...string) []Need {
	needs := make([]Need, len(zones))
	for i, zone := range zones {
		needs[i].Zone = zone
	}
	return needs
}

// Unmet returns a fault for each need that a board does not meet.
func Unmet(b *layouts.Board, needs []Need) []layouts.Fault {
	var faults []layouts.Fault
	for _, need := range needs {
		zone, sites := msg.Quote(need.Zone), b.Zone(need.Zone)
		var cause, cure msg.Message
		switch {
		case len(sites) == 0:
			cause, cure = msg.New("fault.zone.missing", zone), msg.New("fault.zone.add", msg.Raw(need.Zone), Names(b, 0))
		case need.Single && len(sites) > 1:
			cause, cure = msg.New("fault.zone.several", zone, msg.Int(len(sites))), msg.New("fault.zone.keep-one")
		default:
			continue
		}
		faults = append(faults, ZoneFault(need.Zone, sites, msg.Join("; ", cause, need.Use, cure)))
	}
	return faults
}
