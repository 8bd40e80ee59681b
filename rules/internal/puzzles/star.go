// Package puzzles checks the puzzles in which nothing moves: the star of 34,
// the ten coins and the nine matches.
package puzzles

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
	"github.com/boardpress/boardpress/templates/msg"
)

// The zones of the star: the corners of each of its squares.
const (
	uprightZone = "upright"
	tiltedZone  = "tilted"
)

const (
	starTokens = 16
	starTotal  = 34
)

// StarNeeds are the zones that the rules of the star read.
var StarNeeds = game.Needs(uprightZone, tiltedZone)

// Star sets up the star of 34: two overlapping squares, with a circle at each
// corner and each crossing. The numbers 1 to 16 must total 34 along each of
// the eight sides, and over the corners of each square.
func Star() game.Spec {
	b := starBoard()
	s := newSums(b, b.Zone(uprightZone), b.Zone(tiltedZone))
	var stock []game.Stock
	for n := 1; n <= starTokens; n++ {
		stock = append(stock, game.Stock{Piece: game.Piece{Kind: game.Token, Value: n}, Count: 1})
	}
	// The set-up picture shows one side filled, in a way that can be finished.
	first := s.first()
	start := first.scene(b.Lines[0].Sites)
	return game.Spec{
		Board: b, Pieces: stock, Start: &start, Verify: s.verify,
		Facts:  []game.Fact{{Name: "total", Value: starTotal}},
		Puzzle: game.Puzzle{Solutions: s.solutions},
	}
}

// starBoard returns the star. Its tips are p1 to p8, clockwise from the top,
// and the crossing that follows each has the same number after a c.
func starBoard() *layouts.Board {
	const tips = 8
	// These radii put a tip one pitch from the crossings beside it.
	outer := 1 + math.Sqrt2
	inner := outer * math.Sqrt2 / 2 / math.Cos(math.Pi/tips)
	b := &layouts.Board{Game: "star-34", Zones: []layouts.Zone{{Name: tiltedZone}, {Name: uprightZone}}}
	for i := range tips {
		angle, tip := 90-45*float64(i), 2*i
		b.Sites = append(b.Sites,
			layouts.Site{Name: fmt.Sprint("p", i+1), At: layouts.Polar(outer, angle)},
			layouts.Site{Name: fmt.Sprint("c", i+1), At: layouts.Polar(inner, angle-22.5)})
		b.Lines = append(b.Lines, layouts.Line{Kind: layouts.Single, Sites: []int{tip, tip + 1, (tip + 3) % starTokens, (tip + 4) % starTokens}})
		b.Zones[i%2].Sites = append(b.Zones[i%2].Sites, tip)
	}
	return b
}

// A filling is the number on each site of the star.
type filling [starTokens]uint8

func (f *filling) scene(sites []int) game.Scene {
	var scene game.Scene
	for _, site := range sites {
		scene.Placed = append(scene.Placed, game.Placed{Site: site, Piece: game.Piece{Kind: game.Token, Value: int(f[site])}})
	}
	return scene
}

func (s *sums) solutions() []game.Solution {
	var solutions []game.Solution
	for _, f := range s.distinct() {
		solutions = append(solutions, game.Solution{To: f.scene(s.order)})
	}
	return solutions
}

func (s *sums) verify(_ context.Context, effort game.Effort) []game.Finding {
	if effort == game.Quick {
		f := s.first()
		var placed []string
		for site, n := range f {
			placed = append(placed, fmt.Sprint(s.board.Sites[site].Name, "=", n))
		}
		return verdict(game.Witnessed, game.Value{}, msg.New("puzzle.star.one", msg.Int(len(s.groups)), msg.Int(starTotal), msg.Raw(strings.Join(placed, " "))))
	}
	all := slices.Collect(s.fillings(0))
	distinct := len(s.distinct())
	return verdict(game.Proved, game.Number(distinct),
		msg.New("puzzle.star.all", msg.Int(len(all)), msg.Int(len(s.groups)), msg.Int(starTotal), msg.Int(distinct)))
}

// verdict returns the one finding of a puzzle.
func verdict(grade game.Grade, count game.Value, words msg.Message) []game.Finding {
	return []game.Finding{game.Finding{Claim: game.Solutions, Grade: grade, Value: count}.Saying(words)}
}
