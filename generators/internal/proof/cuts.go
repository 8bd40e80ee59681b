package proof

import (
	"cmp"
	"math"
	"slices"

	"github.com/boardpress/boardpress/templates/msg"
)

// Cuts are the lines that a file gives a laser, in millimetres with y down.
type Cuts struct {
	size            point
	through, scores []stroke
}

// A Bed is what a cut file should make.
type Bed struct {
	W, H, Kerf float64
	Web        float64 // the least wood between two cuts
	// Edges are the closed edges of the finished parts, in the order of cutting.
	Edges []Edge
}

// An Edge is a part's outline or one of its holes.
type Edge struct {
	Part   msg.Message
	Points []point
	Hole   bool
}

// accuracy is how far, in millimetres, a cut may be from its place.
const accuracy = 0.02

// Check returns what would go wrong if the cuts were made on a bed.
func (c Cuts) Check(bed Bed) []msg.Message {
	if c.size.Distance(point{X: bed.W, Y: bed.H}) > accuracy {
		return []msg.Message{msg.New("proof.file-size", msg.Num(c.size.X), msg.Num(c.size.Y))}
	}
	if len(c.through) != len(bed.Edges) {
		return []msg.Message{msg.New("proof.cut-count", msg.Int(len(c.through)), msg.Int(len(bed.Edges)))}
	}
	var faults []msg.Message
	room := box{hi: c.size}.grown(-bed.Kerf / 2)
	extents := make([]box, len(c.through))
	for i, s := range c.through {
		extents[i] = s.bounds()
	}
	for i, s := range c.through {
		// Wood lies on alternate sides of nested cuts.
		depth := 0
		for k, other := range c.through {
			if k != i && extents[k].holds(extents[i]) && inside(s[0], other) {
				depth++
			}
		}
		switch e := bed.Edges[i]; {
		case len(s) < 4 || s[0] != s.last():
			faults = append(faults, msg.New("proof.open-cut", e.Part))
		case !room.holds(extents[i]):
			faults = append(faults, msg.New("proof.off-bed", e.Part))
		case e.Hole != (depth == 1) || depth > 1:
			faults = append(faults, msg.New("proof.overlap", e.Part))
		case !s.follows(e, bed.Kerf/2):
			faults = append(faults, msg.New("proof.wrong-size", e.Part))
		}
	}
	if slices.ContainsFunc(c.scores, func(s stroke) bool { return !room.holds(s.bounds()) }) {
		faults = append(faults, msg.New("proof.score-off-bed"))
	}
	return slices.Concat(faults, c.thinWebs(bed), c.burntTwice())
}

func (b box) holds(c box) bool {
	return b.lo.X <= c.lo.X && b.lo.Y <= c.lo.Y && c.hi.X <= b.hi.X && c.hi.Y <= b.hi.Y
}

// follows reports whether a cut runs at a distance from an edge, on the side
// of the waste. It may stand further off at a corner.
func (s stroke) follows(e Edge, distance float64) bool {
	const samples = 64
	for i := 0; i < len(s); i += 1 + len(s)/samples {
		d := math.Inf(1)
		for k := 1; k < len(e.Points); k++ {
			d = min(d, squareTo(s[i], e.Points[k-1], e.Points[k]))
		}
		if d = math.Sqrt(d); inside(s[i], e.Points) != e.Hole {
			d = -d
		}
		if d < distance-accuracy || d > math.Sqrt2*distance+accuracy {
			return false
		}
	}
	return true
}

// squareTo returns the square of the distance from p to the segment a–b.
func squareTo(p, a, b point) float64 {
	dx, dy, x, y := b.X-a.X, b.Y-a.Y, p.X-a.X, p.Y-a.Y
	t := max(0, min(1, (x*dx+y*dy)/max(dx*dx+dy*dy, 1e-18)))
	return (x-t*dx)*(x-t*dx) + (y-t*dy)*(y-t*dy)
}

// A leg is one segment of a stroke.
type leg struct {
	a, b   point
	stroke int
	along  float64 // the length of the stroke before it
}

