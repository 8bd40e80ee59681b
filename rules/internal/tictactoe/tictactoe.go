// Package tictactoe is noughts and crosses. Crosses go first (our addition),
// and the first to fill a row, a column or a diagonal wins.
package tictactoe

import (
	"context"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/rules/internal/search"
	"github.com/boardpress/boardpress/rules/internal/verify"
	"github.com/boardpress/boardpress/templates/msg"
)

const side = 3

var sides = []game.Side{
	{Key: "crosses", Name: msg.T("piece.side.crosses"), Colour: game.Red},
	{Key: "noughts", Name: msg.T("piece.side.noughts"), Colour: game.Blue},
}

type position struct {
	marks [2]game.SiteSet
	turn  game.Seat
}

func (p *position) filled() game.SiteSet { return p.marks[0] | p.marks[1] }

type rules struct {
	board *layouts.Board
	rows  []game.SiteSet
}

// New sets the game up. Each side gets five marks, so that either can start.
func New() game.Spec {
	r := newRules()
	return game.Spec{
		Board: r.board, Sides: sides, Pieces: game.Counters(sides, (side*side+1)/2), Engine: r.guide(), Verify: r.verify,
		Facts: []game.Fact{{Name: "rows", Value: len(r.rows)}},
	}
}

func newRules() *rules {
	r := &rules{board: layouts.Grid(side, side)}
	r.board.Game, r.board.Zones = "tic-tac-toe", nil
	for _, line := range r.board.Lines {
		if len(line.Sites) == side {
			r.rows = append(r.rows, game.SetOf(line.Sites...))
		}
	}
	return r
}

func (r *rules) Start() position { return position{} }

func (r *rules) hasRow(marks game.SiteSet) bool {
	return slices.ContainsFunc(r.rows, func(row game.SiteSet) bool { return marks&row == row })
}

func (r *rules) Turn(p *position) game.Seat {
	if r.hasRow(p.marks[0]) || r.hasRow(p.marks[1]) || p.filled().Len() == len(r.board.Sites) {
		return game.Over
	}
	return p.turn
}

func (r *rules) Moves(p *position, buf []int) []int {
	for site := range r.board.Sites {
		if !p.filled().Has(site) {
			buf = append(buf, site)
		}
	}
	return buf
}

func (r *rules) Apply(p *position, site int) {
	p.marks[p.turn] |= 1 << site
	p.turn ^= 1
}

func (r *rules) Scores(p *position) []int {
	for seat, marks := range p.marks {
		if r.hasRow(marks) {
			return game.Win(len(sides), game.Seat(seat))
		}
	}
	return game.Win(len(sides))
}

func (r *rules) Notation(_ *position, site int) string { return r.board.Sites[site].Name }

func (r *rules) Paths(_ *position, site int) [][]int { return [][]int{{site}} }

func (r *rules) Parse(text string) (position, error) {
	placement, err := game.ParsePlacement(r.board, sides, text)
	p := position{turn: placement.Turn}
	for _, mark := range placement.Pieces {
		p.marks[mark.Seat] |= 1 << mark.Site
	}
	if p.marks[0]&p.marks[1] != 0 {
		return p, fmt.Errorf("%q has two marks in one square", text)
	}
	return p, err
}

func (r *rules) Show(p *position) game.Scene {
	var scene game.Scene
	for site := range r.board.Sites {
		for seat, marks := range p.marks {
			if marks.Has(site) {
				scene.Placed = append(scene.Placed, game.Placed{Site: site, Piece: game.Piece{Colour: sides[seat].Colour}})
			}
		}
	}
	return scene
}

func (r *rules) verify(ctx context.Context, effort game.Effort) []game.Finding {
	const everyFilling = 19683 // 3⁹
	graph := verify.Explore(ctx, r, everyFilling)
	if graph == nil {
		return nil // ctx has ended
	}
	findings := append(graph.Outcomes(sides), graph.BestPlay(graph.Solve()[0]))
	if effort == game.Quick {
		return findings
	}
	return append(findings, verify.Contest[position, int]{Guide: r.guide(), Limit: side * side}.Findings(ctx)...)
}

// guide needs no measure of a position, since a search soon reaches the end.
func (r *rules) guide() search.Guide[position, int] {
	return search.Guide[position, int]{Game: r, Sides: sides, Pace: 2000}
}
