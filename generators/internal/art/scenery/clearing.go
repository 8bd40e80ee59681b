package scenery

import (
	"math"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/layouts"
)

// A Clearing is a circle of the field that no site or line comes into.
type Clearing struct {
	At     draw.Pt
	Radius float64 // in pitches
}

// A Survey says what clearings are wanted. Its lengths are in pitches.
type Survey struct {
	Least, Most float64 // radius
	Site        float64 // the room to leave round the centre of a site
	Apart       float64 // the room to leave between clearings
	// Taken, if set, gives the distance from a point to other ornament.
	Taken func(at draw.Pt) float64
}

// Clearings returns clearings that do not overlap, the roomiest first. A
// diagram has none.
func (v Survey) Clearings(s *board.Surface) []Clearing {
	if s.Diagram {
		return nil
	}
	spots := v.spots(s)
	var found []Clearing
	for len(spots) > 0 {
		best := spots[0]
		for _, c := range spots {
			if c.Radius > best.Radius+1e-9 {
				best = c
			}
		}
		best.Radius = min(best.Radius, v.Most)
		found = append(found, best)

		left := spots[:0]
		for _, c := range spots {
			if c.Radius = min(c.Radius, c.At.Sub(best.At).Len()/s.Pitch-best.Radius-v.Apart); c.Radius >= v.Least {
				left = append(left, c)
			}
		}
		spots = left
	}
	return found
}

// spots measures the room at each point of a grid that is centred on the field.
func (v Survey) spots(s *board.Surface) []Clearing {
	const finest, mostSteps, lineRoom = 1. / 16, 64, 0.1
	var courses [][]layouts.Point
	for _, link := range s.Layout.Links() {
		courses = append(courses, s.Layout.Course(link))
	}
	toLayout := s.FromLayout.Inverse()
	room := func(at draw.Pt) float64 {
		f, p := s.Field, layouts.Point(toLayout.Apply(at))
		room := min(at.X-f.X, f.Right()-at.X, at.Y-f.Y, f.Bottom()-at.Y) / s.Pitch
		if v.Taken != nil {
			room = min(room, v.Taken(at))
		}
		for i := 0; i < len(s.Layout.Sites) && room >= v.Least; i++ {
			room = min(room, p.Distance(s.Layout.Sites[i].At)-v.Site)
		}
		for i := 0; i < len(courses) && room >= v.Least; i++ {
			room = min(room, p.DistanceToPath(courses[i])-lineRoom)
		}
		return room
	}

	step := max(finest*s.Pitch, max(s.Field.W, s.Field.H)/(2*mostSteps))
	across, down := math.Floor(s.Field.W/2/step), math.Floor(s.Field.H/2/step)
	var spots []Clearing
	for y := -down; y <= down; y++ {
		for x := -across; x <= across; x++ {
			at := s.Field.Centre().Add(draw.XY(x, y).Mul(step))
			if radius := room(at); radius >= v.Least {
				spots = append(spots, Clearing{at, radius})
			}
		}
	}
	return spots
}
