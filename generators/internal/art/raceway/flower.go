package raceway

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/art/board"
	"github.com/boardpress/boardpress/generators/internal/art/parts"
	"github.com/boardpress/boardpress/generators/internal/art/scenery"
	"github.com/boardpress/boardpress/generators/internal/art/shape"
	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/layouts"
	"github.com/boardpress/boardpress/rules"
)

var petalColours = []rules.Colour{rules.Blue, rules.Red, rules.Gold}

// Flower returns the look of Three Petals.
func Flower() board.Look {
	blossom := draw.Join(shape.Dot(0, 0, .09), shape.Around(5, shape.Oval(0, -.3, .135, .18, 0)))
	look := board.Look{
		Hue: draw.Green, Emblem: board.Gilded(blossom),
		Trim:   board.Gilded(shape.Oval(-.12, -.17, .3, .1, -28), shape.Oval(.18, .17, .3, .1, 28)),
		Margin: .02, Dot: .37, Counter: .96, Under: flowerBed, Over: markHomes,
	}
	for _, c := range petalColours {
		hue := parts.Hue(c)
		badge := func(outline draw.Path, symbol float64) draw.Drawing {
			return draw.Drawing{outline.Fill(hue.Deep()), parts.Symbol(c, symbol).Fill(draw.Paper)}
		}
		look.Zones = append(look.Zones,
			board.Zone{Name: c.String() + "-entry", Mark: badge(draw.Around(draw.Pt{}, 1.24, 1.24).Path(), .44)},
			board.Zone{Name: c.String() + "-turn", Mark: badge(parts.Symbol(rules.Red, .93), .34)},
			board.Zone{Name: c.String() + "-path", Fill: hue.Mid(), Mark: badge(shape.Dot(0, 0, .5), .3)},
			board.Zone{Name: c.String() + "-home", Mark: draw.Drawing{parts.Symbol(c, .5).Fill(hue.Mid())}},
		)
	}
	return look
}

// markHomes darkens the symbols in the homes where no colour tells them apart.
func markHomes(s *board.Surface) {
	for _, c := range petalColours {
		for _, site := range s.Layout.Zone(c.String() + "-home") {
			if s.Order.Mono && !s.Diagram {
				s.Stamp(draw.Drawing{parts.Symbol(c, .5).Fill(draw.Ink)}, s.At(site), s.Dot, 0)
			}
		}
	}
}

// flowerBed draws the petals under the track, and the garden round them.
func flowerBed(s *board.Surface) {
	var homes, private []int
	for _, c := range petalColours {
		homes = append(homes, s.Layout.Zone(c.String()+"-home")...)
		private = append(private, s.Layout.Zone(c.String()+"-path")...)
	}
	private = append(private, homes...)
	heart := middle(s, homes)
	track := slices.DeleteFunc(s.Layout.Links(), func(l layouts.Link) bool { return slices.Contains(private, l.To) })

	for _, c := range petalColours {
		away := heart.Sub(middle(s, s.Layout.Zone(c.String()+"-turn"))).Angle()
		if tip := heart.Add(draw.Polar(5.2*s.Pitch, away)); s.IsFree(tip, 1) && s.Field.Holds(draw.Around(tip, 1, 1)) &&
			s.IsFree(heart.Toward(tip, .75), .6) {
			s.Stamp(leaf(), heart.Toward(tip, .56), 2.3, away)
		}
	}
	petals(s, track, heart)
	sectors(s, track, homes, heart)
	if s.Diagram {
		return
	}
	inCorners(s, 1.05, [4]draw.Drawing{scenery.Bee(), scenery.Butterfly(), scenery.Snail(), scenery.Hedgehog()})
	for _, c := range petalColours {
		along := middle(s, s.Layout.Zone(c.String()+"-turn")).Sub(heart).Angle()
		if at := heart.Add(draw.Polar(3.4*s.Pitch, along+20)); s.IsFree(at, .95) && s.Field.Holds(draw.Around(at, s.Pitch, s.Pitch)) {
			s.Stamp(scenery.Ladybird(), at, .52, along-15)
		}
	}
}

func middle(s *board.Surface, sites []int) (centre draw.Pt) {
	for _, site := range sites {
		centre = centre.Add(s.At(site).Mul(1 / float64(len(sites))))
	}
	return centre
}

