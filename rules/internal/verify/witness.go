package verify

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/rng"
)

// A Search says how to look for a game that each side wins.
type Search[P comparable, M any] struct {
	// For returns a player who moves for every seat so that winner wins. If
	// it is nil, play is random.
	For   func(winner game.Seat) Player[P, M]
	Games int // the playouts allowed for each side
	Limit int // the moves allowed in a playout
}

// Witnesses reports can-finish, and each-side-can-win for each side, from
// games that it finds and then replays. A side for which it finds none is
// graded unknown.
func Witnesses[P comparable, M any](ctx context.Context, g game.Game[P, M], sides []game.Side, s Search[P, M]) []game.Finding {
	wins := make([][]M, len(sides))
	var finished []M
	for seat := range sides {
		player := Random[P, M]()
		if s.For != nil {
			player = s.For(game.Seat(seat))
		}
		for n := 0; n < s.Games && wins[seat] == nil && ctx.Err() == nil; n++ {
			r := rng.New(uint64(seat), uint64(n))
			record := Playout(g, player, &r, s.Limit)
			if record.Scores != nil && (finished == nil || len(record.Moves) < len(finished)) {
				finished = record.Moves
			}
			for _, w := range game.Winners(record.Scores) {
				if wins[w] == nil {
					wins[w] = record.Moves
				}
			}
		}
	}

	budget := fmt.Sprintf("in %d guided games of up to %d moves", s.Games, s.Limit)
	findings := []game.Finding{{Claim: game.CanFinish, Grade: game.Unknown, Detail: "no end was reached " + budget}}
	if finished != nil {
		findings[0] = Finishes(g, Notate(g, finished))
	}
	for seat, side := range sides {
		f := game.Finding{Claim: game.EachSideCanWin, Subject: side.Key, Grade: game.Unknown, Detail: "no win was found " + budget}
		if wins[seat] != nil {
			f = Wins(g, game.Seat(seat), side, Notate(g, wins[seat]))
		}
		findings = append(findings, f)
	}
	return findings
}

// Finishes grades a line of play as a witness that the game can end.
func Finishes[P comparable, M any](g game.Game[P, M], line []string) game.Finding {
	f := game.Finding{Claim: game.CanFinish, Grade: game.Unknown}
	switch end, err := Replay(g, line); {
	case err != nil:
		f.Detail = "the witness does not replay: " + err.Error()
	case end.Turn() != game.Over:
		f.Detail = "the witness stops before the end of the game"
	default:
		f.Grade, f.Moves = game.Witnessed, line
		f.Detail = fmt.Sprintf("a legal game ends after %d moves", cmp.Or(end.Turns, len(line)))
	}
	return f
}

// Wins grades a line of play as a witness that a seat can win.
func Wins[P comparable, M any](g game.Game[P, M], seat game.Seat, side game.Side, line []string) game.Finding {
	f := game.Finding{Claim: game.EachSideCanWin, Subject: side.Key, Grade: game.Unknown}
	switch end, err := Replay(g, line); {
	case err != nil:
		f.Detail = "the witness does not replay: " + err.Error()
	case !slices.Contains(game.Winners(end.Scores()), seat):
		f.Detail = "the witness does not end in a win for " + side.Key
	default:
		f.Grade, f.Moves = game.Witnessed, line
		f.Detail = fmt.Sprintf("a legal game of %d moves is won by %s", cmp.Or(end.Turns, len(line)), side.Key)
	}
	return f
}
