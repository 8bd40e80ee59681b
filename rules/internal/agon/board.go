package agon

import (
	"fmt"
	"math"

	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules/internal/game"
)

// rings is the number of hexagons round the centre.
const rings = 5

// points is the number of sites.
const points = 1 + 3*rings*(rings+1)

// The zones of the board.
const (
	starZone    = "star"
	circlesZone = "circles"
	rimZone     = "rim"
)

// Needs are the zones that the rules read.
var Needs = game.Needs(rimZone, circlesZone)

// newBoard returns a triangular lattice in a hexagon. Site 0 is "centre". The
// rings are lettered from "a" outwards, and each is numbered clockwise from 1
// at its left corner.
func newBoard() *layouts.Board {
	// A hex is a point in steps to the right and steps up to the right.
	type hex struct{ q, r int }
	clockwise := [6]hex{{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}}

	b := &layouts.Board{Game: "agon", Sites: []layouts.Site{{Name: "centre"}}}
	index := map[hex]int{{}: 0}
	var members [rings + 1][]int
	for ring := 1; ring <= rings; ring++ {
		at := hex{-ring, 0}
		for n := range 6 * ring {
			index[at] = len(b.Sites)
			members[ring] = append(members[ring], len(b.Sites))
			b.Sites = append(b.Sites, layouts.Site{
				Name: fmt.Sprintf("%c%d", 'a'+ring-1, n+1),
				At:   layouts.Point{X: float64(2*at.q+at.r) / 2, Y: float64(at.r) * math.Sqrt(3) / 2},
			})
			at = hex{at.q + clockwise[n/ring].q, at.r + clockwise[n/ring].r}
		}
	}
	b.Zones = []layouts.Zone{{Name: starZone, Sites: []int{0}}, {Name: circlesZone, Sites: members[1]}, {Name: rimZone, Sites: members[rings]}}

	for i, along := range clockwise[:3] {
		across := clockwise[i+1]
		for offset := -rings; offset <= rings; offset++ {
			line := layouts.Line{Kind: layouts.Single}
			for n := -rings; n <= rings; n++ {
				if site, ok := index[hex{offset*across.q + n*along.q, offset*across.r + n*along.r}]; ok {
					line.Sites = append(line.Sites, site)
				}
			}
			b.Lines = append(b.Lines, line)
		}
	}
	return b
}
