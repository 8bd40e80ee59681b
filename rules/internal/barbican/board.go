package barbican

import (
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

const (
	rimZone   = "rim"
	courtZone = "court"
)

// Needs are the zones that the rules read.
var Needs = []game.Need{
	{Zone: rimZone, Use: msg.New("fault.barbican.rim")},
	{Zone: courtZone, Use: msg.New("fault.barbican.court")},
}

// pawnsEach returns the source's number of pawns for each side, or as many as
// the rim holds.
func pawnsEach(b *layouts.Board, players int) int {
	const fullRim = 25
	return min(fullRim, len(b.Zone(rimZone))) / players
}

// faults returns the reasons why so many players cannot play on a board.
func faults(b *layouts.Board, players int) []layouts.Fault {
	if faults := game.SizeFaults(b, maxSites); faults != nil {
		return faults
	}
	rim, court := b.Zone(rimZone), b.Zone(courtZone)
	onRim := func(test func(site int) bool) []int {
		return slices.DeleteFunc(slices.Clone(rim), func(site int) bool { return !test(site) })
	}

	pawns := players * pawnsEach(b, players)
	switch shared := onRim(func(site int) bool { return slices.Contains(court, site) }); {
	case len(shared) > 0:
		return game.Faults(shared, msg.New("fault.barbican.shared", game.Names(b, shared...), msg.Quote(rimZone), msg.Quote(courtZone)))
	case pawns == 0:
		return game.Faults(rim, msg.New("fault.barbican.small-rim", msg.Quote(rimZone), game.Names(b, rim...), msg.Int(players)))
	case len(court) < pawns:
		return game.Faults(court, msg.New("fault.barbican.small-court",
			msg.Quote(courtZone), msg.Int(len(court)), msg.Int(pawns), msg.Int(pawns-len(court)), msg.Quote(rimZone)))
	}

	next := steps(b)
	if stuck := onRim(func(site int) bool { return len(next[site]) == 0 }); len(stuck) > 0 {
		return game.Faults(stuck, msg.New("fault.barbican.stuck", game.Names(b, stuck...)))
	}
	distance, reached := distances(next, court), layouts.Steps(next, rim...)
	var trapped, shut []int
	for site := range b.Sites {
		if distance[site] < 0 && reached[site] >= 0 {
			trapped = append(trapped, site)
		} else if distance[site] == 0 && reached[site] < 0 {
			shut = append(shut, site)
		}
	}
	switch {
	case trapped != nil:
		return game.Faults(trapped, msg.New("fault.barbican.trapped", game.Names(b, trapped...)))
	case shut != nil:
		return game.Faults(shut, msg.New("fault.barbican.shut", game.Names(b, shut...)))
	}
	return nil
}

// distances returns the fewest steps from each site to any of the goals, or -1.
func distances(steps [][]int, goals []int) []int {
	backwards := make([][]int, len(steps))
	for from := range steps {
		for _, to := range steps[from] {
			backwards[to] = append(backwards[to], from)
		}
	}
	return layouts.Steps(backwards, goals...)
}