// petals gives each link of the track the colour of the nearest turn.
func petals(s *board.Surface, track []layouts.Link, heart draw.Pt) {
	insides, edges := map[rules.Colour]draw.Path{}, map[rules.Colour]draw.Path{}
	for _, l := range track {
		from, to := s.At(l.From), s.At(l.To)
		reach := func(c rules.Colour) float64 {
			return middle(s, s.Layout.Zone(c.String()+"-turn")).Sub(from.Toward(to, .5)).Len()
		}
		c := slices.MinFunc(petalColours, func(a, b rules.Colour) int { return cmp.Compare(reach(a), reach(b)) })
		curve := bend(s, track, l)
		insides[c] = append(insides[c], draw.Polygon(append(curve, heart)...)...)
		for i := 1; i < len(curve); i++ {
			edges[c] = append(edges[c], shape.Capsule(curve[i-1], curve[i], .5*s.Pitch)...)
		}
	}
	for _, c := range petalColours {
		if insides[c] != nil {
			s.Add(insides[c].Fill(parts.Hue(c).Pale()))
		}
	}
	for _, c := range petalColours {
		if edges[c] != nil {
			s.Add(edges[c].Fill(quiet(s, parts.Hue(c).Mid(), parts.Hue(c).Pale())))
		}
	}
}

// bend returns a link as a curve that runs smoothly into its neighbours, except
// at a sharp corner.
func bend(s *board.Surface, track []layouts.Link, l layouts.Link) []draw.Pt {
	const sharp = 0.8 // the cosine of the turn
	from, to := s.At(l.From), s.At(l.To)
	chord := to.Sub(from)
	leaving, arriving := chord, chord
	for _, other := range track {
		way := draw.Polar(chord.Len(), s.At(other.To).Sub(s.At(other.From)).Angle())
		switch {
		case way.X*chord.X+way.Y*chord.Y < sharp*chord.Len()*chord.Len():
		case other.To == l.From:
			leaving = chord.Toward(way, .5)
		case other.From == l.To:
			arriving = chord.Toward(way, .5)
		}
	}
	c1, c2 := from.Add(leaving.Mul(1./3)), to.Sub(arriving.Mul(1./3))
	return draw.From(from.X, from.Y).Curve(c1.X, c1.Y, c2.X, c2.Y, to.X, to.Y).Flatten(.004 * s.Pitch)[0]
}

// sectors divides the heart of the flower between the homes. If the track runs
// through it, each site of a home gets a halo instead.
func sectors(s *board.Surface, track []layouts.Link, homes []int, heart draw.Pt) {
	radius := 0.0
	for _, site := range homes {
		radius = max(radius, s.At(site).Sub(heart).Len()+.52*s.Pitch)
	}
	crossed := slices.ContainsFunc(track, func(l layouts.Link) bool { return s.At(l.From).Sub(heart).Len() < radius })
	for _, c := range petalColours {
		home, paint := s.Layout.Zone(c.String()+"-home"), parts.Hue(c).Solid()
		if s.Order.Mono || s.Diagram {
			paint = parts.Hue(c).Mid()
		}
		for _, site := range home {
			s.Add(draw.Circle(s.At(site), .48*s.Pitch).Fill(paint))
		}
		if !crossed {
			angle := middle(s, home).Sub(heart).Angle()
			point := heart.Add(draw.Polar(.03*s.Pitch, angle))
			s.Add(draw.Polyline(point, point.Add(draw.Polar(radius, angle-60))).Arc(point, 120).Close().Fill(paint))
		}
	}
}

// leaf grows from the origin to (1, 0).
func leaf() draw.Drawing {
	veins := draw.Polygon(draw.XY(0, -.014), draw.XY(.9, 0), draw.XY(0, .014))
	for _, x := range []float64{.25, .42, .59} {
		veins = draw.Join(veins, shape.Stick(x, 0, x+.15, -.17+.1*x, .006), shape.Stick(x, 0, x+.15, .17-.1*x, .006))
	}
	return draw.Drawing{
		draw.From(0, 0).Curve(.3, -.3, .72, -.3, 1, 0).Curve(.72, .3, .3, .3, 0, 0).Close().Fill(draw.Green.Mid()),
		veins.Fill(draw.Green.Deep()),
	}
}
