package board

import (
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/draw/font"
	"github.com/boardpress/boardpress/layouts"
)

// field draws everything inside the frame.
func (l Look) field(s *Surface) {
	if l.Under != nil {
		l.Under(s)
	}
	if s.Layout.HasCells() {
		l.cells(s)
	} else {
		l.links(s)
		l.points(s)
	}
	if l.Over != nil {
		l.Over(s)
	}
}

// sweep returns the degrees clockwise from one point to another, the shorter
// way round a centre. A half turn goes clockwise.
func sweep(centre, from, to draw.Pt) float64 {
	degrees := math.Remainder(to.Sub(centre).Angle()-from.Sub(centre).Angle(), 360)
	if degrees < -180+1e-6 {
		return 180
	}
	return degrees
}

// doubleOffset is how far each stroke of a double line is from its middle, in pitches.
const doubleOffset = 0.04

// dotOn returns the radius of a board's points: the look's own, or less if a
// point would then touch another, or a line that only passes it.
func (l Look) dotOn(b *layouts.Board) float64 {
	const daylight, least = 0.05, 0.15 // only a faulty board asks for less
	if b.HasCells() {
		return l.dot()
	}
	radius := min(l.dot(), b.Room()/2-daylight)
	for _, link := range b.Links() {
		course, reach := b.Course(link), daylight
		if b.Lines[link.Line].Kind == layouts.Double {
			reach += doubleOffset
		}
		for i, site := range b.Sites {
			// The first test only saves time: no part of a link is further from its start than its end is.
			near := site.At.Distance(course[0]) < course[0].Distance(course[len(course)-1])+radius+reach
			if near && i != link.From && i != link.To {
				radius = min(radius, site.At.DistanceToPath(course)-reach)
			}
		}
	}
	return max(radius, least)
}

// links draws each link from the edge of one point to the edge of the next,
// so that nothing has to be painted over, on paper or on wood.
func (l Look) links(s *Surface) {
	radius := s.Dot * s.Pitch
	for _, link := range s.Layout.Links() {
		line := s.Layout.Lines[link.Line]
		offsets, weight := []float64{0}, s.Weight(draw.Medium)
		if line.Kind == layouts.Double {
			offsets = []float64{-doubleOffset * s.Pitch, doubleOffset * s.Pitch}
		}
		for _, offset := range offsets {
			s.Add(s.course(link, math.Sqrt(radius*radius-offset*offset), offset).Stroke(draw.Ink, weight))
		}
		if line.OneWay {
			s.Add(s.arrowhead(link).Stroke(draw.Ink, s.Weight(draw.Bold)))
		}
	}
}

// course returns a link's path, shortened by trim at each end and moved
// sideways by offset.
func (s *Surface) course(link layouts.Link, trim, offset float64) draw.Path {
	from, to := s.At(link.From), s.At(link.To)
	if c := s.Layout.Lines[link.Line].Centre; c != nil {
		centre := s.Point(*c)
		radius, degrees := from.Sub(centre).Len(), sweep(centre, from, to)
		skip := math.Copysign(2*math.Asin(min(1, trim/(2*radius)))*180/math.Pi, degrees)
		start := centre.Add(draw.Polar(radius+offset, from.Sub(centre).Angle()+skip))
		return draw.From(start.X, start.Y).Arc(centre, degrees-2*skip)
	}
	angle := to.Sub(from).Angle()
	along, aside := draw.Polar(trim, angle), draw.Polar(offset, angle+90)
	return draw.Polyline(from.Add(along).Add(aside), to.Sub(along).Add(aside))
}

// arrowhead returns a chevron at the middle of a link.
func (s *Surface) arrowhead(link layouts.Link) draw.Path {
	from, to := s.At(link.From), s.At(link.To)
	middle := from.Toward(to, .5)
	if c := s.Layout.Lines[link.Line].Centre; c != nil {
		centre := s.Point(*c)
		middle = centre.Add(draw.Turn(sweep(centre, from, to) / 2).Apply(from.Sub(centre)))
	}
	return draw.Polyline(draw.XY(-.045, -.085), draw.XY(.055, 0), draw.XY(-.045, .085)).
		Transform(draw.Place(middle, s.Pitch, to.Sub(from).Angle()))
}

func (l Look) points(s *Surface) {
	radius := s.Dot * s.Pitch
	for site := range s.Layout.Sites {
		at := s.At(site)
		z := l.zoneOf(s.Layout, site, draw.Paper)
		s.Add(draw.Circle(at, radius).Fill(z.Fill).Edged(draw.Ink, s.Weight(draw.Medium)))
		if z.Edge != draw.None {
			s.Add(draw.Annulus(at, .86*radius, .72*radius).Fill(z.Edge))
		}
		name := s.Layout.Sites[site].Name
		style := draw.Type(font.SansBold, radius, draw.Soft).Fit(name, 1.4*radius)
		if z.Mark != nil {
			s.Put(z.Mark, draw.Place(at, radius, 0))
		} else if l.Names && style.Width(name) < 1.8*radius {
			s.Add(style.Middle(at, name))
		}
	}
}

// zoneOf merges the zones that hold a site; later ones paint over earlier ones.
func (l Look) zoneOf(b *layouts.Board, site int, fill draw.Paint) Zone {
	merged := Zone{Fill: fill}
	for _, z := range l.Zones {
		if !slices.Contains(b.Zone(z.Name), site) {
			continue
		}
		if z.Fill != draw.None {
			merged.Fill = z.Fill
		}
		if z.Mark != nil {
			merged.Mark = z.Mark
		}
		if z.Edge != draw.None {
			merged.Edge = z.Edge
		}
	}
	return merged
}
