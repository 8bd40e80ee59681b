package domino

import (
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// Show gives the chain, the stock and the hands.
//
// The chain's groups have the keys "row", "up" and "down", and come in order
// from the left or from the hub. "hub" or "new" follows in the key of the tile
// that branches and of those just laid. Their pieces lie as they do on the
// table, with Value nearer the start.
func (r *rules) Show(p *position) game.Scene {
	var groups []game.Group
	for i, line := range []*run{&p.row, &p.branches[0], &p.branches[1]} {
		for _, t := range line.tiles() {
			key := [...]string{"row", "up", "down"}[i]
			if p.hub.has(t) {
				key += " hub"
			}
			if p.fresh.has(t) {
				key += " new"
			}
			if len(groups) == 0 || groups[len(groups)-1].Key != key {
				groups = append(groups, game.Group{Key: key})
			}
			last := &groups[len(groups)-1]
			last.Pieces = append(last.Pieces, t.piece())
		}
	}
	for seat, side := range r.sides[:p.seats] {
		name := side.Name
		if p.totals != (points{}) {
			total := strings.Replace(strconv.Itoa(int(p.totals[seat])), "-", "−", 1)
			name = msg.T("piece.group.scored", name.Message(), msg.Raw(total))
		}
		groups = append(groups, game.Group{Key: "hand", Name: name, Pieces: p.hands[seat].pieces()})
	}
	return game.Scene{Groups: append(groups, game.Group{Key: "stock", Name: msg.T("piece.group.stock"), Pieces: p.stock.pieces()})}
}
