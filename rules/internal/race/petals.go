package race

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
)

const gardeners, team = 3, 4

// A petalsPosition holds how far along its route each counter is: 0 while it
// waits, and 1 on its entry. Each team is sorted, since its counters are alike.
type petalsPosition struct {
	steps [gardeners][team]int16
	turn
}

type petals struct {
	board  *layouts.Board
	sides  []game.Side
	routes [gardeners][]int // none, and then the sites from the entry to the home
}

// ThreePetals sets the game up on a board.
func ThreePetals(b *layouts.Board) game.Spec {
	g := &petals{board: b, sides: game.SidesOf(colours[:gardeners]...)}
	if faults := g.findRoutes(); faults != nil {
		return game.Spec{Board: b, Faults: faults}
	}
	return game.Spec{
		Board: b, Sides: g.sides, Pieces: append(game.Counters(g.sides, team), oneDie),
		Engine: g.guide(), Verify: g.verify,
	}
}

func (g *petals) home(seat game.Seat) int16 { return int16(len(g.routes[seat]) - 1) }

func (g *petals) winner(p *petalsPosition) game.Seat {
	for seat := range game.Seat(gardeners) {
		if p.steps[seat][0] == g.home(seat) {
			return seat
		}
	}
	return none
}

func (g *petals) Start() petalsPosition          { return petalsPosition{} }
func (g *petals) Scores(p *petalsPosition) []int { return game.Win(gardeners, g.winner(p)) }

func (g *petals) Turn(p *petalsPosition) game.Seat {
	if g.winner(p) != none {
		return game.Over
	}
	return p.mover()
}

func (g *petals) Moves(p *petalsPosition, buf []move) []move {
	if p.throw == 0 {
		return throws(buf)
	}
	own := &p.steps[p.seat]
	for i, step := range own {
		if step != g.home(p.seat) && (i == 0 || step != own[i-1]) {
			buf = append(buf, move(i))
		}
	}
	return buf
}

// span returns the steps of its route that a counter moves between.
func (g *petals) span(p *petalsPosition, m move) (from, to int16) {
	if from = p.steps[p.seat][m]; from == 0 {
		return 0, 1
	}
	return from, min(from+int16(p.throw), g.home(p.seat))
}

func (g *petals) Apply(p *petalsPosition, m move) {
	if p.throw == 0 {
		p.throw = int8(m)
		return
	}
	_, to := g.span(p, m)
	p.steps[p.seat][m] = to
	for seat := range game.Seat(gardeners) {
		for i, step := range p.steps[seat] {
			if seat != p.seat && g.routes[seat][step] == g.routes[p.seat][to] {
				p.steps[seat][i] = 0
			}
		}
		slices.Sort(p.steps[seat][:])
	}
	p.turn = p.next(gardeners)
}

// Notation gives "4" for a throw, "enter" for a new counter and "7-11" for a move.
func (g *petals) Notation(p *petalsPosition, m move) string {
	if p.throw == 0 {
		return strconv.Itoa(int(m))
	}
	path := g.board.Names(g.Paths(p, m)[0]...)
	if len(path) == 1 {
		return "enter"
	}
	return path[0] + "-" + path[1]
}

func (g *petals) Paths(p *petalsPosition, m move) [][]int {
	if p.throw == 0 {
		return nil
	}
	route := g.routes[p.seat]
	from, to := g.span(p, m)
	if from == 0 {
		return [][]int{{route[to]}}
	}
	return [][]int{{route[from], route[to]}}
}

// Parse reads a position in which the counters that are not named are waiting.
func (g *petals) Parse(text string) (petalsPosition, error) {
	pieces, t, err := parse(g.board, g.sides, text)
	p := petalsPosition{turn: t}
	for _, piece := range pieces {
		own, step := &p.steps[piece.Seat], slices.Index(g.routes[piece.Seat], piece.Site)
		if step < 0 || own[0] != 0 {
			return p, fmt.Errorf("%s cannot have a counter on %s", g.sides[piece.Seat].Key, g.board.Sites[piece.Site].Name)
		}
		own[0] = int16(step)
		slices.Sort(own[:])
	}
	return p, err
}

func (g *petals) Show(p *petalsPosition) game.Scene {
	scene := game.Scene{Groups: p.show()}
	for seat, side := range g.sides {
		piece := game.Piece{Colour: side.Colour}
		waiting := game.Group{Key: "waiting", Name: side.Name}
		rest, resting := g.board.Zone(side.Key+homeZone), 0
		for _, step := range p.steps[seat] {
			switch step {
			case 0:
				waiting.Pieces = append(waiting.Pieces, piece)
			case g.home(game.Seat(seat)):
				scene.Placed = append(scene.Placed, game.Placed{Site: rest[resting%len(rest)], Piece: piece})
				resting++
			default:
				scene.Placed = append(scene.Placed, game.Placed{Site: g.routes[seat][step], Piece: piece})
			}
		}
		scene.Groups = append(scene.Groups, waiting)
	}
	return scene
}

func (g *petals) guide() search.Guide[petalsPosition, move] {
	return search.Guide[petalsPosition, move]{Game: g, Sides: g.sides, Worth: g.worth, Pace: 70_000}
}

// worth is how far a seat's counters have come. A step counts for more the
// further on it is, since a counter that has come far has the most to lose.
func (g *petals) worth(p *petalsPosition, seat game.Seat) (worth int) {
	for _, step := range p.steps[seat] {
		worth += int(step) * int(step+10)
	}
	return worth
}

func (g *petals) verify(ctx context.Context, effort game.Effort) []game.Finding {
	limit := 50 * len(slices.Concat(g.routes[:]...))
	findings := verify.Witnesses(ctx, g, g.sides, verify.Search[petalsPosition, move]{
		Games: 60, Limit: limit,
		For: verify.Favouring(g, 20, g.guide().Lead),
	})
	if effort == game.Quick {
		return findings
	}
	return append(findings, verify.Contest[petalsPosition, move]{Guide: g.guide(), Limit: limit, Lucky: true}.Findings(ctx)...)
}
