package scenery

import (
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/layouts"
)

// Facing returns the turn that shows a mark on a site upright to the nearer player.
func Facing(s *board.Surface, site int) float64 {
	if s.At(site).Y > s.Field.Centre().Y {
		return 0
	}
	return 180
}

// FromEdge returns how many ranks lie between a square and the nearer player.
func FromEdge(s *board.Surface, site int) int {
	lo, hi := s.Layout.Bounds()
	y := s.Layout.Sites[site].At.Y
	return int(min(y-lo.Y, hi.Y-y))
}

// OnLightSquares stands a picture, of a radius in pitches, on each square that
// is not played on. A diagram gets none, nor does wood, where it would be as
// loud as a piece.
func OnLightSquares(s *board.Surface, radius float64, picture func(site int) draw.Drawing) {
	for site := range s.Layout.Sites {
		if !s.Diagram && !s.Order.Wood && !slices.Contains(s.Layout.Zone(layouts.Dark), site) {
			s.Stamp(picture(site), s.At(site), radius, Facing(s, site))
		}
	}
}
