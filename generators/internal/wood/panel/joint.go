package panel

import (
	"cmp"
	"math"
	"slices"

	"github.com/boardpress/boardpress/generators/internal/draw"
	"github.com/boardpress/boardpress/generators/internal/wood/area"
)

// In millimetres.
const (
	knobSpacing = 60
	web         = 2.5 // the least wood between two joints
	leastFillet = 0.9
	leastGrip   = 0.4 // by which a knob's head overhangs its neck on each side
)

// knobHeight is how far beyond the seam a knob's centre lies, in radii.
const knobHeight = 1.15

// knobRadii are the sizes of knob to try, the strongest first.
var knobRadii = []float64{5, 4.5, 4, 3.5, 3, 2.5, 2}

// A seam is the edge between two panels. Its own coordinates are x along it
// and y across it, towards the later panel.
type seam struct {
	axis     int
	at       float64
	from, to float64
	spare    float64 // how far the earlier panel may reach across it
	bumps    []bump
}

// A bump is where a seam leaves its line to go round a disc, with a fillet at
// each end. If the disc's centre is well beyond the line, it is a knob.
type bump struct {
	Disc
	side float64 // 1 or -1: the way across that it bulges
}

func (b bump) fillet() float64 { return max(leastFillet, min(.35*b.Radius, 1.8)) }

// half returns half the length of line that the bump replaces.
func (b bump) half() float64 {
	f := b.fillet()
	return math.Sqrt((b.Radius+f)*(b.Radius+f) - (b.side*b.Centre.Y-f)*(b.side*b.Centre.Y-f))
}

func (b bump) locks() bool {
	return b.side*b.Centre.Y > b.fillet() && b.Radius-(b.half()-b.fillet()) >= leastGrip
}

func (b bump) points() []draw.Pt {
	f, half := b.fillet(), b.half()
	first, last := draw.XY(b.Centre.X-half, b.side*f), draw.XY(b.Centre.X+half, b.side*f)
	turn := b.side * (90 + math.Atan2(b.side*b.Centre.Y-f, half)*180/math.Pi)
	return draw.From(first.X, 0).Arc(first, turn).Arc(b.Centre, -2*turn).Arc(last, turn).Flatten(area.Tolerance)[0]
}

func (s *seam) toBoard(p draw.Pt) draw.Pt {
	if s.axis == 0 {
		return draw.XY(s.at+p.Y, p.X)
	}
	return draw.XY(p.X, s.at+p.Y)
}

func (s *seam) fromBoard(p draw.Pt) draw.Pt {
	if s.axis == 0 {
		return draw.XY(p.Y, p.X-s.at)
	}
	return draw.XY(p.X, p.Y-s.at)
}

// points returns the seam's course on the board.
func (s *seam) points() []draw.Pt {
	slices.SortFunc(s.bumps, func(a, b bump) int { return cmp.Compare(a.Centre.X, b.Centre.X) })
	points := []draw.Pt{{X: s.from}}
	for _, b := range s.bumps {
		points = append(points, b.points()...)
	}
	points = append(points, draw.Pt{X: s.to})
	for i, p := range points {
		points[i] = s.toBoard(p)
	}
	return points
}

// A joiner shapes the seams of one board.
type joiner struct {
	keep  []Disc
	seams []*seam
}

// skirt takes a seam round the discs that lie on it, the shorter way.
func (j joiner) skirt(s *seam) bool {
	for _, d := range j.keep {
		c := s.fromBoard(d.Centre)
		if math.Hypot(max(0, s.from-c.X, c.X-s.to), c.Y) > d.Radius-1e-3 {
			continue
		}
		if !j.add(s, bump{Disc{c, d.Radius}, -math.Copysign(1, c.Y)}, 1) {
			return false
		}
	}
	return true
}

// lock gives a seam evenly spaced knobs. If there is room for none, it makes
// one round a disc that it skirts.
func (j joiner) lock(s *seam) bool {
	n := math.Ceil((s.to - s.from) / knobSpacing)
	for i, share := 0.5, (s.to-s.from)/n; i < n; i++ {
		j.addKnob(s, s.from+i*share, share/2)
	}
	for i := len(s.bumps) - 1; i >= 0 && !slices.ContainsFunc(s.bumps, bump.locks); i-- {
		skirt := s.bumps[i]
		s.bumps = slices.Delete(s.bumps, i, i+1)
		if knob := (bump{skirt.Disc, -skirt.side}); !knob.locks() || !j.add(s, knob, web) {
			s.bumps = slices.Insert(s.bumps, i, skirt)
		}
	}
	return slices.ContainsFunc(s.bumps, bump.locks)
}

// addKnob adds the largest knob that fits within a distance of a place.
func (j joiner) addKnob(s *seam, along, distance float64) {
	for _, radius := range knobRadii {
		for off := 0.0; off < distance && (1+knobHeight)*radius <= s.spare; off += .5 {
			for _, x := range [2]float64{along - off, along + off} {
				if j.add(s, bump{Disc{draw.XY(x, knobHeight*radius), radius}, 1}, 2*web) {
					return
				}
			}
		}
	}
}

// add gives a seam a bump, if that is at least margin from its ends, and clear
// of every disc and every other bump.
func (j joiner) add(s *seam, b bump, margin float64) bool {
	if half := max(b.half(), b.Radius*min(1, 1+b.side*b.Centre.Y)); b.Centre.X-half < s.from+margin || b.Centre.X+half > s.to-margin {
		return false
	}
	centre := s.toBoard(b.Centre)
	var near []Disc
	for _, d := range j.keep {
		switch gap := d.Centre.Sub(centre).Len() - d.Radius - b.Radius; {
		case d.Radius == b.Radius && d.Centre.Sub(centre).Len() < slack: // the disc that it goes round
		case gap < 0:
			return false
		case gap < 2*b.fillet():
			near = append(near, d)
		}
	}
	for _, t := range j.seams {
		for _, other := range t.bumps {
			if t == s && math.Abs(other.Centre.X-b.Centre.X) < other.half()+b.half()+.1 ||
				t.toBoard(other.Centre).Sub(centre).Len() < other.Radius+b.Radius+web {
				return false
			}
		}
	}
	for _, p := range b.points() {
		if slices.ContainsFunc(near, func(d Disc) bool { return d.Centre.Sub(s.toBoard(p)).Len() < d.Radius }) {
			return false
		}
	}
	s.bumps = append(s.bumps, b)
	return true
}
