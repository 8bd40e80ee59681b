package draughts

import (
	"context"
	"math"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

var sides = game.SidesOf(game.White, game.Black)

// New sets a variant up for the game with the given id. Its board has the zones
// "white" and "black", where the men start, and "crowning".
func New(id string, v Variant) game.Spec { return newRules(v).setup(id) }

// FromFEN is like [New], but play starts from a position in draughts FEN.
func FromFEN(id string, v Variant, fen string) (game.Spec, error) {
	r := newRules(v)
	var err error
	if r.start, err = r.parseFEN(fen); err != nil {
		return game.Spec{}, err
	}
	return r.setup(id), nil
}

func (r *rules) setup(id string) game.Spec {
	camps := r.camps(r.army)
	r.board.Game = id
	r.board.Zones = append(r.board.Zones,
		r.zone(sides[white].Key, camps[white]), r.zone(sides[black].Key, camps[black]), r.zone("crowning", r.far[white]|r.far[black]))
	s := game.Spec{
		Board: r.board, Sides: sides,
		// The sides share the crowns, as many as one of them could wear.
		Pieces: append(game.Counters(sides, r.men()), game.Stock{Piece: game.Piece{Kind: game.Crown}, Count: r.men()}),
		Facts:  []game.Fact{{Name: "men", Value: r.men()}, {Name: "patience", Value: r.draw.patience()}},
	}
	if r.captives == removed {
		s.Engine, s.Verify = search.Plain(r), claims(r, r.worth)
	} else {
		t := towers{r}
		s.Engine, s.Verify = search.Plain(t), claims(t, func(p *skyline, seat game.Seat) int { return r.worth(&p.tops, seat) })
	}
	return s
}

// claims returns the verification of a game in which worth says how well a
// position stands for a seat.
func claims[P comparable](g game.Game[P, move], worth func(*P, game.Seat) int) func(context.Context, game.Effort) []game.Finding {
	const limit = 600
	return func(ctx context.Context, effort game.Effort) []game.Finding {
		findings := verify.Witnesses(ctx, g, sides, verify.Search[P, move]{Games: 50, Limit: limit})
		if effort == game.Quick {
			return findings
		}
		return append(findings, verify.Balance(ctx, g, sides, verify.Trial[P, move]{
			Player: verify.Greedy(g, 10, afterReply(g, worth)), Kind: "cautious", Games: 200, Limit: limit,
		}))
	}
}

// afterReply returns the worth of a position once the opponent has made the
// most damaging reply. The function is not safe for concurrent use.
func afterReply[P comparable](g game.Game[P, move], worth func(*P, game.Seat) int) func(*P, game.Seat) int {
	var replies []move
	next := new(P)
	return func(p *P, seat game.Seat) int {
		if g.Turn(p) == game.Over {
			const decisive = 1000
			scores := g.Scores(p)
			return decisive * (scores[seat] - scores[1-seat])
		}
		least := math.MaxInt
		replies = g.Moves(p, replies[:0])
		for _, m := range replies {
			*next = *p
			g.Apply(next, m)
			least = min(least, worth(next, seat))
		}
		return least
	}
}

// worth is a seat's lead in material, with a king as three men.
func (r *rules) worth(p *position, seat game.Seat) int {
	own, other := p.forces(seat), p.forces(1-seat)
	lead := own.men - other.men + 3*(own.kings-other.kings)
	if r.aim == loseAll {
		return -lead
	}
	return lead
}
