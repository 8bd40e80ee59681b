package backgammon

import (
	"context"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

var sides = game.SidesOf(game.White, game.Black)

// New sets the game up.
func New() game.Spec {
	r := newRules(board())
	return game.Spec{
		Board: r.board, Sides: sides, Engine: search.Plain(r), Verify: r.verify,
		Pieces: append(game.Counters(sides, counters), game.Stock{Piece: game.Piece{Kind: game.Die}, Count: 2}),
	}
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	const limit = 1000
	player := verify.Greedy(r, 0, worth)
	findings := verify.Witnesses(ctx, r, sides, verify.Search[position, move]{
		Games: 40, Limit: limit, For: func(game.Seat) verify.Player[position, move] { return player },
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, verify.Balance(ctx, r, sides, verify.Trial[position, move]{Player: player, Kind: "goal-seeking", Games: 1000, Limit: limit}))
}

// worth is a beginner's view of a position: lead the race, bring counters home
// and off, hold points, and leave no lone counter where it can be hit.
func worth(p *position, seat game.Seat) (worth int) {
	own, enemy := &p.armies[seat], &p.armies[1-seat]
	rearmost := bar - int(enemy.highest())
	for place := 1; place <= bar; place++ {
		worth += place * (int(enemy[place]) - int(own[place]))
		if place > homeEdge {
			worth -= int(own[place])
		}
		switch {
		case place <= rearmost:
		case own[place] == 1:
			worth -= (bar - place) / 3
		case own[place] > 1:
			worth += 2
		}
	}
	return worth + 4*int(own[off])
}
