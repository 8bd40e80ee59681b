package race

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

const mostRunners = 4

type finishPosition struct {
	at [mostRunners]int16
	turn
}

type hardFinish struct {
	*course
	board *layouts.Board
	sides []game.Side
}

// HardFinish sets the game up on a board.
func HardFinish(b *layouts.Board, players int) game.Spec {
	c, faults := readCourse(b)
	if faults != nil {
		return game.Spec{Board: b, Faults: faults}
	}
	g := &hardFinish{c, b, game.SidesOf(colours[:players]...)}
	runIn := 0
	if slices.Contains(c.track, c.finish) {
		runIn = 1
	}
	return game.Spec{
		Board: b, Sides: g.sides, Pieces: append(game.Counters(g.sides, 1), oneDie), Engine: search.Plain(g), Verify: g.verify,
		Facts: []game.Fact{{Name: "run-in", Value: runIn}},
	}
}

func (g *hardFinish) Start() (p finishPosition) {
	for seat := range p.at {
		p.at[seat] = int16(g.start)
	}
	return p
}

func (g *hardFinish) winner(p *finishPosition) game.Seat {
	return game.Seat(slices.Index(p.at[:], int16(g.finish)))
}

func (g *hardFinish) Scores(p *finishPosition) []int { return game.Win(len(g.sides), g.winner(p)) }

func (g *hardFinish) Turn(p *finishPosition) game.Seat {
	if g.winner(p) != none {
		return game.Over
	}
	return p.mover()
}

func (g *hardFinish) Moves(p *finishPosition, buf []move) []move {
	if p.throw == 0 {
		return throws(buf)
	}
	return append(buf, 0)
}

func (g *hardFinish) Apply(p *finishPosition, m move) {
	if p.throw == 0 {
		p.throw = int8(m)
		return
	}
	_, end := g.run(int(p.at[p.seat]), int(p.throw))
	p.at[p.seat], p.turn = int16(end), p.next(len(g.sides))
}

// Notation gives "4" for a throw, "a1-a5" for a run and "a1-a5-b4" for a run
// that ends on an arrow.
func (g *hardFinish) Notation(p *finishPosition, m move) string {
	if p.throw == 0 {
		return strconv.Itoa(int(m))
	}
	return strings.Join(g.board.Names(g.Paths(p, m)[0]...), "-")
}

func (g *hardFinish) Paths(p *finishPosition, _ move) [][]int {
	if p.throw == 0 {
		return nil
	}
	from := int(p.at[p.seat])
	stop, end := g.run(from, int(p.throw))
	if stop == end {
		return [][]int{{from, stop}}
	}
	return [][]int{{from, stop, end}}
}

// Parse reads a position in which the runners that are not named are at the start.
func (g *hardFinish) Parse(text string) (finishPosition, error) {
	pieces, t, err := parse(g.board, g.sides, text)
	p := g.Start()
	p.turn = t
	for _, piece := range pieces {
		p.at[piece.Seat] = int16(piece.Site)
	}
	return p, err
}

func (g *hardFinish) Show(p *finishPosition) game.Scene {
	scene := game.Scene{Groups: p.show()}
	for seat, side := range g.sides {
		scene.Placed = append(scene.Placed, game.Placed{Site: int(p.at[seat]), Piece: game.Piece{Colour: side.Colour}})
	}
	return scene
}

func (g *hardFinish) verify(_ context.Context, effort game.Effort) []game.Finding {
	mean, sprint := g.expectedThrows(), g.sprint()
	certain := game.Finding{Claim: game.CanFinish, Grade: game.Proved, Value: game.Number(math.Round(100*mean) / 100)}
	findings := []game.Finding{certain.Saying(msg.New("solved.race.finish", msg.Num(mean), msg.Int(len(sprint))))}
	for seat := range g.sides {
		findings = append(findings, g.win(game.Seat(seat), sprint))
	}
	if effort == game.Thorough {
		findings = append(findings, g.balance())
	}
	return findings
}

// win plays the game in which one seat sprints and the others dawdle. If those
// who throw before it cannot dawdle for that long, it can never win.
func (g *hardFinish) win(winner game.Seat, sprint []int) game.Finding {
	side := g.sides[winner]
	slow, ok := g.dawdle(len(sprint))
	if !ok && winner > 0 {
		return game.Finding{Claim: game.EachSideCanWin, Subject: side.Key, Grade: game.Refuted, Sites: g.board.Names(g.start, g.finish)}.
			Saying(msg.New("solved.race.too-short", msg.Int(len(sprint))))
	} else if !ok {
		slow = sprint
	}
	var moves []move
	for round, throw := range sprint {
		for seat := range game.Seat(len(g.sides)) {
			if seat == winner {
				moves = append(moves, move(throw), 0)
			} else if seat < winner || round < len(sprint)-1 {
				moves = append(moves, move(slow[round]), 0)
			}
		}
	}
	return verify.Wins(g, winner, side, verify.Notate(g, moves))
}

func (g *hardFinish) balance() game.Finding {
	shares, ok := g.winShares(len(g.sides))
	if !ok {
		return game.Finding{Claim: game.Balance, Grade: game.Unknown, Caution: true}.Saying(msg.New("solved.race.too-long", msg.Int(mostRounds)))
	}
	return verify.ExactBalance(g.sides, shares)
}
