package verify

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// The spoilers, as the subjects of resists-stalling.
const (
	Shuffler = "shuffler" // moves one piece to and fro
	Idler    = "idler"    // never moves some of its pieces
	Squatter = "squatter" // sits on goals and narrow places
	Denier   = "denier"   // searches only to hold the others back
)

var spoilers = []string{Shuffler, Idler, Squatter, Denier}

// leastWins is the share of games that honest play should win against a spoiler.
const leastWins = 0.9

// stalling reports how honest players fare when each spoiler takes each seat in turn.
func (c Contest[P, M]) stalling(ctx context.Context) []game.Finding {
	if c.Board == nil {
		return nil
	}
	seats := len(c.Guide.Sides)
	var findings []game.Finding
	ground := c.survey(c.rehearsals(ctx))
	each := RunOf(ctx).size(spoilerGames)
	for i, name := range spoilers {
		bouts := c.series(part(ctx, i*each, len(spoilers)*each), spoilerGames, spoilerCost, func(n int) bout[M] {
			s := &spoiler[P, M]{guide: c.Guide, seat: game.Seat(n % seats)}
			switch name {
			case Shuffler:
				s.shuffle()
			case Idler:
				s.idle(ctx, n/seats)
			case Squatter:
				s.squat(ground, n/seats)
			case Denier:
				s.deny(ctx, c.Budget)
			}
			return c.play(ctx, n, c.Budget, 0, s)
		})
		findings = append(findings, c.resistance(name, bouts))
	}
	return findings
}

// rehearsals plays a few games in which one seat dawdles. They
// end even where honest players would lock, and so show where play leads.
func (c Contest[P, M]) rehearsals(ctx context.Context) []bout[M] {
	const games = 12
	seats, bouts := len(c.Guide.Sides), make([]bout[M], games)
	inParallel(games, func(n int) {
		s := &spoiler[P, M]{guide: c.Guide, seat: game.Seat(n % seats)}
		s.dawdle(ctx)
		bouts[n] = c.play(ctx, n, 0, 0, s)
	})
	return bouts
}

// resistance reports the games against one spoiler. It cautions if they show with
// confidence that honest play wins too few.
func (c Contest[P, M]) resistance(name string, bouts []bout[M]) game.Finding {
	seats := len(c.Guide.Sides)
	t, wins := newTally(seats), 0
	for n, b := range bouts {
		t.add(b.Scores, b.Turns, b.Ended)
		if winners := game.Winners(b.Scores); winners != nil && !slices.Contains(winners, game.Seat(n%seats)) {
			wins++
		}
	}
	share := rounded(float64(wins) / float64(max(1, t.Games)))
	f := game.Finding{Claim: game.ResistsStalling, Subject: name, Grade: game.Sampled, Value: game.Number(share), Sample: t.sample(c.players())}
	f.Sample.Margin = margin(share, t.Games)
	words := msg.New("sample.stalling", msg.New("sample.spoiler."+name), msg.Int(wins), msg.Int(t.Games),
		msg.Int(t.Games-wins-t.Drawn-t.Unfinished), msg.Int(t.Drawn), msg.Int(t.Unfinished), msg.Int(c.Limit))
	var warning msg.Message
	if _, most := interval(share, t.Games); most < leastWins {
		warning = msg.New("sample.easily-stalled")
	}
	return cautioning(f, warning, words)
}