// nearLegs calls visit for every pair of legs that come within a distance of
// each other, and for some more.
func nearLegs(strokes []stroke, distance float64, visit func(l, m leg)) {
	// Long legs are split, so that sorting by one corner brings neighbours together.
	const longest = 2
	side := longest + distance
	type entry struct {
		square int64
		leg    int32
	}
	const row = 1 << 24
	var legs []leg
	var entries []entry
	for i, s := range strokes {
		along := 0.0
		for k := 1; k < len(s); k++ {
			length := s[k-1].Distance(s[k])
			for j, n := 0.0, math.Ceil(length/longest); j < n; j++ {
				l := leg{between(s[k-1], s[k], j/n), between(s[k-1], s[k], (j+1)/n), i, along + length*j/n}
				middle := between(l.a, l.b, .5)
				entries = append(entries, entry{int64(math.Floor(middle.Y/side))*row + int64(math.Floor(middle.X/side)), int32(len(legs))})
				legs = append(legs, l)
			}
			along += length
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.square, b.square), cmp.Compare(a.leg, b.leg)) })
	below := 0
	for i, e := range entries {
		for below < len(entries) && entries[below].square < e.square+row-1 {
			below++
		}
		for k := i + 1; k < len(entries) && entries[k].square <= e.square+1; k++ {
			visit(legs[e.leg], legs[entries[k].leg])
		}
		for k := below; k < len(entries) && entries[k].square <= e.square+row+1; k++ {
			visit(legs[e.leg], legs[entries[k].leg])
		}
	}
}

func (l leg) place() msg.Message { return msg.New("proof.place", msg.Num(l.a.X), msg.Num(l.a.Y)) }

func (l leg) crosses(m leg) bool {
	side := func(l leg, p point) float64 { return (l.b.X-l.a.X)*(p.Y-l.a.Y) - (l.b.Y-l.a.Y)*(p.X-l.a.X) }
	const flat = -1e-12
	return side(l, m.a)*side(l, m.b) < flat && side(m, l.a)*side(m, l.b) < flat
}

// thinWebs finds cuts that cross, or that leave too little wood between them.
func (c Cuts) thinWebs(bed Bed) []msg.Message {
	least := bed.Web + bed.Kerf - accuracy
	lengths := make([]float64, len(c.through))
	for i, s := range c.through {
		for k := 1; k < len(s); k++ {
			lengths[i] += s[k-1].Distance(s[k])
		}
	}
	// Two near legs of one cut make a neck if they face each other across wood,
	// and are too far apart along it to be a corner.
	neck := func(l, m leg) bool {
		apart, middle := math.Abs(l.along-m.along), between(between(l.a, l.b, .5), between(m.a, m.b, .5), .5)
		return min(apart, lengths[l.stroke]-apart) > 8*least && dot(heading(l.a, l.b), heading(m.a, m.b)) < -.5 &&
			inside(middle, c.through[l.stroke]) != bed.Edges[l.stroke].Hole
	}
	var faults []msg.Message
	nearLegs(c.through, least, func(l, m leg) {
		if faults != nil {
			return
		}
		first, second := bed.Edges[l.stroke], bed.Edges[m.stroke]
		switch {
		case l.crosses(m):
			faults = append(faults, msg.New("proof.cuts-cross", first.Part, second.Part, l.place()))
		case min(squareTo(l.a, m.a, m.b), squareTo(l.b, m.a, m.b), squareTo(m.a, l.a, l.b), squareTo(m.b, l.a, l.b)) >= least*least:
		case l.stroke != m.stroke || neck(l, m):
			faults = append(faults, msg.New("proof.thin-web", first.Part, msg.Num(bed.Web), l.place()))
		}
	})
	return faults
}

// burntTwice finds a line that runs along another, be it a cut or a score.
func (c Cuts) burntTwice() []msg.Message {
	// Curves that only graze each other are this close for less than longest.
	const same, longest = 0.004, 3
	shared := map[pair]float64{}
	var faults []msg.Message
	nearLegs(slices.Concat(c.through, c.scores), same, func(l, m leg) {
		if l.stroke == m.stroke || faults != nil {
			return
		}
		way := heading(l.a, l.b)
		place := func(p point) (along, aside float64) {
			x, y := p.X-l.a.X, p.Y-l.a.Y
			return x*way.X + y*way.Y, math.Abs(x*way.Y - y*way.X)
		}
		from, offFrom := place(m.a)
		to, offTo := place(m.b)
		if max(offFrom, offTo) > same {
			return
		}
		p := pairOf(l.stroke, m.stroke)
		if shared[p] += max(0, min(max(from, to), l.a.Distance(l.b))-max(min(from, to), 0)); shared[p] > longest {
			faults = append(faults, msg.New("proof.burnt-twice", l.place()))
		}
	})
	return faults
}
