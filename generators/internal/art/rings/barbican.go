package rings

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/scenery"
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/layouts"
)

// Barbican is a walled court among orchards.
func Barbican() board.Look {
	var portcullis draw.Path
	for _, x := range []float64{-.25, .25} {
		portcullis = draw.Join(portcullis, draw.Polygon(draw.XY(x-.06, -.42), draw.XY(x+.06, -.42), draw.XY(x+.06, .24), draw.XY(x, .46), draw.XY(x-.06, .24)))
	}
	arch := shape.Arch(0, .5, .84, 1.02)
	return board.Look{
		Hue: draw.Wine, Dot: .24, Margin: .04, Counter: .9,
		Trim:   board.Gilded(portcullis, draw.Box(-.5, -.3, 1, .1).Path(), draw.Box(-.5, .02, 1, .1).Path()),
		Emblem: board.Gilded(scenery.Castle().Transform(draw.Scale(.9))),
		Zones: []board.Zone{
			{Name: "rim", Fill: draw.Green.Pale(), Mark: draw.Drawing{draw.Circle(draw.Pt{}, .34).Fill(draw.Green.Deep())}},
			{Name: "gates", Fill: draw.Wine.Pale(), Mark: draw.Drawing{arch.Fill(draw.Wine.Deep())}},
			{Name: "court", Fill: draw.Gold.Solid(), Mark: draw.Drawing{draw.Star(4, .7, .26).Fill(draw.Ink)}},
		},
		Under: func(s *board.Surface) {
			centre, radius, walled := findWall(s)
			if walled {
				castle(s, centre, radius)
			} else {
				for _, site := range s.Layout.Zone("court") {
					s.Add(draw.Circle(s.At(site), .45*s.Pitch).Fill(draw.Gold.Pale()))
				}
			}
			for _, corner := range s.Field.Inset(1.05 * s.Pitch).Corners() {
				if !s.Diagram && walled && s.IsFree(corner, 1.2) {
					scenery.Grove(s, scenery.AppleTree(), corner)
				}
			}
		},
	}
}

// findWall returns the circle through the gates, in millimetres, if the
// court lies inside it and every way in leads through a gate.
func findWall(s *board.Surface) (centre draw.Pt, radius float64, ok bool) {
	gates, court := s.Layout.Zone("gates"), s.Layout.Zone("court")
	for _, site := range court {
		centre = centre.Add(s.At(site).Mul(1 / float64(len(court))))
	}
	if len(gates) == 0 {
		return centre, 0, false
	}
	radius = s.At(gates[0]).Sub(centre).Len()
	// side is -1 inside the wall, 1 outside it, and 0 in the way of it.
	side := func(site int) float64 {
		if out := (s.At(site).Sub(centre).Len() - radius) / s.Pitch; math.Abs(out) > .6 {
			return math.Copysign(1, out)
		}
		return 0
	}
	for site := range s.Layout.Sites {
		if (side(site) == 0) != slices.Contains(gates, site) || (side(site) < 0) != slices.Contains(court, site) {
			return centre, radius, false
		}
	}
	breach := func(l layouts.Link) bool { return side(l.From)*side(l.To) < 0 || side(l.From) == 0 && side(l.To) == 0 }
	return centre, radius, !slices.ContainsFunc(s.Layout.Links(), breach) && s.Field.Holds(draw.Around(centre, 2*radius+s.Pitch, 2*radius+s.Pitch))
}

// castle draws a lawn, a paved court, and the wall from gate to gate
// with a tower at each end.
func castle(s *board.Surface, centre draw.Pt, radius float64) {
	p := s.Pitch
	lawn := min(centre.X-s.Field.X, s.Field.Right()-centre.X, centre.Y-s.Field.Y, s.Field.Bottom()-centre.Y)
	s.Add(draw.Circle(centre, lawn).Fill(draw.Green.Pale()), draw.Circle(centre, radius).Fill(draw.Gold.Pale()))

	var angles []float64
	for _, gate := range s.Layout.Zone("gates") {
		angles = append(angles, s.At(gate).Sub(centre).Angle())
	}
	slices.Sort(angles)
	angles = append(angles, angles[0]+360)
	degrees := func(pitches float64) float64 { return pitches * p / radius * 180 / math.Pi }
	band := func(from, sweep, inner, outer float64) draw.Path {
		start, turn := centre.Add(draw.Polar(radius+outer*p, from)), centre.Add(draw.Polar(radius+inner*p, from+sweep))
		return draw.From(start.X, start.Y).Arc(centre, sweep).Line(turn.X, turn.Y).Arc(centre, -sweep).Close()
	}
	// Towers are square, so that nobody takes one for a point.
	tower := draw.Drawing{draw.Around(draw.Pt{}, 2, 2).Path().Fill(draw.Wine.Deep()), draw.Around(draw.Pt{}, 1.1, 1.1).Path().Fill(draw.Wine.Mid())}
	for i := range len(angles) - 1 {
		from, sweep := angles[i]+degrees(.9), angles[i+1]-angles[i]-2*degrees(.9)
		if sweep < degrees(.5) {
			continue
		}
		s.Add(band(from, sweep, -.15, .15).Fill(draw.Wine.Mid()), band(from, sweep, -.17, -.13).Fill(draw.Wine.Deep()))
		merlons := math.Round(sweep / degrees(.28))
		for k := .25; k < merlons; k++ {
			s.Add(band(from+k*sweep/merlons, sweep/merlons/2, .03, .18).Fill(draw.Wine.Deep()))
		}
		s.Stamp(tower, centre.Add(draw.Polar(radius, from)), .19, from)
		s.Stamp(tower, centre.Add(draw.Polar(radius, from+sweep)), .19, from+sweep)
	}
	if s.IsFree(centre, 1.1) {
		s.Stamp(draw.Drawing{draw.Annulus(draw.Pt{}, .84, .79).Fill(draw.Gold.Deep()), scenery.Castle().Fill(draw.Wine.Deep())}, centre, 1, 0)
	}
}
